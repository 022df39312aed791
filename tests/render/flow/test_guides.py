"""What holds for the guides of every role-playing game."""

import re

import pytest
import yaml

from printgen.inputs.content import bundled_tree

GAMES = {
    "sips": "attributes: random, skills: random, power: random",
    "rocket-house": "traits: random, powers: random",
    "chop-chop": "profession: doctor, hero_points: 1",
}


def party(keys=""):
    return "characters:\n" + "".join(f"- {{system: {game}, name: Ida, {own}, {keys}}}\n" for game, own in GAMES.items())


def longer(wording):
    """Each sentence with 30% more letters, in more words."""
    if isinstance(wording, dict):
        return {key: longer(value) for key, value in wording.items()}
    if isinstance(wording, list):
        return [longer(item) for item in wording]
    plain = re.sub(r"\{\w+\}", "", wording)
    return f"{wording} {plain[: int(0.3 * len(wording)) - 1]}".strip() if " " in wording else str(wording)


def test_each_sheet_and_guide_keeps_to_one_page_in_a_longer_language(build, write):
    words = {f"{game}-pages": longer(bundled_tree(f"{game}-pages")) for game in GAMES}
    write(yaml.safe_dump(words).encode(), "long/words.yaml")
    kit = build("look: long\n" + party(), only=["sheets", "guide"], paper="letter")
    assert (len(kit["sheets"].pages), len(kit["guide"].pages)) == (3, 3)


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_the_guide_keeps_its_spinners_under_the_contents_of_a_big_kit(build, language):
    hero = f"characters: [{{system: sips, name: Ida, {GAMES['sips']}}}]"
    kit = build(f"{hero}\nspace_pirates: {{crew: [Ida], difficulty: easy}}", language=language, paper="letter")
    assert "Celebrim" in kit["kit"].pages[0].text


def test_the_guides_explain_what_they_name_and_suit_a_club_of_small_children(build):
    club = "characters:\n" + "".join(f"- {{system: {game}, {own}}}\n" for game, own in GAMES.items()) * 10
    sips, rocket, chop = pages = build(club, only="guide")["guide"].pages
    for words in ("run and jump", "happens to the hero, not to the child", "Every failure leads on"):
        assert words in sips.text
    assert "point short" not in sips.text
    for name in ("Very easy", "Easy", "Average", "Hard", "Very hard"):
        assert re.search(f"{name} [a-z]", rocket.text)
    assert "therapy" not in chop.text and "hospital" not in chop.text
    for page in pages:
        sizes = sorted(page.type_sizes())
        assert sizes[len(sizes) // 2] >= 10
