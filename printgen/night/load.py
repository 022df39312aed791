"""Files in; a checked game night and every problem out."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from random import Random

from printgen import limits
from printgen.files.content import Content
from printgen.files.disk import Disk
from printgen.files.scenario import Scenario, scenario_model
from printgen.files.tree import locate
from printgen.files.validation import validate
from printgen.night.follow_on import follows_on
from printgen.night.game_night import GameNight
from printgen.night.gather import Gathering
from printgen.night.own_look import own_look
from printgen.night.party import assemble_party
from printgen.problems import InputError, has_errors, in_order
from printgen.rules import space_pirates
from printgen.rules.adventure import rate_scenes
from printgen.rules.findings import Finding, error, suggestion, under
from printgen.rules.game import AnyGame
from printgen.rules.games import GAMES
from printgen.rules.member import Member
from printgen.rules.model import find, plain
from printgen.rules.tables import Table

EXTRAS = ("dice", "boxes", "certificate")
_SEEDS = 100_000  # few enough digits to copy from a footer


def load(paths: Sequence[Path], flags: Mapping[str, object] | None = None, disk: Disk | None = None) -> GameNight:
    """Raises InputError if there is an error. `flags` override the scenario's keys, unless they are None."""
    night = salvage(paths, flags, disk)
    if has_errors(night.problems):
        raise InputError(night.problems)
    return night


def load_with_spare_seed(paths: Sequence[Path], seed: int | None) -> GameNight:
    """A scenario's own seed wins, so that whatever is random matches its printed kit."""
    night = load(paths)
    return load(paths, {"seed": seed}) if night.scenario.seed is None and seed is not None else night


def salvage(
    paths: Sequence[Path], flags: Mapping[str, object] | None, disk: Disk | None, extras: Sequence[str] = ()
) -> GameNight:
    """As much of the game night as can be understood. It is fit only for more checking if it has errors."""
    files = Gathering(paths, flags or {}, disk or Disk())
    own = own_look(files)
    content = own.content
    typed_characters = len(files.tree.lookup("characters"))
    checked = validate(scenario_model(), files.tree)
    if (scenario := checked.model) is None:
        raise InputError(in_order([*files.problems, *checked.problems]))
    scenario = scenario.model_copy(update={"extras": (*scenario.extras, *extras)})

    seed = Random().randrange(_SEEDS) if scenario.seed is None else scenario.seed
    games = {system: open_game(system, scenario, content) for system in _systems_in(scenario)}
    party, findings = assemble_party(scenario.characters, games, seed)
    findings += [finding for game in games.values() for finding in islice(game.check_options(), limits.PROBLEMS + 1)]
    findings += _check_tables(scenario.tables)
    ideas = _idea_tables(scenario, content, findings)
    pirates = _set_up_pirates(scenario, content, party, seed, findings)
    faulty = {finding.at[:2] for finding in findings if finding.severity == "error"}
    is_anyone_lost = "characters" in files.gaps or len(party) < typed_characters
    possible = [open_game(system, scenario, content) for system in GAMES if is_anyone_lost and system not in games]
    scenes, found = rate_scenes(scenario.scenes, [*games.values(), *possible], party, faulty)

    gaps = files.gaps | {key for key in scenario_model().model_fields if checked.is_echo(error((key,), ""))}
    gaps |= {"characters"} if any(one.at in faulty for one in party) else set()
    real = (one for one in findings + found if not checked.is_echo(one) and not follows_on(one, gaps))
    located = [locate(files.tree, finding) for finding in real]
    return GameNight(
        scenario=scenario,
        seed=seed,
        games=list(games.values()),
        party=party,
        scenes=scenes,
        pirates=pirates,
        ideas=ideas,
        photos=files.photos,
        content=content,
        own_folder=own.folder,
        own_files=own.files,
        tree=files.tree,
        disk=files.disk,
        problems=in_order([*files.problems, *checked.problems, *located]),
    )


def open_game(system: str, scenario: Scenario | None = None, content: Content | None = None) -> AnyGame:
    """A game under a scenario's options, or under its defaults."""
    game = GAMES[system]
    book = (content or Content()).model(system, game.book_model)
    return game(book, scenario or game.options_model())


def _systems_in(scenario: Scenario) -> list[str]:
    named = [character.system for character in scenario.characters]
    for scene in scenario.scenes:
        named += [find(system, GAMES) or "" for system in (scene.system, *(task.system for task in scene.tasks))]
    systems = [
        system
        for system, game in GAMES.items()
        if system in named or scenario.model_fields_set & game.options_model.model_fields.keys()
    ]
    return systems or (list(GAMES)[:1] if scenario.scenes else [])


def _check_tables(tables: Sequence[Table]) -> Iterator[Finding]:
    names = [plain(table.name) for table in tables]
    for index, table in enumerate(tables):
        yield from under(("tables", index), table.check())
        if names[index] in names[:index]:
            yield error(("tables", index, "name"), f'Two tables are called "{table.name}".', "Rename one.")


def _idea_tables(scenario: Scenario, content: Content, findings: list[Finding]) -> list[Table]:
    asked = {index: name for index, name in enumerate(scenario.extras) if not find(name, EXTRAS)}
    offered: dict[str, Table] = {}
    for system in GAMES if asked else ():
        offered |= open_game(system, scenario, content).idea_tables()
    for index, name in asked.items():
        if not find(name, offered):
            findings.append(
                error(("extras", index), f'"{name}" is not an extra.', suggestion(name, [*EXTRAS, *offered]))
            )
    return [table for name, table in offered.items() if find(name, asked.values())]


def _set_up_pirates(
    scenario: Scenario, content: Content, party: Sequence[Member], seed: int, findings: list[Finding]
) -> space_pirates.Setup | None:
    if scenario.space_pirates is None:
        return None
    book = content.model("space-pirates", space_pirates.Book)
    presets = content.model("space-pirates-presets", space_pirates.Presets)
    names = [member.character.name for member in party if member.plays]
    setup, found = space_pirates.set_up(scenario.space_pirates, book, presets, names, seed)
    findings += under(("space_pirates",), found)
    return setup
