"""Fetching a file that the user asked for. This is the only module that touches the network."""

import io
import logging
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from typing import Any

from tutor.errors import PitchlineError
from tutor.files.disk import make_folder, saving_error
from tutor.files.scratch import scratch_folder
from tutor.messages import say

_TIMEOUT = 30  # seconds
_BLOCK = 1 << 16


class NotOnServer(PitchlineError):
    """The server answered, and has no such file."""


def download(
    url: str,
    path: Path,
    *,
    limit: int,
    sha256: str | None = None,
    check: Callable[[Path], None] = lambda draft: None,
    progress: Callable[[int], object] = lambda size: None,
) -> None:
    """Save `url`, of at most `limit` bytes, as `path`, which appears only once it is whole and checked.

    `check` may raise to refuse the file. `progress` is told the bytes so far and may raise to cancel.
    """
    import pooch
    from requests import RequestException

    class Metered(io.BufferedWriter):
        def write(self, block: Any) -> int:
            if (size := self.tell() + len(block)) > limit:
                raise PitchlineError(say("{url} is larger than it should be. Try another source.", url=url))
            progress(size)
            return super().write(block)

    def fetch(url: str, draft: str, _: object) -> None:
        with Metered(io.FileIO(draft, "w")) as file:
            pooch.HTTPDownloader(chunk_size=_BLOCK, timeout=_TIMEOUT)(url, file, None)

    pooch.get_logger().setLevel(logging.WARNING)
    try:
        with scratch_folder() as scratch:
            draft = Path(pooch.retrieve(url, sha256, path.name, scratch, downloader=fetch))
            check(draft)
            make_folder(path.parent)
            draft.replace(path)
    except RequestException as error:
        reply = error.response
        absent = reply is not None and reply.status_code == HTTPStatus.NOT_FOUND
        broken = say("the connection failed or was cut: {kind}", kind=type(error).__name__)
        raise (NotOnServer if absent else PitchlineError)(
            say(
                "{url} could not be downloaded ({reason}). Check the connection and try again, "
                "or choose another source.",
                url=url,
                reason=broken if reply is None else f"{reply.status_code} {reply.reason}",
            )
        ) from error
    except ValueError as error:
        raise PitchlineError(
            say("{url} is not the file that Pitchline expects. Try again, or choose another source.", url=url)
        ) from error
    except OSError as error:
        raise saving_error(path, error) from error
