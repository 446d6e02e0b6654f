//! LLVM 22's intrinsics: their ids, names, signatures and attributes.
//!
//! The table has those that belong to no target, and those of AArch64, WebAssembly and x86. One of
//! another target is declared by name, like any function. Nothing is indexed until a name that
//! starts with `llvm.`, or an id, is asked about.

mod mangle;
mod pattern;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;

use self::mangle::Mangler;
use self::pattern::Signature;
use self::table::{Entry, PREFIX, TABLE, Target};
use super::{Attribute, AttributeIndex, AttributeKind, AttributeList, Attributes};
use super::{Integer, TypeId, Types};
use crate::error::{Result, Shown};

/// An intrinsic that the table has.
#[derive(Clone, Copy)]
pub(crate) struct Intrinsic(Entry);

impl Intrinsic {
    /// What `LLVMLookupIntrinsicID` finds: the exact name, or an overloaded intrinsic's name with
    /// any suffix.
    #[inline]
    pub(crate) fn named(name: &[u8]) -> Option<Intrinsic> {
        target_of(name)?.find(name).map(Intrinsic)
    }

    /// Whether `name` is `llvm.<target>.…` for a target of LLVM 22 that the table leaves out.
    pub(crate) fn is_of_other_target(name: &[u8]) -> bool {
        target_of(name).is_some_and(Target::is_left_out) && name[PREFIX.len()..].contains(&b'.')
    }

    /// The intrinsic with this id in LLVM 22.
    pub(crate) fn from_number(id: u32) -> Option<Intrinsic> {
        TABLE.entry(id).map(Intrinsic)
    }

    pub(crate) fn number(self) -> u32 {
        self.0.id
    }

    /// The name without overloaded types. A NUL follows it in memory, so C can borrow it.
    pub(crate) fn name(self) -> &'static [u8] {
        self.0.name()
    }

    pub(crate) fn is_overloaded(self) -> bool {
        self.0.is_overloaded()
    }

    /// The function type for these overloaded types.
    pub(crate) fn signature(self, types: &mut Types, overloads: &[TypeId]) -> Result<TypeId> {
        Signature::parse(self.0.signature())
            .ok_or_else(|| misuse!("the table of intrinsics has no signature for it"))
            .and_then(|signature| signature.make(types, overloads))
            .map_err(|error| error.about(Shown(self.name())))
    }

    /// The name with a suffix for each overloaded type, and whether a struct without a name took
    /// part. Such a name is ambiguous, so the caller adds a number that is unique in the module.
    pub(crate) fn overloaded_name(self, types: &Types, overloads: &[TypeId]) -> (Vec<u8>, bool) {
        let mut mangler = Mangler { types, name: self.name().to_vec(), met_unnamed_struct: false };
        overloads.iter().for_each(|&ty| mangler.add(".", ty));
        (mangler.name, mangler.met_unnamed_struct)
    }

    /// The overloaded types that give this function type, or `None` if the intrinsic cannot have
    /// it. A typed pointer counts as `ptr`.
    pub(crate) fn overloads_in(self, types: &Types, signature: TypeId) -> Option<Vec<TypeId>> {
        Signature::parse(self.0.signature())?.overloads_in(types, signature)
    }

    /// The attributes that LLVM 22 gives a declaration of this type. If the intrinsic cannot have
    /// the type, those that find no place in it are left out.
    pub(crate) fn attributes(
        self,
        attributes: &mut Attributes,
        types: &Types,
        signature: TypeId,
    ) -> AttributeList {
        let (result, parameters, _) = types.signature(signature).unwrap_or((signature, &[], false));
        let sets = self.0.attributes().split(' ').filter_map(|word| {
            let (place, set) = word.split_once(':')?;
            let (index, ty) = match place {
                "function" => (AttributeIndex::Function, signature),
                "result" => (AttributeIndex::Result, result),
                _ => {
                    let index = place.parse().ok()?;
                    (AttributeIndex::Parameter(index), *parameters.get(index as usize)?)
                }
            };
            Some((index, ty, TABLE.attribute_sets.line(set.parse().ok()?)))
        });
        sets.fold(AttributeList::default(), |list, (index, ty, set)| {
            let members = set.split(' ').filter_map(|word| attribute(word, types, ty));
            let members: Vec<_> = members.map(|member| attributes.intern(&member)).collect();
            attributes.edited(list, index, |_, own| *own = members)
        })
    }
}

impl PartialEq for Intrinsic {
    fn eq(&self, other: &Intrinsic) -> bool {
        self.number() == other.number()
    }
}

impl Eq for Intrinsic {}

impl fmt::Debug for Intrinsic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Intrinsic({})", Shown(self.name()))
    }
}

#[inline]
fn target_of(name: &[u8]) -> Option<&'static Target> {
    if name.starts_with(PREFIX) { TABLE.target_of(name) } else { None }
}

/// The attribute that a word of the table stands for, on a value of type `ty`.
fn attribute(word: &str, types: &Types, ty: TypeId) -> Option<Attribute> {
    let (name, value) = word.split_once('=').unwrap_or((word, "0"));
    let kind = AttributeKind::of_word(name.as_bytes())?;
    let Some((low, high)) = value.split_once(',') else {
        return Some(Attribute::Number(kind, value.parse().ok()?));
    };
    let width = types.width(types.scalar(ty)).ok()?;
    let bound = |text: &str| Some(Integer::from_signed(width, text.parse().ok()?));
    Some(Attribute::Range(kind, width, [bound(low)?, bound(high)?]))
}
