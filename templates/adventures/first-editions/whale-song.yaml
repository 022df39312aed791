title: The Whale Who Lost His Song
world: sea
icon: 🐳
minutes: 25
summary: A treasure hunt for three noises. The children remember each one, and sing them all at the end.
scenes:
  - id: lost
    name: Nothing but a squeak
    place: beach
    cast: [whale]
    read: >
      A whale has come to the beach, looking for you. “{heroes},” he whispers, “I'm Humphrey. Every night I
      sing, so that my mum can find me. But I sneezed, and my song flew out in three bits.” He blows you each a
      bubble to breathe in. Hop on!
    tasks:
      - id: dive
        name: Hold on tight while Humphrey dives
        needs: [strength, bravery]
        about: [water]
        success: Down you swoosh, through a cloud of silver fish. Listen! Something is going “ting”.
        fail: You slide off his tail and sink, bottom first, on to a sponge. Nearby, something goes “ting”.
        consequence: booboos
  - id: ting
    name: Ting!
    place: coral-reef
    notes: Have everyone make each noise as it is found.
    read: >
      The first bit of song is small and shiny, and it has joined a school of fish. They are having a lesson.
      “Two and two?” asks the teacher. “Ting!” says somebody. {hero}, which one was it?
    tasks:
      - id: listen
        name: Spot the one who isn't a fish
        needs: [noticing, thinking]
        about: [animals, music]
        success: Back row, no fins. It sees you, and shoots out of the window!
        fail: You pick the teacher. Everyone laughs, except one, who tings, and shoots out of the window!
      - id: chase
        name: Chase it round the coral
        needs: [running]
        about: [water, games]
        success: Round, under, through, and into your pocket. Ting!
        fail: You get so dizzy that you stop. It bumps into the back of you. Ting!
        late: The teacher catches you first, and makes you count to ten in bubbles.
  - id: boom
    name: Boom!
    place: shipwreck
    cast: [crab]
    read: >
      The second bit is big and round, and Captain Nip the crab has put it in his cannon. BOOM! “Finders
      keepers,” he says. “I'm so small that nobody ever listened to me before. I might swap it. Or you could
      beat me at a staring contest.”
    choice: Will you make him a swap, or try to out-stare a crab?
    tasks:
      - id: swap
        name: Make him a shell trumpet to swap
        needs: [making, kindness]
        about: [art, music]
        success: PARP! It is even louder. He hands over the Boom at once.
        fail: It only makes a very rude noise. He has never been so happy. The Boom is yours!
        ending: Captain Nip joins in on his trumpet, in all the wrong places.
      - id: stare
        name: Out-stare Captain Nip
        needs: [patience]
        about: [games]
        success: His eyes wobble on their stalks, and droop. “Well played!” The Boom is yours.
        fail: You blink. He has never won anything before, and is so pleased that he gives you the Boom.
        ending: Captain Nip, who has been practising his stare, keeps the whole audience quiet.
  - id: ooo
    name: Oooooo!
    place: seaweed-forest
    read: >
      It is dim and green in here, and something is moaning. “Oooooo!” The fish say it is a ghost. But {hero},
      doesn't it sound a bit like a song? A long, wavy one, all tied up in knots?
    tasks:
      - id: ghost
        name: Swim in to meet the ghost
        needs: [bravery]
        about: [water, dark]
        success: It is no ghost. It is the last bit of song, and it is very glad to see you.
        fail: “Aaah!” you shout. “Oooo!” it shouts. It is only the last bit of song, and you made it jump.
        consequence: scared
      - id: knots
        name: Undo the knots
        needs: [making]
        about: [outdoors]
        success: It slips free, and curls round your neck like a scarf. Oooooo!
        fail: One knot won't budge, so now it has a wobble in the middle. Oo-oo-oo! Even better.
  - id: sing
    name: How did it go?
    place: lighthouse
    cast: [whale]
    read: >
      The sun is going down. Humphrey swallows all three bits, gulp, gulp, gulp. Then his lip trembles. “I've
      forgotten how it goes. Will you sing it first?” Who remembers the three noises?
    tasks:
      - id: song
        name: Sing the song for Humphrey
        needs: [performing, kindness]
        about: [music]
        together: Share out the noises. Sing yours when the grown-up points, then all at once!
        alone: You sing Ting and Oooooo, and the grown-up does Humphrey's Boom.
        success: Ting, boom, oooooo! Humphrey joins in, and the whole sea shivers.
        fail: Boom, oooooo, ting? It is all back to front. “I like yours better,” says Humphrey, and sings it.
ending: >
  Far away, something answers. An island rises out of the sea, and smiles. It is Humphrey's mum! “I'd know that
  voice anywhere,” she says. “Thank you, {heroes}.” She gives you a ride on top of her spout, while Humphrey
  sings it all again.
reward: {name: Song Finder, icon: 🐚, text: A shell from Humphrey. Hold it to your ear. Ting!}
