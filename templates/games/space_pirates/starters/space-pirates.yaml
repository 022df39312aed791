# Space Pirates: a cooperative board game with no reading and no game master.
# Change anything, then run: printgen build <this file>
format: 1
title: Pirates off the port bow!
# paper: a4                     # or letter; left out, it is your region's

space_pirates:
  mission: 1                    # the starter game: five sheets and one die. printgen next moves on, up to 12
  crew: [Nova, Comet]           # your own names, or with a colour: [{name: Nova, colour: purple}, Comet]
  # For older children, write "rules: full" in place of the mission. It takes up to six astronauts, and these:
  # difficulty: easy            # easy, normal, hard or classic
  # d6_only: true               # if you have only ordinary dice
  # one_ship: true              # for a shorter game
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
