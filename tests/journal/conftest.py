import os
import zlib
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from printgen.journal import week
from printgen.kit import order

QUICK_PARTS = ("sheets", "consequences", "decks")


@pytest.fixture(autouse=True)
def _same_rolls_in_any_folder(monkeypatch):
    """A scenario with no seed gets one from its path, and a test's folder is new each time."""
    by_name = SimpleNamespace(crc32=lambda path: zlib.crc32(path.rpartition(os.sep.encode())[2]))
    monkeypatch.setattr(week, "zlib", by_name)


@pytest.fixture
def kit(run, monkeypatch):
    """Builds a file into an empty `output`, and gives its plan. Slow pages are only planned."""
    make_kit, plans = order.make_kit, []

    def make_quick_parts(plan, folder, whole, progress):
        plans.append(plan)
        quick = {name: part for name, part in plan.parts.items() if name in QUICK_PARTS}
        return make_kit(replace(plan, parts=quick, left_out=1), folder, False, progress)

    def build_week(line):
        for old in QUICK_PARTS:
            Path(f"output/{old}.pdf").unlink(missing_ok=True)
        with monkeypatch.context() as patch:
            patch.setattr(order, "make_kit", make_quick_parts)
            build_week.said = run(f"build {line}")
        return plans[-1]

    return build_week
