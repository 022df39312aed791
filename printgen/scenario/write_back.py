"""Saves changes to a character in the file where it was typed."""

from collections.abc import Mapping
from pathlib import Path

from printgen.core.appearance import has_random_parts
from printgen.core.findings import Keys
from printgen.core.member import Member
from printgen.core.model import RANDOM
from printgen.core.problems import PrintgenError
from printgen.inputs.rewrite import rewrite
from printgen.inputs.writing import replace_files
from printgen.inputs.yaml_file import parse_yaml
from printgen.scenario.game_night import GameNight
from printgen.scenario.gather import is_character


def rolled_parts(night: GameNight, member: Member) -> dict[str, object]:
    """What to write in place of each `random`, so that later changes belong to a character that stays the same."""
    typed = night.scenario.characters[int(member.at[-1])].model_dump(exclude_unset=True)
    rolled = member.character.model_dump(exclude_unset=True)
    if member.was_random and (night.scenario.seed is None or typed.get("name", RANDOM) == RANDOM):
        raise PrintgenError(
            f'{member.character.name} has "random" parts, and could turn out differently next time. '
            'Use the copy that "printgen build" saved in the kit\'s characters folder, or choose another with --who.'
        )
    appearance = night.scenario.characters[int(member.at[-1])].appearance
    if appearance and not has_random_parts(appearance):
        del rolled["appearance"]
    return {key: value for key, value in rolled.items() if value != typed.get(key)}


def write_back(night: GameNight, member: Member, changes: Mapping[str, object]) -> Path:
    """Sets the character's keys, or removes those set to None. The file is replaced whole or not at all."""
    path = night.place(member).source.path
    data = night.disk.read(path)
    tree = parse_yaml(data, path, [])
    at: Keys = () if is_character(tree) else member.at
    if at and not isinstance(tree.lookup("characters"), list):
        at = at[:1]
    replace_files({path: rewrite(data, {(*at, key): value for key, value in changes.items()}, path)})
    return path
