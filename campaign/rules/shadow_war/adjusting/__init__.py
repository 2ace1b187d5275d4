"""An organiser's direct changes, each with a note."""
