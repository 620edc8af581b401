"""Pitchline: a tutor for the melody of speech."""
