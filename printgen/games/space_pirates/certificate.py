"""The crew's certificate."""

from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.games.space_pirates.rules.roster import Astronaut
from printgen.graphics.artist import Artist
from printgen.graphics.medal import medal
from printgen.render.flow.page import FlowPage, has_template
from printgen.render.part import Part
from printgen.render.pieces.certificate import Award, Honoured, certificate_pages
from printgen.render.pieces.likeness import Likeness
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight

_OWN_TEMPLATE = "guides/space-pirates-certificate.html"  # only a family's look has one


def certificate(game: SpacePirates, night: GameNight, printer: Printer) -> Part:
    """The certificate, from a look's own template if it has one."""
    setup, artist = game.setup, printer.artist
    assert setup
    if has_template(_OWN_TEMPLATE, night.own_files):
        crew = [(astronaut, astronaut.portrait) for astronaut in setup.crew]
        return Part([FlowPage(_OWN_TEMPLATE, {"setup": setup, "crew": crew})])
    say = artist.words("pirate-pages").certificate
    star = artist.icon(artist.words("certificate").icon)
    award = Award(
        title=say.title,
        cheer=say.awarded,
        heroes=[_suited(artist, astronaut) for astronaut in setup.crew],
        deed=say("deed", n=setup.numbers.ships, ship=setup.ship.name),
        emblems=[artist.art("crew-ship"), medal(star, "blue"), artist.art("pirate")],
        date=say.date,
        signed=say.signed,
    )
    return Part(pieces=certificate_pages(printer, award))


def _suited(artist: Artist, astronaut: Astronaut) -> Honoured:
    hero = Likeness(astronaut.name if astronaut.named else "", astronaut.portrait)
    if astronaut.portrait:
        return Honoured(hero)
    if astronaut.appearance:
        return Honoured(
            hero,
            artist.figure(astronaut.appearance, "astronaut", colour=astronaut.colour),
        )
    return Honoured(hero, artist.art("astronaut", astronaut.colour))
