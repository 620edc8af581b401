"""From written English to sentences, words and phones."""
