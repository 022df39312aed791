# Wording that every part of a kit shares.
untitled: Game night
