"""From files to a checked game night, with everything random already rolled."""
