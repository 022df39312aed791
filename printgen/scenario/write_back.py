"""Saves changes to a character in the file where it was typed."""

from collections.abc import Mapping
from pathlib import Path

from printgen.core.appearance import has_random_parts
from printgen.core.findings import Keys
from printgen.core.member import Member
from printgen.core.model import RANDOM
from printgen.core.problems import PrintgenError
from printgen.inputs.rewrite import rewrite
from printgen.inputs.tree import Map
from printgen.inputs.writing import replace_files
from printgen.inputs.yaml_file import parse_yaml
from printgen.scenario.game_night import GameNight
from printgen.scenario.gather import is_character
from printgen.scenario.rosters import is_roster, is_spreadsheet


def rolled_parts(night: GameNight, member: Member) -> dict[str, object]:
    """What to write in place of each `random`, so that later changes belong to a character that stays the same."""
    if is_spreadsheet(path := night.place(member).source.path):
        raise PrintgenError(
            f"{member.character.name} is a row of {path.name}, and printgen never changes a spreadsheet. "
            'Use the copy that "printgen build" saved in the kit\'s characters folder, in place of that row.'
        )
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
    at = () if is_character(tree) else _way_to(night, member, tree)
    replace_files({path: rewrite(data, {(*at, key): value for key, value in changes.items()}, path)})
    return path


def _way_to(night: GameNight, member: Member, scenario: Map) -> Keys:
    """A class list or a scenario stands for many heroes, so only those typed in place are counted."""
    entries = scenario.lookup("characters")
    if not isinstance(entries, list):
        return ("characters",)
    source = night.place(member).source
    earlier = sum(night.place(one).source is source for one in night.party[: night.party.index(member)])
    in_place = [index for index, entry in enumerate(entries) if isinstance(entry, Map) and not is_roster(entry)]
    return "characters", in_place[earlier]
