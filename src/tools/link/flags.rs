//! The module flags of the result. Nothing here changes a module.

use super::{Pair, both_names};
use crate::code::TypeId;
use crate::error::{Quoted, Result, Shown};
use crate::graph::{Md, Storage};
use crate::hash::{IdMap, IdSet};
use crate::module::{Flag, FlagBehavior, Ir, MODULE_FLAGS, ModuleId};
use FlagBehavior::*;

/// Flags whose behaviour has changed: the start of the key, what older compilers give, and what
/// that stands for.
const OUTDATED: [(&str, FlagBehavior, FlagBehavior); 5] = [
    ("PIC Level", Error, Min),
    ("PIC Level", Max, Min),
    ("PIE Level", Error, Max),
    ("branch-target-enforcement", Error, Min),
    ("sign-return-address", Error, Min),
];

fn flags_of(ir: &mut Ir, module: ModuleId) -> Result<Vec<Flag>> {
    let mut flags = Vec::new();
    for node in Vec::from_iter(ir.named_nodes(module, MODULE_FLAGS)) {
        let name = Quoted(&ir.module(module).identifier);
        let malformed =
            || misuse!("{name} has a module flag of no known form: {}", shown(ir, Some(node)));
        let mut flag = ir.as_flag(node).ok_or_else(malformed)?;
        let key = ir.graph.bytes(flag.key).unwrap_or_default();
        if let Some(row) =
            OUTDATED.iter().find(|it| key.starts_with(it.0.as_bytes()) && it.1 == flag.behavior)
        {
            flag.behavior = row.2;
            flag = with_value(ir, flag, flag.value, Storage::Uniqued)?;
        }
        flags.push(flag);
    }
    Ok(flags)
}

fn shown(ir: &Ir, value: Option<Md>) -> String {
    let text = value.map_or(b"null".to_vec(), |md| crate::text::print_reached(ir, md, None, false));
    Shown::shortened(text.strip_prefix(b"!0 = ").unwrap_or(&text).trim_ascii_end()).to_string()
}

pub(super) fn merge(ir: &mut Ir, pair: Pair) -> Result<Vec<Md>> {
    let (mut flags, added) = (flags_of(ir, pair.destination)?, flags_of(ir, pair.source)?);
    if flags.is_empty() || ir.find_named(pair.source, MODULE_FLAGS).is_none() {
        return Ok(flags.iter().chain(&added).map(|flag| flag.node).collect());
    }
    // A requirement is known by what it asks for, and any other flag by its key.
    let identity = |flag: &Flag| {
        if flag.behavior == Require { (None, flag.value) } else { (Some(flag.key), None) }
    };
    let mut places = IdMap::from_iter(flags.iter().map(identity).zip(0..));
    let (mut shared, mut warnings) = (IdSet::default(), Vec::new());
    let about = |ir: &Ir, key| {
        let key = Quoted(ir.graph.bytes(key).unwrap_or_default());
        format!("{} disagree on the module flag {key}", both_names(ir, pair))
    };
    for new in added {
        let place = *places.entry(identity(&new)).or_insert(flags.len());
        let Some(&old) = flags.get(place) else {
            flags.push(new);
            continue;
        };
        shared.insert(place);
        flags[place] = combine(ir, old, new).map_err(|error| error.about(about(ir, new.key)))?;
        let behaviors = [old.behavior, new.behavior];
        if behaviors.contains(&Warning) && !behaviors.contains(&Override) && old.value != new.value
        {
            let [old_value, new_value, kept] =
                [old, new, flags[place]].map(|it| shown(ir, it.value));
            warnings.push(format!(
                "{}: of {old_value} and {new_value}, {kept} is kept",
                about(ir, new.key)
            ));
        }
    }
    // A module that lacks a flag counts as having 0.
    for (_, flag) in
        flags.iter_mut().enumerate().filter(|(at, it)| it.behavior == Min && !shared.contains(at))
    {
        if let Some(value) = flag.value.and_then(|md| ir.value_in(md)) {
            let zero = ir.wrap_integer(ir.type_of(value), 0)?;
            *flag = with_value(ir, *flag, Some(zero), Storage::Uniqued)?;
        }
    }
    for requirement in flags.iter().filter(|it| it.behavior == Require).filter_map(|it| it.value) {
        let &[Some(key), wanted] = ir.graph.operands(requirement) else { continue };
        let value = places.get(&(Some(key), None)).map(|&place| flags[place].value);
        let actual = value.map_or("missing".into(), |value| shown(ir, value));
        ensure!(
            value == Some(wanted),
            "{}: it has to be {}, and would be {actual}",
            about(ir, key),
            shown(ir, wanted)
        );
    }
    warnings.into_iter().for_each(|warning| ir.warn(warning));
    Ok(flags.iter().map(|flag| flag.node).collect())
}

fn with_value(ir: &mut Ir, flag: Flag, value: Option<Md>, storage: Storage) -> Result<Flag> {
    let behavior = ir.wrap_integer(TypeId::I32, flag.behavior as u64)?;
    let node = ir.graph.tuple(&[Some(behavior), Some(flag.key), value], storage)?;
    Ok(Flag { value, node, ..flag })
}

/// What two flags of one key come to.
fn combine(ir: &mut Ir, old: Flag, new: Flag) -> Result<Flag> {
    match (old.behavior, new.behavior) {
        (Error, Error) | (Override, Override) if old.value != new.value => {
            Err(misuse!("the values are {} and {}", shown(ir, old.value), shown(ir, new.value)))
        }
        (Error, Error) | (Warning, Warning) | (Require, Require) | (Override, _) => Ok(old),
        (_, Override) => Ok(new),
        (Min, Min | Warning) | (Max, Max | Warning) | (Warning, Min | Max) => {
            let number = |flag: Flag| {
                let number = flag.value.and_then(|md| ir.graph.integer(md)).map(|it| it.unsigned());
                number.ok_or_else(|| misuse!("{} is no number", shown(ir, flag.value)))
            };
            let (firm, order) =
                (if old.behavior == Warning { new } else { old }, number(new)?.cmp(&number(old)?));
            let is_new = if firm.behavior == Min { order.is_lt() } else { order.is_gt() };
            with_value(ir, firm, if is_new { new.value } else { old.value }, Storage::Uniqued)
        }
        (Append, Append) | (AppendUnique, AppendUnique) => {
            let list = |flag: Flag| {
                let list = flag.value.filter(|&md| ir.graph.kind(md).is_node());
                list.ok_or_else(|| misuse!("{} is no list", shown(ir, flag.value)))
            };
            let (first, second, mut seen) = (list(old)?, list(new)?, IdSet::default());
            let mut items = [ir.graph.operands(first), ir.graph.operands(second)].concat();
            items.retain(|&item| old.behavior == Append || seen.insert(item));
            let joined = ir.graph.tuple(&items, Storage::Distinct)?;
            let was_distinct = ir.graph.storage(first) == Storage::Distinct;
            let storage = if was_distinct { ir.graph.storage(old.node) } else { Storage::Distinct };
            with_value(ir, old, Some(joined), storage)
        }
        (first, second) => Err(misuse!("the behaviours are {first:?} and {second:?}")),
    }
}
