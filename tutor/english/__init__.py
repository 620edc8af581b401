"""English: text, alignment, prosody scores and advice."""
