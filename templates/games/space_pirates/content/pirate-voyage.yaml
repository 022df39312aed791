# The wording of Space Pirates' voyage: the sheet of rules, the secrets, and their cards and pieces.
# The rules themselves are in space-pirates-voyage.yaml.
#
# In `pictures`, a kind of room is that room's sign, `then` is an arrow, `high` and `die 2` are dice, a+b is one picture
# holding another, a second word is a colour, and whatever follows = is printed as it stands.

chart:
  title: Star chart
  text: Colour a star after every game, won or lost. Then play again, or go on.

sheet:
  first_title: "Mission 1: take turns"
  title: "Mission {number}: all the rules so far"
  full_title: The full game
  first_line: The youngest starts. Everyone does all three steps, and moves the pirates.
  line: Set up as on the Get ready page, with {cards} pirate cards and any of your own.
  win:
    targets: {one: Cover 1 target to win!, other: "Cover {n} targets to win!"}
    ships: {one: "Beat {ships} ships to win: 1 target each!", other: "Beat {ships} ships to win: {n} targets each!"}
    bare: Start with them all bare.
    spare: {one: Cover the 1 spare target before you start., other: "Cover the {n} spare targets before you start."}
    rescue: {one: Tuck in the kitten to win!, other: "Tuck in {n} kittens to win!"}
    hiding: {one: "Hide it in room {rooms}.", other: "Hide them in rooms {rooms}."}
    escape: Check every room below to win!
    checks: Go from left to right.
  lose:
    cells: {one: Pirates win if 1 cell reaches their ship., other: "Pirates win if {n} cells reach their ship."}
    beam: Or if the beam's brick does. Start it on {n}.
  roll:
    name: Roll
    text: "1 to {low}: nothing. {lowest} to {highest}: do the first on this list that fits."
    with_fights: Do the first on this list that fits. All but a fight need {lowest} to {highest}.
  card: {name: Turn a card, text: "Do what it shows. None left? Shuffle."}
  job: "{name}: {job}."
  tiles:
    catch:
      pictures: [pirate+cell, then, pirate-ship]
      name: Pirate here?
      text: Send it home. Put its cell in any room that has lost one.
    fight:
      pictures: [astronaut, pillow, pirate]
      name: Pirate here? You both roll!
      text: "You are higher: it goes home, and its cell to any room that has lost one. Lower: lose a heart. Same: nothing."
    rescue:
      pictures: [🐱 orange, then, medical]
      name: Kitten here, and hands free?
      text: Pick it up. Stop in {room} to tuck it in.
    escape:
      pictures: [📋 yellow, then, toy-brick]
      name: In the next room to check?
      text: Cover its picture with a brick.
    dark:
      pictures: [no-cell, then, cell]
      name: Console's cell missing?
      text: "In {rooms} only: move another room's cell here."
    weapons: {pictures: [weapons, then, 🎯 red], name: "In {room}?", text: Cover a target with a brick.}
    pilot: {pictures: [pilot, then, bridge-broken], name: "In {room}?", text: "Break the bridge: brick off!"}
    medical: {pictures: [medical, then, heart], name: "Stop in {room}?", text: Everyone gets a lost heart back.}
    shields: {pictures: [shields, then, shield], name: "Stop in {room}, with its cell?", text: Everyone gets a lost shield back.}
    power: {pictures: [power, then, =×2], name: "In {room}?", text: "Switch on: 2 targets, hearts or shields at a time, until a Power cut."}
    shut:
      pictures: [arrow red, then, door+toy-brick]
      name: Anywhere else?
      text: "Shut the door: a brick on the arrow out."
    grab:
      pictures: [cell, then, pirate+cell]
      name: Grab!
      text: A waiting pirate pops up there and holds the cell. No pirate or cell? Phew!
    run:
      pictures: [pirate+cell, arrow red]
      name: Run!
      text: All follow the arrows, the front one first. At their ship, they drop the cell and wait.
    smash:
      pictures: [pirate+cell, door-smashed]
      name: Door shut?
      text: The pirate knocks the brick off, and stops.
    mend:
      pictures: [pirate+🔨, bridge-broken]
      name: Bridge broken?
      text: "Instead of grabbing or leaving, a pirate mends it: brick on."
    jobs: {pictures: [🧢 orange], name: "Jobs: take your card", text: "{jobs}"}
    hearts:
      pictures: [heart]
      name: {one: Start with 1 heart, other: "Start with {n} hearts"}
      text: None left? Go to {room}, and take them all back.
    stasis:
      pictures: [heart]
      name: {one: Start with 1 heart, other: "Start with {n} hearts"}
      text: None left? Sleep in {room}. Next turn, only take them all back and turn a card.
    slow_stasis:
      pictures: [heart]
      name: {one: Start with 1 heart, other: "Start with {n} hearts"}
      text: None left? Sleep in {room}. Each turn, only take {healing} back and turn a card, until you have them all.
    shielded:
      pictures: [shield]
      name: {one: Start with 1 shield, other: "Start with {n} shields"}
      text: While you have one, add 1 in a fight. Lose it in place of a heart.
    purple:
      pictures: [arrow purple]
      name: Their ship is at room {room}?
      text: A purple arrow is then its room's way out. A door's brick shuts it both ways.
    next_airlock:
      pictures: [pirate-ship]
      name: Ship beaten? Roll for the next.
      text: "{low}: room {first}. {high}: room {second}. Hits off. Its bridge starts broken. Pirates and stolen cells stay."
    next_ship:
      pictures: [pirate-ship]
      name: Ship beaten? Here is the next.
      text: Hits off. Its bridge starts broken. Pirates and stolen cells stay.
    captain:
      pictures: [pirate-captain]
      name: Captain Custard
      text: Her card brings her on; then she runs like the rest. Win {hits} fights to send her home and cover 1 target.
    tough:
      pictures: [💥 orange]
      name: Tough pirates
      text: Each goes home only after {hits} lost fights. Mark them with hits.
    sneaks:
      pictures: [🤫 yellow]
      name: {one: Pirate 1 is a sneak, other: "Pirates 1 to {n} are sneaks"}
      text: Sneaks never take a heart or shield. The lowest waiting number grabs first.

