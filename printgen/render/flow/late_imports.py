"""Lets WeasyPrint start without the parts of fontTools that only some fonts need. They are a fifth of its import.

It subsets with fontTools only where HarfBuzz can't, and none of the bundled fonts is a variable one.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

_USED_BY_WEASYPRINT = {
    "fontTools.subset": ("Options", "Subsetter"),
    "fontTools.varLib.instancer": ("instantiateVariableFont",),
}


@contextmanager
def font_tools_put_off() -> Iterator[None]:
    """Whatever imports those modules meanwhile gets functions that import the real ones when they are called."""
    waiting = [name for name in _USED_BY_WEASYPRINT if name not in sys.modules]
    sys.modules.update({name: _forwarding_module(name) for name in waiting})
    try:
        yield
    finally:
        for name in waiting:
            del sys.modules[name]


def _forwarding_module(name: str) -> ModuleType:
    module = ModuleType(name)
    for function in _USED_BY_WEASYPRINT[name]:
        setattr(module, function, _forwarder(f"{name}:{function}"))
    return module


def _forwarder(code: str) -> Any:
    return lambda *args, **keywords: resolve_name(code)(*args, **keywords)
