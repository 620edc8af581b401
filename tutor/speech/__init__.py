"""Pitch and melody, whatever the language."""
