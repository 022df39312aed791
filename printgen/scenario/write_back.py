"""Saves changes to a character in the file where it was typed."""

from collections.abc import Mapping
from typing import Any

from printgen.core.appearance import has_random_parts
from printgen.core.findings import Keys
from printgen.core.game import Character
from printgen.core.member import Member
from printgen.core.model import RANDOM
from printgen.core.problems import PrintgenError
from printgen.inputs.rewrite import rewrite
from printgen.inputs.tree import Map, follow
from printgen.inputs.writing import replace_files
from printgen.inputs.yaml_file import parse_yaml
from printgen.scenario.game_night import GameNight
from printgen.scenario.gather import is_character
from printgen.scenario.rosters import is_roster, is_spreadsheet

_OWN_FILE = (
    'Run "printgen next", which gives each hero a file to grow in, or use the copy that "printgen build" saved in '
    "the kit's characters folder."
)


def can_grow(night: GameNight, member: Member) -> bool:
    """Whether changes can be written where the character was typed, without rolling any other again."""
    return _typed(night, member).name != RANDOM and not is_spreadsheet(night.place(member).source.path)


def rolled_parts(night: GameNight, member: Member) -> dict[str, object]:
    """What to write in place of each `random`, so that later changes belong to a character that stays the same."""
    name, character = member.character.name, _typed(night, member)
    if is_spreadsheet(path := night.place(member).source.path):
        raise PrintgenError(f"{name} is a row of {path.name}, and printgen never changes a spreadsheet. {_OWN_FILE}")
    if member.was_random and (night.scenario.seed is None or not can_grow(night, member)):
        raise PrintgenError(f'{name} has "random" parts, and could turn out differently next time. {_OWN_FILE}')
    typed, rolled = character.model_dump(exclude_unset=True), member.character.model_dump(exclude_unset=True)
    if character.appearance and not has_random_parts(character.appearance):
        del rolled["appearance"]
    return {key: value for key, value in rolled.items() if value != typed.get(key)}


class HeroFile:
    """The place of one character: the file that holds it, and the way to it there."""

    def __init__(self, night: GameNight, member: Member) -> None:
        source = night.place(member).source
        self.path, self._disk, self._name = source.path, night.disk, member.character.name
        tree = parse_yaml("\n".join([*source.lines, ""]).encode(), self.path, [])
        self.at = () if is_character(tree) else _way_to(night, member, tree)
        self._seen = self._entry(tree)

    def write(self, changes: Mapping[str, object]) -> None:
        """Sets the character's keys, or removes those set to None. The file is replaced whole or not at all."""
        data = self._disk.read(self.path)
        if self._entry(parse_yaml(data, self.path, [])) != self._seen:
            raise PrintgenError(
                f'{self._name} has been changed in "{self.path}" since it was read, so this was not saved over it. '
                "Run the command again."
            )
        data = rewrite(data, {(*self.at, key): value for key, value in changes.items()}, self.path)
        replace_files({self.path: data})
        self._seen = self._entry(parse_yaml(data, self.path, []))

    def _entry(self, tree: Map) -> Any:
        steps = follow(tree, self.at)
        return steps[-1].value if steps else tree


def _typed(night: GameNight, member: Member) -> Character:
    return night.scenario.characters[int(member.at[-1])]


def _way_to(night: GameNight, member: Member, scenario: Map) -> Keys:
    """A class list or a scenario stands for many heroes, so only those typed in place are counted."""
    entries = scenario.lookup("characters")
    if not isinstance(entries, list):
        return ("characters",)
    source = night.place(member).source
    earlier = sum(night.place(one).source is source for one in night.party[: night.party.index(member)])
    in_place = [index for index, entry in enumerate(entries) if isinstance(entry, Map) and not is_roster(entry)]
    return "characters", in_place[earlier]
