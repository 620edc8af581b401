"""What a learner copies: reference contours, model voices and their own take corrected."""
