"""Tells real mistakes from those that only follow from a part that could not be read."""

from collections.abc import Collection, Iterable

from printgen.core.findings import Finding
from printgen.core.game import AnyGame


def follows_on(finding: Finding, gaps: Collection[str], games: Iterable[AnyGame]) -> bool:
    """`gaps` are the sections of the scenario that are incomplete."""
    if "decks" in gaps and (finding.at[-2:-1] == ("reward",) or finding.at[::2] == ("decks", "stats")):
        return True
    weighs_the_party = finding.at[:1] in (("scenes",), ("adventure",)) and finding.severity == "warning"
    if weighs_the_party:
        return "characters" in gaps or finding.at[0] in gaps
    return any(game.follows_on(finding, gaps) for game in games)
