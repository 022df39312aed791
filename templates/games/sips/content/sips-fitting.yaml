# How an adventure's tasks are worded for SIPS.
difficulty: Difficulty {n}
roll_one: roll the {die}
roll_two: roll the {die} and the {power}
add: add {n}
reach: reach {n}
any_power: Any power
any_consequence: Any Consequence
cards: A hero takes a card only where a task names one, and writes the printed number to reach in its box.
harder: Until tonight ends, each card that says +2 makes that hero's rolls 2 harder.
lost_power: In such a task, failing with the power's die always costs “{card}” too, and failing without it never does.
plan: Once at each place on the map, each child may tell a plan to take one card from a friend, and reach its number with the die and skill that fit the plan.
plan_alone: Once at each place on the map, the child may tell a plan to lose one card, and reach its number with the die and skill that fit the plan.
briefing: For stars, every roll here is a challenge; a pass, at any try, earns its skill one, while it has one to shade. Full stars wait for the end.
briefing_failing: For stars, every roll here is a challenge; a miss earns its skill one, while it has one to shade. Full stars wait for the end.
debriefing: >-
  Now roll a {die} for each skill whose stars are all shaded, and rub them out. Higher than the skill raises it
  by 1: record that with “printgen advance TONIGHT.yaml --who NAME --raised SKILL”. Copy stars and drawings to any new sheet.
growth: "A new skill at +1, for something that they did tonight: {names}."
showdown:
  rules: >-
    Act out all three rounds, though only dice count, and colour a circle for each one's winner. Win {n} to win. Win all three, and everybody
    shades any star. Here a hero adds their power's die only after a miss, once per showdown, saying how it helps.
  heroes: Us
  opponent: Them
  push: "{opponent} (you) rolls the {die}. That is the number to reach."
  push_beat: "{opponent} (you) rolls the {die}. That is the number to beat."
  guard: Teamwork! The number to reach is {n}.
  one_needed: All roll, and one pass is enough.
  some_needed: "{n} heroes must do it."
  both_needed: They must both do it.
  trick: "{name} only pretends to have the card “{card}”; no real card changes hands. To win the round, {friend} tells a plan to help, rolling as here, or any die and skill that fit better."
  trick_alone: "{name} only pretends to have the card “{card}”; no real card changes hands. To win the round, think of a plan together, rolling as here, or any die and skill that fit better."
