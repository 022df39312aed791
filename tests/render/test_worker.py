import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

import printgen
from printgen.render.budget import Budget, OverLimitError
from printgen.render.flow.engine import Engine
from printgen.render.worker import Worker, WorkerError
from tests.pdfs import Pdf

ROOT = Path(__file__).parents[2]
CODE = "tests.render.jobs:evaluator"


@pytest.fixture
def worker():
    started = Worker(CODE)
    yield started
    started.stop()


def test_each_thread_gets_its_own_reply(worker):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(worker.do, [f"{n} * 2" for n in range(40)])) == [n * 2 for n in range(40)]


def test_what_a_job_prints_spoils_no_reply(worker):
    assert worker.do("os.write(1, b'noise') and 7") == 7


@pytest.mark.parametrize(
    ("job", "says"), [("1 / 0", "ZeroDivisionError"), ("os.write(2, b'Out of ink') and os._exit(3)", "3. Out of ink")]
)
def test_a_failure_gives_its_reason_and_the_next_job_works(worker, job, says):
    with pytest.raises(WorkerError, match=says):
        worker.do(job)
    assert worker.do("1 + 1") == 2


@pytest.mark.parametrize(
    ("job", "limit"),
    [
        ("sum(range(10**12))", "1 seconds"),
        ("[b'x' * 10**6 + bytes(n) or time.sleep(0.001) for n in range(400)] and time.sleep(1)", "100 MB"),
    ],
)
def test_a_job_is_held_to_its_budget(worker, job, limit):
    with pytest.raises(OverLimitError, match=limit):
        worker.do(job, Budget(seconds=1, megabytes=100))
    assert worker.do("1 + 1") == 2


def test_a_busy_worker_dies_with_its_parent(tmp_path):
    started = tmp_path / "started"
    job = f"open({str(started)!r}, 'w').close() or time.sleep(60)"
    program = (
        f"from printgen.render.worker import Worker; w = Worker({CODE!r}); print(w.do('os.getpid()')); w.do({job!r})"
    )
    with subprocess.Popen([sys.executable, "-u", "-c", program], stdout=subprocess.PIPE, cwd=ROOT) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        while not started.exists():
            time.sleep(0.01)
        parent.kill()
    for _ in range(1000):
        if has_ended(child):
            return
        time.sleep(0.02)
    pytest.fail("The worker ran on.")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_broken_weasyprint_is_not_blamed_on_pango(tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text("raise ImportError('half installed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with pytest.raises(printgen.PrintgenError, match="could not start: ImportError: half installed"):
        _ = Engine().has_pango


def test_three_threads_build_three_kits(write, tmp_path):
    def build(name):
        hero = f"{{system: sips, name: {name}, attributes: random, skills: random, power: random}}"
        night = write(f"characters: [{hero}]", f"{name}.yaml")
        printgen.build(night, output=tmp_path / name, only=["sheets", "consequences"], seed=1)

    names = ["Ida", "Ole", "Uma"]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(build, names))
    assert all(name in Pdf(tmp_path / name / "sheets.pdf").text for name in names)
