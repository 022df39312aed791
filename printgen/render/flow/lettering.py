"""Makes a page's letters come out in the same fonts, and the same order, as on the pieces."""

import html
import re
from collections.abc import Iterator
from itertools import groupby

from printgen.graphics.fonts import Font, Fonts, clusters
from printgen.graphics.shaping import has_backwards_letters, reads_backwards

_BEYOND_LATIN = re.compile("[^\0-\u017f\u2010-\u2027]")
_TEXT_NODE = re.compile(r"(?<=>)[^<]+(?=<)(?!</(?:textarea|style))")


def choose_fonts(body: str, footer: str, fonts: Fonts) -> tuple[str, list[Font]]:
    """The HTML with each run of another script in its font, and the fonts that this adds."""
    usual = {fonts.first(role) for role in ("body", "bold", "heading")}
    needed = set(fonts.choose(clusters(footer), "body"))

    def marked(node: re.Match[str]) -> str:
        if not _BEYOND_LATIN.search(node[0]):
            return node[0]
        text = html.unescape(node[0])
        runs = list(_runs(text, fonts))
        needed.update(fonts.choose(clusters(text), "body"), (font for font, _ in runs))
        if reads_backwards(text):
            before, words, after = node[0].partition(node[0].strip())
            return f'{before}<span dir="rtl" style="display:inline-block">{words}</span>{after}'
        if has_backwards_letters(text):
            return node[0]  # it must stay whole to be ordered, and finds its fonts by falling back
        return "".join(_span(font, words, fonts) for font, words in runs)

    body = _TEXT_NODE.sub(marked, body)
    return body, [font for font in fonts.stack("body") if font in needed - usual]


def _runs(text: str, fonts: Fonts) -> Iterator[tuple[Font, str]]:
    """The fonts are the heading's, since it has the fewest letters of its own."""
    letters = clusters(text)
    in_fonts = zip(fonts.choose(letters, "heading"), letters, strict=True)
    for font, pairs in groupby(in_fonts, key=lambda pair: pair[0]):
        yield font, "".join(letter for _, letter in pairs)


def _span(font: Font, words: str, fonts: Fonts) -> str:
    heading, bold, *_ = fonts.stack("heading")
    if font == heading:
        return html.escape(words)
    look = f"style=\"font-family:'{font.name}';font-weight:400\""
    if font == bold:
        look = 'class="beyond-heading"'
    return f"<span {look}>{html.escape(words)}</span>"
