"""Writes a week into its journal."""

from contextlib import suppress
from pathlib import Path

from printgen.core.findings import InvalidError
from printgen.core.game import Character
from printgen.core.member import Member
from printgen.core.memory import PastNight
from printgen.inputs.locks import locked
from printgen.inputs.names import relative_name
from printgen.inputs.writing import replace_files
from printgen.journal import migration
from printgen.journal.model import Journal, Stamps, WeekRecord
from printgen.journal.stamps import stamp
from printgen.journal.store import journal_bytes, refuse_if_changed
from printgen.journal.week import Week
from printgen.scenario.game_night import GameNight
from printgen.scenario.gather import FLAGS
from printgen.scenario.past import GONE, HeroKeys, as_text, changed, keys_of

_FOR_ONE_BUILD = ("blank", "fillable")


class Recording:
    """A copy of a week's journal, with the week and its heroes as they are now. It is unwritten."""

    def __init__(self, week: Week, night: GameNight) -> None:
        self._week, self._night = week, night
        self.journal: Journal = week.journal.model_copy(deep=True)
        if week.number > len(self.journal.weeks):
            self.journal.weeks.append(WeekRecord(file=""))
        self.record = self.journal.week(week.number)
        self._note_file()
        everybody = (*night.party, *night.absent)
        self._ids = {member.at: self._note_hero(member) for member in everybody}
        for key in week.expected - set(self._ids.values()):
            if self.journal.heroes[key].status == "playing":
                self.journal.heroes[key].status = "left"
        self.record.had = self.record.had or migration.had_on_paper(night)
        if self.record.printed is None:
            self._note_night()

    def id_of(self, member: Member) -> str:
        """The member's identity in the journal."""
        return self._ids[member.at]

    def name_of(self, path: Path) -> str:
        """What the journal calls a file."""
        return relative_name(path.resolve(), self._week.stored.path.parent.resolve())

    def built(self, printed: Stamps) -> None:
        """Notes a whole build. All that a played week ever printed stays on paper."""
        record = self.record
        before = record.printed if record.played and record.printed else {}
        record.printed = {}
        for name in before | printed:
            record.printed[name] = _with_earlier(printed.get(name, []), before.get(name, []))
        self._note_night()

    def copies_of(self, member: Member) -> list[Path]:
        """The character files that builds saved of this hero, and nobody has changed since."""
        unchanged = []
        for name, saved in self.journal.heroes[self.id_of(member)].copies.items():
            with suppress(OSError):
                path = self._week.stored.path_of(name)
                if stamp(path.read_bytes()) == saved:
                    unchanged.append(path)
        return unchanged

    def copied(self, member: Member, path: Path, data: bytes) -> None:
        """Notes a character file that is a copy of this hero, and of nobody else any longer."""
        for hero in self.journal.heroes.values():
            hero.copies.pop(self.name_of(path), None)
        self.journal.heroes[self.id_of(member)].copies[self.name_of(path)] = stamp(data)

    def grew(self, member: Member, character: Character) -> None:
        """Notes what a hero earned in this week."""
        self._change(self.id_of(member), keys_of(character))
        self.record.played = True

    def files(self) -> dict[Path, bytes]:
        """The journal's file, ready to write. Raises PrintgenError if it has changed on disk."""
        stored = self._week.stored
        refuse_if_changed(stored)
        return {stored.path: journal_bytes(self.journal)}

    def _note_file(self) -> None:
        week, record = self._week, self.record
        record.file = self.name_of(week.file.path)
        record.stamp, record.marks = week.file.stamp, week.file.marks
        for (borrower, name), lender in week.disk.moved.items():
            if borrower == week.file.path and lender.is_file():
                self._note_lender(name, lender)

    def _note_lender(self, name: str, path: Path) -> None:
        for earlier in reversed(self.journal.weeks[: self._week.number]):
            if number := earlier.lenders.get(name):
                self.record.lenders[name] = number
                self.journal.week(number).file = self.name_of(path)
                return

    def _note_night(self) -> None:
        night, record = self._night, self.record
        record.title, record.seed = night.title, night.seed
        past = night.adventure.remembered(None, ()) if night.adventure else PastNight()
        record.adventure, record.endings = story_id(night), night.endings
        record.keepsake, record.season, record.mending = past.keepsake, past.season, past.mending
        record.mission = next((game.mission for game in night.played if game.mission), None)
        record.also = [self.name_of(path) for path in self._week.also]
        record.absent = [self.id_of(member) for member in night.absent]
        record.heroes = {}
        for member in night.story_party:
            key = member.id or self.id_of(member)
            now = self.journal.heroes[key].now
            record.heroes[key] = _differences(now, keys_of(member.character))
        self._note_flags()

    def _note_flags(self) -> None:
        record, typed = self.record, self._week.file.tree
        flags = {key: value for key, value in self._week.flags.items() if key not in _FOR_ONE_BUILD}
        if typed.lookup("paper") is None:
            flags["paper"] = self._night.scenario.paper
        if typed.lookup("seed") is None:
            flags.pop("seed", None)
        named = {}
        for file in self._night.disk.named:
            if file.by == FLAGS.source.path:
                named[file.typed] = self.name_of(file.path)
        record.flags, record.flag_files, record.overrode = {}, {}, {}
        for key, value in as_text(flags).items():
            if str(value) in named:
                record.flag_files[key] = named[value]
            else:
                record.flags[key] = value
            if typed.lookup(key) is not None:
                record.overrode[key] = stamp(typed.lookup(key))

    def _note_hero(self, member: Member) -> str:
        character, heroes = member.character, self.journal.heroes
        key = member.id or self._new_hero(member)
        self._change(key, keys_of(character))
        hero = heroes[key]
        hero.status = "playing"
        hero.portrait = character.portrait and self.name_of(Path(character.portrait))
        origin = self._night.origin(member)
        hero.listed_as = origin.listed_as
        name = self.name_of(origin.file)
        for old in list(hero.typed):
            if old == name or not self._week.stored.path_of(old).exists():
                del hero.typed[old]
        hero.typed[name] = keys_of(self._night.typed(member))
        return key

    def _new_hero(self, member: Member) -> str:
        heroes, keys = self.journal.heroes, keys_of(member.character)
        if member.replaces and heroes[member.replaces].now == keys:
            return member.replaces
        if member.replaces:
            heroes[member.replaces].status = "rolled again"
        return self.journal.add_hero(keys, self._week.number)

    def _change(self, key: str, keys: HeroKeys) -> None:
        """Each week that has been printed keeps how the hero was then."""
        hero = self.journal.heroes[key]
        for week in self.journal.weeks:
            if key in week.heroes and week.printed is not None and keys != hero.now:
                then = changed(hero.now, week.heroes[key])
                week.heroes[key] = _differences(keys, then)
        hero.now = keys


def _differences(now: HeroKeys, then: HeroKeys) -> HeroKeys:
    """The changes that turn `now` into `then`."""
    return {key: then.get(key, GONE) for key in now | then if now.get(key) != then.get(key)}


def _with_earlier(stamps: list[str], earlier: list[str]) -> list[str]:
    return stamps + [one for one in earlier if one not in stamps]


def story_id(night: GameNight) -> str | None:
    """The id of the night's story. One that was written out to change is known by its title."""
    if not (story := night.adventure):
        return None
    if story.id:
        return story.id
    from printgen.adventures.library import Library

    with suppress(InvalidError):
        return Library(night.content_files).story(story.title or night.title).id
    return story.title or night.title


def note_new_name(week: Week, path: Path) -> None:
    """Tells a week's journal, if it is in one, that its file is getting this name."""
    if week.stored.data is None or week.number > len(week.journal.weeks):
        return
    with locked(week.stored.path):
        journal = week.journal.model_copy(deep=True)
        journal.week(week.number).file = relative_name(path, week.stored.path.parent)
        refuse_if_changed(week.stored)
        replace_files({week.stored.path: journal_bytes(journal)})
