#[cfg(target_os = "linux")]
mod heap;

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    heap::reserve();
    wavesmith::cli::main(std::env::args_os()).into()
}
