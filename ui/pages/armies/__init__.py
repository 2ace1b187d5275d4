"""The armies of the mass-battle games: their page and their builder."""
