# The wording of things to fold, and of the printer's test page.
folding:
  cut_icon: ✂️
  cut: Cut on the solid lines.
  fold: Fold back on the dashes.
  glue: Glue dotted tabs inside.
box:
  title:
    one: "A box for {deck}"
    other: "Box {number} of {n} for {deck}"
  last_step: {icon: 🃏, text: "Fill it and tuck the lid in!"}
  mat: "A mat for {deck}"
  piles:
    - {name: Cards to take, icon: 🃏, colour: green}
    - {name: Finished with, icon: 🏁, colour: blue}
test_page:
  title: Meet your printer
  print: "Print both sides of one sheet, at 100% (“Actual size”). No two-sided printing? Print this side, then put the sheet back in for the other."
  lines: These lines and the star are read from the other side.
  size:
    title: Is it true to size?
    text: "Lay a ruler along this one, or a 2 × 4 brick on the outline. If they don’t match, turn off “Fit to page”."
    unit: cm
  margins:
    title: How near the edge can it print?
    text: "At each edge, find the longest crayon that still has its point. Write its number here, and put it under “margins:” in your scenario."
  drift:
    title: Do the two sides line up?
    text: "Hold the sheet up to a window or a lamp, with this side towards you and this way up. Dark lines and a star show through from the other side."
    right: "Which upright dash lies on a dark line? Note its number."
    down: "Which level dash lies on a dark line? Note its number."
    flip: "Which ring has the star in it? Note its word."
    remember: Tell printgen, and it will remember
    after: "From now on, card backs move to meet their fronts. In a scenario with “backs: duplex”, give the same word as “flip:”."
