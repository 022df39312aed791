"""What Space Pirates adds to the editor."""

from flask import Blueprint, render_template

from printgen.games.space_pirates.editor import grid, ship
from printgen.games.space_pirates.rules.game import SECTION, SpacePirates
from printgen.games.space_pirates.rules.settings import Settings, Variants
from printgen.web.editor.controls import Controls, Step


def _routes() -> Blueprint:
    from printgen.web.editor.printouts import current_form

    routes = Blueprint("ship", __name__)

    @routes.get("/ship/chance")
    def chance() -> str:
        night = current_form("ship").night
        game = night.game(SpacePirates) if night else None
        return render_template("chance.html", report=game.playtest[0] if game and game.setup else None)

    return routes


CONTROLS = Controls(
    steps={"ship": Step(SECTION, ("board",))},
    actions={"choose-ship": ship.choose, "paint": ship.paint},
    template_values={"ship": grid, "variants": list(Variants.model_fields)},
    choices=(Settings,),
    short_forms={(*SECTION, "ship"): "map"},
    routes=_routes,
)
