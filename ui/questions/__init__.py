"""Renders any procedure from its questions. Nothing here knows a rule."""
