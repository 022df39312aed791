"""The ready-made kits on the first page: each world's first night, and each game's first kit."""

from typing import NamedTuple

from printgen.adventures.library import Library
from printgen.adventures.seasons import next_story
from printgen.core.memory import Memory
from printgen.graphics.artist import Artist
from printgen.graphics.svg import as_svg
from printgen.kit.gallery.build import make_offer
from printgen.kit.gallery.offers import PAPERS, Offer, heroes_scenario, sections
from printgen.kit.tools import printer_for
from printgen.scenario.load import load
from website.engine import Files


class KitFile(NamedTuple):
    """A ready-made kit for one size of paper."""

    path: str
    sheets: int


class Kit(NamedTuple):
    """A ready-made kit, as the first page shows it."""

    title: str
    summary: str
    picture: str
    files: dict[str, KitFile]


def gallery(language: str, address: str | None, most: int | None) -> tuple[list[Kit], Files]:
    """The kits in a language, and their files. With the site's `address`, their codes are links."""
    settings = {"language": language, "website": address}
    artist = printer_for(load([heroes_scenario()], settings)).artist
    kits, files = [], {}
    for offer in _offers(artist)[:most]:
        picture, by_paper = f"pictures/{offer.name}.svg", {}
        files[picture] = as_svg(offer.picture, artist.palette).encode()
        for paper in PAPERS:
            path = f"gallery/{language}/{offer.file(paper)}"
            print(f"Making {path}", flush=True)
            made = make_offer(offer, paper, settings)
            files[path], by_paper[paper] = made.pdf, KitFile(path, made.sheets)
        kits.append(Kit(offer.title, offer.summary, picture, by_paper))
    return kits, files


def _offers(artist: Artist) -> list[Offer]:
    library = Library(artist.content_files)
    adventures, *games = sections(artist)
    by_name = {offer.name: offer for offer in adventures.offers}
    first_nights = [by_name[next_story(library, Memory(), world).id] for world in library.worlds]
    return [*first_nights, *(game.offers[0] for game in games)]
