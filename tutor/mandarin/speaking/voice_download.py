"""Fetching from audio-cmn the recordings that some texts need."""

import re
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event, Lock
from urllib.parse import quote

from tutor.audio.files import read_audio
from tutor.errors import PitchlineError
from tutor.files.downloads import NotOnServer, download
from tutor.mandarin.speaking.voices import audio_cmn_folder, characters_of
from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.messages import say
from tutor.processes.progress import Progress, unwatched

AUDIO_CMN = (
    "https://raw.githubusercontent.com/hugolpz/audio-cmn/ff9ed3d0c631195bd2c06f39450f3264c7124040/64k/"
)
_LONGEST_WORD = 4
_LARGEST_FILE = 2_000_000
_CONNECTIONS = 4
# A cancelled download may still be finishing a file when the next one starts.
_one_at_a_time = Lock()


def files_wanted(texts: Iterable[Sequence[Syllable]]) -> list[str]:
    """Paths in audio-cmn: it has words and lone syllables."""
    names: list[str] = []
    for syllables in texts:
        if 1 < len(syllables) <= _LONGEST_WORD and (characters := characters_of(syllables)):
            names.append(f"hsk/cmn-{characters}.mp3")
        # Its recordings of lone neutral tones are unusable.
        if len(syllables) == 1 and syllables[0].tones[0] != NEUTRAL:
            names.append(f"syllabs/cmn-{syllables[0].base}{syllables[0].tones[0]}.mp3")
    return list(dict.fromkeys(names))


def fetch_recordings(
    texts: Iterable[Sequence[Syllable]],
    source: str = "",
    progress: Progress = unwatched,
) -> int:
    """Download what is not here yet, and return how many of the files wanted are here afterwards.

    `progress` is told (files done, files in all) and may raise to cancel. The next call carries on.
    """
    wanted = files_wanted(texts)
    missing = [name for name in wanted if not (audio_cmn_folder() / name).is_file()]
    base, stop = (source.strip() or AUDIO_CMN).rstrip("/"), Event()
    progress(len(wanted) - len(missing), len(wanted))
    with _one_at_a_time, ThreadPoolExecutor(_CONNECTIONS) as pool:
        fetches = [pool.submit(_fetch, base, name, stop) for name in missing]
        try:
            for done, fetch in enumerate(as_completed(fetches), len(wanted) - len(missing) + 1):
                fetch.result()
                progress(done, len(wanted))
        finally:
            stop.set()
    here = sum((audio_cmn_folder() / name).is_file() for name in wanted)
    if wanted and not here:
        raise PitchlineError(say("{source} has none of these recordings. Check its address.", source=base))
    return here


def _fetch(base: str, name: str, stop: Event) -> None:
    path = audio_cmn_folder() / name
    # A few of its files write ü as v even after j, q and x.
    for spelling in dict.fromkeys([name, re.sub("(?<=-[jqx])u", "v", name)]):
        if stop.is_set() or path.is_file():
            return
        with suppress(NotOnServer):
            download(f"{base}/{quote(spelling)}", path, limit=_LARGEST_FILE, check=partial(_check, base))


def _check(source: str, draft: Path) -> None:
    try:
        read_audio(draft)
    except PitchlineError as error:
        raise PitchlineError(
            say(
                "{source} sent something that is not a recording. "
                "If this network asks you to sign in, do that and try again.",
                source=source,
            )
        ) from error
