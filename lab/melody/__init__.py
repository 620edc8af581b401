"""Measurements of pitch, Momel, Fujisaki and the method of Huang et al."""
