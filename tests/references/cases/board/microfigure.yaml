space_pirates:
  difficulty: classic
  crew: [Zoë, Max]
  scale: microfigure
