"""Chronopia: armies of Warbands and Individuals, bought model by model."""
