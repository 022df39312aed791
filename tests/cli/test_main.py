import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from printgen import system
from printgen.cli import watching
from printgen.cli.main import COMMANDS, main
from tests.pdfs import Pdf

TABLE = "tables: [{name: Snacks, rows: [Jam, Toast]}]"


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(command, name):
    result = command(name, "--help")
    assert (result.exit_code, "Usage:" in result.output) == (0, True)


@pytest.mark.parametrize("name", ["roll", "odds"])
def test_the_examples_in_the_help_run(family, write, name):
    family("new fern.yaml --random --game rocket-house --seed 1")
    family("new doc.yaml --random --game chop-chop --seed 1")
    write("adventure: dinosaurs\ncharacters: [zoe.yaml]\ntables: [{name: Locker, rows: [Sock, Jam]}]", "friday.yaml")
    examples = family(f"{name} --help").partition("Examples:")[2].strip().splitlines()
    assert examples
    assert all(family(example.strip().removeprefix("printgen ")) for example in examples)


def test_help_imports_nothing_heavy():
    script = (
        "import sys; from printgen.cli.main import main; main(['--help'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {"pydantic", "rich", "reportlab", "weasyprint", "jinja2"}.isdisjoint(loaded)


def test_exit_status_is_0_with_warnings_1_with_errors_and_2_for_wrong_usage(command, write):
    assert command("check", write("title: Roll #1 wins")).exit_code == 0
    assert command("check", write("titel: Oops")).exit_code == 1
    assert command("check", "missing.yaml").exit_code == 1
    assert command("build", "--paper", "a5").exit_code == 2


def test_build_names_the_parts_that_an_earlier_kit_left(command, write):
    old_board = write("from last week", "output/board.pdf")
    assert "no part of this kit: board.pdf." in command("build", write(TABLE)).output
    assert old_board.read_text() == "from last week"


def test_check_gives_every_problem_as_json(command, write):
    write("title: Ours\npapr: a4\nseed: soon")
    problems = json.loads(command("check", "night.yaml", "--json").output)["problems"]
    assert [(one["severity"], one["file"], one["line"]) for one in problems] == [
        ("error", "night.yaml", n) for n in (2, 3)
    ]
    assert 'Did you mean "paper"?' in problems[0]["message"]


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_no_color_is_obeyed(write, no_color, coloured):
    result = CliRunner().invoke(main, ["check", str(write("titel: Oops"))], env={"NO_COLOR": no_color}, color=True)
    assert ("\x1b[" in result.output) == coloured


def test_the_shell_completes_commands_and_choices():
    def completions(line):
        words = {"_PRINTGEN_COMPLETE": "zsh_complete", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
        return CliRunner().invoke(main, env=words, prog_name="printgen").output.splitlines()[1::3]

    assert completions("printgen bu") == ["build"]
    assert completions("printgen build --only t") == ["tokens", "tables"]


def test_open_shows_the_kit(command, write, monkeypatch):
    opened = []
    monkeypatch.setattr("click.launch", opened.append)
    command("build", write(TABLE), "-o", "out", "--open")
    assert [Pdf(write("").parent / path).path.name for path in opened] == ["kit.pdf"]


def test_watch_outlives_a_mistake_and_follows_the_files_that_a_scenario_names(command, write, monkeypatch, tmp_path):
    edits = [lambda: write("name\nSoggy Socks", "cards.csv"), lambda: write("name\nSticky Fingers!", "cards.csv")]

    def pause(_):
        if not edits:
            raise KeyboardInterrupt
        edits.pop(0)()

    monkeypatch.setattr(watching, "sleep", pause)
    result = command("build", write("consequences: {standard: false, cards: cards.csv}"), "--watch")
    assert (result.exit_code, result.output.count("There is no file"), result.output.count("Wrote")) == (0, 1, 2)
    assert "Sticky Fingers!" in Pdf(tmp_path / "output" / "kit.pdf").text


@pytest.mark.parametrize(
    ("platform", "program", "remedy"),
    [
        ("linux", "apt-get", "sudo apt-get install -y libpango-1.0-0"),
        ("linux", "dnf", "sudo dnf install -y pango"),
        ("darwin", "brew", "pixi run printgen"),
        ("win32", None, "pixi run printgen"),
    ],
)
def test_the_remedy_for_pango_suits_the_system(monkeypatch, platform, program, remedy):
    monkeypatch.setattr("sys.platform", platform)
    monkeypatch.setattr("shutil.which", lambda name: name == program)
    assert remedy in system.pango_remedy()
