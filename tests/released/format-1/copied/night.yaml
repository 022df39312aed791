title: Every page
seed: 9
look: look
extras: [dice, boxes, certificate, skill-ideas, super-powers, adventure-ideas]
characters:
  - {system: sips, name: Ada, player: Mia, age: 8, portrait: photo.png,
    attributes: {smile: d12, body: d4, heart: d8, hands: d10, feet: d6}, skills: random, power: random}
  - {system: sips, name: Ben, sheet: pictures, stage: younger, attributes: {smile: d2, body: d6, heart: d4, hands: d4, feet: d6}}
  - {system: sips, name: Cy, sheet: card, portrait: photo.png,
    attributes: {smile: d6, body: d4, heart: d8, hands: d10, feet: d12}, skills: random, power: random}
  - {system: sips, name: Gran, sheet: card, stage: adult}
  - {system: rocket-house, name: Dev, traits: random, powers: random}
  - {system: rocket-house, name: Eli, sheet: pictures, traits: random, powers: random}
  - {system: rocket-house, name: Fay, sheet: card, traits: random, powers: random}
  - system: chop-chop
    name: Gus
    build_points: 11
    profession: doctor
    related: [Biology]
    skills: {Climbing: trained, Baking: trained}
    stats: {wealth: rich}
    hero_points: 1
    abilities: [{name: Hears ghosts, use: adventure}]
    powers: [{name: Shrinks, strength: helpful}]
  - {system: chop-chop, name: Hana, sheet: pictures, profession: random, skills: random}
  - {system: chop-chop, name: Ivo, sheet: card, profession: random, skills: random, abilities: random}
space_pirates: {crew: [Ada, Ben], scale: microfigure}
tables:
  - name: What is in the locker?
    icon: 🗄
    rows: {1-2: A floating sandwich, 3-5: {text: A sleepy space cat, icon: 🐈}, 6: A spare helmet}
scenes:
  - name: The barn
    icon: 🦉
    read: Something in the hayloft is snoring.
    tasks:
      - {name: Climb the ladder, system: sips, attribute: feet, difficulty: 2, skills: [Sports], consequence: Scared}
      - {name: Ask who is there, system: sips, attribute: smile, difficulty: 2, powers: any}
      - {name: Shift the hay, system: sips, attribute: body, difficulty: 3}
      - {name: Yodel, system: chop-chop, skills: [Yodelling]}
      - {name: Hold the door, system: rocket-house, attribute: Strength, difficulty: easy, consequence: Winded}
      - {name: Tiptoe past, system: rocket-house, attribute: Stealth}
      - {name: Bandage the owl, system: chop-chop, skills: [First Aid], consequence: Courage}
