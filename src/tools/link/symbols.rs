//! Which definitions of the source are linked whether or not anything uses them.

use super::Pair;
use super::conflicts::{Comdats, Winner, comdat_of, object_behind, size_of};
use crate::code::{Align, ComdatId, DllStorage, Linkage, Properties, TypeKind, UnnamedAddress};
use crate::code::{ValueId, Visibility};
use crate::error::Result;
use crate::hash::{IdMap, IdSet};
use crate::module::{Global, GlobalClass, Ir};

/// The definitions that are to be linked.
#[derive(Default)]
pub(super) struct Wanted {
    pub(super) order: Vec<ValueId>,
    all: IdSet<ValueId>,
    /// The `linkonce` members of each comdat. They come along with any other member.
    followers: IdMap<ComdatId, Vec<ValueId>>,
}

fn is_once(linkage: Linkage) -> bool {
    matches!(linkage, Linkage::LinkOnce | Linkage::LinkOnceOdr)
}

/// Whether a definition is linked only if something uses it.
fn is_optional(linkage: Linkage) -> bool {
    is_once(linkage) || linkage == Linkage::AvailableExternally
}

/// How firmly a global holds its name. Of two, the source's wins only if it ranks higher.
fn rank(global: &Global) -> u8 {
    match global.properties.linkage {
        _ if global.is_declaration() => 0,
        Linkage::AvailableExternally => 1,
        Linkage::LinkOnce | Linkage::LinkOnceOdr => 2,
        Linkage::Weak | Linkage::WeakOdr => 3,
        Linkage::Common => 4,
        _ => 5,
    }
}

/// Whether a definition of the source takes the place of its partner.
fn prevails(ir: &Ir, id: ValueId, partner: ValueId) -> Result<bool> {
    let (new, old) = (ir.global(id)?, ir.global(partner)?);
    Ok(match [new, old].map(|it| it.properties.linkage) {
        [Linkage::Appending, _] | [_, Linkage::Appending] => true,
        [Linkage::Common, Linkage::Common] => size_of(ir, new)? > size_of(ir, old)?,
        [Linkage::AvailableExternally, _] if new.properties.dll_storage == DllStorage::Import => {
            rank(old) <= 1
        }
        _ => rank(new) > rank(old),
    })
}

impl Wanted {
    fn add(&mut self, id: ValueId) {
        self.order.extend(self.all.insert(id).then_some(id));
    }

    fn add_followers(&mut self, ir: &Ir, pair: Pair, id: ValueId) -> Result<()> {
        for follower in
            comdat_of(ir, id).and_then(|it| self.followers.remove(&it)).unwrap_or_default()
        {
            if pair
                .partner(ir, follower)
                .map_or(Ok(true), |partner| prevails(ir, follower, partner))?
            {
                self.add(follower);
            }
        }
        Ok(())
    }

    /// Whether a global that is in use brings its definition. That may make others wanted too.
    pub(super) fn brings(&mut self, ir: &Ir, pair: Pair, id: ValueId) -> Result<bool> {
        let global = ir.global(id)?;
        if self.all.contains(&id) || global.properties.linkage.is_local() {
            return Ok(true);
        }
        let is_taken =
            pair.partner(ir, id).and_then(|it| ir.as_global(it)).is_some_and(|it| rank(it) > 1);
        if is_taken || global.is_declaration() || !is_optional(global.properties.linkage) {
            return Ok(false);
        }
        self.add(id);
        self.add_followers(ir, pair, id).map(|()| true)
    }
}

pub(super) fn resolve(ir: &mut Ir, pair: Pair, comdats: &Comdats) -> Result<Wanted> {
    use GlobalClass::*;
    drop_replaced(ir, pair, comdats)?;
    free_private_losers(ir, pair, comdats)?;
    let (mut wanted, mut twice) = (Wanted::default(), Vec::new());
    let globals = [Variable, Function, Alias, IFunc].map(|class| ir.globals(pair.source, class));
    for id in Vec::from_iter(globals.into_iter().flatten()) {
        let (partner, comdat) = (pair.partner(ir, id), comdat_of(ir, id));
        partner.map_or(Ok(()), |partner| reconcile(ir, [partner, id]))?;
        let (global, winner) = (ir.global(id)?, comdat.map(|it| comdats.winners[&it]));
        let linkage = global.properties.linkage;
        if let Some(comdat) = comdat.filter(|_| is_once(linkage)) {
            wanted.followers.entry(comdat).or_default().push(id);
        }
        if global.is_declaration() || winner == Some(Winner::Destination) {
            continue;
        }
        let is_wanted = match partner {
            Some(partner) => prevails(ir, id, partner)?,
            None => !linkage.is_local() && !is_optional(linkage),
        };
        twice.extend(
            partner
                .filter(|_| winner == Some(Winner::Both))
                .map(|it| if is_wanted { it } else { id }),
        );
        if is_wanted {
            wanted.add(id);
        }
    }
    for loser in twice {
        let kept = keep_content(ir, loser)?;
        kept.filter(|_| ir.module_of(loser) == Some(pair.source))
            .into_iter()
            .for_each(|it| wanted.add(it));
    }
    let mut next = 0;
    while let Some(&id) = wanted.order.get(next) {
        wanted.add_followers(ir, pair, id)?;
        next += 1;
    }
    Ok(wanted)
}

