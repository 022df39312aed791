title: Freitagabend
seed: 5
look: look
extras: [dice, boxes, certificate, skill-ideas, super-powers, adventure-ideas]
characters:
  - system: sips
    name: Ida
    attributes: {smile: d12, body: d4, heart: d8, hands: d10, feet: d6}
    skills: {Tiere: 3, Stories: 2, Art: 2}
    power: {name: Kann fliegen, die: d8}
  - {system: rocket-house, name: Ole, traits: {Mut: 5}, powers: {Gedankenlesen: 4}}
  - {system: rocket-house, name: Rosa, setting: Märchen, traits: {Mut: 5, Riding: 4}}
  - {system: chop-chop, name: Doktor Lu, build_points: 3, profession: doctor, skills: {Tiere: trained}}
consequences:
  cards:
    - {name: Müde, copies: 3}
space_pirates: {crew: [Ida, Ole], scale: microfigure}
scenes:
  - name: Im Stall
    read: Im Heu schnarcht etwas.
    tasks:
      - {name: Das Pony wecken, system: sips, attribute: smile, difficulty: 4, skills: [Tiere], consequence: Müde}
      - {name: Ruhig bleiben, system: rocket-house, attribute: Mut, powers: [Gedankenlesen], consequence: Atemlos}
      - {name: Den Huf verbinden, system: chop-chop, skills: [Verarzten]}
