"""Settings at their limits, across every kind of piece."""

from statistics import median

import pytest

from printgen.core.print_settings import WIDEST_MARGIN
from printgen.kit.parts import make_part
from printgen.kit.selection import Selection
from printgen.kit.tools import printer_for
from printgen.scenario.load import load

MOST = "health: 8, shields: 8, pirates: 8, pirate_health: 4, pirate_shields: 4, ships: 6, bridge_sections: 4"


@pytest.mark.parametrize(
    ("paper", "margins", "settings", "pirates"),
    [
        ("a4", 17, "card_size: mini", "crew: 3, bridge_sections: 1"),
        ("letter", WIDEST_MARGIN, "backs: fold, bleed: 5", "crew: 2, scale: microfigure, bridge_sections: 1"),
        ("a4", WIDEST_MARGIN, "large_print: yes, card_size: mini", f"crew: 6, {MOST}"),
        ("letter", WIDEST_MARGIN, "large_print: yes", f"crew: 1, scale: microfigure, {MOST}"),
    ],
)
def test_our_own_words_fit_every_piece_within_the_widest_margins(write, paper, margins, settings, pirates):
    text = f"{{extras: [boxes, dice], adult_consequences: yes, {settings}, space_pirates: {{{pirates}}}}}"
    night = load(
        [write(text), write("{system: sips, name: Wren, stage: adult}", "wren.yaml")],
        {"paper": paper, "margins": margins, "seed": 1},
    )
    printer = printer_for(night)
    for part in ("consequences", "pirate-cards", "board", "tokens", "dice"):
        assert make_part(part, night, printer, Selection(night)).pieces
    assert printer.artist.misfits == []


def test_large_print_has_larger_type_on_the_pirate_cards_board_and_tokens(build):
    parts = ["pirate-cards", "board", "tokens"]
    usual, large = (build("space_pirates: {crew: 2}", only=parts, large_print=wanted) for wanted in (False, True))
    for part in parts:
        small, big = (median(size for page in kit[part].pages for size in page.type_sizes()) for kit in (usual, large))
        assert big > 1.15 * small, part
        assert list(large[part].pages[-1].faults()) == []
