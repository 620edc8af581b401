"""Fetching a file that the user asked for. This is the only module that touches the network."""

from collections.abc import Callable, Iterator
from http import HTTPStatus
from http.client import HTTPException, IncompleteRead
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from tutor.errors import PitchlineError
from tutor.files.disk import make_folder, saving_error
from tutor.messages import say

TIMEOUT = 30
_BLOCK = 1 << 18


class NotOnServer(PitchlineError):
    """The server answered, and has no such file."""


def download(
    url: str, path: Path, *, limit: int, progress: Callable[[int], None] = lambda size: None
) -> None:
    """Save `url`, of at most `limit` bytes, as `path`, which appears only once it is whole.

    `progress` is told the bytes so far and may raise to cancel. The next call carries on from there.
    """
    draft = path.with_name(path.name + ".part")
    try:
        make_folder(path.parent)
        with draft.open("ab") as file:
            for position, block in _blocks(url, file.tell()):
                if position + len(block) > limit:
                    file.truncate(0)
                    raise PitchlineError(
                        say("{url} is larger than it should be. Try another source.", url=url)
                    )
                if position < file.tell():
                    file.truncate(position)
                    file.seek(position)
                file.write(block)
                progress(file.tell())
        draft.replace(path)
    except OSError as error:
        raise saving_error(path, error) from error
    finally:
        if draft.is_file() and not draft.stat().st_size:
            draft.unlink()


def _blocks(url: str, start: int) -> Iterator[tuple[int, bytes]]:
    """Each block with its place in the file: from `start` if the server can resume, else from 0."""
    try:
        if urlsplit(url).scheme not in {"http", "https"}:
            raise ValueError("not a web address")
        with urlopen(
            Request(url, headers={"Range": f"bytes={start}-"} if start else {}), timeout=TIMEOUT
        ) as reply:
            position = start if reply.status == HTTPStatus.PARTIAL_CONTENT else 0
            while block := reply.read1(_BLOCK):
                yield position, block
                position += len(block)
            if reply.length:
                raise IncompleteRead(b"", reply.length)
    except (OSError, HTTPException, ValueError) as error:
        status = error.code if isinstance(error, HTTPError) else None
        if start and status == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            yield from _blocks(url, 0)
            return
        raise (NotOnServer if status == HTTPStatus.NOT_FOUND else PitchlineError)(
            say(
                "{url} could not be downloaded ({reason}). Check the connection and try again, "
                "or choose another source.",
                url=url,
                reason=getattr(error, "reason", error),
            )
        ) from error
