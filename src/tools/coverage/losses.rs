//! What has been lost between two versions of a module.
//!
//! Files do not say which instruction became which, so the two lists are lined up by their text.

use super::survey::{Details, Instruction};
use super::{Coverage, FunctionCoverage, Gap, GapKind};
use crate::code::Opcode;
use crate::hash::{ContentMap, ContentSet, IdSet};
use crate::tools::diff::{align, hash};

impl Coverage {
    /// The functions of `after` that have lost debug info since this, each with only those gaps.
    ///
    /// Code that is gone is no loss, nor is a gap that was there before.
    pub fn losses(&self, after: &Coverage) -> Coverage {
        let earlier = || self.functions.iter().zip(&self.details);
        let by_name = ContentMap::from_iter(earlier().map(|(it, details)| (&it.name[..], details)));
        let by_subprogram =
            ContentMap::from_iter(earlier().filter_map(|(_, it)| Some((it.subprogram?, it))));
        let variables = self.details.iter().flat_map(|it| &it.variables);
        let had_value =
            ContentSet::from_iter(variables.filter(|it| it.values > 0).map(|it| it.key));
        let mut functions = Vec::new();
        for (function, new) in after.functions.iter().zip(&after.details) {
            let old =
                by_name.get(&function.name[..]).or_else(|| by_subprogram.get(&new.subprogram?));
            let Some(old) = old.filter(|old| old.subprogram.is_some()) else { continue };
            let gaps = match new.subprogram {
                Some(_) => {
                    [lost_places(old, new, &function.gaps), lost_values(old, new, &had_value)]
                        .concat()
                }
                None => {
                    vec![Gap { message: "lost its debug info".into(), ..function.gaps[0].clone() }]
                }
            };
            if !gaps.is_empty() {
                let FunctionCoverage { ref name, instructions, variables, .. } = *function;
                functions.push(FunctionCoverage {
                    name: name.clone(),
                    instructions,
                    variables,
                    gaps,
                });
            }
        }
        Coverage { functions, details: Vec::new() }
    }
}

/// For each new instruction, the old one that it seems to be.
fn line_up(lists: [&[Instruction]; 2]) -> Vec<Option<usize>> {
    let keys: [fn(&Instruction) -> u64; 3] =
        [|it| hash((it.code, it.place)), |it| it.code, |it| hash(it.opcode)];
    let (mut pairs, mut gaps) = (Vec::new(), vec![lists.map(|list| 0..list.len())]);
    for key in keys.into_iter().flat_map(|key| [key; 2]) {
        let key = |side: usize, index: usize| key(&lists[side][index]);
        gaps = gaps.into_iter().flat_map(|gap| align(gap, key, &mut pairs)).collect();
    }
    let mut partners = vec![None; lists[1].len()];
    pairs.into_iter().for_each(|[old, new]| partners[new] = Some(old));
    partners
}

fn lost_places(old: &Details, new: &Details, gaps: &[Gap]) -> Vec<Gap> {
    let (old, new) = (&old.instructions, &new.instructions);
    let partners = line_up([old, new]);
    // An instruction without a location may have moved, or been rewritten on the way.
    let stayed = partners.iter().zip(new).filter(|(_, it)| it.place.is_none());
    let stayed = IdSet::from_iter(stayed.filter_map(|(&partner, _)| partner));
    let mut moved = ContentMap::<Opcode, usize>::default();
    for (_, it) in
        old.iter().enumerate().filter(|(at, it)| it.place.is_none() && !stayed.contains(at))
    {
        *moved.entry(it.opcode).or_default() += 1;
    }
    let mut lost = Vec::new();
    for (now, partner) in new.iter().zip(partners) {
        let (Some(gap), before) = (now.gap, partner.map(|at| &old[at])) else { continue };
        let is_same = before.is_some_and(|it| it.code == now.code);
        let message = match (before.map(|it| it.place), now.place, moved.get_mut(&now.opcode)) {
            (Some(Some([line @ (1..), _])), Some(_), _) if is_same => {
                format!("lost its line, {line}")
            }
            (_, Some(_), _) | (Some(None), ..) => continue,
            (.., Some(count @ 1..)) if !is_same => {
                *count -= 1;
                continue;
            }
            // Stack slots are made without a location.
            _ if now.opcode == Opcode::Alloca && !is_same => continue,
            (Some(Some([line, column])), ..) => format!("lost its location, {line}:{column}"),
            (None, ..) => "is new, and has no location".into(),
        };
        lost.push(Gap { message, ..gaps[gap].clone() });
    }
    lost
}

fn lost_values(old: &Details, new: &Details, had_value: &ContentSet<u64>) -> Vec<Gap> {
    let [before, after] =
        [old, new].map(|side| ContentMap::from_iter(side.variables.iter().map(|it| (it.key, it))));
    let mut lost = Vec::new();
    for was in old.variables.iter().filter(|it| it.values > 0) {
        let is_inlined = Some(was.subprogram) != old.subprogram;
        let message = match after.get(&was.key) {
            Some(now) if now.values >= was.values => continue,
            Some(now) if now.values > 0 && now.unknowns <= was.unknowns => continue,
            Some(now) if now.values > 0 => {
                let count = (was.values - now.values).min(now.unknowns - was.unknowns);
                format!("lost {count} of its {} values", was.values)
            }
            None if is_inlined && !new.origins.contains(&was.subprogram) => continue,
            _ => "lost its value".into(),
        };
        lost.push((was, message));
    }
    // These have come with inlined code.
    let arrived = new.variables.iter().filter(|it| !before.contains_key(&it.key));
    let arrived = arrived.filter(|it| it.values == 0 && had_value.contains(&it.key));
    lost.extend(arrived.map(|it| (it, "lost its value".into())));
    lost.into_iter()
        .map(|(it, message)| Gap { kind: GapKind::Value, subject: it.subject.clone(), message })
        .collect()
}
