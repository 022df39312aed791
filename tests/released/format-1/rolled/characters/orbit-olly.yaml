format: 1
system: rocket-house
name: Orbit Olly
player: unnamed rocket-house-space
setting: space
traits:
  Willpower: 5
  Strength: 4
  Athletics: 3
  Aim: 2
  Piloting: 2
  Science: 4
  Charm: 3
  Stealth: 5
powers:
  Robot Talk: 2
