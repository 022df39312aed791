title: Ready or Not, Big Muffle!
world: snow
icon: 👣
minutes: 25
summary: The children know more than the heroes. The yeti they are seeking is behind them all the way.
scenes:
  - id: forgot
    name: Ninety-nine, a hundred
    place: cabin
    cast: [snowman]
    notes: The yeti is in every scene. If the children guess, be amazed, look, and find that he has just moved.
    read: >
      “Ninety-nine, a hundred!” says Mr Parsnip the snowman. “Oh dear, {heroes}. I started counting last winter,
      and then I melted for a bit. Big Muffle the yeti has been hiding for a whole year! You must find him.” He
      is leaning on a large, white, furry sofa. It sighs.
    tasks:
      - id: tracks
        name: Look for footprints
        needs: [noticing, thinking]
        about: [outdoors, animals]
        success: Enormous ones, heading for the trees! That's funny. Wasn't there a sofa here?
        fail: You fall into a hole with five toes. A footprint! That's funny. Where has the sofa gone?
  - id: trees
    name: A furry sort of tree
    place: pine-trees
    read: >
      The footprints stop in the wood. There is a green tree, a green tree, a white furry tree holding two
      twigs, and a green tree. No yeti anywhere! Would you see more from high up, {hero}?
    tasks:
      - id: climb
        name: Climb a tree and look around
        needs: [running]
        about: [climbing, outdoors]
        success: You can see for miles. Something is glinting in the ice cave. Now there are only three trees.
        fail: You slip, and the furry tree catches you. “Try the cave,” it whispers. What a helpful tree!
        late: A heap of snow slides down your neck. Brrr!
  - id: cave
    name: Nobody here but us
    place: ice-cave
    read: >
      The walls shine like mirrors. There you are, all long. There you are, all wide. There you are, ten feet
      tall and hairy. “Hello?” you call. “Hello,” says the echo. “Is anyone there?” you call. “No,” says the
      echo.
    tasks:
      - id: deep
        name: Go right to the back, where it is dark
        needs: [bravery]
        about: [dark]
        success: You find a bed, and a drawing of a yeti all alone. It says, “Did they forget me?”
        fail: You run out with something stuck to your boot. It is a note. It says, “Did they forget me?”
        consequence: scared
      - id: call
        name: Tell the echo that Big Muffle is missed
        needs: [kindness]
        about: [honesty, talking]
        success: “Really?” says the echo, and blows its nose. “Then try the mountain.”
        fail: Your words bounce about and get muddled. “That's nice,” sniffs the echo. “Try the mountain.”
  - id: mountain
    name: Lost in the snow
    place: snowy-mountain
    read: >
      Up you go, and down comes the snow, thicker and thicker. Now you can't even find your own feet. You had
      better make a shelter, {hero}. Luckily, something big and warm is keeping the wind off.
    tasks:
      - id: wall
        name: Build a snow house
        needs: [making]
        about: [outdoors]
        success: It even has a chimney. Somebody passes you the last block. “Thank you,” you say. Wait a moment!
        fail: The roof falls in. Two furry hands lift it off you, and pat your head. Wait a moment!
        consequence: scared
      - id: huddle
        name: Keep warm until the snow stops
        needs: [strength, patience]
        about: [outdoors, stories]
        together: Huddle up close, and count everybody's hands. The grown-up sneaks in two extra!
        alone: Huddle up and count your hands. The grown-up sneaks in two extra!
        success: You are as warm as buns. But that is two hands too many. Where is he? BEHIND YOU!
        fail: Your teeth chatter, until somebody wraps you in a beard. Where is he? BEHIND YOU!
  - id: found
    name: Behind you!
    place: sledge-hill
    cast: [yeti]
    read: >
      The sun comes out. A very large snowdrift is tiptoeing after you, with its hands over its eyes. It wants
      so much to be found. But it has also never won a game before.
    choice: Will you shout “Found you!”, or give up and let him win?
    tasks:
      - id: pounce
        name: Creep up and shout “Found you!”
        needs: [sneaking, running]
        about: [games]
        success: “AT LAST!” roars Big Muffle, and throws you up in the air for joy.
        fail: You trip, and land in his tummy fur. “Does that count?” he asks. “Please say it counts.”
        ending: Now it is your turn to hide. Big Muffle counts to three, because he can't bear to wait.
      - id: give-up
        name: Give up, very loudly
        needs: [performing, kindness]
        about: [games, jokes]
        success: “HERE I AM!” he roars. “I was the sofa!” You all act amazed.
        fail: You get the giggles. So does the snowdrift. “I WON!” it roars. “I was the sofa!”
        ending: Mr Parsnip gives Big Muffle the Hiding Cup. He puts it somewhere safe, and nobody ever finds it.
ending: >
  You ride home down the hill on a yeti's tummy. “I never forgot you,” says Mr Parsnip. “I was just a puddle.”
  Big Muffle hugs him very carefully. “{heroes},” he says, “it's nice to hide. But it's much nicer to be looked
  for.”
reward: {name: Yeti Finder, icon: 👣, text: A mitten of real yeti fluff. Always check the sofa.}
