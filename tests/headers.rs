//! The committed headers are the ones that `generate/headers.rs` writes.

use std::fs;
use std::path::{Path, PathBuf};

/// The `.h` files under `root`, by their paths from it.
fn headers(root: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut folders = vec![root.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "h") {
                found.push(path.strip_prefix(root).unwrap().to_owned());
            }
        }
    }
    found.sort();
    found
}

#[test]
fn committed_headers_are_fresh() {
    let generated = Path::new(env!("OUT_DIR")).join("include");
    let committed = Path::new("include");
    let names = headers(&generated);
    assert!(names.contains(&"irmeta.h".into()));
    assert_eq!(headers(committed), names, "run `make headers`");
    for name in names {
        assert!(
            fs::read(committed.join(&name)).unwrap() == fs::read(generated.join(&name)).unwrap(),
            "include/{} is out of date: run `make headers`",
            name.display()
        );
    }
}
