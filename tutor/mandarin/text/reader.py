"""From Mandarin text, as people write it, to the syllables and tones that should be heard."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from tutor.errors import PitchlineError
from tutor.mandarin.text.characters import read_characters
from tutor.mandarin.text.neutral import settle_neutral_tones
from tutor.mandarin.text.notation import LATIN, NO_TONE, ZHUYIN, read_pinyin, read_zhuyin, tidied
from tutor.mandarin.text.numerals import spell_numbers
from tutor.mandarin.text.phrase import Draft, distinct
from tutor.mandarin.text.sandhi import apply_third_tone_sandhi
from tutor.mandarin.text.spelling import is_erhua
from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.mandarin.text.yi_bu import settle_yi_and_bu
from tutor.messages import say
from tutor.speech.hanzi import HANZI

LONGEST_TEXT = 20_000  # characters
_LONGEST_WRITTEN_WORD = 200
_TOKEN = re.compile(
    rf"(?P<hanzi>[{HANZI}](?:[ \t“”\"「」『』《》]*[{HANZI}々])*)"
    rf"|(?P<zhuyin>[{ZHUYIN}][{ZHUYIN}0-9]*)"
    rf"|(?P<pinyin>[{LATIN}](?:[{LATIN}0-9]|(?<=[uU]):(?<=[nlNLjqxy].:)|['-](?=[{LATIN}])){{0,{_LONGEST_WRITTEN_WORD}}})"
    r"|(?P<gap>[ \t“”\"'‘「」『』《》·•])"
    r"|(?P<other>.)",
    re.DOTALL,
)
_PUNCTUATION = dict(zip(",.!?:;。、—", "，。！？：；。、—", strict=True))

Token = tuple[str, str]  # its kind, and its text


def read_text(
    text: str, *, reading: str | None = None, accepted: Sequence[Sequence[int]] | None = None
) -> tuple[Syllable, ...]:
    """The syllables of characters, pinyin or zhuyin. Raises PitchlineError for what can't be read.

    `reading` (pinyin or zhuyin) overrides the dictionary for a text in characters. `accepted` has, for
    each syllable, the spoken tones that count as right; an empty entry keeps ours.
    """
    syllables = [syllable for phrase in draft_phrases(text, reading) for syllable in spoken(phrase)]
    return with_accepted(syllables, accepted, text) if accepted else tuple(syllables)


def draft_phrases(text: str, reading: str | None) -> list[list[Draft]]:
    """A draft for each syllable, with all settled but third-tone sandhi."""
    reading = (reading or "").strip()
    if reading and re.search(f"[0-9{LATIN}{ZHUYIN}]", tidied(text[:LONGEST_TEXT])):
        # Digits and letters don't pair off with syllables, so the reading stands alone: 卡拉OK, 110.
        return draft_phrases(reading, None)
    phrases, marks = zip(*_phrases(text), strict=True)
    given = _given(phrases, text, reading) if reading else None
    _require_tones(phrases)
    drafted = []
    for tokens, punctuation in zip(phrases, marks, strict=True):
        phrase = [draft for token in tokens for draft in _drafts(token, given)]
        settle_neutral_tones(phrase)
        phrase = _join_erhua(phrase)
        settle_yi_and_bu(phrase)
        phrase[-1].punctuation = punctuation
        drafted.append(phrase)
    return drafted


def spoken(phrase: list[Draft]) -> list[Syllable]:
    """The drafts as one phrase. They are used up."""
    apply_third_tone_sandhi(phrase)
    return [draft.frozen(ends_phrase=draft is phrase[-1]) for draft in phrase]


def with_punctuation(syllables: Sequence[Syllable], text: str) -> tuple[Syllable, ...]:
    """Stored syllables, with that of the text that they were read from, if it still has their phrases."""
    with suppress(PitchlineError):
        marks = [punctuation for _, punctuation in _phrases(text)]
        if len(marks) == sum(each.ends_phrase for each in syllables):
            return tuple(
                replace(each, punctuation=marks.pop(0)) if each.ends_phrase else each for each in syllables
            )
    return tuple(syllables)


def is_mandarin(text: str) -> bool:
    """Whether `text` is meant as characters, zhuyin or pinyin with tones, and not as English."""
    text = tidied(text[:LONGEST_TEXT])
    words = [match[0] for match in _TOKEN.finditer(text) if match.lastgroup == "pinyin"]
    if chinese := len(re.findall(f"[{HANZI}ㄅ-ㄩ]", text)):
        return chinese >= len(words) or all(map(_is_pinyin, words))
    toned = [word for word in words if not word.isascii() or word[-1].isdigit()]
    if toned and all(map(_is_pinyin, words)):
        return True
    # Pinyin with a slip in it should get pinyin's error message: "ni3 hoa3", "ma6".
    numbered = [word for word in words if re.fullmatch("([a-z:]{2,}[0-9])+", word)]
    return 2 * len({*numbered, *filter(_is_pinyin, toned)}) > len(set(words))


def _is_pinyin(word: str) -> bool:
    try:
        return bool(read_pinyin(word))
    except PitchlineError:
        return False


def _phrases(text: str) -> list[tuple[list[Token], str]]:
    """Each with the punctuation that ends it."""
    if len(text) > LONGEST_TEXT:
        raise PitchlineError(
            say("The text is over {limit} characters long. Divide it into shorter ones.", limit=LONGEST_TEXT)
        )
    phrases: list[list[Token]] = [[]]
    marks: dict[int, str] = defaultdict(str)
    tidy = tidied(text)
    # Among pinyin, a stray digit is more likely a misplaced tone than a number.
    spelled_out = re.search(f"[{LATIN}{ZHUYIN}]", tidy) and not re.search(f"[{HANZI}]", tidy)
    for match in _TOKEN.finditer(tidy if spelled_out else spell_numbers(tidy)):
        kind, token = str(match.lastgroup), match[0]
        if kind == "other":
            if token.isalnum() or token in "+=×÷%&@°" or unicodedata.category(token) == "Sc":
                raise PitchlineError(
                    say(
                        "“{symbol}” can't be read as Mandarin. Write it in characters or pinyin.",
                        symbol=token,
                    )
                )
            if phrases[-1]:
                phrases.append([])
            marks[len(phrases) - 2] += _PUNCTUATION.get(token, "")
        elif kind == "hanzi":
            phrases[-1].append((kind, re.sub("(.)々", r"\1\1", re.sub(f"[^{HANZI}々]", "", token))))
        elif kind != "gap":
            phrases[-1].append((kind, token))
    if not any(phrases):
        raise PitchlineError(say("There is nothing to say in this text. Write characters, pinyin or zhuyin."))
    return [(phrase, marks[number][:2]) for number, phrase in enumerate(phrases) if phrase]


def _spelled(token: Token) -> list[str]:
    kind, text = token
    return read_zhuyin(text) if kind == "zhuyin" else read_pinyin(text)


def _require_tones(phrases: Sequence[list[Token]]) -> None:
    """A syllable with no tone is neutral only beside others that have theirs."""
    tokens = [token for phrase in phrases for token in phrase if token[0] != "hanzi"]
    if tokens and all(s[-1] == NO_TONE or s == "r5" for token in tokens for s in _spelled(token)):
        raise PitchlineError(
            say(
                "“{word}” is not pinyin with tones. Write characters, or pinyin such as nǐ hǎo or ni3 hao3.",
                word=" ".join(word for _, word in tokens[:4]),
            )
        )


def _given(phrases: Sequence[list[Token]], text: str, reading: str) -> Iterator[str] | None:
    """The author's reading, a syllable for each character; None if it has no tones to add."""
    tokens = [token for phrase, _ in _phrases(reading) for token in phrase]
    if any(kind == "hanzi" for kind, _ in tokens):
        raise PitchlineError(say("The reading of “{text}” must be in pinyin or zhuyin.", text=text))
    spelled = [syllable for token in tokens for syllable in _spelled(token)]
    if len(spelled) > 1 and all(s[-1] == NO_TONE or s == "r5" for s in spelled):
        return None
    if len(spelled) == 1 and spelled[0][-1] == NO_TONE and read_text(text)[0].written != NEUTRAL:
        return None
    characters = "".join(run for phrase in phrases for _, run in phrase)
    given: list[str] = []
    for syllable in spelled:
        here, following = characters[len(given) :][:1], characters[len(given) + 1 :][:1]
        if is_erhua(syllable[:-1]) and syllable != "r5" and following in ("儿", "兒"):
            given += [syllable[:-2] + syllable[-1], "r5"]
        elif syllable == "r5" and given and here not in ("儿", "兒") and given[-1][-2] != "r":
            given[-1] = given[-1][:-1] + "r" + given[-1][-1]
        else:
            given.append(syllable)
    if len(given) != len(characters):
        raise PitchlineError(
            say(
                "The reading “{reading}” does not fit “{text}”: it needs one syllable for each character.",
                reading=reading,
                text=text,
            )
        )
    return (syllable.replace(NO_TONE, "5") for syllable in given)


