"""Reading and writing the files that families and printgen keep, with the place of every value."""
