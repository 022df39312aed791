rocket_house: {secret_focus: true, bank: 3}
characters:
  - {system: rocket-house, name: Fern, powers: {Telepathy: 4}}
  - {system: rocket-house, name: Pip, powers: {Future Sight: 4}}
