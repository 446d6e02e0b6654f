//! The data layout, the triple and the assembly of the result.

use super::{Pair, both_names};
use crate::error::Quoted;
use crate::module::{Heading, Ir};

/// What module-level assembly needs before it on targets that have two instruction sets.
const MODES: [(&str, &str); 3] =
    [("arm64", ""), ("arm", ".text\n.balign 4\n.arm\n"), ("thumb", ".text\n.balign 2\n.thumb\n")];

/// A triple without its versions and with one name for each architecture, and those versions.
fn split_version(triple: &[u8]) -> (Vec<u8>, Vec<u32>) {
    let text =
        String::from_utf8_lossy(triple).replacen("arm64", "aarch64", 1).replacen("thumb", "arm", 1);
    let (mut parts, mut numbers) = (Vec::from_iter(text.split('-')), Vec::new());
    for part in parts.iter_mut().skip(2) {
        let version;
        (*part, version) =
            part.split_at(part.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.').len());
        numbers.extend(version.split('.').filter_map(|it| it.parse::<u32>().ok()));
    }
    (parts.join("-").into(), numbers)
}

pub(super) fn merge(ir: &mut Ir, pair: Pair) {
    let of = |ir: &Ir, heading| {
        [pair.destination, pair.source].map(|it| ir.module(it).heading(heading).to_vec())
    };
    for (heading, plural) in [(Heading::DataLayout, "data layouts"), (Heading::Triple, "triples")] {
        let [own, other] = of(ir, heading);
        let [first, second] = [&own, &other].map(|it| match heading {
            Heading::Triple => split_version(it),
            _ => (it.clone(), Vec::new()),
        });
        let is_later = first.0 == second.0
            && second.1 > first.1
            && memchr::memmem::find(&own, b"-apple-").is_some();
        if own.is_empty() || is_later {
            ir.set_heading(pair.destination, heading, &other);
        } else if first.0 != second.0 && (heading == Heading::DataLayout || !other.is_empty()) {
            let (names, own, other) = (both_names(ir, pair), Quoted(&own), Quoted(&other));
            ir.warn(format!("{names} have the {plural} {own} and {other}; the first is kept"));
        }
    }
    let (other, [_, triple]) =
        (ir.module(pair.source).heading(Heading::InlineAsm), of(ir, Heading::Triple));
    if !other.is_empty() {
        let mode =
            MODES.iter().find(|it| triple.starts_with(it.0.as_bytes())).map_or("", |it| it.1);
        ir.extend_heading(pair.destination, Heading::InlineAsm, &[mode.as_bytes(), other].concat());
    }
}
