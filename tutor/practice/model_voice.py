"""The model that a learner listens to, from the best source that this computer has."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tutor.audio.files import read_audio
from tutor.english.speaking.model import reading_model, synthesise_templates
from tutor.english.text.reader import sentence_key, split_sentences
from tutor.errors import PitchlineError
from tutor.files.paths import LESSONS
from tutor.languages import LANGUAGES
from tutor.mandarin.speaking.model import tone_model
from tutor.messages import say
from tutor.packs.contents import recording_path
from tutor.packs.library import is_bundled, readable_packs
from tutor.packs.measuring import measure_recording
from tutor.packs.model import Item, Pack, Recording
from tutor.packs.shelf import pack_folders
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Prompt
from tutor.speech.sound import ModelKind, ModelSound, voice_credit
from tutor.speech.synthesiser import installed_synthesiser


def model_for(
    pack: Pack, item: Item, folders: Sequence[str] = (), preferred: str = "", turn: int = 0
) -> ModelSound | None:
    """The pack's own recording, or else one that is on this computer. It is quick, and synthesises nothing.

    `folders` and `preferred` are the user's settings. `turn` goes round the voices that have the text.
    """
    language = LANGUAGES[pack.lang]
    prompt = language.read(item)
    spoken = partial(language.speak, prompt, folders, preferred, turn)
    if not item.recordings:
        return (_from_bundled_english(item.text, turn) if pack.lang == "en" else None) or spoken()
    try:
        return _from_pack(pack, item, turn)
    except PitchlineError:
        if model := spoken():
            return model
        raise


def lacks_voice(model: ModelSound | None) -> bool:
    return model is None or model.kind == "hummed"


def synthesise_model(prompt: Prompt, preferred: str) -> None:
    """So that `model_for` finds a voice for it. It takes seconds, and some hundred megabytes."""
    LANGUAGES[prompt.lang].synthesise(prompt, preferred, installed_synthesiser())


def synthesise_missing_templates(text: str, having: Sequence[str]) -> None:
    """On one core, which leaves the other to the learner's takes."""
    synthesise_templates(text, having, installed_synthesiser(threads=1))


def _from_pack(pack: Pack, item: Item, turn: int) -> ModelSound:
    # A person's reading comes before a synthetic one.
    recording: Recording = sorted(item.recordings, key=lambda each: each.synthetic)[
        turn % len(item.recordings)
    ]
    samples = read_audio(recording_path(pack, item, recording))
    measured = measure_recording(pack, item, recording, keep=not is_bundled(pack))
    kind: ModelKind = "synthetic" if recording.synthetic else "recorded"
    credit = voice_credit(recording.voice or pack.author or pack.title)
    if recording.synthetic:
        credit = say("Synthetic voice: {name}.", name=recording.voice)
    if pack.lang == "en":
        model = reading_model(samples, measured.units, kind, credit, measured.templates)
    else:
        hertz = measured.pitch.hertz
        profile = measured.profile or VoiceProfile().with_speech(hertz)
        model = tone_model(samples, measured.units, kind, credit, hertz, profile)
    return replace(model, has_others=len(item.recordings) > 1)


def _from_bundled_english(text: str, turn: int) -> ModelSound | None:
    """A text that was typed may be an item of the course, or a sentence of one."""
    key = sentence_key(text)
    for pack in readable_packs(pack_folders(LESSONS)):
        for item in pack.items if pack.lang == "en" else ():
            if sentence_key(item.text) == key:
                return _from_pack(pack, item, turn)
            first = 0
            for sentence in split_sentences(item.text):
                if sentence.key == key:
                    return _from_pack(pack, item, turn).only(range(first, first + len(sentence.words)))
                first += len(sentence.words)
    return None
