"""From sound to words and phones in time."""
