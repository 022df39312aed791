characters:
  - {system: sips, name: Gran, stage: adult, sheet: card, appearance: {skin: tan, hair: bun, hair_colour: grey, wears: glasses}}
