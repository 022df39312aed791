"""One running browser: unseen, with a throwaway profile and no network.

It is spoken to in the DevTools protocol, through two pipes. So it opens no port, and ends with us.
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

import psutil

from printgen import system
from printgen.core.problems import PrintgenError
from printgen.render.budget import Budget, OverLimitError

LONGEST_WAIT = 120  # seconds by the clock for one document, for a browser that hangs
_SECONDS_BETWEEN_LOOKS = 0.05
_SECONDS_TO_END = 2
_END_OF_MESSAGE = b"\0"
_BYTES_AT_ONCE = 1 << 20

# Chromium learns whether a Windows account has a password by signing in with an empty one, and ten
# failures lock the account. These features ask at every start, and this saved answer never expires.
_FEATURES_THAT_SIGN_IN = "AutofillAiWalletPrivatePasses,AutofillAmbientAutofill"
_HAS_A_PASSWORD = {"os_password_blank": False, "os_password_last_changed": str(2**63 - 1)}

_SLOW_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"  # a third of its time, though unseen
_FLAGS = (
    "--headless",
    "--remote-debugging-pipe",
    "--font-render-hinting=none",  # or letters are spaced for a screen, and lines break elsewhere
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-gpu",
    f"--disable-features={_SLOW_FEATURES},{_FEATURES_THAT_SIGN_IN}",
    "--no-first-run",
    "--password-store=basic",
    "--use-mock-keychain",
    "--edge-skip-compat-layer-relaunch",  # or Edge may hand over to a process that we can't watch
    "--do-not-de-elevate",  # and so would either, from an administrator's terminal
)
_PIPES_AS_3_AND_4 = ("/bin/sh", "-c", 'exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null')


class BrowserError(PrintgenError):
    """A browser could not print."""


class BrowserProcess:
    """A browser, which starts when this is made. Raises BrowserError if it can't."""

    def __init__(self, program: str) -> None:
        self.program = program
        self._replies: SimpleQueue[dict[str, Any] | None] = SimpleQueue()
        try:
            self._folder = tempfile.TemporaryDirectory(
                prefix="printgen",
                dir=system.scratch_folder(program),
                ignore_cleanup_errors=True,
            )
            folder = Path(self._folder.name)
            self._process, self._to_browser, from_browser = _started(program, folder)
        except OSError as trouble:
            raise BrowserError(f"it could not be started: {trouble.strerror}") from None
        threading.Thread(target=self._listen, args=(from_browser,), daemon=True).start()
        self.start_the_clock(None)

    @property
    def is_alive(self) -> bool:
        """Whether it is still running."""
        return self._process.poll() is None

    def start_the_clock(self, budget: Budget | None) -> None:
        """Holds what is asked from now on to LONGEST_WAIT, and to a budget if there is one."""
        self._deadline = time.monotonic() + LONGEST_WAIT
        self._budget = budget
        self._used_before = budget.seconds_used if budget else 0
        self._seconds_before = {process.pid: _seconds_of(process) for process in self._family()}

    def ask(self, method: str, session: str | None = None, **values: object) -> dict[str, Any]:
        """The result of a command. After a BrowserError or an OverLimitError, call `end`."""
        command = {"id": 1, "method": method, "params": values}
        if session:
            command["sessionId"] = session
        threading.Thread(target=self._send, args=(command,), daemon=True).start()
        reply = self._next_reply()
        if "error" in reply:
            raise BrowserError(f"it refused: {reply['error'].get('message')}")
        return dict(reply["result"])

    def end(self) -> None:
        """Stops all its processes, and deletes its profile."""
        for process in self._family():
            with suppress(psutil.Error):
                process.kill()
        with suppress(psutil.Error):
            self._process.wait(_SECONDS_TO_END)
        with suppress(OSError):
            os.close(self._to_browser)
        self._folder.cleanup()

    def _send(self, command: object) -> None:
        """Has a thread to itself, since a browser that hangs reads nothing."""
        with suppress(OSError), open(self._to_browser, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(command).encode() + _END_OF_MESSAGE)

    def _listen(self, from_browser: int) -> None:
        """Queues each reply, and None once the pipe is closed. Events have no id, and no use."""
        unread = bytearray()
        with suppress(OSError, ValueError), open(from_browser, "rb", buffering=0) as pipe:
            while more := pipe.read(_BYTES_AT_ONCE):
                unread += more
                if _END_OF_MESSAGE in more:
                    *messages, unread = unread.split(_END_OF_MESSAGE)
                    for message in map(json.loads, messages):
                        if "id" in message:
                            self._replies.put(message)
        self._replies.put(None)

    def _next_reply(self) -> dict[str, Any]:
        while time.monotonic() < self._deadline:
            if self._budget:
                self._hold_to(self._budget)
            try:
                reply = self._replies.get(timeout=_SECONDS_BETWEEN_LOOKS)
            except Empty:
                continue
            if reply is not None:
                return reply
            with suppress(psutil.Error):
                self._process.wait(_SECONDS_TO_END)
            raise BrowserError(f"it stopped with status {self._process.returncode} and no PDF")
        raise BrowserError(f"it made no PDF in {LONGEST_WAIT} seconds")

    def _hold_to(self, budget: Budget) -> None:
        """One of its processes lays out the page, so the busiest and the biggest are what count."""
        for process in self._family():
            seconds = _seconds_of(process) - self._seconds_before.get(process.pid, 0)
            budget.seconds_used = max(budget.seconds_used, self._used_before + seconds)
            with suppress(psutil.Error):
                if process.memory_info().rss > budget.most_bytes:
                    raise OverLimitError(budget.memory_limit, "")
        if budget.is_out_of_time:
            raise OverLimitError(budget.time_limit, "")

    def _family(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            return [self._process, *self._process.children(recursive=True)]
        return []


def _seconds_of(process: psutil.Process) -> float:
    with suppress(psutil.Error):
        return float(sum(process.cpu_times()[:2]))
    return 0


def command(program: str, profile: Path) -> list[str]:
    """The words that start a browser."""
    words = [program, *_FLAGS, f"--user-data-dir={profile}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        words.append("--no-sandbox")  # it refuses to start otherwise
    return [*words, "about:blank"]


def _started(program: str, folder: Path) -> tuple[psutil.Popen, int, int]:
    """The process, and our ends of the pipes to it and from it."""
    profile = folder / "profile"
    profile.mkdir()
    (profile / "Local State").write_text(json.dumps({"password_manager": _HAS_A_PASSWORD}), "utf-8")
    environment = os.environ | dict.fromkeys(("TMPDIR", "CHROME_CONFIG_HOME"), str(folder))
    it_reads, we_write = os.pipe()
    we_read, it_writes = os.pipe()
    try:
        words, options = _with_pipes(command(program, profile), it_reads, it_writes)
        process = psutil.Popen(words, stderr=subprocess.DEVNULL, env=environment, **options)
    except OSError:
        os.close(we_write)
        os.close(we_read)
        raise
    finally:
        os.close(it_reads)
        os.close(it_writes)
    return process, we_write, we_read


def _with_pipes(words: list[str], reads: int, writes: int) -> tuple[list[str], dict[str, Any]]:
    """The command and options that hand over the pipes: as handles on Windows, or else files."""
    if sys.platform == "win32":
        import msvcrt

        handles = [msvcrt.get_osfhandle(pipe) for pipe in (reads, writes)]
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        inherited = subprocess.STARTUPINFO(lpAttributeList={"handle_list": handles})
        quiet = dict.fromkeys(("stdin", "stdout"), subprocess.DEVNULL)
        flag = "--remote-debugging-io-pipes={},{}".format(*handles)
        return [*words, flag], {"startupinfo": inherited, **quiet}
    return [*_PIPES_AS_3_AND_4, *words], {"stdin": reads, "stdout": writes}
