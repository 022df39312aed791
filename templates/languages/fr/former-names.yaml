# Names that a release printed, and which a scenario may therefore still use. The keys are a look's.
sips:
  deck: {standard: {busted_lip: {name: Lèvre enflée}, hurt_feelings: {name: Bouderie}}}
chop-chop:
  ladders: {bankrupt: {name: Sans le sou}, poor: {name: Pauvre}}
