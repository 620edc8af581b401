"""Reading the lists and texts that people bring."""
