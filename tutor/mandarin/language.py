"""Mandarin, behind the interface that every language has."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.audio.samples import Samples
from tutor.mandarin.calibration import CALIBRATION_FILE
from tutor.mandarin.hearing.limits import MATCHING_FILE
from tutor.mandarin.judging.commands import tone_commands
from tutor.mandarin.judging.verdicts import ToneGrade
from tutor.mandarin.result import TonePrompt, ToneResult
from tutor.mandarin.text.reader import read_text
from tutor.speech.encoder import ENCODER_FILE
from tutor.speech.language import Followed, Follower, Heard, Language, Pauses, Written
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Result
from tutor.speech.sound import ModelSound, Sound
from tutor.speech.track import Span, range_in_semitones

if TYPE_CHECKING:
    from tutor.mandarin.hearing.listener import Hearing
    from tutor.speech.synthesiser import Synthesiser

_Heard = Heard[TonePrompt, "Hearing"]


class Mandarin(Language[TonePrompt, "Hearing"]):
    lang = "zh"
    pauses = Pauses(
        ask_after=0.12,
        stop_after=0.22,
        patience=2.5,
        a_character=1.5,
        to_read_a_pass=1.5,
        stop_after_faint=1.8,
    )
    judges_by_voice = True
    model_files = (
        *(f"mandarin/{name}.onnx" for name in ("acoustics", "tones", "encoded_tones", "sounds")),
        ENCODER_FILE,
        CALIBRATION_FILE,
        MATCHING_FILE,
    )
    rules = 3

    def read(self, written: Written) -> TonePrompt:
        syllables = read_text(written.text, reading=written.reading or None, accepted=written.tones or None)
        return TonePrompt(written.text, syllables)

    def listen(self, samples: Samples, prompt: TonePrompt) -> Hearing:
        return self.follower(prompt).finish(samples)

    def follower(self, prompt: TonePrompt) -> Follower[Hearing]:
        return _Follower(prompt)

    def judge(self, take: _Heard, profile: VoiceProfile, *, commands: bool) -> Result:
        from tutor.mandarin.judging.judge import judge

        if take.prompt.method == "paper":
            return self.judge_together([take], commands=commands)[0]
        return self._result(take, judge(take.hearing, profile, strictness=take.prompt.strictness), commands)

    def judge_together(self, takes: Sequence[_Heard], *, commands: bool) -> list[Result]:
        from tutor.mandarin.judging.voice import learn_voice
        from tutor.mandarin.judging.wei import judge_wei

        hearings = [take.hearing for take in takes]
        if takes[0].prompt.method == "paper":
            grades = judge_wei(hearings, normalize=takes[0].prompt.normalize)
            return [self._result(*pair, commands) for pair in zip(takes, grades, strict=True)]
        profile = learn_voice(hearings)
        return [self.judge(take, profile, commands=commands) for take in takes]

    def split_list(self, samples: Samples, prompts: Sequence[TonePrompt]) -> list[Span | None]:
        from tutor.mandarin.hearing.listener import split_list

        return split_list(samples, [prompt.syllables for prompt in prompts])

    def correct(self, samples: Samples, prompt: TonePrompt, result: ToneResult) -> Sound:
        from tutor.mandarin.speaking.correction import corrected_take

        assert result.pitch
        grade = ToneGrade(result.syllables, result.pitch, result.profile)
        return Sound(corrected_take(samples, grade), result.unit_times)

    def speak(self, prompt: TonePrompt, folders: Sequence[str], preferred: str, turn: int = 0) -> ModelSound:
        from tutor.mandarin.speaking.model import has, sources, spoken_by

        found = [each for each in sources(folders, preferred) if has(each, prompt.syllables)]
        first = turn % max(1, len(found))
        return replace(spoken_by(prompt.syllables, found[first:] + found[:first]), has_others=len(found) > 1)

    def synthesise(self, prompt: TonePrompt, preferred: str, synthesiser: Synthesiser) -> None:
        from tutor.mandarin.speaking.model import synthesise

        synthesise(prompt.syllables, preferred, synthesiser)

    def _result(self, take: _Heard, grade: ToneGrade, commands: bool) -> Result:
        from tutor.mandarin.judging.sounds import with_sounds

        if (check := take.prompt.sound_check) != "off":
            grade = with_sounds(grade, take.hearing, regional=check == "regional")
        spans = [each.span for each in grade.syllables]
        return ToneResult(
            text=take.prompt.text,
            models=self.models,
            duration=take.seconds,
            pitch=grade.pitch,
            commands=tone_commands(grade.pitch.hertz, spans, grade.profile) if commands else None,
            range_semitones=range_in_semitones(grade.pitch.hertz),
            profile=grade.profile,
            other_voice=grade.other_voice,
            syllables=grade.syllables,
            strictness=take.prompt.strictness,
        )


class _Follower(Follower["Hearing"]):
    """A Mandarin take is short enough to be heard afresh at each pause, so it keeps none of it."""

    def __init__(self, prompt: TonePrompt) -> None:
        self._syllables = prompt.syllables

    def follow(self, samples: Samples, look: bool) -> Followed:
        from tutor.mandarin.hearing.listener import heard_to_end

        return Followed(complete=heard_to_end(samples, self._syllables))

    def finish(self, samples: Samples) -> Hearing:
        from tutor.mandarin.hearing.listener import listen

        return listen(samples, self._syllables)
