"""From what was heard to scores, marks and advice."""
