"""Python counts in seconds, and the engine in milliseconds."""

import math

from ._calls import query_text
from ._enums import Status
from ._errors import ArgumentError


def to_seconds(milliseconds: int) -> float:
    return milliseconds / 1000


def to_milliseconds(seconds: float) -> int:
    if not 0 <= seconds < math.inf:
        raise ArgumentError(Status.BAD_ARGUMENT, f"a time of {seconds} seconds is out of range")
    return round(seconds * 1000)


def format_time(seconds: float) -> str:
    """A time as h:mm:ss, without its milliseconds. The hours go past 24."""
    return query_text("format_time", to_milliseconds(seconds))
