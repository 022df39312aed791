"""The astronauts, who are added and taken away by name. Until then, the heroes fly."""

import re
from collections.abc import Iterator, Sequence

from printgen.core.model import find, plain
from printgen.core.problems import PrintgenError
from printgen.games.space_pirates.editor.grid import setup_of
from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.games.space_pirates.rules.settings import MOST_CREW, SECTION, CrewMember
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
    """The astronauts who have names: those that were typed, or else the heroes."""
    if typed := _typed(night):
        return [one for one in typed if one and one.name]
    players = [one.character.name for one in night.party if one.plays]
    return [CrewMember.model_construct(name=name) for name in players[:MOST_CREW]]


def colour_of(night: GameNight, member: CrewMember) -> str | None:
    """The colour of an astronaut's spacesuit, whether chosen or given out."""
    setup = setup_of(night)
    if not setup:
        return member.colour
    return next((one.colour for one in setup.crew if one.name == member.name), None)


def _written(crew: Sequence[CrewMember]) -> Change:
    return Change(_CREW, [one.model_dump() if one.colour else one.name for one in crew] or None)


def add(form: Form, edit: Edit) -> Outcome:
    """Adds astronauts. Several may be typed at once, as they would be in a sentence."""
    assert form.night
    crew, between = named(form.night), "|".join(map(re.escape, words().ship.between_names))
    typed = re.split(rf"[,;&+]|\s(?:{between})\s", edit.text or "", flags=re.I)
    for name in filter(None, map(str.strip, typed)):
        if not find(name, (one.name for one in crew)):
            crew.append(CrewMember.model_construct(name=name))
    if len(crew) > MOST_CREW:
        raise PrintgenError(words().ship("crew_is_full", most=MOST_CREW))
    return Outcome([_written(crew)])


def remove(form: Form, edit: Edit) -> Outcome:
    """Takes an astronaut out of the crew, with their photo."""
    assert form.night
    crew = [one for one in named(form.night) if one.name != edit.value]
    # With no crew at all, the heroes would fly.
    is_nameless = not crew and any(one.plays for one in form.night.party)
    changes = [
        Change(_CREW, 1) if is_nameless else _written(crew),
        Change((*_PORTRAITS, str(edit.value)), None),
    ]
    return Outcome(changes, said=words().controls("removed", name=edit.label))


def recolour(form: Form, edit: Edit) -> Outcome:
    """Gives an astronaut another colour of spacesuit."""
    assert form.night
    name, colour = edit.values.get("name"), edit.values.get("colour")
    crew = []
    for one in named(form.night):
        crew.append(one.model_copy(update={"colour": colour}) if one.name == name else one)
    return Outcome([_written(crew)])


def follow(form: Form, change: Change) -> Iterator[Change]:
    """Renames the astronaut who is known by a renamed hero's name."""
    is_renamed = matches(change.at, ("characters", "*", "name")) and bool(change.value)
    is_removed = matches(change.at, ("characters", "*")) and change.value is None
    if not form.night or not (is_renamed or is_removed):
        return
    old = form.last_name((*change.at[:2], "name"))
    others = [hero["name"].text for hero in form.heroes if hero.key != change.at[1]]
    if not old or plain(old) in map(plain, others):
        return
    crew = named(form.night) if _typed(form.night) else []
    for index, astronaut in enumerate(crew):
        if plain(astronaut.name) == plain(old):
            renamed = [astronaut.model_copy(update={"name": change.value})] if is_renamed else []
            yield _written([*crew[:index], *renamed, *crew[index + 1 :]])
    portrait = find(old, (str(one.key) for one in form.top.down(_PORTRAITS).children))
    if portrait and is_renamed:
        yield Change(_PORTRAITS, Renamed({portrait: str(change.value)}))
    elif portrait:
        yield Change((*_PORTRAITS, portrait), None)
