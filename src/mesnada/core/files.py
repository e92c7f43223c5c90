"""Reading text however it was saved: UTF-8, UTF-16 or Windows-1252, with any line ends."""

import codecs
import errno
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from mesnada.core.errors import Unusable
from mesnada.core.limits import MIB
from mesnada.core.message import Message, message

_LINE_END = re.compile(rb"\r\n|\r|\n")
_CHUNK = 64 * 1024
_CAUSES = {
    errno.ENOENT: "not_found",
    errno.EISDIR: "is_folder",
    errno.ENOTDIR: "not_folder",
    errno.EEXIST: "not_folder",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "denied",
    errno.ENOSPC: "disk_full",
    errno.EDQUOT: "disk_full",
    errno.EFBIG: "disk_full",
}


def cause_of(error: OSError) -> Message:
    """Why the system refused, in the player's language for the usual reasons."""
    if error.errno in _CAUSES:
        return message(f"fault.{_CAUSES[error.errno]}")
    return message("fault.system", detail=error.strerror or str(error))


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, it does not raise for a folder that cannot be entered."""
    try:
        return path.exists()
    except OSError:
        return False


def open_to_read(path: Path) -> io.BufferedReader:
    try:
        return path.open("rb")
    except OSError as error:
        raise Unusable(path, cause_of(error)) from error


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            # The size is asked first so that a huge file is refused without being read.
            if path.stat().st_size <= limit and len(data := file.read(limit + 1)) <= limit:
                return data
    except OSError as error:
        raise Unusable(path, cause_of(error)) from error
    raise Unusable(path, message("fault.too_large", limit=limit // MIB))


def decode(data: bytes) -> str:
    """A whole file's text, with `\\n` for every line end."""
    wide = _utf16(data)
    text = data.decode(wide, "replace") if wide else _decode_narrow(data)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def chunks_of(file: io.BufferedIOBase) -> Iterator[bytes]:
    """Whatever has arrived, as it arrives: a program at the other end may be waiting for us."""
    try:
        while chunk := file.read1(_CHUNK):
            yield chunk
    except OSError:
        return  # A closed terminal reads as an error, and means the end of input.


def lines_of(chunks: Iterable[bytes], limit: int) -> Iterator[str | None]:
    """Each line of a stream, in constant memory. `None` stands for one over `limit` bytes."""
    pending, overlong, after_return = b"", False, False
    for chunk in _without_utf16(iter(chunks)):
        # A CRLF may be split between two chunks.
        fresh = chunk.removeprefix(b"\n") if after_return else chunk
        after_return = chunk.endswith(b"\r")
        *lines, pending = _LINE_END.split(pending + fresh)
        for line in lines:
            yield None if overlong or len(line) > limit else _decode_narrow(line)
            overlong = False
        if len(pending) > limit:
            pending, overlong = b"", True
    if pending or overlong:
        yield None if overlong else _decode_narrow(pending)


def _without_utf16(chunks: Iterator[bytes]) -> Iterator[bytes]:
    first = next(chunks, b"")
    if len(first) == 1 and first not in b"\r\n":
        first += next(chunks, b"")
    wide = _utf16(first)
    if not wide:
        yield first
        yield from chunks
        return
    decoder = codecs.getincrementaldecoder(wide)("replace")
    yield decoder.decode(first).encode()
    yield from (text.encode() for chunk in chunks if (text := decoder.decode(chunk)))


def _utf16(start: bytes) -> str | None:
    """Which UTF-16 the bytes are in, going by their mark or by the zeros beside ASCII letters."""
    head = start[:8]
    if head.startswith(codecs.BOM_UTF16_LE) or (head[1:] and not any(head[1::2]) and head[0]):
        return "utf-16-le"
    if head.startswith(codecs.BOM_UTF16_BE) or (head[1:] and not any(head[::2]) and head[1]):
        return "utf-16-be"
    return None


def _decode_narrow(data: bytes) -> str:
    unmarked = data.removeprefix(codecs.BOM_UTF8)
    try:
        return unmarked.decode()
    except UnicodeDecodeError:
        return unmarked.decode("cp1252", "replace")
