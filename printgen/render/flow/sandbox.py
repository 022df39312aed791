"""A Jinja environment whose templates can't reach files or go on for ever."""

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
_READS_FILES = (Path, Font, Disk, type)
_USE_ART = 'Put an SVG in the art folder and write {{ art("name", 20) }}, or use a data: address.'


def _call(method: str, *arguments: Any) -> nodes.Call:
    """A call of one of the sandbox's methods, to compile into a template."""
    return nodes.Call(nodes.EnvironmentAttribute(method), list(arguments), [], None, None)


class _Counting(CodeGenerator):
    """Compiles a family's template so that each turn of a loop, macro and include is a step."""

    def visit_Template(  # noqa: N802
        self,
        node: nodes.Template,
        frame: Frame | None = None,
    ) -> None:
        if not Path(self.filename or "").is_relative_to(bundled("templates")):
            for loop in list(node.find_all(nodes.For)):
                loop.iter = _call("counted", loop.iter)
                loop.iter.set_lineno(loop.lineno)
            blocks: list[Any] = [node, *node.find_all(nodes.Macro)]
            for block in blocks:
                step = nodes.ExprStmt(_call("step"))
                block.body.insert(0, step.set_lineno(block.lineno))
            node.set_environment(self.environment)
        super().visit_Template(node, frame)


class _Compiled(BytecodeCache):
    """The templates that this process has compiled. One whose text changes is compiled again."""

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

    def __init__(
        self,
        folder: str,
        own_files: Mapping[str, Source],
        has_bundled: bool = True,
    ) -> None:
        bundled_folders = template_folders(folder) if has_bundled else ()
        loaders = [FunctionLoader(self._own), FileSystemLoader(bundled_folders)]
        super().__init__(
            loader=ChoiceLoader(loaders),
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

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Whether a template may use an attribute. Paths and pydantic's methods can read files."""
        if not self.own_files:  # the bundled templates are trusted, and asking takes time
            return True
        if isinstance(obj, _READS_FILES) or isinstance(value, _READS_FILES):
            return False
        if isinstance(obj, BaseModel) and attr in vars(BaseModel):
            return False
        return super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """Multiplies or raises to a power, unless the result would be huge."""
        is_huge = operator == "**" and max(abs(left), abs(right)) > _LARGEST_POWER
        for what, times in ((left, right), (right, left)):
            if isinstance(what, Sized) and isinstance(times, int):
                is_huge = is_huge or len(what) * times > limits.LETTERS
        if is_huge:
            raise SecurityError(f'the result of "{operator}" would be too large')
        return super().call_binop(context, operator, left, right)

    def step(self) -> None:
        """Counts one step of a page, and stops a page that takes too many."""
        self.steps += 1
        if self.steps > limits.TEMPLATE_STEPS:
            limit = f"{limits.TEMPLATE_STEPS:,} steps for one page"
            raise SecurityError(f"it goes past the limit of {limit}")

    def counted(self, items: Iterable[Any]) -> Iterator[Any]:
        """The same items, each counted as a step."""
        for item in items:
            self.step()
            yield item

    def filled(self, template: str, values: Mapping[str, Any]) -> str:
        """A template's output. Whatever goes wrong in a family's own is an InputError."""
        self.steps = 0
        try:
            return self.get_template(template).render(values)
        except Exception as trouble:
            if not self.loaded or isinstance(trouble, InputError | MemoryError):
                raise
            raise InputError([_unusable(self._blamed(trouble), trouble)]) from None

    def refuse_references(self, html: str) -> None:
        """Raises InputError if a family's page refers to a file or a web address.

        A browser would fetch it, and WeasyPrint would leave it out in silence.
        """
        problems = []
        for reference in foreign_references(html) if self.loaded else ():
            message = f'A template can\'t use files or the network, so not "{reference}".'
            problems.append(self._line_with(reference).error(message, _USE_ART))
        if problems:
            raise InputError(problems)

    def _line_with(self, text: str) -> Place:
        for source in self.loaded:
            for number, line in enumerate(source.lines, 1):
                if text in line:
                    return Place(source, number)
        return Place(self.loaded[-1])

    def _blamed(self, trouble: Exception) -> Place:
        """The family's line that failed, or else their file that a bundled phone page needed."""
        own = {str(source.path): source for source in self.loaded}
        for frame in reversed(traceback.extract_tb(trouble.__traceback__)):
            if frame.filename in own:
                return Place(own[frame.filename], frame.lineno or 1)
        for source in self.loaded:
            if source.path.name in str(trouble):
                return Place(source)
        return Place(self.loaded[-1])


def syntax_mistakes(source: Source) -> list[Problem]:
    """The error in a template that can't be read, if it has one."""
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
        said = getattr(trouble, "message", None) or str(trouble)
        reason = said.rstrip(".") or type(trouble).__name__
    return place.error(f"This template can't be used: {reason}.", _FIX)
