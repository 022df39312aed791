import re

import pypdfium2.raw as pdfium_c
from PIL import Image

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


def test_a_task_says_who_rolls_what_and_what_happens_but_gives_no_odds(build):
    text = build(PAIR + BARN, only="guide")["guide"].pages[0].text
    assert "1 The barn Something <b>snores</b>. It is only Grandad." in text
    assert re.search(r"Chat Wren: roll the d12, reach 4 \( ?Smile\) Yes! It yawns. Oops! It rolls over.", text)
    assert re.search(r"Lift Bo: roll the d12, reach 6.*takes: Tired\..*Yes! You did it!", text)
    assert not re.search(r"\d/\d|%", text)


def test_children_who_are_as_good_as_each_other_take_turns(build):
    tasks = ", ".join(["{name: Hum, attribute: heart, difficulty: 2}"] * 4)
    text = build(PAIR + f"scenes: [{{name: Barn, tasks: [{tasks}]}}]", only="guide")["guide"].text
    assert re.findall(r"Hum (\w+):", text) == ["Wren", "Bo", "Wren", "Bo"]


def test_each_child_of_a_mix_is_told_their_roll_in_their_own_games_words(build, egg):
    mix = PAIR + "  - {system: rocket-house, name: Fern, traits: random}\n"
    mix += "  - {system: chop-chop, name: Dot, skills: random}\n"
    text = build(mix + egg, only="guide", seed=1)["guide"].text
    for told in (r"Wren: roll the d\d", r"Fern: roll \d di\w+ against \d", "Dot: roll 3 dice, keep the"):
        assert re.search(told, text)
    assert "(SIPS) Whoever failed takes: Tired." in text


def test_a_club_is_told_the_roll_of_a_task_for_everybody_all_at_once(build, heroes, egg):
    text = build(heroes(*(f"Child {n}" for n in range(12))) + egg, only="guide", seed=1)["guide"].text
    assert re.search(r"round it \w+, Difficulty \d\.[^!]* Everybody rolls. It works if \d+ pass.", text)


def test_the_words_to_read_aloud_are_thirteen_points_and_the_notes_are_smaller(build, egg):
    page = build(PAIR + egg, only="guide")["guide"].pages[0].page.get_textpage()

    def size(words):
        index, _ = page.search(words).get_next()
        matrix = pdfium_c.FS_MATRIX()
        pdfium_c.FPDFText_GetMatrix(page, index, matrix)
        return round(pdfium_c.FPDFText_GetFontSize(page, index) * abs(matrix.a), 1)

    assert {size(words) for words in ("thank goodness", "It wriggles free", "You skid")} == {13}
    assert size("Whoever failed") == size("Any other idea") == 10


def test_a_fork_says_where_each_side_goes_and_the_end_how_many_tokens_each_ending_takes(build, egg):
    text = build(PAIR + egg, only="guide", seed=1)["guide"].text
    assert re.search(r"Fly with Flap \w+: .*?Then go to 4\..*Sail with the frogs \w+: .*?Then go to 5\.", text)
    assert re.search(r"Only after “Fly with Flap”.*Then go to 6\..*The frog choir", text)
    least, below = re.search(r"(\d)(?: or more)? Pudding's parade.* 0 to (\d) A quiet hello", text).groups()
    assert int(least) == int(below) + 1
    assert "A puzzle" not in text and "Not today" not in text


def test_a_later_night_says_by_itself_what_to_do_with_cards_and_stars(build, heroes, egg):
    text = build(PAIR + egg, only="guide")["guide"].text.partition("How to play SIPS")[0]
    for words in (
        "only where a task names one",
        "always costs “Lost Super Power” too",
        "Until tonight ends",
        "one card from a friend",
        "Act out all three rounds",
    ):
        assert words in text
    for words in (
        "Now roll a d4",
        "TONIGHT.yaml --who NAME --raised SKILL",
        "TONIGHT.yaml --ending NAME",
        "Copy stars",
    ):
        assert words in text.partition("The end")[2]
    assert "a plan to lose one card" in build(heroes("Ida") + egg, only="guide")["guide"].text


def test_a_lost_finale_prints_its_second_chance_and_keeps_no_reward_back(build):
    text = build(PAIR + "adventure: forest-finale\nseason: forest\nlevel: older", only="guide")["guide"].text
    end = text.partition("The end")[2]
    assert "only after “A late spring”." in end and "Coax the spring out" in end
    assert "hang it up!" in end and "save those cards" not in end


def test_older_children_get_the_clue_the_puzzle_and_a_night_to_lose(build, egg):
    text = build(PAIR + egg + "level: older", only="guide")["guide"].text
    for words in ("it is humming", "The third.", "Not today", "After “Not today”, save those cards"):
        assert words in text


def test_a_scenes_own_picture_is_in_the_storybook_and_on_the_map(build, write):
    Image.new("RGB", (400, 300), (200, 0, 200)).save(write(b"", "cave.jpg"))
    built = build(PAIR + BARN + "    picture: cave.jpg\n", only=["guide", "map"])
    for part, least in (("guide", 300), ("map", 2000)):  # square millimetres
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


def test_a_looks_own_page_is_used_for_scenes_but_not_for_a_library_adventure(build, write):
    write("<p>{{ scenes[0].scene.name }}, our way</p>", "ours/pages/adventure.html")
    built = build(PAIR + BARN + "look: ours", only="guide")
    assert "The barn, our way" in built["guide"].text
    assert built.kit.warnings == ()
    assert "Oops!" in build(PAIR + "look: ours", adventure="runaway-egg", only="guide")["guide"].text


def test_a_task_that_any_power_helps_names_the_childs_own(build):
    hero = "{system: sips, name: Bo, attributes: random, skills: random, power: {name: Bounces, die: d6}}"
    scenes = "scenes: [{name: Barn, tasks: [{name: Fly, attribute: feet, difficulty: 3, powers: any}]}]"
    text = build(f"characters: [{hero}]\n{scenes}", only="guide")["guide"].text
    assert re.search(r"and the d6, reach 3 \( ?Feet \+ Bounces\)", text)


def test_a_task_that_no_skill_fits_does_not_call_a_dilettante_unskilled(build):
    hero = "characters: [{system: chop-chop, name: Dot, profession: dilettante}]\n"
    page = build(hero + "scenes: [{name: Barn, tasks: [{name: Whistle}]}]", only="guide")["guide"].pages[0]
    assert "Whistle Dot: roll 3 dice, keep the middle" in page.text
