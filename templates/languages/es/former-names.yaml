# Names that a release printed, and which a scenario may therefore still use. The keys are a look's.
sips:
  deck: {standard: {busted_lip: {name: Labio hinchado}}}
chop-chop:
  ladders: {bankrupt: {name: En la ruina}, poor: {name: Pobre}}
