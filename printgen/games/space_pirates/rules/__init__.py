"""The rules of Space Pirates: settings become a `Setup`, which is both printed and playtested."""
