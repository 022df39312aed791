# The building steps in bricks.pdf, which have numbers and pictures but no words.

count: "{n}×"
size: "{width}×{length}"
cut_icon: ✂️
