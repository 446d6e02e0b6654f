//! The tests and the fixes of the table's rows about attributes.

use crate::code::memory_access as access;
use crate::code::{Attribute, AttributeKind, DENORMAL_MODES, OLD_EFFECTS, OTHER_MEMORY};
use crate::code::{ERRNO_MEMORY, EVERYWHERE, INACCESSIBLE_MEMORY, TARGET_MEMORY, Terminated};

fn number(attribute: &Attribute) -> u64 {
    if let &Attribute::Number(_, number) = attribute { number } else { 0 }
}

fn flags<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<Attribute> {
    let kinds = words.into_iter().filter_map(|word| AttributeKind::of_word(word.as_bytes()));
    kinds.map(|kind| Attribute::Number(kind, 0)).collect()
}

fn text(key: &str, value: &str) -> Attribute {
    Attribute::Text(Terminated::new(key.as_bytes()), Terminated::new(value.as_bytes()))
}

fn is_text(attribute: &Attribute, key: &str, value: &str) -> bool {
    matches!(attribute, Attribute::Text(own, given) if **own == *key.as_bytes() && **given == *value.as_bytes())
}

pub(super) fn captures_something(captures: &Attribute) -> bool {
    number(captures) != 0
}

pub(super) fn as_nocapture(_: &Attribute) -> Vec<Attribute> {
    flags(["nocapture"])
}

/// Has `whole` stand for `parts` too. Those are then like all other memory, and so go unmentioned.
fn merged(memory: &Attribute, parts: &[usize], whole: usize) -> Vec<Attribute> {
    let mut effects = number(memory);
    let other = access(effects, OTHER_MEMORY);
    for &part in parts.iter().filter(|&&part| access(number(memory), part) != other) {
        effects |= access(effects, part) << (2 * whole);
    }
    let follows = |&place: &usize| {
        parts.contains(&place) || place > OTHER_MEMORY && access(number(memory), place) == other
    };
    for place in (0..=TARGET_MEMORY[1]).filter(follows) {
        effects = effects & !(3 << (2 * place)) | access(effects, OTHER_MEMORY) << (2 * place);
    }
    vec![Attribute::Number(AttributeKind::MEMORY, effects)]
}

fn singles_out(memory: &Attribute, place: usize) -> bool {
    access(number(memory), place) != access(number(memory), OTHER_MEMORY)
}

pub(super) fn singles_out_errno(memory: &Attribute) -> bool {
    singles_out(memory, ERRNO_MEMORY)
}

pub(super) fn without_errno(memory: &Attribute) -> Vec<Attribute> {
    merged(memory, &[ERRNO_MEMORY], OTHER_MEMORY)
}

pub(super) fn singles_out_target(memory: &Attribute) -> bool {
    TARGET_MEMORY.into_iter().any(|place| singles_out(memory, place))
}

pub(super) fn without_target(memory: &Attribute) -> Vec<Attribute> {
    merged(memory, &TARGET_MEMORY, INACCESSIBLE_MEMORY)
}

/// The first word for accesses and the first for places that leave all of the effects possible.
pub(super) fn as_old_effects(memory: &Attribute) -> Vec<Attribute> {
    let effects = number(memory) & (3 * EVERYWHERE);
    let (accesses, places) = OLD_EFFECTS.split_at(3);
    let first =
        |words: &[(&'static str, u64)]| words.iter().find(|it| effects & !it.1 == 0).map(|it| it.0);
    flags(first(accesses).into_iter().chain(first(places).filter(|_| effects != 0)))
}

pub(super) fn is_synchronous(table: &Attribute) -> bool {
    number(table) == 1
}

pub(super) fn as_asynchronous(table: &Attribute) -> Vec<Attribute> {
    table.kind().map(|kind| Attribute::Number(kind, 2)).into_iter().collect()
}

pub(super) fn is_empty_range(range: &Attribute) -> bool {
    matches!(range, Attribute::Range(_, _, [low, high]) if low == high)
}

pub(super) fn has_size(dead: &Attribute) -> bool {
    dead.kind() == Some(AttributeKind::DEAD_BYTES)
}

pub(super) fn as_string(flag: &Attribute) -> Vec<Attribute> {
    flag.kind().map(|kind| text(kind.word(), "")).into_iter().collect()
}

pub(super) fn as_denormal_strings(denormals: &Attribute) -> Vec<Attribute> {
    let [general, float] = [0, 4].map(|shift| {
        let [results, inputs] =
            [0, 2].map(|at| DENORMAL_MODES[(number(denormals) >> (shift + at) & 3) as usize].1);
        format!("{results},{inputs}")
    });
    let own = (float != general).then(|| text("denormal-fp-math-f32", &float));
    [text("denormal-fp-math", &general)].into_iter().chain(own).collect()
}

/// Up to LLVM 18, these are off unless they say "true".
const PROTECTIONS: [&str; 3] =
    ["branch-target-enforcement", "branch-protection-pauth-lr", "guarded-control-stack"];

pub(super) fn protects_branches(attribute: &Attribute) -> bool {
    PROTECTIONS.into_iter().any(|key| is_text(attribute, key, ""))
}

pub(super) fn as_true(attribute: &Attribute) -> Vec<Attribute> {
    let keys = PROTECTIONS.into_iter().filter(|key| is_text(attribute, key, ""));
    keys.map(|key| text(key, "true")).collect()
}

pub(super) fn reserves_frame_pointer(attribute: &Attribute) -> bool {
    is_text(attribute, "frame-pointer", "reserved")
}

pub(super) fn frees_frame_pointer_in_leaves(attribute: &Attribute) -> bool {
    is_text(attribute, "frame-pointer", "non-leaf-no-reserve")
}

pub(super) fn with_more_frame_pointers(attribute: &Attribute) -> Vec<Attribute> {
    vec![text("frame-pointer", if reserves_frame_pointer(attribute) { "all" } else { "non-leaf" })]
}
