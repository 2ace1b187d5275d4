"""The league: results, standings, statistics and pairings."""
