# Everything that printgen prints, and its colours. Change what you like, and delete the rest.
# Keep what is before each colon, the {placeholders}, and the length and order of each list.
# Name this folder in a scenario, as in:  look: my-look
adventure-pages:
  storybook:
    minutes: Environ {n} minutes.
    how: 'Avancez les figurines de numéro en numéro sur le plan, et lisez la scène à voix haute. Les petites lignes sont pour vous. Suivez l’ordre des épreuves. Tout le monde peut essayer, avec toute bonne idée. Lancez le dé, puis lisez « {success} » ou « {fail} » : l’histoire continue toujours.'
    choice: On n’en tente qu’une.
    success: Oui !
    fail: Oups !
    shine:
      one: '{names} va briller'
      other: '{names} vont briller'
    shine_more: '{names} et {n} de plus vont briller'
    give_card: Une carte est gagnée ! Donnez « {card} », du paquet « {deck} ».
    ending: Fin
    if_chosen: 'Après le choix « {task} » :'
    give_reward: 'Donnez à chaque enfant sa carte récompense : {reward}.'
    usual_success: Tu as réussi ! Raconte-nous comment.
    usual_fail: Pas cette fois, mais tu vois un autre moyen. Lequel ? En route !
    usual_ending: Bravo ! C’était quoi, le meilleur moment ?
  rolls:
    roll: Lancez les dés
    skills: 'Talents utiles : {things}.'
    powers: 'Pouvoirs utiles : {things}.'
    consequence: 'En cas d’échec : {consequence}.'
  map:
    start: Départ
    finish: Hourra !
  stand_ups:
    cut: Découpez toute la bande.
    fold: Pliez aux tirets. Rentrez les pieds.
    snip: Séparez-les. Ça tient debout !
  reward:
    name: As de l’aventure
    text: Tu as eu du courage, et du cœur.
board:
  rooms:
    start: Départ de l’équipage
    first_dock: Premier abordage ici
    dock: Abordage possible ici
  consoles:
    pilot:
      caption: '{lowest} à {highest} : casse 1 morceau'
    shake_breaks_bridge:
      caption: '{lowest} à {highest} : casse tout'
    weapons:
      caption: '{lowest} à {highest} : touché !'
    shields:
      caption: 1 bouclier à quelqu’un ici
    shields_need_friend:
      caption: 1 bouclier à un ami ici
    medical:
      caption: 1 cœur à quelqu’un ici
    medical_needs_friend:
      caption: 1 cœur à un ami ici
    power:
      caption: Tout est doublé ce tour-ci
    power_boosts_one:
      caption: Double une console
    switched_off:
      caption: Éteinte aujourd’hui
  dock:
    bridge: Passerelle
    how: À poser contre une porte rayée.
    home: Les pirates attendent ici
    loot: Piles volées
  tracks:
    shields: Boucliers
    health: Cœurs
    pocket: En main
    hull: Coque
    beaten: Victoires
    pirate_ship: Le vaisseau pirate
    pirate_ship_note:
      one: Repères sur les étoiles. Battez-le pour gagner !
      other: Repères sur les étoiles. Battez {n} vaisseaux !
    pirates: Les pirates
    pirates_note: 'Cachez-en un par coup. Plus de cœur : à la maison !'
  code: 'Égalité, et pas de cartes ? Lancez un d{faces}. Bas : le plus petit numéro de salle ou d’astronaute.'
  assembly:
    title: Montez le vaisseau
    piece: Pièce {number} sur {count}
    cut_piece: Pièce {number} sur {count}. Coupez sur les tirets.
    laid_piece: Pièce {number} sur {count}. Coupez sur les tirets et posez les pièces bord à bord.
    tab: Collez {letter} ici
    steps:
    - text: Coupez sur les tirets.
    - text: Collez chaque bord coupé sur la languette à sa lettre.
    - text: Alignez les murs. Décollage !
    margin_step:
      text: Languette fine ? Collez aussi sur le bord blanc.
certificate:
  title: Hip, hip, hip, hourra !
  cheer: Un grand bravo à
  deed: pour tant de courage, d’idées et de gentillesse dans « {title} ».
  untitled_deed: pour tant de courage, d’idées et de gentillesse.
  date: Date
  signed: Signature de l’adulte
chop-chop:
  title: Chop Chop
  credit: Chop Chop est un jeu de DaveF.
  names:
  - Doc Juniper
  - Marlowe Finch
  - Penny Scoop
  - Professor Plumtree
  - Dot Dash
  - Hattie Quick
  - Otto Biscuit
  - Ruby Riddle
  - Felix Fable
  - Mabel Maple
  - Ivy Inkwell
  - Barnaby Bell
  ladders:
    skill:
      name: Talent
    not possible:
      name: Impossible
    unskilled:
      name: Novice
    trained:
      name: Habile
    master:
      name: As
    superhero:
      name: Prodige
    health:
      name: Santé
    dead:
      name: K.-O.
      original: Mort
    injured:
      name: Blessure
    normal:
      name: En forme
    protected:
      name: Robuste
    invulnerable:
      name: Invulnérable
    sanity:
      name: Courage
      original: Raison
    catatonic:
      name: Panique
      original: Catatonique
    shocked:
      name: Sous le choc
    stable:
      name: Stable
    stoic:
      name: Stoïque
    unshakable:
      name: Inébranlable
    wealth:
      name: Richesse
    bankrupt:
      name: Sans le sou
    poor:
      name: Pauvre
    average:
      name: À l’aise
    rich:
      name: Riche
    billionaire:
      name: Milliardaire
  professions:
    soldier:
      name: Militaire
      main_skills:
      - Weapons
      related:
      - Camping
      - Map Reading
      - Climbing
      possessions:
      - Helmet
      - Boots
      - Compass
    athlete:
      name: Athlète
      main_skills:
      - Running
      - Swimming
      - Football
      - Gymnastics
      related:
      - Climbing
      - Cycling
      - First Aid
      possessions:
      - Trainers
      - Stopwatch
      - Medal
    clergy:
      name: Clergé
      main_skills:
      - Theology
      related:
      - Singing
      - History
      - Languages
      possessions:
      - Old book
      - Candle
      - Teapot
    criminal:
      name: Hors-la-loi
      main_skills:
      - Picking Pockets
      - Cracking Safes
      - Intimidating
      related:
      - Sneaking
      - Streetwise
      - Disguise
      possessions:
      - Gloves
      - Torch
      - Odd keys
    detective:
      name: Détective
      main_skills:
      - Streetwise
      - Contacts
      - Perception
      related:
      - Disguise
      - Sneaking
      - Riddles
      possessions:
      - Magnifying glass
      - Notebook
      - Torch
    doctor:
      name: Médecin
      main_skills:
      - First Aid
      related:
      - Biology
      - Chemistry
      - Perception
      possessions:
      - Stethoscope
      - Plasters
      - Thermometer
    executive:
      name: Cadre
      main_skills:
      - Bargaining
      - Speeches
      - Contacts
      related:
      - Sums
      - Computers
      - Languages
      possessions:
      - Briefcase
      - Phone
      - Smart tie
    journalist:
      name: Journaliste
      main_skills:
      - Streetwise
      - Contacts
      - Languages
      related:
      - Photography
      - Storytelling
      - Perception
      possessions:
      - Camera
      - Notebook
      - Bicycle
    performer:
      name: Artiste
      main_skills:
      - Singing
      - Dancing
      - Juggling
      - Acting
      related:
      - Disguise
      - Storytelling
      - Gymnastics
      possessions:
      - Top hat
      - Costume
      - Trumpet
    professor:
      name: Prof
      main_skills:
      - History
      - Biology
      - Astronomy
      - Chemistry
      related:
      - Languages
      - Speeches
      - Sums
      possessions:
      - Old book
      - Spectacles
      - Teapot
    dilettante:
      name: Dilettante
      possessions:
      - Big house
      - Top hat
      - Motor car
  no_profession:
    name: Sans métier
    possessions:
    - Cheap lodgings
  skills:
  - name: Théâtre
  - name: Animaux
  - name: Astronomie
  - name: Pâtisserie
  - name: Marchandage
  - name: Biologie
  - name: Camping
  - name: Chimie
  - name: Escalade
  - name: Ordinateurs
  - name: Relations
  - name: Cuisine
  - name: Cyclisme
  - name: Danse
  - name: Déguisement
  - name: Dessin
  - name: Secourisme
  - name: Football
  - name: Jardinage
  - name: Gymnastique
  - name: Histoire
  - name: Jonglage
  - name: Langues
  - name: Orientation
  - name: Bricolage
  - name: Perception
  - name: Photographie
  - name: Devinettes
  - name: Course
  - name: Voile
  - name: Chant
  - name: Discrétion
  - name: Discours
  - name: Contes
  - name: Débrouille
  - name: Calcul
  - name: Natation
  abilities:
  - name: Entend les fantômes
  - name: Voit dans le noir
  - name: Ne se perd jamais
  - name: Flair de limier
  - name: Retient tout
  - name: Corps en caoutchouc
  - name: Imite les voix
  - name: Retombe sur ses pattes
  powers:
  - name: Devient invisible
  - name: Sait voler
  - name: Arrête le temps
  - name: Taille de souris
  - name: Traverse les murs
  - name: Appelle l’orage
  keepsakes:
  - name: Porte-bonheur
  - name: Bout de ficelle
  - name: Yoyo
  - name: Coquillage
  - name: Nounours
  - name: Parapluie
  other_pictures:
  - name: Armes
  - name: Théologie
  - name: Vol à la tire
  - name: Coffres-forts
  - name: Intimidation
  - name: Casque
  - name: Bottes
  - name: Boussole
  - name: Baskets
  - name: Chronomètre
  - name: Médaille
  - name: Vieux livre
  - name: Bougie
  - name: Théière
  - name: Gants
  - name: Lampe
  - name: Vieilles clés
  - name: Loupe
  - name: Carnet
  - name: Stéthoscope
  - name: Pansements
  - name: Thermomètre
  - name: Mallette
  - name: Téléphone
  - name: Cravate
  - name: Appareil photo
  - name: Vélo
  - name: Haut-de-forme
  - name: Costume
  - name: Trompette
  - name: Lunettes
  - name: Manoir
  - name: Voiture
  - name: Petite chambre
