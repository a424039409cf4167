//! The C interface. No panic crosses it, and it keeps no state, so any thread may call it.

#![expect(unsafe_code, reason = "this is the C boundary")]

mod boundary;
mod triton;

use std::ffi::{c_char, c_int, c_void};

use boundary::{answer, bytes, text};
use wavesmith::FileType;

/// What to make.
#[repr(C)]
pub enum Output {
    /// A linked ELF file, which a runtime can load.
    CodeObject,
    /// A relocatable ELF file.
    Object,
    Assembly,
}

/// Zero is the default for every field.
#[repr(C)]
pub struct Options {
    /// A chip or a target id. By default the functions' "target-cpu".
    pub mcpu: *const c_char,
    /// Features, as in "+cumode,+wavefrontsize64".
    pub mattr: *const c_char,
    /// By default the module's, or else "amdgcn-amd-amdhsa".
    pub triple: *const c_char,
    /// One of `WavesmithOutput`.
    pub output: c_int,
    /// As -O0.
    pub skip_optimization: bool,
    /// As -fp-contract=fast.
    pub contract_floats: bool,
}

/// Compiles LLVM IR, as text or bitcode.
///
/// On success it returns 0, sets `*output` and `*output_size`, and sets `*error` to null. A zero byte follows the output.
/// On failure it returns 1, and sets `*output` to null and `*error` to a message. Give either to `wavesmith_free`.
///
/// # Safety
/// `source` must have `source_size` bytes, and the options' strings must be null or end in a zero. Any other pointer must
/// be valid or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wavesmith_compile(
    source: *const c_char,
    source_size: usize,
    options: *const Options,
    output: *mut *mut c_char,
    output_size: *mut usize,
    error: *mut *mut c_char,
) -> c_int {
    let work = || unsafe {
        let given = options.as_ref().ok_or("the options are null")?;
        let file_type = match given.output {
            code if code == Output::CodeObject as c_int => FileType::CodeObject,
            code if code == Output::Object as c_int => FileType::Object,
            code if code == Output::Assembly as c_int => FileType::Assembly,
            code => return Err(format!("{code} is not a kind of output").into()),
        };
        let options = wavesmith::Options {
            mcpu: text(given.mcpu)?,
            mattr: text(given.mattr)?.unwrap_or_default(),
            triple: text(given.triple)?,
            optimize: !given.skip_optimization,
            contracts_floats: given.contract_floats,
            ..wavesmith::Options::default()
        };
        Ok(wavesmith::compile(bytes(source, source_size)?, "input", &options)?.emit(file_type)?)
    };
    unsafe { answer(work, output, output_size, error) }
}

/// Frees an output or a message.
///
/// # Safety
/// It must be null, or come from this library and not have been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wavesmith_free(pointer: *mut c_void) {
    unsafe { libc::free(pointer) }
}

/// The library's version, such as "0.1.0". It is not to be freed.
#[unsafe(no_mangle)]
pub extern "C" fn wavesmith_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
