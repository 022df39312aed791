"""The files that the benchmarks build. They are the same on every run."""

import csv
from pathlib import Path
from random import Random
from typing import get_args

from PIL import Image, ImageDraw

from printgen.core import limits
from printgen.core.fitting import Need

_STORY = (
    "hop like a frog and tell us why your boots are full of jam then wave both arms at the moon sing one line "
    "to a sleepy cat who wants toast spin round twice look for lost socks under every chair"
)
_WORDS = _STORY.split()
_PICTURES = 12
ONE_CHARACTER = """system: sips
name: Wren
appearance: {skin: brown, hair: puffs, hair_colour: black, colour: yellow, wears: [cape]}
attributes: {smile: d12, body: d4, heart: d10, hands: d6, feet: d8}
skills: {Animals: 3, Stories: 2, Hide: 2}
power: {name: Talks to owls, die: d10}
"""
_ROLLED = {
    "sips": "attributes: random, skills: random, power: random",
    "rocket-house": "traits: random",
    "chop-chop": "skills: random, abilities: random",
}
SYSTEMS = tuple(_ROLLED)
_TASKS_WRITTEN_OUT = 10  # in each scene; the others repeat their words, to stay within the size of a file


def party(heroes: int, system: str = "sips") -> str:
    """The `characters` of a scenario: all different, and each with a figure."""
    return "characters:\n" + "".join(
        f"- {{system: {system}, name: Hero {number + 1}, appearance: random, {_ROLLED[system]}}}\n"
        for number in range(heroes)
    )


def write_load(folder: Path, cards: int, characters: int = 0) -> Path:
    """A scenario with `deck.csv`: poker cards, all different, each with a title, 30 words and a picture."""
    folder.mkdir(parents=True, exist_ok=True)
    dice = Random(cards)
    for number in range(_PICTURES):
        picture = Image.new("RGB", (300, 300), "white")
        ImageDraw.Draw(picture).regular_polygon((150, 150, 140), number + 3, fill="gold", outline="navy", width=8)
        picture.save(folder / f"picture{number}.png")
    with (folder / "deck.csv").open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["name", "text", "picture"])
        for number in range(cards):
            rows.writerow(
                [f"Card {number + 1}", " ".join(dice.choices(_WORDS, k=30)), f"picture{number % _PICTURES}.png"]
            )
    scenario = folder / "night.yaml"
    scenario.write_text(f"seed: 1\nconsequences: {{standard: false, cards: deck.csv}}\n{party(characters)}", "utf-8")
    return scenario


def write_lists(folder: Path, cards: int, children: int) -> Path:
    """A scenario with a class list of names, and a deck whose cards are left to find their own pictures."""
    folder.mkdir(parents=True, exist_ok=True)
    dice = Random(cards)
    with (folder / "deck.csv").open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["Title", "Type", "Description", "Value", "Weight"])
        for number in range(cards):
            title = f"{dice.choice(_WORDS)} {dice.choice(_WORDS)} {number + 1}"
            kind, text = dice.choice(("Treasure", "Magic", "Weapon")), " ".join(dice.choices(_WORDS, k=15))
            rows.writerow([title, kind, text, dice.randint(1, 500), dice.randint(1, 9)])
    (folder / "class.csv").write_text("Name\n" + "".join(f"Child {n + 1}\n" for n in range(children)), "utf-8")
    scenario = folder / "night.yaml"
    deck = "{name: Treasures, cards: deck.csv, stats: [value, weight]}"
    scenario.write_text(f"seed: 1\ncharacters: [class.csv]\ndecks: [{deck}]\n", "utf-8")
    return scenario


def write_largest_adventure(folder: Path, scenes: int = limits.SCENES) -> Path:
    """For six heroes, with as many scenes and tasks as are allowed, and nearly as many letters."""
    dice = Random(1)
    letters = int(0.95 * limits.LETTERS / (limits.SCENES * (2 * limits.TASKS + 2)))

    def words() -> str:
        return " ".join(dice.choices(_WORDS, k=letters))[:letters].strip()

    lines = ["seed: 1", party(6), "adventure:", "  title: The Longest Night", "  scenes:"]
    for scene in range(scenes):
        lines += [f"  - name: Scene {scene + 1}", f"    read: {words()}", f"    notes: {words()}", "    tasks:"]
        for task in range(limits.TASKS):
            name = f"words{scene}-{task % _TASKS_WRITTEN_OUT}"
            told = [f"&{name}{side} {words()}" if task < _TASKS_WRITTEN_OUT else f"*{name}{side}" for side in "ab"]
            lines += [f"    - name: Task {scene + 1}.{task + 1}", f"      needs: {dice.choice(get_args(Need))}"]
            lines += [f"      success: {told[0]}", f"      fail: {told[1]}"]
    scenario = folder / "largest.yaml"
    scenario.write_text("\n".join(lines), "utf-8")
    return scenario
