//! What records name by a number: types, attributes, kinds of attachment, and names. Each thing
//! gets its record when it is first asked for.

use super::super::bits::from_signed;
use super::super::codes::{ENTRY, FUNCTION_INDEX, MEMORY_VERSION_SHIFT, PLAIN_TYPES};
use super::super::codes::{attribute, metadata, ty};
use super::super::label;
use super::{StructNames, Writer, blocks};
use crate::arena::Id;
use crate::code::{Attribute, AttributeKind, AttributeList, AttributeSet, Integer, Notation};
use crate::code::{OTHER_MEMORY, SyncScope, TypeId, TypeKind, memory_access};
use crate::error::{Error, Result};
use crate::graph::SideTable;
use crate::hash::{ContentMap, IdMap};
use crate::module::KindId;

/// Each record's code and operands.
type Records = Vec<(u32, Vec<u64>)>;

/// Names, numbered from 0.
#[derive(Default)]
pub(super) struct Names<'a> {
    order: Vec<&'a [u8]>,
    numbers: ContentMap<&'a [u8], u64>,
}

impl<'a> Names<'a> {
    /// The name's number, and whether that is new.
    pub(super) fn number(&mut self, name: &'a [u8]) -> (u64, bool) {
        let next = self.order.len() as u64;
        let number = *self.numbers.entry(name).or_insert(next);
        self.order.extend((number == next).then_some(name));
        (number, number == next)
    }
}

#[derive(Default)]
pub(super) struct Tables<'a> {
    /// By the ids of types, each number plus one.
    type_numbers: SideTable,
    type_count: u32,
    types: Records,
    /// What the module's text calls the structs that it defines. Absent until one is met.
    struct_names: Option<IdMap<TypeId, Vec<u8>>>,
    group_numbers: IdMap<(u32, AttributeSet), u64>,
    groups: Records,
    list_numbers: IdMap<AttributeList, u64>,
    lists: Records,
    /// By [`KindId`].
    kind_numbers: Vec<Option<u32>>,
    kind_count: u32,
    pub(super) tags: Names<'a>,
    /// Without the two that every module has.
    scopes: Names<'a>,
    pub(super) sections: Names<'a>,
    pub(super) collectors: Names<'a>,
    pub(super) comdats: Names<'a>,
}

fn text(bytes: &[u8]) -> impl Iterator<Item = u64> {
    bytes.iter().map(|&byte| byte.into())
}

/// The words of an integer of `width` bits, lowest first, without zeros at the top.
pub(super) fn words(integer: &Integer, width: u32) -> Vec<u64> {
    let needed = if integer.is_negative() { width } else { width.min(integer.signed_bits()) };
    let mut words = integer.to_words(needed);
    while words.len() > 1 && words.pop_if(|top| *top == 0).is_some() {}
    words.into_iter().map(|word| from_signed(word as i64)).collect()
}

