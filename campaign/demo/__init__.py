"""A sample club, made by playing the real rules with seeded dice."""
