from printgen.files.content import Content
from printgen.rules.rocket_house import RocketHouse
from printgen.rules.rocket_house.models import Book, Character, Options

BOOK = Content().model("rocket-house", Book)


def game(**rules):
    return RocketHouse(BOOK, Options.model_validate({"rocket_house": rules}))


def character(**keys):
    return Character.model_validate({"system": "rocket-house", "name": "Fern", **keys})


def hero(**keys):
    return game().hero(character(**keys))


class Loaded:
    """Dice that land on the given faces, and remember their sizes."""

    def __init__(self, *faces):
        self.faces, self.sizes = iter(faces), []

    def randint(self, _, size):
        self.sizes.append(size)
        return next(self.faces)
