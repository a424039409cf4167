//! Prints the median microseconds that the Rust and the C interface take to compile a file for gfx1100.

#![expect(unsafe_code, reason = "it calls the C interface")]

use std::ptr::{null, null_mut};
use std::time::Instant;

use wavesmith::{Context, FileType, Options};

const CALLS: usize = 20_000;

fn median_microseconds(mut call: impl FnMut()) -> f64 {
    let time = |_| {
        let start = Instant::now();
        call();
        start.elapsed()
    };
    let mut times: Vec<_> = (0..CALLS).map(time).collect();
    times.sort_unstable();
    times[CALLS / 2].as_secs_f64() * 1e6
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let ir = std::fs::read(std::env::args().nth(1).ok_or("name a file of IR")?)?;
    let context = Context::new(Options::for_chip("gfx1100"))?;
    let rust = median_microseconds(|| _ = context.compile(&ir).unwrap().emit(FileType::CodeObject).unwrap());

    let options = wavesmith_c::Options {
        mcpu: c"gfx1100".as_ptr(),
        mattr: null(),
        triple: null(),
        output: wavesmith_c::Output::CodeObject as _,
        skip_optimization: false,
        contract_floats: false,
    };
    let c = median_microseconds(|| unsafe {
        let (mut code, mut size) = (null_mut(), 0);
        let status =
            wavesmith_c::wavesmith_compile(ir.as_ptr().cast(), ir.len(), &options, &mut code, &mut size, null_mut());
        assert_eq!(status, 0);
        wavesmith_c::wavesmith_free(code.cast());
    });
    println!("Rust: {rust:.1} us\nC: {c:.1} us");
    Ok(())
}
