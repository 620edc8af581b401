"""Which file names a pack or an archive from somebody else may use."""

import re
from pathlib import Path

from tutor.errors import PitchlineError
from tutor.messages import say

# Windows reads these as drives, streams, folders or devices, so they are refused on every system.
_UNPORTABLE = re.compile(r'[\x00-\x1f<>:"\\|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


def check_name(name: str, source: object) -> None:
    """Refuse a relative name that could lead outside its folder, on any system."""
    if any(not part or len(part.encode()) > 255 or _UNPORTABLE.search(part) for part in name.split("/")):
        raise PitchlineError(
            say(
                "{source} names the file “{name}”, which lies outside it or is not allowed on every "
                "system. Use a plain name such as audio/ma1.wav.",
                source=source,
                name=name,
            )
        )


def link_error(name: str, source: object) -> PitchlineError:
    return PitchlineError(
        say(
            "“{name}” in {source} is a link or a device, not a file. Put a copy of the file there instead.",
            name=name,
            source=source,
        )
    )


def file_inside(folder: Path, name: str) -> Path:
    """`folder / name`, once it is certain that reading it stays inside the folder. It may not exist."""
    check_name(name, folder)
    path = folder
    for part in name.split("/"):
        path = path / part
        if path.is_symlink() or (path.exists() and not (path.is_file() or path.is_dir())):
            raise link_error(name, folder)
    return path
