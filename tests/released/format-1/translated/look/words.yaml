# Everything that printgen prints, and its colours. Change what you like, and delete the rest.
# Keep what is before each colon, the {placeholders}, and the length and order of each list.
# Name this folder in a scenario, as in:  look: my-look
board:
  rooms:
    start: Crew starts here
    first_dock: Pirates dock here first
    dock: Pirates may dock here
  consoles:
    pilot:
      caption: '{lowest} to {highest}: break 1 piece'
    shake_breaks_bridge:
      caption: '{lowest} to {highest}: break it all'
    weapons:
      caption: '{lowest} to {highest}: hit their ship'
    shields:
      caption: 1 shield for one of you
    shields_need_friend:
      caption: 1 shield for a friend here
    medical:
      caption: 1 health for one of you
    medical_needs_friend:
      caption: 1 health for a friend here
    power:
      caption: All do double this round
    power_boosts_one:
      caption: Pick one to do double
    switched_off:
      caption: Switched off today
  dock:
    bridge: Docking bridge
    how: Lay it against a striped door.
    home: Pirates wait here
    loot: Stolen cells
  tracks:
    shields: Shields
    health: Health
    pocket: Carrying
    hull: Hull
    beaten: Ships beaten
    pirate_ship: The pirate ship
    pirate_ship_note:
      one: Markers start on the stars. Beat it to win!
      other: Markers start on the stars. Beat {n} ships to win!
    pirates: The pirates
    pirates_note: Cover one for each hit. The last heart sends them home.
  code: No cards to hand? Roll a d{faces} to settle a pirate's tie.
  assembly:
    title: Build your ship
    piece: Piece {number} of {count}
    cut_piece: Piece {number} of {count}. Cut along its dashed edges.
    tab: Glue {letter} on here
    steps:
    - text: Cut along the dashed edges.
    - text: Glue each cut edge on to the tab with its letter.
    - text: Line up the walls. Ready for lift-off!
    margin_step:
      text: Thin tab? Glue on the white edge beside it too.
chop-chop:
  title: Chop Chop
  credit: Chop Chop is a game by DaveF.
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
      name: Skill
    not possible:
      name: Not Possible
    unskilled:
      name: Unskilled
    trained:
      name: Trained
    master:
      name: Master
    superhero:
      name: Superhero
    health:
      name: Health
    dead:
      name: Knocked Out
      original: Dead
    injured:
      name: Injured
    normal:
      name: Normal
    protected:
      name: Protected
    invulnerable:
      name: Invulnerable
    sanity:
      name: Courage
      original: Sanity
    catatonic:
      name: Frozen
      original: Catatonic
    shocked:
      name: Shocked
    stable:
      name: Stable
    stoic:
      name: Stoic
    unshakable:
      name: Unshakable
    wealth:
      name: Wealth
    bankrupt:
      name: Bankrupt
    poor:
      name: Poor
    average:
      name: Average
    rich:
      name: Rich
    billionaire:
      name: Billionaire
  professions:
    soldier:
      name: Soldier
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
      name: Athlete
      main_skills:
      - Running
      - Swimming
      - Football
      - Gymnastics
      related:
      - Climbing
      - Cycling
      - Verarzten
      possessions:
      - Trainers
      - Stopwatch
      - Medal
    clergy:
      name: Clergy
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
      name: Criminal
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
      name: Detective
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
      name: Doctor
      main_skills:
      - Verarzten
      related:
      - Biology
      - Chemistry
      - Perception
      possessions:
      - Stethoscope
      - Plasters
      - Thermometer
    executive:
      name: Executive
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
      name: Journalist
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
      name: Performer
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
      name: Professor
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
    name: No profession
    possessions:
    - Cheap lodgings
  skills:
  - name: Acting
  - name: Tiere
  - name: Astronomy
  - name: Baking
  - name: Bargaining
  - name: Biology
  - name: Camping
  - name: Chemistry
  - name: Climbing
  - name: Computers
  - name: Contacts
  - name: Cooking
  - name: Cycling
  - name: Dancing
  - name: Disguise
  - name: Drawing
  - name: Verarzten
  - name: Football
  - name: Gardening
  - name: Gymnastics
  - name: History
  - name: Juggling
  - name: Languages
  - name: Map Reading
  - name: Mending
  - name: Perception
  - name: Photography
  - name: Riddles
  - name: Running
  - name: Sailing
  - name: Singing
  - name: Sneaking
  - name: Speeches
  - name: Storytelling
  - name: Streetwise
  - name: Sums
  - name: Swimming
  abilities:
  - name: Hears ghosts
  - name: Sees in the dark
  - name: Never gets lost
  - name: Nose like a bloodhound
  - name: Remembers everything
  - name: Bends like rubber
  - name: Copies any voice
  - name: Lands like a cat
  powers:
  - name: Turns invisible
  - name: Flies
  - name: Stops time
  - name: Shrinks to mouse size
  - name: Walks through walls
  - name: Calls up a storm
  keepsakes:
  - name: Lucky sock
  - name: Ball of string
  - name: Yo-yo
  - name: Seashell
  - name: Teddy bear
  - name: Umbrella
  other_pictures:
  - name: Weapons
  - name: Theology
  - name: Picking Pockets
  - name: Cracking Safes
  - name: Intimidating
  - name: Helmet
  - name: Boots
  - name: Compass
  - name: Trainers
  - name: Stopwatch
  - name: Medal
  - name: Old book
  - name: Candle
  - name: Teapot
  - name: Gloves
  - name: Torch
  - name: Odd keys
  - name: Magnifying glass
  - name: Notebook
  - name: Stethoscope
  - name: Plasters
  - name: Thermometer
  - name: Briefcase
  - name: Phone
  - name: Smart tie
  - name: Camera
  - name: Bicycle
  - name: Top hat
  - name: Costume
  - name: Trumpet
  - name: Spectacles
  - name: Big house
  - name: Motor car
  - name: Cheap lodgings
