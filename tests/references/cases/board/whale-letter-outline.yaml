paper: letter
ink: outline
space_pirates:
  crew: [Zoë, Max]
  scale: microfigure
  ship: whale
