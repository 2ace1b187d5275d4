"""The window. It renders the club and holds no rule."""
