# What the editor says about Space Pirates.
home:
  starters:
    space-pirates: {icons: [🛸], text: "Space Pirates, a board game for little ones"}

steps:
  ship: {name: Ship, icon: 🚀, hue: blue, title: Space Pirates}

print:
  extras: {bricks: Steps for building the ship from bricks}
  needs: {bricks: Add Space Pirates first.}

ship:
  lead: A board game for everyone together. Keep the pirates off your ship, and blast theirs!
  add: Add Space Pirates
  remove: Leave Space Pirates out
  game: Which game?
  games:
    voyage: {name: The voyage, icon: 🐣, text: "Twelve missions for small children. The first is the starter game."}
    full: {name: Full game, icon: 🚀, text: "Every rule at once, for older children."}
  mission: Which mission?
  mission_called: "{number}. {name}"
  how_hard: How hard?
  difficulty:
    easy: {name: Easy, icon: 🐣}
    normal: {name: Normal, icon: 🙂}
    hard: {name: Hard, icon: 🔥}
    classic: {name: Classic, icon: 📜}
  d6_only: We have only ordinary dice
  one_ship: A short game, against one ship
  variants: Change the rules
  variant: "{name}: {text}"
  paint: Paint your ship
  paint_hint: Choose a room, then tap the squares. The nose is at the top.
  name: Name of the ship
  brushes: The room to paint
  for_fun: Rooms just for fun
  rubber: Rub out
  edges:
    door: {name: Door, icon: 👣}
    wall: {name: Wall, icon: 🧱}
    join: {name: Join, icon: 🔗}
  edges_hint: For these three, tap a room and then the one beside it.
  not_neighbours: Tap two rooms that are side by side.
  cannot_join: Those two rooms have different jobs, so they can't be one room.
  too_big: A ship is at most {most} squares each way.
  grid: The map. Move with the arrow keys, and paint with Space.
  square: "Row {row}, column {column}: {room}"
  space: empty space
  own_name: "{room} is called {name}"
  ready: Or begin again from
  empty: An empty ship
  replaced: The ship that you painted was taken away.
  crew: The astronauts
  heroes_fly: The heroes fly, until you change the crew here.
  new_astronaut: An astronaut's name
  # The words that may stand between two names, when several are typed at once.
  between_names: [and]
  how_many: How many astronauts
  crew_is_full: The ship has room for {most} astronauts. Two children can share one.
  suit: Spacesuit for {name}
  scale: Figures and bricks
  scales:
    minifigure: {name: Minifigures, icon: 🧱, text: Several sheets to join}
    microfigure: {name: Microfigures, icon: 🐜, text: Half the size}
    duplo: {name: Big bricks, icon: 🧸, text: For Duplo figures}
  testing: Trying it out…
  percent: "{n}%"
  chance: chance to win
  minutes: minutes
  simulated: From {games} simulated games of about {rounds} rounds.
  untested: Fix the marked things to see the chance of winning.

problems:
  said:
    ship_no_airlock: The pirates can't get in. Choose the Airlock, and paint one on the edge of the ship.
    ship_no_weapons: The crew can't win without Weapons. Choose that room, and paint one.
    ship_no_medical: The crew needs a Medical room to start in. Choose that room, and paint one.
    ship_no_storage: The spare cells need a Store. Choose that room, and paint one.
    ship_twins: The rooms at {one} and {other} are the same. Use Join to make them one room.
    ship_neighbours: The consoles at {one} and {other} are next door. The game is better with a Hall or a Wall between them.
    ship_inner_airlock: The Airlock at {square} must face open space. Paint it on the edge of the ship.
    ship_airlocks: That is too many Airlocks. The most is {most}.
    ship_cut_off: The room at {square} can't be reached. Paint a Hall that leads to it, or turn a Wall into a Door.
    ship_too_hard: The crew will hardly ever win this game. Choose an easier one, or another ship.
    ship_too_long: This game may go on for a very long time. Try a smaller ship, or a short game.
    ship_crowd: The ship has room for {most} astronauts, so not every hero flies. Choose the crew under “The astronauts”.
    ship_starter_crowd: The voyage is best for up to {most} children. Let two share an astronaut, or choose “Full game”.
    ship_starter_unused: A number in this game night's file is only for the full game. It does no harm.
    ship_needs_pilot: Mission {mission} needs a Pilot room. Paint one, or choose the next mission.
    ship_needs_shields: Mission {mission} needs a Shields room. Paint one, or choose the next mission.
    ship_needs_power: Mission {mission} needs a Power room. Paint one, or choose the next mission.
    ship_needs_second_airlock: Mission {mission} needs a second Airlock. Paint one, or choose the next mission.
    ship_too_big_for_scale: With big bricks, a ship is at most {most} squares each way. Rub some out, or choose “Minifigures”.
