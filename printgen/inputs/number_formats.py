"""Numbers and times as a workbook's formats show them. Each function gives None for a format that it doesn't know."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|a/p|h+|m+|s+|[0#?.,/\d]+(?:e[+-]0+)?|.', re.I | re.S)
_COLOUR = re.compile(r"\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]", re.IGNORECASE)
_DIGITS = re.compile(r"([0#?,]*?)(?:\.([0#?]*))?(,*)")
_FRACTION = re.compile(r"[0#?]+/([0#?]{1,4}|[1-9]\d{0,3})")
_SCIENTIFIC = re.compile(r"0(?:\.(0+))?E\+00", re.IGNORECASE)
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def general(value: float) -> str:
    return f"{value:.15g}"


@lru_cache(maxsize=256)
def _sections(style: str) -> list[list[str]]:
    """The tokens for numbers above, below and at nought, and for text."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(style):
        if token == ";":
            sections.append([])
        elif not _COLOUR.fullmatch(token):
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str | None:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] == "[" or (token[0].isascii() and token[0].isalpha()):
        return None
    return {'"': token[1:-1], "\\": token[1:], "_": " ", "*": " "}.get(token[0], token)


def _joined(pieces: list[str | None]) -> str | None:
    return None if None in pieces else " ".join("".join(filter(None, pieces)).split())


def shown_text(text: str, style: str) -> str:
    """A format may put words around what was typed."""
    tokens = _sections(style)[-1]
    if "@" not in tokens:
        return text
    return "".join(text if token == "@" else _literal(token) or "" for token in tokens)


def shown_number(value: float, style: str) -> str | None:
    sections = _sections(style)
    if any(token[:2] in ("[<", "[>", "[=") for section in sections for token in section):
        return None
    index = _section_for(value, len(sections))
    tokens = sections[index]
    number = abs(Decimal(general(value))) * 100 ** tokens.count("%")
    places = [at for at, token in enumerate(tokens) if re.match(r"[.,]?[0#?]|(general|@)$", token, re.IGNORECASE)]
    first, last = (places[0], places[-1] + 1) if places else (0, 0)
    digits = _digits(number, tokens[first:last]) if places else ""
    sign = "-" if value < 0 and not index and re.search("[1-9]", digits or "") else ""
    return _joined([sign, *map(_literal, tokens[:first]), digits, *map(_literal, tokens[last:])])


def _section_for(value: float, sections: int) -> int:
    if value < 0 and sections > 1:
        return 1
    return 2 if value == 0 and sections > 2 else 0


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
    rounded = _ROUNDING.quantize(number / 1000 ** len(thousands), Decimal(1).scaleb(-len(decimals)))
    before, _, after = f"{rounded:{',' if ',' in whole else ''}f}".partition(".")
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


def shown_time(seconds: float, style: str) -> str | None:
    tokens = _sections(style)[0]
    is_twelve_hours = any(token.lower() in ("am/pm", "a/p") for token in tokens)
    decimals = next((len(token) - 1 for token in tokens if re.fullmatch(r"\.0+", token)), 0)
    whole, _, part = f"{_ROUNDING.quantize(Decimal(general(seconds)), Decimal(1).scaleb(-decimals)):f}".partition(".")

    def shown(token: str) -> str | None:
        letters = token.lower().strip("[]")
        if letters in ("am/pm", "a/p"):
            return token.split("/")[int(whole) // 43_200 % 2]
        if not re.fullmatch("hh?|mm?|ss?", letters):
            return f".{part}" if token.startswith(".0") else _literal(token)
        count = int(whole) // _SECONDS[letters[0]]
        is_on_a_clock = token[0] != "["
        if is_on_a_clock and letters[0] == "h":
            count = (count % 12 or 12) if is_twelve_hours else count % 24
        elif is_on_a_clock:
            count %= 60
        return f"{count:0{len(letters)}}"

    return _joined([shown(token) for token in tokens]) if seconds >= 0 else None
