"""Real Triton kernels, compiled for named chips and run in the simulator."""

import numpy as np
import pytest
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

import wavesmith
import wavesmith.triton

CHIPS = [("gfx942", 64), ("gfx1100", 32), ("gfx1201", 32)]


@triton.jit
def softmax(out, values, length, SIZE: tl.constexpr):
    columns = tl.arange(0, SIZE)
    at = tl.program_id(0) * length + columns
    row = tl.load(values + at, mask=columns < length, other=-float("inf"))
    powers = tl.exp(row - tl.max(row, axis=0))
    tl.store(out + at, powers / tl.sum(powers, axis=0), mask=columns < length)


@triton.jit
def matmul(out, a, b, SIZE: tl.constexpr):
    at = tl.arange(0, SIZE)[:, None] * SIZE + tl.arange(0, SIZE)[None, :]
    tl.store(out + at, tl.dot(tl.load(a + at), tl.load(b + at)))


@pytest.fixture(autouse=True, params=["hook", "library"])
def back_end(request, tmp_path):
    with triton.knobs.runtime.scope(), triton.knobs.amd.scope(), triton.knobs.cache.scope():
        triton.knobs.cache.dir = str(tmp_path)
        if request.param == "hook":
            wavesmith.triton.enable()
        else:
            triton.knobs.amd.codegen_path = wavesmith._native.__file__
        yield


def first_result(function, types, size, chip, grid, *arguments):
    signature = dict(zip(function.arg_names, [*types, "constexpr"]))
    kernel = triton.compile(
        triton.compiler.ASTSource(function, signature, {"SIZE": size}), target=GPUTarget("hip", *chip)
    )
    # LLVM would have written its statistics as comments.
    assert "; Occupancy" not in kernel.asm["amdgcn"]
    block, lds = kernel.metadata.num_warps * chip[1], kernel.metadata.shared
    # Triton adds two pointers to scratch buffers, which these kernels do not use.
    return wavesmith.run(kernel.asm["hsaco"], *arguments, None, None, grid=grid, block=block, lds=lds)[0]


@pytest.mark.parametrize("chip", CHIPS)
def test_softmax(chip):
    values = np.random.default_rng(0).normal(size=(3, 400)).astype(np.float32)
    result = first_result(
        softmax, ["*fp32", "*fp32", "i32"], 512, chip, 3, np.zeros_like(values), values, np.int32(400)
    )
    np.testing.assert_allclose(result, np.exp(values) / np.exp(values).sum(axis=1, keepdims=True), rtol=1e-5)


@pytest.mark.parametrize("chip", CHIPS)
def test_matmul(chip):
    a, b = np.random.default_rng(0).integers(-4, 5, size=(2, 32, 32)).astype(np.float16)
    result = first_result(matmul, ["*fp32", "*fp16", "*fp16"], 32, chip, 1, np.zeros((32, 32), np.float32), a, b)
    np.testing.assert_array_equal(result, a.astype(np.float32) @ b.astype(np.float32))
