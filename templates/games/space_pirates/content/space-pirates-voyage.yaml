# The rules of the voyage. The pages and the simulator both read this. Its wording is in pirate-voyage.yaml.
#
# A mission keeps the `rule`, `cards` and `numbers` of those before it, but its `goal` is for that mission alone.
# The full game has everything. A ship that lacks what a mission `needs` can't play it, and later ones do without it.
# `pieces` are printed beside its new cards. A brick of its `model` is [x, y, across, along, level, colour].
missions:
  - id: wake_up
    numbers:
      {crew_die: 6, pirate_die: 6, health: 3, shields: 0, pirates: 3, pirate_health: 1, pirate_shields: 0, ships: 1,
       ship_shields: 0, store_cells: 1, bridge_sections: 1, stasis_healing: 8}
    cards: [grab, grab, grab, grab, grab, run 1, run 2, run 3, freeze, nap, jig, parrot]

  - id: lights_out
    rule: cells
    cards: [ask, dare]
    pieces: [own_rule]
    model: [[0, 0, 4, 2, 0, blue], [1, 0, 2, 2, 1, grey], [1, 0, 2, 2, 2, orange]]

  - id: jobs
    rule: jobs
    cards: [tiptoe 2]
    pieces: [jobs, more_jobs]
    model: [[0, 0, 2, 2, 0, orange], [4, 0, 2, 2, 0, orange], [1, 0, 4, 2, 1, green], [1, 0, 2, 2, 2, grey]]

  - id: beam
    rule: beam
    cards: [beam, beam]
    pieces: [beam]
    model: [[0, 0, 2, 4, 0, grey], [0, 1, 2, 2, 1, grey], [0, 0, 2, 4, 2, red]]

  - id: kittens
    goal: rescue
    cards: [ask, run 2]
    pieces: [kittens]
    model: [[0, 0, 2, 4, 0, orange], [2, 0, 2, 4, 0, orange], [0, 0, 4, 2, 1, purple]]

  - id: fights
    rule: fights
    cards: [pie, run 2]
    pieces: [hearts]
    model: [[0, 0, 4, 2, 0, green], [1, 0, 2, 2, 1, orange], [0, 0, 4, 2, 2, orange], [1, 0, 2, 2, 3, red]]

  - id: stasis
    rule: stasis
    cards: [ambush]
    pieces: [medical, own_rule]
    model: [[0, 0, 4, 2, 0, blue], [4, 0, 2, 2, 0, blue], [2, 0, 4, 2, 1, green], [0, 0, 2, 2, 1, red]]

  - id: shields
    rule: shields
    needs: shields
    numbers: {shields: 1}
    cards: [patch]
    pieces: [shields, shield_tokens]
    model: [[1, 0, 2, 2, 0, grey], [0, 0, 4, 2, 1, blue], [0, 0, 4, 2, 2, blue], [1, 0, 2, 2, 3, red]]

  - id: power
    rule: power
    needs: power
    cards: [power_cut, tiptoe 2]
    pieces: [power]
    model: [[0, 0, 4, 2, 0, orange], [2, 0, 2, 2, 1, red], [2, 0, 4, 2, 2, orange], [4, 0, 2, 2, 3, red]]

  - id: fleet
    rule: airlocks
    needs: second_airlock
    numbers: {ships: 3}
    cards: [switch]
    pieces: [arrows, ships]
    model: [[0, 0, 2, 2, 0, grey], [0, 0, 2, 2, 1, grey], [0, 0, 4, 2, 2, purple], [2, 0, 2, 2, 3, blue]]

  - id: escape
    goal: escape
    needs: pilot
    cards: [ask, dare, run 3]
    model: [[0, 0, 2, 4, 0, red], [2, 1, 2, 2, 0, orange], [4, 1, 2, 2, 0, red], [1, 1, 4, 2, 1, grey]]

  - id: captain
    rule: captain
    cards: [captain, captain]
    pieces: [captain]
    model: [[0, 0, 4, 2, 0, blue], [1, 0, 2, 2, 1, yellow], [0, 0, 4, 2, 2, yellow], [1, 0, 2, 2, 3, red]]

# A crew has the first of these jobs, one for each child. They depend on the goal.
jobs:
  targets: [catcher, gunner, runner, fixer]
  rescue: [runner, catcher, fixer, gunner]
  escape: [fixer, catcher, runner, gunner]
