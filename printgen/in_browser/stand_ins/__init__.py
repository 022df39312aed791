"""Stand-ins for the modules that need what a browser lacks: compiled libraries and processes."""

import sys
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from types import ModuleType


def install(split_letters: Callable[[str], Iterable[str]]) -> None:
    """Puts them in place, before the rest of printgen is imported.

    `split_letters` is the browser's own way to divide text into what a reader sees as letters.
    """
    import yaml

    from printgen.in_browser.stand_ins import libyaml, photos, worker

    vars(yaml).update(CBaseLoader=libyaml.BaseLoader, CSafeLoader=libyaml.SafeLoader)
    sys.modules["printgen.inputs.photos"] = photos
    sys.modules["printgen.render.worker"] = worker
    # One service worker answers every tab, so there is nobody to take turns with.
    _add("printgen.inputs.locks", locked=nullcontext)
    # `graphics.fonts` asks it for \X, and nothing else does.
    _add("regex", findall=lambda _pattern, text: list(split_letters(text)))
    # ReportLab and Pillow's table of colour names import it, and never call it.
    _add("PIL.Image")


def _add(name: str, **contents: object) -> None:
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(contents)
