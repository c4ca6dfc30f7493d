"""What stops a long call early."""

from __future__ import annotations

from ctypes import c_uint64, sizeof
from typing import Final

from ._arguments import expect, optional
from ._calls import call, query
from ._handle import HandleOwner
from ._structs import SudokitLimits

# The budget that never runs out.
UNLIMITED: Final = 2**64 - 1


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
    limits.budget = optional("budget", budget, c_uint64)
    if cancel is not None:
        limits.cancel = expect("cancel", cancel, Cancel)._handle
    return limits
