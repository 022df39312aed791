"""Chop Chop, a quick game by DaveF."""

from printgen.core.manifest import Manifest

MANIFEST = Manifest(
    package=__name__,
    options="rules.models:Options",
    rules="rules.game:ChopChop",
    characters="rules.models:Character",
    roster="rules.roster:ChopChopRoster",
    fitter="fitting:ChopChopFitter",
    growth="rules.growth:ChopChopGrowth",
    sheets="pages.sheets:SHEETS",
    guide="pages.guide:guide_values",
    command_hooks={
        "odds": "commands.karma:odds",
        "character_odds": "commands.karma:character_odds",
        "roll": "commands.karma:roll",
        "ask": "commands.interview:ask",
    },
    examples={"odds": ("chop-chop --level trained",), "roll": ("doc.yaml climbing --risk health",)},
    editor="editor:CONTROLS",
    phone_pages="phone_pages:phone_pages",
    lists_of_any_length=("related", "possessions"),
)
