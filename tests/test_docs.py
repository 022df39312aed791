"""The manual's examples run, and the options and keys that it lists are the real ones."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest
from PIL import Image

import printgen
from printgen.adventures import story
from printgen.cli.game_commands import offered_by
from printgen.cli.main import COMMANDS, main
from printgen.core.game import Character
from printgen.core.model import Model
from printgen.core.registry import ROLE_PLAYING_GAMES, character_model
from printgen.core.tables import Table
from printgen.scenario.model import scenario_model
from tests.pdfs import Pdf

ROOT = Path(__file__).parent.parent
WALK_THROUGH = ROOT / "docs" / "adding-a-game.md"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    """Each example's language, the file name in its first line's comment if it has one, and its text."""
    for language, text in re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL):
        named = re.match(r"\{?# ([\w/.-]+\.\w+)( #\})?\n", text)
        yield language, named and named[1], text


def section(page, heading):
    return (ROOT / "docs" / page).read_text("utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]


def first_column(text, pattern):
    return {word for cell in re.findall(r"^\| (.*?) \|", text, re.MULTILINE) for word in re.findall(pattern, cell)}


def flags(command):
    return {flag for option in command.params if isinstance(option, click.Option) for flag in option.opts}


@pytest.mark.parametrize("page", [page for page in PAGES if page != WALK_THROUGH], ids=lambda page: page.name)
def test_every_example_runs(page, write, command, tmp_path):
    for photo in set(re.findall(r"[\w/-]+\.jpg", page.read_text("utf-8"))):
        Image.new("RGB", (60, 80), "orange").save(write(b"", photo.lstrip("/")))
    for language, name, text in blocks(page):
        path = write(text, name or "example.yaml") if name or language == "yaml" else None
        if language == "yaml" and path.name != "words.yaml":
            assert printgen.check(path) == [], text
        elif language == "python":
            exec(text, {})
        elif language in ("sh", "console"):
            for line, shown in re.findall(r"^(?:\$ )?printgen (.*)\n((?:(?!\$ |printgen ).*\n)*)", text, re.MULTILINE):
                if not line.startswith("serve"):  # which runs until it is stopped, and has tests of its own
                    result = command(*shlex.split(line, comments=True))
                    assert result.exit_code == 0, (line, result.output)
                    assert shown in result.output


@pytest.mark.parametrize("name", COMMANDS)
def test_the_documented_options_are_the_real_ones(name):
    documented = first_column(section("commands.md", name), r"`(--?[\w-]+)")
    assert documented == flags(main.get_command(None, name))


@pytest.mark.parametrize("system", ROLE_PLAYING_GAMES)
def test_a_games_page_has_all_its_options_and_keys(system):
    page = (ROOT / "docs" / f"{system}.md").read_text("utf-8")
    options = flags(offered_by(system, "roll")) | flags(offered_by(system, "odds"))
    keys = character_model(system).model_fields.keys() - Character.model_fields.keys()
    assert sorted(word for word in options | keys if word not in page) == []


STORY_MODELS = [one for one in vars(story).values() if isinstance(one, type) and issubclass(one, Model)]


@pytest.mark.parametrize(
    ("heading", "models"),
    [
        ("A scenario", [scenario_model()]),
        ("A character", [Character]),
        ("Roll tables", [Table]),
        ("Adventures", STORY_MODELS),
    ],
)
def test_the_documented_keys_are_the_real_ones(heading, models):
    documented = first_column(section("file-format.md", heading), r"`(\w+)`")
    assert documented == {key for model in models for key in model.model_fields}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_walk_through_adds_a_game_without_touching_any_rendering_code(tmp_path):
    for folder, place in (("printgen", "printgen"), ("templates", "printgen/templates"), ("fonts", "printgen/fonts")):
        shutil.copytree(ROOT / folder, tmp_path / place)
    for folder in ("tests", "scripts", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.png"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for language, name, text in blocks(WALK_THROUGH):
        path = tmp_path / name.replace("templates/", "printgen/templates/")
        if language == "diff":
            before, added = (line[1:] for line in text.splitlines()[1:])
            path.write_text(path.read_text("utf-8").replace(before, f"{before}\n{added}"), "utf-8")
        else:
            assert not path.exists()
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")

    def run(*words):
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        done = subprocess.run(
            [sys.executable, "-m", *words], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert (done.returncode, done.stderr) == (0, ""), done.stdout
        return done.stdout

    run("printgen", "build", "quest.yaml", "--only", "guide", "--only", "sheets")
    assert "Penny" in Pdf(tmp_path / "output" / "sheets.pdf").text
    assert "Tiptoe past the goose" in Pdf(tmp_path / "output" / "guide.pdf").text
    assert "7/8" in run("printgen", "odds", "coin-quest", "--coins", "3")
    assert len(run("printgen", "roll", "quest.yaml").split()) == 3
    for_every_game = ["cli/test_new.py", "cli/test_schema.py", "scenario/test_rosters.py", "web/editor/test_forms.py"]
    files = [f"tests/{file}" for file in [*for_every_game, "test_docs.py"]]
    assert " passed" in run("pytest", "-q", *files, "-k", "coin-quest or documented_keys")
