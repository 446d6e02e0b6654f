//! Merging the named structs of the source into those of the destination.
//!
//! `%T.1` becomes `%T` if the two are alike throughout. Failing that, a struct becomes any that
//! has its members. One that stays but whose members change is made anew, and hands its name on.

use super::super::mentions::{Mention, Mentions};
use super::Pair;
use crate::code::{TypeId, TypeKind, Types};
use crate::error::Result;
use crate::hash::{IdMap, IdSet};
use crate::module::{Ir, ModuleId};

pub(super) struct Merger {
    /// What each type that has been met becomes.
    merged: IdMap<TypeId, TypeId>,
    /// The first struct of the destination with each body.
    by_body: IdMap<TypeId, TypeId>,
    /// For a struct that was made anew, the new one, which is to get its name.
    heirs: IdMap<TypeId, TypeId>,
    /// The destination's, in the order in which they came.
    structs: Vec<TypeId>,
}

fn body_of(types: &Types, ty: TypeId) -> Option<TypeId> {
    if let TypeKind::Named { body, .. } = types[ty] { body } else { None }
}

/// What a type is made of. A typed pointer may lead in a circle, so it counts as having no parts.
fn parts(types: &Types, ty: TypeId) -> impl DoubleEndedIterator<Item = TypeId> {
    let is_pointer = matches!(types[ty], TypeKind::Pointer { .. });
    types[ty].parts().filter(move |_| !is_pointer)
}

/// The named structs that a module uses.
fn structs_in(ir: &Ir, module: ModuleId) -> Vec<TypeId> {
    let (mut mentions, mut seen, mut found) = (Mentions::default(), IdSet::default(), Vec::new());
    for global in ir.all_globals(module).filter(|_| ir.types.named_count() > 0) {
        mentions.in_heading(ir, global);
        mentions.in_definition(ir, global);
        for mention in mentions.take() {
            let Mention::Type(root) = mention else { continue };
            let mut pending = Vec::from_iter((!seen.contains(&root)).then_some(root));
            while let Some(ty) = pending.pop() {
                if seen.insert(ty) {
                    found.extend(matches!(ir.types[ty], TypeKind::Named { .. }).then_some(ty));
                    pending.extend(parts(&ir.types, ty).rev());
                }
            }
        }
    }
    found
}

/// A name without the number that made it unique.
fn stem(name: &[u8]) -> Option<&[u8]> {
    let (stem, suffix) = name.split_at(name.iter().rposition(|&byte| byte == b'.')?);
    suffix.get(1).is_some_and(u8::is_ascii_digit).then_some(stem)
}

impl Merger {
    /// `known` are the destination's structs, which saves going through its code.
    pub(super) fn new(ir: &Ir, pair: Pair, known: Option<&[TypeId]>) -> Result<Merger> {
        let (merged, by_body, heirs) = Default::default();
        let structs = known.map_or_else(|| structs_in(ir, pair.destination), <[TypeId]>::to_vec);
        let (mut merger, types) = (Merger { merged, by_body, heirs, structs }, &ir.types);
        for &ty in &merger.structs {
            merger.merged.insert(ty, ty);
            merger.by_body.entry(body_of(types, ty).unwrap_or(ty)).or_insert(ty);
        }
        for ty in structs_in(ir, pair.source) {
            let TypeKind::Named { name, .. } = &types[ty] else { continue };
            let is_known = |it: &TypeId| {
                body_of(types, *it).and_then(|body| merger.by_body.get(&body)) == Some(it)
            };
            if let Some(namesake) = stem(name).and_then(|it| types.find_struct(it)).filter(is_known)
            {
                merger.merge_if_alike(types, ty, namesake);
            }
        }
        Ok(merger)
    }

    /// Makes `ty` become `other`, and each part its counterpart, if they all can.
    pub(super) fn merge_if_alike(&mut self, types: &Types, ty: TypeId, other: TypeId) {
        let (mut pending, mut found) = (vec![(ty, other)], IdMap::default());
        while let Some((ty, other)) = pending.pop() {
            let fits = match self.merged.get(&ty).or(found.get(&ty)) {
                Some(&settled) => settled == other,
                None => {
                    found.insert(ty, other);
                    pending
                        .extend(parts(types, ty).zip(parts(types, other)).filter(|_| ty != other));
                    ty == other || husk(types, ty).is_some_and(|it| Some(it) == husk(types, other))
                }
            };
            if !fits {
                return;
            }
        }
        self.merged.extend(found);
    }

    /// What a type becomes. Structs can nest to any depth.
    pub(super) fn merge(&mut self, types: &mut Types, root: TypeId) -> Result<TypeId> {
        let is_open = |merged: &IdMap<_, _>, types: &Types, ty| {
            types.has_named_part(ty) && !merged.contains_key(&ty)
        };
        let mut pending =
            Vec::from_iter(is_open(&self.merged, types, root).then_some((root, false)));
        while let Some((ty, has_parts_done)) = pending.pop() {
            if has_parts_done {
                let new = self.with_merged_parts(types, ty)?;
                self.merged.insert(ty, new);
            } else if is_open(&self.merged, types, ty) {
                pending.push((ty, true));
                pending.extend(parts(types, ty).rev().map(|part| (part, false)));
            }
        }
        Ok(self.known(root))
    }

    fn known(&self, ty: TypeId) -> TypeId {
        self.merged.get(&ty).copied().unwrap_or(ty)
    }

    fn with_merged_parts(&mut self, types: &mut Types, ty: TypeId) -> Result<TypeId> {
        let mut kind = types[ty].clone();
        let TypeKind::Named { body, .. } = kind else {
            kind.change_parts(|part| self.known(part));
            return types.get(kind);
        };
        let Some(body) = body else { return Ok(ty) };
        let (new_body, mut new) = (self.known(body), ty);
        if let Some(&twin) = self.by_body.get(&new_body) {
            return Ok(twin);
        }
        if new_body != body {
            new = types.named_struct(b"")?;
            types.define(new, new_body)?;
            self.heirs.insert(ty, new);
        }
        self.by_body.insert(new_body, new);
        self.structs.push(new);
        Ok(new)
    }

    /// Gives each new struct its name, and returns the destination's. If it `frees` them, the
    /// structs that have merged lose their names.
    pub(super) fn finish(self, types: &mut Types, frees: bool) -> Vec<TypeId> {
        let is_struct = |ty: &TypeId| matches!(types[*ty], TypeKind::Named { .. });
        let changed = self.changes().into_keys().filter(is_struct);
        let pairs = changed.map(|ty| (ty, self.heirs.get(&ty).copied()));
        types.pass_names_on(&Vec::from_iter(pairs.filter(|pair| frees || pair.1.is_some())));
        self.structs
    }

    /// The types that become another.
    pub(super) fn changes(&self) -> IdMap<TypeId, TypeId> {
        self.merged.iter().map(|(&ty, &new)| (ty, new)).filter(|(ty, new)| ty != new).collect()
    }
}

/// A type without its name and its parts. `None` for a struct without a body, which is like no other.
fn husk(types: &Types, ty: TypeId) -> Option<TypeKind> {
    let mut kind = types[ty].clone();
    kind.change_parts(|_| TypeId::VOID);
    match kind {
        TypeKind::Named { body, .. } => {
            body.map(|_| TypeKind::Named { name: Default::default(), body: None })
        }
        _ => Some(kind),
    }
}
