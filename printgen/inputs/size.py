"""How much the files of one game night may hold between them."""

from dataclasses import dataclass

from printgen.core import limits
from printgen.core.problems import InputError
from printgen.inputs.tree import Place


@dataclass
class TotalSize:
    """What an alias repeats, or a file that is named twice, counts each time."""

    values: int = 0
    letters: int = 0

    @property
    def is_past_limit(self) -> bool:
        return self.values > limits.VALUES or self.letters > limits.LETTERS

    def add(self, place: Place, values: int = 0, letters: int = 0) -> None:
        self.values += values
        self.letters += letters
        if self.is_past_limit:
            most = f"{limits.VALUES:,} values" if self.values > limits.VALUES else f"{limits.LETTERS:,} letters"
            message = f"This game night is past the limit of {most}, counting all its files and what aliases repeat."
            raise InputError([place.error(message, "Split it into smaller game nights.")])
