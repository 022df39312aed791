# What `ship: random` is, by seed.
0:
  name: The Rocket Rabbit
  map: |-
    . pilot .
    airlock hall airlock
    shields hall medical
    . hall .
    weapons hall power
    . storage .
1:
  name: The Silver Sausage
  map: |-
    . pilot .
    . hall .
    shields hall power
    airlock hall airlock
    medical hall weapons
    . storage .
7:
  name: The Purple Penguin
  map: |-
    . pilot .
    power hall kitchen
    zoo hall medical
    weapons hall airlock
    . hall .
    airlock hall shields
    . storage .
42:
  name: The Jolly Comet
  map: |-
    . pilot .
    shields hall airlock
    . hall .
    lookout hall weapons
    airlock hall bedroom
    medical hall power
    . storage .
2026:
  name: The Jolly Comet
  map: |-
    . pilot .
    medical hall power
    airlock hall airlock
    weapons hall shields
    . storage .
