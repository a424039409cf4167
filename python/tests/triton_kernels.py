"""Triton kernels of the usual kinds, each with a launch and the result that NumPy gives."""

from dataclasses import dataclass, field

import numpy as np
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.language.extra import libdevice

import wavesmith

WAVE_SIZES = {"gfx942": 64, "gfx950": 64, "gfx1100": 32, "gfx1201": 32}
TYPE_NAMES = {"float16": "fp16", "float32": "fp32", "int32": "i32"}


@triton.jit
def softmax(out, values, length, SIZE: tl.constexpr):
    columns = tl.arange(0, SIZE)
    at = tl.program_id(0) * length + columns
    row = tl.load(values + at, mask=columns < length, other=-float("inf"))
    powers = tl.exp(row - tl.max(row, axis=0))
    tl.store(out + at, powers / tl.sum(powers, axis=0), mask=columns < length)


@triton.jit
def rms_norm(out, values, length, SIZE: tl.constexpr):
    start = tl.program_id(0) * length
    squares = tl.zeros([SIZE], tl.float32)
    for first in range(0, length, SIZE):
        columns = first + tl.arange(0, SIZE)
        part = tl.load(values + start + columns, mask=columns < length, other=0.0)
        squares += part * part
    scale = tl.rsqrt(tl.sum(squares, axis=0) / length)
    for first in range(0, length, SIZE):
        columns = first + tl.arange(0, SIZE)
        part = tl.load(values + start + columns, mask=columns < length)
        tl.store(out + start + columns, part * scale, mask=columns < length)


@triton.jit
def device_library(out, values, SIZE: tl.constexpr):
    at = tl.program_id(0) * SIZE + tl.arange(0, SIZE)
    x = tl.load(values + at)
    tl.store(out + at, libdevice.tanh(x) + libdevice.pow(tl.abs(x), 1.5) * libdevice.atan(x))


@triton.jit
def running_sum_of_sorted(out, values, SIZE: tl.constexpr):
    at = tl.program_id(0) * SIZE + tl.arange(0, SIZE)
    tl.store(out + at, tl.cumsum(tl.sort(tl.load(values + at)), axis=0))


@triton.jit
def histogram(out, values, length, SIZE: tl.constexpr):
    at = tl.program_id(0) * SIZE + tl.arange(0, SIZE)
    tl.atomic_add(out + tl.load(values + at, mask=at < length, other=0), 1, mask=at < length)


@triton.jit
def matmul(out, a, b, size, TILE: tl.constexpr, STEP: tl.constexpr):
    rows = tl.program_id(0) * TILE + tl.arange(0, TILE)[:, None]
    columns = tl.program_id(1) * TILE + tl.arange(0, TILE)[None, :]
    total = tl.zeros([TILE, TILE], tl.float32)
    for first in range(0, size, STEP):
        inner = first + tl.arange(0, STEP)
        left = tl.load(a + rows * size + inner[None, :], mask=inner[None, :] < size, other=0.0)
        right = tl.load(b + inner[:, None] * size + columns, mask=inner[:, None] < size, other=0.0)
        total = tl.dot(left, right, total)
    tl.store(out + rows * size + columns, total, mask=(rows < size) & (columns < size))


@triton.jit
def attention(out, q, k, v, length, TILE: tl.constexpr, DEPTH: tl.constexpr):
    rows, depth = tl.program_id(0) * TILE + tl.arange(0, TILE), tl.arange(0, DEPTH)
    queries = tl.load(q + rows[:, None] * DEPTH + depth[None, :])
    peak, weight = tl.full([TILE], -float("inf"), tl.float32), tl.zeros([TILE], tl.float32)
    total = tl.zeros([TILE, DEPTH], tl.float32)
    for first in range(0, length, TILE):
        columns = first + tl.arange(0, TILE)
        scores = tl.dot(queries, tl.load(k + columns[None, :] * DEPTH + depth[:, None]))
        scores = tl.where(columns[None, :] <= rows[:, None], scores, -float("inf"))
        new_peak = tl.maximum(peak, tl.max(scores, axis=1))
        powers, decay = tl.exp(scores - new_peak[:, None]), tl.exp(peak - new_peak)
        values = tl.load(v + columns[:, None] * DEPTH + depth[None, :])
        total = tl.dot(powers.to(tl.float16), values, total * decay[:, None])
        peak, weight = new_peak, weight * decay + tl.sum(powers, axis=1)
    tl.store(out + rows[:, None] * DEPTH + depth[None, :], total / weight[:, None])


