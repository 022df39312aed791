title: Friday   # our usual night
seed: 4
characters:
  - wren.yaml
