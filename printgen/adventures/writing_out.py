"""Writes one of the library's adventures into a new scenario, for a family to change."""

import textwrap
from random import Random
from typing import Any

import yaml

from printgen.adventures.library import Library
from printgen.adventures.story import Story
from printgen.core.game import ContentReader
from printgen.inputs.rewrite import rewrite

_WIDTH = 110
_LONG_TEXT = 120
_FIRST_KEYS = ("id", "name", "title", "place", "cast", "read", "notes", "choice", "needs", "about")
_LAST_KEYS = ("consequence", "ending", "then")
_ADVICE = """\
Change anything. {heroes} stands for everybody's names, and {hero} for one.
A task with "needs" is fitted to whoever plays: or give it an attribute and a difficulty instead.
"then" names the scene that follows. A scene can have a picture and notes."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = ">" if len(text) > _LONG_TEXT else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    is_one_line = all(isinstance(one, str) for one in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, is_one_line)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)


def scenario_with(adventure: str, starter: bytes, seed: int | None, files: ContentReader) -> bytes:
    """A game's starter, with this adventure in place of its own story."""
    library = Library(files)
    story = library.story(adventure, Random().getrandbits(32) if seed is None else seed)
    heroes = rewrite(starter, {("title",): None, ("scenes",): None, ("adventure",): None})
    return heroes.rstrip() + f"\n\n{_written_out(story, library)}".encode()


def _written_out(story: Story, library: Library) -> str:
    keys = story.model_dump(mode="json", exclude_defaults=True, exclude={"id"})
    keys["cast"] = {key: library.cast[key] for scene in story.scenes for key in scene.cast}
    keys["scenes"] = list(map(_in_reading_order, keys["scenes"]))
    for scene in keys["scenes"]:
        if "tasks" in scene:
            scene["tasks"] = list(map(_in_reading_order, scene["tasks"]))
    in_order = {key: keys[key] for key in Story.model_fields if key in keys}
    text = yaml.dump(
        {"adventure": in_order},
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        width=_WIDTH,
    )
    return f"{textwrap.indent(_ADVICE, '# ')}\n{text}"


def _in_reading_order(keys: dict[str, Any]) -> dict[str, Any]:
    others = [key for key in keys if key not in (*_FIRST_KEYS, *_LAST_KEYS)]
    return {key: keys[key] for key in (*_FIRST_KEYS, *others, *_LAST_KEYS) if key in keys}
