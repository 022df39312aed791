# The wording of an adventure's storybook, map, stand-ups and rewards.
storybook:
  minutes: About {n} minutes.
  how: >-
    Move the stand-ups to each number on the map, and read the scene aloud. The small print is for you alone.
    Do the tasks in order. Anybody may try, with any good idea. Roll, then read “{success}” or “{fail}”: either way, the story goes on.
  choice: They try just one of these.
  success: Yes!
  fail: Oops!
  shine: {one: "{names} will shine", other: "{names} will shine"}
  shine_more: "{names} and {n} more will shine"
  in_game: "({game}) {rule}"
  give_card: They win a card! Hand over “{card}” from the deck “{deck}”.
  ending: The end
  if_chosen: "If they chose “{task}”:"
  give_reward: "Now give each child their reward card: {reward}."
  # For a family's own scenes that leave these out.
  usual_success: You did it! Tell us how.
  usual_fail: Not this time, but now you spot another way. What is it? On you go!
  usual_ending: Well done! What was the best part?
  notes_icon: 🤫
  together_icon: 🤝
  tip_icon: 💡
  consequence_icon: 🩹
  star_icon: ⭐
# A game may word these in its own way, in a file such as sips-storybook.yaml.
rolls:
  roll: Roll the dice
  axis: "{axis}: {attribute}"
  skills: "Skills that help: {things}."
  powers: "Powers that help: {things}."
  consequence: "For whoever failed: {consequence}."
map:
  start: Start
  finish: Hooray!
stand_ups:
  cut: Cut out the whole strip.
  fold: Fold the dashes. Tuck the feet under.
  snip: Snip them apart. They stand up!
# For an adventure that names none.
reward:
  name: True Adventurer
  icon: ⭐
  text: You were brave, and you were kind.
# How each world's map looks: its colours, its three pictures in art/scenery, and the small marks on its ground.
worlds:
  anywhere: {colours: {land: green, sea: blue, path: yellow}, art: forest, drawn: grass}
  dinosaurs: {colours: {land: green, sea: blue, path: orange}, art: dinosaurs, drawn: grass}
  space: {colours: {land: purple, sea: purple, path: yellow}, art: space, drawn: sparkles}
  sea: {colours: {land: blue, sea: blue, path: yellow}, art: sea, drawn: waves}
  castle: {colours: {land: green, sea: blue, path: yellow}, art: castle, drawn: grass}
  forest: {colours: {land: green, sea: green, path: orange}, art: forest, drawn: grass}
  snow: {colours: {land: blue, sea: blue, path: purple}, art: snow, drawn: sparkles}
