"""The games' rules, as plain functions of state and answers."""
