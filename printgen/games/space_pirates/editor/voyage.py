"""Choosing between the voyage and the full game, and the mission to play."""

from printgen.games.space_pirates.rules.settings import SECTION
from printgen.games.space_pirates.rules.voyage import Voyage
from printgen.scenario.game_night import GameNight
from printgen.web.editor.changes import Edit, Outcome, changes_under
from printgen.web.editor.form import Form
from printgen.web.editor.wording import words

_MISSION = (*SECTION, "mission")


def missions(night: GameNight) -> list[tuple[int, str]]:
    """Each mission's number, with the words that offer it."""
    voyage = night.content_files.model("space-pirates-voyage", Voyage)
    say = night.content_files.words("pirate-voyage").missions
    return [
        (number, words().ship("mission_called", number=number, name=say[mission.id].name))
        for number, mission in enumerate(voyage.missions, 1)
    ]


def choose_game(form: Form, edit: Edit) -> Outcome:
    """Switches games. A crew that tries the full game comes back to the mission that it left."""
    mission = form.field(_MISSION)
    if edit.value == "full":
        changes = changes_under(SECTION, {"rules": "full", "mission": None})
        return Outcome(changes, put_away={mission.id: mission.text or form.put_away(mission)})
    return _play(mission.text or form.put_away(mission) or 1)


def choose_mission(_form: Form, edit: Edit) -> Outcome:
    """Goes to a mission."""
    return _play(edit.value)


def _play(mission: object) -> Outcome:
    """The first mission is written as the starter game, and any other by its number."""
    number = int(str(mission)) if str(mission).isdecimal() else mission
    if number == 1:
        return Outcome(changes_under(SECTION, {"rules": "starter", "mission": None}))
    return Outcome(changes_under(SECTION, {"mission": number, "rules": None}))
