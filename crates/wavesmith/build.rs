//! Tunes how the command is linked, since starting it is much of a small compile.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=function-order.ld");
    if !env::var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu")) {
        return;
    }
    // At a fixed address its tables need no relocating.
    println!("cargo::rustc-link-arg-bins=-no-pie");

    // Not every linker that a user may choose, such as mold, takes a script that adds to its own.
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let is_chosen = ["fuse-ld", "ld-path", "linker"].iter().any(|flag| flags.contains(flag))
        || ["RUSTC_LINKER", "MOLD_PATH"].iter().any(|name| env::var_os(name).is_some());
    if !is_chosen && env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rustc-link-arg-bins=-T{}/function-order.ld", env!("CARGO_MANIFEST_DIR"));
    }
}
