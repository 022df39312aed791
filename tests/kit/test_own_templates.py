"""A look from another family can't read outside its folder, or run away with the computer."""

import re

import pytest

import printgen
from printgen.core import limits
from printgen.kit.own_templates import documents
from printgen.kit.plan import plan_kit
from printgen.kit.tools import templates_for
from tests.inputs.helpers import ZOE

NIGHT = "look: mine\ncharacters: [zoe.yaml]\n"
SHEET = "mine/pages/sheets/sips.html"
ENDLESS = "{{ [1] | slice(10000000000) | max }}"
DOUBLING = "{% set s = namespace(s='x') %}{% for _ in range(40) %}{% set s.s = s.s ~ s.s %}{% endfor %}"


@pytest.fixture(autouse=True)
def _small_limits(write, monkeypatch):
    write(ZOE, "zoe.yaml")
    for name, value in {"FILLING_SECONDS": 1, "LAYOUT_SECONDS": 2, "LAYOUT_SECONDS_A_PAGE": 0}.items():
        monkeypatch.setattr(limits, name, value)
    monkeypatch.setattr(limits, "TEMPLATE_MEGABYTES", 300)


@pytest.mark.parametrize("name", ["{folder}/diary", "../../../../../../../../..{folder}/diary"])
def test_words_come_only_from_the_content(write, check, tmp_path, name):
    write("entry: Dear diary", "diary.yaml")
    write(f'{{{{ words("{name.format(folder=tmp_path.as_posix())}").entry }}}}', SHEET)
    (problem,) = check(NIGHT)
    assert "no wording called" in problem.message


@pytest.mark.parametrize("name", ["pages/sheets/sips.html", "words.yaml", "art/pirate.svg", "pages"])
def test_a_link_may_not_lead_out_of_the_look(write, check, tmp_path, name):
    diary = write("Dear diary", "private/diary.html")
    link = tmp_path / "mine" / name
    link.parent.mkdir(parents=True)
    link.symlink_to(diary.parent if name == "pages" else diary)
    assert ["leads out of the look's folder" in problem.message for problem in check(NIGHT)] == [True]


@pytest.mark.parametrize(("template", "limit"), [(ENDLESS, "seconds"), (DOUBLING, "300 MB of memory")])
def test_a_runaway_template_is_stopped_and_named(write, check, template, limit):
    write("", "mine/pages/adventure.html")
    write(template, SHEET)
    (problem,) = check(NIGHT)
    assert limit in problem.message
    assert "sips.html" in str(problem)


def test_a_runaway_phone_page_is_stopped(write, command):
    write(NIGHT)
    write(DOUBLING, "mine/web/site/index.html")
    result = command("site", "night.yaml")
    assert result.exit_code == 1
    assert "300 MB of memory" in " ".join(result.output.split())


def test_endless_pages_are_stopped_and_the_next_build_works(write, build):
    write('{% for _ in range(20000) %}<p style="break-after: page">x</p>{% endfor %}', SHEET)
    with pytest.raises(printgen.InputError, match="past the limit"):
        build(NIGHT, only="sheets")
    write("<p>Hello</p>", SHEET)
    assert "Hello" in build(NIGHT, only="sheets")["sheets"].text


def test_a_whole_kit_can_go_to_the_worker(write, monkeypatch):
    """Every value that a page is given has to survive pickling."""
    monkeypatch.setattr(limits, "FILLING_SECONDS", 30)
    write("", "mine/pages/tables.html")
    night = NIGHT + "adventure: random\nextras: [certificate]\nspace_pirates: {}"
    plan = plan_kit([write(night)], {"seed": 1}, only=["guide", "sheets", "tables"])
    pages = [page for part in plan.parts.values() for page in part.flow_pages]
    (document,) = documents(plan.night, plan.printer, [pages])
    here = templates_for(plan.night, plan.printer).document(pages)
    assert re.sub(r"asset:\d+", "", document.html) == re.sub(r"asset:\d+", "", here.html)
