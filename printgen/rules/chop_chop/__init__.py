"""Chop Chop, a quick game by DaveF."""

from printgen.rules.chop_chop.game import ChopChop

__all__ = ["ChopChop"]
