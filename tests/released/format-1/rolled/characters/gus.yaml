format: 1
system: rocket-house
name: Gus
player: named rocket-house-storybook
setting: storybook
traits:
  Willpower: 4
  Strength: 4
  Athletics: 4
  Swordplay: 4
  Riding: 2
  Wits: 5
  Kindness: 3
  Stealth: 2
powers:
  Second Sight: 2
