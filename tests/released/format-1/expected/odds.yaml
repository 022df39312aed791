# What each command printed.
odds 2d6 --at-least 9 --json:
  success: 5/18
  mean: '7'
  totals: {'2': 1/36, '3': 1/18, '4': 1/12, '5': 1/9, '6': 5/36, '7': 1/6, '8': 5/36, '9': 1/9, '10': 1/12, '11': 1/18,
    '12': 1/36}
odds --table picnic starters/example.yaml --json:
  rows: {Moon cheese: 1/6, A runaway jelly: 1/6, Star biscuits: 1/3, A snoring hedgehog: 1/6, A treasure map: 1/6}
odds grown/juno.yaml feet --scenario grown/night.yaml --difficulty 3 --json: {success: 2/3}
odds sips --die d8 --skill 1 --power d4 --difficulty 6 --consequences 1 --success beat --json: {success: 7/16}
odds sips --die d8 --difficulty 4 --with d6 --json: {success: 5/16}
odds sips --die d8 --difficulty 4 --against d6 --json: {success: 5/8}
odds sips --die d8 --versus d6 --json: {success: 9/16, tie: 1/8, failure: 5/16}
? odds sips --die d8 --difficulty 6 --pass-to d10 --their-difficulty 3 --their-consequences 1 --their-skill 1 --their-power
  d4 --json
: {success: 241/320}
odds rocket-house --dice 4 --difficulty 3 --json: {success: 1/2, fail: 1/2, basic: 35/128, special: 21/128, exceptional: 1/16,
  benefit: 1/6, complication: 1/6}
? odds rocket-house --dice 5 --against 2 --special-die d10 --manoeuvre called-shot --willpower 2 --strength 3 --athletics
  3 --knock-out --json
: success: 21/32
  fail: 11/32
  basic: 5/16
  special: 15/64
  exceptional: 7/64
  damage: {'0': 11/32, '1': 5/128, '2': 75/512, '3': 111/512, '4': 21/128, '5': 9/128, '6': 9/512, '7': 1/512}
  states: {stunned: 79/128, hurt: 241/512, winded: 241/512, knocked-out: 65/256}
  benefit: 1/10
  complication: 1/10
odds chop-chop --level trained --json: {fail: 7/27, success: 13/27, good: 7/27}
odds starters/sips.yaml smile --who Juno --skill Animals --power --carrying Tired --difficulty 4 --success meet --json: {
  success: 119/120}
? odds starters/sips.yaml feet --who Juno --difficulty 4 --with Otis --their-attribute heart --their-skill Sports --their-power
  --their-carrying Scared --json
: {success: 79/160}
? odds starters/sips.yaml feet --who Juno --difficulty 4 --consequences 1 --pass-to Otis --their-difficulty 3 --their-consequences
  1 --json
: {success: 11/24}
odds starters/sips.yaml feet --who Juno --versus Otis --json: {success: 5/24, tie: 1/12, failure: 17/24}
odds starters/sips.yaml feet --who Juno --difficulty 4 --against Otis --json: {success: 7/8}
odds starters/rocket-house.yaml Aim --who Fern --against 2 --json:
  success: 1/2
  fail: 1/2
  basic: 5/16
  special: 5/32
  exceptional: 1/32
  axes:
    Aim: {success: 1/2, fail: 1/2, basic: 5/16, special: 5/32, exceptional: 1/32}
  benefit: 1/6
  complication: 1/6
odds starters/rocket-house.yaml Aim --who Fern --difficulty hard --json:
  success: 29/128
  fail: 99/128
  basic: 21/128
  special: 7/128
  exceptional: 1/128
  axes:
    Aim: {success: 29/128, fail: 99/128, basic: 21/128, special: 7/128, exceptional: 1/128}
  benefit: 1/6
  complication: 1/6
odds starters/rocket-house.yaml Aim --who Fern --versus Pip --their-trait Science --json:
  success: 37/256
  fail: 219/256
  basic: 7/64
  special: 1/32
  exceptional: 1/256
  axes:
    Aim: {success: 37/256, fail: 219/256, basic: 7/64, special: 1/32, exceptional: 1/256}
  benefit: 1/6
  complication: 1/6
? odds starters/rocket-house.yaml fight --who Fern --versus Pip --shift 1 --manoeuvre trip --state hurt --penalty-first
  1 --fatigue-lost 1 --their-shift -1 --their-manoeuvre disarm --their-state hurt --their-penalty-first 1 --their-fatigue-lost
  1 --json
: success: 7/64
  fail: 57/64
  basic: 3/32
  special: 1/64
  exceptional: '0'
  damage: {'0': '1'}
  states: {stunned: '0', hurt: '0', winded: '0'}
  taken:
    success: 1/32
    fail: 31/32
    basic: 1/32
    special: '0'
    exceptional: '0'
    damage: {'0': '1'}
    states: {stunned: '0', hurt: '0', winded: '0'}
  benefit: 1/6
  complication: 1/6
odds commands/secret.yaml fight --who Fern --versus Pip --after-reveal 1 --their-after-reveal 1 --json:
  success: 21/32
  fail: 11/32
  basic: 5/16
  special: 15/64
  exceptional: 7/64
  damage: {'0': 11/32, '1': 5/16, '2': 15/64, '3': 3/32, '4': 1/64}
  states: {stunned: 7/64, hurt: 7/64, winded: 7/64}
  taken:
    success: 21/32
    fail: 11/32
    basic: 5/16
    special: 15/64
    exceptional: 7/64
    damage: {'0': 11/32, '1': 5/16, '2': 15/64, '3': 3/32, '4': 1/64}
    states: {stunned: 7/64, hurt: 7/64, winded: 7/64}
  benefit: 1/6
  complication: 1/6
odds starters/chop-chop.yaml Climbing --who Juniper --ability "Hears ghosts" --json: {fail: 7/27, success: 13/27, good: 7/27}
odds starters/chop-chop.yaml Sneaking --who Marlowe --power "Shrinks to mouse size" --json: {fail: 7/27, success: 13/27,
  good: 7/27}
