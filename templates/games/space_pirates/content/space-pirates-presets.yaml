# Written by scripts/presets.py. A row for each crew of 1 to 6; numbers left out have their defaults.
full_game:
  easy:
    - {pirates: 2}
    - {crew_die: d6, pirates: 3, health: 2, shields: 1, store_cells: 0}
    - {ship_hull: 2}
    - {ship_hull: 2}
    - {ship_hull: 2}
    - {ship_hull: 2}
  normal:
    - {pirate_die: d8}
    - {crew_die: d8, pirate_die: d8, health: 2, store_cells: 0}
    - {crew_die: d6, pirate_die: d12, shields: 1, store_cells: 0, empty_consoles: 2}
    - {crew_die: d6, pirate_die: d12, shields: 0, pirate_shields: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d4, pirate_die: d12, health: 2, shields: 0, pirate_health: 2, pirate_shields: 2, ship_hull: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d4, pirate_die: d12, shields: 0, pirates: 5, pirate_health: 2, pirate_shields: 2, ship_hull: 2, store_cells: 0, empty_consoles: 3}
  hard:
    - {crew_die: d10, pirate_die: d8, store_cells: 0}
    - {crew_die: d8, pirate_die: d12, shields: 1, store_cells: 0, empty_consoles: 1}
    - {crew_die: d6, pirate_die: d12, health: 2, shields: 0, store_cells: 0, empty_consoles: 2}
    - {crew_die: d6, pirate_die: d12, shields: 0, pirate_health: 2, pirate_shields: 2, ship_hull: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d4, pirate_die: d12, shields: 0, pirate_health: 2, pirate_shields: 2, ship_shields: 2, ship_hull: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d4, pirate_die: d12, shields: 0, pirates: 6, pirate_health: 2, pirate_shields: 2, ship_shields: 2, ship_hull: 2, store_cells: 0, empty_consoles: 3}
d6_only:
  easy:
    - {crew_die: d6, pirates: 2}
    - {crew_die: d6, pirates: 3, health: 2, shields: 1, store_cells: 0}
    - {crew_die: d6, ship_hull: 2}
    - {crew_die: d6, ship_hull: 2}
    - {crew_die: d6, ship_hull: 2}
    - {crew_die: d6, ship_hull: 2}
  normal:
    - {crew_die: d6, shields: 1, ship_shields: 0, store_cells: 0, empty_consoles: 1}
    - {crew_die: d6, shields: 1, store_cells: 0, empty_consoles: 2}
    - {crew_die: d6, health: 2, shields: 0, pirate_health: 2, pirate_shields: 3, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 0, pirate_health: 4, pirate_shields: 4, ship_hull: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, shields: 0, pirates: 6, pirate_health: 4, pirate_shields: 4, ship_hull: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 1, shields: 0, pirates: 8, pirate_health: 3, pirate_shields: 4, ship_hull: 2, store_cells: 0, empty_consoles: 3}
  hard:
    - {crew_die: d6}
    - {crew_die: d6, health: 2, shields: 0, store_cells: 0, empty_consoles: 2}
    - {crew_die: d6, health: 2, shields: 0, pirate_health: 3, pirate_shields: 4, ship_hull: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 0, pirates: 5, pirate_health: 3, pirate_shields: 4, ship_hull: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 1, shields: 0, pirates: 6, pirate_health: 3, pirate_shields: 4, ship_shields: 2, ship_hull: 3, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 1, shields: 0, pirates: 8, pirate_health: 3, pirate_shields: 4, ship_shields: 2, ship_hull: 3, store_cells: 0, empty_consoles: 3, bridge_sections: 1}
