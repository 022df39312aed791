# What people call a spreadsheet's columns, in English, German, Spanish and French (model-translated).
# Each key has its headings, the best first. Case, accents, spaces and what stands in brackets don't matter.
cards:
  name: name, card name, title, card title, names, titel, kartenname, bezeichnung, nombre, título, nom, titre, item name,
    monster name, creature name, spell name, card, karte, carta, carte
  text: text, description, desc, card text, rules, rule, rules text, effect, effects, ability, abilities, body, details,
    prompt, instructions, flavour, flavor, flavour text, flavor text, beschreibung, kartentext, effekt, wirkung, regel,
    texto, descripción, efecto, texte, effet
  copies: copies, qty, quantity, count, how many, number of copies, number of cards, anzahl, menge, stück, stückzahl,
    kopien, cantidad, copias, quantité, qté, exemplaires
  picture: picture, image, img, photo, pic, art, artwork, illustration, image file, image path, image url, bild, foto,
    bilddatei, grafik, imagen, dibujo, dessin
  icon: icon, emoji, symbol, icono, símbolo, icône, symbole
  kind: kind, type, card type, category, suit, group, class, school, element, rarity, typ, art, kategorie, sorte, gruppe,
    tipo, categoría, clase, catégorie, sorte, genre, famille
  colour: colour, color, farbe, couleur
  question: question, frage, pregunta
  effect: effect, effekt, wirkung, efecto, effet
# The names of heroes and children are in people.yaml.
heroes:
  system: system, game, spiel, juego, jeu
  age: age, alter, edad, âge
  portrait: portrait, photo, picture, image, foto, bild, imagen
  skills: skills, skill, good at, fähigkeiten, fertigkeiten, habilidades, compétences
  power: power, super power, superkraft, superpoder, super pouvoir
  skin: skin, haut, hautfarbe, piel, peau
  hair: hair, hairstyle, frisur, peinado, coiffure
  hair_colour: hair colour, hair color, haarfarbe, color de pelo, couleur des cheveux
  colour: colour, color, favourite colour, favorite color, farbe, lieblingsfarbe, couleur
  profession: profession, job, beruf, profesión, métier
# These head a column of names, but may as well be a card's name or kind. So they count only in the top row of a table.
things: item, items, thing, object, treasure, loot, creature, monster, animal, enemy, spell, chore, task, job, quest,
  weapon, word, consequence, character, gegenstand, schatz, kreatur, tier, zauber, aufgabe, objeto, tesoro, criatura,
  hechizo, tarea, objet, trésor, sort, tâche
totals: total, totals, sum, grand total, total cards, total count, summe, gesamt, gesamtsumme, insgesamt, suma, somme,
  total général
subtotals: subtotal, zwischensumme, sous-total
