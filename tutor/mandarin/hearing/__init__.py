"""From sound to syllables in time, each with its contour."""
