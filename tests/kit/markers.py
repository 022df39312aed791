"""A scenario with a different marker in every text field of every model."""

from itertools import count
from typing import get_args

import yaml
from pydantic import BaseModel

from printgen.core.registry import ROLE_PLAYING_GAMES
from printgen.scenario.model import character_model, scenario_model

# One of every model, in its long form. Each "~~" becomes a marker, and so does each text field that is left out.
SKELETON = """
rocket_house:
  setting:
    name: ~~
    traits: [{name: ~~}]
    powers: [{name: Gift~}]
    actions: [{name: ~~, combat: true, axes: {~~: Strength, ~~: Athletics}}]
    benefits: {name: ~~, rows: {1-6: {text: ~~}}}
    complications: {name: ~~, rows: {1-6: {text: ~~}}}
characters:
  - {system: sips, name: ~~, attributes: random, skills: {~~: 3, ~~: 3, ~~: 1}, power: {name: ~~, die: d6},
     earned: {skills: {~~: 1}}, marks: {skills: {}}}
  - {system: rocket-house, name: ~~, traits: {}, powers: {Gift~: 2}}
  - {system: chop-chop, name: ~~, build_points: 7, skills: {~~: trained},
     abilities: [{name: ~~}], powers: [{name: ~~}]}
consequences: {standard: false, cards: [{name: ~~}]}
tables: [{name: ~~, rows: {1-6: {text: ~~}}}]
decks: [{name: ~~, blanks: 0, stats: [{name: Stat~}], cards: [{name: ~~, stats: {Stat~: ~~}}]}]
level: older
adventure:
  cast: {owl: {name: ~~}}
  reward: {name: ~~}
  tokens: {name: ~~}
  endings: [{id: best}, {id: worst, lost: true}]
  scenes:
    - name: ~~
      cast: [owl]
      tasks: [{name: ~~, needs: [running]}, {name: ~~, needs: [running]}]
      puzzle: {read: ~~, answer: ~~}
      showdown: {name: ~~, opponent: owl, press: {name: ~~, needs: strength}, hold: {name: ~~, needs: patience},
                 moves: {}}
space_pirates:
  crew: [{name: ~~}, {name: ~~}]
  ship: {rooms: {weapons: {name: ~~}}}
"""

# Text that names a file, a picture or another thing, and so can't be just any word.
REFERENCES = {
    *("icon", "picture", "portrait", "portraits", "font", "look", "base_url", "extras", "columns", "appearance"),
    *("id", "system", "world", "place", "cast", "reward", "becomes", "played", "already_printed", "setting"),
    *("earned", "marks", "website", "away", "left", "was"),
    *("language", "attribute", "difficulty", "consequence", "map", "joins", "walls"),
    *("StoryTask.skills", "StoryTask.powers", "then", "of", "opponent", "drawing", "season", "journal"),
}
# These are printed only for a child who plays alone, for one game's hero, or after an earlier night.
ALTERNATIVES = {
    *(f"StoryTask.{key}" for key in ("alone", "wow", "late", "heroic", "buy")),
    *(f"PutRight.{key}" for key in ("name", "read", "success", "fail")),
    *("Recall.read", "Recall.after", "Moment.read"),
}


def _parts(annotation):
    yield annotation
    for inner in get_args(annotation):
        yield from _parts(inner)


def _models_in(annotation):
    return [part for part in _parts(annotation) if isinstance(part, type) and issubclass(part, BaseModel)]


def _is_skipped(model, key):
    return not {key, f"{model.__name__}.{key}"}.isdisjoint(REFERENCES | ALTERNATIVES)


def _text_fields(model):
    fields = model.model_fields.items()
    return {key: one for key, one in fields if str in list(_parts(one.annotation)) and not _is_skipped(model, key)}


def models_with_text():
    found, waiting = set(), [scenario_model(), *map(character_model, ROLE_PLAYING_GAMES)]
    while waiting:
        found.add(model := waiting.pop())
        for key, field in model.model_fields.items():
            waiting += [] if key in ("appearance", "already_printed") else set(_models_in(field.annotation)) - found
    return {model for model in found if _text_fields(model)}


class Marked:
    def __init__(self):
        self.markers, self.models, self._numbers = {}, set(), count(100)
        first, *pieces = SKELETON.split("~~")
        text = first + "".join(self._marker(piece[:40]) + piece for piece in pieces)
        for shared in ("Gift~", "Stat~"):
            text = text.replace(shared, self._marker(shared))
        self.scenario = yaml.safe_load(text)
        heroes = self.scenario["characters"]
        unlisted = [system for system in ROLE_PLAYING_GAMES if all(hero["system"] != system for hero in heroes)]
        heroes += [{"system": system, "name": self._marker(system)} for system in unlisted]
        self._fill(scenario_model().model_validate(self.scenario), self.scenario)

    def _marker(self, place):
        marker = f"Zq{next(self._numbers)}x"
        self.markers[marker] = place
        return marker

    def _fill(self, value, typed):
        if isinstance(value, BaseModel) and isinstance(typed, dict):
            self.models.update(type(value).__mro__)
            for key in set(typed) & set(type(value).model_fields):
                self._fill(getattr(value, key), typed[key])
            for key, field in _text_fields(type(value)).items():
                if key not in typed:
                    marker = self._marker(f"{type(value).__name__}.{key}")
                    typed[key] = [marker] if field.default == () else marker
        elif isinstance(value, dict) and isinstance(typed, dict):
            self._fill(tuple(value.values()), list(typed.values()))
        elif isinstance(value, tuple) and isinstance(typed, list):
            for pair in zip(value, typed, strict=True):
                self._fill(*pair)
