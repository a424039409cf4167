"""What tells this build's code from another's in a framework's cache."""

import functools
import zlib
from pathlib import Path

from wavesmith import _native


@functools.cache
def identity() -> str:
    """The version is not enough: installs from different commits share one."""
    return f"{_native.VERSION}_{zlib.crc32(Path(_native.__file__).read_bytes()):08x}"
