"""Making the models."""
