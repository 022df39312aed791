"""Reads the weeks of releases that kept no journal. Nothing else knows how they stored things.

They left `played` and `already_printed` in each later week's file, heroes in `heroes/` and in a
kit's `characters/`, and the seed of a scenario that had none in the output folder or the footer.
"""

from printgen.journal.migration.chains import played_in, released_chain
from printgen.journal.migration.journals import released_journal
from printgen.journal.migration.paper import had_on_paper, is_unchanged

__all__ = ["had_on_paper", "is_unchanged", "played_in", "released_chain", "released_journal"]
