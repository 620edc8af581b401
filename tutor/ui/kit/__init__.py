"""What every page is built from: theme, widgets, translation and background jobs."""