chop-chop-pages:
  sheet:
    profession: My job
    possessions: My things
    skills: Roll 3 dice, keep 1
    the_rest: Everything else
    keeps:
      superhero: Keep the best; − is 0
      master: Keep the best
      trained: Keep the middle
      unskilled: Keep the worst
      not possible: Never works
    results:
    - name: Oops
    - name: 'Yes'
    - name: Wow!
    recovery:
      health:
        slow: Injured mends with a month of rest.
        quick: A step comes back before the next encounter.
      sanity:
        slow: A year of help mends it, for a step of Wealth.
        quick: A step comes back before the next encounter.
      wealth:
        slow: Up a step each year, back to where you began.
        quick: It all comes back when you visit the bank.
    specials: My specials
    hero_points: Hero points
    uses:
      adventure: once an adventure
      encounter: once an encounter
      always: always on
      helpful: helps, once an adventure
      overriding: ends a problem, once an adventure
    bill: Points
    spent: '{spent} of {budget} spent'
    spent_blank: Spent, out of {budget}
  card:
    title: Friends and foes
  guide:
    title: How to play Chop Chop
    line: The children say what they try. You pick the quickest way to find out what happens.
    ways:
    - name: Decide
      text: Say yes, say no, or say that it takes time or needs tools.
    - name: Roll
      text: They roll three dice and keep one, by how good they are.
    - name: Charge
      text: It works, for a hero point, a use of an ability or a step down a ladder.
    roll:
      title: Which die to keep
      results:
      - It fails
      - It succeeds
      - It succeeds well
      note: A fitting ability or helpful power rolls as Trained. Ordinary dice count as the small ones show.
    harm:
      title: Down the ladders, and back up
      health: A wound costs a step or more. Injured mends in a month of rest. From {bottom}, only healing in the same encounter helps, and then six months in hospital.
      sanity: A shock costs a step or more. It comes back with a year of therapy, which costs a step of Wealth.
      wealth: To buy something too dear, roll Wealth like the skill on the same rung. Failing costs one step. A step comes back each year.
      top: Started at the top? A step comes back before the next encounter, and all Wealth on a visit to the bank.
    building:
      title: Making a character with 4 points, or more
      prices:
      - text: A Trained skill, a step up a ladder, or an ability once an adventure
      - text: A profession, a hero point (one for every 4 points), or Trained to Master
      - text: An ability once an encounter, or a helpful power once an adventure
      - text: Master to Superhero
      - text: An ability that is always on, or a problem-ending power once an adventure
      note: A profession brings one Master skill, related skills Trained, and things that suit it, though you may say they aren't at hand.
kit:
  language: de
  untitled: Game night
  footer: '{title} · Familie Okafor · {seed}'
  short_footer: printgen seed {seed}
  ruler: 'Print at 100%. This bar is {length} mm:'
  die: d{faces}
  parts:
    guide: Guide
    sheets: Character sheets
    consequences: Cards to keep
    pirate-cards: Pirate cards
    board: Board
    tokens: Tokens
    tables: Roll tables
    dice: Paper dice
  sheet:
    name: My name is
    player: Played by
    age: Age
    draw: Mal mich hier!
    blank: Blank sheet
  tables:
    title: Roll tables
    how: Roll the die, then find its number.
    roll: Roll a d{faces}
    percentile: 'Roll a d10 twice: tens, then ones'
    scan_text: Scan to keep it on a phone
    scan_link: Scan to roll on a phone
  spinners:
    title: Only a d6? Spin instead!
    how: Stand a pencil on the dot, through a paper clip, and flick the clip.
    coin: 'A d2 is a coin: tails is 1, heads is 2.'
  adventure:
    title: The adventure
    key: The fuller the circle, the better the chance. A star shows who is best at it.
    difficulty: difficulty {difficulty}
    helps: '{skills} can help'
    risk: 'Fail: {consequence}'
    sure: Sure to!
paper-dice:
  title: Make your own dice
  last_step:
    text: Let it dry, then roll!
  fudge: Fudge die
  notes:
    pyramid: 'Roll, then peek underneath: the hidden number counts.'
    coin: 'A d2 is any coin: tails is 1, heads is 2.'
    again: For a d{faces}, roll the d{real}. More than {faces}? Roll again.
    hundred: 'For a d100, roll the d10 twice: tens, then ones. A 10 counts as 0, and 00 is 100.'
    hundred_again: 'For a d{faces}, roll the d10 twice: tens, then ones. A 10 counts as 0. Roll again on 00, or over {faces}.'
