"""Whatever a parent does, in any order, no hero changes unasked and everything prints once."""

import os
import re
import shutil
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

import pytest

from tests.journal.family import ROLLED, append, edit, heroes, text_of

SEEDS = range(int(os.environ.get("UNTIDY_SEEDS", "4")))
STEPS = 22
FIRST = f"""\
consequences: {{standard: no}}
card_size: mini
decks: [{{name: Loot, cards: loot.csv}}]
characters:
  - class.csv
  - {{name: Ida, {ROLLED}}}
"""
NAMES = [
    "Wren",
    "Otis",
    "Zelda",
    "Hugo",
    "Mei",
    "Kofi",
    "Yara",
    "Nils",
    "Bruno",
    "Pia",
    "Quinn",
    "Tomasz",
]


class Parent:
    """Does things to a family's files, and keeps its own account of what should come of them."""

    def __init__(self, dice, run, kit):
        self.dice, self.run, self.kit = dice, run, kit
        self.numbers, self.names = count(100), iter(NAMES * 2)
        self.weeks = [Path("friday.yaml")]
        self.weeks[0].write_text(FIRST, "utf-8")
        Path("class.csv").write_text("Name\nAmira\n", "utf-8")
        Path("loot.csv").write_text("Name,Text\nCard1,Shiny\n", "utf-8")
        self.typed, self.cards = ["Ida"], ["Card1"]
        self.earned = {"Amira": set(), "Ida": set()}
        self.known = {}
        """Each hero as they were first printed, apart from their growth."""
        self.printed = {}
        """For each week that has been built, the sheets and cards in its latest PDFs."""
        self.build()

    def any_week(self):
        return self.dice.choice(self.weeks)

    def things(self):
        """All that the children need on paper today."""
        return {(name, frozenset(skills)) for name, skills in self.earned.items()} | set(self.cards)

    def build(self):
        """Builds the latest week, whose PDFs must bring the others' up to all that is needed."""
        week = len(self.weeks) - 1
        self.printed[week] = self.build_week(week)
        everywhere = Counter(thing for things in self.printed.values() for thing in things)
        assert {thing: everywhere[thing] for thing in self.things()} == dict.fromkeys(
            self.things(),
            1,
        )

    def build_an_earlier_week(self):
        """It may print a sheet again as the hero is now, which is no second sheet."""
        week = self.dice.randrange(len(self.weeks))
        others = [things for other, things in self.printed.items() if other != week]
        elsewhere = set().union(*others)
        new = [thing for thing in self.build_week(week) if thing not in elsewhere]
        self.printed[week] = list({*self.printed.get(week, ()), *new})

    def build_week(self, week):
        """The sheets and cards in its PDFs."""
        self.kit(str(self.weeks[week]))
        sheets, found = text_of("sheets"), re.findall(r"Card[0-9]+", text_of("decks"))
        for name, skills in self.earned.items():
            if re.search(rf"\b{name}\b", sheets):
                assert all(skill in sheets for skill in skills)
                found.append((name, frozenset(skills)))
        for name, hero in heroes(self.weeks[week]).items():
            self.known.setdefault(name, hero | {"earned": None})
        return found

    def reprint(self):
        journal = Path("friday.journal.yaml").read_bytes()
        self.run(
            f"build {self.any_week()} --who {self.dice.choice(list(self.known))!r} -o reprints",
        )
        assert Path("friday.journal.yaml").read_bytes() == journal

    def start_next_week(self):
        said = self.run(f"next {self.any_week()}")
        self.weeks.append(Path(re.search(r"Wrote (\S+)\. ", said)[1]))

    def advance(self):
        name, skill = self.dice.choice(list(self.known)), f"Skill{next(self.numbers)}"
        if len(self.earned[name]) < 2:
            self.run(f"advance {self.any_week()} --who {name} --new-skill {skill}")
            self.earned[name].add(skill)

    def rename_a_hero(self):
        """Once the last change of names has been printed, since two at once can't be told apart."""
        if self.known.keys() != self.earned.keys():
            return
        old, new = self.dice.choice(self.typed), f"{next(self.names)}{next(self.numbers)}"
        edit(self.weeks[0], f"name: {old},", f"name: {new},")
        self.typed[self.typed.index(old)] = new
        self.earned[new], self.known[new] = self.earned.pop(old), self.known.pop(old)
        self.build()

    def add_a_child(self):
        name = next(self.names)
        if name not in self.earned:
            append("class.csv", f"{name}\n")
            self.earned[name] = set()

    def add_a_card(self):
        self.cards.append(f"Card{next(self.numbers)}")
        append("loot.csv", f"{self.cards[-1]},Shiny\n")

    def rename_a_file(self):
        week = self.dice.randrange(len(self.weeks))
        self.weeks[week] = self.weeks[week].rename(f"night{next(self.numbers)}x.yaml")

    def delete_the_output(self):
        shutil.rmtree("output", ignore_errors=True)

    def check_the_heroes(self):
        now = heroes(self.any_week())
        assert now.keys() == self.earned.keys()
        for name, first in self.known.items():
            assert now[name] | {"earned": None} == first
            assert set(now[name].get("earned", {}).get("skills", ())) == self.earned[name]


@pytest.mark.parametrize("seed", SEEDS)
def test_heroes_last_and_everything_is_printed_once(seed, run, kit):
    dice = Random(seed)
    parent = Parent(dice, run, kit)
    deeds = [parent.build, parent.start_next_week, parent.advance] * 2
    deeds += [parent.reprint, parent.rename_a_hero, parent.add_a_child, parent.add_a_card]
    deeds += [parent.rename_a_file, parent.delete_the_output, parent.build_an_earlier_week]
    for _ in range(STEPS):
        dice.choice(deeds)()
        parent.check_the_heroes()
    parent.build()
