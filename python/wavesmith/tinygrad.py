"""Importing this makes wavesmith the compiler behind tinygrad's AMD:LLVM renderer."""

from __future__ import annotations

import tempfile

from tinygrad.device import CompileError, Compiler
from tinygrad.runtime.support import compiler_llvm

import wavesmith


class WavesmithCompiler(Compiler):  # type: ignore[misc]
    """A worker process gets this by pickle, and so imports this module too."""

    def __init__(self, arch: str) -> None:
        self.arch = arch
        super().__init__(f"compile_wavesmith_{wavesmith.__version__}_{arch}".replace(".", "_").replace(":", "_"))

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


compiler_llvm.AMDLLVMCompiler = WavesmithCompiler
