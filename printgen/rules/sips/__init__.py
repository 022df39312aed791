"""SIPS, the Simple Imaginative Play System, designed by Celebrim for small children."""

from printgen.rules.sips.character import SipsCharacter
from printgen.rules.sips.game import Sips
from printgen.rules.sips.options import SipsOptions

__all__ = ["Sips", "SipsCharacter", "SipsOptions"]
