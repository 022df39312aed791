# A whole game night: two SIPS heroes, an adventure, and Space Pirates for afterwards.
# Change anything, then run: printgen build <this file>
format: 1
title: The Great Moon Picnic
# paper: a4                     # or letter; left out, it is your region's
seed: 12                        # the same seed rolls the same random parts
adventure: nibbled-moon         # or random; "printgen adventures" lists them

characters:                     # each is a character in place, or the name of its file
  - system: sips
    name: Juniper
    age: 8
    appearance: {skin: brown, hair: puffs, hair_colour: black, colour: yellow, wears: [cape]}
    attributes: {smile: d10, body: d4, heart: d12, hands: d8, feet: d6}
    skills: {Animals: 3, Cooking: 2, Seek: 1, Kind: 1}
    power: {name: Has a pocket dragon, die: d6}
  - system: sips
    name: Theo
    sheet: pictures             # for a child who can't read yet
    appearance: {skin: peach, hair: short, hair_colour: ginger, colour: blue, wears: [dinosaur hood]}
    attributes: random          # any part may be random, and so may the appearance
    skills: random
    power: random

consequences:
  cards:                        # added to the standard deck
    - name: Hiccups
      icon: 🐸
      text: Tell us (hic!) your very (hic!) best plan.
      question: What silly cure could a friend invent?

space_pirates:
  difficulty: easy              # easy, normal, hard or classic
  ship:
    name: The Jolly Teapot

tables:
  - name: What is in the picnic basket?
    icon: 🧺
    die: d6
    rows:
      1: {text: Moon cheese, icon: 🧀}
      2: {text: A runaway jelly, icon: 🍮}
      3-4: {text: Star biscuits, icon: 🍪}
      5: {text: A snoring hedgehog, icon: 🦔}
      6: {text: A treasure map, icon: 🗺}
