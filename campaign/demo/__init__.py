"""A sample club, made by playing the real rules with seeded dice."""

from .writing import write_demo

__all__ = ["write_demo"]
