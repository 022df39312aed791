# Game nights with the mistakes that the editor's controls can make. Between them, they have every problem
# whose words name a control.
sips heroes: |
  base_url: example
  characters:
    - {system: sips, name: A, attributes: {smile: d20}, skills: {Art: 9, Luck: 1}}
    - {system: sips, name: B, attributes: random, power: random, skills: {Art: 1}}
    - {system: sips, name: C, stage: younger, attributes: random, skills: {Art: 1}}
  consequences: {cards: [{name: ""}, {name: G, penalty: 4}]}
other heroes: |
  characters:
    - {system: chop-chop, name: D, profession: juggler, hero_points: 3}
    - {system: chop-chop, name: E, related: [Maps], portrait: gone.jpg}
    - {system: chop-chop, name: F, profession: doctor, main_skill: Juggling}
    - {system: chop-chop, name: G, skills: {Climbing: trained}}
    - {system: rocket-house, name: H, setting: {name: space, budget: 9}}
sips tasks: |
  characters: [{system: sips, name: A, attributes: random, skills: random, power: random}]
  scenes:
    - name: S
      reward: Gone
      tasks:
        - {name: T, attribute: nose, difficulty: so-so, consequence: Nope}
        - {name: U, attribute: heart, difficulty: 90}
  decks: [{name: D, cards: [a], stats: [Value]}, {name: D, cards: [b]}]
chop chop tasks: |
  characters: [{system: chop-chop, name: A, skills: [Climbing]}]
  scenes:
    - name: S
      tasks: [{name: T, attribute: Nose, difficulty: 3, consequence: Nope}, {name: U, skills: [Climing]}]
rocket house tasks: |
  characters: [{system: rocket-house, name: A}]
  scenes:
    - name: S
      tasks:
        - {name: T, difficulty: 99, skills: [Art]}
        - {name: U, attribute: Nose, consequence: Nope}
a skill in two languages: |
  language: de
  characters: [{system: chop-chop, name: G, skills: {Climbing: trained, Klettern: trained}}]
a story beside scenes: |
  extras: [bricks]
  adventure: random
  scenes: [{name: S}]
tables: |
  tables:
    - {name: T, rows: {1-2: a, 5-6: b}}
    - {name: T, icon: zzzz, rows: [LONG, b]}
    - {name: U, rows: gap.csv}
decks: |
  card_size: mini
  decks:
    - {name: D, cards: [{name: a, text: LONG}, {name: WIDE}]}
a column that has gone: |
  decks: [{name: E, cards: loot.csv, columns: {Gone: text}}]
too many cards: |
  decks: [{name: D, cards: MANY}]
a broken ship: |
  space_pirates: {ship: {map: "pilot pilot power\n. . .\nhall . ."}}
a crowded ship: |
  characters: [CROWD]
  space_pirates: {rules: starter}
a ship with no room for mission 8: |
  space_pirates: {mission: 8, ship: {map: "weapons hall medical\nairlock hall storage"}}
a ship with no room for mission 9: |
  space_pirates: {mission: 9, ship: {map: "weapons hall medical\nairlock hall storage"}}
a ship with no room for mission 10: |
  space_pirates: {mission: 10, ship: {map: "weapons hall medical\nairlock hall storage"}}
a ship with no room for mission 11: |
  space_pirates: {mission: 11, ship: {map: "weapons hall medical\nairlock hall storage"}}
a big ship: |
  space_pirates: {rules: full, scale: duplo, ship: {map: "airlock hall weapons hall medical hall store hall hall hall hall\nhall . . . . . . . . . ."}}
routes without a choice: |
  scenes: [{name: S, tasks: [{name: T, needs: running, then: end}]}]
routes that miss a scene and an ending: |
  adventure:
    scenes: [{name: S, then: one}, {name: T}]
    endings: [{id: one}, {id: two}]
routes with no ending left: |
  adventure:
    scenes: [{name: S}]
    endings: [{id: one, lost: true}]
too few tables: |
  adventure: runaway-egg
  characters: [{system: rocket-house, name: A}, {system: rocket-house, name: B}, {system: rocket-house, name: C}, {system: rocket-house, name: D}, {system: rocket-house, name: E}, {system: rocket-house, name: F}, {system: rocket-house, name: G}]
too many tables: |
  adventure: runaway-egg
  groups: 3
  characters: [{system: rocket-house, name: A}]
