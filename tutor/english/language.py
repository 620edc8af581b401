"""English, behind the interface that every language has."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tutor.audio.samples import Samples
from tutor.english.calibration import CALIBRATION_FILE
from tutor.english.result import ReadingPrompt, ReadingResult
from tutor.english.text.reader import split_sentences
from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.speech.hanzi import HANZI
from tutor.speech.language import Followed, Follower, Heard, Language, Pauses, Written
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Result
from tutor.speech.sound import ModelSound, Sound
from tutor.speech.track import Span, range_in_semitones

if TYPE_CHECKING:
    from tutor.english.hearing.hearing import Hearing
    from tutor.speech.synthesiser import Synthesiser


class English(Language[ReadingPrompt, "Hearing"]):
    lang = "en"
    pauses = Pauses(
        ask_after=0.25, stop_after=0.45, patience=4.0, a_character=0.3, to_read_a_pass=3.5, feed_every=0.5
    )
    judges_by_voice = False
    model_files = (
        *(
            "speech/encoder.onnx",
            "english/upper_layers.onnx",
            "english/phones.onnx",
            "english/norms.npz",
            "english/experts.npz",
        ),
        CALIBRATION_FILE,
    )
    rules = 1

    def read(self, written: Written) -> ReadingPrompt:
        text, weights, sentences = written.text, written.weights, split_sentences(written.text)
        if not sentences or re.search(f"[{HANZI}]", text) or not re.search("[A-Za-z0-9]", text):
            raise PitchlineError(
                say("“{text}” is not English. Correct the text, or the language.", text=text[:40])
            )
        if weights and len(weights) != len(sentences):
            raise PitchlineError(
                say(
                    "There are {weights} weights for {sentences} sentences. "
                    "Give one for each sentence, or none.",
                    weights=len(weights),
                    sentences=len(sentences),
                )
            )
        return ReadingPrompt(text, weights=weights)

    def listen(self, samples: Samples, prompt: ReadingPrompt) -> Hearing:
        from tutor.english.hearing.listener import listen

        return listen(samples, prompt.text)

    def follower(self, prompt: ReadingPrompt) -> Follower[Hearing]:
        return _Follower(prompt)

    def judge(self, take: Heard[ReadingPrompt, Hearing], profile: VoiceProfile, *, commands: bool) -> Result:
        from tutor.english.judging.huang import judge_huang
        from tutor.english.judging.judge import judge

        prompt, hearing, hertz = take.prompt, take.hearing, take.hearing.pitch.hertz
        if prompt.method == "paper":
            prosody = judge_huang(hearing, prompt.bank, prompt.weights)
        else:
            prosody = judge(hearing, prompt.bank, prompt.weights, distances=prompt.distances)
        other_voice = profile.rules_out(hertz)
        return ReadingResult(
            text=prompt.text,
            models=self.models,
            duration=take.seconds,
            pitch=hearing.pitch,
            commands=hearing.commands,
            range_semitones=range_in_semitones(hertz),
            profile=(VoiceProfile() if other_voice else profile).with_speech(hertz),
            other_voice=other_voice,
            prosody=prosody,
        )

    def split_list(self, samples: Samples, prompts: Sequence[ReadingPrompt]) -> list[Span | None]:
        from tutor.english.hearing.listener import split_list

        return split_list(samples, [prompt.text for prompt in prompts])

    def correct(self, samples: Samples, prompt: ReadingPrompt, result: ReadingResult) -> Sound:
        from tutor.english.speaking.correction import corrected_reading

        assert result.pitch
        return Sound(*corrected_reading(samples, result.pitch, result.prosody, prompt.bank))

    def speak(
        self, prompt: ReadingPrompt, folders: Sequence[str], preferred: str, turn: int = 0
    ) -> ModelSound | None:
        from tutor.english.speaking.model import synthesised_model

        return synthesised_model(prompt.text)

    def synthesise(self, prompt: ReadingPrompt, preferred: str, synthesiser: Synthesiser) -> None:
        from tutor.english.speaking.model import synthesise

        synthesise(prompt.text, synthesiser)


class _Follower(Follower["Hearing"]):
    def __init__(self, prompt: ReadingPrompt) -> None:
        from tutor.english.hearing.listener import Listener

        self._listener = Listener(prompt.text)

    def follow(self, samples: Samples, look: bool) -> Followed:
        self._listener.feed(samples)
        self.fed += len(samples)
        if not look:
            return Followed(self.fed)
        return Followed(self.fed, self._listener.heard_to_end(), tuple(self._listener.word_times()))

    def finish(self, samples: Samples) -> Hearing:
        self._listener.feed(samples[self.fed :])
        return self._listener.finish()
