"""Training and measuring the Mandarin models."""
