"""A take in, a result out: the one way that the window, the command line and classes grade."""

from typing import TYPE_CHECKING, cast

from tutor.audio.samples import Samples, duration
from tutor.errors import PitchlineError
from tutor.grading.result import Prompt, Result
from tutor.mandarin.judging.commands import tone_commands
from tutor.mandarin.judging.verdicts import ToneGrade
from tutor.mandarin.text.reader import is_mandarin, read_text
from tutor.packs.bank import BankIndex, bank_for
from tutor.packs.check import text_problem
from tutor.packs.measuring import syllables_of
from tutor.packs.model import Item, Lang, Pack
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import range_in_semitones

if TYPE_CHECKING:
    from tutor.english.hearing.hearing import Hearing as Reading
    from tutor.mandarin.hearing.listener import Hearing


def prompt_for(pack: Pack, item: Item) -> Prompt:
    """Raises PitchlineError for an item that can't be graded. May have to measure a recording."""
    from tutor.packs.library import is_bundled

    if pack.lang == "zh":
        return Prompt(item.text, "zh", syllables_of(item), strictness=pack.strictness)
    if problem := text_problem(item, "en"):
        raise PitchlineError(problem)
    bank = bank_for(pack, item, keep=not is_bundled(pack)) if pack.folder else {}
    return Prompt(item.text, "en", bank=bank, weights=item.weights, strictness=pack.strictness)


def prompt_for_text(text: str, lang: Lang | None = None, *, banks: BankIndex | None = None) -> Prompt:
    """For a text outside any pack. English gets the templates of `banks`, or of any pack here."""
    if (lang or lang_of(text)) == "zh":
        return Prompt(text, "zh", read_text(text))
    if problem := text_problem(Item(text), "en"):
        raise PitchlineError(problem)
    if banks is None:
        from tutor.packs.library import available_packs

        banks = BankIndex(available_packs())
    return Prompt(text, "en", bank=banks.bank(text), weights=banks.weights(text))


def lang_of(text: str) -> Lang:
    return "zh" if is_mandarin(text) else "en"


def grade_take(samples: Samples, prompt: Prompt, profile: VoiceProfile, *, commands: bool = True) -> Result:
    """Bad input gives a result with a status and a message. `commands` are only for drawing."""
    try:
        return result_of(hear(samples, prompt), prompt, profile, duration(samples), commands=commands)
    except PitchlineError as refusal:
        return refused(refusal, prompt, profile, duration(samples))


def hear(samples: Samples, prompt: Prompt) -> "Hearing | Reading":
    """The signal work, which needs no profile. Raises PitchlineError with a status."""
    if prompt.lang == "zh":
        from tutor.mandarin.hearing import listener

        return listener.listen(samples, prompt.syllables)
    from tutor.english.hearing.listener import listen

    return listen(samples, prompt.text)


def result_of(
    heard: "Hearing | Reading",
    prompt: Prompt,
    profile: VoiceProfile,
    seconds: float,
    *,
    commands: bool = True,
) -> Result:
    """The judgement of what `hear`, or the streaming listener, made of a take that lasted `seconds`."""
    if prompt.lang == "en":
        return _prosody_result(cast("Reading", heard), prompt, profile, seconds)
    if prompt.method == "paper":
        from tutor.mandarin.judging.wei import judge_wei

        (grade,) = judge_wei([cast("Hearing", heard)], normalize=prompt.normalize)
    else:
        from tutor.mandarin.judging.judge import judge

        grade = judge(cast("Hearing", heard), profile, strictness=prompt.strictness)
    return tone_result(grade, prompt, seconds, commands=commands)


def tone_result(grade: ToneGrade, prompt: Prompt, seconds: float, *, commands: bool) -> Result:
    hertz = grade.pitch.hertz
    return Result(
        "ok",
        None,
        "zh",
        prompt.text,
        seconds,
        pitch=grade.pitch,
        commands=tone_commands(hertz, grade.profile) if commands else None,
        range_semitones=range_in_semitones(hertz),
        profile=grade.profile,
        syllables=grade.syllables,
    )


def refused(refusal: PitchlineError, prompt: Prompt, profile: VoiceProfile, seconds: float = 0.0) -> Result:
    return Result(refusal.status, refusal.message, prompt.lang, prompt.text, seconds, profile=profile)


def _prosody_result(reading: "Reading", prompt: Prompt, profile: VoiceProfile, seconds: float) -> Result:
    if prompt.method == "paper":
        from tutor.english.judging.huang import judge_huang

        prosody = judge_huang(reading, prompt.bank, prompt.weights)
    else:
        from tutor.english.judging.judge import judge

        prosody = judge(reading, prompt.bank, prompt.weights, distances=prompt.distances)
    return Result(
        "ok",
        None,
        "en",
        prompt.text,
        seconds,
        pitch=reading.pitch,
        commands=reading.commands,
        range_semitones=range_in_semitones(reading.pitch.hertz),
        profile=profile.with_speech(reading.pitch.hertz),
        prosody=prosody,
    )
