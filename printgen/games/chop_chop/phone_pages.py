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
    if not (game := night.game(ChopChop)):
        return PhonePages()
    values = {
        "emblem": game.content.icon,
        "levels": [_level(game, level) for level in karma.KEEPS],
        "dice": karma.DICE,
        "results": list(karma.RESULTS.values()),
    }
    link = MenuLink(_ADDRESS, artist.words("chop-chop-phone").title, artist.icon(game.content.icon, "green"), "green")
    return PhonePages({_ADDRESS: FlowPage(_ADDRESS, values), **as_they_are("chop-chop-dice.js")}, [link])


def _level(game: ChopChop, level: Level) -> dict[str, object]:
    """`results` has one for each face that may be kept, the worst first."""
    return {
        "key": level,
        "name": game.word(level),
        "icon": game.content.ladders[level].icon,
        "keeps": karma.KEEPS[level],
        "results": [karma.RESULTS[karma.result(level, [face] * karma.DICE)] for face in karma.RESULTS],
    }
