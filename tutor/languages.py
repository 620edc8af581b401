"""The languages that Pitchline teaches."""

from tutor.english.language import English
from tutor.mandarin.language import Mandarin
from tutor.mandarin.text.reader import is_mandarin
from tutor.speech.language import Language
from tutor.speech.result import Lang

LANGUAGES: dict[Lang, Language] = {each.lang: each for each in (Mandarin(), English())}


def lang_of(text: str) -> Lang:
    return "zh" if is_mandarin(text) else "en"
