"""What SIPS adds to the editor."""

from typing import get_args

from printgen.games.sips.editor import cards, hero
from printgen.games.sips.rules.options import Colour
from printgen.web.editor.controls import Controls, Step

CONTROLS = Controls(
    hero_values=hero.hero_values,
    rolled_at_first=("attributes", "power"),
    kept_by_surprise=("age", "stage"),
    steps={"cards": Step(("consequences", "cards"), ("consequences",), shown=cards.own_cards)},
    actions={"give-die": hero.give_die, "deal-dice": hero.deal_dice, "choose-card": cards.choose},
    template_values={"cards": cards, "card_colours": get_args(get_args(Colour)[0])},
)
