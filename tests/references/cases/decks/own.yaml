decks:
  - name: Treasures
    stats: [Value, Weight, Magic, Speed]
    cards:
      - {name: Gold Crown, kind: Treasure, text: Whoever wears it chooses the way., value: 50, weight: 2}
      - {name: Potion of Giggles, kind: Magic, text: Nobody can stay cross with you., value: 15, copies: 2}
      - {name: Pocket Dragon, kind: Pet, text: It sneezes sparks., value: 200, weight: 4, magic: 7, speed: 6}
      - {name: A very long sword indeed, kind: Weapon, weight: 9}
      - Thingummy
      - {name: Map, colour: green, text: "X marks the spot. So does Y, and so does the jam that somebody spilled on it."}
