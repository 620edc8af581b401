"""From a reading to its scores."""

from collections.abc import Sequence

from tutor.english.reading import Reading
from tutor.english.scores import Parts, Prosody, SentenceScore, WordResult
from tutor.english.template import Bank


def judge(reading: Reading, bank: Bank, weights: Sequence[float] = ()) -> Prosody:
    """`weights` has a PRI weight for each sentence; with none, they are equal."""
    sentences = []
    for place, each in enumerate(reading.sentences):
        sentence, spoken = each.sentence, each.spoken
        weight = weights[place] if weights else 1.0
        words = tuple(
            WordResult(word.text, word.span, said.start + spoken.offset, said.end + spoken.offset)
            if spoken and (said := spoken.words[index])
            else WordResult(word.text, word.span, None, None, "unread")
            for index, word in enumerate(sentence.words)
        )
        if spoken is None:
            sentences.append(SentenceScore(sentence.text, sentence.span, weight, words))
            continue
        score, times = 100 + 20 * reading.fit, (spoken.offset, spoken.offset + spoken.duration)
        nearest = 0 if bank.get(sentence.key) else None
        parts = Parts(score, score, score, score)
        sentences.append(
            SentenceScore(
                sentence.text, sentence.span, weight, words, score, *times, spoken.commands, parts, nearest
            )
        )
    score = (100 + 20 * reading.fit) * reading.completeness
    return Prosody(
        score,
        score if bank else None,
        score,
        reading.completeness,
        Parts(score, score, score, score),
        tuple(sentences),
    )
