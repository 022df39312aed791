"""Makes a page's letters come out in the same fonts as on the pieces."""

import html
import re
from itertools import groupby

from printgen.look.fonts import Font, Fonts, clusters, emoji_font
from printgen.look.shaping import reads_backwards

_BEYOND_LATIN = re.compile("[^\0-\u024f\u2010-\u2027]")
_TEXT_NODE = re.compile(r"(?<=>)[^<]+(?=<)(?!</textarea)")
_AS_TEXT = "\ufe0e"


def choose_fonts(body: str, fonts: Fonts) -> tuple[str, list[Font]]:
    """The HTML with each run of another script in its font, and the fonts beyond the usual three that it needs."""
    usual = {fonts.stack(role)[0] for role in ("body", "bold", "heading")}
    needed: set[Font] = set()

    def marked(node: re.Match[str]) -> str:
        if not _BEYOND_LATIN.search(node[0]):
            return node[0]
        letters = clusters(html.unescape(node[0]))
        runs = groupby(zip(fonts.choose(letters, "body"), letters, strict=True), key=lambda pair: pair[0])
        pieces = []
        for font, pairs in runs:
            run = [letter for _, letter in pairs]
            needed.add(font)
            # Pango would look for a colour emoji font unless told that this is text.
            words = html.escape("".join(map(_as_text, run) if font == emoji_font() else run))
            # Right-to-left text must stay in one piece to be ordered, and finds its font by falling back.
            plain = font in usual or reads_backwards(words)
            pieces.append(
                words if plain else f"<span style=\"font-family:'{font.name}';font-weight:400\">{words}</span>"
            )
        return "".join(pieces)

    body = _TEXT_NODE.sub(marked, body)
    return body, [font for font in fonts.stack("body") if font in needed - usual]


def _as_text(emoji: str) -> str:
    bare = emoji.replace("\ufe0f", "")
    return bare + _AS_TEXT if len(bare) == 1 else emoji
