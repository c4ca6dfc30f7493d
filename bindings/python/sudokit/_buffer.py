"""A pointer into another object's memory. ctypes' own `from_buffer` refuses read-only objects."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, Structure, byref, c_int, c_ssize_t, c_uint8, c_void_p, py_object
from typing import Any

PYBUF_SIMPLE = 0


class PyBuffer(Structure):
    """CPython's `Py_buffer`, whose layout is part of the stable ABI."""

    _fields_ = (
        ("buf", POINTER(c_uint8)),
        ("obj", c_void_p),
        ("len", c_ssize_t),
        ("itemsize", c_ssize_t),
        ("readonly", c_int),
        ("ndim", c_int),
        ("format", c_void_p),
        ("shape", c_void_p),
        ("strides", c_void_p),
        ("suboffsets", c_void_p),
        ("internal", c_void_p),
    )


@contextmanager
def borrow(view: memoryview) -> Iterator[Any]:
    """Points to the first byte of a C-contiguous view, which cannot be released meanwhile."""
    # Indexing makes new function objects. The attributes are shared with every other package,
    # and any of them may have set `argtypes`.
    acquire, release = ctypes.pythonapi["PyObject_GetBuffer"], ctypes.pythonapi["PyBuffer_Release"]
    release.restype = None
    buffer = PyBuffer()
    acquire(py_object(view), byref(buffer), PYBUF_SIMPLE)
    try:
        yield buffer.buf
    finally:
        release(byref(buffer))
