"""Python has seconds and dates, where the engine has milliseconds and numbers like 20270131."""

from __future__ import annotations

import datetime
import math

from ._calls import query, query_text, text_arguments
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


def to_date(day: int) -> datetime.date:
    return datetime.date(day // 10_000, day // 100 % 100, day % 100)


def to_day(date: datetime.date) -> int:
    year, month, day = parts_of(date)
    return year * 10_000 + month * 100 + day


def daily_seed(date: datetime.date, salt: str | bytes = "") -> int:
    """The seed of a day's puzzles. A salt of your own keeps them apart from other apps'."""
    return int(query("daily_seed", to_day(date), *text_arguments(salt)))


def parts_of(date: datetime.date) -> tuple[int, int, int]:
    if not isinstance(date, datetime.date):
        raise TypeError(f"a day must be a datetime.date, not {type(date).__name__}")
    return date.year, date.month, date.day
