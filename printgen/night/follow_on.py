"""Tells real mistakes from those that only follow from a part that could not be read."""

from collections.abc import Collection

from printgen.rules.findings import Finding


def follows_on(finding: Finding, gaps: Collection[str]) -> bool:
    """`gaps` are the sections of the scenario that are incomplete."""
    at = finding.at
    weighs_the_party = at[:1] == ("scenes",) and finding.severity == "warning"
    if weighs_the_party or at[:2] == ("space_pirates", "portraits"):
        return "characters" in gaps or at[0] in gaps
    return "consequences" in gaps and at[-1:] in (("consequence",), ("becomes",))
