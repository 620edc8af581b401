"""The file that unexpected errors go to."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from tutor.files.disk import make_folder
from tutor.files.paths import data_home


def log_path() -> Path:
    return data_home() / "pitchline.log"


def open_log() -> logging.Handler:
    """Send all logging to the file, until the handler is removed from the root logger."""
    with suppress(OSError):
        make_folder(data_home())
    handler = RotatingFileHandler(log_path(), maxBytes=500_000, backupCount=1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.getLogger().addHandler(handler)
    return handler


def log_unexpected(error: BaseException) -> None:
    from importlib.metadata import version

    with suppress(OSError):  # a log that can't be written must not hide the message
        logging.getLogger("pitchline").error("Pitchline %s", version("pitchline"), exc_info=error)
