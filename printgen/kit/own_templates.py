"""Runs a look's own templates in a worker, within a time and an amount of memory.

Counting a template's steps can't foresee every way to make it slow or huge, so it is also
bounded from outside.
"""

import logging
import math
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from printgen.core import limits
from printgen.core.problems import InputError, Problem
from printgen.inputs.tree import Place, Source
from printgen.kit.tools import templates_for
from printgen.render.budget import Budget, OverLimitError
from printgen.render.flow.page import FlowPage
from printgen.render.printer import Printer
from printgen.render.worker import Worker
from printgen.scenario.game_night import GameNight

if TYPE_CHECKING:
    from printgen.render.flow.templating import Document

T = TypeVar("T")

PAGES = "pages"
_TASKS_IN_A_PAGE = 10
_WORKER = Worker("printgen.kit.own_templates:filler", {"PYTHONIOENCODING": "utf-8"})


class _Refusal(NamedTuple):
    problems: Sequence[Problem]


def own_templates(night: GameNight, folder: str = PAGES) -> list[Source]:
    """The look's templates in one of its folders."""
    return [source for name, source in night.own_files.items() if name.startswith(f"{folder}/")]


def documents(
    night: GameNight,
    printer: Printer,
    batches: Sequence[Sequence[FlowPage]],
) -> Iterator["Document"]:
    """A document for each batch. Raises InputError for whatever goes wrong in a look's template."""
    if not own_templates(night):
        return map(templates_for(night, printer).document, batches)
    fill = partial(_documents, night, printer, batches)
    return iter(bounded(fill, night, PAGES, pages=sum(map(len, batches))))


def _documents(
    night: GameNight,
    printer: Printer,
    batches: Sequence[Sequence[FlowPage]],
) -> list["Document"]:
    return list(map(templates_for(night, printer).document, batches))


def bounded(fill: Callable[[], T], night: GameNight, folder: str, pages: int) -> T:
    """What `fill` returns. It runs in the worker if the look has templates in that folder."""
    if not own_templates(night, folder):
        return fill()
    import cloudpickle

    budget = _budget(night, pages, limits.FILLING_SECONDS, limits.FILLING_SECONDS_A_PAGE)
    with blaming_the_look(night, folder):
        result: T | _Refusal = _WORKER.do(cloudpickle.dumps(fill), budget)
    if isinstance(result, _Refusal):
        raise InputError(result.problems)
    return result


def layout_budget(night: GameNight, pages: int) -> Budget | None:
    """What laying out so many pages may use, or None if every template is a bundled one."""
    if not own_templates(night):
        return None
    return _budget(night, pages, limits.LAYOUT_SECONDS, limits.LAYOUT_SECONDS_A_PAGE)


def _budget(night: GameNight, pages: int, seconds: float, seconds_a_page: float) -> Budget:
    """A budget that grows with the pages, and with the tables and tasks that run on over many."""
    tasks = sum(len(scene.tasks) for scene in night.scenes)
    size = pages + len(night.tables) + tasks / _TASKS_IN_A_PAGE
    return Budget(math.ceil(seconds + seconds_a_page * size), limits.TEMPLATE_MEGABYTES)


@contextmanager
def blaming_the_look(night: GameNight, folder: str = PAGES) -> Iterator[None]:
    """Reports a passed limit at the template that was opened last, where that is known."""
    try:
        yield
    except OverLimitError as over:
        sources = own_templates(night, folder)
        source = next((one for one in sources if str(one.path) == over.last_said), sources[0])
        message = f"The look's templates go past the limit of {over}."
        fix = "Simplify them, or remove them to use the bundled ones."
        raise InputError([Place(source).error(message, fix)]) from None


@contextmanager
def filler() -> Iterator[Callable[[bytes], Any]]:
    """The worker's side. It logs the path of each of the look's templates as it is opened."""
    from printgen.render.flow import sandbox

    sandbox.log.addHandler(logging.StreamHandler(sys.stderr))
    sandbox.log.setLevel(logging.DEBUG)

    def fill(job: bytes) -> Any:
        try:
            return pickle.loads(job)()
        except InputError as failure:
            return _Refusal(failure.problems)

    yield fill
