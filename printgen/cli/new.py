"""`printgen new`."""

from collections.abc import Mapping
from pathlib import Path

import click

from printgen.adventures.writing_out import scenario_with
from printgen.cli.common import FILE, adventure_option, language_option, one_of, seed_option, show_problems
from printgen.cli.game_commands import offered_by
from printgen.cli.prompts import choose, words
from printgen.core.findings import listed
from printgen.core.model import RANDOM, Spelled
from printgen.core.problems import PrintgenError
from printgen.core.registry import GAMES, ROLE_PLAYING_GAMES
from printgen.inputs.content import ContentFiles
from printgen.inputs.disk import Disk
from printgen.inputs.languages.language import ENGLISH, Language, find_language
from printgen.inputs.names import file_stem, free_name
from printgen.inputs.rewrite import rewrite
from printgen.inputs.writing import create_file
from printgen.kit.rolled import character_yaml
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
    help=f"{listed(GAMES, 'or')}. A scenario without one has SIPS and Space Pirates.",
)
@click.option("--character", is_flag=True, help="Make a character, by answering questions.")
@click.option("--random", "at_random", is_flag=True, help="Roll a character, with no questions.")
@click.option("--name", help="The character's name.")
@seed_option
@adventure_option
@language_option
@click.option("--look", type=FILE, metavar="DIR", help="Start a folder of your own wording and colours instead.")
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
    if file and file.exists():
        raise PrintgenError(f'"{file}" already exists, and was left as it is. Choose another name.')
    spoken = find_language(language or ENGLISH.code)
    first = next(iter(ROLE_PLAYING_GAMES))
    for system, options in _RANDOM_OPTIONS.items():
        for option in options:
            if of_games[str(option.name)] is not None and not (at_random and (game or first) == system):
                title = open_role_playing_game(system).content.title
                raise click.UsageError(f"{option.opts[0]} goes with --random, for a {title} character.")
    if adventure is not None:
        if look or character or at_random or name or (game and game not in ROLE_PLAYING_GAMES):
            raise click.UsageError("--adventure starts a scenario, for a role-playing game.")
        scenario = scenario_with(adventure, starter_file(game or first, spoken), seed, ContentFiles(language=spoken))
        _save(file or free_name(Path("game-night.yaml")), scenario)
    elif look:
        _start_look(look, spoken)
    elif not (character or at_random or name):
        _save(file or free_name(Path("game-night.yaml")), starter_file(game or "example", spoken))
    elif game and game not in ROLE_PLAYING_GAMES:
        raise click.UsageError(f"{game.replace('-', ' ').title()} has no characters: a scenario just names its crew.")
    else:
        system = game or (first if at_random else choose("Which game?", ROLE_PLAYING_GAMES, first))
        rules = open_role_playing_game(system)
        name = name or (RANDOM if at_random else words("What is the hero called? (Enter for a surprise)") or RANDOM)
        ask = None if at_random else offered_by(rules.system, "ask")
        keys = ask(rules) if ask else {**rules.surprise(), "appearance": RANDOM, **of_games}
        _save_character(file, {"system": rules.system, **keys, "name": name}, seed)


def _save_character(file: Path | None, keys: Mapping[str, object], seed: int | None) -> None:
    """It goes through the same checks and dice as any character file."""
    draft = file or Path("the new character")
    typed = rewrite(b"", {(key,): value for key, value in keys.items()})
    night = load([draft], {"seed": seed}, Disk(drafts={draft: typed}))
    show_problems(night.problems)
    character = night.party[0].character
    click.echo((data := character_yaml(character)).decode())
    _save(file or free_name(Path(f"{file_stem(character.name)}.yaml")), data)


def _save(path: Path, data: bytes) -> None:
    """The first line points editors at the schema, which is kept beside the file."""
    create_file(path, f"# yaml-language-server: $schema={SCHEMA_FILE}\n".encode() + data)
    if not (schema := path.with_name(SCHEMA_FILE)).exists():
        create_file(schema, json_schema().encode())
    click.echo(f'Wrote {path}. Change anything in it, then run: printgen build "{path}"')


def _start_look(folder: Path, language: Language) -> None:
    from printgen.scenario.own_words import starter_look

    for name, data in starter_look(language).items():
        create_file(folder / name, data)
    click.echo(f'Wrote {folder}. Keep what you change, delete the rest, and add "look: {folder}" to a scenario.')
