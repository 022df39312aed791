import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from printgen.graphics.fonts import Fonts
from printgen.graphics.text import Style, wrap
from printgen.inputs.content import ContentFiles
from printgen.inputs.languages.language import Language, find_language, languages
from printgen.scenario.load import load
from scripts.languages import update
from tests.inputs.languages.pseudo import accented

HERO = "characters: [{system: sips, name: Ada, attributes: random, skills: {%s: 3}, power: random}]\n"


@pytest.fixture
def add_language(tmp_path, monkeypatch):
    """Gives printgen a language with just these catalogues."""

    def add(code, **catalogues):
        folder = tmp_path / "languages" / code
        (folder / "content").mkdir(parents=True)
        for name, text in catalogues.items():
            (folder / "content" / f"{name}.po").write_text(text, "utf-8")
        monkeypatch.setitem(languages(), code, Language(code, folder))
        return ContentFiles(language=languages()[code])

    return add


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *((typed, "de") for typed in ("DE", "Deutsch", "german", "de-AT", "de_CH.UTF-8", "allemand")),
        *((typed, "fr") for typed in ("Français", "francais", " fr ")),
        *((typed, "en") for typed in ("en-GB", "English", "Englisch")),
    ],
)
def test_a_language_is_known_by_its_code_or_its_name(add_language, typed, code):
    add_language("de"), add_language("fr")
    assert find_language(typed).code == code


def test_an_unknown_language_gets_a_list_of_ours(add_language, check):
    add_language("de")
    [problem] = check("title: Hello\nlanguage: Klingon\n" + HERO % "Art")[:1]
    assert (problem.severity, problem.line) == ("error", 2)
    assert "en (English)" in problem.fix
    assert "de (Deutsch)" in problem.fix


@pytest.mark.parametrize(
    ("code", "last", "listed"),
    [("de", "Cy", "und Cy"), ("es", "Yago", "y Yago"), ("es", "Inés", "e Inés"), ("es", "Hierro", "y Hierro")],
)
def test_lists(add_language, code, last, listed):
    assert add_language(code).listed(["Ada", "Bo", last]) == f"Ada, Bo {listed}"


def test_plurals_and_numbers(add_language):
    entry = 'msgid "1 sheet"\nmsgid_plural "{n} sheets"\n'
    forms = 'msgstr[0] "{n} feuille"\nmsgstr[1] "{n} de feuilles"\nmsgstr[2] "{n} feuilles"'
    french = add_language("fr", contents=entry + forms).words("contents")
    forms = 'msgstr[0] "1 arkusz"\nmsgstr[1] "{n} arkusze"\nmsgstr[2] "{n} arkuszy"'
    polish = add_language("pl", contents=entry + forms).words("contents")
    assert [french("sheets", n=n) for n in (0, 2, 2000)] == ["0 feuille", "2 feuilles", "2\u202f000 feuilles"]
    assert [polish("sheets", n=n) for n in (1, 3, 5, 22)] == ["1 arkusz", "3 arkusze", "5 arkuszy", "22 arkusze"]


def test_a_context_words_one_place_differently(add_language):
    catalogue = 'msgid "Blue"\nmsgstr "Bleu"\n\nmsgctxt "hair_colour.blue"\nmsgid "Blue"\nmsgstr "Bleus"'
    say = add_language("fr", figure=catalogue).words("figure")
    assert (say.colour.blue, say.hair_colour.blue) == ("Bleu", "Bleus")


def test_a_missing_or_faulty_line_prints_in_english_with_one_warning(add_language, build):
    add_language("de", kit='msgid "Age"\nmsgstr "Alter"\n\nmsgid "Played by"\nmsgstr "Von {wem}"')
    built = build("language: de\nblank: true\n" + HERO % "Art", only="sheets")
    assert "Alter" in built["sheets"].text
    assert "Played by" in built["sheets"].text
    assert len([one for one in built.kit.warnings if "no translation" in one.message]) == 1


def test_a_bundled_thing_may_be_named_in_either_language(pseudo, build):
    texts = [
        build(HERO % name, language=pseudo, only="sheets")["sheets"].text for name in ("Sports", accented("Sports"))
    ]
    assert texts[0] == texts[1]
    assert accented("Sports") in texts[0]


@pytest.mark.parametrize("title", ["The Egg That Ran Away", accented("The Egg That Ran Away")])
def test_an_adventure_may_be_named_by_either_title(pseudo, write, title):
    assert load([write(HERO % "Art")], {"language": pseudo, "adventure": title}).adventure.id == "runaway-egg"


def test_a_look_goes_over_the_language(pseudo, write):
    words = """
        kit: {untitled: Our night}
        sips: {skills: {suggested: {Sports: 🏓}}}
        adventures/library/runaway-egg: {title: Egg on the Run}
    """
    write(words, "mine/words.yaml")
    night = load([write("look: mine\nadventure: runaway-egg\n" + HERO % "Sports")], {"language": pseudo})
    say = night.content_files.words("kit")
    assert (say.untitled, say.sheet.age) == ("Our night", accented("Age"))
    assert night.content_files.words("sips").skills.suggested[accented("Sports")] == "🏓"
    assert (night.adventure.title, night.adventure.reward.name) == ("Egg on the Run", accented("Egg Catcher"))


def test_a_look_may_not_change_an_adventures_rules(write, check):
    write("adventures/library/runaway-egg: {world: sea}", "mine/words.yaml")
    assert "part of the rules" in check("look: mine\n" + HERO % "Art")[0].message


def test_a_new_look_starts_from_the_language(pseudo, run, write, check):
    run(f"new --look mine --language {pseudo}")
    assert yaml.safe_load(Path("mine/words.yaml").read_bytes())["kit"]["untitled"] == accented("Game night")
    assert [one for one in check(f"look: mine\nlanguage: {pseudo}\n" + HERO % "Art") if "words.yaml" in one.file] == []


def test_a_word_wider_than_its_line_is_hyphenated_by_the_language():
    block = wrap("Die Krankenstation", 19, Style(11), Fonts(hyphenation="de"))
    assert block.lines == ["Die", "Kranken-", "station"]


def test_english_needs_no_babel(write):
    code = "import sys, printgen; printgen.check(sys.argv[1]); sys.exit('babel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code, write("language: en\n" + HERO % "Art")]).returncode == 0


def test_updating_keeps_what_is_translated_and_drops_what_is_stale(tmp_path):
    (tmp_path / "it/content").mkdir(parents=True)
    (tmp_path / "it/content/gone.po").write_text('msgid "Age"\nmsgstr "Età"\n\nmsgid "Old"\nmsgstr "Vecchio"', "utf-8")
    waiting = update(tmp_path / "it")
    kit = (tmp_path / "it/content/kit.po").read_text("utf-8")
    assert '#: sheet.age\nmsgid "Age"\nmsgstr "Età"' in kit
    assert not (tmp_path / "it/content/gone.po").exists()
    assert waiting["content/kit"] > 0


def test_a_qr_code_holds_its_table_in_the_language(build):
    built = build("tables: [{name: Füße, rows: {1-6: Größe}}]", language="de", only="tables")
    assert built["tables"].pages[0].codes() == ["W6 Füße\n1-6 Größe"]
