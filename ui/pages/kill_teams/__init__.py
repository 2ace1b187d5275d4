"""Kill teams: looking at them, building them and resupplying them."""
