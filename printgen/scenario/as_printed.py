"""Opens a file so that whatever is random in it comes out as it did on paper."""

from contextlib import suppress
from pathlib import Path

from printgen.core.findings import listed
from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.tree import texts
from printgen.inputs.yaml_file import read_yaml
from printgen.scenario.game_night import GameNight
from printgen.scenario.gather import is_character_file
from printgen.scenario.kept_seeds import last_built_with
from printgen.scenario.load import load


def load_as_printed(file: Path, scenario: Path | None = None, spare_seed: int | None = None) -> GameNight:
    """The seed is the scenario's own, or else that of its last build, and only then the spare one."""
    paths = [file, scenario] if scenario else [file]
    night = load(paths)
    if night.scenario.seed is not None:
        return night
    is_rolled = any(member.was_random for member in night.party)
    if is_rolled and not scenario and is_character_file(file) and (around := _night_around(file)):
        return around
    kept = last_built_with(paths[::-1])
    seed = spare_seed if kept is None else kept
    return night if seed is None else load(paths, {"seed": seed})


def _night_around(character: Path) -> GameNight | None:
    """The scenario in the character's folder, or the one above, whose seed rolls them."""
    nights: dict[Path, GameNight] = {}
    for folder in (character.parent, character.parent / ".."):
        for scenario in sorted(folder.glob("*.y*ml")):
            with suppress(InputError):
                if _may_name(scenario, character):
                    night = load_as_printed(scenario)
                    files = {night.place(member).source.path.resolve() for member in night.party}
                    if night.scenario.seed is not None and character.resolve() in files:
                        nights[scenario] = night
    if len({night.seed for night in nights.values()}) > 1:
        raise PrintgenError(f'"{character}" is rolled differently by {listed(nights)}. Choose one with --scenario.')
    return next(iter(nights.values()), None)


def _may_name(scenario: Path, character: Path) -> bool:
    named = texts(read_yaml(scenario, []).lookup("characters"))
    return any(text.casefold().endswith(character.name.casefold()) for _, text in named)
