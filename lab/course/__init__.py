"""Building and checking the Mandarin lexicon, the course and its voices."""
