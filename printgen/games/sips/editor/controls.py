"""What SIPS adds to the editor."""

from collections.abc import Iterator
from typing import get_args

from printgen.games.sips.editor import cards, growth, hero
from printgen.games.sips.rules.options import Colour
from printgen.web.editor.changes import Change
from printgen.web.editor.controls import Controls, Step
from printgen.web.editor.form import Form


def _follow(form: Form, change: Change) -> Iterator[Change]:
    yield from cards.follow(form, change)
    yield from growth.follow(form, change)


CONTROLS = Controls(
    hero_values=hero.hero_values,
    rolled_at_first=("attributes", "power"),
    kept_by_surprise=("age", "stage"),
    surprise=hero.surprise,
    stakes=cards.stakes,
    stake_name=cards.stake_name,
    follow=_follow,
    steps={"cards": Step(("consequences",), ("consequences",), (cards.CARDS,), cards.own_cards)},
    actions={
        "give-die": hero.give_die,
        "deal-dice": hero.deal_dice,
        "add-card": cards.add,
        "choose-card": cards.choose,
        "choose-all-cards": cards.choose_all,
        "mark": growth.mark,
        "test-growth": growth.test,
        "learn-skill": growth.learn,
    },
    template_values={"cards": cards, "card_colours": get_args(get_args(Colour)[0])},
    short_forms={("characters", "*", "skills", "*"): "rank"},
)
