import json
import re
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest

import wavesmith

ROOT = Path(__file__).parents[2]
SCALE = """
define amdgpu_kernel void @scale(ptr addrspace(1) %to, ptr addrspace(1) %from, float %factor) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %source = getelementptr float, ptr addrspace(1) %from, i32 %id
  %target = getelementptr float, ptr addrspace(1) %to, i32 %id
  %value = load float, ptr addrspace(1) %source
  %scaled = fmul float %value, %factor
  store float %scaled, ptr addrspace(1) %target
  ret void
}
"""


@pytest.fixture(scope="module")
def code():
    return wavesmith.compile(SCALE, mcpu="gfx1100")


@pytest.mark.parametrize("dtype", ["<f4", ">f4"])
@pytest.mark.parametrize("order", ["C", "F"])
def test_run_returns_new_arrays(code, dtype, order):
    values = np.arange(12).reshape(3, 4).astype(dtype, order=order)
    zeros = np.zeros((3, 4), np.float32)
    scaled, unchanged = wavesmith.run(code, zeros, values, np.float32(1.5), grid=1, block=12)
    np.testing.assert_array_equal(scaled, values * 1.5)
    np.testing.assert_array_equal(unchanged, values)
    assert not zeros.any()


def test_an_array_passed_twice_is_one_buffer(code):
    values = np.ones(4, np.float32)
    assert [list(array) for array in wavesmith.run(code, values, values, np.float32(2), grid=1, block=4)] == [
        [2] * 4
    ] * 2


def test_assembly_gives_the_same_code(code):
    assembly = wavesmith.compile(SCALE.encode(), mcpu="gfx1100", output="asm").decode()
    assert wavesmith.verify(SCALE, against=wavesmith.assemble(assembly), mcpu="gfx1100")["scale"].outcome == "agreed"
    assert wavesmith.check(code) == []
    hasty = wavesmith.assemble(re.sub(r"s_waitcnt .*", "", assembly))
    assert "wait" in wavesmith.check(hasty)[0]
    assert wavesmith.verify(SCALE, against=hasty, mcpu="gfx1100")["scale"].outcome == "differed"


def test_errors_name_their_cause(code):
    small = np.zeros(2, np.float32)
    with pytest.raises(wavesmith.Error, match="input:7:24: %valve is not defined"):
        wavesmith.compile(SCALE.replace("fmul float %value", "fmul float %valve"), mcpu="gfx1100")
    with pytest.raises(TypeError, match="mcup"):
        wavesmith.compile(SCALE, mcup="gfx1100")
    with pytest.raises(TypeError, match="np.int32"):
        wavesmith.run(code, small, small, 2.0, grid=1, block=2)
    with pytest.raises(wavesmith.Error, match="argument"):
        wavesmith.run(code, small, grid=1, block=2)
    with pytest.raises(wavesmith.Fault, match="outside 'array 0'"):
        wavesmith.run(code, small, small, np.float32(2), grid=1, block=3)


def test_an_unknown_feature_is_a_warning():
    with pytest.warns(UserWarning, match="'[+]warp' is unknown") as caught:
        wavesmith.compile(SCALE, mcpu="gfx1100", mattr="+warp")
    assert caught[0].filename == __file__


def test_explain():
    assert "from %id = call" in wavesmith.explain(SCALE, mcpu="gfx1100")
    [kernel] = json.loads(wavesmith.explain(SCALE, mcpu="gfx1100", output="json"))["functions"]
    assert (kernel["name"], kernel["occupancy"]["waves"]) == ("scale", 16)


def test_other_threads_run_during_a_compile():
    many = "".join(SCALE.replace("@scale", f"@scale{number}") for number in range(3000))
    worker = threading.Thread(target=wavesmith.compile, args=[many], kwargs={"mcpu": "gfx1100"})
    turns = 0
    worker.start()
    while worker.is_alive():
        turns += 1
        time.sleep(0.001)
    assert turns > 5


def test_the_package_brings_the_command():
    command = [Path(sys.executable).with_name("wavesmith"), "compile", "-mcpu=gfx942"]
    assert "s_endpgm" in subprocess.run(command, input=SCALE, text=True, capture_output=True, check=True).stdout
    assert subprocess.run(command, input="nonsense", text=True, capture_output=True, check=False).returncode == 1


@pytest.mark.parametrize("example", re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL))
def test_the_readmes_examples_print_what_they_say(example):
    printed = subprocess.check_output([sys.executable, "-c", example], cwd=ROOT, text=True)
    assert printed.splitlines() == re.findall(r"# (.*)", example)
