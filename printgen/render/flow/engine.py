"""WeasyPrint, as the rest of printgen sees it. Importing this is cheap, so it can be started first."""

from importlib import resources

from printgen.core.problems import PrintgenError
from printgen.render.budget import Budget
from printgen.render.flow.typesetter import Job, MissingPangoError, Typeset
from printgen.render.worker import Worker, WorkerError


class Engine:
    def __init__(self) -> None:
        fonts = {"FONTCONFIG_FILE": str(resources.files("printgen.fonts") / "fonts.conf")}
        self.worker = Worker("printgen.render.flow.typesetter:typesetter", fonts)

    @property
    def has_pango(self) -> bool:
        """Waits until WeasyPrint has loaded. Raises PrintgenError if it fails to for another reason."""
        try:
            self.worker.wait_until_ready()
        except WorkerError as failure:
            if failure.kind == MissingPangoError.__name__:
                return False
            raise PrintgenError(f"WeasyPrint, which lays out the pages, could not start: {failure}.") from None
        return True

    def typeset(self, job: Job, budget: Budget | None = None) -> Typeset:
        try:
            result: Typeset = self.worker.do(job, budget)
        except WorkerError as failure:
            raise PrintgenError(f"The pages could not be laid out: {failure}.") from None
        return result


_ENGINE = Engine()


def engine() -> Engine:
    """It returns at once, while WeasyPrint loads."""
    _ENGINE.worker.start()
    return _ENGINE
