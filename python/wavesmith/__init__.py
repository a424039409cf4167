"""A compiler back end for AMD GPUs, and a simulator to run its code without one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypedDict

from . import _native
from ._native import Error, Fault

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

__all__ = ["Error", "Fault", "Options", "Verdict", "assemble", "check", "compile", "explain", "run", "verify"]
__version__ = _native.VERSION


class Options(TypedDict, total=False):
    """The keywords that `compile`, `explain`, `assemble` and `verify` take."""

    mcpu: str | None
    """A chip or a target id. By default the functions' "target-cpu"."""
    mattr: str
    """Features, as in "+cumode,+wavefrontsize64"."""
    triple: str | None
    optimize: bool
    """True by default. False is -O0."""
    contract_floats: bool
    """Any multiplication may be fused with an addition."""
    trap_unreachable: bool


class Verdict(NamedTuple):
    outcome: Literal["agreed", "differed", "skipped"]
    detail: str


def _as_bytes(ir: str | bytes) -> bytes:
    return ir.encode() if isinstance(ir, str) else ir


def compile(ir: str | bytes, *, output: Literal["hsaco", "obj", "asm"] = "hsaco", **options: Unpack[Options]) -> bytes:
    """Compiles LLVM IR, as text or bitcode, to a code object, a relocatable object or assembly."""
    return _native.compile(_as_bytes(ir), output, options)


def explain(ir: str | bytes, *, output: Literal["text", "json", "html"] = "text", **options: Unpack[Options]) -> str:
    """Says what limits each function's occupancy, what it spills, and why it diverges."""
    return _native.explain(_as_bytes(ir), output, options)


def assemble(text: str, **options: Unpack[Options]) -> bytes:
    """Turns assembly into a code object."""
    return _native.assemble(text, options)


def verify(ir: str | bytes, *, against: bytes | None = None, **options: Unpack[Options]) -> dict[str, Verdict]:
    """Compares each function's machine code with its IR. The code is `against`, or else wavesmith's own."""
    rows = _native.verify(_as_bytes(ir), against, options)
    return {name: Verdict(outcome, detail) for name, outcome, detail in rows}


def check(code: bytes) -> list[str]:
    """Lists the missing waits, hazards and broken limits on every path of an object's code."""
    return _native.check(code)


def _extent(lengths: int | Sequence[int]) -> list[int]:
    given = list(lengths) if isinstance(lengths, Sequence) else [lengths]
    return given + [1] * (3 - len(given))


def run(
    code: bytes,
    *arguments: NDArray[Any] | np.generic | None,
    grid: int | Sequence[int],
    block: int | Sequence[int],
    kernel: str | None = None,
    lds: int = 0,
) -> list[NDArray[Any]]:
    """Runs a kernel in the simulator, and returns a new array for each array among the arguments.

    An array is passed as a pointer to a copy in C order, a NumPy scalar by value, and None as a null pointer.
    `grid` counts workgroups, and `lds` is the bytes of dynamic LDS. Raises `Fault` if the code is at fault.
    """
    # Importing NumPy takes as long as a hundred compiles, so those who only compile are spared it.
    import numpy as np

    arrays: list[NDArray[Any]] = []
    # An array that is passed twice is one buffer.
    index_of: dict[int, int] = {}
    given: list[int | bytes | None] = []
    for argument in arguments:
        if isinstance(argument, np.ndarray) and not argument.dtype.hasobject:
            if index_of.setdefault(id(argument), len(arrays)) == len(arrays):
                arrays.append(argument.astype(argument.dtype.newbyteorder("<"), copy=False))
            given.append(index_of[id(argument)])
        elif isinstance(argument, np.generic):
            given.append(argument.tobytes())
        elif argument is None:
            given.append(None)
        else:
            raise TypeError(
                f"an argument is an array of numbers, None or a scalar such as np.int32(5), not {argument!r}"
            )
    shape = (_extent(grid), _extent(block), lds)
    contents = _native.run(code, kernel, shape, [array.tobytes() for array in arrays], given)
    results = [np.frombuffer(data, array.dtype).reshape(array.shape) for data, array in zip(contents, arrays)]
    return [results[index].copy() for index in given if isinstance(index, int)]
