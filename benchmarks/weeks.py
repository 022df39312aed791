"""A family that has played for many weeks."""

from pathlib import Path

from benchmarks.loads import party
from printgen.inputs.writing import replace_files
from printgen.journal.growing import HeroKeeper
from printgen.journal.recording import Recording
from printgen.journal.week import open_week
from printgen.kit.next_week import Wishes, start_next_week
from printgen.kit.plan import Wanted, plan_week

_FIRST_STORY = "runaway-egg"
_LAST_STORY = "terrible-roar"


def write_weeks(folder: Path, weeks: int) -> Path:
    """The last of that many weeks for two heroes, who earn a mark in each. It always has the same story."""
    folder.mkdir()
    file = folder / "friday.yaml"
    file.write_text(f"adventure: {_FIRST_STORY}\n{party(2)}", "utf-8")
    for number in range(2, weeks + 1):
        _record_as_built(file)
        _earn_marks(file, number)
        file = start_next_week(file, Wishes(adventure=_LAST_STORY if number == weeks else None)).path
    return file


def _record_as_built(file: Path) -> None:
    week = open_week([file])
    plan = plan_week(week, Wanted())
    recording = Recording(week, plan.night)
    recording.built(plan.printed)
    replace_files(recording.files())


def _earn_marks(file: Path, number: int) -> None:
    """No two weeks leave a hero the same, so each prints both sheets."""
    week = open_week([file])
    night = week.load()
    for member in night.party:
        hero = member.character
        counts = number % 4, number // 4 % 4, number // 16
        marks = hero.marks.model_copy(update={"skills": dict(zip(hero.ranks, counts, strict=False))})
        HeroKeeper(week, night, member).save(hero.model_copy(update={"marks": marks}))
