# Written by scripts/presets.py. A row for each crew of 1 to 6, on the standard ship.
# A number that is left out comes from the voyage or, for `classic`, from the designer.
missions:
  1:
    - {ship_hull: 9}
    - {ship_hull: 9}
    - {ship_hull: 9}
    - {ship_hull: 9}
    - {ship_hull: 9}
    - {ship_hull: 9}
  2:
    - {ship_hull: 9}
    - {ship_hull: 9}
    - {ship_hull: 9}
    - {ship_hull: 9}
    - {ship_hull: 9}
    - {ship_hull: 9}
  3:
    - {ship_hull: 10}
    - {ship_hull: 10}
    - {ship_hull: 10}
    - {ship_hull: 10}
    - {ship_hull: 10}
    - {ship_hull: 10}
  4:
    - {ship_hull: 10, beam: 6}
    - {ship_hull: 10, beam: 5}
    - {ship_hull: 10, beam: 6}
    - {ship_hull: 10, beam: 6}
    - {ship_hull: 10, beam: 6}
    - {ship_hull: 10, beam: 6}
  5:
    - {ship_hull: 4, beam: 3}
    - {ship_hull: 6, beam: 5}
    - {ship_hull: 6, beam: 6}
    - {ship_hull: 5, beam: 6}
    - {ship_hull: 5, beam: 6}
    - {ship_hull: 4, beam: 6}
  6:
    - {ship_hull: 10, beam: 6}
    - {ship_hull: 10, beam: 5}
    - {ship_hull: 10, beam: 6}
    - {ship_hull: 9, beam: 5}
    - {ship_hull: 10, beam: 6}
    - {ship_hull: 10, beam: 6}
  7:
    - {ship_hull: 9, beam: 5}
    - {ship_hull: 10, beam: 5}
    - {ship_hull: 10, beam: 6}
    - {ship_hull: 9, beam: 5}
    - {ship_hull: 9, beam: 6}
    - {ship_hull: 10, beam: 6}
  8:
    - {ship_hull: 10, beam: 6}
    - {ship_hull: 10, beam: 6}
    - {ship_hull: 10, beam: 6}
    - {ship_hull: 10, beam: 6}
    - {ship_hull: 10, beam: 6}
    - {ship_hull: 10, beam: 6}
  9:
    - {ship_hull: 10, beam: 4}
    - {ship_hull: 10, beam: 4}
    - {ship_hull: 10, beam: 4}
    - {ship_hull: 10, beam: 4}
    - {ship_hull: 10, beam: 4}
    - {ship_hull: 10, beam: 4}
  10:
    - {ship_hull: 6, beam: 6}
    - {ship_hull: 6, beam: 5}
    - {ship_hull: 6, beam: 6}
    - {ship_hull: 6, beam: 6}
    - {ship_hull: 6, beam: 5}
    - {ship_hull: 6, beam: 5}
  11:
    - {ship_hull: 7, beam: 3}
    - {ship_hull: 7, beam: 3}
    - {ship_hull: 8, beam: 3}
    - {ship_hull: 8, beam: 3}
    - {ship_hull: 8, beam: 3}
    - {ship_hull: 8, beam: 3}
  12:
    - {ship_hull: 6, beam: 8}
    - {ship_hull: 6, beam: 8}
    - {ship_hull: 5, beam: 8}
    - {ship_hull: 6, beam: 7}
    - {ship_hull: 6, beam: 8}
    - {ship_hull: 6, beam: 8}
full_game:
  easy:
    - {crew_die: 12, shields: 2, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 8}
    - {crew_die: 12, shields: 2, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 6, beam: 8}
    - {crew_die: 12, shields: 2, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 8}
    - {crew_die: 12, shields: 2, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 8}
    - {crew_die: 12, shields: 2, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 8}
    - {crew_die: 12, shields: 2, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 8}
  normal:
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 5, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 5, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 5, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 5, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 6, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 6, beam: 6}
  hard:
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 5}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 5}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 5}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 5}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 5}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 5}
  classic:
    - {}
    - {crew_die: d6, health: 2, shields: 1, store_cells: 0}
    - {ship_hull: 2}
    - {ship_hull: 2}
    - {ship_hull: 2}
    - {ship_hull: 2}
