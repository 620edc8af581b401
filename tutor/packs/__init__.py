"""The lesson pack: model, reading, writing, checking and import."""
