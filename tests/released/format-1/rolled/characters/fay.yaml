format: 1
system: rocket-house
name: Fay
player: named rocket-house-space
setting: space
traits:
  Willpower: 5
  Strength: 3
  Athletics: 4
  Aim: 5
  Piloting: 3
  Science: 2
  Charm: 3
  Stealth: 3
powers:
  Telekinesis: 2
