# The fields that each command printed, and their kinds. A list shows one item.
check commands/broken.yaml --json:
  problems:
  - severity: text
    file: text
    line: number
    message: text
    fix: text
    excerpt: text
    keys: [text]
simulate starters/space-pirates.yaml --games 20 --seed 1 --tell --json:
  games: number
  win_rate: number
  unfinished_rate: number
  median_rounds: number
  median_minutes: number
  mean_cells_lost: number
  rounds: {}
  win_interval: [number]
  seed: number
  numbers: {crew_die: text, pirate_die: text, health: number, shields: number, pirates: number, pirate_health: number, pirate_shields: number,
    ships: number, ship_shields: number, ship_hull: number, store_cells: number, empty_consoles: number, bridge_sections: number,
    stasis_healing: number}
  story: [text]
simulate starters/space-pirates.yaml --games 5 --seed 1 --tune --json:
  games: number
  win_rate: number
  unfinished_rate: number
  median_rounds: number
  median_minutes: number
  mean_cells_lost: number
  rounds: {}
  win_interval: [number]
  seed: number
  numbers: {crew_die: text, pirate_die: text, health: number, shields: number, pirates: number, pirate_health: number, pirate_shields: number,
    ships: number, ship_shields: number, ship_hull: number, store_cells: number, empty_consoles: number, bridge_sections: number,
    stasis_healing: number}
  replaced: []
