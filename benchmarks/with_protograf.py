"""The benchmark's deck in protograf. Run it in the folder that holds deck.csv."""

from pathlib import Path

from protograf import Card, Create, Data, Deck, Save, T, image, rectangle, text

here = Path.cwd()
Create(filename="protograf.pdf", margin=0.8)
Data(filename=str(here / "deck.csv"))
Deck(cards=1, width=6.35, height=8.89)
Card("all", rectangle(x=0.3, y=0.3, width=5.75, height=8.29, rounding=0.4))
Card("all", image(T(f"{here}/{{{{ picture }}}}"), x=2.0, y=0.6, width=2.4, height=2.4))
Card("all", text(text=T("{{ name }}"), x=3.175, y=3.8, font_size=18))
Card("all", text(text=T("{{ text }}"), x=0.6, y=4.2, width=5.2, height=4.2, font_size=11, wrap=True, align="left"))
Save(directory=str(here))
