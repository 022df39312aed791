# Names that a release printed, and which a scenario may therefore still use. The keys are a look's.
sips:
  deck: {standard: {busted_lip: {name: Dicke Lippe}}}
chop-chop:
  ladders: {bankrupt: {name: Pleite}, poor: {name: Arm}}
