full_game:
  easy:
    - {crew_die: d12, pirates: 1, ship_hull: 1, ships: 3}
    - {crew_die: d12, pirates: 2, ship_hull: 1, ships: 3}
    - {crew_die: d12, pirates: 3, ship_hull: 1, ships: 3}
    - {crew_die: d12, pirates: 4, ship_hull: 1, ships: 3}
    - {crew_die: d12, pirates: 4, ship_hull: 1, ships: 3}
    - {crew_die: d12, pirates: 4, ship_hull: 1, ships: 3}
  normal:
    - {crew_die: d12, pirates: 1, ship_hull: 2, ships: 3}
    - {crew_die: d12, pirates: 2, ship_hull: 2, ships: 3}
    - {crew_die: d12, pirates: 3, ship_hull: 2, ships: 3}
    - {crew_die: d12, pirates: 4, ship_hull: 2, ships: 3}
    - {crew_die: d12, pirates: 4, ship_hull: 2, ships: 3}
    - {crew_die: d12, pirates: 4, ship_hull: 2, ships: 3}
  hard:
    - {crew_die: d12, pirates: 1, ship_hull: 3, ships: 3}
    - {crew_die: d12, pirates: 2, ship_hull: 3, ships: 3}
    - {crew_die: d12, pirates: 3, ship_hull: 3, ships: 3}
    - {crew_die: d12, pirates: 4, ship_hull: 3, ships: 3}
    - {crew_die: d12, pirates: 4, ship_hull: 3, ships: 3}
    - {crew_die: d12, pirates: 4, ship_hull: 3, ships: 3}
d6_only:
  easy:
    - {crew_die: d6, pirates: 1, ship_hull: 1, ships: 3}
    - {crew_die: d6, pirates: 2, ship_hull: 1, ships: 3}
    - {crew_die: d6, pirates: 3, ship_hull: 1, ships: 3}
    - {crew_die: d6, pirates: 4, ship_hull: 1, ships: 3}
    - {crew_die: d6, pirates: 4, ship_hull: 1, ships: 3}
    - {crew_die: d6, pirates: 4, ship_hull: 1, ships: 3}
  normal:
    - {crew_die: d6, pirates: 1, ship_hull: 2, ships: 3}
    - {crew_die: d6, pirates: 2, ship_hull: 2, ships: 3}
    - {crew_die: d6, pirates: 3, ship_hull: 2, ships: 3}
    - {crew_die: d6, pirates: 4, ship_hull: 2, ships: 3}
    - {crew_die: d6, pirates: 4, ship_hull: 2, ships: 3}
    - {crew_die: d6, pirates: 4, ship_hull: 2, ships: 3}
  hard:
    - {crew_die: d6, pirates: 1, ship_hull: 3, ships: 3}
    - {crew_die: d6, pirates: 2, ship_hull: 3, ships: 3}
    - {crew_die: d6, pirates: 3, ship_hull: 3, ships: 3}
    - {crew_die: d6, pirates: 4, ship_hull: 3, ships: 3}
    - {crew_die: d6, pirates: 4, ship_hull: 3, ships: 3}
    - {crew_die: d6, pirates: 4, ship_hull: 3, ships: 3}
one_ship:
  easy:
    - {crew_die: d12, pirates: 1, ship_hull: 1, ships: 1}
    - {crew_die: d12, pirates: 2, ship_hull: 1, ships: 1}
    - {crew_die: d12, pirates: 3, ship_hull: 1, ships: 1}
    - {crew_die: d12, pirates: 4, ship_hull: 1, ships: 1}
    - {crew_die: d12, pirates: 4, ship_hull: 1, ships: 1}
    - {crew_die: d12, pirates: 4, ship_hull: 1, ships: 1}
  normal:
    - {crew_die: d12, pirates: 1, ship_hull: 2, ships: 1}
    - {crew_die: d12, pirates: 2, ship_hull: 2, ships: 1}
    - {crew_die: d12, pirates: 3, ship_hull: 2, ships: 1}
    - {crew_die: d12, pirates: 4, ship_hull: 2, ships: 1}
    - {crew_die: d12, pirates: 4, ship_hull: 2, ships: 1}
    - {crew_die: d12, pirates: 4, ship_hull: 2, ships: 1}
  hard:
    - {crew_die: d12, pirates: 1, ship_hull: 3, ships: 1}
    - {crew_die: d12, pirates: 2, ship_hull: 3, ships: 1}
    - {crew_die: d12, pirates: 3, ship_hull: 3, ships: 1}
    - {crew_die: d12, pirates: 4, ship_hull: 3, ships: 1}
    - {crew_die: d12, pirates: 4, ship_hull: 3, ships: 1}
    - {crew_die: d12, pirates: 4, ship_hull: 3, ships: 1}
d6_only_one_ship:
  easy:
    - {crew_die: d6, pirates: 1, ship_hull: 1, ships: 1}
    - {crew_die: d6, pirates: 2, ship_hull: 1, ships: 1}
    - {crew_die: d6, pirates: 3, ship_hull: 1, ships: 1}
    - {crew_die: d6, pirates: 4, ship_hull: 1, ships: 1}
    - {crew_die: d6, pirates: 4, ship_hull: 1, ships: 1}
    - {crew_die: d6, pirates: 4, ship_hull: 1, ships: 1}
  normal:
    - {crew_die: d6, pirates: 1, ship_hull: 2, ships: 1}
    - {crew_die: d6, pirates: 2, ship_hull: 2, ships: 1}
    - {crew_die: d6, pirates: 3, ship_hull: 2, ships: 1}
    - {crew_die: d6, pirates: 4, ship_hull: 2, ships: 1}
    - {crew_die: d6, pirates: 4, ship_hull: 2, ships: 1}
    - {crew_die: d6, pirates: 4, ship_hull: 2, ships: 1}
  hard:
    - {crew_die: d6, pirates: 1, ship_hull: 3, ships: 1}
    - {crew_die: d6, pirates: 2, ship_hull: 3, ships: 1}
    - {crew_die: d6, pirates: 3, ship_hull: 3, ships: 1}
    - {crew_die: d6, pirates: 4, ship_hull: 3, ships: 1}
    - {crew_die: d6, pirates: 4, ship_hull: 3, ships: 1}
    - {crew_die: d6, pirates: 4, ship_hull: 3, ships: 1}
