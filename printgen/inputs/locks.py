"""Makes two runs of printgen take turns at a file or a folder."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits its turn. The lock is outside the family's folder, and ends with its process."""
    from filelock import FileLock

    real_path = os.path.normcase(os.path.realpath(path))
    name = sha256(os.fsencode(f"{Path.home()} {real_path}")).hexdigest()[:20]
    with ExitStack() as held:
        with suppress(OSError):  # with nowhere to keep a lock, the write itself says what is wrong
            held.enter_context(FileLock(Path(tempfile.gettempdir()) / f"printgen-{name}.lock"))
        yield
