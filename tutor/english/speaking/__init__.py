"""What a learner copies: the guide, synthetic readings and their own take corrected."""