def _drafts(token: Token, given: Iterator[str] | None) -> list[Draft]:
    kind, text = token
    if kind == "hanzi":
        return read_characters(text, [next(given) for _ in text] if given else None)
    spelled = [syllable.replace(NO_TONE, "5") for syllable in _spelled(token)]
    pair = len([syllable for syllable in spelled if syllable != "r5"]) == 2
    return [
        Draft(s[:-1], int(s[-1]), (int(s[-1]),), starts_word=index == 0, tight=pair and index == 0)
        for index, s in enumerate(spelled)
    ]


def _join_erhua(phrase: list[Draft]) -> list[Draft]:
    joined: list[Draft] = []
    for draft in phrase:
        suffix = draft.base == "r" or (draft.base, draft.written) == ("er", NEUTRAL)
        if suffix and joined and not joined[-1].base.endswith("r"):
            host = joined[-1]
            host.base += "r"
            host.hanzi += draft.hanzi * bool(host.hanzi)
            host.tight = draft.tight
            host.alternatives = tuple(f"{other[:-1]}r{other[-1]}" for other in host.alternatives)
            continue
        if draft.base == "r":
            tone = 2 if draft.hanzi else 1
            draft = replace(draft, base="er", written=tone, tones=(tone,))
        joined.append(draft)
    return joined


def with_accepted(
    syllables: list[Syllable], accepted: Sequence[Sequence[int]], text: str
) -> tuple[Syllable, ...]:
    if len(accepted) != len(syllables) or any(
        tone not in range(1, 6) for tones in accepted for tone in tones
    ):
        raise PitchlineError(
            say(
                "“{text}” has {count} syllables. Give the accepted tones, from 1 to 5, for each of them.",
                text=text,
                count=len(syllables),
            )
        )
    reason = say("The pack's author gives this tone.")
    return tuple(
        syllable
        if not tones or tuple(tones) == syllable.tones
        else replace(
            syllable,
            tones=distinct(*tones),
            reason=reason if tuple(tones) != (syllable.written,) else None,
            alternatives=(),
        )
        for syllable, tones in zip(syllables, accepted, strict=True)
    )
