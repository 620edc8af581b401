"""The steps that make the Mandarin models."""
