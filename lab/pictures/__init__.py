"""The pictures of the manual, from the real window."""
