"""The steps that make the English models."""
