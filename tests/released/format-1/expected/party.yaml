# The heroes of rolled/party.yaml, by seed and player.
7:
  named sips-younger:
    format: '1'
    system: sips
    name: Ada
    player: named sips-younger
    age: '5'
    stage: younger
    attributes: {smile: d4, body: d6, heart: d6, hands: d2, feet: d4}
    skills: {}
    power: {name: Has a pocket dragon, die: d4}
  named sips-child:
    format: '1'
    system: sips
    name: Ben
    player: named sips-child
    age: '8'
    attributes: {smile: d4, body: d10, heart: d6, hands: d12, feet: d8}
    skills: {Laughter: '2', Camping: '2', Art: '3'}
    power: {name: Super lucky, die: d4}
  unnamed rocket-house-storybook:
    format: '1'
    system: rocket-house
    name: Bramble
    player: unnamed rocket-house-storybook
    setting: storybook
    traits: {Willpower: '5', Strength: '3', Athletics: '3', Swordplay: '3', Riding: '5', Wits: '2', Kindness: '2', Stealth: '3'}
    powers: {Animal Talk: '4'}
  named sips-adult:
    format: '1'
    system: sips
    name: Dev
    player: named sips-adult
    age: '62'
    stage: adult
    attributes: {smile: d12, body: d8, heart: d10, hands: d20, feet: d6}
    skills: {Grooming: '4', Hide: '5', Obedient: '5', Camping: '4', Stories: '3'}
    power: {name: Glows, die: d12}
  unnamed chop-chop-veteran:
    format: '1'
    system: chop-chop
    name: Doc Juniper
    player: unnamed chop-chop-veteran
    build_points: '16'
    profession: executive
    main_skill: Speeches
    skills: {Speeches: superhero, Computers: master, Map Reading: trained}
    stats: {health: invulnerable, sanity: stoic, wealth: billionaire}
    abilities:
    - {name: Remembers everything}
  named sips-random:
    format: '1'
    system: sips
    name: Eli
    player: named sips-random
    age: '15'
    stage: youth
    attributes: {smile: d6, body: d8, heart: d10, hands: d12, feet: d8}
    skills: {Courage: '4', Games: '4', Laughter: '3', Stories: '3'}
    power: {name: Can sniff out anything, die: d12}
  named rocket-house-space:
    format: '1'
    system: rocket-house
    name: Fay
    player: named rocket-house-space
    setting: space
    traits: {Willpower: '5', Strength: '3', Athletics: '4', Aim: '5', Piloting: '3', Science: '2', Charm: '3', Stealth: '3'}
    powers: {Telekinesis: '2'}
  unnamed sips-younger:
    format: '1'
    system: sips
    name: Felix
    player: unnamed sips-younger
    age: '5'
    stage: younger
    attributes: {smile: d4, body: d6, heart: d2, hands: d4, feet: d6}
    skills: {}
    power: {name: Breathes in water, die: d12}
  named rocket-house-storybook:
    format: '1'
    system: rocket-house
    name: Gus
    player: named rocket-house-storybook
    setting: storybook
    traits: {Willpower: '4', Strength: '4', Athletics: '4', Swordplay: '4', Riding: '2', Wits: '5', Kindness: '3', Stealth: '2'}
    powers: {Second Sight: '2'}
  named chop-chop:
    format: '1'
    system: chop-chop
    name: Hana
    player: named chop-chop
    profession: athlete
    main_skill: Swimming
    stats: {health: protected, wealth: rich}
  unnamed sips-adult:
    format: '1'
    system: sips
    name: Hugo
    player: unnamed sips-adult
    age: '47'
    stage: adult
    attributes: {smile: d6, body: d20, heart: d12, hands: d10, feet: d8}
    skills: {Hide: '3', Kind: '3', Compassion: '3', Cooking: '5', Courage: '5', Honesty: '2'}
    power: {name: Drawings come alive, die: d6}
  named chop-chop-veteran:
    format: '1'
    system: chop-chop
    name: Ivo
    player: named chop-chop-veteran
    build_points: '16'
    profession: clergy
    skills: {Theology: superhero}
    stats: {sanity: unshakable}
    hero_points: '2'
    abilities:
    - {name: Hears ghosts}
    powers:
    - {name: Turns invisible}
  half sips:
    format: '1'
    system: sips
    name: Jo
    player: half sips
    attributes: {smile: d12, body: d8, heart: d6, hands: d4, feet: d10}
    skills: {Art: '3', Seek: '3', Kind: '1'}
    power: {name: Fast as a cheetah, die: d8}
  half rocket-house:
    format: '1'
    system: rocket-house
    name: Kit
    player: half rocket-house
    traits: {Aim: '5', Charm: '3'}
  half chop-chop:
    format: '1'
    system: chop-chop
    name: Lou
    player: half chop-chop
    profession: doctor
    skills: {Singing: trained, Streetwise: trained}
  unnamed sips-youth:
    format: '1'
    system: sips
    name: Luna
    player: unnamed sips-youth
    age: '17'
    stage: youth
    attributes: {smile: d6, body: d8, heart: d8, hands: d10, feet: d12}
    skills: {Laughter: '4', Seek: '3', Compassion: '2', Hide: '2', Notice Stuff: '3'}
    power: {name: Makes it snow, die: d10}
  unnamed sips-child:
    format: '1'
    system: sips
    name: Mei
    player: unnamed sips-child
    age: '7'
    attributes: {smile: d8, body: d12, heart: d10, hands: d6, feet: d4}
    skills: {Housework: '2', Sports: '3', Courage: '2'}
    power: {name: Fast as a cheetah, die: d8}
  unnamed rocket-house-space:
    format: '1'
    system: rocket-house
    name: Orbit Olly
    player: unnamed rocket-house-space
    setting: space
    traits: {Willpower: '5', Strength: '4', Athletics: '3', Aim: '2', Piloting: '2', Science: '4', Charm: '3', Stealth: '5'}
    powers: {Robot Talk: '2'}
  unnamed chop-chop:
    format: '1'
    system: chop-chop
    name: Ruby Riddle
    player: unnamed chop-chop
    profession: athlete
    main_skill: Football
    skills: {Sailing: trained}
    abilities:
    - {name: Hears ghosts}
  unnamed sips-random:
    format: '1'
    system: sips
    name: Tilly
    player: unnamed sips-random
    age: '69'
    stage: adult
    attributes: {smile: d8, body: d20, heart: d12, hands: d10, feet: d6}
    skills: {Grooming: '4', Kind: '5', Seek: '5', Games: '2', Animals: '5'}
    power: {name: Magic pockets, die: d6}
  named sips-youth:
    format: '1'
    system: sips
    name: Zoë
    player: named sips-youth
    age: '13'
    stage: youth
    attributes: {smile: d8, body: d6, heart: d10, hands: d8, feet: d12}
    skills: {Housework: '4', Courage: '3', Grooming: '4', Kind: '3'}
    power: {name: Can sniff out anything, die: d12}
