"""The store and its migrations, the current learner, progress and review."""
