system: sips
name: Wren
attributes: {smile: d12, body: d4, heart: d10, hands: d6, feet: d8}
skills: {Animals: 3, Stories: 2, Art: 2}
power: {name: Talks to owls, die: d10}
