# What the editor says on the Heroes step.
heroes:
  list: Heroes
  new: New hero
  choose_game: Which game is the new hero for?
  games: {}
  class_list: Bring a class list
  class_list_hint: For a club or a class, a spreadsheet with a row for each child gives everybody a hero.
  in_list: "{name} is in the class list {file}. What you change here is kept with the game night, and the list stays as it is."
  correct_list: Bring a corrected list
  remove_list: Take the whole list out
  list_replaced: This list has taken the place of the old one. Each child who is in both keeps their hero.
  coming: Are they coming?
  away: Away this week
  left_us: Has left, until further notice
  is_away: "{name} is away this week, so the story and the kit leave them out. Their hero is kept."
  has_left: "{name} has left, so the story and the kit leave them out. Their hero is kept."
  surprise_sure: "{name} will lose all that they have earned in play. Roll them afresh?"
  lent: "{name} is kept in {file}, so what you change here is saved there."
  name: Hero's name
  player: Played by
  age: Age
  surprise: Surprise me!
  surprised: "{name} has been rolled afresh."
  remove: Take {name} out of this game night
  sheet: Kind of sheet
  sheets:
    words: {name: Words and pictures, icon: 📖}
    pictures: {name: Pictures only, icon: 🖼}
    card: {name: Small card, icon: 🃏}
  house_rules: We bend the rules for this hero
  left: {one: 1 point left, other: "{n} points left"}
  over: "{n} too many"
  spent: "{spent} of {budget} spent"
  cost: {one: 1 point, other: "{n} points"}

looks:
  title: Dress up
  none: The sheet has an empty frame to draw in.
  photo_wins: The photo is printed in place of the drawing.
  begin: Draw this hero
  again: Mix it up
  dressed_anew: Here is a whole new look.
  skin: Skin
  hair_colour: Hair colour
  colour: Clothes
  hair: Hair
  wears: Things to wear
  took_off: "This came off to make room: {things}."
  drawing: The drawing
  remove: Leave a frame to draw in
