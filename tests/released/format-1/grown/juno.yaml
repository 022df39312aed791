# Juno has played since the spring.
system: sips
name: Juno
attributes: {smile: d12, body: d4, heart: d8, hands: d10, feet: d6}
skills: {Animals: 3, Stories: 2, Fossils: 2}   # she chose these herself
power: {name: Talks to animals, die: d10}
earned:
  skills:
    Swimming: 1
    Stories: 1
  attributes:
    body: 1
marks:
  skills:
    Animals: 2
  attributes:
    feet: 1
