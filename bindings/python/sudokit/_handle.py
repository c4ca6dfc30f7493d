"""Ownership of an object inside the engine."""

import weakref
from typing import ClassVar, NoReturn, TypeVar

from ._calls import call

Self = TypeVar("Self", bound="HandleOwner")


class HandleOwner:
    """Frees its handle at close(), at the end of a `with` block or when it is collected."""

    _destructor: ClassVar[str]

    def __init__(self, handle: int) -> None:
        self._handle = handle
        self._finalizer = weakref.finalize(self, call, self._destructor, handle)
        # The process frees it anyway, and other exit handlers may still want it.
        self._finalizer.atexit = False

    @classmethod
    def _adopt(cls: type[Self], handle: int) -> Self:
        owner = cls.__new__(cls)
        HandleOwner.__init__(owner, handle)
        return owner

    @property
    def closed(self) -> bool:
        """Whether close() has been called."""
        return not self._finalizer.alive

    def close(self) -> None:
        """Frees the object now. Repeating it is harmless; any other use raises ClosedError."""
        self._finalizer()

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        # A copy would share the handle, which in another process names some other object.
        raise TypeError(f"cannot copy or pickle a {type(self).__name__}")

    def __repr__(self) -> str:
        summary = "closed" if self.closed else self._summary()
        return f"<sudokit.{type(self).__name__} {summary}>"

    def _summary(self) -> str:
        return "open"
