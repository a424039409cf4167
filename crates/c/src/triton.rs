//! The code generator that Triton 3.9 loads from `TRITON_AMD_CODEGEN_PATH`.

use std::ffi::{c_char, c_int, c_void};

use wavesmith::{FileType, Options};

use crate::boundary::{Outcome, answer, bytes, text};

const ABI_VERSION: u32 = 1;

/// The fields with an underscore tune or watch LLVM's own passes.
#[repr(C)]
struct TritonOptions {
    abi_version: u32,
    triple: *const c_char,
    cpu: *const c_char,
    features: *const c_char,
    _abi: *const c_char,
    _flags: *const c_char,
    _disabled_passes: *const c_char,
    fp_fusion: u8,
    disable_optimization: u8,
    _canonicalize_gep: u8,
    _dump_ir: u8,
    _timing: u8,
}

unsafe fn target(triple: *const c_char, cpu: *const c_char, features: *const c_char) -> Outcome<Options> {
    let [triple, mcpu, features] = [triple, cpu, features].map(|pointer| unsafe { text(pointer) });
    Ok(Options { triple: triple?, mcpu: mcpu?, mattr: features?.unwrap_or_default(), ..Options::default() })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn triton_amdgpu_compile(
    source: *const c_char,
    source_size: usize,
    options: *const TritonOptions,
    assembly: *mut *mut c_char,
    assembly_size: *mut usize,
    error: *mut *mut c_char,
) -> c_int {
    let work = || unsafe {
        if options.is_null() || options.cast::<u32>().read() != ABI_VERSION {
            return Err(format!("wavesmith knows only version {ABI_VERSION} of Triton's interface").into());
        }
        let given = &*options;
        let options = Options {
            optimize: given.disable_optimization == 0,
            contracts_floats: given.fp_fusion != 0,
            traps_unreachable: true,
            ..target(given.triple, given.cpu, given.features)?
        };
        Ok(wavesmith::compile(bytes(source, source_size)?, "kernel", &options)?.emit(FileType::Assembly)?)
    };
    unsafe { answer(work, assembly, assembly_size, error) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn triton_amdgpu_assemble(
    assembly: *const c_char,
    assembly_size: usize,
    triple: *const c_char,
    cpu: *const c_char,
    features: *const c_char,
    object: *mut *mut c_char,
    object_size: *mut usize,
    error: *mut *mut c_char,
) -> c_int {
    let work = || unsafe {
        let text = std::str::from_utf8(bytes(assembly, assembly_size)?)?;
        Ok(wavesmith::assemble(text, "kernel.s", &target(triple, cpu, features)?)?.write())
    };
    unsafe { answer(work, object, object_size, error) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn triton_amdgpu_free(pointer: *mut c_void) {
    unsafe { crate::wavesmith_free(pointer) }
}

#[unsafe(no_mangle)]
extern "C" fn triton_amdgpu_revision() -> *const c_char {
    concat!("wavesmith-", env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
