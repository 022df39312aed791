"""One character's growth after a game, told as it happens."""

from collections.abc import Callable
from random import Random

import click
from pydantic import TypeAdapter, ValidationError

from printgen.cli.common import counted, styled
from printgen.cli.prompts import words
from printgen.core import limits
from printgen.core.findings import InvalidError
from printgen.core.member import Member
from printgen.core.model import Name
from printgen.games.sips.rules import growth
from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.content import SipsContent
from printgen.games.sips.rules.growth import Track
from printgen.games.sips.rules.options import SipsOptions
from printgen.scenario.game_night import GameNight
from printgen.scenario.write_back import HeroFile, rolled_parts

_MOST_NEW_MARKS = 30


class Growing:
    def __init__(self, night: GameNight, member: Member, dice: Random, dry_run: bool) -> None:
        self.character: SipsCharacter = member.character
        self.options: SipsOptions = member.game.options
        self._member, self._dice, self._dry_run = member, dice, dry_run
        self._rolled = rolled_parts(night, member)
        self._saved = self.character
        self._file = HeroFile(night, member)
        self._has_saved = False

    def track(self, name: str) -> Track:
        return growth.track_named(self._as_in_file(name), self.character, self.options)

    def _as_in_file(self, name: str) -> str:
        content: SipsContent = self._member.game.content
        skill = content.skills.names.find(name, self.character.ranks)
        return skill or content.attribute_names.id_of(name) or name

    def tracks(self) -> list[Track]:
        return list(growth.tracks(self.character, self.options))

    def mark(self, track: Track, marks: int) -> None:
        self.character = growth.with_marks(self.character, track, marks)
        click.echo(f"{_title(track)}: {counted(track.marks + marks, 'mark')}, and a test at {track.boxes}.")

    def award(self, typed: str) -> None:
        try:
            name = TypeAdapter(Name).validate_python(typed)
        except ValidationError:
            raise InvalidError(f"A skill's name is 1 to {limits.NAME_LETTERS} letters.") from None
        names = self._member.game.content.skills.names
        self.character = growth.with_new_skill(self.character, names.as_typed(self.character.ranks)(name))
        click.echo(styled(f"{self.character.name} learns {name}, at rank 1!", fg="green", bold=True))

    def take_tests(self, real_roll: Callable[[Track], int | None]) -> None:
        """`real_roll` gives what a real die showed, or None to have it rolled here."""
        while due := [track for track in self.tracks() if track.test_is_due]:
            track = due[0]
            roll = real_roll(track) if track.can_grow else None
            if roll is None:
                roll = self._dice.randint(1, track.test_die)
            elif not 1 <= roll <= track.test_die:
                raise InvalidError(f"A d{track.test_die} can't show {roll}.")
            self.character = growth.after_test(self.character, track, roll)
            click.echo(f"{_title(track)}: {_outcome(track, roll)}")

    def save(self) -> None:
        if self.character != self._saved and not self._dry_run:
            tallies = {
                key: getattr(self.character, key).model_dump(exclude_defaults=True) for key in ("earned", "marks")
            }
            changes = self._rolled | {key: tally or None for key, tally in tallies.items()}
            self._file.write(changes)
            self._has_saved = True
            self._saved = self.character

    def report(self) -> None:
        if self._has_saved:
            click.echo(f"Saved {self.character.name} in {self._file.path}. Build again for a new sheet.")
        else:
            click.echo("Nothing was saved." if self._dry_run else f"Nothing has changed for {self.character.name}.")


def _title(track: Track) -> str:
    return track.name if track.kind == "skills" else track.name.title()


def _outcome(track: Track, roll: int) -> str:
    if not track.can_grow:
        return f"a d{track.test_die} can't beat rank {track.level}. The marks are erased."
    shown = f"the d{track.test_die} shows {roll}, and it needed {track.needs}."
    if roll < track.needs:
        return f"{shown} Not this time: the marks start again."
    level = f"rank {track.next_level}" if track.kind == "skills" else f"a d{track.next_level}"
    return f"{shown} {styled(f'It grows to {level}!', fg='green', bold=True)}"


def ask_about_growth(growing: Growing) -> None:
    """Saves before every question, so that stopping loses no answer."""

    def real_roll(track: Track) -> int | None:
        growing.save()
        question = f"{_title(track)} could grow! Roll a d{track.test_die} and type what it shows (0 rolls it for you)"
        return int(click.prompt(question, type=click.IntRange(0, track.test_die), default=0)) or None

    click.echo(styled(f"How did {growing.character.name} get on?", bold=True))
    try:
        growing.take_tests(real_roll)
        for track in growing.tracks():
            growing.save()
            question = f"New marks for {_title(track)}"
            if marks := click.prompt(question, type=click.IntRange(0, _MOST_NEW_MARKS), default=0):
                growing.mark(track, marks)
                growing.take_tests(real_roll)
        growing.save()
        _ask_for_skills(growing)
    except click.Abort:
        click.echo("\nStopped, and no answer is lost.")
        growing.report()
        raise


def _ask_for_skills(growing: Growing) -> None:
    while name := words("A new skill, for imaginative play? (Enter for none)"):
        try:
            growing.award(name)
        except InvalidError as invalid:
            click.echo(invalid.message)
        growing.save()
