"""The kit's own colour that is nearest to the one that somebody named."""

import colorsys
import re

from printgen.inputs.vocabulary import bare, bare_list, vocabulary

_UP_TO_DEGREES = {"red": 15, "orange": 42, "yellow": 70, "green": 168, "blue": 255, "purple": 325}
_LEAST_SATURATION = 0.08
_SHADE = re.compile("^(light|dark|pale|bright|hell|dunkel)|(clair|fonce|claro|oscuro)$")


def hue_named(typed: str) -> str | None:
    """The hue for a word in any of the languages, a web colour, or a code such as #ffd700."""
    from PIL import ImageColor

    word = _SHADE.sub("", bare(typed))
    for hue, others in vocabulary("pictures")["colours"].items():
        if word == hue or word in bare_list(others):
            return str(hue)
    for spelling in (typed, bare(typed), word, f"#{typed}" if len(typed) == 6 else ""):
        try:
            return _nearest(*ImageColor.getrgb(spelling)[:3])
        except ValueError:
            continue
    return None


def _nearest(red: int, green: int, blue: int) -> str:
    turn, saturation, _ = colorsys.rgb_to_hsv(red, green, blue)
    if saturation < _LEAST_SATURATION:
        return "grey"
    return next((hue for hue, most in _UP_TO_DEGREES.items() if 360 * turn < most), "red")
