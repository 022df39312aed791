title: Homemade
seed: 1
paper: a4
look: look
characters:
  - {system: sips, name: Ada, portrait: photo.png, attributes: random, skills: {Art: 3, Seek: 2, Kind: 2}, power: random}
tables:
  - {name: Snacks, rows: [Jam, Toast]}
