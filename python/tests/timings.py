"""Times each interface, and each framework's cold compiles with and without wavesmith. docs/performance.md has the method."""

import functools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

import wavesmith

ROOT = Path(__file__).parents[2]
ROUNDS = 3


def interfaces():
    for path in ROOT / "examples/saxpy.ll", ROOT / "examples/collatz.ll":
        print(path.name, flush=True)
        example = ["cargo", "run", "--quiet", "--release", "--package=wavesmith-c", "--example=latency", path]
        subprocess.run(example, cwd=ROOT, check=True)
        call = functools.partial(wavesmith.compile, path.read_text(), mcpu="gfx1100")
        print(f"Python: {statistics.median(timeit.repeat(call, number=1, repeat=20_000)) * 1e6:.1f} us")


def tinygrad(compiler):
    """From the tensor expression of two transformer blocks and their gradients to every kernel's binary."""
    os.environ.update(DEV="NULL", CACHELEVEL="0")
    if compiler == "wavesmith":
        __import__("wavesmith.tinygrad")
    else:
        # tinygrad would take any version that it finds, and early ones refuse its IR.
        os.environ["LLVM_PATH"] = str(Path(shutil.which("llc-22")).resolve().parents[1] / "lib/libLLVM-22.so")
    from tinygrad import Tensor
    from tinygrad.codegen import to_program
    from tinygrad.helpers import Target
    from tinygrad.renderer.llvmir import AMDLLVMRenderer

    start = time.process_time()
    x, weights = Tensor.empty(4, 128, 256), [Tensor.empty(256, 256) for _ in range(12)]
    for q, k, v, out, up, down in (weights[:6], weights[6:]):
        heads = [(x.layernorm() @ weight).reshape(4, 128, 4, 64).transpose(1, 2) for weight in (q, k, v)]
        x = x + Tensor.scaled_dot_product_attention(*heads, is_causal=True).transpose(1, 2).reshape(x.shape) @ out
        x = x + (x.layernorm() @ up).gelu() @ down
    renderer = AMDLLVMRenderer(Target("AMD", arch="gfx1100"))
    kernels = dict.fromkeys(call.src[0] for call in Tensor.schedule_linear(*x.square().mean().gradient(*weights)).src)
    for kernel in kernels:
        to_program(kernel, renderer)
    return {"kernels": len(kernels), "seconds": time.process_time() - start}


def modelled_cycles(case, kernel, folder):
    import numpy as np

    words = [f"i32:{argument}" for argument in case.arguments]
    for index, argument in enumerate(case.arguments):
        if argument.ndim:
            words[index] = f"{folder}/{index}.npy"
            np.save(words[index], argument)
    block, grid = kernel.metadata.num_warps * kernel.metadata.warp_size, ",".join(map(str, case.grid))
    launch = [f"--grid={grid}", f"--block={block}", f"--lds={kernel.metadata.shared}", *words, "null", "null"]
    command = [sys.executable, "-m", "wavesmith", "run", "-", "--json", *launch]
    return json.loads(subprocess.check_output(command, input=kernel.asm["hsaco"]))["cycles"]


def triton(compiler):
    from triton import knobs
    from triton_kernels import CASES

    from wavesmith.triton import enable

    if compiler == "library":
        knobs.amd.codegen_path = wavesmith._native.__file__
    elif compiler != "llvm":
        enable(llvm_optimizer=compiler == "hook after O3")
    with tempfile.TemporaryDirectory() as folder:
        knobs.cache.dir, knobs.language.default_fp_fusion = folder, True
        start = time.process_time()
        kernels = [(case, case.compile(chip)) for chip in ["gfx942", "gfx1100"] for case in CASES.values()]
        seconds = time.process_time() - start
        cycles = statistics.geometric_mean(modelled_cycles(*kernel, folder) for kernel in kernels)
    return {"kernels": len(kernels), "seconds": seconds, "cycles": cycles}


def frameworks():
    compilers = {"tinygrad": ["llvm", "wavesmith"], "triton": ["llvm", "library", "hook after O3", "hook"]}
    for framework, names in compilers.items():
        for compiler in names:
            runs = [subprocess.check_output([sys.executable, __file__, framework, compiler]) for _ in range(ROUNDS)]
            print(framework, compiler, min(map(json.loads, runs), key=lambda run: run["seconds"]), flush=True)


if __name__ == "__main__":
    if len(sys.argv) == 3:
        print(json.dumps({"tinygrad": tinygrad, "triton": triton}[sys.argv[1]](sys.argv[2])))
    else:
        interfaces()
        frameworks()
