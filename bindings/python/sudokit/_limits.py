"""What stops a long call early."""

from __future__ import annotations

from ctypes import c_uint64, sizeof

from ._calls import call, query, unsigned
from ._enums import Status
from ._errors import ArgumentError
from ._handle import HandleOwner
from ._structs import SudokitLimits


class Cancel(HandleOwner):
    """A switch that stops long calls from another thread. Pass it to them as `cancel`."""

    _destructor = "cancel_destroy"

    def __init__(self) -> None:
        super().__init__(query("cancel_create"))

    def request(self) -> None:
        """Makes those calls raise CancelledError, now and later. It does not wait for them."""
        call("cancel_request", self._handle)


def native_limits(budget: int | None, cancel: Cancel | None) -> SudokitLimits:
    limits = SudokitLimits()
    call("limits_init", limits, sizeof(limits))
    if budget is not None:
        limits.budget = unsigned("budget", c_uint64, budget)
        # The engine would take a budget that has counted down to 0 as the default, which is vast.
        if not limits.budget:
            raise ArgumentError(Status.BAD_ARGUMENT, "budget 0 is too small: None is the default")
    if cancel is not None:
        if not isinstance(cancel, Cancel):
            raise TypeError(f"cancel must be a Cancel, not {type(cancel).__name__}")
        limits.cancel = cancel._handle
    return limits
