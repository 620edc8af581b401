"""Listening to a reading, from a finished recording or while it is being spoken."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tutor.audio.samples import Samples, duration
from tutor.english.hearing import acoustics
from tutor.english.hearing.acoustics import LONGEST, MARGIN, Stretch, quietest_cut
from tutor.english.hearing.aligner import Search, Visit
from tutor.english.hearing.hearing import Hearing, assemble, last_attempts, phone_fits
from tutor.english.hearing.template import Template
from tutor.english.text.lexicon import pronunciations
from tutor.english.text.phones import SpokenWord
from tutor.english.text.reader import split_sentences, split_words
from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.speech.encoder import speech_power
from tutor.speech.fujisaki import Commands, extract_commands
from tutor.speech.noise import snr_db
from tutor.speech.track import HOP, STEP, Floats, Span, frame_at, with_margins

LEAST_SPEECH = 12  # frames
LEAST_MATCH = -2.1
LAST_WORD_FIT = -2.5
LEAST_SNR_DB = 8.0
LIST_MARGIN = 0.25  # seconds


class Listener:
    """Analyses sound as it is fed, so that little is left to do when the reader stops.

    The `Hearing` is the same however the sound was divided among the calls.
    """

    def __init__(self, text: str) -> None:
        if not split_sentences(text):
            raise PitchlineError(say("The text has no words to read. Type or choose an English text."))
        self._text = text
        self._search = Search.start(split_sentences(text))
        self._stretches: list[Stretch] = []
        self._pending: Samples = np.zeros(0, dtype=np.float32)
        self._heard = 0  # the frames at the start of `_pending` that are only context
        self._loudest = 0.0
        self._ending: tuple[list[Stretch], list[Visit]] | None = None
        self._commands: dict[tuple[int, int], Commands] = {}

    @classmethod
    def having_heard(cls, samples: Samples, text: str) -> Listener:
        listener = cls(text)
        listener._take_in(samples)
        return listener

    def feed(self, samples: Samples) -> None:
        """Add the next samples. Every few seconds of sound, a call takes about 0.2 s."""
        heard = len(self._stretches)
        self._take_in(samples)
        if len(self._stretches) > heard:
            # This fits the finished sentences' commands now.
            self._assemble(self._stretches, self._search.visits())

    def word_times(self) -> list[Span | None]:
        """Of each word of the text, so far. It costs up to 0.2 s, shared with `heard_to_end` and `finish`."""
        chosen = last_attempts(self.traced()[1])
        visits = [chosen.get(place) for place in range(len(split_words(self._text)))]
        return [(visit.edges[0] * STEP, visit.edges[-1] * STEP) if visit else None for visit in visits]

    def heard_to_end(self) -> bool:
        """Whether the last word has been read. It costs up to 0.2 s, so ask when the reader falls silent."""
        _, visits = self.traced()
        last = [visit.word for visit in visits if visit.phones][-2:]
        words = len(split_words(self._text))
        if last != list(range(words))[-2:] or not visits[-1].phones:
            return False
        ending = self._assemble(*self.traced()).sentences[-1]
        return bool(ending.spoken and ending.fits[-1].mean() > LAST_WORD_FIT)

    def finish(self) -> Hearing:
        """What was heard if the take ends here; more may still be fed. Raises like `listen`."""
        stretches, visits = self.traced()
        speech = phone_fits(stretches)[1] > 0.5 if stretches else np.zeros(0, dtype=bool)
        if speech.sum() < LEAST_SPEECH:
            raise PitchlineError(
                say("No speech was heard. Check the microphone and read the text aloud."), "no_speech"
            )
        hearing = self._assemble(stretches, visits)
        matches = hearing.match >= LEAST_MATCH
        above_noise = snr_db(hearing.pitch.loudness_db, speech, percentile=75, least_frames=20)
        if above_noise < (LEAST_SNR_DB / 2 if matches else LEAST_SNR_DB):
            raise PitchlineError(
                say("It is too noisy to follow the reading. Move closer to the microphone."),
                "too_noisy",
            )
        if not matches:
            raise PitchlineError(
                say("That doesn't sound like this text. Check that it is the right one, and read it again."),
                "text_mismatch",
            )
        return hearing

    def _take_in(self, samples: Samples) -> None:
        self._pending = np.concatenate([self._pending, samples]) if len(self._pending) else samples
        self._ending = None if len(samples) else self._ending
        while len(self._pending) >= (self._heard + LONGEST + MARGIN) * HOP:
            cut = self._heard + quietest_cut(self._pending[self._heard * HOP :])
            sound = self._pending[: (cut + MARGIN) * HOP]
            self._stretches.append(self._hear(sound, cut))
            self._search = self._search.advanced(self._stretches[-1].states)
            self._loudest = max(self._loudest, speech_power(sound))
            self._pending, self._heard = self._pending[(cut - MARGIN) * HOP :], MARGIN

    def _hear(self, sound: Samples, end: int) -> Stretch:
        # A stretch with nobody speaking must not be turned up until the room sounds like a voice.
        power = max(speech_power(sound), self._loudest / 30)
        return acoustics.hear(sound, power, slice(self._heard, end))

    def traced(self) -> tuple[list[Stretch], list[Visit]]:
        """The stretches and the path if the take were to end here."""
        if len(self._pending) < LEAST_SPEECH * HOP:
            return [], []
        if self._ending is None:
            last = self._hear(self._pending, len(self._pending) // HOP)
            self._ending = [*self._stretches, last], self._search.advanced(last.states).visits()
        return self._ending

    def _assemble(self, stretches: list[Stretch], visits: list[Visit]) -> Hearing:
        def commands_of(start: int, end: int, hertz: Floats) -> Commands:
            if (start, end) not in self._commands:
                self._commands[start, end] = extract_commands(hertz)
            return self._commands[start, end]

        return assemble(self._text, stretches, visits, commands_of)


def listen(samples: Samples, text: str) -> Hearing:
    """Raises PitchlineError with the status no_speech, too_noisy or text_mismatch."""
    return Listener.having_heard(samples, text).finish()


def split_list(samples: Samples, texts: Sequence[str]) -> list[Span | None]:
    """Where each text lies in one recording of them all. None for one that was not read."""
    # A blank line ends a sentence, so each text has the same sentences here as it has alone.
    sentences = iter(listen(samples, "\n\n".join(texts)).sentences)
    tight: list[Span | None] = []
    for text in texts:
        read = [spoken for _ in split_sentences(text) if (spoken := next(sentences).spoken)]
        tight.append((read[0].offset, read[-1].offset + read[-1].duration) if read else None)
    return with_margins(tight, LIST_MARGIN, duration(samples))


def measure_templates(
    samples: Samples, text: str, *, voice: str, synthetic: bool, word_times: Sequence[Span] | None = None
) -> list[Template]:
    """A template for each sentence that was read, or very nearly so; raises like `listen`.

    `word_times`, one for each word of the whole text, overrule the aligner's.
    """
    hearing = listen(samples, text)
    if word_times is None:
        found = [
            each.spoken
            for each in hearing.sentences
            if each.spoken and each.words_read >= 0.85 * len(each.sentence.words)
        ]
    else:
        found = _retimed(hearing, word_times)
    return [replace(template, voice=voice, synthetic=synthetic) for template in found]


def _retimed(hearing: Hearing, word_times: Sequence[Span]) -> list[Template]:
    edges = np.ravel(word_times)
    in_order = len(word_times) == len(split_words(hearing.text)) and (np.diff(edges, prepend=0) >= 0).all()
    if not (
        in_order
        and (edges[1::2] - edges[::2] >= 0.01).all()
        and frame_at(edges[-1]) <= len(hearing.pitch.hertz) + 1
    ):
        raise PitchlineError(say("The word boundaries don't fit this recording. Set them again, in order."))
    templates, remaining = [], iter(word_times)
    for each in hearing.sentences:
        times = [next(remaining) for _ in each.sentence.words]
        offset, words = times[0][0], []
        for place, (start, end) in enumerate(times):
            phones = pronunciations(each.sentence.words[place])[0]
            heard = each.spoken.words[place] if each.spoken else None
            words.append(
                (heard or SpokenWord(phones, tuple(range(len(phones) + 1)))).moved(
                    start - offset, end - offset
                )
            )
        pitch = hearing.pitch.between(offset, times[-1][1])
        measures = (
            pitch.hertz.astype(np.float16),
            pitch.loudness_db.astype(np.float16),
            extract_commands(pitch.hertz),
        )
        templates.append(Template(each.sentence.text, "", False, offset, tuple(words), *measures))
    return templates
