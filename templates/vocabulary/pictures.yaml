# How a name finds its picture, in English, German, Spanish and French (model-translated).
# A word that isn't here is looked for among the emoji's own names. Case and accents don't matter.

# For the names of things, and for kinds.
things:
  🗡: sword, blade, dagger, knife, sabre, cutlass, rapier, schwert, dolch, klinge, espada, épée
  ⚔: weapon, battle, fight, duel, warrior, knight, waffe, kampf, ritter, krieger, arma, caballero, arme, chevalier
  🛡: shield, armour, armor, guard, protection, mail, schild, rüstung, escudo, armadura, bouclier, armure
  ⛑: helmet, helm, casco, casque
  🏹: bow, arrow, archer, crossbow, ranger, bogen, pfeil, arco, flecha, arc, flèche
  🔨: hammer, mending, fixing, mace, club, tool, werkzeug, herramienta, outil
  🔱: spear, trident, speer, lanza, lance
  🪄: wand, staff, rod, spell, zauberstab, stab, zauber, zauberspruch, varita, hechizo, baguette, sort
  🧪: potion, elixir, poison, acid, brew, vial, flask, trank, poción, veneno
  📜: scroll, quest, rune, schriftrolle, pergamino, parchemin
  📖: book, spellbook, tome, diary, story, read, reading, buch, lesen, libro, leer, livre, lire
  🗺: map, karte, mapa, carte
  👑: crown, tiara, king, queen, royal, krone, könig, königin, corona, rey, reina, couronne, roi, reine
  💎: gem, gemstone, jewel, jewellery, jewelry, diamond, ruby, emerald, sapphire, crystal, edelstein, juwel, schmuck,
    diamant, rubin, kristall, joya, gema, bijou, cristal
  💍: ring, anillo, anneau, bague
  📿: necklace, amulet, pendant, bracelet, kette, amulett, collar, amuleto, collier, amulette
  🪙: coin, penny, doubloon, münze, taler, moneda, pièce
  💰: treasure, loot, money, purse, chest, hoard, schatz, schätze, truhe, beute, geld, tesoro, dinero, trésor, coffre
  🏆: trophy, cup, goblet, chalice, prize, reward, pokal, kelch, belohnung, premio, récompense
  🗝: key, schlüssel, llave, clé, clef
  🏮: lantern, lamp, laterne, lampe, farol, lámpara, lanterne
  🔦: torch, flashlight, fackel, antorcha, torche
  🧥: cloak, cape, coat, robe, umhang, mantel, capa, manteau
  👢: boot, stiefel, bota, botte
  👟: shoe, trainer, sneaker, schuh, zapato, chaussure
  🧤: glove, gauntlet, mitten, handschuh, guante, gant
  🎩: hat, hut, sombrero, chapeau
  👕: clothes, clothing, shirt, dressed, pyjamas, pajamas, kleidung, anziehen, ropa, vêtement
  🎒: bag, backpack, pack, gear, item, equipment, tasche, beutel, rucksack, ranzen, ausrüstung, gegenstand, mochila,
    objeto, sac, objet
  🪢: rope, seil, cuerda, corde
  🔮: orb, kugel, orbe
  🔭: telescope, spyglass, fernrohr, catalejo
  🐚: shell, seashell, pearl, muschel, perle, concha, perla, coquillage
  🪨: rock, stone, pebble, boulder, golem, earth, stein, fels, erde, piedra, tierra, pierre, terre
  🪵: wood, log, stick, holz, madera, bois
  🔥: fire, fireball, flame, lava, phoenix, feuer, feuerball, flamme, fuego, feu
  ❄: ice, frost, freeze, snow, blizzard, eis, schnee, hielo, nieve, glace, neige
  💧: water, drop, wasser, agua, eau
  🌊: wave, sea, ocean, flood, welle, meer, ola, mar, vague, mer
  ⚡: lightning, thunder, bolt, spark, electric, blitz, donner, rayo, éclair, foudre
  🌪: wind, air, storm, gust, whirlwind, luft, sturm, viento, aire, tormenta, vent, tempête
  ☀: sun, sunshine, light, sonne, licht, sol, luz, soleil, lumière
  🌙: moon, night, dark, shadow, mond, nacht, schatten, luna, noche, lune, nuit
  ⭐: star, wish, bonus, stern, estrella, étoile
  🌳: tree, forest, nature, woods, baum, wald, natur, árbol, bosque, arbre, forêt, hiding, verstecken, esconderse, cachette
  🌿: herb, grass, vine, leaf, kraut, gras, hierba, herbe
  🌼: flower, blume, flor, fleur
  🍄: mushroom, toadstool, pilz, seta, champignon
  🍎: apple, food, snack, fruit, apfel, essen, obst, manzana, comida, pomme
  🍰: cake, dessert, pudding, treat, kuchen, pastel, gâteau
  🍞: bread, loaf, toast, brot, pan, pain
  🍯: honey, honig, miel
  🐾: animal, creature, beast, pet, tier, kreatur, haustier, criatura, mascota, créature
  👹: monster, ogre, orc, demon, enemy, boss, ork, gegner, monstruo, monstre
  👺: goblin, imp, gremlin, kobold, duende, gobelin
  🧙: wizard, witch, sorcerer, mage, zauberer, hexe, mago, bruja, magicien, sorcier, sorcière
  🧚: fairy, pixie, sprite, fee, hada
  🧝: elf, elves, gnome, dwarf, zwerg, elfe, enano, lutin
  🧜: mermaid, meerjungfrau, sirena, sirène
  👻: ghost, spirit, invisible, invisibility, undead, geist, gespenst, fantasma, fantôme
  💀: skeleton, skull, skelett, esqueleto, squelette
  🦠: slime, ooze, blob, germ, schleim
  🦸: hero, held, héroe, héros
  🏴‍☠️: pirate, pirat, pirata
  🐉: dragon, wyvern, drache
  🦖: dinosaur, dino, dinosaurier, dinosaurio, dinosaure
  🐕: dog, puppy, hound, hund, perro, chien
  🐈: cat, kitten, katze, gato, chat
  🐇: rabbit, bunny, hare, hase, conejo, lapin
  🐝: bee, wasp, biene, abeja, abeille
  🚀: rocket, spaceship, space, rakete, cohete, fusée
  ⛵: boat, ship, schiff, barco, bateau, steering, sailing, lenken, segeln, navegar, naviguer
  🪤: trap, falle, trampa, piège
  😴: sleep, nap, rest, schlaf, dormir, sueño, sommeil
  💖: heal, healing, cure, love, heilung, heilen, curación, soin
  🪶: feather, quill, tickling, kitzeln, cosquillas, chatouilles, fly, flying, levitate, feder, fliegen, pluma, plume
  🎵: song, music, sing, singing, humming, whistling, lied, musik, canción, chanson
  💃: dance, tanz, tanzen, baile, danse
  🤗: cuddle, cuddling, hug, hugging, kuscheln, umarmen, umarmung, abrazo, mimos, câlin
  🧱: lego, duplo, brick, blocks, baustein, bauklötze, ladrillo, brique
  🥋: ninja, karate, judo, taekwondo, kung fu
  🦘: jump, jumping, hop, hopping, bounce, bouncing, springen, hüpfen, saltar, sauter
  🤫: sneak, sneaking, tiptoe, secret, schleichen, geheimnis, secreto
  🛏: bed, pillow, pillowfight, kissen, kissenschlacht, almohada, oreiller, bedtime, bedroom, bett, cama, lit
  🪥: teeth, tooth, zähne, dientes, dents
  🍽: dishes, dishwasher, table, dinner, lunch, wash up, washing up, geschirr, tisch, spülmaschine, platos, mesa, vaisselle
  🧹: chore, sweep, clean, tidy, vacuum, hoover, dust, mop, fegen, putzen, aufräumen, saugen, barrer, limpiar,
    balayer
  🧺: laundry, folding, tidying, washing, wäsche, colada, linge
  🗑: bin, rubbish, trash, garbage, recycling, müll, basura, poubelle
  🧸: toy, teddy, spielzeug, juguete, jouet
  🪴: plant, garden, pflanze, garten, planta, jardín, plante
  🛁: bath, shower, baden, baño, bain
  🧼: wash, soap, waschen, lavar, laver
  ✏: homework, school, write, hausaufgaben, schule, deberes, devoirs
  🍳: cook, cooking, breakfast, kitchen, kochen, frühstück, küche, cocina, cuisine
  🏠: home, house, room, haus, zimmer, casa, maison, chambre
  📺: tv, screen, movie, film, fernsehen
  # The skills that children win in stories.
  🩹: bandaging, verbinden, vendar, pansement
  ⛏: digging, graben, buddeln, cavar, creuser
  ⚾: catching, throwing, fangen, werfen, atrapar, lanzar, attraper, lancer
  🧶: knitting, stricken, tejer, tricot
  🧵: sewing, nähen, coser, couture
  🐛: wriggling, crawling, krabbeln, gatear, ramper
  👂: listening, zuhören, lauschen, escuchar, écouter
  🖍: painting, drawing, malen, zeichnen, pintar, dibujar, peindre, dessiner
  🛷: sledging, sledding, rodeln
  🧁: baking, backen, hornear, pâtisserie

