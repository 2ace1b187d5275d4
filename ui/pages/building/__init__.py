"""The pieces that the kill-team builder and the army builder share."""
