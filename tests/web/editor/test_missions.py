"""Choosing a mission of Space Pirates."""


def test_a_mission_is_chosen_and_is_still_there_after_a_look_at_the_full_game(editor):
    opened, sections = editor("space_pirates: {rules: starter}\n", "ship"), []
    for do, key, value in (
        ("choose-mission", "mission", 5),
        ("choose-game", "rules", "full"),
        ("choose-game", "rules", "starter"),
        ("choose-mission", "mission", 1),
    ):
        opened.edit(do, "space_pirates", key, value=value)
        sections.append(opened.saved()["space_pirates"])
    assert sections == [{"mission": "5"}, {"rules": "full"}, {"mission": "5"}, {"rules": "starter"}]


def test_a_mission_that_the_ship_has_no_room_for_says_what_to_paint(editor):
    ship = "{map: [weapons hall medical, airlock hall storage]}"
    opened = editor(f"space_pirates: {{mission: 7, ship: {ship}}}\n", "ship")
    page = opened.edit("choose-mission", "space_pirates", "mission", value=8).text
    assert "Mission 8 needs a Shields room" in page
    assert "Paint your ship" in page
