"""Two tabs edit one game night over a network that delays, repeats and loses requests and answers.

Each tab knows only the last page that reached it. A model, which knows each hero and row by a mark in its text, says
what the file must hold.
"""

import html
import json
import re
from dataclasses import dataclass, field
from random import Random

import pytest
import yaml

NIGHT = """\
# Our night
characters:
  - {system: chop-chop, name: one, player: A}  # first
  - {system: chop-chop, name: two, player: B}
  - {system: chop-chop, name: three, player: C}
tables:
  - name: Loot
    rows: [r1-, r2-, r3-, r4-]
"""


def controls(page):
    return [json.loads(html.unescape(found)) for found in re.findall(r"data-edit='(.*?)'", page)]


def box_text(page, control):
    """What the text box of a control shows."""
    for value, edit in re.findall(r"""<input type="text" value="(.*?)"[^>]*?data-edit='(.*?)'""", page):
        if json.loads(html.unescape(edit)) == control:
            return html.unescape(value)
    raise AssertionError(control)


@dataclass
class Model:
    """Heroes are known by their player, and rows by the start of their text."""

    heroes: dict = field(default_factory=lambda: {"A": "one", "B": "two", "C": "three"})
    rows: dict = field(default_factory=lambda: {f"r{number}": f"r{number}-" for number in range(1, 5)})
    clashed: list = field(default_factory=list)

    def apply(self, kind, mark, do, text, was):
        things = getattr(self, kind)
        if do == "add":
            things[mark] = text
        elif mark not in things:
            self.clashed += [text] if do == "type" else []
        elif do == "type":
            self.clashed += [things[mark]] if things[mark] not in (was, text) else []
            things[mark] = text
        elif do == "remove" and (kind == "heroes" or len(things) > 1):
            del things[mark]
        elif do == "move" and (place := list(things).index(mark)) > 0:
            order = list(things.items())
            order[place - 1 : place + 1] = order[place], order[place - 1]
            setattr(self, kind, dict(order))


class Tab:
    """Sends one request at a time, and the same one again until it is answered, as the page's script does."""

    def __init__(self, name, world):
        self.name, self.world, self.number, self.outbox = name, world, 0, []
        self.look()

    def look(self):
        dice, editor = self.world.dice, self.world.editor
        editor.step = self.step = dice.choice(["heroes", "tables"])
        self.page = editor.get(item=dice.randrange(3) if self.step == "heroes" else 0).text

    def act(self):
        dice, found = self.world.dice, controls(self.page)
        boxes = {control["label"]: control for control in found if control["do"] == "type"}
        word = f"{self.name}{self.number}"
        if self.step == "heroes" and "Played by" in boxes:
            mark, box = box_text(self.page, boxes["Played by"]), boxes["Hero's name"]
            self._use("heroes", mark, box, word, found, box["at"][:2])
        elif self.step == "tables" and dice.random() < 0.25:
            adder = next(control for control in found if control["do"] == "add-row")
            self._send(adder | {"text": f"{word}-"}, ("rows", word, "add", f"{word}-", None))
        elif self.step == "tables":
            box = dice.choice([control for control in boxes.values() if "rows" in control["at"]])
            mark = box_text(self.page, box).split("-")[0]
            self._use("rows", mark, box, f"{mark}-{word}", found, box["at"][:4])

    def _use(self, kind, mark, box, text, found, at):
        do, was = self.world.dice.choice(["type"] * 5 + ["move", "move", "remove"]), box_text(self.page, box)
        buttons = [one for one in found if one.get("at") == at and one["do"].startswith(do) and one["value"] != 1]
        if do == "type":
            self._send(box | {"text": text, "was": was, "run": text}, (kind, mark, do, text, was))
        elif buttons:
            self._send(buttons[0], (kind, mark, do, None, None))

    def _send(self, edit, meaning):
        self.number += 1
        revision = re.search(r'data-revision="(\w+)"', self.page)[1]
        self.outbox.append((edit | {"tab": self.name, "number": self.number, "revision": revision}, meaning))

    def try_to_send(self, luck):
        request = (self.step, *self.outbox[0])
        if luck in ("late", "repeated"):
            self.world.in_the_air.append(request)
        if luck in ("lost", "late"):
            return
        page = self.world.arrive(*request)
        if luck != "answer lost":
            self.page = page
            self.outbox.pop(0)


class World:
    def __init__(self, open_editor, seed):
        self.open_editor, self.dice, self.editor = open_editor, Random(seed), open_editor(NIGHT)
        self.model, self.arrived, self.in_the_air = Model(), set(), []

    def arrive(self, step, edit, meaning):
        if (edit["tab"], edit["number"]) not in self.arrived:
            self.arrived.add((edit["tab"], edit["number"]))
            self.model.apply(*meaning)
        answer = self.editor.post(f"/{step}?file=night.yaml", edit=json.dumps(edit))
        assert answer.status_code in (200, 409)
        self.check(self.editor.workspace.folder.draft("night.yaml"))
        return answer.text

    def check(self, draft):
        night = yaml.load(draft.now.files[draft.path], yaml.BaseLoader)
        rows = night["tables"][0]["rows"]
        assert [(hero["player"], hero["name"]) for hero in night["characters"]] == list(self.model.heroes.items())
        results = [row for row in (rows.values() if isinstance(rows, dict) else rows) if "again" not in row]
        assert results == list(self.model.rows.values())
        assert [one.text for one in draft.set_aside] == self.model.clashed

    def restart(self):
        """Half of the time, a third tab saves first."""
        if self.dice.random() < 0.5:
            self.editor.edit("save", tab="third", number=len(self.arrived) + 1)
        self.editor = self.open_editor()


@pytest.mark.parametrize("seed", range(2))
def test_every_edit_acts_once_on_the_thing_that_was_meant_and_no_word_is_lost(editor, seed):
    world = World(editor, seed)
    dice, tabs = world.dice, [Tab("left", world), Tab("right", world)]
    for _ in range(90):
        tab, roll = dice.choice(tabs), dice.random()
        if roll < 0.05:
            world.restart()
        elif roll < 0.14 and world.in_the_air:
            world.arrive(*world.in_the_air.pop(dice.randrange(len(world.in_the_air))))
        elif roll < 0.2 and not tab.outbox:
            tab.look()
        elif roll < 0.55 or not tab.outbox:
            tab.act()
        else:
            tab.try_to_send(dice.choice(["fine"] * 4 + ["lost", "late", "repeated", "answer lost"]))
    for tab in tabs:
        while tab.outbox:
            tab.try_to_send("fine")
    for request in world.in_the_air:
        world.arrive(*request)

    assert len(world.arrived) > 15
    page = html.unescape(world.editor.get().text)
    assert all(f">{text}</blockquote>" in page for text in world.model.clashed)
    assert [hero["name"] for hero in world.editor.saved()["characters"]] == list(world.model.heroes.values())
    draft = world.editor.workspace.folder.draft("night.yaml")
    assert draft.history.done[0].version.files[draft.path].decode() == NIGHT
