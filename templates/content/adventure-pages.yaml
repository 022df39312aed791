# The wording of an adventure's storybook, map, stand-ups and rewards.
storybook:
  minutes: About {n} minutes.
  by: By {author}.
  night_of: "Night {n} of {nights} in “{season}”"
  how_to: >-
    Read the big words aloud; the shaded bands are for you. Move the stand-ups along the map.
    Say each task's name. Only the named child rolls, and the story goes on either way.
    Brackets show what is already counted in; a child may pick another skill that fits, and add a power that fits.
    Anybody's own idea or offer counts too: that child rolls instead, whatever fits it.
    Use the nearest task's difficulty (lower, if they can't reach it), cards and road, and bend its words to suit. It solves just that task, not the story.
  how_tokens: When a line that you read has {token} by it, the children colour one in on the map.
  how_keepsakes: "Lay out past rewards, the keepsakes: the story borrows them for free. Each child may use one a night to roll their own dice again, if you agree that its card fits the task or round."
  poster: Before you begin, read the poster aloud.
  aim: Any other idea must {aim}.
  choice: They try just one of these.
  each_task: They do each task in turn.
  one_side: They try just one. Hear everybody, and then {name} decides.
  just_one: "But only after “{fail}”, and only one child: you pick."
  go_to: Then go to {n}.
  go_to_ending: Then go to “{ending}”.
  only_if: Only after “{task}”.
  instruction: "{name}: {text}"
  success: Yes!
  fail: Oops!
  puzzle: A puzzle
  clue: A clue!
  one_guess: "One guess between them, and no dice. Read the clue again if they ask. Afterwards, tell them:"
  right: Right!
  wrong: Not quite!
  moment: A keepsake!
  showdown: "Showdown: {name}"
  round: Round {n}
  call: "Now: {action}!"
  win: You win!
  lose: Oh, well!
  in_game: "({game}) {rule}"
  give_card: They win a card! Hand over “{card}” from the deck “{deck}”.
  put_right: Putting it right
  put_right_if: Skip this unless last time ended with “{ending}”.
  put_right_now: "This line and its task come only after “{ending}”."
  put_right_give: Now give out last time's cards, “{keepsake}”.
  ending: The end
  count: Count the {token} together, and read just one ending.
  tokens_from: "{least} or more"
  tokens_between: "{least} to {most}"
  after_losing: After “{ending}”, skip the lines about their choice.
  if_chosen: "If they chose “{task}”:"
  meanwhile: And then…
  give_reward: "Now give each child their reward card: {reward}."
  keep_reward: After “{ending}”, save those cards for next time instead.
  growth: Growing!
  growth_how: "Record it in printgen's editor, or with “printgen advance TONIGHT.yaml --who NAME --improve SKILL”."
  growth_icon: 🌱
  record: Record the ending's name in printgen's editor, or with “printgen next TONIGHT.yaml --ending NAME”.
  colour_poster: Colour in place {n} on the poster.
  season_over: That was the whole season, so hang it up!
  # For a family's own scenes that leave these out.
  usual_success: You did it! Tell us how.
  usual_fail: Not this time, but now you spot another way. What is it? On you go!
  usual_ending: Well done! What was the best part?
  rules_icon: 🎲
  keepsake_icon: 🏅
  together_icon: 🤝
  consequence_icon: 🩹
  puzzle_icon: 🧩
  showdown_icon: 🏁
  star_icon: ⭐
# A game may word these in its own way, in a file such as sips-storybook.yaml.
rolls:
  roll: Roll the dice
  skills: "Skills that help: {things}."
  powers: "Powers that help: {things}."
  consequence: "For whoever failed: {consequence}."
map:
  finish: Hooray!
  night_icon: 🌙
poster:
  advice: After each night, colour in its place.
stand_ups:
  cut: Cut out the whole strip.
  fold: Fold the dashes. Tuck the feet under.
  snip: Snip them apart. They stand up!
# For an adventure that names none.
reward:
  name: True Adventurer
  icon: ⭐
  text: You were brave, and you were kind.
# What a keepsake's card says that it does.
keepsake:
  use: Roll again to {need}. One keepsake a night.
  needs:
    running: run or jump
    sneaking: sneak
    strength: be strong
    bravery: be brave
    patience: be patient
    making: make something
    throwing: throw or catch
    steering: steer
    kindness: be kind
    performing: put on a show
    thinking: work something out
    noticing: spot something
# How each world's map looks: its colours, its three pictures in art/scenery, and the small marks on its ground.
# A story that is unlike its world has an entry of its own.
worlds:
  anywhere: {colours: {land: green, sea: blue, path: yellow}, art: forest, drawn: grass}
  dinosaurs: {colours: {land: green, sea: blue, path: orange}, art: dinosaurs, drawn: grass}
  space: {colours: {land: purple, sea: purple, path: yellow}, art: space, drawn: sparkles}
  sea: {colours: {land: blue, sea: blue, path: yellow}, art: sea, drawn: waves}
  castle: {colours: {land: green, sea: blue, path: yellow}, art: castle, drawn: grass}
  forest: {colours: {land: green, sea: green, path: orange}, art: forest, drawn: grass}
  snow: {colours: {land: blue, sea: blue, path: purple}, art: snow, drawn: sparkles}
  snowflake: {colours: {land: orange, sea: blue, path: purple}, art: thaw, drawn: grass}
