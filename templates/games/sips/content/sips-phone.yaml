# The wording of the SIPS roller. Its title and its first three choices are in site.yaml.
difficulty: How hard is it?
carried: What do your Consequences add?
needed: "You needed {least} or more."
works: It works!
fails: Not this time.
card: Was it a challenge? Take a Consequence.
two_cards: Was it a challenge? Take a Consequence, and one more for the power.
