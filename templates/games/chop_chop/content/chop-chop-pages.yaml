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
      slow: Injured mends with a month of rest.
      quick: A step comes back before the next encounter.
    sanity:
      slow: A year of care mends it, for a step of Wealth.
      quick: A step comes back before the next encounter.
    wealth:
      slow: Up a step each year, back to where you began.
      quick: It all comes back when you visit the bank.
  specials: My specials
  hero_points: Hero points
  uses:
    adventure: once an adventure
    encounter: once an encounter
    always: always on
    helpful: helps, once an adventure
    overriding: ends a problem, once an adventure
  bill: Points
  spent: "{spent} of {budget} spent"
  spent_blank: "Spent, out of {budget}"
card:
  title: Friends and foes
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
  harm:
    title: Down the ladders, and back up
    health: "Getting hurt costs a step or more. Injured mends in a month of rest. {bottom} needs help in the same encounter, and then half a year tucked up in bed."
    sanity: A fright costs a step or more. It comes back with a year of kind care, which costs a step of Wealth.
    wealth: To buy something too dear, roll Wealth like the skill on the same rung. Failing costs one step. A step comes back each year.
    top: Started at the top? A step comes back before the next encounter, and all Wealth on a visit to the bank.
  building:
    title: Making a character with 4 points, or more
    prices:
      - {price: 1, text: "A Trained skill, a step up a ladder, or an ability once an adventure"}
      - {price: 2, text: "A profession, a hero point (one for every 4 points), or Trained to Master"}
      - {price: 3, text: "An ability once an encounter, or a helpful power once an adventure"}
      - {price: 4, text: Master to Superhero}
      - {price: 9, text: "An ability that is always on, or a problem-ending power once an adventure"}
    note: A profession brings one Master skill, related skills Trained, and things that suit it, though you may say they aren't at hand.
