title: Linked
seed: 2
base_url: https://example.org/games
extras: [skill-ideas, super-powers, adventure-ideas]
characters:
  - {system: sips, name: Ada, attributes: random, skills: random, power: random}
  - {system: rocket-house, name: Dev, traits: random}
  - {system: rocket-house, name: Eli, setting: storybook, traits: random}
  - {system: rocket-house, name: Peg, setting: {name: Cove, traits: [Sailing]}}
  - {system: chop-chop, name: Gus, profession: doctor, skills: random}
space_pirates: {crew: 2, scale: microfigure}
tables:
  - {name: "What is in the locker?", rows: [A sandwich, A cat]}
  - {name: Süße Überraschungen, rows: [Gummibären, Kekse]}
  - {name: Погода, rows: [Sun, Rain]}
  - {name: "Seven rather extraordinarily longwinded descriptions of breakfast", rows: [Jam, Toast]}