chop-chop-fitting:
  head_start: '{name} a un coup de pouce ici, et lance au niveau {level}.'
  unkind:
  - Weapons
  - Intimidating
  - Picking Pockets
chop-chop-pages:
  sheet:
    profession: Mon métier
    possessions: Mes affaires
    skills: Lance 3 dés, gardes-en 1
    the_rest: Tout le reste
    keeps:
      superhero: Le meilleur ; − vaut 0
      master: Garde le meilleur
      trained: Garde le milieu
      unskilled: Garde le pire
      not possible: Rate toujours
    results:
    - name: Oups
    - name: Oui
    - name: Ouah !
    recovery:
      health:
        slow: Une Blessure guérit en un mois de repos.
        quick: Un échelon revient avant la prochaine scène.
      sanity:
        slow: Un an de soins, pour un échelon de Richesse.
        quick: Un échelon revient avant la prochaine scène.
      wealth:
        slow: Un échelon par an, jusqu’à ton niveau de départ.
        quick: Tout revient quand tu passes à la banque.
    specials: Mes dons
    hero_points: Points de héros
    uses:
      adventure: une fois par aventure
      encounter: une fois par scène
      always: tout le temps
      helpful: aide, une fois par aventure
      overriding: règle tout, une fois par aventure
    bill: Points
    spent: 'Dépensé : {spent} sur {budget}'
    spent_blank: Dépensé, sur {budget}
  card:
    title: Amis et adversaires
  guide:
    title: Comment jouer à Chop Chop
    line: Les enfants disent ce qu’ils tentent. Vous tranchez de la façon la plus rapide.
    ways:
    - name: Décider
      text: Dites oui, non, ou qu’il faut du temps ou des outils.
    - name: Lancer
      text: L’enfant lance trois dés et en garde un, selon son niveau.
    - name: Faire payer
      text: Ça marche, contre un point de héros, l’usage d’un don ou un échelon.
    roll:
      title: Quel dé garder
      results:
      - C’est raté
      - C’est réussi
      - Très réussi
      note: Un don ou un pouvoir utile se lance comme Habile. Pour des dés ordinaires, suivez les petits dessins.
    harm:
      title: Descendre les échelles, et remonter
      health: 'Se faire mal coûte un échelon ou plus. Blessure : un mois de repos. {bottom} : des secours dans la même scène, puis six mois sous la couette.'
      sanity: Une frayeur coûte un échelon ou plus. Il revient après un an de bons soins, pour un échelon de Richesse.
      wealth: Pour un achat trop cher, lancez Richesse comme le talent du même échelon. L’échec coûte un échelon. Il en revient un par an.
      top: Départ tout en haut ? Un échelon revient avant la prochaine scène, et toute la Richesse à la banque.
    building:
      title: Créer un personnage avec 4 points, ou plus
      prices:
      - text: Un talent Habile, un échelon de plus, ou un don une fois par aventure
      - text: Un métier, un point de héros (un pour 4 points), ou passer d’Habile à As
      - text: Un don une fois par scène, ou un pouvoir utile une fois par aventure
      - text: Passer d’As à Prodige
      - text: Un don permanent, ou un pouvoir qui règle tout une fois par aventure
      note: 'Un métier donne un talent As, les talents voisins à Habile, et son matériel, pas toujours sous la main : à vous de voir.'
chop-chop-phone:
  title: Dés Chop Chop
  level: Quel est ton niveau ?
  results:
    fail: Pas cette fois.
    success: Ça marche !
    good: Ça marche, et comment !
chop-chop-storybook:
  roll: Lancez 3 dés
  skills: 'Talents utiles : {things}.'
  powers: 'Dons utiles : {things}.'
  nothing_fits: Lancez comme pour « Tout le reste ».
  consequence: Qui rate perd un échelon en {consequence}.
contents:
  title:
    one: 'Dans ce kit : {n} feuille'
    other: 'Dans ce kit : {n} feuilles'
  cut:
    one: Environ {n} minute de découpage. Sans colle.
    other: Environ {n} minutes de découpage. Sans colle.
  cut_and_glue:
    one: Environ {n} minute de découpage. Colle ou adhésif.
    other: Environ {n} minutes de découpage. Colle ou adhésif.
  no_cutting: Rien à découper.
  sheets:
    one: '{n} feuille'
    other: '{n} feuilles'
  things:
    cards:
      one: '{n} carte'
      other: '{n} cartes'
    tokens:
      one: '{n} jeton'
      other: '{n} jetons'
    stand_ups:
      one: '{n} figurine'
      other: '{n} figurines'
    badges:
      one: '{n} récompense'
      other: '{n} récompenses'
    boxes:
      one: '{n} boîte'
      other: '{n} boîtes'
    dice:
      one: '{n} dé'
      other: '{n} dés'
    pieces:
      one: '{n} pièce'
      other: '{n} pièces'
  steps:
  - text: Imprimez à 100 %, sans « Ajuster ». Le papier épais dure plus.
  - text: Coupez les traits pleins, les longs d’abord. Pliez sur les tirets.
  - text: Appelez les enfants. On joue !
figure:
  skin:
    pale: Très claire
    peach: Pêche
    golden: Dorée
    tan: Mate
    light-brown: Brun clair
    brown: Brun
    dark-brown: Brun foncé
  hair:
    bald: Chauve
    bob: Carré
    braids: Tresses
    bun: Chignon
    bunches: Couettes
    cropped: Ras
    curly: Bouclés
    headscarf: Foulard
    locs: Locks
    long: Longs
    ponytail: Queue de cheval
    puffs: Pompons
    short: Courts
    spiky: En pétard
    tight-curls: Crépus
    wavy: Ondulés
  hair_colour:
    black: Noir
    dark-brown: Brun foncé
    brown: Brun
    ginger: Roux
    blonde: Blond
    grey: Gris
    pink: Rose
    blue: Bleu
  colour:
    red: Rouge
    orange: Orange
    yellow: Jaune
    green: Vert
    teal: Turquoise
    blue: Bleu
    purple: Violet
    pink: Rose
    grey: Gris
    black: Noir
    white: Blanc
  wears:
    bow: Nœud
    cap: Casquette
    cape: Cape
    cat-ears: Oreilles de chat
    crown: Couronne
    dinosaur-hood: Capuche de dino
    dress: Robe
    dungarees: Salopette
    eye-patch: Cache-œil
    flower: Fleur
    freckles: Taches de rousseur
    glasses: Lunettes
    hearing-aid: Appareil auditif
    magnifying-glass: Loupe
    mask: Masque
    pirate-hat: Chapeau de pirate
    scarf: Écharpe
    sword: Épée
    teddy: Nounours
    tutu: Tutu
    wand: Baguette
    wheelchair: Fauteuil roulant
    wings: Ailes
    wizard-hat: Chapeau pointu
    woolly-hat: Bonnet
fitting:
  names: '{others} and {last}'
  everybody: Camarades
  nobody: Camarade
  ask_one: Demandez à {name} comment « {first} » peut aider.
  ask_two: Demandez à {name} comment « {first} » et « {second} » peuvent aider.
  together: Tout le monde lance, et qui réussit peut offrir un second essai. Il faut deux réussites.
