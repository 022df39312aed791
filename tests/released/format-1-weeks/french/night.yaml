language: fr
seed: 1
characters:
  - {system: sips, name: Léa, attributes: random, skills: random, power: random}
consequences:
  cards: [{name: Bouderie, copies: 3}, {name: Lèvre enflée, copies: 2}]
scenes:
  - name: Le pré
    tasks: [{name: Rattraper le poney, attribute: Pieds, difficulty: 3, consequence: Bouderie}]
