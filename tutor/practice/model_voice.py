"""The model that a learner listens to, from the best source that this computer has."""

from collections.abc import Sequence
from functools import partial

from tutor.audio.files import read_audio
from tutor.errors import PitchlineError
from tutor.languages import LANGUAGES
from tutor.messages import say
from tutor.packs.contents import recording_path
from tutor.packs.library import is_bundled
from tutor.packs.measuring import measure_recording
from tutor.packs.model import Item, Pack, Recording
from tutor.speech.sound import ModelSound, voice_credit


def model_for(
    pack: Pack, item: Item, folders: Sequence[str] = (), preferred: str = "", recording: int = 0
) -> ModelSound | None:
    """The pack's own recording, or else one from the installed voices. None for English with no recording.

    `folders` and `preferred` are as for `installed_voices`; `recording` chooses among the item's own.
    """
    language = LANGUAGES[pack.lang]
    spoken = partial(language.speak, language.read(item), folders, preferred)
    if not item.recordings:
        return spoken()
    try:
        return _from_pack(pack, item, item.recordings[recording % len(item.recordings)])
    except PitchlineError:
        if model := spoken():
            return model
        raise


def _from_pack(pack: Pack, item: Item, recording: Recording) -> ModelSound:
    samples = read_audio(recording_path(pack, item, recording))
    spans = measure_recording(pack, item, recording, keep=not is_bundled(pack)).units
    if recording.synthetic:
        return ModelSound(samples, spans, "synthetic", say("Synthetic voice: {name}.", name=recording.voice))
    return ModelSound(samples, spans, "recorded", voice_credit(recording.voice or pack.author or pack.title))
