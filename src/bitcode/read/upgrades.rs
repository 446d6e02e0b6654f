//! Changes that LLVM makes to bitcode as it reads it, and not to text. Without them, the text that
//! is printed from a file would mean something else to LLVM than the file does.

use super::super::codes::OUR_MARK;
use super::Reader;
use crate::code::{Attribute, AttributeKind, Terminated};
use crate::error::Result;
use crate::graph::{Md, Storage};
use crate::hash::{IdMap, IdSet};
use crate::module::{Given, Heading};
use crate::schema::{Class, Field, Kind};
use crate::version::{DEFAULT_LLVM, Release};

/// Where an item goes among those of a data layout.
#[derive(Clone, Copy)]
enum Place {
    First,
    Last,
    Instead(&'static str),
    After(&'static str),
    /// Before this one, or else last.
    Before(&'static str),
    /// After the mangling and any narrow pointer, if the next item starts in one of these ways.
    AfterMangling(&'static [&'static str]),
    /// After the pointers and the integers, if those all come first.
    AfterIntegers,
}

/// From a release on, a layout gets an item.
struct Amendment {
    since: Release,
    /// The starts of the triples that it is for.
    triples: &'static [&'static str],
    /// A further test of the triple and the layout.
    applies: fn(&str, &str) -> bool,
    item: &'static str,
    place: Place,
    /// The start of an item that makes it needless.
    unless: &'static str,
}

const fn add(
    since: Release,
    triples: &'static [&'static str],
    item: &'static str,
    place: Place,
) -> Amendment {
    Amendment { since, triples, applies: |_, _| true, item, place, unless: item }
}

impl Amendment {
    const fn when(self, applies: fn(&str, &str) -> bool) -> Amendment {
        Amendment { applies, ..self }
    }

    const fn unless(self, unless: &'static str) -> Amendment {
        Amendment { unless, ..self }
    }
}

/// In the order in which they are made.
#[rustfmt::skip]
static AMENDMENTS: &[Amendment] = {
    use Place::*;
    const X86: &[&str] = &["x86_64", "amd64", "i386", "i486", "i586", "i686"];
    const ARM64: &[&str] = &["aarch64", "arm64"];
    const GCN: &[&str] = &["amdgcn"];
    const SPACES: &str = "p270:32:32-p271:32:32-p272:64:64";
    const WIDE: &str = "i128:128";
    &[
        add(14, X86, SPACES, AfterMangling(&["i64:", "f64:"])).unless("p270:"),
        add(20, X86, SPACES, AfterMangling(&[""])).unless("p270:"),
        add(14, X86.split_at(2).1, "f80:128", Instead("f80:32")).when(|triple, _| is_msvc(triple)),
        add(14, &["amdgcn", "r600"], "G1", Last).unless("G"),
        add(16, &["riscv64"], "n32:64", Instead("n64")),
        add(17, GCN, "ni:7:8", Instead("ni:7")),
        add(17, GCN, "ni:7:8", Last).unless("ni"),
        add(17, GCN, "p7:160:256:256:32", Last).unless("p7"),
        add(17, GCN, "p8:128:128", Last).unless("p8"),
        add(18, GCN, "ni:7:8:9", Instead("ni:7:8")),
        add(18, GCN, "p9:192:256:256:32", Last).unless("p9"),
        add(18, X86, WIDE, AfterIntegers).when(|triple, _| !triple.contains("iamcu")),
        add(19, ARM64, "Fn32", Last).when(|_, layout| !layout.is_empty()),
        add(19, &["loongarch64"], "n32:64", Instead("n64")),
        add(19, &["spir-", "spir64", "spirv32", "spirv64"], "G1", Last).unless("G"),
        add(20, ARM64, SPACES, AfterMangling(&[""])).unless("p270:"),
        add(20, &["sparc", "powerpc64", "ppc64", "wasm"], WIDE, After("i64:64")),
        add(20, &["mips64"], WIDE, After("i64:64")).when(|_, layout| !layout.contains("m:m")),
        add(21, GCN, "p8:128:128:128:48", Instead("p8:128:128")),
        add(22, &["amdgcn", "r600"], "m:e", First).unless("m:"),
        add(22, &["powerpc", "ppc"], "f64:32:64", Before("S128")).when(|triple, layout| triple.contains("-aix") && !layout.is_empty()),
        add(23, &["s390x"], "S64", After("E")).unless("S"),
    ]
};

/// Windows has that environment unless the triple names another.
fn is_msvc(triple: &str) -> bool {
    triple.contains("-msvc") || triple.ends_with("-win32") || triple.ends_with("-windows")
}

impl Place {
    /// The items that the new one takes the place of, if it has a place.
    fn among(self, items: &[&str]) -> Option<std::ops::Range<usize>> {
        let index_of = |item| items.iter().position(|&it| it == item);
        let at = match (self, items) {
            (Place::Instead(old), _) => return index_of(old).map(|at| at..at + 1),
            (Place::First, _) => 0,
            (Place::Last, _) => items.len(),
            (Place::After(item), _) => index_of(item)? + 1,
            (Place::Before(item), _) => index_of(item).unwrap_or(items.len()),
            (Place::AfterMangling(starts), ["e" | "E", mangling, next, ..])
                if mangling.starts_with("m:") =>
            {
                let at = if *next == "p:32:32" { 3 } else { 2 };
                items.get(at).filter(|next| starts.iter().any(|it| next.starts_with(it)))?;
                at
            }
            (Place::AfterIntegers, ["e", rest @ ..]) => {
                let is_early = |item: &&&str| item.starts_with(['m', 'p', 'i']);
                let count = rest.iter().take_while(is_early).count();
                (rest.iter().filter(is_early).count() == count).then_some(1 + count)?
            }
            _ => return None,
        };
        Some(at..at)
    }
}