gallery:
  title: Des soirées jeu à imprimer
  welcome: Choisissez une image, imprimez, et jouez ce soir. Il suffit de ciseaux, de crayons et de quelques dés.
  steps:
    choose:
      text: Laissez les enfants choisir.
    print:
      text: Imprimez à 100 % (« Taille réelle »).
    play:
      text: Découpez et jouez. La première page explique tout.
  adventures: Aventures
  heroes: Un adulte lit l’histoire, et deux enfants jouent ces héros tout prêts. Ce sont les mêmes dans chaque aventure.
  minutes:
    one: '{n} minute'
    other: '{n} minutes'
  sheets:
    one: '{n} feuille'
    other: '{n} feuilles'
  papers:
    a4: A4
    letter: Lettre US
  link: '{title} : un PDF au format {paper}'
  own: Ces kits ont été créés avec printgen, qui sait aussi les faire avec les héros de vos enfants.
kit:
  untitled: Soirée jeu
  footer: '{title} · graine printgen {seed}'
  short_footer: graine printgen {seed}
  ruler: 'Imprimez à 100 %. Barre de {length} mm :'
  die: d{faces}
  parts:
    guide: Guide
    map: Plan illustré
    sheets: Fiches des héros
    consequences: Cartes à garder
    decks: Nos cartes
    pirate-cards: Cartes pirates
    board: Plateau
    tokens: Jetons
    bricks: Avec des briques
    tables: Tables de tirage
    dice: Dés en papier
  sheet:
    name: Je m’appelle
    player: Qui joue ?
    age: Âge
    draw: Dessine-moi ici !
    blank: Fiche vierge
  tables:
    title: Tables de tirage
    how: Lancez le dé, puis cherchez son numéro.
    roll: Lancez un d{faces}
    percentile: 'Deux d10 : dizaines, puis unités'
    percentile_zero: Le 10 vaut 0, et deux zéros font 100.
    tens: 'Deux d6 : dizaines, puis unités'
    add: Additionnez {dice}
    dice:
      one: d{faces}
      other: '{n}d{faces}'
    again: Relancez
    scan_text: Avec une appli de QR codes
    scan_link: Scannez pour lancer sur mobile
    scan_how: Ces codes contiennent du texte, que l’iPhone n’affiche pas toujours.
  spinners:
    title: Juste un d6 ? Faites tourner !
    how: Avec un crayon, tenez un trombone sur le point, et faites-le tourner.
    coin: 'Le d2 est une pièce : pile 1, face 2.'
  adventure:
    title: L’aventure
    key: Plus le rond est plein, plus on a de chances. L’étoile montre qui en a le plus.
    difficulty: difficulté {difficulty}
    helps: 'Utile : {skills}'
    risk: 'Échec : {consequence}'
    sure: À coup sûr !
paper-dice:
  title: Fabriquez vos dés
  last_step:
    text: Laissez sécher, puis lancez !
  fudge: Dé Fudge
  notes:
    pyramid: 'Lancez, puis regardez dessous : le nombre caché compte.'
    coin: 'Le d2 est une pièce : pile 1, face 2.'
    again: Pour un d{faces}, lancez le d{real}. Plus de {faces} ? Relancez.
    hundred: 'Pour un d100, lancez deux fois le d10 : dizaines, puis unités. Le 10 vaut 0, et 00 vaut 100.'
    hundred_again: 'Pour un d{faces}, lancez deux fois le d10 : dizaines, puis unités. Le 10 vaut 0. Relancez sur 00 ou plus de {faces}.'
pirate-gallery:
  title: Pirates de l’espace
  welcome: Un jeu de plateau sans lecture ni meneur de jeu. On gagne ou on perd ensemble.
  kits:
    space-pirates-starter:
      title: 'Pirates de l’espace : le premier jeu'
      summary: Une partie courte pour les plus petits astronautes, avec un seul dé ordinaire.
    space-pirates-full:
      title: 'Pirates de l’espace : le jeu complet'
      summary: Rechargez les boucliers, réparez les portes et chassez les pirates du vaisseau. Pour les plus grands.
pirate-pages:
  decision:
    deck: Pirates de l’espace
    fight: Combat
    breaks: Casse !
    holds: Tient !
    airlock: Sas
    again: Encore !
    high: 'Choix : haut'
    low: 'Choix : bas'
    parrot: Coco dit {n}.
    stack:
      name: Moins de coups de ciseaux
      text: Ces feuilles de petites cartes ont leurs traits au même endroit. Empilez-les bien et coupez tout d’un coup.
    choice: '{answer} sur {options}'
  reference:
    title: Les pirates jouent
    line: Pour chaque pirate, pars du haut. Stop au premier oui !
    fight_with_sneaks: Astronaute debout ici ? (Sauf filous)
  actions:
    title: Cartes des astronautes
    line: Choisis une action !
    high: 'Haut : de {lowest} à {highest} !'
  tokens:
    pirate: Pirate
    sneak: Filou
    own_pieces:
      name: Pas le temps ? Ne coupez rien
      text: Figurines, briques et boutons font l’affaire. Ne découpez que ce qui vous manque.
    stand_ups:
      name:
        one: '{n} figurine'
        other: '{n} figurines'
      text: Coupez les traits pleins, pliez en tente sur les tirets.
    cells:
      name:
        one: '{n} pile'
        other: '{n} piles'
      text: Gare aux pirates !
    doors:
      name:
        one: '{n} porte'
        other: '{n} portes'
      text: À retirer en cas de casse.
    markers:
      name:
        one: '{n} repère'
        other: '{n} repères'
      text: Un par piste.
    hits:
      name:
        one: '{n} coup'
        other: '{n} coups'
      text: Pour un pirate touché.
    bridge:
      name:
        one: '{n} bout de passerelle'
        other: '{n} bouts de passerelle'
      text: À retirer en cas de casse.
    glue: colle
    pocket:
      name: Une pochette pour tout ranger
      text: Pliez ce côté derrière l’image. Collez les deux languettes dessus, et rentrez le rabat.
  guide:
    title: Pirates de l’espace
    line: Tout le monde joue ensemble, et personne n’est éliminé.
    and: '{most} and {last}'
    rooms:
      one: la salle {numbers}
      other: les salles {numbers}
    credit: Pirates de l’espace est un jeu maison, inventé par un parent pour les moins de cinq ans.
    trademark: LEGO est une marque du groupe LEGO, qui n’a aucun lien avec ce kit.
    story:
      title: À lire de votre plus belle voix d’ordinateur
      crew: tout le monde
      text: Bip, bip ! Debout, {crew} ! Ici {ship}, votre vaisseau. Pardon de couper votre long dodo glacé, mais nous sommes à l’arrêt, et on frappe au sas. Les pirates de l’espace ! Leur rayon nous tient, et ils veulent nos piles. Sans piles, plus de lumière, plus de retour et plus de chocolat chaud. {goal} À vos casques !
      goal:
        one: Gardez les piles, courez aux canons et battez leur vaisseau.
        other: Gardez les piles, courez aux canons et battez leurs {n} vaisseaux.
    endings:
      won:
        name: Si vous gagnez
        text: Bip, bip, hourra ! Les pirates filent chez leur mamie. Chocolat chaud pour tout le monde ! Puis hop, au lit cryogénique, et dodo en stase jusqu’à la maison.
      lost:
        name: Si les pirates gagnent
        text: Bip… boup. Tant pis ! Ils voulaient juste des piles pour leurs veilleuses. Hop, au lit cryogénique, et attendez en stase. La prochaine fois, on les aura !
      cryogenic:
        name: Cryogénique
        text: (cri-o-jé-nik) veut dire très, très froid. On grelotte !
      stasis:
        name: Stase
        text: (staz) veut dire que rien ne bouge. On fait la statue !
    steps:
      title: Préparez {ship}
      doors: Fermez les {n} portes, avec un jeton ou une brique. Les sas ont aussi une porte extérieure.
      fitted: Mettez une pile par console dans {rooms}.
      stored:
        one: Posez {n} pile de rechange dans {rooms}.
        other: Posez {n} piles de rechange dans {rooms}.
      no_spares: La réserve est vide au départ.
      crew: Placez l’équipage salle {room}, {name}.
      bridge:
        one: Amarrez le vaisseau pirate à la salle {room}, et posez le bout de passerelle.
        other: Amarrez le vaisseau pirate à la salle {room}, et posez les {n} bouts de passerelle.
      pirates:
        one: Placez le pirate sur la passerelle.
        other: Le pirate 1 va sur la passerelle, les autres sur leur vaisseau.
      markers: 'Un repère sur l’étoile de chaque piste. Astronautes : boucliers {shields}, cœurs {health}. Vaisseau pirate : boucliers {ship_shields}, coque {ship_hull}.'
      deck: Mélangez les 24 cartes pirates. Donnez sa carte à chaque astronaute, et prenez un d{faces}.
    bricks:
      title: Briques LEGO pour un rang de murs
      wall: '{n} de 1×{studs}'
      door:
        one: '{n} de 1×2 pour la porte'
        other: '{n} de 1×2 pour les portes'
      duplo:
        wall: '{n} de 2×{studs}'
        door:
          one: '{n} de 2×4 pour la porte'
          other: '{n} de 2×4 pour les portes'
      text: Pas de briques ? Les murs imprimés et les jetons suffisent.
    forecast:
      title: À quoi s’attendre ?
      won: L’équipage gagne {percent} % des simulations.
      length: Environ {rounds} tours, ou {minutes} minutes.
      how: D’après {games} parties simulées avec ce vaisseau et ces réglages. La durée est estimée.
    rules:
      title: À chaque tour
      win:
        one: 'Détruisez le vaisseau pirate, gardez une pile : c’est gagné !'
        other: 'Détruisez {n} vaisseaux pirates, gardez une pile : c’est gagné !'
      lose:
        one: Perdu s’ils volent votre seule pile.
        other: Perdu s’ils volent les {n} piles.
      crew: L’équipage joue
      crew_line: Dans n’importe quel ordre. Vous pouvez inventer d’autres actions.
      pirates: Les pirates jouent
      pirates_line: Chaque pirate à bord ou sur la passerelle fait la première action possible. La distance se compte en salles. Une pile en main n’est pas dans une salle.
      one_thing: Une action chacun
      consoles: Ou une console
      fighting: Les combats
      cards: Une nouvelle carte par combat, porte ou choix
      shuffle: Plus de cartes ? Mélangez-les.
      sneaks:
        one: 'Le premier pirate est un filou : il ne se bat jamais.'
        other: 'Les pirates 1 à {n} sont des filous : ils ne se battent jamais.'
      one_turn: Passe un tour, puis repars avec tous tes cœurs.
      details: Et si… ?
      variants: Règles spéciales de cette partie
      example:
        hit: 'Plus haut : touché !'
        tie: 'Pareil : raté.'
      boosted: Avec Énergie ? {boosted}
      notes:
        fit: Une seule.
        weapons: Boucliers, puis coque. Le surplus est perdu.
        shields: Sans dépasser son étoile.
        medical: Sans dépasser son étoile.
        power: Joue d’abord, et fais toi-même le second lancer.
        check: 'Au d{crew_die} : de {lowest} à {highest}.'
        fight: Le dé du pirate est le nombre Combat d’une carte.
        stasis: Regagne {stasis_healing} par tour, salle {start_room}. Lève-toi si tu commences un tour avec tous tes cœurs.
        dropped: 'Coups à donner : {pirate_hits}. Notez-les sur sa piste.'
        door: 'Si elle casse, retirez-la : le pirate suivant passe.'
        bridge: La passerelle compte pour un pas. Tous y tiennent.
        choice: Il ne choisit que la salle suivante.
        next_ship: Comptez 1 victoire, refaites boucliers et coque. Les pirates à bord restent.
  certificate:
    title: Héros de la galaxie
    awarded: Un grand bravo à
    deed:
      one: pour avoir fait équipe, sauvé {ship} et envoyé au lit tout un vaisseau de pirates de l’espace.
      other: pour avoir fait équipe, sauvé {ship} et envoyé au lit {n} vaisseaux de pirates de l’espace.
    date: Date stellaire
    signed: L’ordinateur de bord
  spares:
  - name: Pioche
    text: Posez les cartes pirates ici, face cachée. Retournez-en une par combat, porte ou choix, et lisez-la d’une voix de pirate.
  - name: Défausse
    text: Posez-les ici, face visible. Quand la pioche est vide, mélangez-les bien et recommencez.
  - name: Lequel ?
    text: Trois choix ? Prenez la rangée de trois. Comptez jusqu’à l’étoile, en partant du plus petit numéro.
