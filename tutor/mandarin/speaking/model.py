"""A model for any Mandarin text: a person's recording, a synthetic reading, or else a hum."""

from collections.abc import Sequence

import numpy as np

from tutor.audio.files import decode_audio, read_audio
from tutor.audio.samples import RATE, Samples
from tutor.errors import PitchlineError
from tutor.mandarin.judging.commands import tone_commands
from tutor.mandarin.speaking.bundle import bundled_keys, bundled_reading, key_of
from tutor.mandarin.speaking.melody import tune_of
from tutor.mandarin.speaking.speakers import COURSE_SPEAKERS, Speaker
from tutor.mandarin.speaking.voices import Voice, installed_voices
from tutor.mandarin.text.syllable import Syllable, plain
from tutor.messages import Message, say
from tutor.speech.profile import VoiceProfile
from tutor.speech.resynthesis import hum
from tutor.speech.sound import ModelKind, ModelSound, voice_credit
from tutor.speech.spoken_cache import cached, keep
from tutor.speech.synthesiser import Synthesiser
from tutor.speech.track import Floats, Span

type Source = Voice | Speaker
LONGEST_SYNTHESISED = 1000  # syllables
_MARGIN = RATE // 10
_SYLLABLES_TO_TRY, _MOST_TRIES = 40, 10


def sources(folders: Sequence[str] = (), preferred: str = "") -> list[Source]:
    """People before synthetic voices, unless the one whose key is `preferred` is synthetic."""
    return sorted([*installed_voices(folders), *COURSE_SPEAKERS], key=lambda each: each.key != preferred)


def has(source: Source, syllables: Sequence[Syllable]) -> bool:
    if isinstance(source, Voice):
        return source.recording_of(syllables) is not None
    return key_of(syllables) in bundled_keys(source) or _synthesised(syllables, source) is not None


def sample_of(key: str, folders: Sequence[str]) -> Samples:
    """Something that one voice says, to know it by."""
    for source in sources(folders):
        if source.key == key and isinstance(source, Voice):
            return read_audio(source.files.get("ma1") or next(iter(source.files.values())))
        if source.key == key:
            return spoken_by([plain("ni2"), plain("hao3")], [source]).samples
    raise PitchlineError(say("That voice's recordings are no longer there. Add its folder again."))


def models_of(
    texts: Sequence[Sequence[Syllable]], folders: Sequence[str], preferred: str
) -> list[ModelSound]:
    """In one voice if any has them all, so that only what is meant to differ does."""
    found = sorted(sources(folders, preferred), key=lambda each: not all(has(each, text) for text in texts))
    return [spoken_by(syllables, found) for syllables in texts]


def spoken_by(syllables: Sequence[Syllable], found: Sequence[Source]) -> ModelSound:
    for source in found:
        model = _recorded(syllables, source) if isinstance(source, Voice) else _synthetic(syllables, source)
        if model:
            return model
    return hummed(syllables, VoiceProfile())


def hummed(syllables: Sequence[Syllable], profile: VoiceProfile) -> ModelSound:
    levels, spans = tune_of(syllables)
    hertz = profile.from_chao(levels)
    credit = say("No voice here has this text, so its melody is hummed.")
    return tone_model(hum(hertz), spans, "hummed", credit, hertz, profile)


def tone_model(
    samples: Samples,
    spans: Sequence[Span | None],
    kind: ModelKind,
    credit: Message,
    hertz: Floats,
    profile: VoiceProfile,
) -> ModelSound:
    return ModelSound(samples, spans, kind, credit, hertz, tone_commands(hertz, spans, profile), profile)


def _recorded(syllables: Sequence[Syllable], voice: Voice) -> ModelSound | None:
    """Only if our grader passes it: a file's name may hide another reading."""
    from tutor.mandarin.speaking.audition import DOUBTFUL_TONE, auditioned

    try:
        samples = np.pad(read_audio(path), _MARGIN) if (path := voice.recording_of(syllables)) else None
    except PitchlineError:
        return None
    if samples is None or (heard := auditioned(samples, syllables)).grade is None:
        return None
    if max(heard.worst) >= DOUBTFUL_TONE:
        return None
    credit, grade = voice_credit(voice.credit), heard.grade
    return tone_model(samples, heard.spans, "recorded", credit, grade.pitch.hertz, grade.profile)


def _synthetic(syllables: Sequence[Syllable], speaker: Speaker) -> ModelSound | None:
    from tutor.mandarin.speaking.audition import WRONG, auditioned

    if (samples := bundled_reading(syllables, speaker)) is None:
        if (content := _synthesised(syllables, speaker)) is None:
            return None
        samples = decode_audio(content, speaker.name)
    if (heard := auditioned(samples, syllables)).grade is None:
        return None
    credit = say("Synthetic voice: {name}.", name=speaker.credit)
    if poor := [each.marked for each, flaw in zip(syllables, heard.worst, strict=True) if flaw >= WRONG]:
        credit = say(
            "Synthetic voice: {name}. Don't copy its “{syllables}”, which Pitchline itself marks wrong.",
            name=speaker.credit,
            syllables=", ".join(dict.fromkeys(poor[:6])),
        )
    return tone_model(samples, heard.spans, "synthetic", credit, heard.grade.pitch.hertz, speaker.profile)


def _cache_key(syllables: Sequence[Syllable], speaker: Speaker) -> str:
    return f"{speaker.name} {key_of(syllables)}"


def _synthesised(syllables: Sequence[Syllable], speaker: Speaker) -> bytes | None:
    return cached(_cache_key(syllables, speaker), bytes)


def synthesise(syllables: Sequence[Syllable], preferred: str, synthesiser: Synthesiser) -> None:
    """Make a reading for `spoken_by` to find. One that our grader would not pass is tried again."""
    from tutor.mandarin.speaking.audition import DOUBTFUL_TONE, WRONG, improved

    if len(syllables) > LONGEST_SYNTHESISED:
        raise PitchlineError(
            say(
                "A text of over {limit} syllables gets no synthetic voice. Divide it.",
                limit=LONGEST_SYNTHESISED,
            )
        )
    speaker = min(COURSE_SPEAKERS, key=lambda each: each.key != preferred)
    # In a sentence, one doubtful tone is not worth the wait.
    limit = DOUBTFUL_TONE if len(syllables) <= 4 else WRONG
    best = improved(None, syllables, speaker, synthesiser)
    while best.worst >= limit and best.tries < min(_MOST_TRIES, _SYLLABLES_TO_TRY // len(syllables)):
        best = improved(best, syllables, speaker, synthesiser)
    keep(_cache_key(syllables, speaker), best.content)
