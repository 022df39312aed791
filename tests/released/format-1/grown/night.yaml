title: Growing up
seed: 3
growing_up: true
characters:
  - juno.yaml
  - {system: sips, name: Otis, attributes: {smile: d6, body: d10, heart: d8, hands: d12, feet: d4}, skills: {Stories: 3, Kind: 2, Obedient: 2}, power: {name: Can fly, die: d6}, earned: {skills: {Juggling: 1}}, marks: {skills: {Juggling: 1}}}