# These say more often what a thing is like than what it is, so they count only if no other word has a picture.
qualities:
  ✨: magic, magical, enchanted, rare, special, magie, magisch, selten, magia, mágico, magique
  🪙: gold, golden, silver, silber, oro, plata, argent
  🍀: lucky, luck, glück, suerte, chance
  👣: giant, huge, riese, gigante, géant
  🌟: legendary, epic, legendär

# For the headings of numbers.
stats:
  🪙: value, cost, price, gold, coin, worth, money, pay, gp, wert, preis, kosten, valor, precio, coste, valeur, prix, coût
  ⚖: weight, wt, kg, bulk, gewicht, peso, poids
  🤍: health, hp, life, lives, hit points, heart, heal, stamina, leben, lebenspunkte, lp, vida, salud, vie, santé, pv
  ⚔: attack, atk, att, angriff, ataque, attaque
  💥: damage, dmg, schaden, daño, dégâts
  🛡: defence, defense, def, armour, armor, ac, toughness, verteidigung, abwehr, rüstung, defensa, défense
  💪: strength, str, power, might, effort, stärke, kraft, fuerza, force, puissance
  👟: speed, spd, move, movement, agility, dex, tempo, geschwindigkeit, velocidad, vitesse
  ✨: magic, mana, mp, magie, magia
  ⚡: energy, charge, energie, energía
  ⭐: points, pts, score, star, xp, vp, reward, punkte, sterne, puntos
  🪜: level, lvl, rank, tier, difficulty, challenge, cr, stufe, schwierigkeit, nivel, niveau
  ⏱: time, minutes, mins, zeit, minuten, tiempo, minutos, temps
  ⏳: duration, turns, rounds, dauer, runden, duración, durée
  🎯: range, aim, reichweite, alcance, portée
  📏: size, height, length, größe, länge, tamaño, altura, taille
  🧠: brains, intelligence, int, wisdom, wits, cleverness, smarts, klugheit, inteligencia
  🦁: courage, bravery, mut, valentía
  😱: scariness, fear, danger, grusel, gefahr, miedo, peur
  🥰: cuteness, friendliness, charm, niedlichkeit
  🎂: age, alter, edad
  🎲: dice, die, roll, würfel, dado
  🔁: uses, times, charges, usos
  💎: rarity, seltenheit, rareza, rareté
  🙂: who, player, wer, quién, qui
  📅: day, when, tag, día, jour

