space_pirates:
  crew: [Zoë, Max]
  scale: microfigure
  portraits: {Zoë: ../portrait.jpg}
