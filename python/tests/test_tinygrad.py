"""tinygrad's own kernels, rendered for named chips and run in the simulator."""

import pickle
import subprocess
import sys

import numpy as np
import pytest
from tinygrad import Tensor
from tinygrad.codegen import to_program
from tinygrad.device import CompileError
from tinygrad.dtype import _to_np_dtype
from tinygrad.helpers import Context, Target
from tinygrad.renderer.llvmir import AMDLLVMRenderer
from tinygrad.uop.ops import Ops

import wavesmith
import wavesmith.tinygrad


def renderer(chip):
    return AMDLLVMRenderer(Target("AMD", arch=chip))


# Each is one kernel, in tinygrad and in NumPy.
OPERATIONS = {
    "matmul": (lambda a, b: (a @ b).relu(), lambda a, b: np.maximum(a @ b, 0)),
    "sum": (lambda a, b: (a * b).sum(axis=0), lambda a, b: (a * b).sum(axis=0)),
    "pad": (lambda a, b: a[2:].pad(((1, 1), (0, 0))) - b.T, lambda a, b: np.pad(a[2:], ((1, 1), (0, 0))) - b.T),
    "where": (lambda a, b: (a < b).where(a * a, b), lambda a, b: np.where(a < b, a * a, b)),
}


@pytest.mark.parametrize("chip", ["gfx950", "gfx1100", "gfx1201"])
@pytest.mark.parametrize("dtype", ["float16", "float32", "float64", "int16", "int64"])
@pytest.mark.parametrize("name", OPERATIONS)
def test_an_operation(name, dtype, chip):
    a, b = np.random.default_rng(0).integers(-4, 5, size=(2, 32, 32)).astype(dtype)
    with Context(DEV="NULL"):
        tensor = OPERATIONS[name][0](Tensor.empty(32, 32, dtype=dtype), Tensor.empty(32, 32, dtype=dtype))
        [call] = tensor.schedule_linear().src
        program = to_program(call.src[0], renderer(chip))
    [code] = [part.arg for part in program.src if part.op is Ops.BINARY]
    grid, block = program.arg.global_size, program.arg.local_size
    result, _, _ = wavesmith.run(code, np.zeros(tensor.shape, _to_np_dtype(tensor.dtype)), a, b, grid=grid, block=block)
    np.testing.assert_array_equal(result, OPERATIONS[name][1](a, b))


def test_a_worker_process_compiles_without_llvm():
    worker = (
        "import pickle, sys\n"
        "code = pickle.load(sys.stdin.buffer).compiler.compile('define amdgpu_kernel void @k() { ret void }')\n"
        "print(code[1:4].decode(), 'libLLVM' in open('/proc/self/maps').read())"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", worker], input=pickle.dumps(renderer("gfx1100")))
        == b"ELF False\n"
    )


def test_errors_are_tinygrads():
    with pytest.raises(CompileError, match="input:1:1"):
        renderer("gfx1100").compiler.compile("nonsense")


def test_tinygrads_other_llvm_compilers_are_still_there():
    from tinygrad.runtime.support.compiler_llvm import CPULLVMCompiler

    assert CPULLVMCompiler.__module__.startswith("tinygrad")
    assert isinstance(renderer("gfx1100").compiler, wavesmith.tinygrad.WavesmithCompiler)


def test_two_builds_of_one_version_share_no_cache(monkeypatch, tmp_path):
    keys = set()
    for build in "ab":
        (tmp_path / build).write_text(build)
        monkeypatch.setattr(wavesmith._native, "__file__", str(tmp_path / build))
        monkeypatch.setattr(wavesmith._build, "identity", wavesmith._build.identity.__wrapped__)
        keys.add(wavesmith.tinygrad.WavesmithCompiler("gfx1100").cachekey)
        monkeypatch.undo()
    assert len(keys) == 2
    assert all(wavesmith.__version__.replace(".", "_") in key for key in keys)
