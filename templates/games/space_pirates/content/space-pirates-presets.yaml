# Written by scripts/presets.py. A row for each crew of 1 to 6; numbers left out have their defaults.
full_game:
  easy:
    - {pirates: 2}
    - {crew_die: d6, health: 2, shields: 1, pirates: 3, store_cells: 0}
    - {ship_hull: 2}
    - {ship_hull: 2}
    - {ship_hull: 2}
    - {ship_hull: 2}
  normal:
    - {crew_die: d10, pirate_die: d8}
    - {crew_die: d6, pirate_die: d8, health: 2, shields: 1, pirate_health: 2, store_cells: 1}
    - {crew_die: d6, health: 2, sneaks: 1, pirate_health: 2, store_cells: 0, empty_consoles: 2, bridge_sections: 2}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, pirate_health: 2, pirate_shields: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, pirate_health: 2, pirate_shields: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, pirate_die: d8, health: 2, shields: 1, sneaks: 1, pirate_health: 2, pirate_shields: 4, store_cells: 0, empty_consoles: 3}
  hard:
    - {crew_die: d10, pirate_die: d8, store_cells: 0}
    - {crew_die: d6, pirate_die: d12, shields: 0, pirates: 3, sneaks: 1, store_cells: 1, empty_consoles: 1}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 2, store_cells: 0, empty_consoles: 2}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, pirate_health: 2, pirate_shields: 2, ship_hull: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, pirate_die: d8, health: 2, shields: 1, sneaks: 1, pirate_health: 2, pirate_shields: 3, ship_hull: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, pirate_die: d12, health: 2, shields: 1, pirates: 3, sneaks: 1, pirate_health: 2, pirate_shields: 4, ship_hull: 2, store_cells: 0, empty_consoles: 3}
d6_only:
  easy:
    - {crew_die: d6, pirates: 2}
    - {crew_die: d6, health: 2, shields: 1, pirates: 3, store_cells: 0}
    - {crew_die: d6, ship_hull: 2}
    - {crew_die: d6, ship_hull: 2}
    - {crew_die: d6, ship_hull: 2}
    - {crew_die: d6, ship_hull: 2}
  normal:
    - {crew_die: d6, shields: 1, ship_shields: 0, store_cells: 0, empty_consoles: 1}
    - {crew_die: d6, health: 2, shields: 3, pirates: 5, pirate_shields: 2, ship_shields: 0, ship_hull: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, ship_shields: 0, ship_hull: 2, store_cells: 0, empty_consoles: 4}
    - {crew_die: d6, shields: 0, sneaks: 3, ship_hull: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 1, pirates: 5, sneaks: 1, pirate_health: 2, pirate_shields: 2, ship_hull: 2, store_cells: 1, empty_consoles: 3}
  hard:
    - {crew_die: d6, shields: 1, empty_consoles: 1}
    - {crew_die: d6, health: 2, shields: 0, pirates: 3, sneaks: 1, store_cells: 1, empty_consoles: 1, bridge_sections: 2}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, ship_hull: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, pirate_health: 2, pirate_shields: 2, ship_hull: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, pirate_health: 2, pirate_shields: 2, ship_shields: 0, ship_hull: 2, store_cells: 0, empty_consoles: 4}
    - {crew_die: d6, health: 2, sneaks: 1, pirate_health: 2, pirate_shields: 2, ship_shields: 0, ship_hull: 3, store_cells: 0, empty_consoles: 4}
one_ship:
  easy:
    - {pirates: 2, ships: 1, ship_shields: 2, ship_hull: 3}
    - {crew_die: d6, health: 2, shields: 1, pirates: 3, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 0}
    - {ships: 1, ship_shields: 2, ship_hull: 3}
    - {ships: 1, ship_shields: 2, ship_hull: 2}
    - {ships: 1, ship_shields: 2, ship_hull: 2}
    - {ships: 1, ship_shields: 2, ship_hull: 2}
  normal:
    - {pirate_die: d8, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 1}
    - {crew_die: d8, pirate_die: d12, health: 2, pirate_health: 2, pirate_shields: 2, ships: 1, ship_hull: 3, store_cells: 0, bridge_sections: 2}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, ships: 1, ship_shields: 2, ship_hull: 2, store_cells: 0, empty_consoles: 2}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, ships: 1, ship_shields: 3, ship_hull: 3, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 2, ships: 1, ship_shields: 3, ship_hull: 3, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, pirates: 5, sneaks: 3, ships: 1, ship_shields: 4, ship_hull: 3, store_cells: 1, empty_consoles: 3}
  hard:
    - {crew_die: d10, pirate_die: d8, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 0}
    - {crew_die: d4, pirate_die: d12, shields: 1, pirates: 5, pirate_shields: 2, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 1}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, pirate_health: 2, pirate_shields: 2, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, pirate_health: 2, pirate_shields: 2, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, pirate_health: 2, pirate_shields: 2, ships: 1, ship_shields: 3, ship_hull: 3, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 0, sneaks: 1, pirate_health: 2, pirate_shields: 3, ships: 1, ship_shields: 4, ship_hull: 2, store_cells: 0, empty_consoles: 3}
d6_only_one_ship:
  easy:
    - {crew_die: d6, pirates: 2, ships: 1, ship_shields: 2, ship_hull: 3}
    - {crew_die: d6, health: 2, shields: 1, pirates: 3, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 0}
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 3}
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 2}
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 2}
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 2}
  normal:
    - {crew_die: d6, pirates: 3, ships: 1, ship_shields: 2, ship_hull: 3, empty_consoles: 1}
    - {crew_die: d6, health: 2, pirates: 5, pirate_shields: 2, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 1, empty_consoles: 3}
    - {crew_die: d6, health: 1, shields: 0, pirate_health: 2, pirate_shields: 3, ships: 1, ship_shields: 3, ship_hull: 2, store_cells: 1, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, ships: 1, ship_shields: 3, ship_hull: 4, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 2, ships: 1, ship_shields: 4, ship_hull: 3, store_cells: 1, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 1, pirates: 5, sneaks: 3, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 1, empty_consoles: 4}
  hard:
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 1}
    - {crew_die: d6, health: 2, shields: 0, sneaks: 1, pirate_shields: 2, ships: 1, ship_shields: 2, store_cells: 0, empty_consoles: 3}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, pirate_shields: 2, ships: 1, ship_hull: 2, store_cells: 0, empty_consoles: 4}
    - {crew_die: d6, health: 2, shields: 1, sneaks: 1, pirate_shields: 2, ships: 1, ship_hull: 2, store_cells: 0, empty_consoles: 4}
    - {crew_die: d6, health: 2, pirates: 5, sneaks: 3, ships: 1, ship_shields: 3, ship_hull: 3, store_cells: 1, empty_consoles: 3}
    - {crew_die: d6, health: 1, shields: 3, pirates: 6, sneaks: 3, ships: 1, ship_hull: 4, store_cells: 1, empty_consoles: 4}
