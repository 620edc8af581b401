"""The teacher's classes, and the learner's hand-in."""
