"""Records coming in and going out."""
