//! What keeps two modules from being linked, apart from their flags. Nothing here changes either.

use super::types::Merger;
use super::{Pair, both_names};
use crate::code::{ComdatId, Linkage, Selection, Sizes, TypeKind, UnnamedAddress, ValueId};
use crate::error::{Quoted, Result};
use crate::hash::{IdMap, IdSet};
use crate::module::{Global, GlobalClass, Heading, Ir, ModuleId};

/// Whose members of a comdat are linked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Winner {
    Destination,
    Source,
    Both,
}

#[derive(Default)]
pub(super) struct Comdats {
    /// For each comdat that the source uses.
    pub(super) winners: IdMap<ComdatId, Winner>,
    /// Those of the destination that lose.
    pub(super) replaced: IdSet<ComdatId>,
}

/// The variable or the function that a global is, or that a chain of aliases ends in.
pub(super) fn object_behind(ir: &Ir, id: ValueId) -> Option<ValueId> {
    let (mut at, mut seen) = (id, IdSet::default());
    while ir.as_global(at).is_none_or(|it| it.class == GlobalClass::Alias) {
        at = *ir.operands(at).first().filter(|_| seen.insert(at))?;
    }
    Some(at)
}

/// An alias is in the comdat of what it stands for.
pub(super) fn comdat_of(ir: &Ir, id: ValueId) -> Option<ComdatId> {
    ir.as_global(object_behind(ir, id)?)?.properties.comdat
}

/// The bytes that a variable takes.
pub(super) fn size_of(ir: &Ir, variable: &Global) -> Result<u64> {
    Sizes::new(ir.module(variable.module).heading(Heading::DataLayout))
        .stride(&ir.types, variable.value_type)
}

pub(super) fn choose_comdats(ir: &Ir, pair: Pair) -> Result<Comdats> {
    let mut comdats = Comdats::default();
    for comdat in ir.all_globals(pair.source).filter_map(|id| ir.as_global(id)?.properties.comdat) {
        if comdats.winners.contains_key(&comdat) {
            continue;
        }
        let name = ir.comdat_name(comdat);
        let rival = ir.find_comdat(pair.destination, name);
        let winner = rival.map_or(Ok(Winner::Source), |rival| winner(ir, pair, [rival, comdat]));
        let about = || format!("{} both have the comdat {}", both_names(ir, pair), Quoted(name));
        let winner = winner.map_err(|error| error.about(about()))?;
        comdats.replaced.extend(rival.filter(|_| winner == Winner::Source));
        comdats.winners.insert(comdat, winner);
    }
    Ok(comdats)
}

fn winner(ir: &Ir, pair: Pair, comdats: [ComdatId; 2]) -> Result<Winner> {
    use Selection::*;
    let selection = match comdats.map(|it| ir.selection(it)) {
        [Any, Any] => return Ok(Winner::Destination),
        [NoDeduplicate, NoDeduplicate] => return Ok(Winner::Both),
        [Any | Largest, Any | Largest] => Largest,
        [first, second] if first == second => first,
        [first, second] => {
            return Err(misuse!("one is {} and the other {}", first.word(), second.word()));
        }
    };
    let key = |module: ModuleId| {
        let key =
            ir.find_global(module, ir.comdat_name(comdats[0])).and_then(|it| object_behind(ir, it));
        let variable =
            key.and_then(|key| Some((key, ir.global_of(key, GlobalClass::Variable).ok()?)));
        let (key, variable) = variable
            .ok_or_else(|| misuse!("{} needs a variable of that name in each", selection.word()))?;
        size_of(ir, variable).map(|size| (size, ir.content(key)))
    };
    let (first, second) = (key(pair.destination)?, key(pair.source)?);
    match selection {
        ExactMatch => ensure!(first.1 == second.1, "it is exactmatch, and the contents differ"),
        SameSize => ensure!(
            first.0 == second.0,
            "it is samesize, and the sizes are {} and {} bytes",
            first.0,
            second.0
        ),
        _ if second.0 > first.0 => return Ok(Winner::Source),
        _ => {}
    }
    Ok(Winner::Destination)
}

pub(super) fn check_symbols(
    ir: &mut Ir,
    pair: Pair,
    comdats: &Comdats,
    types: &mut Merger,
) -> Result<()> {
    for id in Vec::from_iter(ir.all_globals(pair.source)) {
        let Some(partner) = pair.partner(ir, id) else { continue };
        let winner = comdat_of(ir, id).and_then(|it| comdats.winners.get(&it).copied());
        let gives_way = comdat_of(ir, partner).is_some_and(|it| comdats.replaced.contains(&it));
        let both = [ir.global(partner)?, ir.global(id)?];
        if winner == Some(Winner::Destination)
            || gives_way
            || both.iter().any(|it| it.is_declaration())
        {
            continue;
        }
        let are_variables = both.iter().all(|it| it.class == GlobalClass::Variable);
        let outcome = match both.map(|it| it.properties.linkage) {
            [Linkage::External, Linkage::External] => {
                Err(misuse!("each is external, so neither gives way"))
            }
            [Linkage::Appending, Linkage::Appending] if are_variables => {
                check_appending(ir, [partner, id], types)
            }
            [Linkage::Appending, _] | [_, Linkage::Appending] => {
                Err(misuse!("only one is an appending variable"))
            }
            _ if winner == Some(Winner::Both) && !are_variables => {
                Err(misuse!("its comdat is nodeduplicate, and only a variable can be kept twice"))
            }
            _ => Ok(()),
        };
        let about = || format!("{} both define {}", both_names(ir, pair), Quoted(ir.name(id)));
        outcome.map_err(|error| error.about(about()))?;
    }
    Ok(())
}

fn check_appending(ir: &mut Ir, ids: [ValueId; 2], types: &mut Merger) -> Result<()> {
    let (first, second) = (ir.global(ids[0])?, ir.global(ids[1])?);
    let (a, b) = (&first.properties, &second.properties);
    let is_unnamed = |it| it == UnnamedAddress::Global;
    for (what, agrees) in [
        ("being constant", a.constant == b.constant),
        ("alignment", a.align == b.align),
        ("visibility", a.visibility == b.visibility),
        ("unnamed_addr", is_unnamed(a.unnamed_address) == is_unnamed(b.unnamed_address)),
        ("section", a.section == b.section),
        ("address space", ir.types.same(ir.type_of(ids[0]), ir.type_of(ids[1]))),
    ] {
        ensure!(agrees, "they are appending, and differ in {what}");
    }
    let (&TypeKind::Array { element: wanted, .. }, &TypeKind::Array { element, .. }) =
        (&ir.types[first.value_type], &ir.types[second.value_type])
    else {
        return Err(misuse!("they are appending, and one is no array"));
    };
    types.merge_if_alike(&ir.types, element, wanted);
    let element = types.merge(&mut ir.types, element)?;
    let shown = [wanted, element].map(|ty| ir.types.shown(ty));
    ensure!(
        ir.types.same(wanted, element),
        "they are appending, and hold {} and {}",
        shown[0],
        shown[1]
    );
    Ok(())
}
