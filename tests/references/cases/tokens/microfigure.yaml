space_pirates:
  difficulty: classic
  crew: [Zoë, Max]
  scale: microfigure
  portraits: {Zoë: ../portrait.jpg}
