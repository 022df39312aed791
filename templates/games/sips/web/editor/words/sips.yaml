# What the editor says about SIPS.
home:
  starters:
    sips: {icons: [🌈], text: "SIPS, with an adventure"}

steps:
  cards: {name: Cards, icon: 🩹, hue: red, title: "What can go wrong?"}

heroes:
  games:
    sips: The simplest. One die for each thing you try.

sips:
  stage: How grown-up?
  stage_icons: {younger: 🐣, child: 🧒, youth: 🛹, adult: ☕}
  dice: Share out the dice
  dice_hint: Tap a die, then tap where it goes. Bigger is better!
  tray: The die in your hand
  give: "{name} has {die}. Give it the die in your hand"
  no_die: no die
  thoughts: Add Thoughts, a sixth attribute
  skills: Skills
  no_skills: Little ones start with no skills. They learn them by playing.
  skills_went: "Little ones start with no skills, so these were put away: {skills}."
  new_skill: Make up a skill
  power: Super power
  power_name: What is it?
  power_die: Its die
  power_hint: A small die if it helps all the time, a big one if it is good for one thing.
  new_power: Make up a super power
  earned: After the game
  earned_hint: Copy the stars from the sheet. A skill gets one for each challenge that it helped to pass.
  earned_by_failing: Copy the stars from the sheet. A skill gets one for each challenge that went wrong.
  rank: Rank {n}
  marks: "{n} of {boxes} stars"
  marks_in: Stars for {name}
  test: The boxes are full! Roll a {die}. It grows on {needs} or more.
  passed: It grew!
  failed: Not this time
  grew: “{name}” has grown, and its boxes are empty again.
  stayed: “{name}” stays as it is, and its boxes are empty again.
  learned: Something newly learned
  optional: Optional rules for SIPS
  beat: A roll must beat the difficulty, and not just equal it
  super_heroic: "Super-heroic: skills can grow further"
  learning_through_failure: Heroes learn from failing, and not from passing
  growing_up: "Growing up: attributes can grow too"
  adult_consequences: Harder Consequences, for grown-ups

cards:
  lead: When a try goes wrong in SIPS, the hero takes a Consequence card and acts it out.
  bundled: Choose your cards
  bundled_hint: Tap a card to put it in the deck or leave it out.
  use_all: Use them all
  use_none: Use none
  all_out: The ready-made cards were all left out.
  all_but: "The ready-made cards were left out, except those that the story needs: {names}."
  in_use: “{name}” stays, because the story gives it out in “{scene}”. Change that in the Story step first.
  story_does_without: The story gave out “{name}”. Failing there now brings no card.
  copies: Copies of each
  more_copies: "Several heroes could get the same card in this story, so the kit has more of these: {cards}."
  own: Write your own
  new: New card
  new_card: {name: Our own card, icon: 🎭}
  from_file: Your own cards come from the spreadsheet {file}. Change them there, then reload this page.
  name: Name of the card
  takes_place: A ready-made card has this name, so yours takes its place.
  text: How do you act it out?
  text_example: Squish, squish! Show us how you walk now.
  question: How could a friend help?
  own_copies: Copies
  remove: Take this card away

problems:
  said:
    sips_no_die: "{name} needs a die for every attribute. Tap a die, then tap an empty place."
    sips_wrong_die: The dice are not those of this stage. Tap a die, then tap where it goes.
    sips_no_skills: "{name} is too little to start with skills. Take them away, or choose an older stage under “How grown-up?”."
    sips_rank: “{skill}” is too high for this stage. Press − until it is {most}.
    sips_overspent: "{name} has spent {spent} points, and has only {most}. Press − on a skill."
    sips_unspent: "Points left to spend: {left}. Press + on a skill, or add one."
    sips_too_broad: “{skill}” would help with everything. It would make a better super power, with a d4.
    sips_vice: “{skill}” rewards behaving badly. Keep it if you are happy with that.
    sips_no_power: "{name} needs a super power. Make one up, or tap an idea."
    sips_grown_up_card: “{name}” is a card for grown-ups. Turn on “Harder Consequences, for grown-ups” in the Heroes step.
    sips_no_such_card: The deck has no card called “{name}”. Put it back in the Cards step, or choose another.
    sips_has_skill: "{name} has “{skill}” already. Give it a star instead."
    sips_not_attribute: “{typed}” can't be rolled in SIPS. Type one of the attributes on the hero's sheet.
    sips_not_difficulty: “How hard” needs a number, such as 4 for something easy or 8 for something hard.
    sips_little_one: That stage is for tiny ones whom the heroes look after, so {name} will often fail. A player of any age does best as a Child.
    sips_too_hard: More than {most} is discouraging. Most things to try are 2 to 4.
