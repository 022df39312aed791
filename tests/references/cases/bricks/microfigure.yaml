space_pirates:
  crew: [Zoë, Max]
  scale: microfigure
  ship: shuttle
