# Space Pirates: a cooperative board game with no reading and no game master.
# Change anything, then run: printgen build <this file>
format: 1
title: Pirates off the port bow!
paper: a4                       # or letter

space_pirates:
  crew: [Nova, Comet]           # one to six astronauts: put your own names here
  difficulty: easy              # easy, normal, hard or classic
  d6_only: false                # true if you have only ordinary dice
  one_ship: false               # true for a game of about ten minutes
  scale: minifigure             # microfigure fits the ship on one page
  ship:
    name: The Star Biscuit
    map: |                      # each word is a room, and a dot is empty space
      .        pilot    .
      weapons  hall     shields
      airlock  hall     airlock
      medical  hall     power
      .        storage  .

# extras: [certificate, dice]   # a certificate for the winners, and paper dice