/// Makes two globals of one name promise only what both do.
fn reconcile(ir: &mut Ir, ids: [ValueId; 2]) -> Result<()> {
    let both = [ir.global(ids[0])?, ir.global(ids[1])?];
    let [a, b] = both.map(|it| &it.properties);
    if b.linkage == Linkage::Appending {
        return Ok(());
    }
    let stricter = [Visibility::Hidden, Visibility::Protected];
    let visibility = stricter.into_iter().find(|it| [a.visibility, b.visibility].contains(it));
    let unnamed: UnnamedAddress =
        std::cmp::min_by_key(a.unnamed_address, b.unnamed_address, |&it| it as u8);
    let may_change = both.iter().all(|it| it.class == GlobalClass::Variable && it.is_declaration())
        && !(a.constant && b.constant);
    let common = ([a.linkage, b.linkage] == [Linkage::Common; 2])
        .then(|| std::cmp::max_by_key(a.align, b.align, |it| it.map(Align::bytes)));
    ids.into_iter().try_for_each(|id| {
        ir.edit_properties(id, |it| {
            (it.visibility, it.unnamed_address) = (visibility.unwrap_or_default(), unnamed);
            (it.constant, it.align) = (it.constant && !may_change, common.unwrap_or(it.align));
        })
    })
}

/// The class and the properties of a declaration that stands for a global.
pub(super) fn as_declaration(ir: &Ir, global: &Global) -> (GlobalClass, Properties) {
    let is_weak = global.properties.linkage == Linkage::ExternalWeak;
    let linkage = if is_weak { Linkage::ExternalWeak } else { Linkage::External };
    let thread_local = global.properties.thread_local;
    match (global.class, &ir.types[global.value_type]) {
        (GlobalClass::Variable | GlobalClass::Function, _) => {
            (global.class, Properties { linkage, comdat: None, ..global.properties.clone() })
        }
        (_, TypeKind::Function { .. }) => (GlobalClass::Function, Properties::default()),
        _ => (GlobalClass::Variable, Properties { thread_local, ..Properties::default() }),
    }
}

/// Leaves of the destination's comdats that lose only a declaration of each member that is in use.
fn drop_replaced(ir: &mut Ir, pair: Pair, comdats: &Comdats) -> Result<()> {
    let loses = |&id: &ValueId| comdat_of(ir, id).is_some_and(|it| comdats.replaced.contains(&it));
    let members = ir.all_globals(pair.destination).take_while(|_| !comdats.replaced.is_empty());
    let members = Vec::from_iter(members.filter(loses));
    for &id in &members {
        let (global, next) = (ir.global(id)?, ir.links(id).next);
        let ((class, properties), value_type) = (as_declaration(ir, global), global.value_type);
        let next = next.filter(|_| class == global.class);
        let parameters = ir.types.signature(value_type).map(|it| it.1.to_vec()).unwrap_or_default();
        ir.vacate(&[id])?;
        ir.define_global(id, (class, value_type), properties, &parameters)?;
        ir.move_global(id, next);
    }
    for id in members {
        if ir.spelled_by(id).is_empty() {
            ir.delete_value(id)?;
        }
    }
    Ok(())
}

/// A private member of a comdat that loses may still be looked into, but is never emitted.
fn free_private_losers(ir: &mut Ir, pair: Pair, comdats: &Comdats) -> Result<()> {
    let aliases = ir.globals(pair.source, GlobalClass::Alias);
    let aliased = IdSet::from_iter(aliases.filter_map(|alias| object_behind(ir, alias)));
    for id in Vec::from_iter(ir.all_globals(pair.source).filter(|id| !aliased.contains(id))) {
        let Properties { linkage, comdat, .. } = ir.global(id)?.properties;
        if linkage == Linkage::Private
            && comdat.is_some_and(|it| comdats.winners[&it] == Winner::Destination)
        {
            ir.edit_properties(id, |it| {
                (it.linkage, it.comdat) = (Linkage::AvailableExternally, None)
            })?;
        }
    }
    Ok(())
}

/// Keeps the content of a variable that loses its name in a `nodeduplicate` comdat, since the other
/// members may count on it.
fn keep_content(ir: &mut Ir, id: ValueId) -> Result<Option<ValueId>> {
    let Ok(Global { module, value_type, properties, .. }) = ir.global_of(id, GlobalClass::Variable)
    else {
        return Ok(None);
    };
    let Some(content) = ir.content(id) else { return Ok(None) };
    let (visibility, dll_storage) = Default::default();
    let properties =
        Properties { linkage: Linkage::Private, visibility, dll_storage, ..properties.clone() };
    let (module, shape) = (*module, (GlobalClass::Variable, *value_type));
    let kept = ir.forward_global(module, ir.type_of(id))?;
    ir.define_global(kept, shape, properties, &[])?;
    ir.define_operand(kept, None, content).map(|()| Some(kept))
}
