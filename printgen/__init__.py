"""Turns a short YAML file into a whole game night on paper.

The names in `__all__` are the public API, and are kept from release to release. Every submodule
is private.
"""

TYPE_CHECKING = False  # as `typing` has it, without the time that importing it takes
if TYPE_CHECKING:
    from printgen.api import Kit, build, check
    from printgen.core.problems import InputError, PrintgenError, Problem

__version__ = "2.0.0"
__all__ = ["InputError", "Kit", "PrintgenError", "Problem", "build", "check"]


def __getattr__(name: str) -> object:
    """Everything is imported on first use, so that the program starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'printgen' has no attribute {name!r}")
    from printgen import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
