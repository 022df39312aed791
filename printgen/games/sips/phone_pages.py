"""The dice of SIPS, on a phone."""

from itertools import combinations_with_replacement

from printgen.core.dice import REAL_DICE
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.options import USUAL_PENALTY
from printgen.games.sips.rules.stages import STAGES
from printgen.games.sips.rules.tasks import (
    HEROIC,
    MOST_CARRIED,
    SIMPLE,
    difficulty_named,
    least_to_pass,
)
from printgen.graphics.artist import Artist
from printgen.render.flow.page import FlowPage
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import open_game
from printgen.web.site.pages import MenuLink, PhonePages, as_they_are

_ADDRESS = "sips-dice.html"


def phone_pages(night: GameNight, artist: Artist) -> PhonePages:
    """The SIPS roller. Every site has it at its address, but lists it only if SIPS is played."""
    played = night.game(Sips)
    game = played or open_game(Sips.system, night.scenario, night.content_files)
    assert isinstance(game, Sips)
    success = game.options.success
    to_pass = {number: least_to_pass(number, success) for number in _difficulties(night, game)}
    values = {
        "dice": REAL_DICE,
        "highest_rank": max(stage.highest_rank for stage in STAGES.values()),
        "least_to_pass": to_pass,
        "penalties": _penalties(game),
        "tables": [table for table in map(night.table, game.tables()) if table in night.tables],
    }
    link = MenuLink(_ADDRESS, artist.words("site").sips.title, artist.icon("🌈", "yellow"), "yellow")
    pages = {_ADDRESS: FlowPage(_ADDRESS, values), **as_they_are("sips-dice.js")}
    return PhonePages(pages, [link] if played else [])


def _difficulties(night: GameNight, game: Sips) -> list[int]:
    """The usual ones, and any other that the night's tasks have."""
    tasks = (rated.task for scene in night.scenes for rated in scene.tasks if game in rated.games)
    numbers = {difficulty_named(task.difficulty, game.content) for task in tasks if task.difficulty}
    return sorted({*range(SIMPLE, HEROIC + 1), *numbers})


def _penalties(game: Sips) -> list[int]:
    """Whatever the cards that one hero carries can add up to."""
    each = {0, USUAL_PENALTY, *(card.penalty for card in game.consequences)}
    return sorted({sum(cards) for cards in combinations_with_replacement(each, MOST_CARRIED)})
