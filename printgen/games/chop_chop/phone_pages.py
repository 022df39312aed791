"""Three dice, of which one is kept, on a phone."""

from printgen.games.chop_chop.rules import karma
from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.ladders import Level
from printgen.graphics.artist import Artist
from printgen.render.flow.page import FlowPage
from printgen.scenario.game_night import GameNight
from printgen.web.site.pages import MenuLink, PhonePages, as_they_are

_ADDRESS = "chop-chop-dice.html"


def phone_pages(night: GameNight, artist: Artist) -> PhonePages:
    """The Chop Chop roller, if the game is in the scenario."""
    if not (game := night.game(ChopChop)):
        return PhonePages()
    values = {
        "emblem": game.content.icon,
        "levels": [_level(game, level) for level in karma.KEEPS],
        "dice": karma.DICE,
        "results": list(karma.RESULTS.values()),
    }
    title = artist.words("chop-chop-phone").title
    link = MenuLink(_ADDRESS, title, artist.icon(game.content.icon, "green"), "green")
    pages = {_ADDRESS: FlowPage(_ADDRESS, values), **as_they_are("chop-chop-dice.js")}
    return PhonePages(pages, [link])


def _level(game: ChopChop, level: Level) -> dict[str, object]:
    """What the roller knows of a level, with the result of each face that may be kept."""
    results = [karma.result(level, [face] * karma.DICE) for face in karma.RESULTS]
    return {
        "key": level,
        "name": game.word(level),
        "icon": game.content.ladders[level].icon,
        "keeps": karma.KEEPS[level],
        "results": [karma.RESULTS[result] for result in results],
    }
