"""The practice page, and the view of a take that other pages share."""
