long:
  down: -1.0
  right: 2.5
short:
  down: 3.0
  right: 0