pirate-phone:
  shuffled: 'La pioche était vide : les cartes ont été mélangées.'
  new_game: Nouvelle partie
  sure: Remettre toutes les cartes et recommencer ?
  scan: Scannez pour piocher sur mobile
  roll: Le pirate fait {face}.
  airlock: Le sas est la salle {room}.
pirate-starter:
  story: Bip, bip ! Debout, {crew} ! Ici {ship}, votre vaisseau. Des pirates rampent dans les tuyaux pour chiper nos piles. Sans piles, pas de chocolat chaud ! Attrapez-les, et visez leur vaisseau. À vos casques !
  forecast: 'En simulation : {percent} % de victoires, en {minutes} minutes environ.'
  set_up:
    title: Préparation
    needs:
      die: Un dé
      figures: Un pion chacun
      pirates:
        one: '{n} pion pirate'
        other: '{n} pions pirates'
      cells: '{n} briques ou boutons jaunes'
      bricks: '{n} autres'
    board: Amarrez le vaisseau pirate salle {room}.
    cells: Une pile jaune dans {rooms}.
    doors: 'Fermez ces salles : une brique sur leur flèche.'
    bridge: Une brique sur la passerelle.
    figures: 'Pirates : sur leur vaisseau. Astronautes : {room}.'
    cards: Mélangez les cartes.
  rules:
    title: Chacun son tour
    walk:
      name: Avance
      text: De 0 à {n} salles. Les portes s’ouvrent.
    roll:
      name: Lance
      low: 'Bas : rien.'
      high: 'Haut : la 1re action possible.'
    catch:
      name: Un pirate ici ?
      text: Renvoie-le. Sa pile va dans une salle pillée.
    fire:
      name: Salle {room} ?
      text: Cache une cible, même sans pile.
    shake:
      name: Salle {room} ?
      text: 'Casse la passerelle : ôte la brique !'
    shut:
      name: Ailleurs ?
      text: 'Ferme la porte : une brique sur la flèche.'
    card:
      name: Pioche
      text: Plus de cartes ? Mélange.
    raid:
      name: Au voleur !
      text: Un pirate en attente y surgit et prend la pile. Pas de pirate ou de pile ? Ouf !
    run:
      name: Ils filent !
      text: Chaque pirate à bord suit les flèches. Par la passerelle, il rentre avec sa pile.
    smash:
      name: Porte fermée ?
      text: Le pirate la renverse et s’arrête.
    mend:
      name: Passerelle cassée ?
      text: Au lieu de voler ou de fuir, il remet la brique !
    win:
      one: 'Cachez la cible : c’est gagné !'
      other: 'Cachez les {n} cibles : c’est gagné !'
    lose: Perdu s’ils emportent {n} piles.
  cards:
    deck: Pirates de l’espace
    raid:
      name: Au voleur !
    run:
      name: Ils filent !
      text:
        one: '{n} salle'
        other: '{n} salles'
    freeze:
      name: Rayon glaçon !
      text: 'Retour : {room} !'
    nap:
      name: La sieste
      text: Tout le monde ronfle !
    jig:
      name: Gigue pirate
      text: Tout le monde danse !
    parrot:
      name: Coco s’envole !
      text: Tous perroquets !
printer:
  folding:
    cut: Coupez les traits pleins.
    fold: Repliez sur les tirets.
    glue: Collez les languettes dedans.
  box:
    title:
      one: Une boîte pour {deck}
      other: Boîte {number} sur {n} pour {deck}
    last_step:
      text: Remplissez, puis fermez !
    mat: Un tapis pour {deck}
    piles:
    - name: Pioche
    - name: Défausse
  test_page:
    title: Testez votre imprimante
    print: Imprimez une feuille recto verso, à 100 % (« Taille réelle »). Pas de recto verso ? Imprimez cette face, puis remettez la feuille pour l’autre.
    lines: Ces traits et l’étoile se lisent depuis l’autre face.
    size:
      title: La taille est-elle juste ?
      text: Posez une règle contre celle-ci, ou une brique 2 × 4 sur le contour. Un écart ? Désactivez « Ajuster à la page ».
      unit: cm
    margins:
      title: Jusqu’où imprime-t-elle ?
      text: Sur chaque bord, trouvez le plus long crayon qui a encore sa pointe. Notez son nombre ici, puis sous « margins: » dans votre scénario.
    drift:
      title: Les deux faces sont-elles alignées ?
      text: Tenez la feuille devant une fenêtre ou une lampe, cette face vers vous et dans ce sens. Des traits foncés et une étoile se voient à travers.
      right: Quel tiret vertical est sur un trait foncé ? Notez son nombre.
      down: Quel tiret horizontal est sur un trait foncé ? Notez son nombre.
      flip: Dans quel rond est l’étoile ? Notez son mot.
      remember: Dites-le à printgen, il s’en souviendra
      after: 'Désormais, le dos des cartes se cale sur leur face. Dans un scénario avec « backs: duplex », donnez le même mot à « flip: ».'
