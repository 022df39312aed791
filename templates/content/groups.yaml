# The card for the grown-up at each table of a party.
table: Table {n}
line: "For this table's grown-up. “{title}” takes about {n} minutes, with the welcome."
before:
  title: Before the children come
  points:
    - {icon: 📚, text: "Take every page that has this table's number at its foot."}
    - {icon: ✂, text: "Cut out the cards and stand-ups. Keep the reward cards hidden."}
    - {icon: 📖, text: "Read the storybook's first band and its showdown. The rest you can read as you go."}
  bring: "A pencil for each child, crayons, and these dice:"
children: Your table
scenes: "Shines in scene {numbers}"
timetable: Minute by minute
welcome: Hand out the sheets. Each child says who their hero is, and what they are good at.
with_showdown: "{scene}, and the showdown “{showdown}”"
everybody: everybody
ending: Count up, read the ending, and give out the reward cards.
finished: Finished! Colour in the heroes until the other tables are done.
late: Running late? Play one round of the showdown, and let the children win.
icons: {table: 🎉, before: ✂, children: 🌟, timetable: ⏰}
