# Which text in the bundled YAML is a line to translate. A pattern is a file's name, a colon, and the keys that lead
# to the text. Text with no words in it, a die and a switch are never lines.
not_lines:
  # Pictures, colours and ids, in any file.
  - "*icon"
  - "*icons.*"
  - "*:icons.*"
  - "content/*.colour"
  - "*.hue"
  - "*.id"
  - "*:language"
  - "content/*:drawn.*"
  - "content/*:*.drawn.*"
  # Heroes keep their names, so that a seed gives the same ones in every language.
  - "content/*:names.*"
  - "starters/*:characters.*"
  - "starters/*.crew.*"
  # Babel joins lists.
  - "content/fitting:names"
  - "content/pirate-pages:guide.and"
  # Rules, and names that refer to something else.
  - "content/theme:*"
  - "content/fitting:*.near.*"
  - "content/adventure-pages:worlds.*"
  - "content/sips:*.becomes"
  - "content/rocket-house:*.after_reveal"
  - "content/rocket-house:*.axes.*"
  - "content/chop-chop:*.main_skills.*"
  - "content/chop-chop:*.related.*"
  - "content/chop-chop:*.possessions.*"
  - "content/chop-chop-fitting:unkind.*"
  - "content/space-pirates-*"
  - "content/space-pirates:colours.*"
  - "content/space-pirates:*.do"
  - "content/space-pirates:ships.*.map"
  - "content/space-pirates:ships.*.joins.*"
  - "content/space-pirates:ships.*.walls.*"
  - "content/board:halls.*"
  - "content/board:*.short.*"
  - "content/board:*.pictures.*"
  - "content/pirate-*.pictures.*"
  - "content/pirate-pages:reference.rules.*"
  - "content/pirate-pages:scenes.*"
  - "content/pirate-pages:actions.objects.*"
  - "content/pirate-pages:actions.results.*"
  - "web/editor/words/editor:name"

# Files of these kinds are mostly settings and ids. Only text under these keys is a line.
stories:
  files: ["adventures/*", "starters/*"]
  keys: [title, summary, name, read, notes, choice, success, fail, together, alone, late, ending, text, question,
         aim, clue, answer, right, wrong, wow, heroic, buy, keepsake, push, trick, guard, win, lose]
  also: ["adventures/worlds:*.cast.*", "adventures/seasons/*:cast.*", "adventures/*:*.recall.after.*"]

# Words that printgen looks for in what a family types. Each list is one line, and its translation is added to it.
word_lists:
  - "content/fitting:needs.*.words"
  - "content/fitting:topics.*"
  - "content/sips:skills.too_broad"
  - "content/sips:skills.vices"
  - "content/space-pirates:rooms.*.words"
  - "web/editor/words/*:*between_names"
