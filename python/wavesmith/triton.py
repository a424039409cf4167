"""Makes wavesmith Triton's back end for AMD GPUs."""

from __future__ import annotations

import re
import types
from dataclasses import dataclass
from typing import Any

from triton import knobs

import wavesmith
from wavesmith import _build


def _without_llvms_optimizer(make_llir: types.FunctionType) -> types.FunctionType:
    """Triton has no switch for this, so a copy of its function is given a copy of its `llvm` module."""
    llvm = types.SimpleNamespace(**vars(make_llir.__globals__["llvm"]))
    llvm.optimize_module = lambda *_arguments, **_keywords: None
    return types.FunctionType(make_llir.__code__, {**make_llir.__globals__, "llvm": llvm})


@dataclass(frozen=True)
class _Hook:
    keeps_llvms_optimizer: bool

    def __call__(self, *arguments: Any) -> tuple[str, str] | None:
        """With no arguments, Triton asks for what joins its cache key. The other back ends call it too."""
        if not arguments:
            key = f"wavesmith-{_build.identity()}-{self.keeps_llvms_optimizer}"
            return key, key
        backend, stages, options, *_ = arguments
        if "amdgcn" in stages:
            self._replace_stages(backend, stages, options)
        return None

    def _replace_stages(self, backend: Any, stages: dict[str, Any], options: Any) -> None:
        def to_assembly(ir: str, metadata: dict[str, Any]) -> str:
            [metadata["name"]] = re.findall(r"^define .*amdgpu_kernel void @(\w+)", ir, re.MULTILINE)
            settings = {"mcpu": options.arch, "contract_floats": options.enable_fp_fusion, "trap_unreachable": True}
            return wavesmith.compile(ir, output="asm", **settings).decode()

        if not self.keeps_llvms_optimizer:
            make_llir = _without_llvms_optimizer(backend.make_llir)
            stages["llir"] = lambda module, metadata: make_llir(module, metadata, options)
        stages["amdgcn"] = to_assembly
        stages["hsaco"] = lambda assembly, _metadata: wavesmith.assemble(assembly, mcpu=options.arch)


def enable(*, llvm_optimizer: bool = False) -> None:
    """Installs the stages hook, of which a process has only one.

    With `llvm_optimizer`, LLVM's O3 still runs first. Compiling then takes longer, and the code is faster.
    """
    if not isinstance(knobs.runtime.add_stages_inspection_hook, _Hook | None):
        raise wavesmith.Error("Triton already has another stages hook")
    knobs.runtime.add_stages_inspection_hook = _Hook(llvm_optimizer)
