# The pictures of a family's own decks, where no word of theirs suggests one.
deck_icon: 🎁
# For kinds and numbers: plain shapes, which are easy to tell apart.
spare_icons: ⭐ 🌙 🍀 🔔 ⚓ 🌸 🎈 🧩 🪁 🐚
