"""Spending the points that a hero has earned by playing, in any game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printgen.core.growth import AnyGrowth, Improvement, growth_in
from printgen.core.member import Member
from printgen.core.problems import PrintgenError
from printgen.journal.growing import nights_played
from printgen.scenario.past import growth_of
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.controls import Action
from printgen.web.editor.form import Form
from printgen.web.editor.heroes import member_at
from printgen.web.editor.wording import words


class Purse(NamedTuple):
    """What a hero has to spend, what it could buy, and what earlier points bought."""

    points: int
    ideas: Sequence[Improvement]
    bought: Mapping[str, str]


def purse_of(form: Form, member: Member) -> Purse | None:
    """None for a hero who has yet to play and has earned nothing, or whose game has no growth."""
    growth, nights = growth_in(member.game), _nights(form, member)
    if not growth or not (nights or growth.bought(member.character)):
        return None
    points = growth.to_spend(member.character, nights)
    ideas = [idea for idea in growth.ideas(member.character) if idea.price <= points]
    return Purse(points, ideas, growth.bought(member.character))


def _nights(form: Form, member: Member) -> int:
    return nights_played(form.week, form.night, member) if form.week and form.night else 0


def _growth_of(member: Member) -> AnyGrowth:
    if growth := growth_in(member.game):
        return growth
    raise PrintgenError(words().refused.not_here)


def _improve(form: Form, edit: Edit) -> Outcome:
    member, typed = member_at(form, edit), edit.text or str(edit.value or "")
    grown, step = _growth_of(member).improve(member.character, typed, _nights(form, member))
    said = words().growing("grew", name=step.name, level=step.becomes)
    return Outcome([Change((*edit.at[:2], "earned"), growth_of(grown, "earned"))], said=said)


def _take_back(form: Form, edit: Edit) -> Outcome:
    """An empty `earned` is written out, since the journal would fill in one that is left out."""
    earned = growth_of(member_at(form, edit).character, "earned")
    kept = {key: steps for key, steps in earned.items() if key != edit.value}
    return Outcome([Change((*edit.at[:2], "earned"), kept)])


ACTIONS: dict[str, Action] = {"improve": _improve, "take-back": _take_back}
