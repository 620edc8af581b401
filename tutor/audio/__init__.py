"""Devices, capture, playback and audio files."""
