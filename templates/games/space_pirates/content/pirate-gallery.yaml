# What the gallery offers. Each kit is the scenario of that name in the gallery folder, and `drawn` is its picture.
title: Space Pirates
welcome: A board game with no reading and no game master. Everybody wins or loses together.
kits:
  space-pirates-starter:
    title: "Space Pirates: the starter game"
    summary: A short first game for the smallest astronauts, with one ordinary die.
    drawn: [crew-ship, astronaut, pirate-asleep]
  space-pirates-full:
    title: "Space Pirates: the full game"
    summary: Work the shields, mend the doors and chase the pirates off your ship. For older children.
    drawn: [pirate-ship, pirate, astronaut]