rocket-house:
  title: Rocket House
  credit: Ce jeu de dés à deux axes vient de la chronique Tales from the Rocket House.
  names:
  - Captain Fern
  - Pip Comet
  - Nova Bright
  - Juno Spark
  - Orbit Olly
  - Tansy Quill
  - Bramble
  - Ziggy Moon
  - Wren Rocket
  - Milo Meteor
  - Clover
  - Indigo Sky
  rating_words:
  - Très faible
  - Faible
  - Pas mal
  - Bien
  - Très bien
  - Formidable
  - Légendaire
  - Fantastique
  basics:
    name: Partout
    traits:
    - name: Volonté
      text: Oser et tenir bon
    - name: Force
      text: Soulever, pousser, tenir
    - name: Agilité
      text: Courir, sauter, esquiver
    actions:
    - name: Bagarre
      axes:
        Attaque: Strength
        Défense: Athletics
    benefits:
      name: Coups de chance
      rows:
      - text: Tu trouves un objet utile
      - text: Un ami arrive
      - text: Tu vois un indice
      - text: Voici un raccourci
      - text: On t’admire
      - text: 'Un goûter : +1 Énergie'
    complications:
      name: Petites tuiles
      rows:
      - text: Tu fais tomber un objet
      - text: Quel boucan !
      - text: Le temps se gâte
      - text: On te regarde
      - text: Tu perds ta chaussure
      - text: Ça n’en finit pas
  settings:
  - name: Espace
    traits:
    - name: Adresse
      text: Lancer, viser, attraper
    - name: Pilotage
      text: Conduire tous les engins
    - name: Sciences
      text: Comprendre et réparer
    - name: Charme
      text: Plaire aux Martiens
    - name: Discrétion
      text: Se cacher sans bruit
    powers:
    - name: Télépathie
      text: Entendre les pensées
    - name: Prémonition
      text: Voir un peu l’avenir
    - name: Télékinésie
      text: Bouger les objets de loin
    - name: Parler robot
      text: Parler aux machines
    actions:
    - name: Laser
      axes:
        Attaque: Aim
        Défense: Athletics
    - name: Se faufiler
      axes:
        Discrétion: Stealth
        Vitesse: Athletics
    - name: Voler
      axes:
        Vitesse: Piloting
        Prudence: Science
    benefits:
      name: Chances de l’espace
      rows:
      - text: Tu trouves une pile
      - text: Un petit robot t’aide
      - text: Une trappe, un raccourci !
      - text: La radio donne un indice
      - text: Un Martien t’applaudit
      - text: 'Une glace : +1 Énergie'
    complications:
      name: Tuiles de l’espace
      rows:
      - text: Tout se met à flotter
      - text: Une alarme hurle
      - text: Ton outil s’envole
      - text: Ton casque s’embue
      - text: Une limace monte à bord
      - text: Plus de lumière
  - name: Conte de fées
    traits:
    - name: Escrime
      text: Fendre l’air et parer
    - name: Équitation
      text: Poneys, oies et dragons
    - name: Astuce
      text: Énigmes et plans malins
    - name: Gentillesse
      text: Consoler et convaincre
    - name: Discrétion
      text: Se cacher sans bruit
    powers:
    - name: Bonne étoile
      text: Être pile au bon endroit
    - name: Double vue
      text: Deviner la suite
    - name: Sortilèges
      text: Des rimes magiques
    - name: Parler animal
      text: Parler à toutes les bêtes
    actions:
    - name: Duel
      axes:
        Attaque: Swordplay
        Défense: Athletics
    - name: Se faufiler
      axes:
        Discrétion: Stealth
        Vitesse: Athletics
    - name: Galop
      axes:
        Vitesse: Riding
        Prudence: Wits
    benefits:
      name: Chances des contes
      rows:
      - text: Tu trouves une clé d’or
      - text: Un merle souffle un indice
      - text: Les arbres te guident
      - text: Une fée te doit un service
      - text: La reine t’admire
      - text: 'Une tarte : +1 Énergie'
    complications:
      name: Tuiles des contes
      rows:
      - text: Un crapaud dans ton chapeau
      - text: Ta cape se prend aux ronces
      - text: Un canard répète tout
      - text: La brume cache le chemin
      - text: Ta botte reste dans la boue
      - text: Une grosse bête se réveille
  deck: Cartes Rocket House
  state_tag: État
  states:
    stunned:
      name: Tournis
      effect: Passe ta prochaine action
      text: Tu vois des étoiles ! Tu peux te défendre, mais pas déplacer de dés.
    hurt:
      name: Blessure
      effect: 1 dé de moins désormais
      text: Aïe ! Montre où tu as mal. Une bonne nuit, et ce sera fini.
    winded:
      name: Souffle coupé
      effect: 2 dés de moins, une fois
      text: Souffle fort pendant ta prochaine action. Tu as le Tournis ? Il passe d’abord.
    knocked-out:
      name: K.-O.
      effect: Repos pour cette scène
      text: 'Ronfle de ton mieux. Avec une Blessure du même coup, c’est grave : il faut des soins.'
    tripped:
      name: Par terre
      effect: 1 dé de moins, une fois
      text: Patatras ! Tu te relèves encore pendant ta prochaine action.
  manoeuvre_tag: Ruse
  manoeuvres:
    called-shot:
      name: Dans le mille
      effect: 1 dé d’attaque en moins
      text: Dis où tu vises. Si tu touches, lance 3 dés de plus. Chaque pair ajoute 1 dégât.
    full-defence:
      name: À l’abri
      effect: 2 dés de défense en plus
      text: Regarde d’abord les dés d’attaque adverses. Renonce à attaquer, et baisse-toi !
    disarm:
      name: Désarmer
      effect: 1 dé d’attaque en moins
      text: Si tu touches, pas de dégât, mais l’autre lâche ce qu’il tient. Cling !
    trip:
      name: Croche-patte
      effect: 1 dé d’attaque en moins
      text: Si tu touches, pas de dégât, mais l’autre a 1 dé de moins à sa prochaine action.
rocket-house-fitting:
  difficulty:
    one: Contre {n} dé
    other: Contre {n} dés
  head_start:
    one: '{name} a un coup de pouce ici, et lance {n} dé de plus.'
    other: '{name} a un coup de pouce ici, et lance {n} dés de plus.'
  care: Soin
  speed: Vitesse
  two_axes: 'Ici, on lance deux poignées, chacune contre la difficulté. On peut d’abord déplacer des dés. {first} décide de l’épreuve. Si {second} perd, lisez aussi : {late}'
rocket-house-pages:
  sheet:
    more_traits: Autres traits et pouvoirs
    how: Compte les pairs !
    wins: Le plus de pairs gagne.
    fatigue: Énergie
    fatigue_how: Cache un cœur par dégât. Plus aucun ? Au repos !
    fatigue_blank: Autant de cœurs que Volonté + Force + Agilité.
    from:
      stunned: Volonté
      hurt: Force
      winded: Agilité
      knocked-out: Énergie ÷ 2
    shift: Déplace 1 ou 2 dés
    shift_secret: Déplace tes dés en secret
    after_reveal:
      move one: Dés montrés, déplaces-en 1
      reassign: Une fois, change tout après coup
    special: Mon dé spécial
    benefit: Chance
    complication: Oh, oh !
    bank: Colorie-les. À {n}, GROSSE surprise !
    optional: Si vous jouez avec
    no_bank: Tire sur sa table, ou attends la GROSSE surprise.
  card:
    title: Amis et adversaires
  guide:
    title: Comment jouer à Rocket House
    line: Prenez une poignée de dés et comptez les pairs. Aucune addition.
    roll:
      title: Lancer, compter, comparer
      child: L’enfant lance autant de dés que son trait.
      against: Vous lancez la difficulté, ou le trait adverse.
      result: Le plus de pairs gagne. L’égalité ne suffit pas.
      levels: '1 d’avance : réussite simple. 2 : belle réussite. 3 : exceptionnelle.'
      difficulties:
      - name: Très facile
      - name: Moyen
      - name: Très dur
      between:
      - name: Facile
      - name: Dur
      examples:
      - sauter une flaque
      - franchir un mur
      - attraper une poule
      - marcher sur un fil
      - doubler un poney
      beyond: 'Toute autre difficulté : autant de dés.'
    special:
      title: Le dé spécial
      text: Un des dés de chaque enfant est un d{die} différent des autres. Il va du premier côté du tapis qui a des dés.
      benefit: Un coup de chance, même si on perd.
      complication: Une petite tuile, même si on gagne.
      tables: Inventez, ou tirez sur sa table.
      bank: Cumulez-les. À {n} d’une sorte, grosse surprise.
    axes:
      title: Deux choses à la fois
      text: Posez les dés de chaque trait de son côté du tapis.
      shift: L’enfant qui dit sa priorité en déplace 1 ou 2.
      shift_secret: Chacun en déplace à son gré, le note en secret, puis on montre tout.
    combat:
      title: Une bagarre
      text: Les deux camps lancent ensemble. Chaque pair d’attaque au-delà des pairs de défense est un dégât, ôté à l’Énergie. Un gros coup donne chaque carte atteinte.
      reaches: Atteint {trait}
      knocked_out: Grave avec Blessure.
      points:
      - text: L’enfant retire les dés perdus du côté de son choix.
      - text: '0 Énergie : hors jeu. Une scène de repos la rend. Blessure : une nuit.'
    manoeuvres: Bonnes ruses
