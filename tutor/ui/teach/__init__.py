"""The teacher's pages: packs and their editor, classes, and the learner's hand-in."""
