"""Makes a journal of a released chain of weeks."""

from collections.abc import Collection, Sequence
from pathlib import Path

from printgen.core.game import GROWTH_KEYS
from printgen.core.member import Member
from printgen.inputs.disk import Disk
from printgen.inputs.names import relative_name
from printgen.journal.migration import kits
from printgen.journal.migration.chains import heroes_had, is_later_week, played_in
from printgen.journal.model import HeroRecord, Journal, WeekRecord
from printgen.journal.stamps import stamp
from printgen.journal.week_file import WeekFile
from printgen.scenario.game_night import GameNight
from printgen.scenario.past import HeroKeys, keys_of


def released_journal(chain: Sequence[WeekFile], folder: Path, disk: Disk) -> Journal:
    """A journal of those weeks, for `folder`. A lone scenario that left no trace gives none."""
    journal, first = Journal(), chain[0]
    seed = kits.seed_of(first, disk)
    copies = kits.unclaimed_copies(first, disk)
    if seed is None and copies:
        seed = kits.seed_that_rolls(first, copies, disk)
    is_chain = len(chain) > 1 or is_later_week(first)
    was_built = is_chain or (seed is not None and first.number("seed") is None)
    if not (was_built or copies):
        return journal
    if len(chain) > 1 and (latest := kits.as_saved(chain[-1].path, None, disk)):
        _take_heroes(journal, latest, folder)
    night = kits.as_saved(first.path, seed, disk) if seed is not None or is_chain else None
    if night and (seed is not None or not night.is_rolled):
        _take_heroes(journal, night, folder)
        was_built |= _take_copies(journal, night, copies, folder)
    if not was_built:
        return Journal()
    for week, following in zip(chain, [*chain[1:], None], strict=True):
        journal.weeks.append(_week(journal, week, following, folder))
    journal.weeks[0].seed = seed
    journal.weeks[0].title = night.title if night else ""
    return journal


def _name_from(folder: Path, path: Path) -> str:
    return relative_name(path.resolve(), folder.resolve())


def _record_of(
    night: GameNight,
    member: Member,
    heroes: Collection[HeroRecord],
) -> HeroRecord | None:
    wanted, names = keys_of(member.character), kits.released_names(night, member)
    for hero in heroes:
        is_alike = all(hero.now.get(key) == wanted.get(key) for key in ("system", "player"))
        if is_alike and hero.now["name"] in names:
            return hero
    return None


def _take_heroes(journal: Journal, night: GameNight, folder: Path) -> None:
    """Adds a night's heroes. One who is there already, from a later week, stays as they are."""
    known = list(journal.heroes.values())
    for member in night.party:
        hero = _record_of(night, member, known)
        if hero is None:
            hero = journal.heroes[journal.add_hero(keys_of(member.character))]
        origin = night.origin(member)
        hero.listed_as = origin.listed_as
        hero.typed = {_name_from(folder, origin.file): keys_of(night.typed(member))} | hero.typed


def _take_copies(journal: Journal, night: GameNight, copies: Sequence[Path], folder: Path) -> bool:
    """Adds what heroes earned in their saved copies. Returns whether there were any."""
    is_any = False
    for member in night.party:
        copy = kits.copy_of(night, member, copies)
        if copy and (hero := _record_of(night, member, journal.heroes.values())):
            path, keys = copy
            hero.now = _with_growth(hero.now, keys)
            hero.copies[_name_from(folder, path)] = stamp(path.read_bytes())
            is_any = True
    return is_any


def _with_growth(hero: HeroKeys, copy: HeroKeys) -> HeroKeys:
    """The hero, with each thing that only the copy earned."""
    grown = dict(hero)
    for key in GROWTH_KEYS:
        for kind, tally in copy.get(key, {}).items():
            own = grown.get(key, {})
            grown[key] = own | {kind: tally | own.get(kind, {})}
    return grown


def _week(journal: Journal, file: WeekFile, following: WeekFile | None, folder: Path) -> WeekRecord:
    week = WeekRecord(
        file=_name_from(folder, file.path),
        stamp=file.stamp,
        marks=file.marks,
        seed=file.number("seed"),
        played=following is not None,
        is_from_before=True,
    )
    if following and len(played_in(following)) > len(played_in(file)):
        week.adventure = played_in(following)[-1]
    names = heroes_had(following or file)
    for key, hero in journal.heroes.items():
        if not names or hero.now["name"] in names or hero.listed_as in names:
            week.heroes[key] = {}
    return week
