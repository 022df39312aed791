"""One hero's growth after a game, told as it happens."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

import click

from printgen.cli.common import counted, styled
from printgen.cli.prompts import words
from printgen.core.findings import InvalidError, listed
from printgen.core.growth import growth_in
from printgen.core.member import Member
from printgen.journal.growing import HeroKeeper

_IDEAS_SHOWN = 10


class Growing:
    """Spends a hero's points. A game with more to record gives a subclass as its `growing` hook."""

    options: ClassVar[Sequence[click.Option]] = ()
    """What the game adds to `printgen advance`."""

    def __init__(
        self,
        keeper: HeroKeeper,
        member: Member,
        nights: int,
        dice: Random,
        dry_run: bool,
    ) -> None:
        self.member, self.character, self.dice = member, member.character, dice
        self._keeper, self._nights, self._dry_run = keeper, nights, dry_run
        self._saved = self.character
        self._has_saved = False
        growth = growth_in(member.game)
        assert growth, "Only a hero who can grow is advanced."
        self._growth = growth

    @property
    def points(self) -> int:
        """How many the hero has to spend."""
        return self._growth.to_spend(self.character, self._nights)

    def improve(self, typed: str) -> None:
        """Takes one step. Raises InvalidError if that isn't earned."""
        self.character, step = self._growth.improve(self.character, typed, self._nights)
        click.echo(
            styled(
                f"{self.character.name}'s {step.name} is now {step.becomes}!",
                fg="green",
                bold=True,
            ),
        )

    def record(self, flags: Mapping[str, Any]) -> None:
        """Applies the game's own `options`."""

    def ask(self) -> None:
        """Asks what to record. Each answer is saved, so that stopping loses none."""
        name = self.character.name
        if not self.points:
            click.echo(f"{name} has no points to spend, after {counted(self._nights, 'night')}.")
        while points := self.points:
            ideas = self._growth.ideas(self.character)
            names = [idea.name for idea in ideas if idea.price <= points]
            choices = listed(names[:_IDEAS_SHOWN], "or")
            click.echo(f"{name} has {counted(points, 'point')}, enough for {choices}.")
            if not (typed := words("What grows? (Enter to save the points)")):
                return
            try:
                self.improve(typed)
            except InvalidError as invalid:
                click.echo(str(invalid))
            self.save()

    def save(self) -> None:
        """Keeps the growth so far, unless this is a dry run."""
        if self.character != self._saved and not self._dry_run:
            self._keeper.save(self.character)
            self._has_saved = True
            self._saved = self.character

    def report(self) -> None:
        """Says what was saved, and where."""
        name = self.character.name
        if self._has_saved:
            click.echo(
                f"Saved {name} in {self._keeper.home.name}. The next kit has their new sheet.",
            )
        elif self._dry_run:
            click.echo("Nothing was saved.")
        else:
            click.echo(f"Nothing has changed for {name}.")

    @classmethod
    def advise(cls, party: Sequence[Any]) -> None:
        """Says what there is to say of the game's heroes together, once they have all grown."""
