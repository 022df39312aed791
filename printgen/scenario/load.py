"""Files in; a checked game night and every problem out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from random import Random

from printgen.core import limits
from printgen.core.findings import Finding, error, suggestion, under
from printgen.core.game import AnyGame, AnyRolePlayingGame, Character, RolePlayingGame
from printgen.core.member import Member
from printgen.core.model import find, plain
from printgen.core.problems import Code, InputError, has_errors, in_order
from printgen.core.registry import DEFAULT_SYSTEM, GAMES, ROLE_PLAYING_GAMES, options_model
from printgen.core.tables import Table
from printgen.decks.model import check_decks
from printgen.inputs.content import ContentFiles
from printgen.inputs.disk import Disk
from printgen.inputs.tree import locate, matching
from printgen.inputs.typed_text import with_places
from printgen.inputs.validation import Validated, validate
from printgen.scenario.adventure import tell_story
from printgen.scenario.follow_on import follows_on
from printgen.scenario.game_night import GameNight
from printgen.scenario.gather import Gathering
from printgen.scenario.groups import Telling, form_groups
from printgen.scenario.model import Scenario, model_for, scenario_model
from printgen.scenario.own_look import own_look
from printgen.scenario.party import PartyMaker, party_of_the_story
from printgen.scenario.past import NO_PAST, Past
from printgen.scenario.who import absentees

SPARE_SHEETS = "spare-sheets"
EXTRAS = ("dice", "boxes", "certificate", SPARE_SHEETS)
GAME_EXTRAS = {extra: system for system, game in GAMES.items() for extra in game.extras}
SEEDS = 100_000  # few enough digits to copy from a footer
_TABLES = [("tables", "*"), *(way for game in GAMES.values() for way in game.tables)]


def load(
    paths: Sequence[Path],
    flags: Mapping[str, object] | None = None,
    disk: Disk | None = None,
    past: Past = NO_PAST,
) -> GameNight:
    """The game night in these files.

    Raises InputError if there is an error. `flags` override the scenario's keys, unless they are
    None.
    """
    night = salvage(paths, flags, disk, past=past)
    if has_errors(night.problems):
        raise InputError(night.problems)
    return night


def salvage(
    paths: Sequence[Path],
    flags: Mapping[str, object] | None,
    disk: Disk | None,
    extras: Sequence[str] = (),
    past: Past = NO_PAST,
) -> GameNight:
    """As much of the night as can be understood. With errors, it is only fit for more checking."""
    files = Gathering(paths, flags or {}, disk or Disk())
    own = own_look(files)
    content_files = own.content_files
    _graft_tables(files, content_files)
    typed_characters = len(files.tree.lookup("characters"))
    checked = validate(model_for(files.tree), files.tree)
    if (scenario := checked.model) is None:
        raise InputError(in_order([*files.problems, *checked.problems]))
    scenario = with_places(scenario).model_copy(update={"extras": (*scenario.extras, *extras)})

    seed = Random().randrange(SEEDS) if scenario.seed is None else scenario.seed
    games = {system: open_game(system, scenario, content_files) for system in _systems_in(scenario)}
    role_playing = {key: game for key, game in games.items() if isinstance(game, RolePlayingGame)}
    own_art = own.folder / "art" if own.folder else None
    maker = PartyMaker(role_playing, seed, past, own_art)
    everybody = maker.assemble(scenario.characters, files.origins)
    absent, unknown_names = absentees(everybody, scenario.away, scenario.left)
    party = [member for member in everybody if member not in absent]
    story_party = party_of_the_story(party, past, role_playing)
    findings = [*maker.findings, *unknown_names]
    if scenario.blank:  # advice about a hero is no use on a sheet that is left empty
        findings = [finding for finding in findings if finding.severity == "error"]
    players = [member.character for member in story_party if member.plays]
    findings += _set_up(games.values(), players, seed, content_files)
    findings += [*_check_tables(scenario.tables), *check_decks(scenario.decks)]
    ideas, unknown_extras = _idea_tables(scenario, content_files)
    findings += unknown_extras
    faulty = {finding.at[:2] for finding in findings if finding.severity == "error"}
    is_anyone_lost = "characters" in files.gaps or len(everybody) < typed_characters
    unseen = [system for system in ROLE_PLAYING_GAMES if is_anyone_lost and system not in games]
    possible = [open_role_playing_game(system, scenario, content_files) for system in unseen]
    in_story = [*role_playing.values(), *possible]

    def tell(members: Sequence[Member]) -> Telling:
        return tell_story(scenario, seed, in_story, members, content_files, faulty, past.memory)

    groups, found = form_groups(scenario, story_party, tell)
    gaps = files.gaps | _pruned_sections(checked)
    if any(member.at in faulty for member in party):
        gaps.add("characters")
    all_games = [*games.values(), *possible]
    located = []
    for finding in findings + found:
        if not checked.is_echo(finding) and not follows_on(finding, gaps, all_games):
            located.append(locate(files.tree, finding))
    notes = [locate(files.tree, note) for note in maker.notes]
    return GameNight(
        scenario=scenario,
        seed=seed,
        games=list(games.values()),
        party=party,
        absent=absent,
        story_party=story_party,
        origins=files.origins,
        groups=groups,
        ideas=ideas,
        photos=files.photos.by_key,
        content_files=content_files,
        own_folder=own.folder,
        own_files=own.files,
        tree=files.tree,
        disk=files.disk,
        problems=in_order([*files.problems, *checked.problems, *located, *notes]),
        notes=notes,
        memory=past.memory,
    )


def open_game(
    system: str,
    scenario: Scenario | None = None,
    content_files: ContentFiles | None = None,
) -> AnyGame:
    """A game under a scenario's options, or under its defaults."""
    manifest = GAMES[system]
    game: type[AnyGame] = manifest.load(manifest.rules)
    content = (content_files or ContentFiles()).model(system, game.content_model)
    return game(content, scenario or options_model(system)())