pirate-pages:
  decision:
    deck: Space Pirates
    fight: Fight
    breaks: Breaks!
    holds: Holds!
    airlock: Airlock
    again: Again!
    choice: '{answer} of {options}'
  spares:
  - name: Draw from here
    text: Put the pirate cards on top, face down. Turn one over for each fight, door or tie, and read it in your best pirate voice.
  - name: Used cards
    text: Put them here, face up. When there are none left to draw, give these a good shuffle and start again.
  - name: Which one?
    text: Three to choose from? Find the row of three. Count along to the star, from the lowest number up.
  reference:
    title: The pirates' turn
    line: For each pirate, start at the top. Stop at the first yes!
  actions:
    title: Astronauts' cards
    line: Pick one thing!
    high: '{lowest} to {highest} is high!'
  tokens:
    pirate: Pirate
    glue: glue
    stand_ups:
      name:
        one: 1 stand-up
        other: '{n} stand-ups'
      text: Cut on the solid lines and fold back on the dashes. Glue the tab inside the base, like a tent.
    cells:
      name:
        one: 1 power cell
        other: '{n} power cells'
      text: Keep them from the pirates!
    doors:
      name:
        one: 1 door
        other: '{n} doors'
      text: Lift one off when it breaks.
    markers:
      name:
        one: 1 marker
        other: '{n} markers'
      text: One for each track.
    hits:
      name:
        one: 1 hit
        other: '{n} hits'
      text: For a pirate who is hurt.
    bridge:
      name:
        one: 1 bridge piece
        other: '{n} bridge pieces'
      text: Lift one off when it breaks.
    pocket:
      name: A pocket to keep them in
      text: Fold this side behind the picture. Glue the two tabs over it, and tuck in the flap.
  guide:
    title: Space Pirates
    line: Everyone is on the same side, and nobody is ever out.
    and: '{most} and {last}'
    rooms:
      one: room {numbers}
      other: rooms {numbers}
    credit: Space Pirates was invented by a parent, as a home-made game for children under five.
    trademark: LEGO is a trademark of the LEGO Group, which has no part in this kit.
    story:
      title: Read this aloud, in your best computer voice
      crew: everybody
      text: Beep, beep! Wake up, {crew}! This is the computer of {ship}. Sorry to spoil your long, chilly sleep, but we have stopped, and something is knocking on the airlock. Space pirates! They have caught us in a beam, and they want our power cells. With no cells there will be no lights, no way home and no hot chocolate. {goal} Helmets on!
      goal:
        one: Guard the cells, run to the weapons and beat their ship.
        other: Guard the cells, run to the weapons and beat all {n} of their ships.
    steps:
      title: Set up {ship}
      doors: Shut all {n} doors, with a token or a brick in each doorway. Airlocks have an outer door too.
      fitted: Fit a cell into the console of {rooms}.
      stored:
        one: Lay 1 spare in {rooms}.
        other: Lay {n} spares in {rooms}.
      no_spares: The store starts empty.
      crew: Stand the crew in room {room}, {name}.
      bridge:
        one: Dock the pirate ship at room {room}, and lay the bridge piece on its bridge.
        other: Dock the pirate ship at room {room}, and lay all {n} pieces on its bridge.
      pirates:
        one: Stand the pirate on the bridge.
        other: Stand pirate 1 on the bridge. Any others wait on their ship.
      markers: 'Put a marker on each track''s star. Astronauts: shields {shields}, health {health}. Pirate ship: shields {ship_shields}, hull {ship_hull}.'
      deck: Shuffle the 24 pirate cards. Give each astronaut their own card, and find a d{faces} to share.
    bricks:
      title: LEGO bricks for one layer of walls
      wall: '{n} of 1×{studs}'
      door:
        one: 1 of 1×2 for the door
        other: '{n} of 1×2 for doors'
      text: No bricks? The printed walls and the paper tokens work just as well.
    forecast:
      title: How might it go?
      won: The crew won {percent}% of simulated games.
      length: About {rounds} rounds, or {minutes} minutes.
      how: From {games} games simulated with this ship and these numbers. The minutes are a guess.
    rules:
      title: Every round
      win:
        one: Destroy the pirate ship and keep a cell, and you all win!
        other: Destroy {n} pirate ships and keep a cell, and you all win!
      lose:
        one: You lose if they get your only cell.
        other: You lose if they get all {n} cells.
      crew: The crew's turn
      crew_line: In any order, each does one of these, or anything that you all agree on.
      pirates: The pirates' turn
      pirates_line: Each pirate on the bridge or aboard does the first of these that it can, as their big card shows. A cell that someone holds isn't in a room. Draw a new card for each fight, door or tie, and shuffle when they run out.
      details: What if…?
      variants: Special rules for this game
      example:
        hit: 'Higher: one hit!'
        tie: 'The same: a miss.'
      boosted: 'With Power: {boosted}'
      notes:
        fit: It holds one.
        weapons: Shields first, then hull. Spare hits are lost.
        medical: Nobody goes past their star.
        power: It helps only those who go after you.
        check: 'On a d{crew_die}: {lowest} to {highest}.'
        fight: A pirate's roll is the Fight number on a new card.
        stasis: Till then, your turn is to heal {stasis_healing}, in room {start_room}, cell or no cell.
        dropped: 'Hits needed: {pirate_hits}. Mark them on its track, and clear them when it gets home.'
        door: If it breaks, lift it off, and the next pirate walks through.
        bridge: The whole bridge is one step, with room for them all.
        choice: Nearest is fewest rooms, doors or not. Only the next room is picked.
        next_ship: Its shields and hull go back to their stars. Pirates aboard stay, and carry cells to the new airlock.
  certificate:
    title: Heroes of the Galaxy
    awarded: Three cheers for
    deed:
      one: for sticking together, saving {ship} and sending a ship full of space pirates home to bed.
      other: for sticking together, saving {ship} and sending {n} ships full of space pirates home to bed.
    date: Star date
    signed: Ship's computer
