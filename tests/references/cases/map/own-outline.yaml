ink: outline
paper: letter
characters: [{system: chop-chop, name: Dot, skills: random, portrait: ../portrait.jpg}]
scenes:
  - {name: The barn, icon: 🦉}
  - {name: Home, picture: ../portrait.jpg}
