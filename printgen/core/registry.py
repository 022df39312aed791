"""Every game, by the `system` that files name it with."""

from importlib import import_module
from typing import TYPE_CHECKING

from printgen.core.manifest import Manifest

if TYPE_CHECKING:
    from printgen.core.game import Character
    from printgen.core.model import Model

_PACKAGES = [
    "printgen.games.sips",
    "printgen.games.rocket_house",
    "printgen.games.chop_chop",
    "printgen.games.space_pirates",
]
_MANIFESTS: list[Manifest] = [import_module(package).MANIFEST for package in _PACKAGES]

GAMES = {manifest.system: manifest for manifest in _MANIFESTS}
ROLE_PLAYING_GAMES = {system: manifest for system, manifest in GAMES.items() if manifest.characters}
DEFAULT_SYSTEM = next(iter(ROLE_PLAYING_GAMES))


def options_model(system: str) -> "type[Model]":
    """The model of a game's own section of a scenario."""
    manifest = GAMES[system]
    model: type[Model] = manifest.load(manifest.options)
    return model


def character_model(system: str) -> "type[Character]":
    """The model of a role-playing game's characters."""
    manifest = ROLE_PLAYING_GAMES[system]
    assert manifest.characters
    model: type[Character] = manifest.load(manifest.characters)
    return model
