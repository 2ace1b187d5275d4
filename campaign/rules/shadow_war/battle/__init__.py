"""One game, from the muster through the Rewards of Battle, in the book's order."""
