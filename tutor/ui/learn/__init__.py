"""The learner's pages: first start, lessons, review, progress and settings."""
