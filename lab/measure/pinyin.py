"""Compare the reader's answer key with the corpora's own labels.

The sentences are split in two by a checksum. Rules were written while looking at the first half only.
"""

import zlib
from collections import Counter

from lab.corpora.listing import recordings
from lab.options import parser_for
from tutor.errors import PitchlineError
from tutor.mandarin.text.reader import read_text


def compare(name: str, labelled: list[tuple[str, str]], *, spoken: bool, listing: bool) -> None:
    total, open_choice, refused, differences = 0, 0, 0, Counter()
    for text, pinyin in labelled:
        labels = pinyin.split()
        try:
            syllables = read_text(text)
        except PitchlineError:
            syllables = ()
        if len(syllables) != len(labels):
            refused += 1
            print(" ", text, pinyin) if listing else None
            continue
        for index, (syllable, label) in enumerate(zip(syllables, labels, strict=True)):
            tones = (
                {*syllable.tones, *syllable.tones_before_pause}
                if spoken
                else {syllable.written, *syllable.tones}
            )
            total += 1
            open_choice += len(syllable.tones) > 1
            if int(label[-1]) not in tones:
                near = "".join(s.hanzi or "" for s in syllables[max(0, index - 2) : index + 3])
                differences[f"{near}[{syllable.hanzi} {'/'.join(map(str, syllable.tones))}≠{label}]"] += 1
    print(
        f"{name}: {total} syllables, {1 - differences.total() / total:.2%} of the labels accepted, "
        f"{open_choice / total:.1%} with a choice; {refused} of {len(labelled)} texts differ in length"
    )
    if listing:
        print(" ", " ".join(differences))


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--list", action="store_true", help="show each difference")
    listing = parser.parse_args().list
    words = sorted({(each.text, each.row["pinyin"]) for each in recordings("zh-words")})
    compare("words", words, spoken=False, listing=listing)
    sentences = [each.row for each in recordings("zh-sentences") if each.row["pinyin_kind"] == "spoken"]
    for half, name in enumerate(("sentences, first half", "sentences, unseen half")):
        chosen = [(r["text"], r["pinyin"]) for r in sentences if zlib.crc32(r["text"].encode()) % 2 == half]
        compare(name, chosen, spoken=True, listing=listing and half == 0)
        # The corpus nearly always writes 什么 as shen3 me5, which no dictionary has.
        compare(
            "  those without 什么",
            [pair for pair in chosen if "什么" not in pair[0]],
            spoken=True,
            listing=False,
        )


if __name__ == "__main__":
    main()
