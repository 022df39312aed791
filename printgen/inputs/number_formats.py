"""Numbers and times as a workbook's formats show them. An unknown format gives None."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

_LITERALS = r'"[^"]*"|\[[^\]]*\]|[\\_*].'
_CODES = r"general|am/pm|a/p|h+|m+|s+|[0#?.,/\d]+(?:e[+-]0+)?"
_TOKEN = re.compile(f"{_LITERALS}|{_CODES}|.", re.IGNORECASE | re.DOTALL)
_COLOUR = re.compile(r"\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]", re.I)
_PLACEHOLDER = re.compile(r"[.,]?[0#?]|(general|@)$", re.IGNORECASE)
_DIGITS = re.compile(r"([0#?,]*?)(?:\.([0#?]*))?(,*)")
_FRACTION = re.compile(r"[0#?]+/([0#?]{1,4}|[1-9]\d{0,3})")
_SCIENTIFIC = re.compile(r"0(?:\.(0+))?E\+00", re.IGNORECASE)
_EXPORTED = re.compile(r"[0-9]{1,9}\.00?|[0-9](\.[0-9]{1,9})?E\+0?[0-9]", re.IGNORECASE)
_CONDITIONS = ("[<", "[>", "[=")
_HALVES_OF_A_DAY = ("am/pm", "a/p")
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def general(value: float) -> str:
    """A number in the format that a cell has at first."""
    return f"{value:.15g}"


def as_whole_number(cell: str) -> str:
    """A cell in plain digits if it is a whole number, such as "4.0". Any other stays as it is."""
    text = unicodedata.normalize("NFKC", cell)
    if _EXPORTED.fullmatch(text) and Decimal(text) % 1 == 0:
        return str(int(Decimal(text)))
    return text if text.isdecimal() else cell


def shown_text(text: str, style: str) -> str:
    """Text, with any words that its format puts around it."""
    tokens = _sections(style)[-1]
    if "@" not in tokens:
        return text
    return "".join(text if token == "@" else _literal(token) or "" for token in tokens)


def shown_number(value: float, style: str) -> str | None:
    """A number as its format shows it."""
    sections = _sections(style)
    if any(token.startswith(_CONDITIONS) for section in sections for token in section):
        return None
    index = _section_for(value, len(sections))
    tokens = sections[index]
    places = [at for at, token in enumerate(tokens) if _PLACEHOLDER.match(token)]
    if not places:
        return _joined([_literal(token) for token in tokens])
    first, last = places[0], places[-1] + 1
    number = abs(Decimal(general(value))) * 100 ** tokens.count("%")
    digits = _digits(number, tokens[first:last])
    needs_a_minus = value < 0 and index == 0 and re.search("[1-9]", digits or "")
    before, after = map(_literal, tokens[:first]), map(_literal, tokens[last:])
    return _joined(["-" if needs_a_minus else "", *before, digits, *after])


def shown_time(seconds: float, style: str) -> str | None:
    """A time of day, or a length of time, as its format shows it."""
    if seconds < 0:
        return None
    tokens = _sections(style)[0]
    is_twelve_hours = any(token.lower() in _HALVES_OF_A_DAY for token in tokens)
    decimals = next((len(token) - 1 for token in tokens if re.fullmatch(r"\.0+", token)), 0)
    whole, _, part = f"{_rounded(Decimal(general(seconds)), decimals):f}".partition(".")

    def shown(token: str) -> str | None:
        letters = token.lower().strip("[]")
        if letters in _HALVES_OF_A_DAY:
            return token.split("/")[int(whole) // (12 * _SECONDS["h"]) % 2]
        if not re.fullmatch("hh?|mm?|ss?", letters):
            return f".{part}" if token.startswith(".0") else _literal(token)
        count = int(whole) // _SECONDS[letters[0]]
        is_on_a_clock = token[0] != "["
        if is_on_a_clock and letters[0] == "h":
            count = (count % 12 or 12) if is_twelve_hours else count % 24
        elif is_on_a_clock:
            count %= 60
        return f"{count:0{len(letters)}}"

    return _joined([shown(token) for token in tokens])


@lru_cache(maxsize=256)
def _sections(style: str) -> list[list[str]]:
    """A format's tokens for numbers above, below and at nought, and for text."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(style):
        if token == ";":
            sections.append([])
        elif not _COLOUR.fullmatch(token):
            sections[-1].append(token)
    return sections


def _section_for(value: float, sections: int) -> int:
    if value < 0 and sections > 1:
        return 1
    return 2 if value == 0 and sections > 2 else 0


def _literal(token: str) -> str | None:
    """What a token that is no placeholder shows, such as a currency. None for an unknown code."""
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] == "[" or (token[0].isascii() and token[0].isalpha()):
        return None
    return {'"': token[1:-1], "\\": token[1:], "_": " ", "*": " "}.get(token[0], token)


def _joined(pieces: list[str | None]) -> str | None:
    if None in pieces:
        return None
    return " ".join("".join(filter(None, pieces)).split())


def _rounded(number: Decimal, decimals: int) -> Decimal:
    return _ROUNDING.quantize(number, Decimal(1).scaleb(-decimals))


def _digits(number: Decimal, tokens: list[str]) -> str | None:
    pattern = tokens[-1]
    if (fraction := _FRACTION.fullmatch(pattern)) and len(tokens) <= 3:
        return _fraction(Fraction(number), fraction[1], has_whole=len(tokens) > 1)
    if len(tokens) > 1:
        return None
    if pattern.lower() in ("general", "@"):
        return general(float(number))
    if scientific := _SCIENTIFIC.fullmatch(pattern):
        return f"{float(number):.{len(scientific[1] or '')}E}"
    shape = _DIGITS.fullmatch(pattern)
    return _decimal(number, *shape.groups("")) if shape else None


def _decimal(number: Decimal, whole: str, decimals: str, thousands: str) -> str:
    rounded = _rounded(number / 1000 ** len(thousands), len(decimals))
    grouping = "," if "," in whole else ""
    before, _, after = f"{rounded:{grouping}f}".partition(".")
    before = before.lstrip("0").zfill(whole.count("0"))
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return f"{before}.{after}" if after else before


def _fraction(number: Fraction, below: str, has_whole: bool) -> str:
    if below.strip("0#?"):
        parts = int(below)
        count = int(number * parts + Fraction(1, 2))
    else:
        count, parts = number.limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    whole, rest = divmod(count, parts) if has_whole else (0, count)
    return f"{whole or ''} {rest}/{parts}".strip() if rest else str(whole)