2026:
  named sips-younger:
    format: '1'
    system: sips
    name: Ada
    player: named sips-younger
    age: '5'
    stage: younger
    attributes: {smile: d4, body: d2, heart: d4, hands: d6, feet: d6}
    skills: {}
    power: {name: Fast as a cheetah, die: d8}
  named sips-child:
    format: '1'
    system: sips
    name: Ben
    player: named sips-child
    age: '9'
    attributes: {smile: d4, body: d8, heart: d10, hands: d12, feet: d6}
    skills: {Courage: '2', Seek: '1', Manners: '1', Animals: '3'}
    power: {name: Turns invisible, die: d8}
  named sips-adult:
    format: '1'
    system: sips
    name: Dev
    player: named sips-adult
    age: '60'
    stage: adult
    attributes: {smile: d8, body: d10, heart: d6, hands: d12, feet: d20}
    skills: {Games: '4', Notice Stuff: '3', Stories: '1', Laughter: '5', Courage: '4', Cooking: '4'}
    power: {name: Drawings come alive, die: d6}
  named sips-random:
    format: '1'
    system: sips
    name: Eli
    player: named sips-random
    age: '5'
    stage: younger
    attributes: {smile: d6, body: d6, heart: d4, hands: d2, feet: d4}
    skills: {}
    power: {name: Fast as a cheetah, die: d8}
  named rocket-house-space:
    format: '1'
    system: rocket-house
    name: Fay
    player: named rocket-house-space
    setting: space
    traits: {Willpower: '5', Strength: '2', Athletics: '3', Aim: '2', Piloting: '4', Science: '2', Charm: '5', Stealth: '4'}
    powers: {Telekinesis: '3'}
  named rocket-house-storybook:
    format: '1'
    system: rocket-house
    name: Gus
    player: named rocket-house-storybook
    setting: storybook
    traits: {Willpower: '3', Strength: '5', Athletics: '3', Swordplay: '3', Riding: '3', Wits: '2', Kindness: '5', Stealth: '3'}
    powers: {Fairy Luck: '3'}
  named chop-chop:
    format: '1'
    system: chop-chop
    name: Hana
    player: named chop-chop
    profession: criminal
    main_skill: Intimidating
    skills: {Acting: trained}
    stats: {health: protected}
  unnamed sips-random:
    format: '1'
    system: sips
    name: Hugo
    player: unnamed sips-random
    age: '30'
    stage: adult
    attributes: {smile: d12, body: d6, heart: d20, hands: d10, feet: d8}
    skills: {Stories: '5', Art: '5', Laughter: '3', Schoolwork: '2', Hide: '3', Grooming: '3'}
    power: {name: Makes plants grow, die: d10}
  named chop-chop-veteran:
    format: '1'
    system: chop-chop
    name: Ivo
    player: named chop-chop-veteran
    build_points: '16'
    profession: doctor
    skills: {Riddles: master}
    stats: {health: invulnerable}
    powers:
    - {name: Stops time, strength: overriding}
  half sips:
    format: '1'
    system: sips
    name: Jo
    player: half sips
    attributes: {smile: d12, body: d10, heart: d8, hands: d4, feet: d6}
    skills: {Art: '1', Seek: '3', Kind: '3'}
    power: {name: Walks up walls, die: d8}
  half rocket-house:
    format: '1'
    system: rocket-house
    name: Kit
    player: half rocket-house
    traits: {Aim: '5', Charm: '3'}
  half chop-chop:
    format: '1'
    system: chop-chop
    name: Lou
    player: half chop-chop
    profession: doctor
    skills: {Singing: trained, Swimming: trained}
  unnamed sips-younger:
    format: '1'
    system: sips
    name: Maisie
    player: unnamed sips-younger
    age: '5'
    stage: younger
    attributes: {smile: d4, body: d2, heart: d6, hands: d4, feet: d6}
    skills: {}
    power: {name: Can fly, die: d6}
  unnamed sips-youth:
    format: '1'
    system: sips
    name: Nell
    player: unnamed sips-youth
    age: '16'
    stage: youth
    attributes: {smile: d10, body: d6, heart: d8, hands: d12, feet: d8}
    skills: {Grooming: '4', Laughter: '4', Hide: '2', Honesty: '4'}
    power: {name: Fast as a cheetah, die: d8}
  unnamed sips-child:
    format: '1'
    system: sips
    name: Otis
    player: unnamed sips-child
    age: '7'
    attributes: {smile: d4, body: d8, heart: d10, hands: d12, feet: d6}
    skills: {Manners: '2', Seek: '2', Stories: '1', Schoolwork: '2'}
    power: {name: Shrinks, die: d10}
  unnamed chop-chop:
    format: '1'
    system: chop-chop
    name: Otto Biscuit
    player: unnamed chop-chop
    profession: performer
    main_skill: Singing
    abilities:
    - {name: Sees in the dark}
    - {name: Never gets lost}
  unnamed sips-adult:
    format: '1'
    system: sips
    name: Pip
    player: unnamed sips-adult
    age: '56'
    stage: adult
    attributes: {smile: d20, body: d10, heart: d8, hands: d12, feet: d6}
    skills: {Animals: '4', Notice Stuff: '5', Compassion: '4', Courage: '5', Grooming: '3'}
    power: {name: Walks up walls, die: d8}
  unnamed chop-chop-veteran:
    format: '1'
    system: chop-chop
    name: Ruby Riddle
    player: unnamed chop-chop-veteran
    build_points: '16'
    profession: professor
    main_skill: History
    skills: {Storytelling: trained}
    abilities:
    - {name: Never gets lost}
    powers:
    - {name: Walks through walls, strength: overriding}
    - {name: Stops time}
  unnamed rocket-house-storybook:
    format: '1'
    system: rocket-house
    name: Tansy Quill
    player: unnamed rocket-house-storybook
    setting: storybook
    traits: {Willpower: '4', Strength: '2', Athletics: '4', Swordplay: '2', Riding: '5', Wits: '3', Kindness: '3', Stealth: '4'}
    powers: {Animal Talk: '3'}
  unnamed rocket-house-space:
    format: '1'
    system: rocket-house
    name: Ziggy Moon
    player: unnamed rocket-house-space
    setting: space
    traits: {Willpower: '4', Strength: '4', Athletics: '3', Aim: '3', Piloting: '2', Science: '3', Charm: '2', Stealth: '5'}
    powers: {Future Sight: '4'}
  named sips-youth:
    format: '1'
    system: sips
    name: Zoë
    player: named sips-youth
    age: '13'
    stage: youth
    attributes: {smile: d10, body: d12, heart: d8, hands: d8, feet: d6}
    skills: {Courage: '4', Art: '4', Hide: '2', Notice Stuff: '4'}
    power: {name: Fast as a cheetah, die: d8}
