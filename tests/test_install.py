import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.pdfs import Pdf

ROOT = Path(__file__).parent.parent


def test_a_wheel_holds_every_file_and_builds_in_an_empty_folder(tmp_path):
    source, installed, empty = (tmp_path / name for name in ("source", "installed", "empty"))
    for name in ("printgen", "templates", "fonts"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    shipped = {path.relative_to(source) for path in source.glob("*/**/*") if path.is_file()}
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--no-index", "--no-compile"]
    subprocess.run([*pip, "--target", installed, source], check=True, capture_output=True)
    assert [
        path for path in shipped if not (installed / path).exists() and not (installed / "printgen" / path).exists()
    ] == []

    empty.mkdir()
    script = "import printgen.fonts; print(printgen.fonts.__file__); printgen.build(only=['sheets', 'tokens'])"
    environment = os.environ | {"PYTHONPATH": str(installed)}
    ran = subprocess.run([sys.executable, "-c", script], cwd=empty, env=environment, capture_output=True, text=True)
    assert Path(ran.stdout.strip()).is_relative_to(installed), ran.stderr
    assert "Juniper" in Pdf(empty / "output" / "sheets.pdf").text
    assert "Juniper" in Pdf(empty / "output" / "tokens.pdf").text
