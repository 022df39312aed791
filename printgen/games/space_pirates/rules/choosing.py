"""Turns the `space_pirates:` section into a `Setup`, and says what is wrong with it."""

from collections.abc import Iterator, Sequence

from printgen.core.findings import Finding, error, under, warning
from printgen.core.game import Character, ContentReader
from printgen.core.problems import Code
from printgen.games.space_pirates.rules.content import PiratesContent, Presets
from printgen.games.space_pirates.rules.roster import check_crew, choose_crew
from printgen.games.space_pirates.rules.settings import LAST_MISSION, Numbers, Settings, Variants
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import Ship
from printgen.games.space_pirates.rules.ship_choice import check_scale, choose_ship
from printgen.games.space_pirates.rules.voyage import MOST_CHILDREN, Need, Rulebook, Voyage

_SETTABLE_IN_A_MISSION = ("pirates", "ship_hull", "beam")
_LACKING: dict[Need, tuple[str, str]] = {  # what is missing, and the word that adds it to a map
    "pilot": ("a Pilot room", "pilot"),
    "shields": ("a Shields room", "shields"),
    "power": ("a Power room", "power"),
    "second_airlock": ("a second airlock", "airlock"),
}


def set_up(
    settings: Settings,
    files: ContentReader,
    players: Sequence[Character],
    seed: int,
) -> tuple[Setup | None, list[Finding]]:
    """The game that a section asks for, or None if it has an error, and what was found in it."""
    content = files.model("space-pirates", PiratesContent)
    voyage = files.model("space-pirates-voyage", Voyage)
    ship, about_ship = choose_ship(settings.ship, content, seed)
    crew = choose_crew(settings, content, players)
    findings = [*under(("ship",), about_ship), *check_crew(settings, crew, players)]
    if mission := settings.mission_number:
        findings += _check_mission(settings, mission, voyage, len(crew))
    else:
        findings += _check_full_game(settings)
    if ship:
        findings += check_scale(settings.scale, ship)
        findings += _check_rooms(mission, voyage, ship)
    if ship is None or any(finding.severity == "error" for finding in findings):
        return None, findings

    presets = files.model("space-pirates-presets", Presets)
    rulebook, numbers = _preset(settings, voyage, presets, ship, len(crew))
    counted = [key for key in _given(settings) if _counts(key, settings, voyage)]
    by_hand = {key: getattr(settings, key) for key in counted}
    variants = Variants(**settings.model_dump(include=set(Variants.model_fields)))
    return Setup(
        ship=ship,
        crew=crew,
        numbers=numbers.model_copy(update=by_hand),
        by_hand=frozenset(by_hand),
        variants=Variants() if mission else variants,
        difficulty=settings.difficulty,
        d6_only=settings.d6_only,
        one_ship=settings.one_ship,
        scale=settings.scale,
        content=content,
        voyage=voyage,
        rulebook=rulebook,
        mission=mission,
    ), findings


def _preset(
    settings: Settings,
    voyage: Voyage,
    presets: Presets,
    ship: Ship,
    crew: int,
) -> tuple[Rulebook, Numbers]:
    """The rules, and the numbers that suit a crew of this size on the standard ship."""
    if mission := settings.mission_number:
        fitted = presets.missions[mission][crew - 1]
        return voyage.rulebook(mission, ship), voyage.numbers(mission, ship).changed_by(fitted)
    fitted = presets.of_mode(settings.d6_only, settings.one_ship)[settings.difficulty][crew - 1]
    if settings.difficulty == "classic":
        return Rulebook(), fitted
    numbers = voyage.numbers(LAST_MISSION, ship).changed_by(fitted)
    return voyage.rulebook(LAST_MISSION, ship), numbers


def _given(settings: Settings) -> list[str]:
    """The numbers that the family set."""
    return [key for key in Numbers.model_fields if key in settings.model_fields_set]


def _counts(key: str, settings: Settings, voyage: Voyage) -> bool:
    """Whether the family may set this number in the game that they chose."""
    mission = settings.mission_number
    if mission is None:
        return key != "beam" or settings.difficulty != "classic"
    if key == "beam":
        return any(one.rule == "beam" for one in voyage.missions[:mission])
    return key in _SETTABLE_IN_A_MISSION


def _check_mission(
    settings: Settings,
    mission: int,
    voyage: Voyage,
    crew: int,
) -> Iterator[Finding]:
    """A setting of the full game is only warned of, so that a family can switch between the two."""
    key = "mission" if settings.mission else "rules"
    name = "the starter game" if mission == 1 else f"mission {mission}"
    full = 'write "rules: full"' + (' in place of "mission"' if settings.mission else "")
    if settings.rules == "full" and "rules" in settings.model_fields_set:
        message = f'"mission: {mission}" goes against "rules: full", which has every rule at once.'
        yield error(("mission",), message, "Remove one of the two.")
    if crew > MOST_CHILDREN:
        made_for = f"{name.capitalize()} is made for up to {MOST_CHILDREN} children"
        message = f"{made_for}, so {crew} get only a few turns each."
        code = Code("ship_starter_crowd", most=MOST_CHILDREN)
        yield warning((key,), message, f"Let two share an astronaut, or {full}.", code)
    unused = [key for key in _given(settings) if not _counts(key, settings, voyage)]
    unused += [key for key in Variants.model_fields if getattr(settings, key)]
    if settings.difficulty != "easy":
        unused.append("difficulty")
    for key in unused:
        message = f'"{key}" makes no difference to {name}.'
        yield warning((key,), message, f"Remove it, or {full}.", Code("ship_starter_unused"))


def _check_full_game(settings: Settings) -> Iterator[Finding]:
    """An option and a number that contradict it can't both be meant."""
    implied = ("d6_only", "crew_die", 6), ("d6_only", "pirate_die", 6), ("one_ship", "ships", 1)
    for option, key, needed in implied:
        is_other = key in _given(settings) and getattr(settings, key) != needed
        if is_other and getattr(settings, option):
            yield error((key,), f'"{key}" goes against "{option}".', "Remove one of the two.")
    if settings.difficulty == "classic" and "beam" in _given(settings):
        yield warning(("beam",), "The classic game has no tractor beam.", 'Remove "beam".')


def _check_rooms(number: int | None, voyage: Voyage, ship: Ship) -> Iterator[Finding]:
    """A mission can't be played on a ship that lacks the room that it is about."""
    if number is None:
        return
    mission = voyage.mission(number)
    if mission.needs and not mission.suits(ship):
        room, word = _LACKING[mission.needs]
        yield error(
            ("mission",),
            f"Mission {number} needs {room}, and {ship.name} has none.",
            f'Add the word "{word}" to the map, or skip it with "mission: {number + 1}".',
            Code(f"ship_needs_{mission.needs}", mission=number),
        )
