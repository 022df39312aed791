# What the editor says on the Print step.
print:
  advice: Print at 100% ("Actual size"), not "Fit to page".
  only_new: Only what is new this week is printed. You have the rest from before.
  everything: Print everything
  nothing_new: You have all of this week's pages from before. “Print everything” gives them again.
  language: {title: Language, icon: 💬}
  paper:
    title: Paper
    icon: 📄
    a4: {name: A4, icon: 🌍, text: Most of the world}
    letter: {name: US Letter, icon: 🌎, text: The US and Canada}
  ink:
    title: Ink
    icon: 🖍
    colour: {name: Colour, icon: 🌈, text: Light on ink}
    outline: {name: Outlines, icon: ✏, text: To colour in}
  cards: Cards
  backs:
    title: Backs of cards
    none: {name: Plain, icon: 📄, text: The least paper}
    fold: {name: Fold over, icon: 📖, text: Fold and glue}
    duplex: {name: Both sides, icon: 🔄, text: For a two-sided printer}
  flip:
    title: How the sheet turns over
    long: {name: Long edge, icon: 📖, text: Like a book}
    short: {name: Short edge, icon: 🗓, text: Like a calendar}
  card_size:
    title: Size of cards
    poker: {name: Usual}
    bridge: {name: Slim}
    mini: {name: Small}
    tarot: {name: Large}
  small_cards: Small cards have room only for a picture, a name and what the card does. Their other words are not printed.
  more: Anything else?
  large_print: Large print
  blank: Leave the heroes' own sheets empty
  extras: {dice: Paper dice to fold, boxes: Boxes for the cards, certificate: A winners' certificate, spare-sheets: Empty character sheets}
  needs:
    spare-sheets: Add a hero first.
    dice: Nothing in this kit needs dice yet.
    boxes: This kit has no cards yet.
  reprint:
    title: Lost a sheet or a card?
    who: Print one hero's sheet again
    part: Print a whole part again, as it was
    card: Print one card again
    made: It is downloaded. Print it at 100% ("Actual size").
  next_week:
    title: Next week
    hint: The same heroes, as they have grown, and an adventure that they haven't had. Only what is new is printed.
    ending: How did it end? Later stories will remember.
    remembered: The journal will remember that.
    begin: Save, and start week {n}
    started: Here is next week's game night. It is in {file}.
  phones:
    title: Rolling on a phone
    lead: Put the phone pages on any website, and type its address here. The QR codes in the kit then open them.
    at_home: The QR codes in this kit lead to {address}. They last only as long as that address, so keep the editor running while you play.
    address: Web address of the phone pages
    download: Download the phone pages
    made: The phone pages are downloaded. Unzip them, and put the whole folder on your website.
