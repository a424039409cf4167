//! Moves strings, buffers and failures between C and Rust.

use std::error::Error;
use std::ffi::{CStr, c_char, c_int};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;

pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// None for a null or empty string.
pub unsafe fn text(pointer: *const c_char) -> Outcome<Option<String>> {
    let text = if pointer.is_null() { "" } else { unsafe { CStr::from_ptr(pointer) }.to_str()? };
    Ok((!text.is_empty()).then(|| text.into()))
}

pub unsafe fn bytes<'a>(pointer: *const c_char, size: usize) -> Outcome<&'a [u8]> {
    if pointer.is_null() {
        return Err("the input is null".into());
    }
    Ok(unsafe { std::slice::from_raw_parts(pointer.cast(), size) })
}

/// A copy from `malloc` with a zero after it; null if there is no memory.
fn to_c(bytes: &[u8]) -> *mut c_char {
    // SAFETY: the block has room for the bytes and the zero.
    unsafe {
        let copy = libc::malloc(bytes.len() + 1).cast::<u8>();
        if !copy.is_null() {
            copy.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
            copy.add(bytes.len()).write(0);
        }
        copy.cast()
    }
}

/// Does the work, and fills in those of the caller's results that are not null.
pub unsafe fn answer(
    work: impl FnOnce() -> Outcome<Vec<u8>>,
    output: *mut *mut c_char,
    output_size: *mut usize,
    error: *mut *mut c_char,
) -> c_int {
    let outcome = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err("an internal error in wavesmith".into()));
    let mut status = c_int::from(outcome.is_err());
    // SAFETY: the caller passes valid pointers, or null ones.
    unsafe {
        if let Some(output) = output.as_mut() {
            *output = outcome.as_deref().map_or(null_mut(), to_c);
            status = output.is_null().into();
        }
        if let Some(size) = output_size.as_mut() {
            *size = outcome.as_ref().map_or(0, Vec::len);
        }
        if let Some(error) = error.as_mut() {
            *error = outcome.err().map_or(null_mut(), |cause| to_c(cause.to_string().as_bytes()));
        }
    }
    status
}
