"""Reading text however it was saved: UTF-8, UTF-16 or Windows-1252, with any line ends."""

import codecs
import errno
import io
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from mesnada.core.errors import FileError
from mesnada.core.limits import MIB
from mesnada.core.message import Message, message

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_CONSOLE_ENCODING = "oem" if sys.platform == "win32" else None
"""What `cmd` writes for `echo Peña`, to a pipe or a file. In Spain it is cp850."""
_SPANISH_LETTER = re.compile(r"[áéíóúüñÁÉÍÓÚÜÑ]")
_WESTERN_CHARACTER = re.compile(r"[À-ÖØ-öø-ÿ]|(?<!\w)[¡£](?=[\w¡])|(?<=[\d=])\xa0|\xa0(?=[\d=])")
"""What Windows-1252 text is likely to hold. Its `¡`, `£` and no-break space are cp850's `íúá`."""
_LINE_END = re.compile(r"\r\n|\r|\n")
_PLAIN_ASCII = bytes(range(1, 128))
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


def describe_os_error(error: OSError) -> Message:
    """A message that explains an `OSError`. The common ones can be translated."""
    if error.errno in _CAUSES:
        return message(f"fault.{_CAUSES[error.errno]}")
    return message("fault.system", detail=error.strerror or str(error))


def exists(path: Path) -> bool:
    """Like `Path.exists`, but false instead of raising when a folder cannot be entered."""
    try:
        return path.exists()
    except OSError:
        return False


@contextmanager
def file_errors(path: Path) -> Iterator[None]:
    """Turn an `OSError` raised in the block into a `FileError` about `path`."""
    try:
        yield
    except OSError as error:
        raise FileError(path, describe_os_error(error)) from error


def open_to_read(path: Path) -> io.BufferedReader:
    with file_errors(path):
        return path.open("rb")


def read_bytes(path: Path, limit: int) -> bytes:
    with file_errors(path), path.open("rb") as file:
        # Check the size first, so that a huge file is refused without being read.
        if path.stat().st_size <= limit and len(data := file.read(limit + 1)) <= limit:
            return data
    raise FileError(path, message("fault.too_large", limit=limit // MIB))


def decode(data: bytes) -> str:
    """A whole file's text, with `\\n` for every line end."""
    text = "".join(_decode_chunks(iter([data])))
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")


def read_chunks(file: io.BufferedIOBase) -> Iterator[bytes]:
    """Yield input as soon as it arrives: a program at the other end may be awaiting a reply."""
    try:
        while chunk := file.read1(_CHUNK):
            yield chunk
    except OSError:
        return  # A closed terminal reads as an error, and means the end of input.


def read_lines(chunks: Iterable[bytes], limit: int) -> Iterator[str | None]:
    """Each line of a stream, in constant memory. `None` stands for one over `limit` bytes.

    `io.TextIOWrapper` would hold a line that ends in a lone CR back until more input came.
    """
    pending, overlong, after_return = "", False, False
    for text in _decode_chunks(iter(chunks), _CONSOLE_ENCODING):
        # A CRLF may be split between two chunks.
        fresh = text.removeprefix("\n") if after_return else text
        after_return = text.endswith("\r")
        *lines, pending = _LINE_END.split(pending + fresh)
        for line in lines:
            yield None if overlong or len(line.encode()) > limit else line
            overlong = False
        if len(pending.encode()) > limit:
            pending, overlong = "", True
    if pending or overlong:
        yield None if overlong else pending


def _decode_chunks(chunks: Iterator[bytes], code_page: str | None = None) -> Iterator[str]:
    """Decode a stream in the encoding of its first line that is not plain ASCII.

    Earlier lines cannot tell UTF-8 from Windows-1252, and chardet takes 0.1 s and 29 MiB to load.
    """
    sample = b""
    for chunk in chunks:
        sample += chunk
        if sample.isascii() and b"\0" not in sample:
            yield sample.decode()
            sample = b""
        elif b"\n" in sample or b"\r" in sample or len(sample) >= _CHUNK:
            break
    if sample:
        encoding = _encoding_of(sample, code_page)
        yield from codecs.iterdecode(chain([sample], chunks), encoding, "replace")


def _encoding_of(data: bytes, code_page: str | None) -> str:
    """Judged from at most 1 MiB, round the first byte that is not plain ASCII."""
    import chardet

    start = max(0, len(data) - len(data.lstrip(_PLAIN_ASCII)) - _CHUNK)
    sample = data[start : start + MIB]
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(sample))
    encoding = codecs.lookup(found["encoding"] or "utf-8").name
    return code_page if code_page and _reads_better_in(code_page, sample, encoding) else encoding


def _reads_better_in(code_page: str, sample: bytes, detected: str) -> bool:
    """One name is too little for chardet to tell a console's code page: it misreads even `José`."""
    spanish = len(_SPANISH_LETTER.findall(sample.decode(code_page, "replace")))
    if detected == "utf-8":  # `Íñigo` in cp850 happens to be valid UTF-8.
        return spanish == sum(byte > 127 for byte in sample)
    western = len(_WESTERN_CHARACTER.findall(sample.decode("cp1252", "replace")))
    return detected == "cp1252" and spanish > western
