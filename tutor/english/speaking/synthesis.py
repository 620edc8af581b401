"""Checked synthetic readings of any English text: templates from many voices, and two to listen to."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

import numpy as np

from tutor.audio.files import decode_audio, encode_audio
from tutor.audio.samples import RATE, Samples, excerpt
from tutor.english.hearing.listener import listen
from tutor.english.hearing.template import Template
from tutor.english.judging.advice import misread_words
from tutor.english.speaking.retuning import retuned
from tutor.english.speaking.tunes import Tune, makes, usual_tune
from tutor.english.speaking.voices import VOICES, Reader, Voice
from tutor.english.text.reader import Sentence, split_sentences
from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.processes.progress import Progress, unwatched

TEMPLATES = 10
# A tune that fewer of the first ten voices get right is one that spare voices would miss as well.
ENOUGH_UNAIDED = 7
# The first voices are always repaired: one of each accent must last through the text, to be listened to.
LISTENING_VOICES = 5
MODEL_SUFFIX = ".opus"
ADJUSTED = "melody adjusted"
_SILENCE, _MARGIN, _PEAK = 0.15, 0.12, 0.7


@dataclass(frozen=True, eq=False)
class Attempt:
    """One voice's reading of one sentence, with all its words heard."""

    voice: Voice
    samples: Samples
    template: Template
    missed: Tune
    adjusted: bool = False


@dataclass(frozen=True, eq=False)
class ModelReading:
    """The whole text in one voice."""

    voice: str
    accent: str
    samples: Samples


@dataclass(frozen=True, eq=False)
class SyntheticReadings:
    templates: tuple[Template, ...]  # up to ten a sentence, counting one for each of `models`
    models: tuple[ModelReading, ...]  # American, then British, where a voice got every sentence right
    dropped: int


def synthesize_templates(
    text: str,
    reader: Reader,
    *,
    tunes: Mapping[str, Tune] | None = None,
    progress: Progress = unwatched,
) -> SyntheticReadings:
    """`tunes`, by sentence key, replace the usual ones. `progress` may raise to cancel."""
    sentences = split_sentences(text)
    good: list[dict[Voice, Attempt]] = []
    dropped = 0

    def report(sentence: int, voice: int) -> None:
        progress(sentence * TEMPLATES + min(voice, TEMPLATES), len(sentences) * TEMPLATES)

    wanted = [(tunes or {}).get(sentence.key) or usual_tune(sentence) for sentence in sentences]
    for index, (sentence, tune) in enumerate(zip(sentences, wanted, strict=True)):
        attempts = []
        for attempt in _attempts(sentence, tune, reader, partial(report, index)):
            attempts.append(attempt)
            if sum(map(_is_good, attempts)) == TEMPLATES:
                break
        good.append({each.voice: each for each in attempts if each and not each.missed})
        dropped += len(attempts) - len(good[-1])
    report(len(sentences), 0)
    models = dict(filter(None, (_model(text, wanted, good, british) for british in (False, True))))
    templates = tuple(
        replace(each.template, voice=models[voice].voice if voice in models else _label(voice, each.adjusted))
        for sentence in good
        for voice, each in sentence.items()
    )
    return SyntheticReadings(templates, tuple(models.values()), dropped)


def one_reading(sentence: Sentence, reader: Reader) -> tuple[Samples, Template]:
    """To listen to, from the first voice that says every word and makes the tune."""
    tune = usual_tune(sentence)
    for voice in sorted(VOICES[:LISTENING_VOICES], key=lambda each: each.british):
        attempt = _checked(voice, reader.speak(sentence.text, voice), sentence, tune)
        if attempt and attempt.missed:
            attempt = _repaired(attempt, sentence, tune, reader)
        if attempt:
            return _trimmed(attempt), replace(
                attempt.template, offset=_SILENCE + _MARGIN, voice=_label(voice, attempt.adjusted)
            )
    raise PitchlineError(
        say("No synthetic voice could read this text well. Check its spelling, or record it yourself.")
    )


