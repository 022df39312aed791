# The words in a class list's headings, in English, German, Spanish and French (model-translated).
# A heading says whose name it is and which part, as in "Child's first name". Case and accents don't matter.
hero: hero, heroes, heroname, character, characters, charactername, held, heldin, helden, heldenname, héroe, personaje,
  héros, personnage
player: player, players, playername, played, spieler, spielerin, spielername, jugador, jugadora, joueur, joueuse
child: child, childs, children, childname, kid, kids, pupil, pupils, student, students, studentname, learner, camper,
  participant, scout, son, daughter, kind, kindes, kinder, schüler, schülers, schülerin, schülername, teilnehmer, alumno,
  alumna, alumnos, estudiante, niño, niña, hijo, hija, élève, élèves, enfant, enfants
grown_up: parent, parents, guardian, carer, caregiver, mother, father, mum, mom, dad, adult, teacher, contact, emergency,
  email, mail, eltern, elternteil, erziehungsberechtigte, erziehungsberechtigter, erziehungsberechtigten, mutter, vater,
  lehrer, lehrerin, lehrkraft, padre, madre, padres, tutor, tutora, profesor, profesora, correo, père, mère, responsable,
  enseignant, courriel
# Without a child or a hero, as in "Your name", these speak to the grown-up who fills in a form.
your: your, ihr, ihres, dein, deines, su, tu, votre, ton

given: first, firstname, given, givenname, forename, forenames, christian, vor, vorname, vornamen, rufname, pila,
  prénom, prénoms
surname: last, lastname, surname, surnames, family, familyname, nachname, familienname, zuname, apellido, apellidos,
  famille
full: full, fullname, vollständiger, completo, complet
# Between two parts, as in "First and last name".
and: and, und, y, et
whole: name, names, fullname, namen, nombre, nombres
nickname: nickname, preferred, spitzname, apodo, surnom
# A whole name, unless a column of given names stands beside it.
doubtful: nom, noms
filler: what, is, the, of, s, by, or, legal, please, enter, 1, wie, heißt, des, der, in, innen, de, del, la, el, o, a,
  cuál, es, l, du, d, quel, est, le, usuel
# With one of these, as in "Child's school name", the name isn't the child's.
belongings: school, class, group, team, house, room, user, login, account, pet, toy, friend, sibling, doctor, power, schule,
  klasse, gruppe, haustier, escuela, colegio, clase, grupo, mascota, école, classe, groupe, animal

# Under a plain "Name", a name that begins with one of these is a hero's, and is printed whole.
hero_title: captain, capt, commander, admiral, agent, doctor, doc, dr, professor, sir, lady, lord, dame, king, queen,
  prince, princess, mr, mrs, ms, miss, mister, master, chief, sheriff, super, mega, mighty, magic, little, big, wonder,
  iron, black, red, blue, green, golden, silver, dark, kapitän, käpt, doktor, ritter, könig, königin, prinz, prinzessin,
  herr, frau, capitán, capitana, doctora, rey, princesa, príncipe, señor, señora, don, doña, capitaine, docteur,
  chevalier, roi, princesse, monsieur, madame
# So is a name that has one of these anywhere.
hero_word: the, of, man, woman, boy, girl, kid, dragon, robot, ninja, wizard, witch, pirate, fairy, unicorn, comet,
  rocket, thunder, lightning, shadow, star, drache, hexe, pirat, zauberer, einhorn, pirata, bruja, hada, sorcière, fée

# A column with one of these headings may say that a row is a grown-up.
role: role, rolle, rol
# A column with one of these headings makes the list a form's answers, which may be sent twice.
timestamp: timestamp, completion time, submitted, submission date, zeitstempel, fertigstellungszeit, marca temporal,
  hora de finalización, horodateur, heure de fin
# What a gradebook lists among the children.
nobody: points possible, possible points, max points, maximum points, max score, out of, test student, student test,
  average, class average, overall average, mean, median, due date, total, totals, teacher, durchschnitt, mögliche punkte,
  testschüler, promedio, puntos posibles, estudiante de prueba, moyenne, points possibles, étudiant test
