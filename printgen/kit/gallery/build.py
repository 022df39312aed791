"""Makes the gallery's files."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from printgen.core.problems import PrintgenError, Problem
from printgen.kit.build import KIT, make_kit
from printgen.kit.gallery.index import index_page
from printgen.kit.gallery.offers import PAPERS, Offer, heroes_scenario, sections
from printgen.kit.overwriting import refuse_foreign_files, replace_own_files
from printgen.kit.plan import plan_kit
from printgen.kit.proofread import check_translation
from printgen.kit.rendering import Progress
from printgen.kit.tools import printer_for
from printgen.scenario.load import load

INDEX = "index.html"
_NOT_WHOLE = "A gallery needs Pango, Edge or Chrome to make whole PDFs."


class Gallery(NamedTuple):
    """What was written: the number of kits, and any warnings."""

    kits: int
    warnings: list[Problem]
    """The first kit's that has any, such as for a translation with gaps."""


class ReadyKit(NamedTuple):
    """One kit of the gallery."""

    pdf: bytes
    sheets: int
    warnings: list[Problem]


def make_offer(offer: Offer, paper: str, settings: Mapping[str, object]) -> ReadyKit:
    """The whole kit for an offer, on one size of paper."""
    plan = plan_kit([offer.scenario], {**settings, **offer.settings, "paper": paper})
    made = make_kit(plan, Path())
    if any(path.suffix == ".html" for path in made.files):
        raise PrintgenError(f"{_NOT_WHOLE} `printgen doctor` says how to get one.")
    warnings = [*plan.warnings, *check_translation(plan.night)]
    return ReadyKit(made.files[Path(KIT)], sum(made.sheets.values()), warnings)


def write_gallery(folder: Path, settings: Mapping[str, object], progress: Progress) -> Gallery:
    """Writes every kit and the index, or nothing.

    `progress` is told the file being made, and how many of how many are done.
    """
    night = load([heroes_scenario()], settings)
    artist = printer_for(night).artist
    offered = sections(artist)
    offers = [offer for section in offered for offer in section.offers]
    kits = {offer.file(paper): (offer, paper) for offer in offers for paper in PAPERS}
    refuse_foreign_files({folder / name: b"" for name in (INDEX, *kits)})
    files: dict[Path, bytes] = {}
    sheets: dict[str, int] = {}
    warnings: list[Problem] = []
    for name, (offer, paper) in kits.items():
        progress(name, len(files), len(kits))
        made = make_offer(offer, paper, settings)
        warnings = warnings or made.warnings
        files[folder / name], sheets[name] = made.pdf, made.sheets
    replace_own_files(files | {folder / INDEX: index_page(artist, offered, night.party, sheets)})
    return Gallery(len(files), warnings)
