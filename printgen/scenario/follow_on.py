"""Tells real mistakes from those that only follow from a part that could not be read."""

from collections.abc import Collection, Iterable

from printgen.core.findings import Finding
from printgen.core.game import AnyGame


def follows_on(finding: Finding, gaps: Collection[str], games: Iterable[AnyGame]) -> bool:
    """Whether a finding may only be due to `gaps`, the sections that are incomplete."""
    is_about_decks = finding.at[-2:-1] == ("reward",) or finding.at[::2] == ("decks", "stats")
    if is_about_decks and "decks" in gaps:
        return True
    is_in_the_story = finding.at[:1] in (("scenes",), ("adventure",))
    if is_in_the_story and finding.severity == "warning":
        return "characters" in gaps or finding.at[0] in gaps
    return any(game.follows_on(finding, gaps) for game in games)