rocket-house-phone:
  title: Dés Rocket House
  mine: Tes dés
  against: Les dés contre toi
  special: As-tu le dé spécial parmi les tiens ?
  with_special: Oui
  without_special: Non
  score: 'Pairs : {mine} contre {theirs}'
  levels:
    fail: Pas cette fois.
    basic: Ça marche !
    special: Une belle réussite !
    exceptional: Une réussite exceptionnelle !
  surprises:
    benefit: Le dé spécial apporte un coup de chance.
    complication: Le dé spécial apporte une tuile.
  bank: Colories-en un sur ta fiche.
rocket-house-storybook:
  powers: 'Ou lancez plutôt : {things}.'
  consequence: 'Qui rate reçoit : {consequence}.'
sips:
  title: SIPS
  credit: SIPS, le Simple Imaginative Play System, a été créé par Celebrim.
  names:
  - Pip
  - Juno
  - Otis
  - Wren
  - Milo
  - Hazel
  - Kofi
  - Suki
  - Arlo
  - Nell
  - Ravi
  - Tilly
  - Bo
  - Imani
  - Felix
  - Luna
  - Teo
  - Maisie
  - Idris
  - Poppy
  - Kai
  - Noor
  - Jasper
  - Olive
  - Sami
  - Dot
  - Hugo
  - Amara
  - Finn
  - Mei
  die: d{faces}
  stages:
    younger: Bout de chou à protéger
    child: Enfant
    youth: Ado
    adult: Adulte
  attributes:
    smile:
      name: Sourire
      covers: idées et amitié
      dice:
        d2: un sourire coucou
        d4: un sourire timide
        d6: un doux sourire
        d8: un beau sourire
        d10: un sourire soleil
        d12: un sourire éclatant
        d20: illumine tout
    body:
      name: Corps
      covers: santé et tonus
      dice:
        d2: un petit poussin
        d4: un poids plume
        d6: en pleine forme
        d8: bien solide
        d10: à toute épreuve
        d12: une force d’ours
        d20: un vrai roc
    heart:
      name: Cœur
      covers: courage, patience
      dice:
        d2: un cœur câlin
        d4: un cœur tendre
        d6: un cœur confiant
        d8: un cœur tranquille
        d10: un cœur vaillant
        d12: un cœur de lion
        d20: un cœur héroïque
    hands:
      name: Mains
      covers: bricoler, lancer
      dice:
        d2: des mains de bébé
        d4: des mains douces
        d6: des mains utiles
        d8: des mains habiles
        d10: des mains agiles
        d12: des mains en or
        d20: des mains magiques
    feet:
      name: Pieds
      covers: courir, sauter
      dice:
        d2: des petits petons
        d4: des pieds flâneurs
        d6: des pieds sauteurs
        d8: des pieds légers
        d10: des pieds rapides
        d12: des pieds éclairs
        d20: des pieds fusées
    thoughts:
      name: Tête
      covers: énigmes et savoir
      dice:
        d2: s’étonne de tout
        d4: un esprit rêveur
        d6: un esprit curieux
        d8: un esprit vif
        d10: as des énigmes
        d12: un puits d’idées
        d20: une grande sagesse
  difficulties:
    simple:
      name: Simple
      example: fermer un zip
    complicated:
      name: Compliqué
      example: faire ses lacets
    difficult:
      name: Difficile
      example: calmer un chien
    advanced:
      name: Expert
      example: jongler
    heroic:
      name: Héroïque
      example: poser une fusée
  skills:
    suggested:
      Animaux: 🐾
      Art: 🎨
      Camping: ⛺
      Cuisine: 🍳
      Compassion: 🤗
      Courage: 🦁
      Jeux: 🎲
      Toilette: 🛁
      Cachettes: 🙈
      Honnêteté: 😇
      Ménage: 🧹
      Rire: 😄
      Gentillesse: 💝
      Politesse: 🎩
      Observation: 👀
      Obéissance: 👂
      École: 🎒
      Recherche: 🔍
      Sport: ⚽
      Histoires: 📖
    others:
      Pâtisserie: 🧁
      Vélo: 🚲
      Construction: 🧱
      Escalade: 🧗
      Ordinateurs: 💻
      Danse: 💃
      Dinosaures: 🦕
      Dessin: ✏
      Secourisme: 🩹
      Pêche: 🎣
      Bricolage: 🔧
      Football: ⚽
      Jardinage: 🌱
      Gymnastique: 🤸
      Inventions: ⚙
      Blagues: 🤡
      Magie: 🎩
      Orientation: 🗺
      Maths: 🧮
      Musique: 🎵
      Nature: 🌳
      Énigmes: 🧩
      Lecture: 📚
      Course: 🏃
      Sciences: 🧪
      Chant: 🎤
      Espace: 🪐
      Natation: 🏊
    too_broad:
    - Lucky
    - Luck
    - Super Smart
    - Genius
    - Everything
    - Good at Everything
    - Chance
    - Chanceux
    - Chanceuse
    - Génie
    - Super intelligent
    - Super intelligente
    - Tout
    - Fort en tout
    - Forte en tout
    vices:
    - Tricky
    - Mischief
    - Lies
    - Lying
    - Scary
    - Bully
    - Bullying
    - Ruse
    - Triche
    - Bêtises
    - Mensonge
    - Mensonges
    - Mentir
    - Faire peur
    - Brute
    - Harcèlement
  powers:
    ideas:
    - name: Super chance
    - name: Copain robot
    - name: Sait voler
    - name: Poches magiques
    - name: Bras élastiques
    - name: Invisible
    - name: Parle aux animaux
    - name: Rapetisse
    - name: Respire sous l’eau
    - name: Brille
    - name: Dragon de poche
    - name: Dessins vivants
    - name: Force d’éléphant
    - name: Vitesse de guépard
    - name: Grimpe aux murs
    - name: Fait tout pousser
    - name: Fait neiger
    - name: Super flair
  optional_rules:
    beat: 'Dépasser : le total doit être plus grand que la difficulté.'
    super_heroic: 'Super-héroïque : lancez un {die} pour voir si un talent grandit.'
    learning_through_failure: 'Apprendre en ratant : les étoiles viennent des défis ratés.'
    growing_up: 'Grandir : les atouts ont aussi des étoiles. Toutes pleines ? Lancez le dé : s’il fait son maximum, il grossit.'
    adult_consequences: 'Pépins d’adulte : certains ajoutent plus de 2, d’autres résistent à la nuit et à l’aide.'
  deck:
    name: Pépins
    box: Aide
    question: Comment t’aider ?
    swap_question: Quel gros effort le changerait en {card} ?
    effects:
      harder: +{n} à chaque difficulté
      harmless: Rien n’est plus dur
      blocks_power: pas de pouvoir
      blocks_ally: pas d’allié
    tags:
      crippling: Grave
      lasting: Tenace
    standard:
      skinned_knees:
        name: Genoux râpés
        text: Aïe, aïe, aïe ! Marche comme un robot, sans plier les genoux.
        question: Comment t’aider à te remettre sur pied ?
      busted_lip:
        name: Lèvre enflée
        text: Ta lèvre a gonflé. Essaie de dire « beau bébé babouin ».
        question: Que pourrait-on trouver pour la soulager ?
      booboos:
        name: Bobos
        text: Montre-nous chaque petit bobo. Oui, même celui-là !
        question: Qui te soigne, et avec quoi ?
      sprained_ankle:
        name: Entorse
        text: Hop, hop, à cloche-pied ! Te voilà flamant rose.
        question: Comment t’aider à avancer ?
      hurt_feelings:
        name: Bouderie
        text: Croise les bras et fais-nous ton plus beau « Pfff ! »
        question: Comment te montrer que tu comptes beaucoup ?
      angry:
        name: Colère
        text: Tape du pied comme un dino grognon. Pourquoi cette colère ?
        question: Comment t’aider à retrouver ton calme ?
      sad:
        name: Tristesse
        text: Un nuage gris te suit. Penche-toi comme une fleur mouillée.
        question: Comment faire revenir ton soleil ?
      crying:
        name: Larmes
        text: Ouin ! Maintenant, mouche-toi comme une trompette.
        question: Comment changer tes larmes en fou rire ?
      lonely:
        name: Solitude
        text: Il n’y a que toi sur la banquise. Lance un tout petit « Ohé ? »
        question: Comment t’inviter à jouer avec les autres ?
      homesick:
        name: Mal du pays
        text: Pousse un gros soupir. Ton héros pense à sa maison. À quoi, surtout ?
        question: Comment faire pour que tu te sentes chez toi ?
      scared:
        name: Frousse
        text: Regarde entre tes doigts et fais trembler tes genoux.
        question: Comment te redonner du courage ?
      bored:
        name: Ennui
        text: 'Affale-toi et demande tout lentement : « Quand est-ce qu’on arrive ? »'
        question: Quel jeu inventer pour toi, là, tout de suite ?
      hyper:
        name: Bougeotte
        text: Gigote ! Tortille-toi ! Parle deux fois plus vite !
        question: Comment t’aider à tenir en place ?
      distracted:
        name: Dans la lune
        text: Commence à nous dire un truc, et puis… oh, un papillon !
        question: Comment te faire revenir sur Terre ?
      tired:
        name: Fatigue
        text: Bâille comme un hippopotame. Qui d’autre se met à bâiller ?
        question: Comment te redonner du tonus ?
    lost_power:
      name: Pouvoir en panne
      effect: Plus de pouvoir
      text: Prends ta super-pose et… pschitt. Rien. Fais le bruit du pétard mouillé !
      question: Comment t’aider à retrouver ton étincelle ?
    adult:
      broken_arm:
        name: Bras cassé
        becomes: Arm in Cast
        text: Garde un bras immobile et répète que tout va très bien.
      arm_in_cast:
        name: Bras plâtré
        text: Ça gratte pile sous le plâtre. Qui va le signer ?
        question: Comment t’aider le temps qu’il guérisse ?
      bad_back:
        name: Mal de dos
        text: Dis « ouille » en te levant, en t’asseyant, ou rien qu’en y pensant.
        question: Que pourrait-on porter à ta place ?
      exhausted:
        name: Épuisement
        text: Cherche partout les lunettes que tu as sur la tête.
        question: Comment t’offrir cinq minutes de paix ?
      heartbroken:
        name: Cœur brisé
        becomes: Sad
        text: Regarde par la fenêtre. Toutes les chansons parlent de toi.
  tables:
    consequence:
      name: Quel Pépin ?
    own_card:
      name: Une de nos cartes
    invent:
      name: À inventer !
    skills:
      name: Idées de talents
    powers:
      name: Super-pouvoirs
    adventures:
      name: Idées d’aventures
      rows:
      - text: Un bébé dragon te suit à l’école
      - text: La lune a perdu sa veilleuse
      - text: Les chaussettes se sont sauvées
      - text: Une baleine bloque la piscine
      - text: Un géant veut un gros gâteau
      - text: Un bonhomme de neige veut voir la mer
