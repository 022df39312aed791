"""The pirate deck, on a phone."""

from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.render.flow.page import FlowPage
from printgen.scenario.game_night import GameNight
from printgen.web.site.pages import PhonePages


def phone_pages(night: GameNight) -> PhonePages:
    game = night.game(SpacePirates)
    if not game or not game.setup or game.setup.is_starter:
        return PhonePages([], for_index={"has_pirates": False})
    page = FlowPage("pirate-deck.html", {"cards": game.setup.deck, "faces": game.setup.numbers.pirate_die})
    return PhonePages([page], for_index={"has_pirates": True})
