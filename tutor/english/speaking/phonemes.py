"""English text as the phoneme symbols that the synthetic voices read, from eSpeak NG."""

import ctypes
import threading
from functools import cache

from tutor.english.text.lexicon import is_known
from tutor.english.text.reader import Word, split_words
from tutor.english.text.spoken_forms import spoken_forms

_SYNCHRONOUS, _RAISE_NOT_EXIT, _UTF8, _IPA = 2, 0x8000, 1, 2
# eSpeak keeps its voice and its output in globals.
_LOCK = threading.Lock()


@cache
def _espeak() -> ctypes.CDLL:
    import espeakng_loader

    library = ctypes.CDLL(espeakng_loader.get_library_path())
    library.espeak_Initialize(_SYNCHRONOUS, 0, espeakng_loader.get_data_path().encode(), _RAISE_NOT_EXIT)
    library.espeak_TextToPhonemes.restype = ctypes.c_char_p
    return library


def _transcribe(clause: str) -> str:
    rest = ctypes.pointer(ctypes.c_char_p(clause.encode()))
    parts = []
    while rest.contents.value is not None:
        parts.append(_espeak().espeak_TextToPhonemes(rest, _UTF8, _IPA).decode())
    return " ".join(parts).strip()


def _written_out(word: Word) -> str:
    """Numbers and abbreviations in the words that the aligner expects to hear."""
    if word.text.isalpha() and word.text.isupper() and (len(word.text) == 1 or not is_known(word.plain)):
        return word.text
    return spoken_forms(word.plain)[0]


def phonemes(sentence: str, *, british: bool) -> str:
    """One sentence in IPA, keeping the punctuation that shapes its melody."""
    clauses, clause = [], []
    words = split_words(sentence)
    with _LOCK:
        _espeak().espeak_SetVoiceByName(b"en" if british else b"en-us")
        for word in words:
            clause.append(_written_out(word))
            if word.before_break or word is words[-1]:
                clauses.append(_transcribe(" ".join(clause)) + (word.before_break or "."))
                clause = []
    return " ".join(clauses)
