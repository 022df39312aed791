format: 1
system: rocket-house
name: Kit
player: half rocket-house
traits:
  Aim: 5
  Charm: 3
