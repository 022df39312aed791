# What `printgen build --blank` makes when it is given no file: an empty sheet for each game.
format: 1
title: Make your own hero
seed: 1
blank: true
characters:
  - {system: sips, attributes: random, skills: random, power: random}
  - {system: rocket-house}
  - {system: chop-chop}
