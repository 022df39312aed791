"""Who is in the crew, and what each of them looks like."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from printgen.core.appearance import Appearance
from printgen.core.findings import Finding, error, listed, suggestion, warning
from printgen.core.game import Character
from printgen.core.model import find, plain
from printgen.core.problems import Code
from printgen.games.space_pirates.rules.content import PiratesContent
from printgen.games.space_pirates.rules.settings import MOST_CREW, Colour, CrewMember, Settings

_USUAL_CREW = 2


@dataclass(frozen=True)
class Astronaut:
    """One child's figure."""

    number: int
    name: str
    colour: Colour
    named: bool
    """False if `name` is only a stand-in, such as "Astronaut 2"."""
    portrait: str | None
    appearance: Appearance | None = None


def choose_crew(
    settings: Settings,
    content: PiratesContent,
    players: Sequence[Character],
) -> tuple[Astronaut, ...]:
    """The astronauts. Each has their own photo, or else the looks of the hero with their name."""
    members = [member or CrewMember() for member in settings.crew]
    flying = players[:MOST_CREW]
    members = members or [CrewMember.model_construct(name=player.name) for player in flying]
    members = members or [CrewMember()] * _USUAL_CREW
    chosen = [member.colour for member in members]
    spare = cycle(sorted(content.colours.astronauts, key=chosen.__contains__))
    crew = []
    for number, member in enumerate(members, 1):
        name = member.name or f"{content.unnamed_astronaut} {number}"
        colour = member.colour or next(spare)
        portrait = settings.portraits.get(find(name, settings.portraits) or "")
        namesakes = [player for player in players if plain(player.name) == plain(name)]
        portrait = portrait or next((player.portrait for player in namesakes), None)
        appearance = next((player.appearance for player in namesakes), None)
        crew.append(Astronaut(number, name, colour, member.name is not None, portrait, appearance))
    return tuple(crew)


def check_crew(
    settings: Settings,
    crew: Sequence[Astronaut],
    players: Sequence[Character],
) -> Iterator[Finding]:
    """What is wrong with the crew's size or its photos."""
    names = [astronaut.name for astronaut in crew]
    if not settings.crew and len(players) > MOST_CREW:
        room = f"Space Pirates has room for {MOST_CREW} astronauts"
        message = f"{room}, so the crew is {listed(names)}."
        code = Code("ship_crowd", most=MOST_CREW)
        yield warning((), message, 'Choose who plays with "crew:".', code)
    for name in settings.portraits:
        if not find(name, names):
            yield error(
                ("portraits", name),
                f'"{name}" is not in the crew.',
                suggestion(name, names),
            )
