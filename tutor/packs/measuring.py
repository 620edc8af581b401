"""What is measured from a pack's recordings."""

from contextlib import suppress
from dataclasses import dataclass, replace

from tutor.audio.files import read_audio
from tutor.audio.samples import Samples, duration
from tutor.english.hearing.template import Template
from tutor.english.text.reader import sentence_key, split_sentences, split_words
from tutor.errors import PitchlineError
from tutor.files.disk import read_limited, write_atomically
from tutor.files.records import decode, encode
from tutor.mandarin.language import Mandarin
from tutor.mandarin.text.syllable import Syllable
from tutor.messages import Message, say
from tutor.packs.contents import measurement_name, own_file, recording_path
from tutor.packs.model import Item, Pack, Recording
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import PitchTrack, Span, shifted

MAX_MEASUREMENT_BYTES = 20_000_000


@dataclass(frozen=True, eq=False)
class Measurement:
    pitch: PitchTrack
    units: tuple[Span | None, ...]  # each syllable (zh) or word (en); None where it was not found
    problems: tuple[Message, ...] = ()  # where the reading disagrees with its text or tones
    templates: tuple[Template, ...] = ()  # en: one for each sentence that was read
    profile: VoiceProfile | None = None  # zh: the speaker's, as this reading alone shows it


def syllables_of(item: Item) -> tuple[Syllable, ...]:
    """A Mandarin item's syllables, with its own reading and accepted tones."""
    return Mandarin().read(item).syllables


def measure_recording(pack: Pack, item: Item, recording: Recording, *, keep: bool = True) -> Measurement:
    """Align and judge one model reading. Raises PitchlineError only if the file or the text can't be read.

    English takes seconds, so it is kept in the pack unless `keep` is false. Mandarin takes milliseconds.
    """
    if pack.lang == "zh":
        return _measure_tones(read_audio(recording_path(pack, item, recording)), item, recording, pack)
    path = own_file(pack, measurement_name(pack, item, recording))
    try:
        measurement = decode(read_limited(path, MAX_MEASUREMENT_BYTES), Measurement)
    except PitchlineError:  # not made yet, or damaged: either way the recording gives it again
        measurement = _measure_reading(read_audio(recording_path(pack, item, recording)), item, recording)
        if keep:
            with suppress(PitchlineError):  # a read-only pack still works, only slower
                write_atomically(path, encode(measurement))
    voice = recording.voice or recording.file
    templates = (replace(each, voice=voice, synthetic=recording.synthetic) for each in measurement.templates)
    return replace(measurement, templates=tuple(templates))


def _measure_tones(samples: Samples, item: Item, recording: Recording, pack: Pack) -> Measurement:
    from tutor.mandarin.hearing.listener import listen
    from tutor.mandarin.judging.judge import judge

    syllables = syllables_of(item)
    spans, stale = _boundaries(recording, len(syllables), samples)
    try:
        grade = judge(listen(samples, syllables, spans=spans), VoiceProfile(), strictness=pack.strictness)
    except PitchlineError as refusal:
        return _refused(samples, spans or (None,) * len(syllables), refusal)
    problems = list(stale)
    for verdict in grade.syllables:
        name = verdict.syllable.marked
        if verdict.start is None:
            problems.append(say("“{syllable}” was not heard in this recording.", syllable=name))
        elif verdict.verdict == "wrong":
            problems.append(
                say(
                    "“{syllable}” does not sound like tone {tone}. Record it again, or change the tones.",
                    syllable=name,
                    tone=verdict.expected[0],
                )
            )
    found = tuple(each.span for each in grade.syllables)
    return Measurement(grade.pitch, spans or found, tuple(problems), profile=grade.profile)


def _measure_reading(samples: Samples, item: Item, recording: Recording) -> Measurement:
    from tutor.english.hearing.listener import measure_templates
    from tutor.speech.pitch import track_pitch

    word_count = len(split_words(item.text))
    spans, stale = _boundaries(recording, word_count, samples)
    try:
        templates = measure_templates(samples, item.text, voice="", synthetic=False, word_times=spans)
    except PitchlineError as refusal:
        return _refused(samples, spans or (None,) * word_count, refusal)
    waiting, problems = list(templates), list(stale)
    units: list[Span | None] = []
    for sentence in split_sentences(item.text):
        if not waiting or waiting[0].key != sentence_key(sentence.text):
            problems.append(say("“{text}” was not heard in this recording.", text=sentence.text))
            units += [None] * len(sentence.words)
            continue
        template = waiting.pop(0)
        units += shifted(template.word_times, template.offset)
        for word, span in zip(sentence.words, template.word_times, strict=True):
            if span is None:
                problems.append(say("“{text}” was not heard in this recording.", text=word.text))
    return Measurement(track_pitch(samples), spans or tuple(units), tuple(problems), tuple(templates))


def _boundaries(
    recording: Recording, count: int, samples: Samples
) -> tuple[tuple[Span, ...] | None, tuple[Message, ...]]:
    """The hand-corrected boundaries, unless the text or the sound has changed under them."""
    spans = recording.boundaries
    if spans and (len(spans) != count or spans[-1][1] > duration(samples) + 0.05):
        return None, (say("The boundaries set by hand no longer fit the text or the sound. Set them again."),)
    return spans or None, ()


def _refused(samples: Samples, units: tuple[Span | None, ...], refusal: PitchlineError) -> Measurement:
    from tutor.speech.pitch import track_pitch

    return Measurement(track_pitch(samples), units, (refusal.message,))