@dataclass
class Case:
    """The kernel's first argument is its result, which starts as zeros."""

    function: triton.JITFunction
    grid: tuple
    inputs: list
    expected: np.ndarray
    constants: dict = field(default_factory=dict)
    tolerance: float = 1e-5

    @property
    def arguments(self):
        return [np.zeros_like(self.expected), *self.inputs]

    def compile(self, chip):
        """Specializes the arguments as a launch on tensors would."""
        signature, hints = dict.fromkeys(self.function.arg_names, "constexpr"), {}
        for index, (name, argument) in enumerate(zip(self.function.arg_names, self.arguments)):
            signature[name] = "*" * bool(argument.ndim) + TYPE_NAMES[argument.dtype.name]
            if argument.ndim:
                hints[index,] = [["tt.divisibility", 16], ["tt.pointer_range", 32]]
            elif argument % 16 == 0:
                hints[index,] = [["tt.divisibility", 16]]
        source = triton.compiler.ASTSource(self.function, signature, self.constants, hints)
        return triton.compile(source, target=GPUTarget("hip", chip, WAVE_SIZES[chip]))

    def run(self, kernel):
        block, lds = kernel.metadata.num_warps * kernel.metadata.warp_size, kernel.metadata.shared
        # Triton adds two pointers to scratch buffers, which these kernels do not use.
        return wavesmith.run(kernel.asm["hsaco"], *self.arguments, None, None, grid=self.grid, block=block, lds=lds)[0]


def _cases():
    def normalized(scores):
        return np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True)

    random = np.random.default_rng(0)
    x, length = random.normal(size=(4, 1000)).astype(np.float32), np.int32(1000)
    flat, numbers = x.ravel()[:2048], random.integers(0, 50, size=(4, 256), dtype=np.int32)
    a, b = random.integers(-4, 5, size=(2, 256, 256)).astype(np.float16)
    q, k, v = (random.normal(size=(3, 128, 64)) / 2).astype(np.float16)
    scores = np.where(np.tri(128, dtype=bool), q.astype(np.float32) @ k.T.astype(np.float32), -np.inf)
    counts = np.bincount(numbers.ravel()[:1000]).astype(np.int32)
    product = a.astype(np.float32) @ b.astype(np.float32)
    return [
        Case(softmax, (4,), [x, length], normalized(x), {"SIZE": 1024}),
        Case(rms_norm, (4,), [x, length], x / np.sqrt((x * x).mean(axis=1, keepdims=True)), {"SIZE": 256}),
        Case(device_library, (2,), [flat], np.tanh(flat) + abs(flat) ** 1.5 * np.arctan(flat), {"SIZE": 1024}),
        Case(running_sum_of_sorted, (4,), [numbers], np.sort(numbers).cumsum(axis=1, dtype=np.int32), {"SIZE": 256}),
        Case(histogram, (2,), [numbers, length], counts, {"SIZE": 512}),
        Case(matmul, (2, 2), [a, b, np.int32(256)], product, {"TILE": 128, "STEP": 32}),
        Case(attention, (2,), [q, k, v, np.int32(128)], normalized(scores) @ v, {"TILE": 64, "DEPTH": 64}, 2e-3),
    ]


CASES = {case.function.__name__: case for case in _cases()}
