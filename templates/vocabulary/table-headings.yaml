# What people call the columns of a roll table, in English, German, Spanish and French (model-translated).
# Case, accents, spaces and what stands in brackets don't matter. Dice, such as 2d6, head the faces too.
faces: roll, rolls, die, dice, die roll, dice roll, face, faces, range, number, nr, wurf, würfel, zahl, tirada,
  dado, dados, número, jet, dé, dés, numéro
first: min, minimum, from, low, von, desde, de
last: max, maximum, to, high, bis, hasta, à
weight: weight, weights, weighting, chance, odds, probability, likelihood, frequency, gewicht, gewichtung,
  wahrscheinlichkeit, häufigkeit, peso, probabilidad, poids, probabilité
icon: icon, emoji, symbol, icono, símbolo, icône, symbole
text: text, result, results, outcome, name, item, items, entry, description, effect, event, encounter, ergebnis,
  ereignis, gegenstand, beschreibung, resultado, nombre, texto, objeto, résultat, nom, texte, objet
# Left out, if another column has the results.
notes: notes, note, remarks, comments, comment, notizen, bemerkung, bemerkungen, kommentar, notas, observaciones,
  comentarios, remarques, commentaires
