"""Shadow War on paper: rosters, fighter cards and the game sheet."""
