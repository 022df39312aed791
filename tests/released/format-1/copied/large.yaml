# The branches that night.yaml and crowded.yaml leave out.
seed: 9
look: look
large_print: true
rocket_house: {secret_focus: true}
characters:
  - {system: sips, name: Ada, sheet: pictures, attributes: random, skills: random, power: random}
  - {system: sips, name: Max, sheet: pictures, stage: adult, attributes: random, skills: random, power: random}
  - {system: rocket-house, name: Dev, sheet: pictures}
  - {system: rocket-house, name: Eli}
  - {system: chop-chop, name: Ivo, sheet: card, profession: doctor, hero_points: 1}
