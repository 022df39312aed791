"""`make bench`: whole processes, run in turn, with medians, ratios and peak memory."""
