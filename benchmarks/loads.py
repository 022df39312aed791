"""The files that the benchmarks build. They are the same on every run."""

import csv
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

_STORY = (
    "hop like a frog and tell us why your boots are full of jam then wave both arms at the moon sing one line "
    "to a sleepy cat who wants toast spin round twice look for lost socks under every chair"
)
_WORDS = _STORY.split()
_PICTURES = 12
ONE_CHARACTER = """system: sips
name: Wren
attributes: {smile: d12, body: d4, heart: d10, hands: d6, feet: d8}
skills: {Animals: 3, Stories: 2, Hide: 2}
power: {name: Talks to owls, die: d10}
"""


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
    party = "".join(
        f"- {{system: sips, name: Hero {number + 1}, attributes: random, skills: random, power: random}}\n"
        for number in range(characters)
    )
    scenario = folder / "night.yaml"
    scenario.write_text(f"seed: 1\nconsequences: {{standard: false, cards: deck.csv}}\ncharacters:\n{party}", "utf-8")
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
