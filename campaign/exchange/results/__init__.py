"""Results sheets, as clubs already keep them."""
