"""The ladders and prices on a Chop Chop character's form."""

from printgen.rules.chop_chop import hero
from printgen.rules.chop_chop.ladders import STATS
from printgen.rules.chop_chop.models import MOST_POINTS
from printgen.rules.member import Member


def rules(member: Member) -> dict[str, object]:
    return {
        "stats": STATS,
        "most_points": MOST_POINTS,
        "profession_price": hero.PROFESSION_PRICE,
        "step_price": hero.STEP_PRICE,
        "hero_point_price": hero.HERO_POINT_PRICE,
        "skill_prices": {level: price for level, price in hero.SKILL_PRICES.items() if price},
        "gift_prices": {"abilities": ("use", hero.ABILITY_PRICES), "powers": ("strength", hero.POWER_PRICES)},
    }
