"""The games played, and the report of each."""
