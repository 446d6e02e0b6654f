//! Tells the crate its target, and with the feature `headers` generates the C headers.

use std::env;

#[cfg(feature = "headers")]
#[path = "generate/headers.rs"]
mod headers;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_POINTER_WIDTH")? != "64" {
        return Err("irmeta needs a 64-bit target: its handles are 64 bits wide".into());
    }
    // Rust's name for RISC-V has the extensions in it, and LLVM's does not.
    let host = env::var("TARGET")?.replace("riscv64gc", "riscv64");
    println!("cargo::rustc-env=IRMETA_HOST_TRIPLE={host}");
    #[cfg(feature = "headers")]
    headers::generate()?;
    Ok(())
}