sips-fitting:
  difficulty: Difficulté {n}
  head_start: '{name} a un coup de pouce ici, et ajoute {n} au dé.'
  any_power: Tout pouvoir
  any_consequence: Un Pépin au choix
sips-pages:
  sheet:
    power: Mon super-pouvoir
    skills: Mes talents
    more_skills: Autres talents
    marks: Défi réussi ? Colorie une étoile !
    marks_failing: Défi raté ? Colorie une étoile !
    consequences: Aïe ! Mes Pépins
    tuck: Glisse une carte ici
    how: Pour lancer
    roll: Lance ton dé
    skill: plus un talent
    add_power: plus ton pouvoir
    target: Ça suffit ?
    target_beat: Ça dépasse ?
    success: C’est gagné !
    place: Dessine-le ou pose-le ici
  card:
    title: Amis, famille et méchants
    no_numbers: Réussit dès que l’histoire le veut.
  guide:
    title: Comment jouer à SIPS
    line: Vous racontez. Les enfants disent ce que font leurs héros. Personne n’est éliminé.
    ready:
      steps:
      - text: Découpez les cartes. À chaque enfant sa fiche et des crayons.
      - text: Chacun dessine ou colorie son héros. Gardez les fiches et cette page.
      - text: 'Racontez, puis : « Que fais-tu ? » Le dé ne sert qu’en cas de doute.'
    roll:
      title: Un nombre, puis le dé
      text: 'Lancez le dé de l’atout. Ajoutez un talent annoncé par l’enfant, et le dé du pouvoir s’il sert. Égal ou plus, c’est réussi. En général : 2 à 4.'
      text_beat: 'Lancez le dé de l’atout. Ajoutez un talent annoncé par l’enfant, et le dé du pouvoir s’il sert. Il faut dépasser le nombre. En général : 2 à 4.'
      example: Un ruisseau ? Dites {difficulty}.
      rolled: Dé de Pieds
      skill: Plus Sport
      total: Hop, ça passe !
    consequences:
      title: Quand ça rate
      points:
      - text: Une épreuve risquée, ou qui cite une carte, est un défi. Raté ? On prend un Pépin, on le mime et on note la difficulté dans sa case.
      - text: 'Chaque carte ajoute 2 aux difficultés, sauf si vous en décidez autrement. Trois au plus : la quatrième en remplace une, à votre choix.'
      - text: Une carte part après une nuit, ou si un ami a un plan et le réussit, à la difficulté notée. Parfois, un câlin d’adulte suffit.
      - text: Rater un défi avec le pouvoir, ou en user méchamment, coûte une carte de plus, souvent Pouvoir en panne. Elle part comme les autres.
    together:
      title: S’entraider et grandir
      points:
      - text: 'À deux : chacun réussit une épreuve facile.'
      - text: 'Course : le plus haut total gagne ou, à égalité, le talent le plus adapté. Tir à la corde : chaque point en trop ajoute 1 pour l’autre.'
      marks: 'Un défi réussi avec un talent lui vaut une étoile, au crayon. Toutes pleines ? Gommez, lancez un d{die} : s’il dépasse le talent, celui-ci gagne 1.'
      marks_failing: 'Un défi raté avec un talent lui vaut une étoile, au crayon. Toutes pleines ? Gommez, lancez un d{die} : s’il dépasse le talent, celui-ci gagne 1.'
      new_skills: Récompensez l’imagination par des talents à +1, à parts égales.
      older: 'Pour les grands : l’un entame une épreuve dure, et chaque point manquant ajoute 1 pour l’autre.'
    coaching:
    - text: C’est le héros qui rate, pas l’enfant. Demandez ce que ressent le héros.
    - text: 'Tout échec fait avancer : on rit un bon coup, ou un autre chemin s’ouvre.'
    - text: Personne ne sait tout faire. Laissez chaque héros briller à son tour.
sips-phone:
  difficulty: C’est difficile comment ?
  carried: Combien ajoutent tes Pépins ?
  needed: Il fallait {least} ou plus.
  works: Ça marche !
  fails: Pas cette fois.
  card: C’était un défi ? Prends un Pépin.
  two_cards: C’était un défi ? Prends un Pépin, et un autre pour le pouvoir.
sips-storybook:
  skills: 'Ajoutez un talent : {things}.'
  powers: 'Ajoutez le dé du pouvoir : {things}.'
  consequence: 'Qui rate prend une carte : {consequence}.'
site:
  title: Les dés de la soirée jeu
  home: Tous les dés
  roll: Lance !
  rolled: 'Tu as fait {face} :'
  no_script: Ici, il faut JavaScript pour lancer. Un vrai dé marche aussi bien !
  sips:
    title: Dés SIPS
    die: Ton dé
    skill: Ajoute un talent
    power: Ajoute ton pouvoir
    none: Aucun
    total: 'Total :'
    faces: d{faces}
  pirates:
    title: Cartes pirates
    draw: Pioche une carte !
    start: Que vont faire les pirates ?
    left: 'Cartes restantes : {left}'
    of: Lequel des {options} ?
    five: Pour cinq, prenez six, et repiochez sur un 6.
    roll: Dé du pirate
    breaks: La porte casse
    holds: La porte tient
    airlock: Salle du sas
    again: Repioche
