"""WeasyPrint, in its worker. Importing this is cheap, so that it can be started first."""

from importlib import resources

from printgen.core.problems import PrintgenError
from printgen.render.budget import Budget
from printgen.render.flow.typesetter import Job, MissingPangoError, Typeset
from printgen.render.worker import Worker, WorkerError


class Engine:
    """Lays out flowing pages with WeasyPrint, in a worker."""

    def __init__(self) -> None:
        fonts = {"FONTCONFIG_FILE": str(resources.files("printgen.fonts") / "fonts.conf")}
        self.worker = Worker("printgen.render.flow.typesetter:typesetter", fonts)

    @property
    def has_pango(self) -> bool:
        """Whether WeasyPrint loaded. If it failed for another reason, this raises an error."""
        try:
            self.worker.wait_until_ready()
        except WorkerError as failure:
            if failure.kind == MissingPangoError.__name__:
                return False
            message = f"WeasyPrint, which lays out the pages, could not start: {failure}."
            raise PrintgenError(message) from None
        return True

    def typeset(self, job: Job, budget: Budget | None = None) -> Typeset:
        """Lays out one document, within a budget if there is one."""
        try:
            result: Typeset = self.worker.do(job, budget)
        except WorkerError as failure:
            raise PrintgenError(f"The pages could not be laid out: {failure}.") from None
        return result


_ENGINE = Engine()


def engine() -> Engine:
    """The process's one engine. It is returned at once, while WeasyPrint loads."""
    _ENGINE.worker.start()
    return _ENGINE
