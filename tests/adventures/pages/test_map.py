import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from printgen.adventures.pages.rewards import CARD
from printgen.adventures.pages.stand_ups import HEIGHT, NARROWEST
from printgen.scenario.load import load

NAMES = ["Ida", "Ole", "Bo", "Suki", "Ravi", "Nell"]


def scenes(count, name="Stop"):
    return "scenes:\n" + "".join(f"  - {{name: {name} {number}, icon: 🐙}}\n" for number in range(1, count + 1))


@pytest.mark.parametrize("children", [1, 3, 6])
def test_each_child_has_a_stand_up_and_a_reward_card(build, heroes, egg, children):
    built = build(heroes(*NAMES[:children]) + egg, only="map", paper="letter")
    _, *cut_outs = built["map"].pages
    text = " ".join(page.text for page in cut_outs)
    assert min(text.count(name) for name in NAMES[:children]) >= 2
    assert sum(len(page.cuts(*CARD)) for page in cut_outs) == children
    stand_ups = [box for page in cut_outs for box in page.outlines() if round(box[3]) == HEIGHT]
    assert len(stand_ups) >= children + 3 and min(box[2] for box in stand_ups) >= NARROWEST
    assert len(cut_outs) == (1 if children <= 3 else 2)


def test_a_creature_with_two_drawings_has_one_stand_up(build, heroes):
    scenes = "[{name: Before, cast: [t-rex]}, {name: After, cast: [gappy-t-rex]}]"
    _, cut_outs = build(heroes("Ida") + f"adventure: {{title: Teeth, scenes: {scenes}}}", only="map")["map"].pages
    assert cut_outs.text.count("Mr Rumble") == 2, "once on each side"


def test_four_childrens_rewards_share_the_stand_ups_sheet_of_a4(build, heroes, egg):
    _, cut_outs = build(heroes(*NAMES[:4]) + egg, only="map", paper="a4")["map"].pages
    assert len(cut_outs.cuts(*CARD)) == 4
    assert list(cut_outs.faults()) == []


def test_somebody_whom_nobody_plays_has_a_stand_up_but_no_reward(build, heroes):
    text = build(heroes("Ida", "Troll, sheet: card") + scenes(1), only="map")["map"].pages[1].text
    assert "Troll" in text and text.count("True Adventurer") == 1


def test_a_stand_up_is_the_right_way_up_on_both_sides(build, heroes):
    page = build(heroes("Ida") + scenes(1), only="map")["map"].pages[1]
    left, top, width, height = next(box for box in page.outlines() if round(box[3]) == HEIGHT)
    picture = page.picture(4).convert("L").crop([4 * mm for mm in (left, top, left + width, top + height)])
    turned, mirrored = (ImageChops.difference(picture, one) for one in (picture.rotate(180), ImageOps.flip(picture)))
    assert ImageStat.Stat(turned).mean[0] < ImageStat.Stat(mirrored).mean[0]
    assert ImageStat.Stat(turned).mean[0] < 255 - ImageStat.Stat(picture).mean[0]


def test_a_long_journey_goes_on_over_more_sheets(build, heroes):
    pdf = build(heroes("Ida") + scenes(20), only="map")["map"]
    assert [page.text.count("Stop") for page in pdf.pages] == [12, 8, 0]
    assert "Hooray!" in pdf.pages[1].text
    assert pdf.faults() == []


def test_the_longest_names_are_shortened_and_are_no_error(build, heroes):
    long = "Wolfeschlegel " * 8
    pdf = build(f"title: {long}\n" + heroes(long) + scenes(11, long), only="map", margins=20, paper="letter")["map"]
    assert "…" in pdf.text
    assert pdf.faults() == []


def test_in_outline_ink_it_is_line_art(build, heroes):
    for page in build(heroes("Ida"), adventure="whale-song", only="map", ink="outline")["map"].pages:
        red, green, blue = page.picture(2).split()
        assert ImageChops.difference(red, green).getbbox() is ImageChops.difference(red, blue).getbbox() is None
        assert list(page.faults()) == []


def test_a_blank_kit_names_no_hero(build, heroes):
    assert "Ida" not in build(heroes("Ida") + scenes(2), only="map", blank=True)["map"].text


def test_the_map_forks_with_a_signpost_on_each_way_and_has_the_tokens(build, write, heroes, egg):
    night = heroes("Ida", "Ole") + egg + "seed: 1"
    text = build(night, only="map")["map"].pages[0].text
    parade, _ = load([write(night)]).adventure.endings
    for words in ("Fly with Flap", "Over the volcano", "Sail with the frogs", "The frog choir"):
        assert words in text
    assert "Brave feelings 0 A quiet hello" in text
    assert f"{parade.at_least} Pudding's parade" in text
    assert "Not today" not in text


def test_a_keepsake_card_says_what_it_does(build, heroes, egg):
    text = build(heroes("Ida") + egg, only="map")["map"].pages[1].text
    assert "Pudding's shell Hold it when you feel shy. Roll again to be brave. One keepsake a night." in text


def test_a_creature_from_the_familys_own_picture_is_on_the_map_and_stands_up(build, heroes, write):
    Image.new("RGB", (300, 400), (200, 0, 200)).save(write(b"", "blob.jpg"))
    cast = "cast: {blob: {name: Mr Blob, picture: blob.jpg}}"
    story = f"adventure: {{{cast}, scenes: [{{name: Home, place: cave, cast: [blob]}}]}}"
    journey, cut_outs = build(heroes("Ida") + story, only="map")["map"].pages
    assert "Mr Blob" in cut_outs.text
    for page in (journey, cut_outs):
        colours = page.picture(1).getcolors(10**6)
        assert sum(count for count, (red, green, blue) in colours if green < 20 < 180 < min(red, blue)) > 200
