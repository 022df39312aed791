# For site/night.yaml: the heading of each page, and what the printed codes hold.
tables:
  which-consequence-08c79c.html: Which Consequence?
  space-benefits-279db3.html: Space benefits
  space-complications-49f007.html: Space complications
  storybook-benefits-a168ef.html: Storybook benefits
  storybook-complications-e19e84.html: Storybook complications
  lucky-breaks-2a09f9.html: Lucky breaks
  little-mishaps-11ff50.html: Little mishaps
  pirate-choices-452452.html: Pirate choices
  skill-ideas-a6baeb.html: Skill ideas
  super-powers-b22539.html: Super powers
  adventure-ideas-113514.html: Adventure ideas
  what-is-in-the-locker-ec572f.html: What is in the locker?
  susse-uberraschungen-5e7541.html: Süße Überraschungen
  c1d5a8.html: Погода
  xtraordinarily-longwinded-descriptions-of-f9a99c.html: Seven rather extraordinarily longwinded descriptions of breakfast
others:
- index.html
- pirate-deck.html
- sips-dice.html
codes:
  tables:
  - https://example.org/games/adventure-ideas-113514.html
  - https://example.org/games/c1d5a8.html
  - https://example.org/games/little-mishaps-11ff50.html
  - https://example.org/games/lucky-breaks-2a09f9.html
  - https://example.org/games/pirate-choices-452452.html
  - https://example.org/games/skill-ideas-a6baeb.html
  - https://example.org/games/space-benefits-279db3.html
  - https://example.org/games/space-complications-49f007.html
  - https://example.org/games/storybook-benefits-a168ef.html
  - https://example.org/games/storybook-complications-e19e84.html
  - https://example.org/games/super-powers-b22539.html
  - https://example.org/games/susse-uberraschungen-5e7541.html
  - https://example.org/games/what-is-in-the-locker-ec572f.html
  - https://example.org/games/which-consequence-08c79c.html
  - https://example.org/games/xtraordinarily-longwinded-descriptions-of-f9a99c.html
  sheets:
  - https://example.org/games/little-mishaps-11ff50.html
  - https://example.org/games/lucky-breaks-2a09f9.html
  - https://example.org/games/space-benefits-279db3.html
  - https://example.org/games/space-complications-49f007.html
  - https://example.org/games/storybook-benefits-a168ef.html
  - https://example.org/games/storybook-complications-e19e84.html
  - https://example.org/games/which-consequence-08c79c.html
  board:
  - https://example.org/games/pirate-choices-452452.html
