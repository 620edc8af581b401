"""Which characters are Chinese: Mandarin reads them, and English refuses them."""

HANZI = "〇\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U000323af"  # for a pattern's square brackets
