//! The index over `table.txt`, which `ctests/intrinsics` generates from libLLVM.
//!
//! Empty lines part the file into sections, each under a heading that starts with `#`. The lines
//! of the three shared sections are referred to by their number, from 0.
//!
//! | Heading | A line |
//! |---|---|
//! | `signatures` | The result and the parameters, in the words of `pattern.rs` |
//! | `attribute sets` | Attributes: `nounwind`, `memory=3` in LLVM's encoding, `range=-1,2` |
//! | `attribute lists` | `place:set` for `function`, `result` and parameters by index, or `none` |
//! | `PREFIX FIRST-ID` | A name after the prefix, `.*` if overloaded, a signature, and a list |
//!
//! A target's names are sorted, and their ids count up. A target that is left out has no lines.
//! Each target is indexed when it is first asked about, so a program pays only for its own.

use crate::once::{Lazy, OnceBox};

use std::ops::Range;

pub(super) static TABLE: Lazy<Table> = Lazy::new(|| Table::new(include_str!("table.txt")));

/// What the name of every intrinsic starts with.
pub(super) const PREFIX: &[u8] = b"llvm.";

pub(super) struct Table {
    pub(super) signatures: Shared,
    pub(super) attribute_sets: Shared,
    pub(super) attribute_lists: Shared,
    /// In the order of their ids. The first holds the intrinsics that belong to no target.
    targets: Vec<Target>,
}

/// A section whose lines are referred to by number.
pub(super) struct Shared {
    text: &'static str,
    lines: OnceBox<Vec<&'static str>>,
}

pub(super) struct Target {
    /// `llvm.x86`, or `llvm` alone.
    prefix: &'static str,
    first_id: u32,
    text: &'static str,
    index: OnceBox<Index>,
}

struct Index {
    /// The whole names, each followed by a NUL.
    names: Vec<u8>,
    rows: Vec<Row>,
}

struct Row {
    name: Range<u32>,
    overloaded: bool,
    signature: u16,
    attributes: u16,
}

/// What the table says of one intrinsic.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    index: &'static Index,
    row: &'static Row,
    pub(super) id: u32,
}

impl Table {
    fn new(text: &'static str) -> Self {
        let mut start = 0;
        let ends = memchr::memmem::find_iter(text.as_bytes(), b"\n\n").chain([text.len()]);
        let sections = ends.map(|end| {
            let section = text[start..end].trim_start_matches(['\n', '#', ' ']);
            start = end;
            section.split_once('\n').unwrap_or((section, ""))
        });
        // The first section is only a remark.
        let mut sections = sections.skip(1);
        let mut shared =
            || Shared { text: sections.next().unwrap_or_default().1, lines: OnceBox::new() };
        let (signatures, attribute_sets, attribute_lists) = (shared(), shared(), shared());
        let targets = sections.filter_map(|(heading, text)| {
            let (prefix, first_id) = heading.split_once(' ')?;
            Some(Target { prefix, first_id: first_id.parse().ok()?, text, index: OnceBox::new() })
        });
        Self { signatures, attribute_sets, attribute_lists, targets: targets.collect() }
    }

    /// The only target that can have an intrinsic of this name, which starts with [`PREFIX`].
    pub(super) fn target_of(&self, name: &[u8]) -> Option<&Target> {
        let (independent, targets) = self.targets.split_first()?;
        let prefix = &name[..part_ends(name).next()?];
        Some(targets.iter().find(|it| it.prefix.as_bytes() == prefix).unwrap_or(independent))
    }

    pub(super) fn entry(&'static self, id: u32) -> Option<Entry> {
        let target = self.targets.iter().take_while(|target| target.first_id <= id).last()?;
        target.entry((id - target.first_id) as usize)
    }
}

impl Shared {
    pub(super) fn line(&self, number: u16) -> &'static str {
        let lines = self.lines.get_or_init(|| Box::new(self.text.lines().collect()));
        lines.get(usize::from(number)).copied().unwrap_or_default()
    }
}

impl Target {
    pub(super) fn is_left_out(&self) -> bool {
        self.text.is_empty()
    }

    /// The intrinsic that `name` stands for.
    ///
    /// This is not always the longest name that `name` starts with. As in LLVM, the only candidate
    /// is the first of the names that start with the most parts of `name`. So `llvm.memcpy.in` is
    /// nothing, because `llvm.memcpy.inline` hides `llvm.memcpy` from it.
    pub(super) fn find(&'static self, name: &[u8]) -> Option<Entry> {
        let index = self.index();
        let mut candidate = 0;
        for end in part_ends(name) {
            let (start, rows) = (&name[..end], &index.rows[candidate..]);
            if rows.first().is_some_and(|row| index.name(row).starts_with(start)) {
                continue;
            }
            let before = rows.partition_point(|row| index.name(row) < start);
            match rows.get(before) {
                Some(row) if index.name(row).starts_with(start) => candidate += before,
                _ => break,
            }
        }
        let entry = self.entry(candidate)?;
        match name.strip_prefix(entry.name())? {
            [] => Some(entry),
            [b'.', ..] if entry.is_overloaded() => Some(entry),
            _ => None,
        }
    }

    fn entry(&'static self, position: usize) -> Option<Entry> {
        let index = self.index();
        Some(Entry { index, row: index.rows.get(position)?, id: self.first_id + position as u32 })
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut names = Vec::new();
            let rows = self.text.lines().filter_map(|line| {
                let mut words = line.split_ascii_whitespace();
                let name = words.next()?;
                let base = name.strip_suffix(".*");
                let start = names.len() as u32;
                for part in [self.prefix, ".", base.unwrap_or(name), "\0"] {
                    names.extend_from_slice(part.as_bytes());
                }
                Some(Row {
                    name: start..names.len() as u32 - 1,
                    overloaded: base.is_some(),
                    signature: words.next()?.parse().ok()?,
                    attributes: words.next()?.parse().ok()?,
                })
            });
            Box::new(Index { rows: rows.collect(), names })
        })
    }
}

impl Index {
    fn name(&self, row: &Row) -> &[u8] {
        &self.names[row.name.start as usize..row.name.end as usize]
    }
}

impl Entry {
    pub(super) fn name(self) -> &'static [u8] {
        self.index.name(self.row)
    }

    pub(super) fn is_overloaded(self) -> bool {
        self.row.overloaded
    }

    /// Its line of the signatures.
    pub(super) fn signature(self) -> &'static str {
        TABLE.signatures.line(self.row.signature)
    }

    /// Its line of the attribute lists.
    pub(super) fn attributes(self) -> &'static str {
        TABLE.attribute_lists.line(self.row.attributes)
    }
}

/// Where each part of `name` after [`PREFIX`] ends. Dots separate the parts.
fn part_ends(name: &[u8]) -> impl Iterator<Item = usize> {
    (PREFIX.len()..=name.len()).filter(|&at| name.get(at).is_none_or(|&byte| byte == b'.'))
}
