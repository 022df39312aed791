"""Space Pirates, a cooperative board game that a parent made for children under five."""

from printgen.core.manifest import Command, Manifest

MANIFEST = Manifest(
    package=__name__,
    options="rules.settings:Options",
    rules="rules.game:SpacePirates",
    parts={
        "guide": "parts:guide",
        "certificate": "certificate:certificate",
        "pirate-cards": "parts:cards",
        "board": "parts:board",
        "tokens": "parts:tokens",
        "bricks": "parts:bricks",
    },
    look_pages=("guides/space-pirates-certificate.html",),
    extras=("bricks",),
    commands={
        "simulate": Command("commands.simulate:simulate", "Playtest a game of Space Pirates."),
    },
    editor="editor.controls:CONTROLS",
    phone_pages="phone_pages:phone_pages",
    gallery="pirate-gallery",
    photos=(("space_pirates", "portraits", "*"),),
    printed_keys=("room_icons",),
    rules_in_content=(
        "space-pirates-presets.*",
        "space-pirates-voyage.*",
        "space-pirates.ships.*.map",
        "space-pirates.ships.*.joins.*",
        "space-pirates.ships.*.walls.*",
    ),
)
