"""`pitchline say`: the model reading of a text, as the window would play it."""

import argparse
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.cli.output import Record, failure, number, progress_bar, report_keys, runs
from tutor.errors import PitchlineError

if TYPE_CHECKING:
    from tutor.learners.settings import Settings

_SUFFIXES = (".wav", ".flac", ".ogg", ".opus")


def add_options(parser: argparse.ArgumentParser) -> None:
    runs(parser, _run)
    parser.add_argument("text", metavar="TEXT", help="characters, pinyin, zhuyin or English")
    parser.add_argument("--output", "-o", type=Path, required=True, metavar="FILE", help=", ".join(_SUFFIXES))
    parser.add_argument("--lang", choices=("zh", "en"), help="by default, the text shows it")
    parser.add_argument("--voice", choices=("woman", "man"), help="for Mandarin, in place of the window's")
    add_download_options(parser)


def add_download_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--download", action="store_true", help="get the synthesiser if it is needed")
    parser.add_argument("--voices", metavar="SOURCE", help="get it from this mirror or folder instead")


def get_synthesiser(args: argparse.Namespace) -> None:
    """Nothing is fetched unless the caller asked for that."""
    from tutor.speech.synthesiser_file import fetch_model, installed_model, not_installed

    if installed_model():
        return
    if not (args.download or args.voices):
        raise not_installed()
    with progress_bar("Getting the synthesiser") as progress:
        fetch_model(args.voices or "", progress=progress)


def _run(args: argparse.Namespace) -> int:
    if args.output.suffix.lower() not in _SUFFIXES:
        args.wrong_call(f"the file's name must end in one of {', '.join(_SUFFIXES)}")
    try:
        record = _said(args)
    except PitchlineError as error:
        record = failure(error, text=args.text)
    return report_keys([record], args, "text", "output", "seconds", "credit")


def _settings() -> Settings:
    """The window's, where it has been opened."""
    from tutor.files.paths import data_home
    from tutor.learners.database import FILE_NAME
    from tutor.learners.store import Store

    path = data_home() / FILE_NAME
    with closing(Store(path if path.is_file() else None)) as store:
        return store.settings()


def _said(args: argparse.Namespace) -> Record:
    from tutor.audio.files import write_audio
    from tutor.audio.samples import duration
    from tutor.languages import LANGUAGES, lang_of
    from tutor.mandarin.speaking.speakers import COURSE_SPEAKERS
    from tutor.messages import say
    from tutor.packs.model import Item, Pack
    from tutor.practice.model_voice import lacks_voice, model_for, synthesise_model

    pack, item, settings = Pack("", args.lang or lang_of(args.text)), Item(args.text), _settings()
    preferred = COURSE_SPEAKERS[args.voice == "man"].key if args.voice else settings.mandarin_voice
    model = model_for(pack, item, settings.voice_folders, preferred)
    if lacks_voice(model):
        get_synthesiser(args)
        synthesise_model(LANGUAGES[pack.lang].read(item), preferred)
        model = model_for(pack, item, settings.voice_folders, preferred)
    if model is None or lacks_voice(model):
        raise PitchlineError(
            say("No synthetic voice could read this text well. Check its spelling, or record it yourself.")
        )
    write_audio(args.output, model.samples)
    return {
        "text": args.text,
        "status": "ok",
        "lang": pack.lang,
        "output": str(args.output),
        "seconds": number(duration(model.samples)),
        "kind": model.kind,
        "credit": str(model.credit),
        "times": [span and list(map(number, span)) for span in model.spans],
    }
