"""A folder of ready-to-print kits with a picture index, for people who will install nothing."""