def open_role_playing_game(
    system: str, scenario: Scenario | None = None, content_files: ContentFiles | None = None
) -> AnyRolePlayingGame:
    """A role-playing game under a scenario's options, or under its defaults."""
    game = open_game(system, scenario, content_files)
    assert isinstance(game, RolePlayingGame)
    return game


def _graft_tables(files: Gathering, content_files: ContentFiles) -> None:
    if tables := [step for way in _TABLES for step in matching(files.tree, *way)]:
        from printgen.scenario.table_rows import graft_tables

        graft_tables(tables, files, content_files.words("kit").tables.again)


def _set_up(
    games: Iterable[AnyGame], players: Sequence[Character], seed: int, files: ContentFiles
) -> Iterator[Finding]:
    for game in games:
        yield from game.set_up(players, seed, files)
        yield from islice(game.check_options(), limits.PROBLEMS + 1)


def _pruned_sections(checked: Validated[Scenario]) -> set[str]:
    return {key for key in scenario_model().model_fields if checked.is_echo(error((key,), ""))}


def _systems_in(scenario: Scenario) -> list[str]:
    named = {character.system for character in scenario.characters}
    for scene in (scenario.adventure or scenario).scenes:
        typed = (scene.system, *(task.system for task in scene.tasks))
        named.update(filter(None, (find(system, ROLE_PLAYING_GAMES) for system in typed)))
    for system in GAMES:
        if scenario.model_fields_set & options_model(system).model_fields.keys():
            named.add(system)
    if scenario.has_story and named.isdisjoint(ROLE_PLAYING_GAMES):
        named.add(DEFAULT_SYSTEM)
    return [system for system in GAMES if system in named]


def _check_tables(tables: Sequence[Table]) -> Iterator[Finding]:
    names = [plain(table.name) for table in tables]
    for index, table in enumerate(tables):
        yield from under(("tables", index), table.check())
        if names[index] in names[:index]:
            message = f'Two tables are called "{table.name}".'
            fix = "Rename one."
            code = Code("two_tables", name=table.name)
            yield error(("tables", index, "name"), message, fix, code)


def _idea_tables(
    scenario: Scenario,
    content_files: ContentFiles,
) -> tuple[list[Table], list[Finding]]:
    """The tables that `extras` asks for, and an error for each extra that nothing offers."""
    known = [*EXTRAS, *GAME_EXTRAS]
    asked = {index: name for index, name in enumerate(scenario.extras) if not find(name, known)}
    offered: dict[str, Table] = {}
    for system in GAMES if asked else ():
        offered |= open_game(system, scenario, content_files).idea_tables()
    unknown = []
    for index, name in asked.items():
        if not find(name, offered):
            fix = suggestion(name, [*known, *offered])
            unknown.append(error(("extras", index), f'"{name}" is not an extra.', fix))
    return [table for name, table in offered.items() if find(name, asked.values())], unknown
