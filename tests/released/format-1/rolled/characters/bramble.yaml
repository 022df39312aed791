format: 1
system: rocket-house
name: Bramble
player: unnamed rocket-house-storybook
setting: storybook
traits:
  Willpower: 5
  Strength: 3
  Athletics: 3
  Swordplay: 3
  Riding: 5
  Wits: 2
  Kindness: 2
  Stealth: 3
powers:
  Animal Talk: 4