one_ship:
  easy:
    - {pirates: 2, ships: 1, ship_shields: 2, ship_hull: 3}
    - {crew_die: d6, pirates: 3, health: 2, shields: 1, store_cells: 0, ships: 1, ship_shields: 3, ship_hull: 3}
    - {ships: 1, ship_shields: 2, ship_hull: 3}
    - {ships: 1, ship_shields: 2, ship_hull: 2}
    - {ships: 1, ship_shields: 2, ship_hull: 2}
    - {ships: 1, ship_shields: 2, ship_hull: 2}
  normal:
    - {pirate_die: d8, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 1}
    - {crew_die: d8, pirate_die: d8, health: 2, shields: 1, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 0}
    - {crew_die: d6, pirate_die: d12, shields: 0, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 0, empty_consoles: 2}
    - {crew_die: d6, pirate_die: d12, shields: 0, ships: 1, ship_shields: 3, ship_hull: 3, store_cells: 0, empty_consoles: 3}
    - {crew_die: d4, pirate_die: d12, shields: 0, pirate_health: 2, pirate_shields: 2, ships: 1, ship_shields: 3, ship_hull: 3, store_cells: 0, empty_consoles: 3}
    - {crew_die: d4, pirate_die: d12, shields: 0, pirates: 5, pirate_health: 2, pirate_shields: 2, ships: 1, ship_shields: 4, ship_hull: 4, store_cells: 0, empty_consoles: 3}
  hard:
    - {crew_die: d10, pirate_die: d8, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 0}
    - {crew_die: d8, pirate_die: d12, shields: 1, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 0, empty_consoles: 1}
    - {crew_die: d6, pirate_die: d12, health: 2, shields: 0, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 0, empty_consoles: 3}
    - {crew_die: d4, pirate_die: d12, health: 2, shields: 0, pirate_health: 2, pirate_shields: 2, ships: 1, ship_shields: 3, ship_hull: 3, store_cells: 0, empty_consoles: 3}
    - {crew_die: d4, pirate_die: d12, shields: 0, pirates: 5, pirate_health: 2, pirate_shields: 2, ships: 1, ship_shields: 3, ship_hull: 3, store_cells: 0, empty_consoles: 3}
    - {crew_die: d4, pirate_die: d12, shields: 0, pirates: 7, pirate_health: 2, pirate_shields: 2, ships: 1, ship_shields: 4, ship_hull: 4, store_cells: 0, empty_consoles: 3}
d6_only_one_ship:
  easy:
    - {crew_die: d6, pirates: 2, ships: 1, ship_shields: 2, ship_hull: 3}
    - {crew_die: d6, pirates: 3, health: 2, shields: 1, store_cells: 0, ships: 1, ship_shields: 3, ship_hull: 3}
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 3}
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 2}
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 2}
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 2}
  normal:
    - {crew_die: d6, pirates: 3, ships: 1, ship_shields: 3, ship_hull: 3}
    - {crew_die: d6, shields: 0, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 0, empty_consoles: 2}
    - {crew_die: d6, health: 2, shields: 0, pirate_shields: 2, ships: 1, ship_shields: 3, ship_hull: 3, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 0, pirate_health: 3, pirate_shields: 4, ships: 1, ship_shields: 4, ship_hull: 4, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, shields: 0, pirates: 6, pirate_health: 3, pirate_shields: 4, ships: 1, ship_shields: 4, ship_hull: 4, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 0, pirates: 8, pirate_health: 4, pirate_shields: 4, ships: 1, ship_shields: 5, ship_hull: 5, store_cells: 0, empty_consoles: 3}
  hard:
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 1}
    - {crew_die: d6, health: 2, shields: 0, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 0, pirate_health: 2, pirate_shields: 3, ships: 1, ship_shields: 4, ship_hull: 5, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 0, pirates: 5, pirate_health: 3, pirate_shields: 4, ships: 1, ship_shields: 4, ship_hull: 4, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, shields: 0, pirates: 8, pirate_health: 4, pirate_shields: 4, ships: 1, ship_shields: 4, ship_hull: 4, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 0, pirates: 8, pirate_health: 4, pirate_shields: 4, ships: 1, ship_shields: 8, ship_hull: 8, store_cells: 0, empty_consoles: 3}
