//! Source paths, which are compared by whole components on any platform.

use crate::error::Result;

/// Whether the path starts with a drive or has a backslash, so that backslashes part it.
fn is_windows(path: &[u8]) -> bool {
    matches!(path, [b'a'..=b'z' | b'A'..=b'Z', b':', ..])
        || !path.starts_with(b"/") && path.contains(&b'\\')
}

fn is_absolute(path: &[u8]) -> bool {
    matches!(path, [b'/' | b'\\', ..] | [b'a'..=b'z' | b'A'..=b'Z', b':', b'/' | b'\\', ..])
}

/// `name` as seen from `directory`.
pub(super) fn joined(directory: &[u8], name: &[u8]) -> Vec<u8> {
    let separator = if is_windows(directory) && directory.contains(&b'\\') { b"\\" } else { b"/" };
    match directory {
        _ if is_absolute(name) => name.to_vec(),
        [] | [.., b'/' | b'\\'] => [directory, name].concat(),
        _ if name.is_empty() => directory.to_vec(),
        _ => [directory, separator, name].concat(),
    }
}

/// What follows the components of `prefix` in `path`, if it starts with them.
fn after<'a>(prefix: &[u8], path: &'a [u8]) -> Option<&'a [u8]> {
    let windows = is_windows(prefix) || is_windows(path);
    let parts = move |byte: &u8| *byte == b'/' || windows && *byte == b'\\';
    let trimmed = |path: &'a [u8]| &path[path.iter().take_while(|byte| parts(byte)).count()..];
    if prefix.first().is_some_and(parts) != path.first().is_some_and(parts) {
        return None;
    }
    let mut components = prefix.split(parts).filter(|component| !component.is_empty());
    components.try_fold(trimmed(path), |rest, component| {
        let rest = rest.strip_prefix(component)?;
        rest.first().is_none_or(parts).then(|| trimmed(rest))
    })
}

/// Pairs of an old prefix and a new one. As with compilers, the last that matches counts.
pub(crate) struct PrefixMap<'a>(Vec<[&'a [u8]; 2]>);

impl<'a> PrefixMap<'a> {
    pub(crate) fn new(pairs: impl IntoIterator<Item = [&'a [u8]; 2]>) -> Result<PrefixMap<'a>> {
        let pairs = Vec::from_iter(pairs);
        ensure!(
            pairs.iter().all(|[old, _]| !old.is_empty()),
            "a prefix to replace cannot be empty"
        );
        Ok(PrefixMap(pairs))
    }

    /// The path with its prefix replaced. An empty result would mean no path, so it is `.`.
    pub(super) fn path(&self, path: &[u8]) -> Vec<u8> {
        let replaced =
            self.0.iter().rev().find_map(|[old, new]| Some(joined(new, after(old, path)?)));
        replaced.map_or(path.to_vec(), |new| if new.is_empty() { b".".into() } else { new })
    }

    /// A file's directory and name. A prefix may end inside a name that is relative.
    pub(super) fn file(&self, directory: &[u8], name: &[u8]) -> [Vec<u8>; 2] {
        let whole = joined(directory, name);
        let winner =
            self.0.iter().rev().find_map(|&[old, new]| Some((old, new, after(old, &whole)?)));
        match winner.filter(|_| !is_absolute(name) && !directory.is_empty()) {
            Some((old, new, rest)) if after(old, directory).is_none() => match rest {
                [] => [Vec::new(), self.path(&whole)],
                _ => [new.to_vec(), rest.to_vec()],
            },
            _ => [self.path(directory), self.path(name)],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn map<'a>(pairs: &[[&'a str; 2]]) -> PrefixMap<'a> {
        PrefixMap::new(pairs.iter().map(|pair| pair.map(str::as_bytes))).unwrap()
    }

    #[test]
    fn a_prefix_is_whole_components() {
        for (old, new, path, expected) in [
            ("/home/a", "/src", "/home/a/x.c", "/src/x.c"),
            ("/home/a", "/src", "/home/a", "/src"),
            ("/home/a", "/src", "/home/ab/x.c", "/home/ab/x.c"),
            ("/home/a", "/src", "home/a/x.c", "home/a/x.c"),
            ("/home/a", "/src", "/mnt/home/a", "/mnt/home/a"),
            ("/home/a", "/src", "/home/a\\b", "/home/a\\b"),
            ("/home/a/", "/src/", "/home//a/x.c", "/src/x.c"),
            ("/home/a", "", "/home/a/x.c", "x.c"),
            ("/home/a", "", "/home/a", "."),
            ("/", "/root", "/x.c", "/root/x.c"),
            ("/", "/root", "", ""),
            ("C:\\a", "D:\\b", "C:\\a\\x.c", "D:\\b\\x.c"),
            ("C:/a", "/src", "C:\\a\\x.c", "/src/x.c"),
        ] {
            assert_eq!(map(&[[old, new]]).path(path.as_bytes()), expected.as_bytes(), "{path}");
        }
    }

    #[test]
    fn the_last_match_wins_and_is_applied_once() {
        let map = map(&[["/a", "/b"], ["/a/x", "/c"], ["/b", "/a"]]);
        assert_eq!([b"/a/x/1", b"/a/y/1"].map(|path| map.path(path)), [&b"/c/1"[..], b"/b/y/1"]);
    }

    #[test]
    fn a_prefix_may_end_inside_a_relative_name() {
        let map = map(&[["/home/a/project", "/src"]]);
        assert_eq!(map.file(b"/home/a", b"project/x.c"), [&b"/src"[..], b"x.c"]);
        assert_eq!(map.file(b"/home/a", b"other/x.c"), [&b"/home/a"[..], b"other/x.c"]);
    }
}