# Words of the emoji's own names that would mislead.
skipped: the, and, of, a, an, with, for, from, on, in, up, out, my, your, der, die, das, des, und, mit, von, el, la, los, las,
  de, del, con, le, les, du, face, hand, man, woman, person, button, sign, mark, symbol, square, circle, card, cards, big, small,
  little, large, old, new, red, blue, green, yellow, black, white, make, take, put, set, get, one, two, three, ten, pile, super

# The colour that suits a picture.
hues:
  yellow: 👑🪙💰🏆🗝⚡☀⭐🌟🍯🐝🌼🧀🔔🍌🦁📜🧺
  red: 🔥🤍💖🍎🍄👹🍓⚔🐞🍰🏮
  orange: 🪵🍞👢🎒🪢🐕🐈🐾🧸🧹🦊🥕🍪🏹🔨🪶
  green: 🌳🌿🪴🐉🦖🐸🐢🐍🦠👺🍀🧝🗑🗺
  blue: 💧🌊❄💎🛡🗡🛁🧼🐟🌪🍽🪥⛵🐺
  purple: 🪄🔮✨🧪🧙🧚🌙🧥👻😴🦇🕷📿🎩

# The colours that a card can be, by other names. The names of web colours are understood too.
colours:
  red: rot, rojo, rouge, pink, rosa, rose
  orange: naranja, brown, braun, marrón, marron, bronze, copper
  yellow: gelb, amarillo, jaune, golden
  green: grün, verde, vert
  blue: blau, azul, bleu, türkis
  purple: lila, violett, lilac, morado, violeta, mauve
  grey: grau, gris, silber, schwarz, negro, noir, weiß, blanco, blanc

# The kit's own drawings, which take the place of an emoji that was found for a name.
drawings: {
  👽: cast/alien, 🐻: cast/bear, 🦀: cast/crab, 🦕: cast/diplodocus, 🐉: cast/dragon, 🦊: cast/fox, 🦔: cast/hedgehog,
  🐙: cast/octopus, 🦉: cast/owl, 🐧: cast/penguin, 🤖: cast/robot, ⛄: cast/snowman, ☃: cast/snowman, 🦖: cast/t-rex,
  🐢: cast/turtle, 🦄: cast/unicorn, 🐋: cast/whale, 🐳: cast/whale, 👣: cast/giant, 🏰: places/castle, 🌋: places/volcano,
  🍄: places/toadstools, 🏝: places/island, 🪐: places/ringed-planet}
