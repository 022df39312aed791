"""How much the files of one game night may hold between them."""

from dataclasses import dataclass

from printgen.core import limits
from printgen.core.problems import InputError
from printgen.inputs.tree import Place


@dataclass
class TotalSize:
    """A running total. What an alias repeats, or a file that is named twice, counts each time."""

    values: int = 0
    letters: int = 0

    @property
    def is_past_limit(self) -> bool:
        """Whether there are too many values or letters."""
        return self.values > limits.VALUES or self.letters > limits.LETTERS

    def add(self, place: Place, values: int = 0, letters: int = 0) -> None:
        """Counts what was read at `place`. Raises InputError if that passes a limit."""
        self.values += values
        self.letters += letters
        if self.is_past_limit:
            most = f"{limits.LETTERS:,} letters"
            if self.values > limits.VALUES:
                most = f"{limits.VALUES:,} values"
            counting = "counting all its files and what aliases repeat"
            message = f"This game night is past the limit of {most}, {counting}."
            raise InputError([place.error(message, "Split it into smaller game nights.")])