printer:
  folding:
    cut: Cut on the solid lines.
    fold: Fold back on the dashes.
    glue: Glue dotted tabs inside.
  box:
    title:
      one: A box for {deck}
      other: Box {number} of {n} for {deck}
    last_step:
      text: Fill it and tuck the lid in!
    mat: A mat for {deck}
    piles:
    - name: Cards to take
    - name: Finished with
  test_page:
    title: Meet your printer
    print: Print both sides of one sheet, at 100% (“Actual size”). No two-sided printing? Print this side, then put the sheet back in for the other.
    lines: These lines and the star are read from the other side.
    size:
      title: Is it true to size?
      text: Lay a ruler along this one, or a 2 × 4 brick on the outline. If they don’t match, turn off “Fit to page”.
      unit: cm
    margins:
      title: How near the edge can it print?
      text: At each edge, find the longest crayon that still has its point. Write its number here, and put it under “margins:” in your scenario.
    drift:
      title: Do the two sides line up?
      text: Hold the sheet up to a window or a lamp, with this side towards you and this way up. Dark lines and a star show through from the other side.
      right: Which upright dash lies on a dark line? Note its number.
      down: Which level dash lies on a dark line? Note its number.
      flip: Which ring has the star in it? Note its word.
      remember: Tell printgen, and it will remember
      after: 'From now on, card backs move to meet their fronts. In a scenario with “backs: duplex”, give the same word as “flip:”.'
rocket-house:
  title: Rocket House
  credit: The two-axis dice pool game comes from the column Tales from the Rocket House.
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
  - Very Bad
  - Bad
  - Average
  - Good
  - Very Good
  - Outstanding
  - Legendary
  - Supernatural
  basics:
    name: Anywhere
    traits:
    - name: Mut
      text: Be brave and keep going
    - name: Strength
      text: Lift, push and hold on
    - name: Athletics
      text: Run, jump and dodge
    actions:
    - name: Tussle
      axes:
        Attack: Strength
        Defence: Athletics
    benefits:
      name: Lucky breaks
      rows:
      - text: You find something handy
      - text: A friend turns up
      - text: You spot a clue
      - text: There is a short cut
      - text: Someone is impressed
      - text: 'A snack: 1 Fatigue back'
    complications:
      name: Little mishaps
      rows:
      - text: You drop something
      - text: That was very loud
      - text: The weather turns
      - text: Someone is watching
      - text: Your shoe comes off
      - text: It takes ages
  settings:
  - name: Space
    traits:
    - name: Aim
      text: Throw, zap and catch
    - name: Piloting
      text: Fly and steer anything
    - name: Science
      text: Work it out and fix it
    - name: Charm
      text: Make friends with aliens
    - name: Stealth
      text: Tiptoe and hide
    powers:
    - name: Gedankenlesen
      text: Hear what others think
    - name: Future Sight
      text: Peek a moment ahead
    - name: Telekinesis
      text: Move things from afar
    - name: Robot Talk
      text: Chat with any machine
    actions:
    - name: Zap
      axes:
        Attack: Aim
        Defence: Athletics
    - name: Sneak
      axes:
        Stealth: Stealth
        Speed: Athletics
    - name: Fly
      axes:
        Speed: Piloting
        Safety: Science
    benefits:
      name: Space benefits
      rows:
      - text: You find a spare battery
      - text: A small robot helps out
      - text: A hatch opens a short cut
      - text: The radio gives you a clue
      - text: An alien cheers for you
      - text: 'Ice cream: 1 Fatigue back'
    complications:
      name: Space complications
      rows:
      - text: The gravity switches off
      - text: An alarm starts to whoop
      - text: Your tool floats away
      - text: Your helmet steams up
      - text: A space slug hitches a ride
      - text: The lights go out
  - name: Märchen
    traits:
    - name: Swordplay
      text: Swish and parry
    - name: Riding
      text: Ponies, geese and dragons
    - name: Wits
      text: Riddles and clever plans
    - name: Kindness
      text: Comfort and persuade
    - name: Stealth
      text: Tiptoe and hide
    powers:
    - name: Fairy Luck
      text: Be in just the right spot
    - name: Second Sight
      text: Know what comes next
    - name: Spells
      text: Rhymes that come true
    - name: Animal Talk
      text: Chat with any creature
    actions:
    - name: Duel
      axes:
        Attack: Swordplay
        Defence: Athletics
    - name: Sneak
      axes:
        Stealth: Stealth
        Speed: Athletics
    - name: Gallop
      axes:
        Speed: Riding
        Safety: Wits
    benefits:
      name: Märchen benefits
      rows:
      - text: You find a tiny gold key
      - text: A robin whispers a clue
      - text: The trees show you a path
      - text: A fairy owes you a favour
      - text: Someone grand is impressed
      - text: 'Warm pie: 1 Fatigue back'
    complications:
      name: Märchen complications
      rows:
      - text: A frog moves into your hat
      - text: Thorns catch your cloak
      - text: A duck tells everyone
      - text: Mist hides the path
      - text: Your boot sticks in the mud
      - text: Something big wakes up
  deck: Rocket House cards
  state_tag: State
  states:
    stunned:
      name: Stunned
      effect: Miss your next action
      text: Stars spin round your head! You can still defend, but you can't move any dice.
    hurt:
      name: Hurt
      effect: 1 die fewer from now on
      text: Ouch! Show us where it is sore. A good night's sleep puts it right.
    winded:
      name: Atemlos
      effect: 2 dice fewer, once
      text: Huff and puff through your next action. Stunned too? This waits until after that.
    knocked-out:
      name: Knocked Out
      effect: Sit out this scene
      text: Give us your best snore. If the same hit made you Hurt, it is serious and needs care.
    tripped:
      name: Tripped
      effect: 1 die fewer, once
      text: Whoops-a-daisy! You are still scrambling up during your next action.
  manoeuvre_tag: Manoeuvre
  manoeuvres:
    called-shot:
      name: Called Shot
      effect: 1 attack die fewer
      text: Say where you aim. If you hit, roll 3 more dice. Each even one is 1 more damage.
    full-defence:
      name: Full Defence
      effect: 2 more defence dice
      text: Look at their attack dice first. Then give up your own attack, and duck!
    disarm:
      name: Disarm
      effect: 1 attack die fewer
      text: If you hit, there is no damage, but they drop what they are holding. Clatter!
    trip:
      name: Trip
      effect: 1 attack die fewer
      text: If you hit, there is no damage, but they have 1 die fewer on their next action.
