"""Building a kill team, and spending on it between games."""
