# What the editor says on the Decks step.
decks:
  lead: Treasures, creatures, spells or chores. Each deck gets its own backs.
  new: New deck
  new_name: Treasures
  first_card: Gold crown
  bring: Bring a spreadsheet
  replace: Bring a newer spreadsheet
  replaced: The cards now come from that spreadsheet.
  from_file: These cards come from {file}. Say what each of its columns is, if the guess is wrong.
  guessed: "{what} (our guess)"
  column:
    name: The card's name
    text: What it says
    kind: Its kind
    copies: How many copies
    colour: Its colour
    picture: Its picture
    number: A number on the card
    ignore: Leave it out
  name: Name of the deck
  cards: The cards
  cards_hint: A card with no picture gets one from its name.
  card_name: Name of the card
  text: What it says
  kind: Kind
  copies: Copies
  new_card: Another card
  stats: Numbers on the cards
  stats_hint: Such as Value or Speed.
  new_stat: Name of a number
  too_many_stats: A card has room for {most} numbers.
  remove: Take this deck away
