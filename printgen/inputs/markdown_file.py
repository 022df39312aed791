"""Reads the tables and lists of a Markdown note, with the words that a reader of it would see."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING
from urllib.parse import unquote

from printgen.core import limits
from printgen.core.problems import Problem
from printgen.inputs.sheet import ROWS_SEARCHED, Row, Sheet, filled_rows, past_limit
from printgen.inputs.tree import Place, Source

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_DASHES_AND_BARS = re.compile(r"^(?=.*\|)(?=.*-)[-|: \t>]+$", re.MULTILINE)
_ITEM = re.compile(r"\s*([-*+]|\d+[.)]) ")
_FRONT_MATTER = re.compile(r"\A---\n(?=[\w-]+:|---)(.*\n)*?(---|\.\.\.)$", re.MULTILINE)

# What note-taking programs add to Markdown, and the parser doesn't know.
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->|%%.*?%%", re.DOTALL)
_ANCHOR = re.compile(r"(^| )\^[\w-]+$|\[\^\w+\](?!:)", re.MULTILINE)
_WIKILINK = re.compile(r"(!?)\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]+))?\]\]")
_HIGHLIGHT = re.compile(r"==(?=\w)([^=\n]+)==")
_TICK_BOX = re.compile(r"^\[[ xX/-]\](\s+|$)")

# A line such as "Pets:" or "**Pets**" above a list is a heading in all but name.
_LABEL = re.compile(
    r"^(?=(\w[^|\n]*:|\*\*[^*\n]+\*\*:?) *\n+([-*+|]|\d+[.)]) )(?!\d+[.)] )",
    re.MULTILINE,
)
_AS_A_LABEL = "###### "
_BAR = re.compile(r"(?<!\\)\|")
_TAG = re.compile(r"</?(br|b|i|u|p|em|strong|span|small|mark|sub|sup|a|img)\b[^>]*>", re.I)
_SOURCE = re.compile(r"""\bsrc=["']([^"']+)""")


def looks_like_markdown(text: str) -> bool:
    """Whether text with some other file name has a Markdown table, or is nothing but a list."""
    if _DASHES_AND_BARS.search(text):
        return True
    lines = _FRONT_MATTER.sub("", text).split("\n")
    return all(_ITEM.match(line) for line in lines if line.strip() and not line.startswith("#"))


def shown_source(text: str) -> str:
    """A note as plain Markdown, without what its program hides. Every line keeps its number."""
    for hidden in (_FRONT_MATTER, _COMMENT, _ANCHOR):
        text = hidden.sub(lambda found: "\n" * found[0].count("\n"), text)
    return _HIGHLIGHT.sub(r"\1", _WIKILINK.sub(_linked_words, text))


def _linked_words(link: re.Match[str]) -> str:
    is_embedded, target, alias = link.groups()
    if is_embedded:
        return target
    return alias or re.split(r"[/#]", target.partition("#^")[0])[-1]


def markdown_sheets(text: str, source: Source) -> list[Sheet]:
    """A note's tables and then its lists, each titled by the heading above it."""
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    lines = _LABEL.sub(_AS_A_LABEL, shown_source(text)).split("\n")
    if sum(bool(line.strip()) for line in lines) > limits.CARDS + ROWS_SEARCHED:
        raise past_limit(Place(source), f"{limits.CARDS:,} rows")
    parser = MarkdownIt().enable(["table", "strikethrough"]).disable(["code", "html_block"])
    sheets: list[Sheet] = []
    title = ""
    for block in _blocks(SyntaxTreeNode(parser.parse("\n".join(lines)))):
        is_title_free = bool(title) and not (sheets and sheets[-1].title == title)
        if block.type == "table":
            sheets.append(_table(block, lines, source, title))
        elif block.type != "heading":
            sheets.append(_list(block, source, title))
        elif not (is_title_free and block.markup == _AS_A_LABEL.strip()):
            title = _words(block).removesuffix(":")
    return sorted(sheets, key=lambda sheet: not sheet.has_headings)


def _blocks(parent: "SyntaxTreeNode") -> Iterator["SyntaxTreeNode"]:
    """The headings, tables and outermost lists, in quotations and callouts too."""
    for block in parent.children:
        if block.type in ("heading", "table"):
            yield block
        elif block.type == "blockquote":
            yield from _blocks(block)
        elif block.type.endswith("_list"):
            yield block
            yield from (inner for inner in block.walk() if inner.type == "table")


def _table(table: "SyntaxTreeNode", lines: list[str], source: Source, title: str) -> Sheet:
    rows, problems = [], []
    for section in table.children:
        for row in section.children:
            typed = lines[_line(row) - 1].strip("> \t")
            if "|" not in typed:  # prose that follows with no empty line
                break
            rows.append(Row(_line(row), [_words(cell) for cell in row.children]))
            if "".join(_BAR.split(typed.removeprefix("|"))[len(row.children) :]).strip():
                message = "This row has more cells than there are headings."
                fix = 'Add a heading, or write "\\|" for a bar inside a cell.'
                problems.append(Place(source, _line(row)).error(message, fix))
    has_headings = bool(rows and rows[0].filled)
    return Sheet(source, filled_rows(rows, source), title, problems, has_headings=has_headings)


def _list(block: "SyntaxTreeNode", source: Source, title: str) -> Sheet:
    """A row for each item. Numbers that do more than count the items stay, as they may be faces."""
    items = [item for item in block.children if item.children]
    texts = [_TICK_BOX.sub("", _words(item.children[0], new_line="\0")) for item in items]
    keeps_numbers = block.type == "ordered_list" and not _only_count(items, texts)
    rows: list[Row] = []
    problems: list[Problem] = []
    for item, text in zip(items, texts, strict=True):
        parts = [text]
        if keeps_numbers:
            parts = re.split(r"\0(?=\d)", f"{item.info}{item.markup} {text}")
        rows += [Row(_line(item), [part.replace("\0", " ")]) for part in parts]
        if len(item.children) > 1 and not problems:
            message = "What is indented under an item was left out, here and below."
            fix = "To print it, make it an item of its own."
            problems.append(Place(source, _line(item.children[1])).warning(message, fix))
    return Sheet(source, filled_rows(rows, source), title, problems, has_headings=False)


def _only_count(items: list["SyntaxTreeNode"], texts: list[str]) -> bool:
    """Whether a list's numbers run from 1, or are all 1, with no "3-4. Fog" between them."""
    if any(re.search(r"\0\d+ ?[-–]", text) for text in texts):
        return False
    return all(int(item.info) in (1, count) for count, item in enumerate(items, 1))


def _line(node: "SyntaxTreeNode") -> int:
    return node.map[0] + 1 if node.map else 1


def _words(node: "SyntaxTreeNode", new_line: str = " ") -> str:
    """The text inside a node. A picture is its file's name, and what is crossed out is gone."""
    match node.type:
        case "text" | "code_inline":
            return node.content
        case "softbreak" | "hardbreak":
            return new_line
        case "image":
            return unquote(str(node.attrs["src"]))
        case "s":
            return ""
        case "html_inline":
            return _tag_as_words(node.content)
    words = "".join(_words(child, new_line) for child in node.children)
    return re.sub(" ?\n ?", "\n", re.sub(" +", " ", words))


def _tag_as_words(tag: str) -> str:
    """What a tag shows. One that isn't HTML, such as <Captain>, is the family's own words."""
    if not (known := _TAG.fullmatch(tag)):
        return tag
    if known[1].lower() == "br":
        return "\n"
    picture = _SOURCE.search(tag)
    return picture[1] if picture else ""