fn amended(layout: &str, triple: &str, release: Release) -> String {
    let (mut items, ended) = (Vec::from_iter(layout.split_terminator('-')), format!("{triple}-"));
    for row in AMENDMENTS {
        if row.since <= release
            && row.triples.iter().any(|start| ended.starts_with(start))
            && (row.applies)(triple, layout)
            && !items.iter().any(|item| item.starts_with(row.unless))
            && let Some(place) = row.place.among(&items)
        {
            items.splice(place, row.item.split('-'));
        }
    }
    items.join("-")
}

/// Replaces the strings that LLVM no longer has as attributes. The last of a key counts.
pub(super) fn upgrade_attributes(all: &mut Vec<Attribute>) {
    // Whether there was one with this key, and whether it was "true".
    let mut take = |wanted: &[u8]| {
        let is_it = |it: &mut Attribute| matches!(it, Attribute::Text(key, _) if **key == *wanted);
        let taken = all.extract_if(.., is_it).last();
        taken.map(|it| matches!(it, Attribute::Text(_, value) if *value == *b"true"))
    };
    let frames = match (take(b"no-frame-pointer-elim"), take(b"no-frame-pointer-elim-non-leaf")) {
        (Some(true), _) => Some("all"),
        (_, Some(_)) => Some("non-leaf"),
        (Some(false), _) => Some("none"),
        (None, None) => None,
    };
    if take(b"null-pointer-is-valid") == Some(true) {
        all.push(Attribute::Number(AttributeKind::NULL_IS_VALID, 0));
    }
    let text = |text: &str| Terminated::new(text.as_bytes());
    all.extend(frames.map(|frames| Attribute::Text(text("frame-pointer"), text(frames))));
}

impl Reader<'_> {
    /// The release whose reader is followed. Our own files come back as they were written, but
    /// for the drop-in, which does as LLVM does.
    pub(super) fn upgrading_release(&self) -> Option<Release> {
        match self.keeps_form {
            true => (!self.file.producer.contains(OUR_MARK)).then(|| self.known_release()),
            false => Some(DEFAULT_LLVM),
        }
    }

    pub(super) fn upgrade_module(&mut self) -> Result<()> {
        let Some(release) = self.upgrading_release() else { return Ok(()) };
        let heading = |it| str::from_utf8(self.ir.module(self.module).heading(it));
        if let (Ok(layout), Ok(triple)) = (heading(Heading::DataLayout), heading(Heading::Triple))
            && self.former.is_none()
        {
            let layout = amended(layout, triple, release);
            self.ir.set_heading(self.module, Heading::DataLayout, layout.as_bytes());
        }
        let units = self.ir.named_nodes(self.module, b"llvm.dbg.cu").filter(|_| release >= 17);
        Vec::from_iter(units).into_iter().try_for_each(|unit| self.move_local_imports(unit))
    }

    /// Takes a function's imports from the list of their unit to its `retainedNodes`.
    fn move_local_imports(&mut self, unit: Md) -> Result<()> {
        let Some(unit) = self.ir.graph.follow(unit) else { return Ok(()) };
        let (mut kept, mut seen) = (Vec::new(), IdSet::default());
        let (mut moved, mut functions) = (IdMap::<Md, Vec<_>>::default(), Vec::new());
        for import in self.ir.graph.list(unit, Field::Imports).to_vec() {
            let (graph, mut steps) = (&self.ir.graph, 0);
            let outer = |md: &Md| graph.link(*md, Field::Scope);
            // The bound ends a chain of scopes that goes round in a circle.
            let function = std::iter::successors(import.as_ref().and_then(outer), outer)
                .take(self.metadata.defined.len())
                .inspect(|_| steps += 1)
                .take_while(|&scope| graph.kind(scope).is(Class::LOCAL_SCOPE))
                .find(|&scope| graph.kind(scope) == Kind::Subprogram);
            self.spend(8 * steps)?;
            match function {
                Some(function) if seen.insert(import) => {
                    functions.extend((!moved.contains_key(&function)).then_some(function));
                    moved.entry(function).or_default().push(import);
                }
                Some(_) => {}
                None => kept.push(import),
            }
        }
        // All lists are made before the first is set, which may merge nodes.
        let mut lists = Vec::new();
        for function in functions {
            let own = self.ir.graph.list(function, Field::RetainedNodes);
            let list = [own, &moved[&function]].concat();
            self.spend(8 * list.len())?;
            lists.push((
                function,
                Field::RetainedNodes,
                self.ir.graph.tuple(&list, Storage::Uniqued)?,
            ));
        }
        if !lists.is_empty() {
            lists.push((unit, Field::Imports, self.ir.graph.tuple(&kept, Storage::Uniqued)?));
        }
        for (holder, field, list) in lists {
            if let [Some(holder), Some(list)] = [holder, list].map(|it| self.ir.graph.follow(it)) {
                self.ir.set_field(holder, field, Given::Metadata(list))?;
            }
        }
        Ok(())
    }
}
