"""What Space Pirates adds to the editor."""

from typing import get_args

from flask import Blueprint, render_template

from printgen.games.space_pirates.editor import crew, grid, ship, voyage
from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.games.space_pirates.rules.settings import (
    MOST_CREW,
    SECTION,
    Colour,
    Settings,
    Variants,
)
from printgen.web.editor.controls import Controls, Step


def _routes() -> Blueprint:
    from printgen.web.editor.printouts import current_form

    routes = Blueprint("ship", __name__)

    @routes.get("/ship/chance")
    def chance() -> str:
        night = current_form("ship").night
        game = night.game(SpacePirates) if night else None
        return render_template(
            "chance.html",
            report=game.playtest[0] if game and game.setup else None,
        )

    return routes


CONTROLS = Controls(
    players=(*SECTION, "crew"),
    follow=crew.follow,
    steps={"ship": Step(SECTION, ("board",))},
    actions={
        "choose-game": voyage.choose_game,
        "choose-mission": voyage.choose_mission,
        "choose-ship": ship.choose,
        "paint": ship.paint,
        "add-crew": crew.add,
        "remove-crew": crew.remove,
        "recolour-crew": crew.recolour,
    },
    template_values={
        "ship": grid,
        "painter": ship,
        "crew": crew,
        "voyage": voyage,
        "most_crew": MOST_CREW,
        "suit_colours": get_args(Colour),
        "variants": list(Variants.model_fields),
    },
    choices=(Settings,),
    short_forms={(*SECTION, "ship"): "map"},
    routes=_routes,
)
