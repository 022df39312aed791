"""The cases: `cases/PART/NAME.yaml` is a scenario, and `NAME.1.png` beside it is page 1 of PART.

A file in `cases/calibrate/` holds the options of that command instead.
"""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

import printgen
from tests.pdfs import Pdf
from tests.references.pictures import thumbnail

CASES = Path(__file__).parent / "cases"
SEED = 1


@dataclass(frozen=True)
class Case:
    scenario: Path

    @property
    def part(self):
        return self.scenario.parent.name

    @property
    def name(self):
        return f"{self.part}/{self.scenario.stem}"

    def reference(self, page):
        return self.scenario.with_suffix(f".{page}.png")

    def references(self):
        return sorted(self.scenario.parent.glob(f"{self.scenario.stem}.*.png"))

    def printed(self):
        """A picture of each page as it prints today, under the path of its reference."""
        with TemporaryDirectory() as folder:
            if self.part == "calibrate":
                self._calibrate(folder)
            else:
                printgen.build(self.scenario, output=folder, only=self.part, seed=SEED)
            pages = Pdf(Path(folder, f"{self.part}.pdf")).pages
        return {self.reference(number): thumbnail(page) for number, page in enumerate(pages, 1)}

    def _calibrate(self, folder):
        options = yaml.safe_load(self.scenario.read_bytes())
        flags = [f"--{name}={value}" for name, value in options.items()]
        command = [sys.executable, "-m", "printgen", "calibrate", "--output", folder, *flags]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def find_cases(folder=CASES):
    return [Case(path) for path in sorted(folder.glob("*/*.yaml"))]


def strays(folder=CASES):
    """Pictures that belong to no case."""
    owned = {path for case in find_cases(folder) for path in case.references()}
    return sorted(set(folder.rglob("*.png")) - owned)
