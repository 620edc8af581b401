"""Every training sentence, listened to once."""

from dataclasses import dataclass

from lab.corpora.en_learners import rating
from lab.corpora.listing import Recording, recordings
from lab.train.english.scenes import NATIVE_SPEEDS, passages
from tutor.audio.samples import Samples
from tutor.english.hearing.hearing import Hearing, SentenceHearing
from tutor.english.hearing.listener import listen
from tutor.errors import PitchlineError

FOLDS = 5


@dataclass(frozen=True)
class Heard:
    recording: Recording
    sentence: SentenceHearing | None  # None if it was refused
    fit: float | None
    degraded: bool
    fold: int

    @property
    def rating(self) -> float:
        return rating(self.recording)


def hearing_of(samples: Samples, text: str) -> Hearing | None:
    """None for a take that is refused."""
    try:
        return listen(samples, text)
    except PitchlineError:
        return None


def heard_sentences(synthetic: list[Recording], budget: float) -> list[Heard]:
    """Each fold has a fifth of the learners and synthetic voices; the two natives are in different ones."""
    natives, learners = recordings("en-natives", budget), recordings("en-learners", budget)
    corpora = ((natives, NATIVE_SPEEDS), (synthetic, (1.0,)), (learners, (1.0,)))
    speakers = [name for corpus, _ in corpora for name in sorted({each.speaker for each in corpus})]
    heard = []

    def add(own: list[Recording], hearing: Hearing | None, degraded: bool) -> None:
        found = hearing.sentences if hearing and len(hearing.sentences) == len(own) else [None] * len(own)
        for each, sentence in zip(own, found, strict=True):
            listed, fold = Recording(each.corpus, each.row), speakers.index(each.speaker) % FOLDS
            read = sentence if sentence and sentence.spoken else None
            heard.append(Heard(listed, read, hearing and hearing.fit, degraded, fold))

    for corpus, speeds in corpora:
        for each in corpus:
            add([each], hearing_of(each.samples, each.text), degraded=False)
        for passage in passages(corpus, speeds):
            add(list(passage.clips), hearing_of(passage.samples, passage.text), degraded=True)
    return heard


def clean(heard: list[Heard], corpus: str) -> list[Heard]:
    """Those of a corpus that were heard as they were recorded."""
    return [each for each in heard if each.recording.corpus == corpus and each.sentence and not each.degraded]
