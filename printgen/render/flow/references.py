"""Finds what a page would have to fetch from outside itself."""

import re
from html.parser import HTMLParser

from printgen.render.flow.helpers import ASSET

_FETCHED = ("src", "srcset", "href", "xlink:href", "data", "poster", "background")
_IN_CSS = re.compile(r"""(?:url\(\s*["']?|@import\s*["'])([^"')]*)""", re.IGNORECASE)


def foreign_references(html: str) -> list[str]:
    """Each file or web address that a page refers to, apart from its own pictures."""
    finder = _Finder()
    finder.feed(html)
    own = (ASSET, "data:", "#")
    return [found for found in dict.fromkeys(finder.found) if not found.startswith(own)]


class _Finder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []
        self.in_style = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.in_style = tag == "style"
        is_link = tag == "a" and ("rel", "attachment") not in attrs
        for name, value in attrs:
            if value and name in _FETCHED and not is_link:
                self.found.append(value.strip())
            elif value and name == "style":
                self.found += _IN_CSS.findall(value)

    def handle_endtag(self, tag: str) -> None:
        self.in_style = False

    def handle_data(self, data: str) -> None:
        if self.in_style:
            self.found += _IN_CSS.findall(re.sub(r"/\*.*?\*/", "", data, flags=re.DOTALL))
