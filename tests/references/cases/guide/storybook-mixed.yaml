extras: [certificate]
characters:
  - {system: sips, name: Juno, attributes: random, skills: random, power: random, appearance: random}
  - {system: chop-chop, name: Dot, skills: random, appearance: random}
adventure:
  title: The Snoring Owl
  ending: The owl goes back to sleep.
  scenes:
    - name: The old oak
      place: big-oak
      cast: [owl]
      read: Something up there is snoring.
      tasks: [{name: Tiptoe past, needs: [sneaking], success: Not a peep., fail: “Twit?” says the owl.}]
