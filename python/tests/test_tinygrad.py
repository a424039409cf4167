"""tinygrad's own kernels, rendered for named chips and run in the simulator."""

import pickle
import subprocess
import sys

import numpy as np
import pytest
from tinygrad import Tensor
from tinygrad.codegen import to_program
from tinygrad.device import CompileError
from tinygrad.helpers import Context, Target
from tinygrad.renderer.llvmir import AMDLLVMRenderer
from tinygrad.uop.ops import Ops

import wavesmith
import wavesmith.tinygrad


def renderer(chip):
    return AMDLLVMRenderer(Target("AMD", arch=chip))


@pytest.mark.parametrize("chip", ["gfx950", "gfx1100", "gfx1201"])
def test_a_matrix_product(chip):
    a, b = np.random.default_rng(0).integers(-4, 5, size=(2, 32, 32)).astype(np.float32)
    with Context(DEV="NULL"):
        product = (Tensor.empty(32, 32) @ Tensor.empty(32, 32)).relu()
        program = to_program(product.schedule_linear().src[-1].src[0], renderer(chip))
    [code] = [part.arg for part in program.src if part.op is Ops.BINARY]
    grid, block = program.arg.global_size, program.arg.local_size
    result, _, _ = wavesmith.run(code, np.zeros_like(a), a, b, grid=grid, block=block)
    np.testing.assert_array_equal(result, np.maximum(a @ b, 0))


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
