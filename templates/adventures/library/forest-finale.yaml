title: Who Has Got the Spring?
world: forest
icon: 🌷
minutes: 30
summary: >
  It is May, and snowing again. Mr Diddle has shut the spring in a jar, and for once it is not for
  sale.
tokens:
  name: Bits of spring
  icon: 🌷
  read: >
    Spring is leaking from somewhere, and turning your map green. Whenever you do well, you catch a
    bit.
scenes:
  - id: may
    name: Snow in May
    place: winter-burrow
    read: >
      It is May, {heroes}, and snowing again. Conker the hedgehog calls through his letter box.
      {recall} “Do get me out! I've run out of sleep. Spring did come. Then Mr Diddle the weasel ran
      past with a jam jar, and it went.”
    clue: “The jar is warm, and spring weighs less than nothing.”
    recall:
      of: last-leaf
      read: “Is that {heroes}? Hazel the leaf is in here too.”
      after:
        dance: “She's making me learn dancing.”
        plop: “She keeps jumping off my bed.”
    moments:
      - of: last-leaf
        read: Who has Hazel's twig? Hold it out! It grows a bud, and points the way.
    aim: get Conker out
    tasks:
      - id: dig
        name: Dig a tunnel to the front door
        needs: [strength, making]
        about: [outdoors]
        success: Out he comes, with a beard. He has had a very long lie-in.
        wow: You dig a porch as well.
        fail: You dig and dig. He comes out of the back door, to watch.
        late: It snows the hole full again.
        consequence: tired
  - id: drips
    name: Two drips of spring
    place: snowy-oak
    cast: [owl, hedgehog]
    read: >
      “His jar leaks,” says Mrs Twoo the owl, chipping the ice off her glasses. {recall} One drip
      has fallen on the toadstools, which are going boing. Another has fallen by the pond, where
      somebody keeps shouting “Cuck!”
    recall:
      of: spectacles
      read: “I can see it plainly, {heroes}, thanks to you.”
      after:
        epic: “This will make another book.”
        wormtale: “The worm helped. He saw a cloud.”
    moments:
      - of: one-button
        read: Who has the bus ticket? Wave it! A bus comes, at long last. It takes you four steps.
    aim: follow a drip
    choice: Will you follow the boing, or the cuck?
    tasks:
      - id: boing
        name: Slide towards the boing
        needs: [running, steering]
        success: You swoosh in on one foot.
        fail: You arrive on your knees. Boing.
        consequence: skinned-knees
        ending: The toadstools never do calm down. The mice sleep in helmets.
        then: springy
      - id: cuck
        name: Creep slowly towards the cuck
        needs: [sneaking, patience]
        about: [animals]
        success: You get close enough to see its little scarf.
        fail: “CUCK!” it goes, right in your ear.
        consequence: scared
        ending: Whenever the cuckoo calls, it leaves a gap, in case you want to join in.
        then: cuckoo
  - id: springy
    name: Much too springy
    place: bouncing-cow
    read: >
      A whole day of spring has landed in one spot. Lambs are bouncing as high as the trees. So is a
      rather worried cow.
    aim: see where Mr Diddle went
    tasks:
      - id: bounce
        name: Bounce higher than the cow
        needs: [running, bravery]
        success: From the top, you see a weasel, tiptoeing to his stall.
        fail: You can't stop! “He's at his stall,” says the cow, as you pass.
        consequence: hyper
    then: stall
  - id: cuckoo
    name: Half a cuckoo
    place: half-cuckoo
    read: >
      The cuckoo only got half a drip. “Cuck,” he says miserably. “Cuck.” He saw where the weasel
      went, but he can't think until it is finished.
    aim: finish the cuckoo
    tasks:
      - id: oo
        name: Wait for it, then sing the other half
        needs: [patience, performing]
        about: [music]
        success: Ready? Cuck... “Ahh, that's better! He's at his stall.”
        fail: “Cuck.” “Moo.” “Cuck.” “Achoo.” Infuriating! He gives up, and points to the stall.
        consequence: angry
  - id: stall
    name: Not for sale
    place: snowy-stall
    cast: [weasel]
    read: >
      Mr Diddle sells puddles. He sells Tuesdays. But today his stall is CLOSED. “Spring? Never
      heard of it,” he says. “Not for three acorns. Not for a MILLION.” Daisies are popping up
      through the snow. Under a cloth, a jar is wriggling loose.
    puzzle:
      read: >
        Three jars hide under cloths. One has snow on top, and is tied down. One is dripping wet,
        and sunk in the mud. One is dripping wet, and tied down. Which holds the spring?
      answer: The third. It melts the snow, and would float away.
      right: The cloth sneezes. Hay fever!
      wrong: That one is full of last Tuesday.
    moments:
      - of: duckling
        read: Who has the rubber duck? Squeeze it! Somewhere, a jar quacks back.
      - of: early-bear
        read: Who has the birthday honey? Dab it on your hands. Sticky is good for catching!
    aim: get hold of the jar
    tasks:
      - id: grab
        name: Catch the jar, as it floats off
        needs: [throwing, running]
        about: [games]
        success: Got it! It is warm, and it tweets.
        wow: Your hair comes out in blossom.
        fail: It catches you, under the chin. You hang on.
        heroic: You hold out one finger, and it perches there.
        consequence: busted-lip
    showdown:
      name: Going, going, gone!
      opponent: weasel
      read: >
        “I'll buy it back!” he cries. It is an auction! Whatever he offers, shout something bigger
        and sillier.
      press: {name: Bid something sillier, needs: performing}
      hold: {name: Hug the jar, needs: strength}
      moves:
        push: “My hat, my stall, and all next week!”
        trick: “I bid whatever you say next, plus a sausage.” Keeping up wears you out.
        guard: He turns out his pockets, very slowly. A moth bids too.
      consequence: tired
      win: He has nothing left to bid. “Please,” he says. He has never tried that. “Come and look.”
      lose: He wins, and can't bear to pay. “Oh, bring it along,” he sniffs. “Come and look.”
  - id: bank
    name: The poorly acorns
    place: acorn-bank
    read: >
      He leads you to a bare field. “I buried all my acorns here. Then spring came, and they SPLIT.
      They've got horrible green bits! So I stopped it, before they got worse.” His lip wobbles. “I
      sang to them.” What is really happening?
    moments:
      - of: spectacles
        read: >
          Who has the dewdrop glasses? Let him look. The green bit has two tiny leaves, and it is
          waving.
      - of: soup
        read: Who has the bear-sized hanky? He needs it. “How much?” Nothing. He needs it even more.
    aim: show him that they aren't ill
    tasks:
      - id: explain
        name: Work out what acorns are for, and explain
        needs: [thinking, patience]
        about: [science]
        success: He looks at the big oak. He looks at the acorn. “THAT comes out of THIS?”
        wow: “However do they fold it?”
        fail: “Don't be silly,” he snaps. Then a shoot curls round his finger. “Oh,” he says.
        consequence: hurt-feelings
  - id: lid
    name: Off with the lid
    place: pine-trees
    cast: [bear, spring-jar]
    read: >
      The whole wood has come to watch. “Need a paw?” asks Bumble the bear. {recall} Mr Diddle pats
      the jar in your arms. “Let them grow,” he says. “But I did the lid up rather tight.”
    recall:
      of: soup
      read: “I'm strong as soup now, {heroes}.”
      after:
        cured: “I've brought my pot, for a helmet.”
        cosy: “Snap afterwards?”
    aim: let the spring out
    tasks:
      - id: grow
        name: Show them how to grow, and twist the lid
        needs: [performing, strength]
        about: [outdoors]
        together: All curl up like acorns, and grow, slowly, until you touch the sky. Now twist!
        alone: Curl up like an acorn with the grown-up, and grow until you touch the sky. Now twist!
        success: POP! You can hear birds in there, and smell bluebells and rain.
        fail: Your oomph gives out. Mr Diddle taps it with a spoon. POP!
endings:
  - id: forest
    name: All at once
    read: >
      WHOOSH! Up shoot a thousand oak trees, with you on top. Mr Diddle dangles from the tallest. It
      is covered in acorns. “They make MORE?” he squeaks. “For FREE? {heroes}, tell everybody to
      help themselves!”
  - id: seedlings
    name: Little by little
    read: >
      The snow melts. All over the field stand oak trees, as tall as your thumb. Mr Diddle names
      every one. “They'll be ready in a hundred years, {heroes},” he says. “Come and climb them. No
      charge.”
  - id: shy
    name: A late spring
    lost: true
    read: >
      But the spring has been shut up too long. It peeps out, shivers, and climbs back in. You let
      Mr Diddle tuck the jar inside his waistcoat. “I'll keep it warm, {heroes},” he says.
    put_right:
      name: Coax the spring out
      read: Wait! There is a shy spring in a jam jar.
      needs: [kindness, patience]
      success: Out it tiptoes, and up come Mr Diddle's trees.
      fail: You drop the jar. Spring everywhere! Up come Mr Diddle's trees.
reward:
  name: Bringer of Spring
  keepsake: A baby oak
  icon: 🌱
  text: A present from Mr Diddle. No charge.
  helps: making
