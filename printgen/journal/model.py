"""What a journal holds. Files are named from the journal's own folder."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from printgen.core.memory import Mending, PastNight
from printgen.inputs.names import file_stem, free_name
from printgen.scenario.past import HeroKeys, changed

FORMAT = 1

Stamps = dict[str, list[str]]
"""For each sheet, card, table or page, a stamp of its contents for every copy."""


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class HeroRecord(_Record):
    """One hero, whose identity is their key under `heroes`."""

    now: HeroKeys
    """All that they are, with whatever was rolled and earned."""
    portrait: str | None = None
    listed_as: str = ""
    """Their name in a class list, which tells two children of one first name apart."""
    typed: dict[str, HeroKeys] = {}
    """What each file last said of them, by which a change to it is noticed."""
    since: int = 1
    """The week in which they joined."""
    status: Literal["playing", "left", "rolled again"] = "playing"
    copies: dict[str, str] = {}
    """The character files that a build saved of them, each with the stamp of its bytes."""


class WeekRecord(_Record):
    """One week, whose number is its place under `weeks`."""

    file: str
    title: str = ""
    adventure: str | None = None
    ending: str | None = None
    endings: dict[str, str] = {}
    """The name of each that it can have."""
    keepsake: str | None = None
    season: str | None = None
    mission: int | None = None
    mending: Mending | None = None
    """What the next week begins with, if this one was lost."""
    played: bool = False
    """Whether growth or an ending has been recorded for it, or a later week begun."""
    seed: Annotated[int, Field(ge=0)] | None = None
    flags: dict[str, Any] = {}
    """The settings that it was built with, apart from the file's own."""
    flag_files: dict[str, str] = {}
    """Those of them that name a file."""
    overrode: dict[str, str] = {}
    """For each flag, a stamp of what the file said instead."""
    also: list[str] = []
    """The other files that it was built together with."""
    stamp: str = ""
    """Of the file's bytes. With `marks`, it finds a file that has been renamed."""
    marks: list[str] = []
    """The file's seed, and the names under its `characters`."""
    lenders: dict[str, int] = {}
    """For each name under `characters` that stands for an earlier week, that week."""
    heroes: dict[str, HeroKeys] = {}
    """Who played, each with the keys that were different then."""
    absent: list[str] = []
    is_from_before: bool = False
    """Whether a release that kept no journal made it."""
    had: Stamps = {}
    """What was on paper before there was a journal."""
    printed: Stamps | None = None
    """None until it has been built whole."""

    def remembered(self, heroes: tuple[str, ...]) -> PastNight:
        """This week as later stories are told it, given the names that its heroes have today."""
        return PastNight(
            adventure=self.adventure,
            ending=self.ending,
            heroes=heroes,
            keepsake=self.keepsake,
            mission=self.mission,
            season=self.season,
            mending=self.mending,
        )


class Journal(_Record):
    """A chain of weeks, and every hero who has been in one."""

    heroes: dict[str, HeroRecord] = {}
    weeks: list[WeekRecord] = []

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        for week in self.weeks:
            if unknown := {*week.heroes, *week.absent} - self.heroes.keys():
                raise ValueError(f'the hero "{min(unknown)}" is missing')
            if not all(1 <= number <= len(self.weeks) for number in week.lenders.values()):
                raise ValueError(f'a week before "{week.file}" is missing')
        return self

    def week(self, number: int) -> WeekRecord:
        """The week with this number, counting from 1."""
        return self.weeks[number - 1]

    def add_hero(self, keys: HeroKeys, since: int = 1) -> str:
        """Adds a hero under an identity that is made from their first name, and returns it."""
        wanted = Path(file_stem(keys["name"]))
        key = free_name(wanted, lambda name: name.name in self.heroes).name
        self.heroes[key] = HeroRecord(now=keys, since=since)
        return key

    def party_then(self, week: WeekRecord) -> dict[str, HeroKeys]:
        """By their ids, that week's heroes as they were."""
        return {key: changed(self.heroes[key].now, changes) for key, changes in week.heroes.items()}

    def has_played(self, hero: str) -> bool:
        """Whether the hero was in a week that has been played."""
        return any(week.played and hero in week.heroes for week in self.weeks)
