"""The layout of the sheets, the small cards and the guide."""
