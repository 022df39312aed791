# The wording of the Rocket House sheet, small cards and guide page.
sheet:
  more_traits: More traits and powers
  how: Count the evens!
  wins: Most evens wins.
  fatigue: Fatigue
  fatigue_how: Cover a heart for each damage. None left? Time for a rest.
  fatigue_blank: Keep as many hearts as Willpower + Strength + Athletics.
  from: {stunned: Willpower, hurt: Strength, winded: Athletics, knocked-out: Fatigue ÷ 2}
  shift: Move up to 2 dice
  shift_secret: Move any dice, in secret
  after_reveal:
    move one: Move 1 after the reveal
    reassign: Once, move any after the reveal
  special: My special die
  benefit: Good luck
  complication: Uh-oh!
  bank: "Colour them in. At {n}, something BIG happens!"
  line_up: "Line up the even dice beside the other side's. Only a longer line wins."
guide:
  title: How to play Rocket House
  line: Grab a handful of dice and count the even ones. There is no adding up.
  roll:
    title: Roll, count, compare
    child: The child rolls as many dice as the trait shows.
    against: You roll the difficulty, or the opponent's trait.
    result: More evens wins. A tie is not enough.
    levels: "Left over: 1 is a basic success, 2 is special, and 3 is exceptional."
    difficulties:
      - {dice: 1, name: Very easy}
      - {dice: 3, name: Average}
      - {dice: 5, name: Very hard}
    between:
      - {dice: 2, name: Easy}
      - {dice: 4, name: Hard}
    examples: [hop over a puddle, climb a fence, catch a chicken, cross a tightrope, outrun a pony]
    beyond: Any other difficulty is that many dice.
  special:
    title: The special die
    text: "One of each child's dice is a d{die} that looks different. It goes on the first side of the mat that has dice."
    benefit: A small benefit, win or lose.
    complication: A small complication, win or lose.
    tables: Make it up, or roll on its table.
    bank: "Bank them. At {n} of a kind, something big happens."
  axes:
    title: Two things at once
    text: Put each trait's dice on its side of the mat.
    shift: A child who says what they focus on moves up to 2 across.
    shift_secret: Everyone moves any number in secret, writes it down, and reveals together.
  combat:
    title: A fight
    text: Both sides roll at once. Attack evens beyond the target's defence evens are damage, which comes off Fatigue. A big hit brings every card that it reaches.
    reaches: "Reaches {trait}"
    knocked_out: Out. Serious if Hurt.
    points:
      - {icon: 🤏, text: "Lost dice come from either side of the mat, as the child likes."}
      - {icon: 🛏️, text: "At 0 Fatigue, sit out. A scene's rest restores it. Hurt heals overnight."}
  manoeuvres: Clever moves
  growing: "Growing is a rule of our own. After a hero's first night, and every second night from then on, add one die to any trait or power, up to 7."
