"""Runs templates so that they can't reach files or go on for ever, and says which line went wrong."""

import logging
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sized
from pathlib import Path
from typing import Any

from jinja2 import (
    BytecodeCache,
    ChoiceLoader,
    FileSystemLoader,
    FunctionLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    nodes,
)
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

from printgen.core import limits
from printgen.core.problems import InputError, Problem
from printgen.graphics.fonts import Font
from printgen.inputs.bundled import bundled, template_folders
from printgen.inputs.disk import Disk
from printgen.inputs.tree import Place, Source
from printgen.render.flow.references import foreign_references

log = logging.getLogger(__name__)

_FIX = "Correct it, or remove the file to use the bundled one."
_LARGEST_POWER = 100
_RENAMED = {"book": "content"}
"""Attributes by the names that families' copies of older templates use."""


class _Counting(CodeGenerator):
    """Compiles a step into every turn of a loop, every macro and every include of a family's template."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        if not Path(self.filename or "").is_relative_to(bundled("templates")):
            for loop in list(node.find_all(nodes.For)):
                loop.iter = nodes.Call(nodes.EnvironmentAttribute("counted"), [loop.iter], [], None, None)
                loop.iter.set_lineno(loop.lineno)
            blocks: list[Any] = [node, *node.find_all(nodes.Macro)]
            for block in blocks:
                step = nodes.ExprStmt(nodes.Call(nodes.EnvironmentAttribute("step"), [], [], None, None))
                block.body.insert(0, step.set_lineno(block.lineno))
            node.set_environment(self.environment)
        super().visit_Template(node, frame)


class _Compiled(BytecodeCache):
    """Compiles a template once for all the builds in a process, or again if its text has changed."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


class Sandbox(ImmutableSandboxedEnvironment):
    """The templates in one folder of `templates`, with the family's own in their place."""

    code_generator_class = _Counting
    intercepted_binops = frozenset(("*", "**"))

    def __init__(self, folder: str, own_files: Mapping[str, Source]) -> None:
        super().__init__(
            loader=ChoiceLoader([FunctionLoader(self._own), FileSystemLoader(template_folders(folder))]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        self.folder, self.own_files = folder, own_files
        self.loaded: list[Source] = []
        self.steps = 0

    def _own(self, name: str) -> tuple[str, str, None] | None:
        if source := self.own_files.get(f"{self.folder}/{name}"):
            log.debug("%s", source.path)
            self.loaded.append(source)
            if mistakes := syntax_mistakes(source):
                raise InputError(mistakes)
            return "\n".join(source.lines), str(source.path), None
        return None

    def getattr(self, obj: Any, attribute: str) -> Any:
        if attribute in _RENAMED and hasattr(obj, _RENAMED[attribute]):
            attribute = _RENAMED[attribute]
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Paths and pydantic's own methods can read files, so they are kept from templates too."""
        if not self.own_files:  # the bundled templates are trusted, and asking takes time
            return True
        reads_files = any(isinstance(one, Path | Font | Disk | type) for one in (obj, value)) or (
            isinstance(obj, BaseModel) and attr in vars(BaseModel)
        )
        return not reads_files and super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        pairs = ((left, right), (right, left))
        repeated = [len(what) * times for what, times in pairs if isinstance(what, Sized) and isinstance(times, int)]
        if (operator == "**" and max(abs(left), abs(right)) > _LARGEST_POWER) or sum(repeated) > limits.LETTERS:
            raise SecurityError(f'the result of "{operator}" would be too large')
        return super().call_binop(context, operator, left, right)

    def step(self) -> None:
        self.steps += 1
        if self.steps > limits.TEMPLATE_STEPS:
            raise SecurityError(f"it goes past the limit of {limits.TEMPLATE_STEPS:,} steps for one page")

    def counted(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self.step()
            yield item

    def filled(self, template: str, values: Mapping[str, Any]) -> str:
        """Raises InputError for whatever goes wrong in a family's template."""
        self.steps = 0
        try:
            return self.get_template(template).render(values)
        except Exception as trouble:
            if not self.loaded or isinstance(trouble, InputError | MemoryError):
                raise
            raise InputError([_unusable(self._blamed(trouble), trouble)]) from None

    def refuse_references(self, html: str) -> None:
        """A browser would fetch what a page refers to, and WeasyPrint would leave it out in silence."""
        problems = []
        for reference in foreign_references(html) if self.loaded else ():
            lines = (Place(source, line + 1) for source in self.loaded for line in range(len(source.lines)))
            place = next((place for place in lines if reference in place.text), Place(self.loaded[-1]))
            fix = 'Put an SVG in the art folder and write {{ art("its-name", 20) }}, or use a data: address.'
            problems.append(place.error(f'A template can\'t use files or the network, so not "{reference}".', fix))
        if problems:
            raise InputError(problems)

    def _blamed(self, trouble: Exception) -> Place:
        """A bundled template may also fail, for want of something in the family's that it imports."""
        own = {str(source.path): source for source in self.loaded}
        frames = [frame for frame in traceback.extract_tb(trouble.__traceback__) if frame.filename in own]
        if frames:
            return Place(own[frames[-1].filename], frames[-1].lineno or 1)
        return Place(next((source for source in self.loaded if source.path.name in str(trouble)), self.loaded[-1]))


def syntax_mistakes(source: Source) -> list[Problem]:
    try:
        ImmutableSandboxedEnvironment().parse("\n".join(source.lines))
    except (TemplateSyntaxError, RecursionError) as trouble:
        return [_unusable(Place(source, getattr(trouble, "lineno", 1)), trouble)]
    return []


def _unusable(place: Place, trouble: Exception) -> Problem:
    if isinstance(trouble, TemplateNotFound):
        reason = f'there is no template called "{trouble.name}"'
    elif isinstance(trouble, RecursionError):
        reason = "it uses itself without end"
    else:
        reason = str(getattr(trouble, "message", None) or trouble).rstrip(".") or type(trouble).__name__
    return place.error(f"This template can't be used: {reason}.", _FIX)
