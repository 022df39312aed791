"""The ladders and prices on a Chop Chop character's form."""

from printgen.core.member import Member
from printgen.games.chop_chop.rules import hero
from printgen.games.chop_chop.rules.ladders import STATS
from printgen.games.chop_chop.rules.models import MOST_POINTS
from printgen.web.editor.controls import Controls


def _hero_values(member: Member) -> dict[str, object]:
    return {
        "stats": STATS,
        "most_points": MOST_POINTS,
        "profession_price": hero.PROFESSION_PRICE,
        "step_price": hero.STEP_PRICE,
        "hero_point_price": hero.HERO_POINT_PRICE,
        "skill_prices": {level: price for level, price in hero.SKILL_PRICES.items() if price},
        "gift_prices": {"abilities": ("use", hero.ABILITY_PRICES), "powers": ("strength", hero.POWER_PRICES)},
    }


CONTROLS = Controls(_hero_values, kept_by_surprise=("build_points",))
