//! Links the binary at a fixed address on Linux. The loader would otherwise correct some 25,000 pointers in
//! the tables of our libraries at every start, which takes longer than solving a small board.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let has = |key: &str, value: &str| env::var(key).is_ok_and(|all| all.split(',').any(|own| own == value));
    // A static link chooses this for itself. One that `cargo rustc --` asks for is not seen here, and needs
    // `-C relocation-model=static` too.
    let is_dynamic = !has("CARGO_CFG_TARGET_FEATURE", "crt-static");
    if has("CARGO_CFG_TARGET_OS", "linux") && has("CARGO_CFG_TARGET_ENV", "gnu") && is_dynamic {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