cards:
  ask:
    name: Which cell?
    text: "Which would a pirate want? Say one room for {low} and one for {high}, each with a cell. Roll, and Grab!"
  dare:
    name: Hide or run?
    text: "What would pirates do? Guess, and roll! {low}: they hide, and nobody moves. {high}: they run {n}."
  tiptoe: {name: Tiptoe!, text: "They run {n} rooms. Shut doors don't stop them, and stay shut."}
  beam: {name: Tractor beam!, text: Move the beam's brick 1 step.}
  pie: {name: Custard pie!, text: You lose a heart.}
  ambush: {name: Boo!, text: "A Grab, in your own room. No cell? Phew!"}
  patch: {name: Sticky tape!, text: "Take 1 of your hits off their ship, if it has any."}
  power_cut: {name: Power cut!, text: Switch Power off.}
  switch: {name: Other side!, text: "Their ship flies across: room {first} to {second}, or {second} to {first}."}
  captain: {name: The captain!, text: "On her ship? She Grabs in the lowest room with a cell. On ours? She runs {n}."}

jobs:
  catcher: {name: Catcher, pictures: [=+1, pirate], text: Add 1 to your roll against a pirate.}
  gunner: {name: Gunner, pictures: [=+1, 🎯 red], text: "Add 1 to your roll in {weapons}, but not against pirates."}
  runner: {name: Runner, pictures: [👣 green, 👣 green], text: "Walk up to {steps} rooms."}
  fixer: {name: Fixer, pictures: [=+1, 🔧 blue], text: "Add 1 to your roll outside {weapons}, but not against pirates."}

pieces:
  own_rule: {name: Our own rule, text: "Make one up together. Draw it, and shuffle it in!"}
  beam: {name: Tractor beam}
  kittens: Kittens. The sheet of rules says where they hide.
  hearts: {one: "Hearts: 1 each. Red bricks work too.", other: "Hearts: {n} each. Red bricks work too."}
  shield_tokens: {one: "Shields: 1 each. Coins work too.", other: "Shields: {n} each. Coins work too."}
  medical: {pictures: [👣 green, then, heart], text: "Everyone gets a lost heart back. Lay this by room {room}."}
  shields: {pictures: [👣 blue, then, shield], text: "Everyone gets a lost shield back. Lay this by room {room}."}
  power: {pictures: [high, then, =×2], text: "A brick here means Power is on. Lay this by room {room}."}
  arrows: Lay each arrow in its room, this way up.
  ships: {name: Ships beaten, text: Cover one for each.}
  captain: Cut her out, and fold on the dashes like a tent.

secret:
  mission: Mission {number}
  title: "Top secret: mission {number}"
  for: For the crew of {ship} only. No peeking, pirates!
  fold: "Grown-ups: fold the bottom edge up to this line. Once it is opened, cut out the pieces, and shuffle in those with a black frame."
  rule: A new rule
  goal: A new goal, just for this mission
  build: Build it on!
  won: "If you win: {ending}"

# Each `rule` is 60 words or fewer. A kind of room in braces is this ship's name for it.
missions:
  wake_up:
    name: The starter game
  lights_out:
    name: Who turned out the lights?
    story: >-
      Beep, beep! Good morning, crew. I have just read my own instructions. It seems that the consoles need their
      power cells! All this time I thought they ran on biscuits. Oh dear. I have been posting in a lot of biscuits.
    rule:
      - {pictures: [weapons, cell], text: "{weapons} and {pilot} work only with their cell. One that a pirate holds doesn't count."}
      - {pictures: [weapons, no-cell, 💤], text: "No cell? The console goes dark. Catch the thief to win it back."}
      - {pictures: [high, then, cell], text: "Or roll 4, 5 or 6 in the dark room, and move another room's cell there."}
    won: "Lights on! Now I can see where all the biscuits went."
    model: A night light. Stand it on a wall of {weapons}.
  jobs:
    name: Everybody gets a job
    story: >-
      Beep, beep! Attention, crew! Real astronauts have jobs. I wanted to be Chief Cake Taster, but I have no tummy.
      So I shall be Chief Beeper. Beep! See? I am terribly good at it. Now, what will you be?
    rule:
      - {pictures: [astronaut, 🧢 orange], text: "Everyone takes a job card. The sheet of rules says which. Swap with each other, but the spare jobs are harder."}
      - {pictures: [die 3, =+1, then, die 4], text: "Your job makes you good at one thing. Add 1, and a 3 counts as a 4!"}
      - {pictures: [astronaut, 💬 yellow, astronaut green], text: "Talk it over: who is best for what needs doing?"}
    won: "Good work, everybody! Your pay is one biscuit, slightly used."
    model: A workbench for the crew. Put it in any hall.
  beam:
    name: The big, slow slurp
    story: >-
      Beep, beep! Funny thing, crew. We are flying forwards, but we are going backwards. The pirates have a tractor
      beam! It is slurping us in like spaghetti. I do not want to be spaghetti. Please hurry.
    rule:
      - {pictures: [toy-brick, 🧲 red], text: "Put a brick on the beam. The sheet of rules says where."}
      - {pictures: [🧲 red, then, pirate-ship], text: "Each beam card moves it 1 step. If it reaches their ship, the pirates win."}
      - {pictures: [pirate+cell, ❓ red, 🎯 red], text: "There is no time to chase every pirate now. Who chases, and who zaps?"}
    won: "Ping! The beam has snapped. Nobody is spaghetti today."
    model: An anchor, to slow the slurp. Fix it at the back.
  kittens:
    name: Miaow in the pipes
    story: >-
      Beep, beep, miaow! That last one was not me, crew. The box marked Space Mittens was full of space KITTENS, and
      they have all got out. One is asleep on my keyboard. Please find them before the pirates ffffffffff.
    rule:
      - {pictures: [🐱 orange, 🐱 grey], text: "No zapping today: it would scare them! Hide the kittens where the sheet of rules says."}
      - {pictures: [high, then, astronaut+🐱 orange], text: "Roll 4, 5 or 6 in a kitten's room to pick it up. Carry one at a time."}
      - {pictures: [astronaut+🐱 orange, then, medical], text: "Stop in {medical} to tuck it in. Tuck them all in to win!"}
    won: "Every kitten is in bed. Hush, now. Everybody purr!"
    model: A kitten basket. Put it beside {medical}.
  fights:
    name: Pillows at the ready
    story: >-
      Beep, beep! Bad news, crew. The pirates will not come quietly any more. They have brought pillows! Big, fat,
      feathery ones. Good news: so have we. I keep them in the fridge, so that both sides are the cool side.
    rule:
      - {pictures: [astronaut, pillow, pirate], text: "Pirate here? Fight! Roll, and let a friend roll for the pirate."}
      - {pictures: [die 5, die 2, then, pirate-ship], text: "You are higher: it goes home. The same: nothing happens."}
      - {pictures: [die 2, die 5, then, 💔 red], text: "Lower: lose a heart. You start with 3. None left? Go to {medical}, and take them all back."}
    won: "Off they go! And we have feathers in the soup for a week."
    model: A pillow tower. Stand it by an airlock.
  stasis:
    name: A very chilly nap
    story: >-
      Beep, beep! I have mended the stasis beds, crew. Stasis means that nothing moves. Everybody freeze! Very good.
      The beds are cryogenic, which means very, very cold. Everybody shiver! You will find my pillows in there too.
    rule:
      - {pictures: [💔 red, then, 😴 blue], text: "No hearts left? Lie down in {medical}, in stasis. Even pies miss you there."}
      - {pictures: [😴 blue, then, heart], text: "Next turn, don't walk or roll. Snore, take all your hearts back, and turn a card."}
      - {pictures: [👣 green, medical, then, heart], text: "End a walk in {medical}, and everyone gets a lost heart back. Then roll as usual."}
    won: "Well done! Come and thaw your toes on my warm screen."
    model: A stasis bed. Put it beside {medical}.
  shields:
    name: Bubble trouble
    story: >-
      Beep, beep! I pressed the wrong button in the bath, crew, and I have invented shields! They are giant bubbles.
      Pillows bounce off. Custard slides off. And you will all smell of strawberries.
    rule:
      - {pictures: [astronaut+shield, =+1], text: "Start with a shield. While you have it, add 1 in every fight."}
      - {pictures: [🥧 orange, shield+💥 red], text: "About to lose a heart? Pop! Lose your shield instead."}
      - {pictures: [👣 blue, shields, then, shield], text: "End a walk in {shields} while it has its cell, and everyone gets a lost shield back."}
    won: "Pop, pop, hooray! The pirates have never been so clean."
    model: A bubble blower. Stand it on a wall of {shields}.
  power:
    name: The big red switch
    story: >-
      Beep, beep! You know that switch with the sign that says Do Not, crew? I have just found the rest of the sign.
      It says Do Not Forget To Switch This On. Well. That explains a great deal.
    rule:
      - {pictures: [power, high, then, toy-brick], text: "Roll 4, 5 or 6 in {power} to switch it on with a brick. It needs its cell for that."}
      - {pictures: [weapons, then, 🎯 red, 🎯 red], text: "Now the other consoles do double: 2 targets, or 2 hearts! A spare hit is lost."}
      - {pictures: [pirate, 🔌 grey], text: "It stays on until the Power cut card."}
    won: "Wheee! So much power! Even the toaster is singing."
    model: A lightning mast. Stand it on a wall of {power}.
  fleet:
    name: They brought their cousins
    story: >-
      Beep, beep! I have counted the pirate ships, crew. One. Two. Three. Then I counted again with my eyes shut,
      but it did not help. And they have found the back door. Who left the key under the mat?
    rule:
      - {pictures: [pirate-ship, pirate-ship, pirate-ship], text: "Beat 3 ships! After each, take your hits off. The next one's bridge starts broken."}
      - {pictures: [die 2, airlock, die 5], text: "Roll, and move it. 1 to 3: room {first}. 4 to 6: room {second}. Pirates and stolen cells stay."}
      - {pictures: [pirate+cell, arrow purple], text: "While it is at room {second}, pirates follow a purple arrow if their room has one."}
    won: "All three are gone, and I have hidden the key in my sock."
    model: A lookout. Stand it by the other airlock.
  escape:
    name: Time to go!
    story: >-
      Beep, beep! I have a cunning plan, crew. We run away. Very fast! But first we must do the checks. Is the oven
      off? Are the kittens strapped in? Has everybody been to the toilet? It is nine million miles to the next one.
    rule:
      - {pictures: [📋 yellow, 🚀 blue], text: "No zapping today! The sheet of rules has a row of rooms to check, in order."}
      - {pictures: [high, then, toy-brick], text: "Roll 4, 5 or 6 in the next room, and cover its picture. Cells and Power don't matter."}
      - {pictures: [pilot, then, crew-ship], text: "The last is {pilot}. Check it, and whoosh: you win!"}
    won: "Whoosh! We got away! What do you mean, you need the toilet?"
    model: A rocket booster. Fix it at the back.
  captain:
    name: Captain Custard
    story: >-
      Beep, beep! We are nearly home, crew, but here comes Captain Custard, the terror of the galaxy! She has never
      once said please. Beat her fleet, and you know every rule there is. I am so proud that my wires are leaking.
    rule:
      - {pictures: [pirate-captain, cell], text: "The captain waits on her ship until her card comes. Aboard, she runs like any pirate."}
      - {pictures: [pillow, pillow, pirate-captain], text: "Win 2 fights to send her home. After the first, lay her on her side."}
      - {pictures: [pirate-captain, then, 🎯 red], text: "She lands with such a bump that you cover 1 target!"}
    won: "“May I go home, please?” says the captain. And look: there is our own planet. Welcome home, heroes!"
    model: A golden cup. Put it on the nose of your ship.
