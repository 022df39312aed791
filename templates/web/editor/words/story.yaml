# What the editor says on the Story step.
story:
  adventure: Adventure
  shelf: The story shelf
  night_number: Night {n}
  played: Night {n}, played
  seasons: A whole season
  seasons_hint: Seven nights in one world, with a poster, a rival, and friends who remember.
  season_in: A season in {world}
  level: Who is it for?
  levels:
    little: {name: Little ones, icon: 🐣, text: Every night ends well.}
    older: {name: About eight and up, icon: 🧩, text: "Harder rolls, a puzzle, and nights that can be lost."}
  own: Our own story
  none: No story
  own_went: Your own story was put away. “Our own story” brings it back.
  bring_back: Bring back “{name}”
  not_in_play: "{name} (not in this game night, so nothing)"
  from_file: This adventure comes from {file}. Change it there, then reload this page.
  roll: Roll a new one
  roll_hint: Choose a world. Tap it again for another story.
  write_out: Change the words
  scenes: Scenes
  new_scene: New scene
  new_scene_name: Our scene
  scene_name: Name of the scene
  read: What to read aloud
  read_hint: Type {heroes} for everybody's names, or {hero} for one of them.
  choice: The question to ask
  choice_hint: With a question, the children try just one of the things below.
  aim: What any other idea must do
  aim_example: get across the river
  leads_to: Leads to
  next_scene: Whatever comes next
  the_end: The end
  to_ending: "The ending: {name}"
  notes: Notes for the grown-up
  scenery: Where is it, and who is there?
  place: The place
  place_in: Place {n} of {world}
  prizes: Cards that are won here
  remove_scene: Take this scene away
  tasks: Things to try
  tasks_hint: Say what each one calls for, and the dice are fitted to your heroes.
  new_task: Something to try, such as Climb the tree
  task_name: What to try
  needs: What does it call for?
  need:
    running: Running
    sneaking: Sneaking
    strength: Strength
    bravery: Bravery
    patience: Patience
    making: Making things
    throwing: Throwing
    steering: Steering
    kindness: Kindness
    performing: Putting on a show
    thinking: Thinking
    noticing: Noticing
  attribute: What to roll
  difficulty: How hard
  skills: Skills that help
  powers: Powers that help
  success: If it works
  fail: If it doesn't
  extra:
    together: What everybody does together
    alone: What one child does alone
    late: If it is too slow
    ending: What this adds to the ending
    wow: If it goes very well
    heroic: For a hero point
    buy: An offer to pay instead
  more_words: More words
  consequence: What failing brings
  no_consequence: Nothing
  remove_task: Take this task away
  puzzle:
    drawer: For older children
    name: A puzzle
    example: Three frogs and four toads want a ride. How many tickets?
    label:
      read: The puzzle
      answer: Its answer
      right: If they get it
      wrong: If they don't
  clue: A clue for a later puzzle
  showdown:
    drawer: A contest for everybody
    name: A showdown
    example: {name: Tug of war, press: Pull, hold: Hold on}
    title: Name of the showdown
    opponent: Against whom?
    start: What to read as it starts
    press: How the heroes gain ground
    hold: How they keep it
    push: The opponent goes all out
    trick: The opponent plays a trick
    guard: The opponent digs in
    win: If the heroes win
    lose: If they lose
  memory:
    drawer: Remembering earlier nights
    story: The earlier story
    recall: A friend's greeting
    greeting: What the friend says
    after: "And if it ended with: {name}"
    moment: A use for a keepsake
    use: What to read if they have it
    example: Who has the keepsake? It is just the thing!
  make_whole: Add endings, creatures and a reward
  endings:
    title: Endings
    hint: Put the best first. Each thing that goes well earns a token, and the tokens decide.
    new: Another ending, such as The big parade
    name: Name of the ending
    read: What to read for this ending
    at_least: Tokens that it takes
    lost: The night is lost (older children only)
    put_right: Putting it right next week
    try_again: Try again
    tokens: Tokens of your own
    tokens_name: What they are called
    tokens_read: What to say about them at the start
    stars: Stars
  creatures:
    title: Your own creatures
    new: A creature, such as Mr Blob
    name: Name of the creature
  about: Title, author and reward
  author: Who wrote it
  summary: The plot, for the grown-up
  night: It happens after dark
  keepsake: What the keepsake is called
  helps: What it gives a second try at
  title: Name of the adventure
  ending: What to read aloud at the end
  reward: Reward
  new_reward: A reward to keep, such as Egg Catcher
  reward_text: What the reward says
problems:
  said:
    route_dead_end: This leads to a scene that isn't there any more. Choose where it leads.
    route_without_choice: Only a task in a choice can lead somewhere else. Ask a question under “The question to ask”, or let it lead on as usual.
    route_unreached: Nothing leads to this scene. Choose it under “Leads to” in an earlier scene, or take it out.
    route_loop: This leads round in a circle for ever. Choose a later scene, or an ending.
    ending_unreached: Nothing leads to this ending. Choose it under “Leads to” in a scene, or take it out.
    route_without_ending: No ending follows this scene. Choose one under “Leads to”, or add another ending.
    ending_unearned: There aren't enough tokens to reach this ending. Add more things to try, or take an ending out.
    ending_rare: This ending will hardly ever happen. Add more things to try.
    creature_without_picture: “{label}” needs a picture. Add a photo of a drawing.
