# What the editor says of the tables at a party.
groups:
  title: A party or a class
  hint: Each table needs a grown-up, and gets its own storybook, map and cards. The children sit in the order of the heroes.
  count: Tables
  table: "Table {n}:"
problems:
  said:
    groups_needed: Not every child would have a turn. Press + on “Tables” until there are {n} or more.
    groups_too_many: There are more tables than children. Press − on “Tables”.
    groups_unused: The tables have no story to play. Choose one.
