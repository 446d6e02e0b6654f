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

/// The components of a path, without those that are `.` or that a `..` takes back.
pub(super) fn components(path: &[u8]) -> Vec<&[u8]> {
    let mut found = Vec::<&[u8]>::new();
    for component in path.split(|&byte| byte == b'/' || byte == b'\\' && is_windows(path)) {
        match component {
            b"" | b"." => {}
            b".." if found.last().is_some_and(|&last| last != b"..") => drop(found.pop()),
            _ => found.push(component),
        }
    }
    found
}

/// The way from a directory to a path, if both are relative to one place that it leads through.
fn seen_from(directory: &[u8], path: &[u8]) -> Option<Vec<u8>> {
    let (from, to) = (components(directory), components(path));
    let common = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
    let is_known = !is_absolute(directory) && !from[common..].contains(&&b".."[..]);
    let way = from[common..].iter().map(|_| &b".."[..]).chain(to[common..].iter().copied());
    let separator = if is_windows(path) && path.contains(&b'\\') { b'\\' } else { b'/' };
    Some(Vec::from_iter(way).join(&separator)).filter(|way| is_known && !way.is_empty())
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

    /// A file's directory and name, which together give the file's new path. A prefix may end
    /// inside a name that is relative.
    pub(super) fn file(&self, directory: &[u8], name: &[u8]) -> [Vec<u8>; 2] {
        let (new_directory, new_name) = (self.path(directory), self.path(name));
        if is_absolute(name) || directory.is_empty() {
            return match is_absolute(&new_name) || directory.is_empty() {
                true => [new_directory, new_name],
                // It has turned relative, and would be read from the directory on.
                false => match seen_from(&new_directory, &new_name) {
                    Some(name) => [new_directory, name],
                    None => [Vec::new(), new_name],
                },
            };
        }
        let whole = joined(directory, name);
        match self.0.iter().rev().find_map(|&[old, new]| Some((old, new, after(old, &whole)?))) {
            Some((old, ..)) if after(old, directory).is_some() => [new_directory, name.to_vec()],
            Some((_, _, [])) => [Vec::new(), self.path(&whole)],
            Some((_, new, rest)) => [new.to_vec(), rest.to_vec()],
            None => [new_directory, new_name],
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

    #[test]
    fn a_prefix_is_never_doubled() {
        for (pair, old, new) in [
            (["/w/app", "rel"], ["/w/app", "/w/app/a.c"], ["rel", "a.c"]),
            (["/w/app", "rel"], ["/w/app/build", "/w/app/src/a.c"], ["rel/build", "../src/a.c"]),
            (["/w/app", "rel"], ["/other", "/w/app/a.c"], ["", "rel/a.c"]),
            (["/w/app", "rel"], ["", "/w/app/a.c"], ["", "rel/a.c"]),
            (["/w/app", "."], ["/w/app", "/w/app/src/a.c"], [".", "src/a.c"]),
            (["/w/app", "../x"], ["/w/app", "/w/app/a.c"], ["../x", "a.c"]),
            (["/w/app", "/abs"], ["/w/app", "/w/app/a.c"], ["/abs", "/abs/a.c"]),
            (["C:\\w", "rel"], ["C:\\w", "C:\\w\\a.c"], ["rel", "a.c"]),
            (["src", "lib/src"], ["src", "src/a.c"], ["lib/src", "src/a.c"]),
            (["src", "lib"], ["/w", "src/a.c"], ["/w", "lib/a.c"]),
        ] {
            let [directory, name] = old.map(str::as_bytes);
            assert_eq!(map(&[pair]).file(directory, name), new.map(str::as_bytes), "{old:?}");
        }
    }
}
