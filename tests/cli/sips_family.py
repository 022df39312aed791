ZOE = """\
# Mia's hero
system: sips
name: Zoë
player: Mia
attributes: {Smile: D12, body: d4, heart: d10, hands: d6, feet: d8}
skills:
  Animals: 3   # her favourite
  No: 2
  Hide: 2
power: {name: 007, die: d10}
"""
NIGHT = """\
seed: 7
growing_up: true
characters:
  - zoe.yaml
  - system: sips   # little brother
    name: Max
    attributes: {smile: d6, body: d12, heart: d4, hands: d8, feet: d10}
    skills: {Sports: 3, Laughter: 3, Camping: 1}
    power: {name: Bouncy shoes, die: d8}
  - {system: sips, name: Ada, attributes: random, skills: random, power: random}
  - {system: sips, name: Gran, stage: adult, sheet: card}
tables:
  - {name: "What is in the locker?", rows: {1-3: A sock, 4: A cat}}
"""
