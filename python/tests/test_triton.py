"""Real Triton kernels, compiled for named chips and run in the simulator."""

import numpy as np
import pytest
import triton
from triton._C.libtriton import llvm
from triton_kernels import CASES

import wavesmith
import wavesmith.triton


@pytest.fixture(autouse=True)
def fresh_knobs(tmp_path):
    with triton.knobs.runtime.scope(), triton.knobs.amd.scope(), triton.knobs.cache.scope():
        triton.knobs.cache.dir = str(tmp_path)
        yield


def check(case, chip):
    kernel = case.compile(chip)
    # LLVM would have written its statistics as comments.
    assert "; Occupancy" not in kernel.asm["amdgcn"]
    np.testing.assert_allclose(case.run(kernel), case.expected, rtol=case.tolerance, atol=case.tolerance)
    return kernel


@pytest.mark.parametrize("chip", ["gfx942", "gfx950", "gfx1100", "gfx1201"])
@pytest.mark.parametrize("name", CASES)
def test_the_hook_replaces_llvms_optimizer_and_back_end(name, chip, monkeypatch):
    monkeypatch.setattr(llvm, "optimize_module", lambda *_arguments, **_keywords: pytest.fail("O3 ran"))
    wavesmith.triton.enable()
    check(CASES[name], chip)


@pytest.mark.parametrize("chip", ["gfx942", "gfx1100"])
@pytest.mark.parametrize("name", ["softmax", "matmul"])
def test_the_library_is_a_code_generator(name, chip):
    triton.knobs.amd.codegen_path = wavesmith._native.__file__
    check(CASES[name], chip)


def test_llvms_optimizer_can_be_kept_and_has_its_own_cache_entries():
    lengths = []
    for llvm_optimizer in [False, True]:
        wavesmith.triton.enable(llvm_optimizer=llvm_optimizer)
        lengths.append(check(CASES["rms_norm"], "gfx1201").asm["llir"].count(" = "))
    assert lengths[1] < lengths[0]


def test_another_hook_is_left_alone():
    triton.knobs.runtime.add_stages_inspection_hook = print
    with pytest.raises(wavesmith.Error, match="another stages hook"):
        wavesmith.triton.enable()
