"""The two-axis dice pool game from the column Tales from the Rocket House."""

from printgen.core.manifest import Manifest

MANIFEST = Manifest(
    package=__name__,
    options="rules.models:Options",
    rules="rules.game:RocketHouse",
    characters="rules.models:Character",
    roster="rules.roster:RocketHouseRoster",
    fitter="fitting:RocketHouseFitter",
    growth="rules.growth:RocketHouseGrowth",
    sheets="pages.sheets:SHEETS",
    guide="pages.guide:guide_values",
    command_hooks={
        "odds": "commands.chances:odds",
        "character_odds": "commands.chances:character_odds",
        "roll": "commands.rolling:roll",
        "ask": "commands.interview:ask",
    },
    examples={
        "odds": ("rocket-house --dice 4 --against 3",),
        "roll": ("fern.yaml piloting --against hard",),
    },
    editor="editor:CONTROLS",
    phone_pages="phone_pages:phone_pages",
    tables=tuple(
        (*owner, "setting", table)
        for owner in (("rocket_house",), ("characters", "*"))
        for table in ("benefits", "complications")
    ),
    rules_in_content=("rocket-house.*.after_reveal",),
    printed_keys=("axes",),
)