rocket-house-pages:
  sheet:
    more_traits: More traits and powers
    how: Count the evens!
    wins: Most evens wins.
    fatigue: Fatigue
    fatigue_how: Cover a heart for each damage. None left? Time for a rest.
    fatigue_blank: Keep as many hearts as Mut + Strength + Athletics.
    optional: If you play with it
    from:
      stunned: Mut
      hurt: Strength
      winded: Athletics
      knocked-out: Fatigue ÷ 2
    shift: Move up to 2 dice
    shift_secret: Move any dice, in secret
    after_reveal:
      move one: Move 1 after the reveal
      reassign: Once, move any after the reveal
    special: My special die
    benefit: Good luck
    complication: Uh-oh!
    bank: Colour them in. At {n}, something BIG happens!
    no_bank: Roll on its table, or save up for something BIG.
  card:
    title: Friends and foes
  guide:
    title: How to play Rocket House
    line: Grab a handful of dice and count the even ones. There is no adding up.
    roll:
      title: Roll, count, compare
      child: The child rolls as many dice as the trait shows.
      against: You roll the difficulty, or the opponent's trait.
      result: More evens wins. A tie is not enough.
      levels: 'Left over: 1 is a basic success, 2 is special, and 3 is exceptional.'
      difficulties:
      - name: Very easy
      - name: Average
      - name: Very hard
    special:
      title: The special die
      text: One of each child's dice is a d{die} that looks different. It goes on the first side of the mat that has dice.
      benefit: A small benefit, win or lose.
      complication: A small complication, win or lose.
      tables: Make it up, or roll on its table.
      bank: Bank them. At {n} of a kind, something big happens.
    axes:
      title: Two things at once
      text: Put each trait's dice on its side of the mat.
      shift: A child who says what they focus on moves up to 2 across.
      shift_secret: Everyone moves any number in secret, writes it down, and reveals together.
    combat:
      title: A fight
      text: Both sides roll at once. Attack evens beyond the target's defence evens are damage, which comes off Fatigue. A big hit brings every card that it reaches.
      reaches: Reaches {trait}
      knocked_out: Out. Serious if Hurt.
      points:
      - text: Lost dice come from either side of the mat, as the child likes.
      - text: At 0 Fatigue, sit out. A scene's rest restores it. Hurt heals overnight.
    manoeuvres: Clever moves
