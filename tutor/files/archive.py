"""Zip archives from other people, opened with care, and the ones that we write."""

import shutil
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import IO

from tutor.errors import PitchlineError
from tutor.files.disk import atomic_file, opening_error, saving_error
from tutor.files.names import check_name, link_error
from tutor.messages import say

MAX_BYTES = 1_000_000_000
MAX_FILES = 50_000
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)
_UTF8_NAMES = 0x800
_COMPRESSED_ALREADY = {".flac", ".opus", ".ogg", ".mp3", ".m4a"}


def unpack(archive: Path, folder: Path, *, max_bytes: int = MAX_BYTES, max_files: int = MAX_FILES) -> None:
    """Extract into a scratch folder. Every entry is checked before the first is written."""
    try:
        _check_size(archive, archive.stat().st_size, 0, max_bytes, max_files)
        with zipfile.ZipFile(archive) as zipped:
            entries = zipped.infolist()
            # zipfile stops at each entry's declared size, so a false one can't get past the limit.
            _check_size(
                archive, sum(entry.file_size for entry in entries), len(entries), max_bytes, max_files
            )
            for name, entry in _files(entries, archive).items():
                with zipped.open(entry) as source:
                    _extract(source, folder / name)
    except _DAMAGE as error:
        raise PitchlineError(
            say("{path} is damaged, or is not a Pitchline file. Ask for it to be sent again.", path=archive)
        ) from error
    except OSError as error:
        raise opening_error(archive, error) from error


def write_archive(path: Path, files: Mapping[str, bytes | Path]) -> None:
    """Write a zip, whole or not at all, from names and either their content or the file to copy."""
    with atomic_file(path) as file, zipfile.ZipFile(file, "w", strict_timestamps=False) as zipped:
        for name, content in files.items():
            method = zipfile.ZIP_STORED if Path(name).suffix in _COMPRESSED_ALREADY else zipfile.ZIP_DEFLATED
            if isinstance(content, Path):
                zipped.write(content, name, method)
            else:
                zipped.writestr(name, content, method)


def _check_size(archive: Path, size: int, count: int, max_bytes: int, max_files: int) -> None:
    if size > max_bytes or count > max_files:
        raise PitchlineError(
            say(
                "{path} is too large: the limits are {megabytes} MB and {files} files. "
                "Ask for it in smaller parts.",
                path=archive,
                megabytes=max_bytes // 1_000_000,
                files=max_files,
            )
        )


def _files(entries: list[zipfile.ZipInfo], archive: Path) -> dict[str, zipfile.ZipInfo]:
    files: dict[str, zipfile.ZipInfo] = {}
    for entry in entries:
        name = _name(entry)
        check_name(name.removesuffix("/"), archive)
        if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
            raise link_error(name, archive)
        # The other methods expand without bound before zipfile looks at the declared size.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or name in files:
            raise zipfile.BadZipFile(name)
        if not name.endswith("/") and not name.startswith("__MACOSX/"):
            files[name] = entry
    return files


def _name(entry: zipfile.ZipInfo) -> str:
    """The name as it was typed. macOS and Info-ZIP write UTF-8 without saying so."""
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAMES:
        name = name.encode("cp437", "replace").decode(errors="replace")
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


def _extract(source: IO[bytes], target: Path) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("xb") as file:
            shutil.copyfileobj(source, file)
    except (FileExistsError, NotADirectoryError) as error:
        raise zipfile.BadZipFile(target.name) from error
    except OSError as error:
        raise saving_error(target, error) from error
