"""Reading text and JSON that someone else wrote."""

import json
import math
import re
from typing import Any

from . import limits
from .errors import BadInput, TooLarge

#: What editors and spreadsheets save, on Windows, on a Mac and "for MS-DOS". Given more, the guess is worse.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman", "cp850")
#: The first byte of a UTF-8 accent as each of those older encodings shows it, before what is no plain letter.
_GARBLED = re.compile("[Ã√├][^\\x00-\\x7f]")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def decoded(raw: bytes, encoding: str | None = None) -> tuple[str, str]:
    """A file's text, and the name of its encoding."""
    # Imported late: it takes longer than most commands do.
    import chardet

    encoding = encoding or chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=len(raw) + 1)["encoding"]
    try:
        return raw.decode(encoding or "utf-8").removeprefix("\ufeff"), encoding or "utf-8"
    except UnicodeError as error:
        row = raw.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise BadInput("bad_encoding", row=row, encoding=encoding or "UTF-8") from None
    except LookupError:
        raise BadInput("unknown_encoding", encoding=str(encoding)[:40]) from None


def read_json_file(raw: bytes) -> Any:
    """JSON as an editor saved it."""
    require_size(raw)
    return parse_json(unmixed(*decoded(raw)))


def read_json(raw: bytes, limit: int = limits.FILE_BYTES) -> Any:
    """JSON as a program sends it, in UTF-8 or UTF-16."""
    require_size(raw, limit)
    encoding = json.detect_encoding(raw)
    try:
        return parse_json(raw.decode(encoding))
    except UnicodeDecodeError as error:
        raise BadInput("bad_encoding", row=raw.count(b"\n", 0, error.start) + 1, encoding=encoding.upper()) from None


def require_size(raw: bytes, limit: int = limits.FILE_BYTES) -> None:
    if len(raw) > limit:
        raise TooLarge("too_large", megabytes=limit // 2**20)


def unmixed(source: str, encoding: str) -> str:
    """Refuse UTF-8 that one stray byte has made pass for an older encoding, rather than read "frÃ©gate"."""
    if not encoding.lower().startswith("utf") and (garbled := _GARBLED.search(source)):
        raise BadInput("mixed_encoding", row=source.count("\n", 0, garbled.start()) + 1)
    return source


def parse_json(source: str) -> Any:
    """JSON within the limits. ``12.0`` is 12."""
    try:
        data = _DECODER.decode(source)
    except json.JSONDecodeError as error:
        raise BadInput("bad_json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise BadInput("too_deep", levels=limits.NESTING) from None
    _check_shape(data, may_hold_halves="\\ud" in source or "\\uD" in source)
    return data


def _finite(digits: str) -> float:
    value = float(digits)
    if not math.isfinite(value):
        raise BadInput("bad_number", value=digits[:30])
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _whole(digits: str) -> int:
    if len(digits) > 18:
        raise BadInput("bad_number", value=digits[:30])
    return int(digits)


_DECODER = json.JSONDecoder(parse_constant=_finite, parse_float=_finite, parse_int=_whole)


def _check_shape(data: Any, *, may_hold_halves: bool) -> None:
    level = [data]
    for _ in range(limits.NESTING + 1):
        # Half of a surrogate pair is legal JSON, but can be neither stored nor printed.
        if may_hold_halves and any(isinstance(item, str) and _HALF_CHARACTER.search(item) for item in level):
            raise BadInput("bad_character")
        holders = [item for item in level if isinstance(item, dict | list)]
        if not holders:
            return
        level = [item for holder in holders for item in holder]
        level += [item for holder in holders if isinstance(holder, dict) for item in holder.values()]
    raise BadInput("too_deep", levels=limits.NESTING)
