"""The speech that the lab learns from and measures on, with a recipe for each corpus."""
