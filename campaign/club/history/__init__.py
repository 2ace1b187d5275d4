"""The journal read back as a story: timelines and the reports of games."""
