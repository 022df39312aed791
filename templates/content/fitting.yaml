# What fitting an adventure to a party adds to its words.
names: "{others} and {last}"
everybody: Heroes               # in place of a whole class's names
nobody: Friend                  # when the scenario has no heroes
variant: "{game} ({variant})"
ask_how: Ask {name} how “{first}” helps, and tell it their way.
ask_how_both: Ask {name} how “{first}” and “{second}” help, and tell it their way.
head_start: head start
second_try: “{keepsake}” fits, if they spend their one keepsake roll here.
setback: hard, so a worse die
enough:
  one: Everybody rolls. It works if anybody passes.
  other: Everybody rolls. It works if {n} pass.
best_of: Play a round at a time, until one side has won {n}.
again: Who will give up first?
tokens: Stars                   # for a story that doesn't say what successes earn
ending: Ending {n}              # for an ending that has no name
back_in_time: Tonight we go back in time, to a story from before. Ready? Whoosh!

# A skill, power or trait suits a need or a topic if one of its words starts with one of these. They are never printed.
# Bundled names are tried in English too, so a translation needs only the words that families would invent.
# A skill for something `near` a need doesn't suit it, but a child could say how it helps.
needs:
  running:
    words: [sport, run, gym, athlet, jump, football, danc, ballet, skat, fast, speed, lands, bounc, agil, quick, nimble, ninja, march]
    near: [climbing, games, outdoors, bravery]
  sneaking:
    words: [hide, hiding, sneak, stealth, disguis, invisible, shrink, quiet, ninja]
    near: [patience, noticing, games, outdoors]
  strength:
    words: [strong, strength, lift, muscle, tough, wrestl, karate, judo, telekin, brawn, might, force, digg]
    near: [running, climbing, outdoors, bravery]
  bravery:
    words: [courage, brave, daring, willpower, nerve, guts, grit, heart, spirit]
    near: [kindness, jokes, music, stories, outdoors]
  patience:
    words: [patien, calm, obedien, willpower, fishing, yoga]
    near: [bravery, games, stories, music]
  making:
    words: [build, mend, fix, craft, invent, lego, science, pockets, knot, knit]
    near: [art, thinking, tidying, outdoors]
  throwing:
    words: [aim, throw, catch, juggl, sport, basketball, tennis, stretch, swordplay, archer, telekin, rubber]
    near: [running, games, noticing]
  steering:
    words: [pilot, riding, ride, sail, bike, cycl, driv, steer, horse]
    near: [running, bravery, noticing, outdoors]
  kindness:
    words: [kind, charm, charisma, compassion, friend, hug, cuddl, telepath]
    near: [talking, honesty, jokes, stories, music, healing]
  performing:
    words: [charm, acting, theatre, voice, sing, danc]
    near: [jokes, music, stories, games, bravery, talking]
  thinking:
    words: [science, wits, school, puzzle, riddle, invent, clever, remember, brain, smart, mind, wisdom, intell, know, lore, cunning]
    near: [noticing, science, stories, games]
  noticing:
    words: [notic, seek, spot, percept, science, wits, sniff, nose, sees, sight, track, detect, brain, sense, aware]
    near: [thinking, patience, outdoors, art]
topics:
  animals: [animal, biolog, dinosaur, nature, pets, unicorn, pony, ponies]
  art: [art, draw, paint, sew, photo]
  climbing: [climb, gym, fly, flies, walls, stretch]
  dark: [dark, glow, ghost]
  food: [cook, bak]
  games: [games]
  healing: [aid, doctor, nurs, heal, bandag]
  honesty: [honest]
  jokes: [laugh, joke, funny, juggl]
  music: [sing, song, music, danc]
  outdoors: [camping, map, nature, scout, garden, plants, lost]
  science: [school, math, sums, comput, chemi, astronom, space, robot]
  stories: [story, stori, reading, history, theolog]
  talking: [manners, bargain, speech, language, contacts, streetwise]
  tidying: [housework, tidy, clean, sew]
  washing: [groom, wash, hair]
  water: [swim, sail, water, diving]
