"""The teacher's packs, and their editor."""
