"""`printgen new`."""

from collections.abc import Mapping
from pathlib import Path

import click

from printgen.adventures.writing_out import scenario_with
from printgen.cli.common import (
    FILE,
    adventure_option,
    language_option,
    one_of,
    seed_option,
    show_problems,
)
from printgen.cli.game_commands import offered_by
from printgen.cli.prompts import choose, words
from printgen.core.findings import listed
from printgen.core.model import RANDOM, Spelled
from printgen.core.registry import DEFAULT_SYSTEM, GAMES, ROLE_PLAYING_GAMES
from printgen.inputs.content import ContentFiles
from printgen.inputs.disk import Disk
from printgen.inputs.languages.language import ENGLISH, Language, find_language
from printgen.inputs.names import file_stem, free_name
from printgen.inputs.rewrite import rewrite
from printgen.inputs.writing import create_file, refuse_existing
from printgen.journal.copies import character_yaml
from printgen.scenario.load import load, open_role_playing_game
from printgen.scenario.schema import json_schema
from printgen.scenario.starters import starter_file

SCHEMA_FILE = ".printgen.schema.json"
_RANDOM_OPTIONS: dict[str, list[click.Option]] = {
    system: offered_by(system, "random_options") or [] for system in ROLE_PLAYING_GAMES
}


@click.command(params=[option for options in _RANDOM_OPTIONS.values() for option in options])
@click.argument("file", type=FILE, required=False)
@click.option(
    "--game",
    "--system",
    type=Spelled().among(GAMES),
    metavar="GAME",
    shell_complete=one_of(*GAMES).shell_complete,
    help=f"{listed(GAMES, 'or')}. Without one, a scenario starts from the bundled example.",
)
@click.option("--character", is_flag=True, help="Make a character, by answering questions.")
@click.option("--random", "at_random", is_flag=True, help="Roll a character, with no questions.")
@click.option("--name", help="The character's name.")
@seed_option
@adventure_option
@language_option
@click.option(
    "--look",
    type=FILE,
    metavar="DIR",
    help="Start a folder of your own wording and colours instead.",
)
def new(
    file: Path | None,
    game: str | None,
    character: bool,
    at_random: bool,
    name: str | None,
    seed: int | None,
    adventure: str | None,
    language: str | None,
    look: Path | None,
    **of_games: object,
) -> None:
    """Start a commented scenario, or a character. No file is ever overwritten."""
    if file:
        refuse_existing(file)
    spoken = find_language(language or ENGLISH.code)
    _refuse_stray_options(of_games, rolling=(game or DEFAULT_SYSTEM) if at_random else None)
    is_a_character = character or at_random or name
    is_a_board_game = game and game not in ROLE_PLAYING_GAMES
    if adventure is not None:
        if look or is_a_character or is_a_board_game:
            raise click.UsageError("--adventure starts a scenario, for a role-playing game.")
        starter = starter_file(game or DEFAULT_SYSTEM, spoken)
        _save_scenario(file, scenario_with(adventure, starter, seed, ContentFiles(language=spoken)))
    elif look:
        _start_look(look, spoken)
    elif not is_a_character:
        _save_scenario(file, starter_file(game or "example", spoken))
    elif game and is_a_board_game:
        title = GAMES[game].title
        raise click.UsageError(f"{title} has no characters: a scenario just names its crew.")
    elif at_random:
        system = game or DEFAULT_SYSTEM
        keys = {"system": system, **_surprise(system), **of_games, "name": name or RANDOM}
        _save_character(file, keys, seed)
    else:
        _save_character(file, _interview(game, name), seed)


def _refuse_stray_options(given: Mapping[str, object], rolling: str | None) -> None:
    """Refuses a game's own options, unless one of that game's characters is being rolled."""
    for system, options in _RANDOM_OPTIONS.items():
        for option in options:
            if given[str(option.name)] is not None and system != rolling:
                title = open_role_playing_game(system).content.title
                flag = option.opts[0]
                raise click.UsageError(f"{flag} goes with --random, for a {title} character.")


def _surprise(system: str) -> dict[str, object]:
    return {**open_role_playing_game(system).surprise(), "appearance": RANDOM}


def _interview(game: str | None, name: str | None) -> dict[str, object]:
    """A character's keys, from questions. A game that has none of its own rolls the rest."""
    system = game or choose("Which game?", ROLE_PLAYING_GAMES, DEFAULT_SYSTEM)
    name = name or words("What is the hero called? (Enter for a surprise)") or RANDOM
    ask = offered_by(system, "ask")
    keys = ask(open_role_playing_game(system)) if ask else _surprise(system)
    return {"system": system, **keys, "name": name}


def _save_scenario(file: Path | None, data: bytes) -> None:
    _save(file or free_name(Path("game-night.yaml")), data)


def _save_character(file: Path | None, keys: Mapping[str, object], seed: int | None) -> None:
    """Checks and rolls a character like any file's, and then shows and saves it."""
    draft = file or Path("the new character")
    typed = rewrite(b"", {(key,): value for key, value in keys.items()})
    night = load([draft], {"seed": seed}, Disk(drafts={draft: typed}))
    show_problems(night.problems)
    character = night.party[0].character
    data = character_yaml(character)
    click.echo(data.decode())
    _save(file or free_name(Path(f"{file_stem(character.name)}.yaml")), data)


def _save(path: Path, data: bytes) -> None:
    """Writes a new file, whose first line points editors at a schema that is kept beside it."""
    create_file(path, f"# yaml-language-server: $schema={SCHEMA_FILE}\n".encode() + data)
    if not (schema := path.with_name(SCHEMA_FILE)).exists():
        create_file(schema, json_schema().encode())
    click.echo(f'Wrote {path}. Change anything in it, then run: printgen build "{path}"')


def _start_look(folder: Path, language: Language) -> None:
    from printgen.scenario.starter_look import starter_look

    for name, data in starter_look(language).items():
        create_file(folder / name, data)
    advice = f'Keep what you change, delete the rest, and add "look: {folder}" to a scenario.'
    click.echo(f"Wrote {folder}. {advice}")
