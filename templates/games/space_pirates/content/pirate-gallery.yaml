# What the gallery offers. Each kit is the scenario of that name in the gallery folder, and `drawn` is its picture.
title: Space Pirates
welcome: >-
  A board game with no reading and no game master, in twelve missions. Each kit is complete. If you have played the
  mission before it, print only page 2 and the last secret.
kits:
  space-pirates-starter:
    title: "Space Pirates: the starter game"
    summary: A short first game for the smallest astronauts, with one ordinary die.
    drawn: [crew-ship, astronaut, pirate-asleep]
  space-pirates-mission-2:
    title: "Space Pirates: mission 2"
    summary: The consoles need their power cells.
    drawn: [pirate, cell, astronaut]
  space-pirates-mission-3:
    title: "Space Pirates: mission 3"
    summary: A job for each child.
    drawn: [crew-ship, astronaut, astronaut]
  space-pirates-mission-4:
    title: "Space Pirates: mission 4"
    summary: A tractor beam, and no time to lose.
    drawn: [pirate-ship, crew-ship, pirate]
  space-pirates-mission-5:
    title: "Space Pirates: mission 5"
    summary: Rescue the space kittens.
    drawn: [store, astronaut, pirate]
  space-pirates-mission-6:
    title: "Space Pirates: mission 6"
    summary: Pillow fights with the pirates.
    drawn: [door-smashed, astronaut, pirate]
  space-pirates-mission-7:
    title: "Space Pirates: mission 7"
    summary: A chilly nap in stasis.
    drawn: [crew-ship, pirate-asleep, astronaut]
  space-pirates-mission-8:
    title: "Space Pirates: mission 8"
    summary: Bubble shields for everybody.
    drawn: [crew-ship, astronaut, pirate]
  space-pirates-mission-9:
    title: "Space Pirates: mission 9"
    summary: Switch Power on, and do double.
    drawn: [cell, astronaut, pirate]
  space-pirates-mission-10:
    title: "Space Pirates: mission 10"
    summary: Three ships, and two airlocks.
    drawn: [crew-ship, pirate-ship, pirate-ship]
  space-pirates-mission-11:
    title: "Space Pirates: mission 11"
    summary: Do the checks, and escape.
    drawn: [crew-ship, astronaut, pirate-ship]
  space-pirates-mission-12:
    title: "Space Pirates: mission 12"
    summary: The pirate captain comes aboard.
    drawn: [pirate-captain, astronaut, pirate]
  space-pirates-full:
    title: "Space Pirates: the full game"
    summary: Every rule of the voyage at once, for older children.
    drawn: [pirate-ship, pirate, astronaut]