sips:
  title: SIPS
  credit: SIPS, the Simple Imaginative Play System, was designed by Celebrim.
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
  stages:
    younger: Little one
    child: Child
    youth: Youth
    adult: Grown-up
  attributes:
    smile:
      name: Lächeln
      covers: ideas and friends
      dice:
        d2: a peekaboo smile
        d4: a shy smile
        d6: a warm smile
        d8: a bright smile
        d10: a sunny smile
        d12: a dazzling smile
        d20: lights up the room
    body:
      name: Body
      covers: tough and healthy
      dice:
        d2: small and snuggly
        d4: light as a feather
        d6: full of beans
        d8: fit and sturdy
        d10: tough as boots
        d12: strong as a bear
        d20: solid as a rock
    heart:
      name: Heart
      covers: brave and patient
      dice:
        d2: a cuddly heart
        d4: a tender heart
        d6: a hopeful heart
        d8: a steady heart
        d10: a brave heart
        d12: a lion's heart
        d20: a hero's heart
    hands:
      name: Hands
      covers: make and throw
      dice:
        d2: tiny hands
        d4: gentle hands
        d6: helpful hands
        d8: handy hands
        d10: nimble hands
        d12: amazing hands
        d20: magic hands
    feet:
      name: Feet
      covers: run and jump
      dice:
        d2: toddling feet
        d4: strolling feet
        d6: skipping feet
        d8: quick feet
        d10: fast feet
        d12: lightning feet
        d20: rocket feet
    thoughts:
      name: Thoughts
      covers: puzzles and facts
      dice:
        d2: full of wonder
        d4: a daydreamer
        d6: a curious mind
        d8: a keen mind
        d10: a puzzle solver
        d12: a deep thinker
        d20: wise as an owl
  difficulties:
    simple:
      name: Simple
      example: do up a zip
    complicated:
      name: Complicated
      example: tie a bow
    difficult:
      name: Difficult
      example: calm a noisy dog
    advanced:
      name: Advanced
      example: juggle apples
    heroic:
      name: Heroic
      example: land a spaceship
  skills:
    suggested:
      Tiere: 🐾
      Art: 🎨
      Camping: ⛺
      Cooking: 🍳
      Compassion: 🤗
      Courage: 🦁
      Games: 🎲
      Grooming: 🛁
      Hide: 🙈
      Honesty: 😇
      Housework: 🧹
      Laughter: 😄
      Kind: 💝
      Manners: 🎩
      Notice Stuff: 👀
      Obedient: 👂
      Schoolwork: 🎒
      Seek: 🔍
      Sports: ⚽
      Stories: 📖
    too_broad:
    - Lucky
    - Luck
    - Super Smart
    - Genius
    - Everything
    - Good at Everything
    vices:
    - Tricky
    - Mischief
    - Lies
    - Lying
    - Scary
    - Bully
    - Bullying
  powers:
    ideas:
    - name: Super lucky
    - name: Robot pal
    - name: Can fly
    - name: Magic pockets
    - name: Stretchy arms
    - name: Turns invisible
    - name: Talks to animals
    - name: Shrinks
    - name: Breathes in water
    - name: Glows
    - name: Has a pocket dragon
    - name: Drawings come alive
    - name: Strong as an elephant
    - name: Fast as a cheetah
    - name: Walks up walls
    - name: Makes plants grow
    - name: Makes it snow
    - name: Can sniff out anything
  optional_rules:
    beat: 'Beat it: your total must be higher than the difficulty.'
    super_heroic: 'Super-heroic: roll a {die} to see if a skill grows.'
    learning_through_failure: 'Learning through failure: marks come from the challenges you fail.'
    growing_up: 'Growing up: attributes earn marks too. Boxes full? Roll the die: its top number wins a bigger one.'
    adult_consequences: 'Adult Consequences: some add more than 2, and some outlast sleep and help.'
  deck:
    name: Consequences
    box: Helper's number
    question: How could a friend help?
    swap_question: What great effort would swap it for {card}?
    effects:
      harder: +{n} to every difficulty
      harmless: Nothing gets harder
      blocks_power: no super power
      blocks_ally: no ally's help
    tags:
      crippling: Crippling
      lasting: Lasting
    standard:
      skinned_knees:
        name: Skinned Knees
        text: Ow, ow, ow! Walk like a robot whose knees won't bend.
        question: How could a friend get you back on your feet?
      busted_lip:
        name: Busted Lip
        text: Your lip is all puffy. Try to say “purple baby bubbles”.
        question: What could a friend find to soothe it?
      booboos:
        name: Booboos
        text: Show everyone each little bump. Yes, even that one!
        question: How would a friend play doctor for you?
      sprained_ankle:
        name: Sprained Ankle
        text: Hop, hop, wobble! You are a flamingo for now.
        question: How could a friend help you get along?
      hurt_feelings:
        name: Hurt Feelings
        text: Fold your arms and give us your very best “Hmph!”
        question: How could a friend show that you matter?
      angry:
        name: Angry
        text: Stomp like a grumpy dinosaur. What made your hero so cross?
        question: How could a friend help you cool down?
      sad:
        name: Sad
        text: A little rain cloud is following you. Droop like a wet daisy.
        question: How could a friend bring the sun back?
      crying:
        name: Crying
        text: Boo hoo! Now blow your nose like a trumpet.
        question: How could a friend turn sniffles into giggles?
      lonely:
        name: Lonely
        text: You're the only penguin on the ice. Call out a tiny “Hello?”
        question: How could a friend help you join in?
      homesick:
        name: Homesick
        text: Give a big sigh. What does your hero miss most about home?
        question: How could a friend make this place feel cosy?
      scared:
        name: Scared
        text: Peek through your fingers and let your knees go wibbly.
        question: How could a friend help you feel brave?
      bored:
        name: Bored
        text: Flop over and ask, very slowly, “Are we there yet?”
        question: What game could a friend make up right now?
      hyper:
        name: Hyper
        text: Wiggle! Jiggle! Say everything twice as fast!
        question: How could a friend help your wiggles settle?
      distracted:
        name: Distracted
        text: Start to tell us something, and then… ooh, a butterfly!
        question: How could a friend get you back on track?
      tired:
        name: Müde
        text: Do your biggest hippo yawn. Did anyone else catch it?
        question: How could a friend perk you up?
    lost_power:
      name: Lost Super Power
      effect: No super power this game
      text: Strike your hero pose and… pfft. Nothing. Make the fizzle noise!
      question: How could a friend help you find your spark?
    adult:
      broken_arm:
        name: Broken Arm
        becomes: Arm in Cast
        text: Hold one arm very still and insist that you are fine.
      arm_in_cast:
        name: Arm in Cast
        text: It itches just where you can't reach. Who will sign it?
        question: How could friends help while it mends?
      bad_back:
        name: Bad Back
        text: Say “oof” whenever you stand up, sit down or think of it.
        question: What could a friend take off your shoulders?
      exhausted:
        name: Exhausted
        text: Hunt everywhere for the glasses that are on your head.
        question: How could a friend win you five minutes' peace?
      heartbroken:
        name: Heartbroken
        becomes: Sad
        text: Gaze out of the window. Every song is about you.
  tables:
    consequence:
      name: Which Consequence?
    own_card:
      name: One of our own cards
    invent:
      name: Make one up!
    skills:
      name: Skill ideas
    powers:
      name: Super powers
    adventures:
      name: Adventure ideas
      rows:
      - text: A baby dragon follows you to school
      - text: The moon has lost its night light
      - text: All the odd socks have run away
      - text: A whale is stuck in the swimming pool
      - text: A giant needs a birthday cake
      - text: The snowman wants to see the beach
