"""The club as a static web site, which works from a folder and loads nothing from elsewhere."""

from .publishing import publish

__all__ = ["publish"]
