"""What each game's form needs of its rules. The form itself is `templates/web/editor/games/<system>.html`."""

from collections.abc import Callable, Mapping

from printgen.rules.member import Member
from printgen.web.editor.games import chop_chop, rocket_house, sips

RULES: dict[str, Callable[[Member], Mapping[str, object]]] = {
    "sips": sips.rules,
    "rocket-house": rocket_house.rules,
    "chop-chop": chop_chop.rules,
}
