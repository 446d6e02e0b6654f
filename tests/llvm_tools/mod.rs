//! Running the tools of LLVM's releases.

use std::io::Write;
use std::process::{Command, Stdio};

/// Those that `make test` installs, unless `make releases` has found more.
pub fn releases() -> Vec<u32> {
    let chosen = std::env::var("IRMETA_TEST_LLVMS").unwrap_or("14 16 19 22".into());
    chosen.split_whitespace().map(|release| release.parse().unwrap()).collect()
}

/// What a tool of a release makes of its input, if it has no complaint.
pub fn try_tool(name: &str, release: u32, flags: &[&str], input: &[u8]) -> Result<Vec<u8>, String> {
    let mut tool = Command::new(format!("{name}-{release}"));
    tool.args(flags).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = tool.spawn().expect("`make test` installs each LLVM release");
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    match output.status.success() && output.stderr.is_empty() {
        true => Ok(output.stdout),
        false => Err(String::from_utf8_lossy(&output.stderr).into()),
    }
}
