# The wording of the Chop Chop sheet, small cards and guide page.
sheet:
  profession: My job
  possessions: My things
  skills: Roll 3 dice, keep 1
  the_rest: Everything else
  keeps:
    superhero: Keep the best; − is 0
    master: Keep the best
    trained: Keep the middle
    unskilled: Keep the worst
    not possible: Never works
  results:
    - {face: "−", d6: [1, 2], icon: 🙈, colour: red, name: Oops}
    - {face: "0", d6: [3, 4], icon: 🙂, colour: yellow, name: "Yes"}
    - {face: "+", d6: [5, 6], icon: 🎉, colour: green, name: Wow!}
  recovery:
    health:
      quick: A step comes back before the next encounter.
    sanity:
      quick: A step comes back before the next encounter.
    wealth:
      quick: It all comes back when you visit the bank.
  specials: My specials
  hero_points: Hero points
  uses:
    adventure: once an adventure
    encounter: once an encounter
    always: always on
    lent: when a story lends one
    helpful: helps, once an adventure
    overriding: ends a problem, once an adventure
  bill: Points
  spent: "{spent} of {budget} spent"
  spent_blank: "Spent, out of {budget}"
  all_rounder: All-rounder
  fill_boxes: "Roll 3 dice. Each that matches a die above goes in a box of your row. All full? It works! The small ones too? Wow!"
guide:
  title: How to play Chop Chop
  line: The children say what they try. You pick the quickest way to find out what happens.
  ways:
    - {icon: 💬, colour: blue, name: Decide, text: "Say yes, say no, or say that it takes time or needs tools."}
    - {icon: 🎲, colour: yellow, name: Roll, text: "They roll three dice and keep one, by how good they are."}
    - {icon: 🎟️, colour: purple, name: Charge, text: "It works, for a hero point, a use of an ability or a step down a ladder."}
  roll:
    title: Which die to keep
    results: [It fails, It succeeds, It succeeds well]
    note: A fitting ability or helpful power rolls as Trained. Ordinary dice count as the small ones show.
    example: "If the three dice show one of each:"
    how_often:
      unskilled: Works now and then
      trained: Usually works
      master: Nearly always works
      superhero: Always works
  harm:
    title: Down the ladders, and back up
    top: Started at the top? A step comes back before the next encounter, and all Wealth on a visit to the bank.
  steps:
    health: A bump costs a step. A roll of First Aid, or a friend's comfort, gives it back.
    sanity: A fright costs a step. A friend who finds kind words, and rolls for them, gives it back.
    wealth: To buy something dear, roll Wealth like the skill on the same rung. Oops costs one step.
    bottom: At the bottom, sit out until a friend helps.
    next_week: "By next week everything is back: each ladder where it started, and every hero point and special. This is our rule, as the game's own takes months."
  growing: "Growing: a hero's first night earns a build point, and so does every second night from then on. Spend it on a skill or a ladder, or save it."
  building:
    title: Making a character with 4 points, or more
    prices:
      - {price: 1, text: "A Trained skill, a step up a ladder, or an ability once an adventure"}
      - {price: 2, text: "A profession, a hero point (one for every 4 points), or Trained to Master"}
      - {price: 3, text: "An ability once an encounter, or a helpful power once an adventure"}
      - {price: 4, text: Master to Superhero}
      - {price: 9, text: "An ability that is always on, or a problem-ending power once an adventure"}
    note: A profession brings one Master skill, any related skills that you allow as Trained, and things that suit it, though you may say they aren't at hand.
