# Optional rules and heroes with a lot to show, which take the templates down their other branches.
title: Crowded
seed: 9
look: look
base_url: https://example.org/games
fillable: true
success: beat
super_heroic: d8
learning_through_failure: true
growing_up: true
adult_consequences: true
rocket_house: {special_die: d20, bank: 3, secret_focus: true, knock_out: true}
chop_chop: {dice: d6, original_words: true}
characters:
  - system: sips
    name: Max
    stage: adult
    attributes: {smile: d6, body: d8, heart: d10, hands: d12, feet: d20, thoughts: d8}
    skills: {Animals: 2, Art: 2, Camping: 2, Cooking: 2, Courage: 2, Seek: 2, Kind: 1, Sports: 1, Stories: 1, Manners: 1,
      Hide: 1, Chess: 1, Knots: 1, Maps: 1, Bees: 1}
    earned: {skills: {Swimming: 1}}
    marks: {skills: {Animals: 2}, attributes: {smile: 1}}
  - {system: sips, name: Gran, stage: adult}
  - system: rocket-house
    name: Peg
    setting:
      name: Cove
      traits: [Sailing, Cutlass, Knots, Maps, Diving, Rowing, Fishing, Singing, Cooking, Haggling, Digging, Spying, Juggling]
      powers: [{name: Parrot Talk, after_reveal: move one}, {name: Tides, after_reveal: reassign}]
    traits: {Sailing: 12}
    powers: [Parrot Talk, Tides]
  - {system: rocket-house, name: Rosa, setting: storybook, traits: random, powers: random}
  - {system: chop-chop, name: Vera, build_points: 60, profession: random, skills: random, stats: random,
    hero_points: random, abilities: random, powers: random}
  - {system: chop-chop, name: Nobody, build_points: 0}
space_pirates:
  crew: 6
  scale: microfigure
  d6_only: true
  one_ship: true
  shields_need_friend: true
  power_boosts_one: true
  shake_breaks_bridge: true
  shared_consoles: true
tables:
  - {name: Weather, die: d100, rows: {1-60: Sunshine, 61-99: Drizzle, 100: Frogs}}
scenes:
  - name: The quay
    tasks:
      - {name: Wave, system: sips, attribute: thoughts, difficulty: 2}
      - {name: Heave, system: rocket-house, attribute: Strength}
      - {name: Yodel, system: chop-chop, skills: [Yodelling]}
      - {name: Pay, system: chop-chop, attribute: Wealth}
