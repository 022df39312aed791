"""A pool against a pool, on a phone."""

from printgen.games.rocket_house.rules import pools
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.models import Character
from printgen.games.rocket_house.rules.ratings import AVERAGE, MOST_DICE
from printgen.graphics.artist import Artist
from printgen.render.flow.page import FlowPage
from printgen.scenario.game_night import GameNight
from printgen.web.site.pages import MenuLink, PhonePages, as_they_are

_ADDRESS = "rocket-house-dice.html"


def phone_pages(night: GameNight, artist: Artist) -> PhonePages:
    """The Rocket House roller, if the game is in the scenario."""
    if not (game := night.game(RocketHouse)):
        return PhonePages()
    special = game.rules.special_die
    heroes = [member.character for member in night.party if isinstance(member.character, Character)]
    tables = {}
    for hero in heroes:
        setting = game.setting(hero.setting)
        for kind, bundled in ("benefit", setting.benefits), ("complication", setting.complications):
            if bundled and (table := night.table(bundled)) in night.tables:
                tables[table.slug] = kind, table
    by_face = {face: pools.surprise(face, special) for face in range(1, special + 1)}
    values = {
        "emblem": game.content.icon,
        "special_die": special,
        "has_bank": bool(game.rules.bank),
        "pool_die": pools.POOL_DIE,
        "usual_pool": AVERAGE,
        "largest_pool": MOST_DICE,
        "levels": pools.LEVELS,
        "surprises": {face: kind for face, kind in by_face.items() if kind},
        "tables": list(tables.values()),
    }
    assets = as_they_are("rocket-house-dice.js", "rocket-house-dice.css")
    title = artist.words("rocket-house-phone").title
    link = MenuLink(_ADDRESS, title, artist.icon(game.content.icon, "blue"), "blue")
    return PhonePages({_ADDRESS: FlowPage(_ADDRESS, values), **assets}, [link])
