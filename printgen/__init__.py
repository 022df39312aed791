"""Turns a short YAML file into a whole game night on paper.

The names in `__all__` are the public API, and are kept from release to release. Every submodule is private.
"""

from typing import TYPE_CHECKING, Any

from printgen.core.problems import InputError, PrintgenError, Problem

if TYPE_CHECKING:
    from printgen.api import Kit, build, check

__version__ = "1.0.0"
__all__ = ["InputError", "Kit", "PrintgenError", "Problem", "build", "check"]


def __getattr__(name: str) -> Any:
    """The pipeline is imported on first use, so that `printgen --help` is quick."""
    if name not in __all__:
        raise AttributeError(f"module 'printgen' has no attribute {name!r}")
    from printgen import api

    return getattr(api, name)
