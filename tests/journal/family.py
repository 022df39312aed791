"""A family's files, and what their kits hold."""

from pathlib import Path

from printgen.journal.characters import open_heroes
from printgen.scenario.past import keys_of
from tests.pdfs import Pdf

ROLLED = "system: sips, appearance: random, attributes: random, skills: random, power: random"
FRIDAY = f"""\
adventure: runaway-egg
characters:
  - {{name: Ida, {ROLLED}}}
  - {{name: Ole, {ROLLED}}}
"""
TWO_ENDINGS = """\
adventure:
  title: The Bog
  scenes:
    - name: Mud
      choice: Which way?
      tasks: [{name: Over, needs: running, then: wet}, {name: Round, needs: patience, then: dry}]
  endings: [{id: wet, name: Soaked, read: Splash.}, {id: dry, name: Bone dry, read: Phew.}]
  reward: {name: Bog Hopper}"""
CLASS = "Name\nAmira\nBen\nChloe\n"


def heroes(file):
    """By their names, the heroes that a file would print now, without those names."""
    party = open_heroes(Path(file)).night.party
    return {member.character.name: keys_of(member.character) | {"name": None} for member in party}


def edit(file, old, new):
    text = Path(file).read_text("utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), "utf-8")


def append(file, text):
    Path(file).write_text(Path(file).read_text("utf-8") + text, "utf-8")


def text_of(part, folder="output"):
    """The words of a part's PDF, or none if the kit has no such part."""
    path = Path(folder, f"{part}.pdf")
    return Pdf(path).text if path.exists() else ""


def files_in(folder="."):
    files = filter(Path.is_file, Path(folder).rglob("*"))
    return {path.as_posix(): path.read_bytes() for path in files}
