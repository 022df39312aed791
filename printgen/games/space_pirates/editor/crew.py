"""The astronauts, who are added and taken away by name. Until then, the heroes fly."""

import re
from collections.abc import Iterator, Sequence

from printgen.core.model import find, plain
from printgen.core.problems import PrintgenError
from printgen.games.space_pirates.editor.grid import setup_of
from printgen.games.space_pirates.rules.game import SECTION, SpacePirates
from printgen.games.space_pirates.rules.settings import MOST_CREW, CrewMember
from printgen.scenario.game_night import GameNight
from printgen.web.editor.changes import Change, Edit, Outcome, Renamed
from printgen.web.editor.fields import matches
from printgen.web.editor.form import Form
from printgen.web.editor.wording import words

_CREW, _PORTRAITS = (*SECTION, "crew"), (*SECTION, "portraits")


def _typed(night: GameNight) -> Sequence[CrewMember | None]:
    game = night.game(SpacePirates)
    return game.options.space_pirates.crew if game and game.options.space_pirates else ()


def named(night: GameNight) -> list[CrewMember]:
    if typed := _typed(night):
        return [one for one in typed if one and one.name]
    return [CrewMember.model_construct(name=one.character.name) for one in night.party if one.plays][:MOST_CREW]


def colour_of(night: GameNight, member: CrewMember) -> str | None:
    setup = setup_of(night)
    return next((one.colour for one in setup.crew if one.name == member.name), None) if setup else member.colour


def _written(crew: Sequence[CrewMember]) -> Change:
    return Change(_CREW, [one.model_dump() if one.colour else one.name for one in crew] or None)


def add(form: Form, edit: Edit) -> Outcome:
    """Several may be typed at once, as they would be in a sentence."""
    assert form.night
    crew, between = named(form.night), "|".join(map(re.escape, words().ship.between_names))
    for name in filter(None, map(str.strip, re.split(rf"[,;&+]|\s(?:{between})\s", edit.text or "", flags=re.I))):
        if not find(name, (one.name for one in crew)):
            crew.append(CrewMember.model_construct(name=name))
    if len(crew) > MOST_CREW:
        raise PrintgenError(words().ship("crew_is_full", most=MOST_CREW))
    return Outcome([_written(crew)])


def remove(form: Form, edit: Edit) -> Outcome:
    assert form.night
    crew = [one for one in named(form.night) if one.name != edit.value]
    is_nameless = not crew and any(one.plays for one in form.night.party)  # with no crew at all, the heroes would fly
    changes = [Change(_CREW, 1) if is_nameless else _written(crew), Change((*_PORTRAITS, str(edit.value)), None)]
    return Outcome(changes, said=words().controls("removed", name=edit.label))


def recolour(form: Form, edit: Edit) -> Outcome:
    assert form.night
    name, colour = edit.values.get("name"), edit.values.get("colour")
    crew = [one.model_copy(update={"colour": colour}) if one.name == name else one for one in named(form.night)]
    return Outcome([_written(crew)])


def follow(form: Form, change: Change) -> Iterator[Change]:
    """An astronaut is known by their hero's name, so they get the new one too."""
    if not form.night or not matches(change.at, ("characters", "*", "name")) or not isinstance(change.value, str):
        return
    old, new = form.top.down(change.at).text, change.value
    if not old or not new or sum(plain(one["name"].text) == plain(old) for one in form.heroes) > 1:
        return
    crew = named(form.night) if _typed(form.night) else []
    if any(plain(one.name) == plain(old) for one in crew):
        yield _written([one.model_copy(update={"name": new}) if plain(one.name) == plain(old) else one for one in crew])
    if key := find(old, (str(one.key) for one in form.top.down(_PORTRAITS).children)):
        yield Change(_PORTRAITS, Renamed({key: new}))
