from printgen.core import limits
from tests.kit.test_own_templates import DOUBLING, SHEET

NIGHT = "look: mine\ncharacters: [{system: sips, name: Ada, attributes: random, skills: random, power: random}]\n"


def test_a_looks_template_is_previewed_and_a_runaway_one_is_stopped(editor, write, monkeypatch):
    monkeypatch.setattr(limits, "TEMPLATE_MEGABYTES", 300)
    write("<p>{{ character.name }}</p>", SHEET)
    assert "0-large.jpg" in editor(NIGHT).get("/preview").text
    write(DOUBLING, SHEET)
    assert "300 MB of memory" in editor(NIGHT).get().text
