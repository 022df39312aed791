"""SIPS, the Simple Imaginative Play System, designed by Celebrim for small children."""

from printgen.core.manifest import Manifest

MANIFEST = Manifest(
    package=__name__,
    options="rules.options:SipsOptions",
    rules="rules.game:Sips",
    characters="rules.character:SipsCharacter",
    roster="rules.roster:SipsRoster",
    fitter="fitting:SipsFitter",
    growth="rules.learning:SipsGrowth",
    sheets="pages.sheets:SHEETS",
    guide="pages.guide:guide_values",
    command_hooks={
        "odds": "commands.chances:odds",
        "character_odds": "commands.chances:character_odds",
        "roll": "commands.rolling:roll",
        "ask": "commands.interview:ask",
        "growing": "commands.growing:SipsGrowing",
        "random_options": "commands.interview:RANDOM_OPTIONS",
    },
    examples={
        "odds": (
            "sips --die d8 --skill 2 --difficulty 6",
            "zoe.yaml feet --skill Hide --difficulty 4",
        ),
        "roll": ("zoe.yaml feet --skill Hide --difficulty 4",),
    },
    editor="editor.controls:CONTROLS",
    phone_pages="phone_pages:phone_pages",
    photos=(("consequences", "cards", "*", "picture"),),
    spreadsheets={("consequences", "cards"): "rules.options:Consequence"},
    printed_keys=("suggested", "others"),
    lists_of_any_length=("too_broad", "vices"),
)
