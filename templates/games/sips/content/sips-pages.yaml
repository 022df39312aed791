# The wording of the SIPS sheet, small cards and guide page.
sheet:
  power: My super power
  skills: My skills
  more_skills: More skills
  marks: Pass a challenge? Shade a star!
  marks_failing: Fail a challenge? Shade a star!
  mastered: Mastered!
  consequences: Ouch! My Consequences
  tuck: Tuck a card under here
  how: How to roll
  roll: Roll your die
  skill: add a skill
  add_power: add your power
  target: Big enough?
  target_beat: Even bigger?
  success: You did it!
  hop: "The flag is the number to reach. Start at the die's number, and hop once for each dot."
card:
  no_numbers: Manages it whenever the story needs.
guide:
  title: How to play SIPS
  line: You tell a story. The children say what their heroes do. Nobody is ever out.
  ready:
    steps:
      - {icon: ✂, text: "Cut out the cards. Give each child a sheet, a pencil and crayons."}
      - {icon: 🖍, text: "Let them draw or colour their heroes. Keep the sheets, and this page."}
      - {icon: 💬, text: Set the scene and ask “What do you do?” Roll only when unsure.}
  roll:
    title: Pick a number, then roll
    text: Roll the attribute's die. Add one skill that the child calls out, and the power's die if it fits. Equal or more succeeds. Everyday tasks are 2 to 4.
    text_beat: Roll the attribute's die. Add one skill that the child calls out, and the power's die if it fits. Only a higher total succeeds. Everyday tasks are 2 to 4.
    example: "Jump a stream? Say {difficulty}."
    rolled: Feet rolls
    skill: Sports adds
    total: Over you go!
  consequences:
    title: When it goes wrong
    points:
      - {icon: 🩹, text: "A risky task is a challenge. Fail it and take a card (in a storybook, only those it names). Write the difficulty in its box and act out how the hero feels."}
      - {icon: 🧗, text: "Each card adds 2 to difficulties, unless you say it doesn't matter. Three at most: you pick which a fourth replaces."}
      - {icon: 🤝, text: "A card goes overnight, or when a friend tells a plan and passes a task at the number in its box. Once in a while, a grown-up's cuddle will do."}
      - {icon: 🔌, text: "Where failing costs a card, failing with the power costs one more, usually Lost Super Power. So does using it unkindly. It goes like any other."}
  together:
    title: Together, and growing
    points:
      - {icon: 🙌, text: "Teamwork: two heroes each roll, at difficulty 2 or more. If both pass, the big job is done."}
      - {icon: 🏁, text: "A race: the higher total wins, or in a tie the better-fitting skill. In your own tug of war, each point one has to spare adds 1 for the other."}
    marks: "Passing a challenge with a skill earns it a star, in pencil. All shaded? After the game, rub them out and roll a d{die}: higher than the skill raises it by 1, up to +{die}."
    marks_failing: "Failing a challenge with a skill earns it a star, in pencil. All shaded? After the game, rub them out and roll a d{die}: higher than the skill raises it by 1, up to +{die}."
    new_skills: Give new skills at +1 for imaginative play, evenly to all.
    older: "For older players: one starts a hard task, and each point short adds 1 for the other."
  coaching:
    - {icon: 🎭, text: "A bad roll happens to the hero, not to the child. Ask how the hero feels."}
    - {icon: 🚪, text: "Every failure leads on: something funny happens, or another way opens."}
    - {icon: 🌟, text: "Nobody is good at everything. Give each hero a turn to shine."}
