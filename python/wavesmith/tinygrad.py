"""Importing this makes wavesmith the compiler behind tinygrad's AMD:LLVM renderer."""

from __future__ import annotations

import importlib.util
import sys
import tempfile
from typing import Any

from tinygrad.device import CompileError, Compiler
from tinygrad.renderer.llvmir import AMDLLVMRenderer

import wavesmith
from wavesmith import _build


class WavesmithCompiler(Compiler):  # type: ignore[misc]
    def __init__(self, arch: str) -> None:
        self.arch = arch
        super().__init__(f"compile_wavesmith_{_build.identity()}_{arch}".replace(".", "_").replace(":", "_"))

    def compile(self, src: str) -> bytes:
        try:
            return wavesmith.compile(src, output="obj", mcpu=self.arch, mattr="+cumode")
        except wavesmith.Error as error:
            raise CompileError(str(error)) from error

    def disassemble(self, lib: bytes) -> None:
        with tempfile.NamedTemporaryFile() as file:
            file.write(lib)
            file.flush()
            wavesmith._native.main(["wavesmith", "disasm", file.name])


def _renderer(target: object) -> object:
    return AMDLLVMRenderer(target)


def _replace_compiler(module_name: str) -> None:
    """The module loads libLLVM, so it is only run once something else in it is asked for."""
    if module_name not in sys.modules:
        spec = importlib.util.find_spec(module_name)
        if spec is None or (loader := spec.loader) is None:
            raise ImportError(f"this version of tinygrad has no {module_name}")
        module = sys.modules[module_name] = importlib.util.module_from_spec(spec)

        def load(name: str) -> Any:
            if name.startswith("__"):
                raise AttributeError(name)
            del vars(module)["__getattr__"]
            loader.exec_module(module)
            _replace_compiler(module_name)
            return getattr(module, name)

        vars(module)["__getattr__"] = load
    vars(sys.modules[module_name])["AMDLLVMCompiler"] = WavesmithCompiler


_replace_compiler("tinygrad.runtime.support.compiler_llvm")
# A worker process gets its renderer by pickle. Naming a function of this module there makes it import this module too.
AMDLLVMRenderer.__reduce__ = lambda self: (_renderer, (self.target,))
