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
_FIRST_KEYS = ("name", "title", "place", "cast", "read", "notes", "choice", "needs", "about", "together", "alone")
_ADVICE = """\
Change anything. {heroes} stands for everybody's names, and {hero} for one. A task with "needs" is fitted to
whoever plays: or give it an attribute and a difficulty instead. A scene can have a picture and notes."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, ">" if len(text) > _LONG_TEXT else None)


def _list(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, all(isinstance(one, str) for one in items))


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)


def scenario_with(adventure: str, starter: bytes, seed: int | None, files: ContentReader) -> bytes:
    """A game's starter, with this adventure in place of its own story."""
    library = Library(files)
    story = library.story(adventure, Random().getrandbits(32) if seed is None else seed)
    heroes = rewrite(starter, {("title",): None, ("scenes",): None, ("adventure",): None})
    return heroes.rstrip() + f"\n\n{_written_out(story, library)}".encode()


def _written_out(story: Story, library: Library) -> str:
    cast = {key: library.cast[key] for scene in story.scenes for key in scene.cast}
    keys = story.model_copy(update={"cast": cast}).model_dump(mode="json", exclude_defaults=True, exclude={"id"})
    keys["scenes"] = [_tidy(scene) | {"tasks": list(map(_tidy, scene["tasks"]))} for scene in keys["scenes"]]
    text = yaml.dump({"adventure": keys}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)
    return f"{textwrap.indent(_ADVICE, '# ')}\n{text}"


def _tidy(keys: dict[str, Any]) -> dict[str, Any]:
    """In the order in which they are read, and without the ids that only translations need."""
    others = [key for key in keys if key not in (*_FIRST_KEYS, "consequence", "id")]
    return {key: keys[key] for key in (*_FIRST_KEYS, *others, "consequence") if key in keys}
