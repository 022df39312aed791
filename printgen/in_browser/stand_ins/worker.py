"""Stands in for `render.worker`, since a browser has no processes.

A look's templates are still counted by their sandbox. Their time and memory are bounded only by
the browser, which stops a service worker that takes too much of either.
"""

from collections.abc import Mapping
from contextlib import ExitStack
from functools import cached_property
from pkgutil import resolve_name
from typing import Any

from printgen.render.budget import Budget


class Worker:
    """Does each job here and now."""

    def __init__(self, code: str, environment: Mapping[str, str] | None = None) -> None:
        self._code, self._contexts = code, ExitStack()

    @cached_property
    def _do_job(self) -> Any:
        """The function to call with each job. Its context lasts as long as the worker."""
        return self._contexts.enter_context(resolve_name(self._code)())

    def do(self, job: object, budget: Budget | None = None) -> Any:
        """What the job comes to."""
        return self._do_job(job)
