"""The timeline, and correcting the past."""
