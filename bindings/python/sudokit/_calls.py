"""The one way into the library: checks what goes in, and raises if the call fails."""

from __future__ import annotations

import operator
import os
from ctypes import c_char, c_size_t, c_uint8, c_uint32, c_uint64, sizeof
from enum import IntFlag
from pathlib import Path
from typing import Any, Union

from ._enums import Status, TextForm
from ._errors import SudokitError, error_for
from ._functions import FUNCTIONS
from ._library import LIBRARY
from ._text import Text, translatable

Document = Union[str, bytes, "os.PathLike[str]"]

UNSIGNED = (c_uint8, c_uint32, c_uint64, c_size_t)
RANGE_STATUSES = {"row": Status.BAD_ROW, "column": Status.BAD_COLUMN, "digit": Status.BAD_DIGIT}


def unsigned(name: str, ctype: Any, value: Any) -> int:
    """Refuses what ctypes would silently wrap, with the status that the engine would give it."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {value!r}") from None
    if not 0 <= number < 1 << 8 * sizeof(ctype):
        status = RANGE_STATUSES.get(name, Status.BAD_ARGUMENT)
        raise error_for(status, f"{name} {number} is out of range")
    return number


def text_arguments(text: str | bytes) -> tuple[bytes, int]:
    """The pointer and length for a text. The engine judges any that is not valid UTF-8."""
    if not isinstance(text, (str, bytes)):
        raise TypeError(f"text must be str or bytes, not {type(text).__name__}")
    encoded = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    return encoded, len(encoded)


def document_arguments(document: Document) -> tuple[bytes, int]:
    """The same for a text or the content of a path. A str is never taken for a file's name."""
    if isinstance(document, os.PathLike):
        document = Path(document).read_bytes()
    return text_arguments(document)


def call(function: str, *arguments: object) -> None:
    checked = [
        unsigned(name, ctype, value) if ctype in UNSIGNED else value
        for (name, ctype), value in zip(FUNCTIONS[function].parameters.items(), arguments)
    ]
    if status := getattr(LIBRARY, f"sudokit_{function}")(*checked):
        message = translatable(query_static_text("last_error"), query_static_text("last_message"))
        raise error_for(Status(status), message)


def query(function: str, *arguments: object) -> Any:
    """Calls a function whose last parameter is an output, and returns that number or struct."""
    *_, pointer = FUNCTIONS[function].parameters.values()
    output = pointer._type_()
    call(function, *arguments, output)
    return getattr(output, "value", output)


def query_items(item: Any, function: str, *arguments: object) -> Any:
    """Calls a function that ends in `buffer, capacity, needed`, and returns a ctypes array."""
    needed = c_size_t()
    call(function, *arguments, None, 0, needed)
    while True:
        buffer = (item * needed.value)()
        try:
            call(function, *arguments, buffer, len(buffer), needed)
        except SudokitError as error:
            # Another thread may have made the answer longer since it was measured.
            if error.status is not Status.BUFFER_TOO_SMALL:
                raise
        else:
            return (item * needed.value).from_buffer(buffer)


def query_structs(struct: Any, function: str, *arguments: object) -> Any:
    """The same for a function that is told the size of each item."""
    return query_items(struct, function, *arguments, sizeof(struct))


def query_text(function: str, *arguments: object) -> str:
    return bytes(query_items(c_char, function, *arguments))[:-1].decode()


def query_translatable(function: str, *arguments: object) -> Text:
    """Calls a function that takes a form of text after `arguments`, once for each form."""
    english = query_text(function, *arguments, TextForm.ENGLISH)
    return translatable(english, query_text(function, *arguments, TextForm.MESSAGE))


def query_static_text(function: str) -> str:
    """Calls a function that returns text which the library owns."""
    text: bytes = getattr(LIBRARY, f"sudokit_{function}")()
    return text.decode()


def flag_bits(flags: type[IntFlag], **wanted: bool) -> int:
    """Joins the flags that are named, in lower case, by the keywords that are true."""
    return sum(flags[name.upper()] for name, is_wanted in wanted.items() if is_wanted)
