# The wording of the pirate deck on a phone. Its title and its button are in site.yaml.
shuffled: The cards ran out, so they were shuffled.
new_game: New game
sure: Put all the cards back and start a new game?
scan: Scan to draw cards on a phone
# Read aloud by a screen reader.
roll: "The pirate rolls {face}."
airlock: "The airlock is in room {room}."
