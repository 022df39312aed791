"""What `printgen advance` records of a SIPS hero: marks, their tests, and new skills."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import click
from pydantic import TypeAdapter, ValidationError

from printgen.cli.common import counted, styled
from printgen.cli.growing import Growing
from printgen.cli.prompts import words
from printgen.core import limits
from printgen.core.findings import InvalidError
from printgen.core.model import Name
from printgen.core.problems import PrintgenError
from printgen.games.sips.rules import growth
from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.growth import Track

_MOST_NEW_MARKS = 30


def _named(flag: str, meaning: str) -> click.Option:
    return click.Option([flag], multiple=True, metavar="NAME", help=f"SIPS: {meaning}")


class SipsGrowing(Growing):
    """A SIPS hero's growth. The grown-up may award a new skill whether or not a point is due."""

    character: SipsCharacter
    options = (
        _named("--raised", "a skill that rose at the table, by its stars and a roll."),
        _named("--mark", "a mark (a star) in a skill or attribute. Repeat for each mark."),
        _named("--passed", "a challenge passed with this skill or attribute."),
        _named("--failed", "a challenge failed with this skill or attribute."),
        _named("--new-skill", "award a new skill, at rank 1."),
        click.Option(
            ["--rolled"],
            multiple=True,
            type=int,
            metavar="N",
            help="SIPS: what a real die showed.",
        ),
    )

    def record(self, flags: Mapping[str, Any]) -> None:
        shown = list(flags["rolled"])

        def roll(track: Track) -> int | None:
            return shown.pop(0) if shown else None

        for name in flags["raised"]:
            self._raise(self._track(name))
        self._take_tests(roll)
        for name in flags["new_skill"]:
            self._award(name)
        for flag in ("mark", "passed", "failed"):
            passed = flag == "passed"
            for track_name in flags[flag]:
                track = self._track(track_name)
                if flag == "mark" or growth.earns_mark(passed, self.member.game.options):
                    self._mark(track, 1)
                    self._take_tests(roll)
                else:
                    source = "failing" if passed else "passing"
                    click.echo(f"{track.name}: no mark, since marks come from {source}.")
        if shown:
            raise PrintgenError(f"No test was due for --rolled {shown[0]}, so nothing was saved.")

    def ask(self) -> None:
        click.echo(styled(f"How did {self.character.name} get on?", bold=True))
        self._take_tests(self._real_roll)
        for track in self._tracks():
            self.save()
            question = f"New marks for {_title(track)}"
            if marks := click.prompt(question, type=click.IntRange(0, _MOST_NEW_MARKS), default=0):
                self._mark(track, marks)
                self._take_tests(self._real_roll)
        self.save()
        if self.points:
            click.echo(f"{self.character.name} is due {counted(self.points, 'new skill')}.")
        while name := words("A new skill, for imaginative play? (Enter for none)"):
            try:
                self._award(name)
            except InvalidError as invalid:
                click.echo(invalid.message)
            self.save()

    @classmethod
    def advise(cls, party: Sequence[SipsCharacter]) -> None:
        for character in growth.owed_a_skill(party):
            click.echo(
                f"New skills are best shared evenly: it may be {character.name}'s turn for one.",
            )

    def _real_roll(self, track: Track) -> int | None:
        self.save()
        how = f"Roll a d{track.test_die} and type what it shows (0 rolls it for you)"
        question = f"{_title(track)} could grow! {how}"
        shown = click.prompt(question, type=click.IntRange(0, track.test_die), default=0)
        return int(shown) or None

    def _track(self, name: str) -> Track:
        game = self.member.game
        skill = game.content.skills.names.find(name, self.character.ranks)
        as_in_file = skill or game.content.attribute_names.id_of(name) or name
        return growth.track_named(as_in_file, self.character, game.options)

    def _tracks(self) -> list[Track]:
        return list(growth.tracks(self.character, self.member.game.options))

    def _mark(self, track: Track, marks: int) -> None:
        self.character = growth.with_marks(self.character, track, marks)
        total = counted(track.marks + marks, "mark")
        click.echo(f"{_title(track)}: {total}, and a test at {track.boxes}.")

    def _raise(self, track: Track) -> None:
        self.character = growth.raised(self.character, track)
        click.echo(f"{_title(track)}: {_grows(track)}")

    def _award(self, typed: str) -> None:
        try:
            name = TypeAdapter(Name).validate_python(typed)
        except ValidationError:
            raise InvalidError(f"A skill's name is 1 to {limits.NAME_LETTERS} letters.") from None
        as_typed = self.member.game.content.skills.names.as_typed(self.character.ranks)
        self.character = growth.with_new_skill(self.character, as_typed(name))
        click.echo(
            styled(f"{self.character.name} learns {name}, at rank 1!", fg="green", bold=True),
        )

    def _take_tests(self, real_roll: Callable[[Track], int | None]) -> None:
        """`real_roll` gives what a real die showed, or None to have it rolled here."""
        while due := [track for track in self._tracks() if track.test_is_due]:
            track = due[0]
            roll = real_roll(track) if track.can_grow else None
            if roll is None:
                roll = self.dice.randint(1, track.test_die)
            elif not 1 <= roll <= track.test_die:
                raise InvalidError(f"A d{track.test_die} can't show {roll}.")
            self.character = growth.after_test(self.character, track, roll)
            click.echo(f"{_title(track)}: {_outcome(track, roll)}")


def _title(track: Track) -> str:
    return track.name if track.kind == "skills" else track.name.title()


def _outcome(track: Track, roll: int) -> str:
    if not track.can_grow:
        return f"a d{track.test_die} can't beat rank {track.level}. The marks are erased."
    shown = f"the d{track.test_die} shows {roll}, and it needed {track.needs}."
    if roll < track.needs:
        return f"{shown} Not this time: the marks start again."
    return f"{shown} {_grows(track)}"


def _grows(track: Track) -> str:
    level = f"rank {track.next_level}" if track.kind == "skills" else f"a d{track.next_level}"
    return styled(f"It grows to {level}!", fg="green", bold=True)
