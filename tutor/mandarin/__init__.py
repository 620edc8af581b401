"""Mandarin: text, alignment, tone verdicts and advice."""
