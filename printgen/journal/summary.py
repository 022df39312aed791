"""A journal as a parent is shown it."""

from dataclasses import dataclass
from pathlib import Path

from printgen.inputs.disk import Disk
from printgen.journal.finding import Chain
from printgen.journal.model import Journal
from printgen.journal.store import Stored


@dataclass(frozen=True)
class HeroSummary:
    """A hero, and what they have won."""

    id: str
    name: str
    player: str | None
    keepsakes: list[str]
    has_left: bool


@dataclass(frozen=True)
class WeekSummary:
    """A week, and how far it has got."""

    number: int
    path: Path
    """Where its file is, or was last seen."""
    has_file: bool
    title: str
    adventure: str | None
    mission: int | None
    ending: str | None
    endings: dict[str, str]
    heroes: list[str]
    away: list[str]
    is_printed: bool
    is_played: bool


def heroes_in(journal: Journal) -> list[HeroSummary]:
    """Everybody who has been in it, apart from rolls that were thrown back."""
    heroes = []
    for key, hero in journal.heroes.items():
        if hero.status == "rolled again":
            continue
        played = [week for week in journal.weeks if week.played and key in week.heroes]
        keepsakes = list(dict.fromkeys(week.keepsake for week in played if week.keepsake))
        name, player = hero.now["name"], hero.now.get("player")
        heroes.append(HeroSummary(key, name, player, keepsakes, hero.status == "left"))
    return heroes


def weeks_in(stored: Stored, disk: Disk) -> list[WeekSummary]:
    """The weeks, in order."""
    chain, journal, weeks = Chain(stored, disk), stored.journal, []
    for number, week in enumerate(journal.weeks, 1):
        path = chain.file_of(number)
        summary = WeekSummary(
            number=number,
            path=path or chain.recorded(number),
            has_file=path is not None,
            title=week.title,
            adventure=week.adventure,
            mission=week.mission,
            ending=week.ending,
            endings=week.endings,
            heroes=[journal.heroes[key].now["name"] for key in week.heroes],
            away=[journal.heroes[key].now["name"] for key in week.absent],
            is_printed=week.printed is not None or week.is_from_before,
            is_played=week.played,
        )
        weeks.append(summary)
    return weeks