impl Writer<'_> {
    #[inline]
    pub(super) fn ty(&mut self, ty: TypeId) -> Result<u64> {
        match self.tables.type_numbers.get_at(ty.bits() as usize) {
            0 => self.new_type(ty),
            number => Ok(u64::from(number) - 1),
        }
    }

    #[inline]
    pub(super) fn put_type(&mut self, ty: TypeId) -> Result<()> {
        self.ty(ty).map(|number| self.record.push(number))
    }

    /// Numbers a type after its parts. A typed pointer is `ptr`, so no type leads back to itself.
    fn new_type(&mut self, root: TypeId) -> Result<u64> {
        let (types, mut pending) = (&self.ir.types, vec![root]);
        while let Some(&ty) = pending.last() {
            let (untyped, numbers, depth) =
                (types.untyped(ty), &self.tables.type_numbers, pending.len());
            let stored = |ty: TypeId| numbers.get_at(ty.bits() as usize);
            let known = stored(untyped);
            if known == 0 && untyped != ty {
                pending.push(untyped);
            } else if known == 0 {
                pending.extend(types.structure(ty).parts().rev().filter(|&it| stored(it) == 0));
            }
            if pending.len() == depth {
                let number = if known == 0 { self.type_record(ty)? } else { known };
                *self.tables.type_numbers.entry_at(ty.bits() as usize) = number;
                pending.pop();
            }
        }
        self.ty(root)
    }

    fn struct_name(&mut self, ty: TypeId) -> Vec<u8> {
        let (ir, module) = (self.ir, self.module);
        if let (StructNames::OfContext, TypeKind::Named { name, .. }) =
            (self.struct_names, &ir.types[ty])
        {
            return if name.is_empty() { label(ty).into() } else { name.to_vec() };
        }
        let in_text =
            self.tables.struct_names.get_or_insert_with(|| ir.struct_names_in_text(module));
        in_text.remove(&ty).unwrap_or_else(|| ir.struct_name(module, ty).to_vec())
    }

    /// Returns the type's number plus one. Its parts have theirs.
    fn type_record(&mut self, ty: TypeId) -> Result<u32> {
        let types = &self.ir.types;
        let parts =
            types.structure(ty).parts().map(|part| self.ty(part)).collect::<Result<Vec<_>>>()?;
        let (mut name, is_named) = (Vec::new(), matches!(types[ty], TypeKind::Named { .. }));
        if is_named {
            ensure!(
                !types.is_only_mentioned(ty),
                "the type {} is named and never defined",
                types.shown(ty)
            );
            name = self.struct_name(ty);
        }
        let (code, before, after) = match types.structure(ty) {
            &TypeKind::Integer(width) => (ty::INTEGER, Some(width.into()), vec![]),
            &TypeKind::Byte(width) => (ty::BYTE, Some(width.into()), vec![]),
            &TypeKind::Pointer { address_space, .. } => {
                (ty::POINTER, Some(address_space.into()), vec![])
            }
            &TypeKind::Array { length, .. } => (ty::ARRAY, Some(length), vec![]),
            &TypeKind::Vector { length, scalable, .. } => {
                (ty::VECTOR, Some(length.into()), Vec::from_iter(scalable.then_some(1)))
            }
            &TypeKind::Struct { packed, .. } => {
                (if is_named { ty::NAMED } else { ty::STRUCT }, Some(packed.into()), vec![])
            }
            TypeKind::Named { .. } => (ty::OPAQUE, Some(0), vec![]),
            &TypeKind::Function { variadic, .. } => (ty::FUNCTION, Some(variadic.into()), vec![]),
            TypeKind::Target { name: own, integers, .. } => {
                name = own.to_vec();
                (
                    ty::TARGET,
                    Some(parts.len() as u64),
                    integers.iter().map(|&it| it.into()).collect(),
                )
            }
            kind => {
                let plain = PLAIN_TYPES.iter().find(|it| it.1 == *kind);
                let what = || format!("the type {}", types.shown(ty));
                (plain.ok_or_else(|| self.not_understood(&what()))?.0, None, vec![])
            }
        };
        let tables = &mut self.tables;
        tables.types.extend((!name.is_empty()).then(|| (ty::NAME, text(&name).collect())));
        tables.types.push((code, before.into_iter().chain(parts).chain(after).collect()));
        tables.type_count += 1;
        Ok(tables.type_count)
    }

    /// An error about text that only passes through, at the first such in the module's file.
    #[cold]
    pub(super) fn not_understood(&self, what: &str) -> Error {
        let error = misuse!(
            "{what} is in syntax that irmeta does not know, and only passes through as text"
        );
        let source = self.ir.source(self.module);
        let position = source.and_then(|it| Some(it.position(it.unknown_syntax.first()?.0)));
        position.into_iter().fold(error, Error::at)
    }

    /// A list's number from 1, or 0 for the empty one.
    #[inline]
    pub(super) fn attributes(&mut self, list: AttributeList) -> Result<u64> {
        match self.tables.list_numbers.get(&list) {
            Some(&number) => Ok(number),
            None if list == AttributeList::default() => Ok(0),
            None => self.new_list(list),
        }
    }

    fn new_list(&mut self, list: AttributeList) -> Result<u64> {
        let mut groups = Vec::new();
        for (&set, place) in self.ir.attributes.sets(list).iter().zip(0..) {
            let key @ (index, set) =
                (FUNCTION_INDEX.wrapping_add(place), self.adaptation.attributes(set));
            if set.is_empty() {
                continue;
            }
            let next = self.tables.groups.len() as u64 + 1;
            let number = *self.tables.group_numbers.entry(key).or_insert(next);
            if number == next {
                let mut record = vec![number, index.into()];
                for &id in self.ir.attributes.members(set) {
                    self.attribute(&self.ir.attributes[id], &mut record)?;
                }
                self.tables.groups.push((attribute::GROUP, record));
            }
            groups.push(number);
        }
        self.tables.lists.push((attribute::LIST, groups));
        Ok(*self.tables.list_numbers.entry(list).or_insert(self.tables.lists.len() as u64))
    }

    fn attribute(&mut self, attribute: &Attribute, record: &mut Vec<u64>) -> Result<()> {
        let (form, rest) = match attribute {
            &Attribute::Number(AttributeKind::DEAD_ON_RETURN, _) if self.release >= 23 => {
                (attribute::NUMBER, vec![u64::MAX])
            }
            Attribute::Number(kind, _) if kind.notation() == Notation::Flag => {
                (attribute::FLAG, vec![])
            }
            &Attribute::Number(AttributeKind::MEMORY, effects) => {
                let (version, effects) = match self.release {
                    ..=20 => (0, effects & 0xf | memory_access(effects, OTHER_MEMORY) << 4),
                    21 => (1, effects & 0xff),
                    release => (u64::from(release) - 21, effects),
                };
                (attribute::NUMBER, vec![version << MEMORY_VERSION_SHIFT | effects])
            }
            &Attribute::Number(_, number) => (attribute::NUMBER, vec![number]),
            &Attribute::Type(_, ty) => (attribute::TYPE, vec![self.ty(ty)?]),
            &Attribute::Range(_, width @ ..=64, [Integer::Small(low), Integer::Small(high)]) => {
                (attribute::RANGE, vec![width.into(), from_signed(low), from_signed(high)])
            }
            Attribute::Range(_, width, bounds) => {
                let [low, high] = bounds.each_ref().map(|bound| words(bound, *width));
                let counts = (high.len() as u64) << 32 | low.len() as u64;
                (attribute::RANGE, [vec![u64::from(*width), counts], low, high].concat())
            }
            Attribute::Ranges(_, ranges) => {
                let offsets = ranges.as_flattened().iter().map(|&offset| from_signed(offset));
                (attribute::RANGES, [ranges.len() as u64, 64].into_iter().chain(offsets).collect())
            }
            Attribute::Text(key, value) => {
                ensure!(
                    !key.contains(&0) && !value.contains(&0),
                    "bitcode cannot hold an attribute with a NUL byte"
                );
                let ended = if value.is_empty() {
                    [key, &b"\0"[..]].concat()
                } else {
                    [key, &b"\0"[..], value, b"\0"].concat()
                };
                (
                    if value.is_empty() { attribute::KEY } else { attribute::PAIR },
                    text(&ended).collect(),
                )
            }
            Attribute::Opaque(_) => return Err(self.not_understood("a group of attributes")),
        };
        record.push(form.into());
        record.extend(attribute.kind().map(AttributeKind::code));
        record.extend(rest);
        Ok(())
    }

    #[inline]
    pub(super) fn kind(&mut self, KindId(kind): KindId) -> u64 {
        let Tables { kind_numbers, kind_count, .. } = &mut self.tables;
        if kind_numbers.len() <= kind as usize {
            kind_numbers.resize(kind as usize + 1, None);
        }
        let number = kind_numbers[kind as usize]
            .get_or_insert_with(|| std::mem::replace(kind_count, *kind_count + 1));
        u64::from(*number)
    }

    pub(super) fn scope(&mut self, scope: SyncScope) -> u64 {
        match scope {
            SyncScope::SINGLE_THREAD | SyncScope::SYSTEM => scope.number().into(),
            _ => 2 + self.tables.scopes.number(self.ir.details.scope_name(scope)).0,
        }
    }

    /// It ends with a block.
    pub(super) fn write_tables(&mut self) {
        let (ir, tables) = (self.ir, std::mem::take(&mut self.tables));
        let mut types = tables.types;
        types.insert(0, (ty::COUNT, vec![tables.type_count.into()]));
        // A reader numbers kinds in this order, and attachments print in the order of the numbers.
        let kinds = tables.kind_numbers.into_iter().zip(0..).filter_map(|(number, kind)| {
            let name = text(ir.kind_name(KindId(kind)));
            Some((metadata::KIND, [number?.into()].into_iter().chain(name).collect()))
        });
        let entries = |names: &[&[u8]]| {
            Vec::from_iter(names.iter().map(|name| (ENTRY, text(name).collect())))
        };
        let fixed =
            [SyncScope::SINGLE_THREAD, SyncScope::SYSTEM].map(|it| ir.details.scope_name(it));
        for (block, records) in [
            (&blocks::TYPES, types),
            (&blocks::ATTRIBUTE_GROUPS, tables.groups),
            (&blocks::ATTRIBUTE_LISTS, tables.lists),
            (&blocks::KINDS, kinds.collect()),
            (&blocks::BUNDLE_TAGS, entries(&tables.tags.order)),
            (&blocks::SYNC_SCOPES, entries(&[&fixed, &tables.scopes.order[..]].concat())),
        ] {
            if !records.is_empty() {
                self.out.enter(block);
                records.iter().for_each(|(code, operands)| self.out.record(*code, operands));
                self.out.leave();
            }
        }
    }
}