sips-pages:
  sheet:
    power: My super power
    skills: My skills
    more_skills: More skills
    marks: Pass a challenge? Colour a star!
    marks_failing: Fail a challenge? Colour a star!
    consequences: Ouch! My Consequences
    place: Draw it, or lay it here
    how: How to roll
    roll: Roll your die
    skill: add a skill
    add_power: add your power
    target: Big enough?
    target_beat: Even bigger?
    success: You did it!
  card:
    title: Friends, family and villains
    no_numbers: Manages it whenever the story needs.
  guide:
    title: How to play SIPS
    line: You tell a story. The children say what their heroes do. Nobody is ever out.
    ready:
      steps:
      - text: Cut out the cards. Give each child a sheet and crayons.
      - text: Draw the heroes while you think up someone who needs help.
      - text: Set the scene and ask “What do you do?” Roll only when unsure.
    roll:
      title: Pick a number, then roll
      text: Roll the attribute's die. Add one skill that the child calls out, and the power's die if it fits. Equal or more succeeds. Most tasks are 2 to 4.
      text_beat: Roll the attribute's die. Add one skill that the child calls out, and the power's die if it fits. Only a higher total succeeds. Most tasks are 2 to 4.
      example: Jump a stream? Say {difficulty}.
      rolled: Feet rolls
      skill: Sports adds
      total: Over you go!
    consequences:
      title: When it goes wrong
      points:
      - text: Fail a risky task, a challenge, and take a card. Write the difficulty in its box and act out how the hero feels.
      - text: 'Each card adds 2 to difficulties, unless you say it doesn''t matter. Three at most: you pick which a fourth replaces.'
      - text: A card goes overnight, or when a friend tells a plan and passes a task at the number in its box. Once in a while, a grown-up's cuddle will do.
      - text: 'Failing a challenge with the power, or using it unkindly, costs one more card: usually the power.'
    together:
      title: Together, and growing
      points:
      - text: 'Teamwork: both pass an easy task. Or one starts a hard one, and each point short adds 1 for the other.'
      - text: 'A race: the higher total wins, or in a tie the better-fitting skill. In a tug of war, each point one has to spare adds 1 for the other.'
      marks: 'Passing a challenge with a skill earns it a star. All coloured? Rub them out and roll a d{die}: higher than the skill raises it by 1.'
      marks_failing: 'Failing a challenge with a skill earns it a star. All coloured? Rub them out and roll a d{die}: higher than the skill raises it by 1.'
      new_skills: Give new skills at +1 for imaginative play, evenly to all.
site:
  title: Game night rollers
  home: All the rollers
  roll: Roll!
  rolled: 'You rolled {face}:'
  no_script: Rolling here needs JavaScript. A real die works just as well!
  sips:
    title: SIPS dice
    die: Your die
    skill: Add a skill
    power: Add your power
    none: None
    total: 'Total:'
    faces: d{faces}
  pirates:
    title: Pirate deck
    draw: Draw a card!
    start: What will the pirates do?
    of: Which of {options}?
    five: For five, use six, and draw again on a 6.
    roll: Pirate rolls
    breaks: The door breaks
    holds: The door holds
    airlock: Airlock room
    again: Draw again
    left: 'Cards left: {left}'
