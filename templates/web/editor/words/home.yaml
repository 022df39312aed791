# What the editor says on the first page.
home:
  title: Let's make a game night!
  lead: A name or two and a world, then print. Nothing leaves this computer.
  who: Who is playing?
  child: Name of child {n}
  first_child: A child's name
  another_child: Another child
  where: Where shall they go?
  pictures: Picture sheets, for children who can't read yet
  make: Make our kit
  ready: Or start from a ready-made night
  empty: An empty page
  empty_text: Make it all yourselves
  new_title: Our game night
  own: Your game nights
  folder: These are the files in {folder}
  none: Whatever you save will be here next time. It goes in {folder}
  next_week: Next week
  next_week_of: Start the week after {name}
  unsaved: not saved yet
  discard: Forget the unsaved changes to {name}
  sure: Forget the unsaved changes? They can't be brought back.
  starters:
    example: {icons: [🌈, 🛸], text: A little of everything}
