"""From whatever a teacher drops in to takes, each with its student and its item."""