space-pirates:
  rooms:
    pilot:
      name: Pilot
      text: Roll high to shake a piece off the pirates' bridge.
      boosted: Two shakes.
    weapons:
      name: Weapons
      text: Roll high to hit the pirate ship.
      boosted: Two shots.
    shields:
      name: Shields
      text: Give 1 shield to an astronaut here.
      boosted: Give 2.
    medical:
      name: Medical
      text: Give 1 health to an astronaut here.
      boosted: Give 2.
    power:
      name: Power
      text: The other consoles do double this round.
    storage:
      name: Cell store
      text: Spare cells wait here.
    airlock:
      name: Airlock
      text: Pirates dock here.
    hall:
      name: Hall
      text: Just a room to pass through.
  unnamed_astronaut: Astronaut
  orders:
  - when: An astronaut awake here?
    name: Fight!
    text: Attack the one with the fewest shields plus hearts.
  - when: Carrying a cell?
    name: Run home!
    text: Take one step towards the pirate ship.
  - when: A cell in this room?
    name: Grab it!
    text: Take a loose cell first, or else the console's.
  - when: A cell in another room?
    name: Go and get it!
    text: Take one step towards the nearest.
  - when: An astronaut holding a cell?
    name: Follow them!
    text: Take one step towards the nearest.
  - when: None of these?
    name: Wait.
    text: Twiddle your pirate thumbs.
  pirate_rules:
    together:
      name: All together
      text: Every pirate chooses first. Then they go in number order. If the astronaut or cell has gone, the turn is wasted.
    door:
      name: A door in the way?
      text: Draw a card to try to break it. That is the whole turn. Outer doors count too.
    choice:
      name: A tie?
      text: Count up to six rooms or astronauts, lowest number first, and draw a card. For 5, use the row of 6, and draw again if it says 6.
    bridge:
      name: Bridge broken?
      text: With any piece missing, no pirate gets on or off. They wait where they are.
    home:
      name: Back home
      text: A cell that reaches the pirate ship is lost. A pirate who comes home, or is beaten, rests there until next round.
    ship:
      name: Then the pirate ship
      text: It builds one piece of bridge. If the bridge is already whole, it sends the lowest-numbered waiting pirate onto it.
    next_ship:
      name: Ship destroyed?
      text: Pirates on the bridge go home, and their cells are lost. Draw a card for the next ship's airlock. It starts with no bridge.
  actions:
    step:
      name: Move
      text: Step into the next room. Doors open for you.
    mend:
      name: Mend
      text: Put back a broken door of your room.
    take:
      name: Take a cell
      text: From the floor or a console. You can carry one.
    fit:
      name: Fit a cell
      text: Put your cell into the console here.
    attack:
      name: Attack
      text: Roll higher than a pirate in your room.
    work:
      name: Work a console
      text: It needs a cell in it.
  crew_rules:
    check:
      name: Roll high
      text: The top half of your die's numbers count as high.
    fight:
      name: Fights
      text: Both sides roll. If the attacker is higher, it is one hit. Shields go first, then health. A tie is a miss.
    one_seat:
      name: One seat
      text: Each console can be worked once a round.
    stasis:
      name: Out of health?
      text: Drop your cell there, and sleep in Medical. Pirates ignore sleepers. Wake as soon as your health is full, with no shields.
    dropped:
      name: Beat a pirate
      text: It drops its cell and goes home.
    limits:
      name: Stay aboard
      text: You may walk away from a pirate or work beside one, but never step onto the bridge.
  variants:
    shields_need_friend:
      name: Shields need a friend
      text: You can't give a shield to yourself.
    medical_needs_friend:
      name: Medical needs a friend
      text: You can't heal yourself.
    power_boosts_one:
      name: Weak power
      text: Power doubles only one console. Say which.
    shake_breaks_bridge:
      name: Big shake
      text: A high roll from the pilot breaks the whole bridge.
    shared_consoles:
      name: Squeeze in
      text: Any number of you can work the same console in a round.
  talk:
  - Arr! Who put jam in me space boots?
  - Shiver me satellites!
  - Hand over the cells, or I'll sing!
  - Me parrot is driving. Hold on!
  - Yo ho ho and a bottle of milk!
  - I'm not lost. The ship is back to front!
  - Has anyone seen me other sock?
  - Tiptoe, tiptoe, CLANG! Oops.
  - I only came for the biscuits.
  - By me wobbly purple beard!
  - Captain, me helmet is full of custard!
  - Knock, knock! It's nobody. Honest!
  - Last one aboard is a mouldy moon!
  - Don't tell me granny I'm here.
  - I've got an eyepatch on both eyes!
  - Walk the plank! Oh. It floated off.
  - Arr-arr-ATCHOO! Pesky stardust.
  - That's no treasure map. That's me lunch!
  - No tickling! Pirates hate tickling!
  - Is it nap time yet, Captain?
  - Me wooden leg has the hiccups!
  - Fear me! And me teddy!
  - Blistering space bananas!
  - I meant to fall over. It's a pirate trick.
  tables:
    choices:
      name: Pirate choices
      rows:
        1-3: |-
          1st of 2,
          1st of 3,
          1st of 4
        '4': |-
          1st of 2,
          1st of 3,
          2nd of 4
        5-6: |-
          1st of 2,
          2nd of 3,
          2nd of 4
        7-8: |-
          2nd of 2,
          2nd of 3,
          3rd of 4
        '9': |-
          2nd of 2,
          3rd of 3,
          3rd of 4
        10-12: |-
          2nd of 2,
          3rd of 3,
          4th of 4
    choices_d6:
      name: Pirate choices
      rows:
        '1': |-
          1st of 2,
          1st of 3,
          1st of 4
        '2': |-
          1st of 2,
          1st of 3,
          2nd of 4
        '3': |-
          1st of 2,
          2nd of 3,
          3rd of 4
        '4': |-
          2nd of 2,
          2nd of 3,
          4th of 4
        5-6: |-
          2nd of 2,
          3rd of 3,
          roll again for 4
  ships:
    standard:
      name: The Starling
    shuttle:
      name: The Little Dipper
    dragonfly:
      name: The Dragonfly
    boomerang:
      name: The Boomerang
    whale:
      name: The Space Whale
  ship_names:
  - The Jolly Comet
  - The Moon Muffin
  - The Star Hopper
  - The Cosmic Teapot
  - The Brave Banana
  - The Rocket Rabbit
  - The Silver Sausage
  - The Twinkling Turnip
  - The Galloping Galaxy
  - The Midnight Marshmallow
  - The Speedy Snail
  - The Purple Penguin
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
    purple-deep: '#6a1b9a'
    grey: '#cdd2dd'
    grey-pale: '#f4f5f8'
    grey-deep: '#5d657c'
    black: '#8b91a3'
    black-pale: '#eff0f3'
    black-deep: '#27304a'
    white: '#ffffff'
    white-pale: '#ffffff'
    white-deep: '#5d657c'