space-pirates:
  rooms:
    pilot:
      name: Pilotage
      text: Un dé haut casse un bout de passerelle.
      boosted: Deux essais.
    weapons:
      name: Canons
      text: Un dé haut touche le vaisseau pirate.
      boosted: Deux tirs.
    shields:
      name: Boucliers
      text: Donne 1 bouclier à quelqu’un ici.
      boosted: Donnes-en 2.
    medical:
      name: Infirmerie
      text: Donne 1 cœur à quelqu’un ici.
      boosted: Donnes-en 2.
    power:
      name: Énergie
      text: Les autres consoles font double ce tour-ci.
    storage:
      name: Réserve
      text: Les piles de rechange sont ici.
    airlock:
      name: Sas
      text: Les pirates abordent ici.
    hall:
      name: Couloir
      text: On ne fait qu’y passer.
  room_icons:
    cuisine: 🥞
    jardin: 🌱
    chambre: 🛏️
    douche: 🛁
    bibliothèque: 📚
    jeux: 🧸
    labo: 🔬
    vigie: 🔭
    tour: 🗼
    atelier: 🔧
    zoo: 🦒
    disco: 🎵
    gymnase: 🏀
    cinéma: 🍿
    soute: 📦
    moteur: ⚙️
  unnamed_astronaut: Astronaute
  orders:
  - when: Astronaute debout ici ?
    name: À l’attaque !
    text: Vise qui a le moins de boucliers + cœurs.
  - when: Une pile en main ?
    name: File !
    text: Un pas vers le vaisseau pirate.
  - when: Une pile dans la salle ?
    name: Chipe-la !
    text: Celle du sol d’abord, sinon celle de la console.
  - when: Une pile ailleurs ?
    name: Va la chercher !
    text: Un pas vers la plus proche.
  - when: L’équipage tient une pile ?
    name: Suis-la !
    text: Un pas vers la plus proche.
  - when: Rien de tout ça ?
    name: Attends.
    text: Tourne-toi les pouces.
  pirate_rules:
    together:
      name: Tous ensemble
      text: Tous choisissent d’abord, puis agissent par numéro. Si l’astronaute ou la pile n’est plus là, l’action est perdue.
    door:
      name: Une porte fermée ?
      text: Piochez pour tenter de la casser. C’est toute l’action. Même pour une porte extérieure.
    choice:
      name: Un choix ?
      text: Entre deux salles ou astronautes, la carte dit haut ou bas. Plus de deux ? Comptez jusqu’au nombre de Coco. Trop grand ? Repiochez.
    bridge:
      name: Passerelle cassée ?
      text: S’il manque un bout, aucun pirate n’y monte ni n’en sort. Ils attendent.
    home:
      name: De retour
      text: Une pile arrivée au vaisseau pirate est perdue. Un pirate rentré guérit et se repose jusqu’au tour suivant.
    ship:
      name: Puis leur vaisseau
      text: Il pose un bout de passerelle. Si elle est entière, il y envoie le pirate en attente au plus petit numéro.
    next_ship:
      name: Vaisseau détruit ?
      text: Les pirates sur la passerelle rentrent, leurs piles sont perdues. Piochez le sas du suivant, qui commence sa passerelle dès ce tour.
  actions:
    step:
      name: Avance
      text: Va dans la salle voisine. Les portes s’ouvrent.
    mend:
      name: Répare
      text: Remets une porte cassée de ta salle.
    take:
      name: Prends une pile
      text: Au sol ou sur une console. Une seule à la fois.
    fit:
      name: Mets une pile
      text: Mets ta pile dans la console d’ici.
    attack:
      name: Attaque
      text: Bats au dé un pirate de ta salle.
    work:
      name: Aux commandes
      text: Il lui faut une pile.
  crew_rules:
    check:
      name: Un dé haut
      text: C’est la moitié haute des nombres du dé.
    fight:
      name: Combats
      text: 'Chacun lance. Si l’attaque fait plus, un coup porte : boucliers d’abord, puis cœurs. Égalité : raté.'
    one_seat:
      name: Un seul siège
      text: Chaque console sert une fois par tour.
    stasis:
      name: Plus de cœurs ?
      text: Lâche ta pile et dors en stase à l’Infirmerie. Les pirates t’ignorent. Tu te réveilles sans bouclier.
    dropped:
      name: Pirate battu
      text: Il lâche sa pile et rentre chez lui.
    limits:
      name: Reste à bord
      text: Tu peux fuir un pirate ou agir près de lui, mais jamais aller sur la passerelle.
  variants:
    shields_need_friend:
      name: Boucliers à deux
      text: Tu ne peux pas te donner de bouclier.
    medical_needs_friend:
      name: Infirmerie à deux
      text: Tu ne peux pas te soigner toi-même.
    power_boosts_one:
      name: Énergie faible
      text: L’Énergie ne double qu’une console. Dis laquelle.
    shake_breaks_bridge:
      name: Grosse secousse
      text: Un dé haut au Pilotage casse toute la passerelle.
    shared_consoles:
      name: On se serre
      text: Une console peut servir plusieurs fois par tour.
  talk:
  - Qui a mis d’la confiture dans mes bottes ?
  - Mille millions de satellites !
  - Les piles, ou j’me mets à chanter !
  - C’est l’perroquet qui conduit !
  - Yo ho ho, et un biberon de lait !
  - J’suis pas perdu. Le vaisseau est à l’envers !
  - Qui a vu mon autre chaussette ?
  - À pas de loup… BADABOUM ! Oups.
  - Moi, j’viens juste pour le goûter.
  - Par ma barbe à papa !
  - Cap’taine, j’ai d’la purée plein l’casque !
  - Toc, toc ! C’est personne. Juré !
  - Le dernier à bord est une lune moisie !
  - Dites pas à mamie que j’suis là.
  - J’ai un bandeau sur chaque œil !
  - À la planche ! Zut, elle s’envole.
  - À l’abor… à l’abor… ATCHOUM !
  - Ma carte au trésor ? C’est une crêpe !
  - Pas d’guilis ! Les pirates ont horreur de ça !
  - C’est bientôt la sieste, cap’taine ?
  - Ma jambe de bois a le hoquet !
  - Tremblez ! J’ai mon doudou !
  - Nom d’une banane cosmique !
  - J’ai fait exprès d’tomber. Ruse de pirate !
  tables:
    choices:
      name: Choix des pirates
      rows:
        1-3: Bas
        '4': 'Bas. Sur 4 : le 2e'
        5-6: 'Bas. Sur 3 ou 4 : le 2e'
        7-8: 'Haut. Sur 3 : le 2e. Sur 4 : le 3e'
        '9': 'Haut. Sur 4 : le 3e'
        10-12: Haut
    choices_d6:
      name: Choix des pirates
      rows:
        '1': Bas
        '2': 'Bas. Sur 4 : le 2e'
        '3': 'Bas. Sur 3 : le 2e. Sur 4 : le 3e'
        '4': 'Haut. Sur 3 : le 2e'
        5-6: 'Haut. Sur 4 : relancez'
  ships:
    standard:
      name: L’Hirondelle
    shuttle:
      name: La Petite Ourse
    dragonfly:
      name: La Libellule
    boomerang:
      name: Le Boomerang
    whale:
      name: La Baleine de l’espace
  ship_names:
  - La Joyeuse Comète
  - Le Croissant de lune
  - Le Saute-Étoiles
  - La Théière cosmique
  - La Banane vaillante
  - Le Lapin-Fusée
  - La Saucisse d’argent
  - Le Navet scintillant
  - La Galaxie au galop
  - La Guimauve de minuit
  - L’Escargot turbo
  - Le Pingouin violet
theme:
  colours:
    ink: '#27304a'
    paper: '#ffffff'
    pencil: '#9aa1b5'
    faint: '#d5d9e4'
    red: '#ff9d94'
    red-pale: '#fff0ed'
    red-deep: '#cf3d36'
    orange: '#ffbf7a'
    orange-pale: '#fff4e6'
    orange-deep: '#bd5b08'
    yellow: '#ffe070'
    yellow-pale: '#fffadf'
    yellow-deep: '#9a7100'
    green: '#9fe0a0'
    green-pale: '#eefaec'
    green-deep: '#27824a'
    blue: '#9ccfff'
    blue-pale: '#edf6ff'
    blue-deep: '#2468bd'
    purple: '#d2b6ff'
    purple-pale: '#f7f1ff'
    purple-deep: '#7547c2'
    grey: '#cdd2dd'
    grey-pale: '#f4f5f8'
    grey-deep: '#5d657c'
    black: '#8b91a3'
    black-pale: '#eff0f3'
    black-deep: '#27304a'
    white: '#ffffff'
    white-pale: '#ffffff'
    white-deep: '#5d657c'