d6_only:
  easy:
    - {crew_die: 6, shields: 2, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 3, beam: 8}
    - {crew_die: 6, shields: 2, pirates: 1, ships: 3, ship_shields: 0, ship_hull: 5, beam: 8}
    - {crew_die: 6, shields: 2, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 3, beam: 8}
    - {crew_die: 6, shields: 2, pirates: 2, ships: 3, ship_shields: 0, ship_hull: 4, beam: 8}
    - {crew_die: 6, shields: 2, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 3, beam: 8}
    - {crew_die: 6, shields: 2, pirates: 2, ships: 3, ship_shields: 0, ship_hull: 4, beam: 8}
  normal:
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 5, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 5, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 5, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 5, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 6, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 6, beam: 6}
  hard:
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 5}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 5}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 5}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 5}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 5}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 3, ship_shields: 0, ship_hull: 7, beam: 5}
  classic:
    - {crew_die: d6}
    - {crew_die: d6, health: 2, shields: 1, store_cells: 0}
    - {crew_die: d6, ship_hull: 2}
    - {crew_die: d6, ship_hull: 2}
    - {crew_die: d6, ship_hull: 2}
    - {crew_die: d6, ship_hull: 2}
one_ship:
  easy:
    - {crew_die: 12, shields: 2, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 8}
    - {crew_die: 12, shields: 2, pirates: 3, ships: 1, ship_shields: 4, ship_hull: 10, beam: 8}
    - {crew_die: 12, shields: 2, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 8}
    - {crew_die: 12, shields: 2, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 8}
    - {crew_die: 12, shields: 2, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 8}
    - {crew_die: 12, shields: 2, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 8}
  normal:
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 5, ship_hull: 10, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 3, ship_hull: 10, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 3, ship_hull: 10, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 3, ship_hull: 10, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 5, ship_hull: 10, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 5, ship_hull: 10, beam: 6}
  hard:
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 4}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 4}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 4}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 4}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 4}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 4}
  classic:
    - {ships: 1, ship_shields: 2, ship_hull: 3}
    - {crew_die: d6, health: 2, shields: 1, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 0}
    - {ships: 1, ship_shields: 2, ship_hull: 3}
    - {ships: 1, ship_shields: 2, ship_hull: 2}
    - {ships: 1, ship_shields: 2, ship_hull: 2}
    - {ships: 1, ship_shields: 2, ship_hull: 2}
d6_only_one_ship:
  easy:
    - {crew_die: 6, shields: 2, pirates: 2, ships: 1, ship_shields: 0, ship_hull: 8, beam: 8}
    - {crew_die: 6, shields: 2, pirates: 1, ships: 1, ship_shields: 4, ship_hull: 10, beam: 8}
    - {crew_die: 6, shields: 2, pirates: 1, ships: 1, ship_shields: 5, ship_hull: 10, beam: 8}
    - {crew_die: 6, shields: 2, pirates: 1, ships: 1, ship_shields: 5, ship_hull: 10, beam: 8}
    - {crew_die: 6, shields: 2, pirates: 3, ships: 1, ship_shields: 0, ship_hull: 8, beam: 8}
    - {crew_die: 6, shields: 2, pirates: 1, ships: 1, ship_shields: 5, ship_hull: 10, beam: 8}
  normal:
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 5, ship_hull: 10, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 3, ship_hull: 10, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 3, ship_hull: 10, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 3, ship_hull: 10, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 5, ship_hull: 10, beam: 6}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 5, ship_hull: 10, beam: 6}
  hard:
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 4}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 4}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 4}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 4}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 4}
    - {crew_die: 6, shields: 1, pirates: 3, ships: 1, ship_shields: 6, ship_hull: 10, beam: 4}
  classic:
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 3}
    - {crew_die: d6, health: 2, shields: 1, ships: 1, ship_shields: 2, ship_hull: 3, store_cells: 0}
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 3}
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 2}
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 2}
    - {crew_die: d6, ships: 1, ship_shields: 2, ship_hull: 2}
