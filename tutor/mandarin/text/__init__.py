"""From written Mandarin to the syllables and tones that should be heard."""
