"""A take in, a result out: the one way that the window, the command line and classes grade."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tutor.audio.samples import Samples, duration
from tutor.english.result import ReadingPrompt
from tutor.errors import PitchlineError
from tutor.languages import LANGUAGES, lang_of
from tutor.mandarin.result import TonePrompt
from tutor.packs.bank import BankIndex, bank_for
from tutor.packs.library import available_packs, is_bundled
from tutor.packs.model import Item, Pack
from tutor.speech.language import Heard
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Lang, Prompt, Result, refused


def prompt_for(pack: Pack, item: Item) -> Prompt:
    """Raises PitchlineError for an item that can't be graded. May have to measure a recording."""
    prompt = LANGUAGES[pack.lang].read(item)
    if not pack.folder:  # typed by the learner, though some other pack may have templates for it
        prompt = _with_any_templates(prompt, None)
    elif isinstance(prompt, ReadingPrompt):
        prompt = replace(prompt, bank=bank_for(pack, item, keep=not is_bundled(pack)))
    if isinstance(prompt, TonePrompt):
        prompt = replace(prompt, sound_check=pack.sounds)
    return replace(prompt, strictness=pack.strictness)


def prompt_for_text(
    text: str, lang: Lang | None = None, *, banks: Callable[[], BankIndex] | None = None
) -> Prompt:
    """For a text outside any pack. English gets the templates of `banks`, or of any pack here."""
    return _with_any_templates(LANGUAGES[lang or lang_of(text)].read(Item(text)), banks)


def _with_any_templates(prompt: Prompt, banks: Callable[[], BankIndex] | None) -> Prompt:
    if not isinstance(prompt, ReadingPrompt):
        return prompt
    index = banks() if banks else BankIndex(available_packs())
    return replace(prompt, bank=index.bank(prompt.text), weights=prompt.weights or index.weights(prompt.text))


def grade_take(
    samples: Samples,
    prompt: Prompt,
    profile: VoiceProfile,
    *,
    commands: bool = True,
    listen: Callable[[Samples], object] | None = None,
) -> Result:
    """Bad input gives a result with a status and a message. `commands` are only for drawing.

    `listen` is the `finish` of a follower that has heard most of the take already.
    """
    language = LANGUAGES[prompt.lang]
    try:
        hearing = (listen or partial(language.listen, prompt=prompt))(samples)
        return language.judge(Heard(prompt, hearing, duration(samples)), profile, commands=commands)
    except PitchlineError as refusal:
        return refused(refusal, prompt, duration(samples))
