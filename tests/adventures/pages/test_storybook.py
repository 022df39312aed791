import re

from PIL import Image

from printgen.inputs.bundled import template_file
from printgen.kit.plan import plan_kit

PAIR = """
characters:
  - {system: sips, name: Wren, attributes: {smile: d12, body: d4, heart: d10, hands: d6, feet: d8}, skills: random, power: random}
  - {system: sips, name: Bo, attributes: {smile: d4, body: d12, heart: d10, hands: d6, feet: d8}, skills: random, power: random}
"""  # noqa: E501
BARN = """
scenes:
  - name: The barn
    read: Something <b>snores</b>.
    notes: It is only Grandad.
    tasks:
      - {name: Chat, attribute: smile, difficulty: 4, success: It yawns., fail: It rolls over.}
      - {name: Lift, attribute: body, difficulty: 6, consequence: Tired}
      - {name: Hum, attribute: heart, difficulty: 2}
"""


def test_a_task_gives_its_roll_what_happens_and_who_will_shine_but_no_odds(build):
    text = build(PAIR + BARN, only="guide")["guide"].pages[0].text
    for words in ("1. The barn Something <b>snores</b>.", "It is only Grandad.", "Difficulty 4 Smile Wren will shine"):
        assert words in text
    assert "Chat Yes! It yawns. Oops! It rolls over." in text
    assert re.search(r"Lift Yes! You did it!.*Oops! Not this time.*takes a card: Tired\.", text)
    assert text.count("will shine") == 2, "nobody shines at what both are as good at"
    assert not re.search(r"\d/\d|%", text)


def test_each_game_of_a_mix_has_its_own_roll_in_its_own_words(build):
    mix = PAIR + "  - {system: rocket-house, traits: random}\n  - {system: chop-chop, skills: random}\n"
    text = build(mix, adventure="runaway-egg", only="guide")["guide"].text
    assert len(re.findall(r"SIPS Difficulty \d+ .*?Rocket House Against \d di.*?Chop Chop Roll 3 dice", text)) == 8
    assert "(SIPS) Whoever failed takes a card: Skinned Knees." in text
    assert "(Chop Chop) Whoever failed loses a step of Health." in text


def test_a_club_names_only_a_few_of_those_who_will_shine(build):
    wren, bo = PAIR.strip().splitlines()[1:]
    club = [wren.replace("Wren", f"Wren {n}") for n in range(29)]
    text = build("\n".join(["characters:", *club, bo, BARN]), only="guide")["guide"].pages[0].text
    assert "Wren 0, Wren 1 and 27 more will shine" in text
    assert "The end" in text


def test_a_scenes_own_picture_is_in_the_storybook_and_on_the_map(build, write):
    Image.new("RGB", (400, 300), (200, 0, 200)).save(write(b"", "cave.jpg"))
    built = build(PAIR + BARN + "    picture: cave.jpg\n", only=["guide", "map"])
    for part, least in (("guide", 400), ("map", 2000)):  # square millimetres
        colours = built[part].pages[0].picture(1).getcolors(10**6)
        assert sum(count for count, (red, green, blue) in colours if green < 20 < 180 < min(red, blue)) > least


def test_a_scenes_reward_says_which_card_to_hand_over(build):
    night = PAIR + "decks: [{name: Treasures, cards: [Gold Crown]}]" + BARN + "    reward: Gold Crown\n"
    assert "Hand over “Gold Crown” from the deck “Treasures”." in build(night, only="guide")["guide"].text


def test_words_that_fill_more_than_a_page_are_all_printed(build):
    verse = "\\n".join(f"Line {number}." for number in range(120))
    text = build(f'{PAIR}scenes: [{{name: Song, read: "{verse}"}}]', only="guide")["guide"].text
    assert len(re.findall(r"Line \d+\.", text)) == 120


def test_a_very_long_story_is_typeset_a_few_scenes_at_a_time(write):
    tasks = ", ".join(["{name: Chat, attribute: smile, difficulty: 2}"] * 30)
    plan = plan_kit([write(PAIR + "scenes:\n" + f"  - {{name: Barn, tasks: [{tasks}]}}\n" * 4)], only=["guide"])
    *runs, _ = [page.values for page in plan.parts["guide"].flow_pages]
    assert [[chapter.number for chapter in run["chapters"]] for run in runs] == [[1], [2], [3], [4]]
    assert [(run["opens"], run["closes"]) for run in runs] == [(1, 0), (0, 0), (0, 0), (0, 1)]


def test_a_story_a_third_longer_still_takes_two_pages(build, write, heroes):
    story = template_file("adventures", "library/runaway-egg.yaml").read_text("utf-8")
    write(re.sub(r"(?m)^( {6}[^ :-][^:]*| +(success|fail): .*)$", _a_third_longer, story), "long.yaml")
    guide = build(heroes("Ida", "Ole") + "adventure: long.yaml", paper="letter")["guide"]
    assert "Now give each child" in guide.pages[1].text
    assert guide.faults() == []


def _a_third_longer(lines):
    return lines[0] + " und" * (len(lines[0].strip()) // 12)


def test_a_looks_own_page_is_used_for_scenes_but_not_for_a_library_adventure(build, write):
    write("<p>{{ scenes[0].scene.name }}, our way</p>", "ours/pages/adventure.html")
    built = build(PAIR + BARN + "look: ours", only="guide")
    assert "The barn, our way" in built["guide"].text
    assert built.kit.warnings == ()
    assert "Oops!" in build(PAIR + "look: ours", adventure="runaway-egg", only="guide")["guide"].text


def test_any_power_is_said_in_words(build):
    scenes = "scenes: [{name: Barn, tasks: [{name: Fly, attribute: feet, difficulty: 3, powers: any}]}]"
    assert "Add the power's die: Any power." in build(PAIR + scenes, only="guide")["guide"].text


def test_a_task_that_no_skill_fits_does_not_call_a_dilettante_unskilled(build):
    hero = "characters: [{system: chop-chop, name: Dot, profession: dilettante}]\n"
    page = build(hero + "scenes: [{name: Barn, tasks: [{name: Whistle}]}]", only="guide")["guide"].pages[0]
    assert "Whistle Roll as for “Everything else”." in page.text
