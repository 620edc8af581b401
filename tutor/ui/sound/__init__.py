"""The window's microphone and player."""
