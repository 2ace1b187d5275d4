"""The builder: choices on the left, the roster in the middle, one fighter on the right."""
