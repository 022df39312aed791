quests:
  - id: runaway-puppy
    title: Walkies for a Comet
    icon: ☄️
    summary: An alien's pet comet has slipped its lead, and the heroes bring it home.
    opening:
      name: Lost, one comet
      place: launch-pad
      cast: [alien]
      read: >
        Zib the alien is holding a lead with nothing on the end. “{heroes}, have you seen Biscuit? He's my
        comet. He's only a puppy. He saw a flying saucer, and he thought I had thrown it!”
      tasks:
        - id: trail
          name: Spot his trail through the telescope
          needs: [noticing, thinking]
          about: [science, animals]
          success: There! Sparkly paw prints, right across the sky. Into the rocket!
          fail: You look in the wrong end. But far away, something goes “Woof”. Into the rocket!
    links:
      - You zoom after Biscuit, with Zib calling out of the window.
      - Here is a chewed satellite. Biscuit has been this way!
    finale:
      name: Here, boy!
      place: comet
      cast: [alien]
      read: >
        And there is Biscuit, chasing his own tail, with the saucer in his mouth. Some very dizzy people are
        looking out of it. He thinks that this is the best game ever. Can you stop him, {hero}?
      tasks:
        - id: drop
          name: Say “Drop it!” like you mean it
          needs: [bravery, kindness]
          about: [animals]
          success: He drops it, and the saucer wobbles off home.
          fail: He drops it, so that he can lick you. It is like being kissed by an ice lolly.
        - id: fetch
          name: Throw him something better
          needs: [throwing]
          about: [animals, games]
          success: What do you throw? He brings it back, and sits.
          fail: You forget to let go. He fetches you, very proudly.
          consequence: booboos
        - id: lead
          name: Hold on to his lead
          needs: [strength]
          about: [animals]
          together: Hold on to each other in a line, and lean round the corners!
          alone: Zib holds on to you. Grab the grown-up, and lean round the corners!
          success: He trots home to heel, as good as gold.
          fail: He tows you three times round the Sun, and then home.
    ending: >
      Biscuit turns round twice in his basket, and falls asleep. “Thank you, {heroes},” says Zib. “Could you
      walk him again? He only needs it every seventy-six years.”
    reward: {name: Comet Walker, icon: ☄️, text: A tuft from Biscuit's tail. It still wags.}
  - id: robot-birthday
    title: A Birthday for Sprocket
    icon: 🎂
    summary: A robot has never had a birthday, so the heroes bring him one.
    opening:
      name: No birthday
      place: moon
      cast: [moon-rabbit]
      read: >
        “{heroes}, I've heard something dreadful,” says Mochi the moon rabbit. “Sprocket the robot has never had
        a birthday. He wasn't born, you see. He was delivered. Let's take him one today!”
      tasks:
        - id: cake
          name: Make a cake that a robot would like
          needs: [making, thinking]
          about: [food]
          success: What goes in it? It clanks deliciously.
          fail: It comes out as hard as iron. For a robot, that is perfect.
    links:
      - You strap the cake into the best seat, and blast off for the space station.
      - You check the cake. Still there, and only a little bit dented.
    finale:
      name: Does not compute
      place: space-station
      cast: [robot]
      read: >
        At the space station, Sprocket is mopping the ceiling, all by himself. He sees the candles. “FIRE!” he
        beeps, and gets out his hose. Quick, {hero}! He has no idea what a birthday is!
      tasks:
        - id: save
          name: Get the cake out of the way
          needs: [running, bravery]
          about: [food]
          success: You duck, you roll, and not one candle goes out.
          fail: Sploosh! Well, he has blown out his candles.
          consequence: sad
        - id: explain
          name: Explain what birthdays are for
          needs: [kindness]
          about: [stories, talking]
          success: “You are glad that I am here?” All his lights go pink.
          fail: He doesn't understand a word, so you hug him. “Oh,” he says. “Now I see.”
        - id: bumps
          name: Give him the birthday bumps
          needs: [strength, performing]
          about: [games]
          together: All lift a pretend robot, and sing Happy Birthday in beeps!
          alone: The mop helps. Lift with the grown-up, and sing Happy Birthday in beeps!
          success: Up he goes, and stays there. It is space, after all.
          fail: He is too heavy, so he gives you the bumps instead.
    ending: >
      Sprocket posts a slice of cake into his slot. “I have saved today in my memory, {heroes},” he says. “I had
      to delete how to mop.”
    reward: {name: Birthday Bringer, icon: 🎂, text: A party hat made from a funnel.}
  - id: fallen-star
    title: The Star in the Paddling Pool
    icon: 🌟
    summary: A little star has fallen out of the sky, and the heroes put her back in her picture.
    opening:
      name: Splash!
      place: launch-pad
      cast: [little-star]
      read: >
        Something has landed in the paddling pool, and it is fizzing. “I leaned out too far,” says Glimmer the
        little star. “{heroes}, I have to get back! I'm the nose of the Great Bear, and he can't smell a thing
        without me.”
      tasks:
        - id: fish
          name: Fish her out
          needs: [throwing, patience]
          about: [water, outdoors]
          success: You scoop her up in a sieve, and pop her in your rocket.
          fail: You fall in. She fishes you out, and dries you on the way to your rocket.
    links:
      - Up you go, with Glimmer sitting in front to be the headlamp.
      - “Nearly there,” says Glimmer. “I can hear the Bear snuffling.”
    finale:
      name: Pin the nose on the Bear
      place: moon
      cast: [little-star]
      read: >
        You land on top of the Moon, where you can almost touch the stars. They make a huge dot-to-dot. But
        Glimmer has gone dim. “What if they didn't notice I was gone?” she whispers. {hero}, what do you think?
      tasks:
        - id: shine
          name: Help her to shine again
          needs: [kindness, performing]
          about: [washing, jokes]
          success: She glows so brightly that you need sunglasses.
          fail: Before you can finish, the whole sky calls, “GLIMMER! We missed you!”
        - id: dots
          name: Join the dots to find the Bear
          needs: [thinking, noticing]
          about: [science, art]
          success: Ears, paws, tail, and a gap, just there!
          fail: You find a teapot and a sock. “Over here,” growls the Bear.
          consequence: tired
        - id: boost
          name: Boost her up
          needs: [strength, bravery]
          about: [climbing]
          together: Crouch down together, count to three, and stretch up high!
          alone: Glimmer jumps as you push. Crouch with the grown-up, and stretch up high!
          success: Click! One nose, in just the right place.
          fail: She lands on his tail. He wags her round to the front.
    ending: >
      The Great Bear takes a long sniff. “Aah,” he says. “{heroes}. You smell of kindness, and a bit of toast.”
      Look up tonight. The star that winks is Glimmer.
    reward: {name: Star Lifter, icon: 🌟, text: A spare twinkle. Use it on a cloudy day.}
  - id: gravity
    title: Who Turned Off the Down?
    icon: 🎈
    summary: Everything is floating away, so the heroes go to switch the gravity back on.
    opening:
      name: Breakfast on the ceiling
      place: space-station
      cast: [robot]
      read: >
        Your cereal floats past. So does the cat. “Alert, {heroes}!” beeps Sprocket the robot, upside down.
        “Somebody has turned off the Down. The switch is on the Moon. Please hurry. I am going to be sick, and I
        do not know how.”
      tasks:
        - id: swim
          name: Swim through the air to the rocket
          needs: [running]
          about: [water]
          success: Show me your best stroke! You catch a mouthful of cereal on the way.
          fail: You spin like a sock in the wash, until the cat gives you a push.
          consequence: hyper
    links:
      - You set off for the Moon. A cow drifts by, looking surprised.
      - Still no Down. Somebody's bath floats past, with somebody in it.
    finale:
      name: The big switch
      place: moon
      cast: [moon-rabbit]
      read: >
        You reach the Moon, and find Mochi the moon rabbit clinging to a carrot. “I only hung my washing on that
        handle,” she wails. There are three handles, all covered in socks. Which one is it, {hero}?
      tasks:
        - id: which
          name: Work out which handle it is
          needs: [thinking, noticing]
          about: [science]
          success: One says Night, one says Tuesday, and this one says Down.
          fail: You try one, and it is suddenly Tuesday. It must be the next one.
        - id: line
          name: Make Mochi a proper washing line
          needs: [making, kindness]
          about: [tidying, outdoors]
          success: Up go the socks, all in pairs. She stops wailing.
          fail: It ties itself in a star shape. She says that it is the prettiest one she has seen.
        - id: pull
          name: Pull the handle, very slowly
          needs: [patience, strength]
          together: Stand on tiptoe, hold hands, and sink to the floor as slowly as you can.
          alone: Mochi pulls too. Hold the grown-up's hands, and sink as slowly as you can.
          success: All over space, things settle like feathers.
          fail: Clunk! Everything comes down at once. Luckily, the pillows land first.
    ending: >
      The radio crackles. “Well done, {heroes},” says Sprocket. “The cat is down. The cereal is down. The cereal
      is on the cat.” Try a jump, just to check that it works.
    reward: {name: Keeper of the Down, icon: 🎈, text: One of Mochi's socks. It still floats a little.}
meetings:
  - id: sheep
    name: Rocks that go baa
    place: asteroids
    read: >
      Brakes! The sky is full of woolly rocks. They are space sheep, and they have all got out. “I counted
      them,” yawns the shepherd, “and I fell asleep.” You can't get by until they are back in their pen. Will
      you help, {hero}?
    tasks:
      - id: herd
        name: Round them up with the rocket
        needs: [steering, running]
        about: [animals]
        success: Left, right, and in they go. Baa, baa, beep!
        fail: They think that the rocket is their mum, and follow it into the pen.
        late: One has time to eat your aerial.
      - id: count
        name: Count them without nodding off
        needs: [patience, thinking]
        about: [science]
        success: Nine, ten, all there! The shepherd waves you on.
        fail: Six, seven... zzz. The sheep count themselves, and push your rocket on its way.
        consequence: tired
  - id: tickle-plant
    name: The tickle plant
    place: space-garden
    read: >
      You stop at the space garden to fill up with rocket juice. But a long, curly plant has grown all round the
      pump. Its label says “Tickle Plant”. It wiggles its leaves at you, {hero}.
    tasks:
      - id: creep
        name: Creep past the leaves
        needs: [sneaking]
        about: [outdoors]
        success: Under one, over one, and you have the hose!
        fail: It gets you under the arms! You laugh so much that you roll right to the pump.
        late: It gets one toe, just as you think you are safe.
        consequence: hyper
      - id: pump
        name: Pump the juice, and don't giggle
        needs: [strength, patience]
        about: [food]
        success: Let me see your straight face. Glug, glug, full! Off you go.
        fail: You giggle, and squirt the plant. Now it is the one giggling! You fill up, and go.
  - id: toll
    name: Passports, please
    place: ringed-planet
    read: >
      You come to a planet with rings. A purple blob in a peaked cap holds up five hands. “Nobody goes round my
      rings without a passport,” it says. You haven't got one, {hero}. But you do have some crayons.
    tasks:
      - id: draw
        name: Draw a passport
        needs: [making, thinking]
        about: [art]
        success: The blob stamps it five times. “Best one all year.”
        fail: The picture looks like a potato. “That's my mother!” says the blob. “Go on through.”
      - id: rings
        name: Race round the rings
        needs: [steering, bravery]
        about: [games]
        success: Lean left, everybody! You shoot off the other side like a marble.
        fail: You go round six times, and come off backwards, but going the right way.
        late: You meet the blob again, and have to be stamped on the nose.
        consequence: booboos
forks:
  - id: hungry-hole
    name: The hungry hole
    place: asteroids
    read: >
      Slurp! A small black hole is sucking up rocks like peas, and now it is looking at your rocket. “I'm still
      hungry,” it says. You have one jam sandwich, and one button marked VERY FAST. Well, {hero}?
    choice: Will you share your sandwich, or press the button?
    tasks:
      - id: feed
        name: Throw the black hole your sandwich
        needs: [throwing]
        about: [food]
        success: Gulp. It has never tasted jam before. It lets you by with a happy burp.
        fail: You miss, and it chases the sandwich out of sight. The way is clear!
        ending: Next week you get a postcard from the black hole. It just says, “More jam?”
      - id: button
        name: Press the button, and hold on
        needs: [bravery, strength]
        success: Whoooosh! Show me what that does to your cheeks!
        fail: Whoooosh! You leave your socks behind. The hole says that they are delicious.
        ending: You went so fast that your “Wheee!” only gets home on Thursday.
  - id: flat-battery
    name: Phut
    place: space-garden
    read: >
      Then the engine goes phut, phut, phut, and stops. You drift into a space garden. There are jumping beans
      here, as big as pillows. There is also a giant space butterfly, having a rest. Any ideas, {hero}?
    choice: Will you put beans in the engine, or ask the butterfly for a tow?
    tasks:
      - id: beans
        name: Put beans in the engine
        needs: [making, thinking]
        about: [food, science]
        success: Boing! Boing! The rocket hops away across the sky.
        fail: The engine makes a very rude noise. But off you go!
        ending: One bean was left in the engine. By spring, your rocket has flowers on it.
      - id: tow
        name: Ask the butterfly
        needs: [kindness, performing]
        about: [animals, talking]
        success: She tows you along until the engine coughs, and starts again.
        fail: She says no, and flaps off. The gust blows you on your way, and starts the engine!
        ending: The butterfly has taken a liking to your rocket. She visits it on Sundays.
  - id: fog
    name: Pink fog
    place: ringed-planet
    read: >
      Suddenly, all the windows go pink. You have flown into a cloud of candyfloss, next to a stripy planet, and
      you can't see a thing. Somewhere, a space whale is humming. {hero}, how will you get out?
    choice: Will you eat your way out, or follow the humming?
    tasks:
      - id: eat
        name: Eat your way out
        needs: [strength]
        about: [food]
        success: Munch, munch, munch. Stars ahead!
        fail: You get full, and very sticky. The rest comes away on your hair, and you can see again.
        ending: The tunnel that you made in the candyfloss is on all the space maps now.
      - id: hum
        name: Follow the humming
        needs: [noticing]
        about: [music]
        success: Louder, louder, and out you pop, beside an enormous smile.
        fail: You follow your own tummy rumbling. The whale comes and nudges you out.
        ending: The space whale has made up a song about you. How does it go?