def _attempts(
    sentence: Sentence, tune: Tune, reader: Reader, report: Callable[[int], None]
) -> Iterator[Attempt | None]:
    """The first ten voices' readings, then the spare ones' for as long as more are wanted."""

    def read(number: int) -> Attempt | None:
        report(number)
        return _checked(VOICES[number], reader.speak(sentence.text, VOICES[number]), sentence, tune)

    first = [read(number) for number in range(TEMPLATES)]
    impose = sum(map(_is_good, first)) < ENOUGH_UNAIDED
    for number, attempt in enumerate(chain(first, map(read, range(TEMPLATES, len(VOICES))))):
        repair = impose or number < LISTENING_VOICES
        yield _repaired(attempt, sentence, tune, reader) if attempt and attempt.missed and repair else attempt


def _is_good(attempt: Attempt | None) -> bool:
    return attempt is not None and not attempt.missed


def _checked(voice: Voice, samples: Samples, sentence: Sentence, tune: Tune) -> Attempt | None:
    """None if the words are not all there and right."""
    gain = _PEAK / max(float(np.abs(samples).max()), 1e-3)
    samples = np.pad(samples, round(_SILENCE * RATE)) * np.float32(gain)
    try:
        (heard,) = listen(samples, sentence.text).sentences
    except PitchlineError:
        return None
    if not heard.spoken or not all(heard.spoken.words) or heard.repeated or misread_words(heard):
        return None
    template = replace(heard.spoken, voice=voice.label, synthetic=True)
    return Attempt(voice, samples, template, tuple(move for move in tune if not makes(template, move)))


def _repaired(attempt: Attempt, sentence: Sentence, tune: Tune, reader: Reader) -> Attempt | None:
    """With the missed moves imposed, and checked afresh; failing that, with the whole tune imposed."""
    reading = replace(attempt.template, offset=attempt.template.offset - _SILENCE)
    for moves in dict.fromkeys([attempt.missed, tune]):
        samples = reader.speak(sentence.text, attempt.voice, partial(retuned, reading=reading, moves=moves))
        again = _checked(attempt.voice, samples, sentence, tune)
        if again and not again.missed:
            return replace(again, adjusted=True)
    return None


def _label(voice: Voice, adjusted: bool) -> str:
    return f"{voice.label}, {ADJUSTED}" if adjusted else voice.label


def _model(
    text: str, tunes: list[Tune], good: list[dict[Voice, Attempt]], british: bool
) -> tuple[Voice, ModelReading] | None:
    """The first voice of an accent whose whole reading has no fault, or else the one with the fewest."""
    best, fewest = None, np.inf
    for voice in VOICES:
        if fewest and good and voice.british == british and all(voice in sentence for sentence in good):
            attempts = [sentence[voice] for sentence in good]
            samples = np.concatenate([_trimmed(attempt) for attempt in attempts])
            if (faults := _faults(samples, text, tunes)) < fewest:
                label = _label(voice, any(attempt.adjusted for attempt in attempts))
                best, fewest = (voice, ModelReading(label, voice.accent, samples)), faults
    return best


def _faults(samples: Samples, text: str, tunes: list[Tune]) -> float:
    """The moves missed once the sound is compressed, which can tip one that was only just there."""
    try:
        hearing = listen(decode_audio(encode_audio(samples, MODEL_SUFFIX), "model"), text)
    except PitchlineError:
        return np.inf
    pairs = zip(hearing.sentences, tunes, strict=True)
    return sum(
        sum(not makes(each.spoken, move) for move in tune)
        if each.spoken and all(each.spoken.words)
        else np.inf
        for each, tune in pairs
    )


def _trimmed(attempt: Attempt) -> Samples:
    """With the same silence around it, whatever the voice."""
    start = attempt.template.offset
    speech = excerpt(attempt.samples, start - _MARGIN, start + attempt.template.duration + _MARGIN)
    return np.pad(speech, round(_SILENCE * RATE))
