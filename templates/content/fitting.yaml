# What fitting an adventure to a party adds to its words.
names: "{others} and {last}"
everybody: Heroes               # in place of a whole class's names
nobody: Friend                  # when the scenario has no heroes
variant: "{game} ({variant})"
ask_one: Ask {name} how “{first}” could help.
ask_two: Ask {name} how “{first}” and “{second}” could help.
together: Everybody rolls, and whoever passes can give a friend a second try. It works if two pass.

# A skill, power or trait suits a need if one of its words starts with one of these. They are never printed.
# Bundled names are tried in English too, so a translation needs only the words that families would invent.
needs:
  running:
    words: [sport, run, climb, gym, athlet, jump, football, danc, ballet, skat, fast, speed, fly, flies, walls, lands, bounc]
  sneaking:
    words: [hide, hiding, sneak, stealth, disguis, invisible, shrink, quiet, ninja]
  strength:
    words: [strong, strength, lift, camping, muscle, tough, wrestl, karate, judo]
  bravery:
    words: [courage, brave, daring, willpower, glow, dark]
  patience:
    words: [patien, calm, obedien, willpower, fishing, yoga, garden]
  making:
    words: [art, build, mend, fix, draw, paint, craft, cook, bak, invent, lego, sew, housework, groom, science, pockets, plants]
  throwing:
    words: [aim, throw, catch, juggl, sport, ball, stretch, swordplay, archer, telekin, rubber]
  steering:
    words: [pilot, riding, ride, sail, bike, cycl, driv, steer, horse]
  kindness:
    words: [kind, charm, compassion, manners, honest, friend, hug, cuddl, animal, talk, bargain, language, telepath, aid]
  performing:
    words: [charm, laugh, joke, funny, stor, sing, song, music, danc, acting, speech, juggl, voice, games]
  thinking:
    words: [science, wits, school, puzzle, riddle, math, sums, reading, invent, comput, clever, remember, history, chemi]
  noticing:
    words: [notic, seek, spot, percept, science, wits, map, nature, sniff, nose, sees, sight, hear, photo, track, detect]
