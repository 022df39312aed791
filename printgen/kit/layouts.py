"""Finds the Python that works out a template's lengths."""

from printgen.core.registry import GAMES
from printgen.render.flow.layout import Layout
from printgen.render.flow.page import FlowPage
from printgen.render.flow.tables_page import TablesPage
from printgen.render.printer import Printer

_DRAWN_FROM = {"sheets": ("character",), "cards": ("characters",), "guides": ("party", "dice")}


def layout_of(page: FlowPage, printer: Printer) -> Layout | None:
    values, folder = page.values, page.template.partition("/")[0]
    if page.template == "tables.html":
        return TablesPage(printer, values["tables"])
    if folder not in _DRAWN_FROM or "game" not in values:
        return None
    manifest = GAMES[values["game"].system]
    if not (code := manifest.layouts.get("pictures" if values.get("pictures") else folder)):
        return None
    layout: Layout = manifest.load(code)(printer, values["game"], *(values[key] for key in _DRAWN_FROM[folder]))
    return layout
