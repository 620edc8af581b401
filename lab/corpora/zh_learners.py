"""Two learners' sentences, with three experts' votes on each tone."""

from dataclasses import dataclass

from lab.corpora.listing import recordings
from lab.corpora.zh_natives import Utterance
from tutor.mandarin.text.reader import read_text
from tutor.mandarin.text.syllable import Syllable


@dataclass(frozen=True, eq=False)
class LearnerUtterance(Utterance):
    @property
    def syllables(self) -> tuple[Syllable, ...]:
        return read_text(self.text)

    @property
    def wrong(self) -> tuple[bool, ...]:
        return tuple(int(votes) >= 2 for votes in self.row["wrong_votes"].split())


def learner_utterances() -> list[LearnerUtterance]:
    """Too few to thin out by a budget."""
    return [LearnerUtterance(each.corpus, each.row) for each in recordings("zh-learners")]
