"""Chooses a game night's certificates, and what each is for."""

from printgen.adventures.pages.pictures import cast_picture, keepsake_picture
from printgen.core.registry import GAMES
from printgen.graphics.medal import medal
from printgen.kit import CERTIFICATE
from printgen.render.part import Part
from printgen.render.pieces.certificate import Award, Honoured, certificate_pages
from printgen.render.pieces.likeness import Likeness
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight


def certificates(night: GameNight, printer: Printer) -> Part:
    """A certificate for the adventure, and any that a game has of its own.

    A night with neither gets one too.
    """
    part = Part()
    for game in night.played:
        manifest = GAMES[game.system]
        if CERTIFICATE in manifest.parts:
            part += manifest.load(manifest.parts[CERTIFICATE])(game, night, printer)
    if night.adventure or part == Part():
        part = Part(pieces=certificate_pages(printer, _award(night, printer))) + part
    return part


def _award(night: GameNight, printer: Printer) -> Award:
    artist, story = printer.artist, night.adventure
    say = artist.words("certificate")
    reward = story.reward if story else None
    cast = [cast_picture(artist, one) for one in story.cast] if story else []
    left, right = [*cast, *(artist.icon(say.side_icon, hue) for hue in ("red", "blue"))][:2]
    prize = keepsake_picture(artist, reward, "red") if reward else artist.icon(say.icon, "red")
    players = [member for member in night.story_party if member.plays]
    if printer.settings.blank:
        players = []
    title = story.title if story and story.title else night.scenario.title
    return Award(
        title=reward.name if reward else say.title,
        cheer=say.cheer,
        heroes=[Honoured(Likeness.of(member.character)) for member in players],
        deed=say("deed", title=title) if title else say.untitled_deed,
        emblems=[left, medal(prize, "red"), right],
        date=say.date,
        signed=say.signed,
    )
