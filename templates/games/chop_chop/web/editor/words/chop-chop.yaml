# What the editor says about Chop Chop.
home:
  starters:
    chop-chop: {icons: [⏱️], text: "Chop Chop, with a mystery"}

heroes:
  games:
    chop-chop: Jobs, talents and mysteries. Spend points to build a hero.

chop-chop:
  budget: Points to spend
  profession: Job
  none: No job
  job_left: "These went with the old job: {skills}."
  own_profession: Or type any job
  main_skill: Best at
  related: Also learned at work, for free
  new_related: Something else from work
  skills: Skills
  new_skill: Make up a skill
  stats: Health, courage and wealth
  hero_points: Hero points
  each: "{cost} each"
  abilities: {title: Abilities, icon: ✨, new: Make up an ability}
  powers: {title: Powers, icon: 🪄, new: Make up a power}
  grades: {adventure: Once a game, encounter: Once a scene, always: Always on, helpful: Helpful, overriding: Unstoppable}
  possessions: Belongings
  new_possession: Something else they own
  optional: Optional rules for Chop Chop
  ordinary_dice: We have only ordinary dice
  original_words: Use the designer's scarier words, such as Dead and Sanity

problems:
  said:
    chop_overspent: "{name} has spent {spent} points, and has only {most}. Give something up, or press + on “Points to spend”."
    chop_hero_points: That is too many hero points. Press − on “Hero points”, or raise “Points to spend” to {needed}.
    chop_main_skill: What is {name} best at in this job? Type it under “Best at”.
    chop_wrong_main_skill: “{skill}” doesn't go with this job. Choose another for “Best at”, or type a job of your own.
    chop_no_job: Only a job brings skills for free. Choose a job, or take these away.
    chop_dilettante: A dilettante is never better than Trained at anything. Choose a lower level, or another job.
    chop_free_skill: The job already brings “{skill}”. Take it away here to get the points back.
    chop_unspent: "Points left to spend: {left}. A skill, or a step up a ladder, costs 1."
