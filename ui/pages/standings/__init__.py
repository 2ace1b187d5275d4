"""The league table, and the other ways of looking at a campaign's results."""
