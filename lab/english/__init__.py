"""Training and measuring the English models."""
