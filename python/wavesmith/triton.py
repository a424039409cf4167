"""Makes wavesmith Triton's back end for AMD GPUs."""

from __future__ import annotations

import re
from typing import Any

from triton import knobs

import wavesmith


def _replace_stages(stages: dict[str, Any], options: Any) -> None:
    def to_assembly(ir: str, metadata: dict[str, Any]) -> str:
        [metadata["name"]] = re.findall(r"^define .*amdgpu_kernel void @(\w+)", ir, re.MULTILINE)
        settings = {"mcpu": options.arch, "contract_floats": options.enable_fp_fusion, "trap_unreachable": True}
        return wavesmith.compile(ir, output="asm", **settings).decode()

    stages["amdgcn"] = to_assembly
    stages["hsaco"] = lambda assembly, _metadata: wavesmith.assemble(assembly, mcpu=options.arch)


def _hook(*arguments: Any) -> tuple[str, str] | None:
    """With no arguments, Triton asks for what joins its cache key. The other back ends call it too."""
    if not arguments:
        return "wavesmith", wavesmith.__version__
    _backend, stages, options, *_ = arguments
    if "amdgcn" in stages:
        _replace_stages(stages, options)
    return None


def enable() -> None:
    """Installs the stages hook, of which a process has only one."""
    if knobs.runtime.add_stages_inspection_hook not in (None, _hook):
        raise wavesmith.Error("Triton already has another stages hook")
    knobs.runtime.add_stages_inspection_hook = _hook
