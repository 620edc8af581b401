"""From what was heard to evidence, verdicts and advice."""
