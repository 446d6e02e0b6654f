//! Handles of attributes, comdats and uses, which only LLVM-C has.
//!
//! They share the sort of the context, whose own id is 0. The top two bits of the id say which
//! they are.

use super::Context;
use super::handle::{Handle, Issued, Sort, encode, parts_of};
use crate::arena::{Arena, Id, id};
use crate::code::{AttributeId, ComdatId};
use crate::error::Result;
use crate::hash::IdMap;
use crate::module::Use;

const SHIFT: u32 = 30;

#[derive(Clone, Copy)]
enum Minor {
    Attribute = 1,
    Comdat,
    Use,
}

const NOUNS: [&str; 4] = ["something that is no handle", "an attribute", "a comdat", "a use"];

id! {
    /// A use that has been asked for.
    UseNumber
}

/// A use is a user and an index, which is too much for a handle. So those that are asked for get
/// numbers, which are never given twice.
#[derive(Default)]
pub(super) struct Uses {
    by_number: Arena<UseNumber, Use>,
    numbers: IdMap<Use, UseNumber>,
    /// The count at which those of deleted users are next dropped.
    next_tidying: usize,
}

pub(super) fn noun(id: u32) -> &'static str {
    NOUNS[(id >> SHIFT) as usize]
}

macro_rules! issued {
    ($($id:ty => $minor:ident,)*) => {$(
        impl Issued for $id {
            const SORT: Sort = Sort::Context;

            #[inline]
            fn number(self) -> u32 {
                (Minor::$minor as u32) << SHIFT | self.bits()
            }
        }
    )*};
}

issued! {
    AttributeId => Attribute,
    ComdatId => Comdat,
    UseNumber => Use,
}

impl Context {
    /// What `find` makes of the id in a handle, which is nothing if that has been deleted.
    #[inline]
    fn open_minor<I: Id, T>(
        &self,
        handle: impl Handle,
        minor: Minor,
        find: impl FnOnce(I) -> Option<T>,
    ) -> Result<T> {
        let (bits, noun) = (handle.bits(), NOUNS[minor as usize]);
        let number = parts_of(bits).1;
        if bits != encode(self.tag, Sort::Context, number) || number >> SHIFT != minor as u32 {
            return Err(self.mismatch(bits, noun));
        }
        let found = I::from_bits(number & ((1 << SHIFT) - 1)).and_then(find);
        found
            .ok_or_else(|| misuse!("expected {noun}, got one that has been deleted or disposed of"))
    }

    pub(crate) fn attribute_id(&self, handle: impl Handle) -> Result<AttributeId> {
        self.open_minor(handle, Minor::Attribute, |id| {
            self.ir.attributes.contains(id).then_some(id)
        })
    }

    pub(crate) fn comdat_id(&self, handle: impl Handle) -> Result<ComdatId> {
        self.open_minor(handle, Minor::Comdat, |id| self.ir.has_comdat(id).then_some(id))
    }

    /// A use whose user is there and still has that operand.
    #[inline]
    pub(crate) fn use_of(&self, handle: impl Handle) -> Result<Use> {
        let live = |it: &Use| {
            self.ir.has_value(it.user) && (it.index as usize) < self.ir.operands(it.user).len()
        };
        self.open_minor(handle, Minor::Use, |id| self.uses.by_number.get(id).copied().filter(live))
    }

    /// The one handle of a use, or null.
    #[inline]
    pub(crate) fn use_handle<H: Handle>(&mut self, used: Option<Use>) -> Result<H> {
        let Some(used) = used else { return Ok(H::from_bits(0)) };
        if let Some(&known) = self.uses.numbers.get(&used) {
            return Ok(self.out(known));
        }
        let Uses { by_number, numbers, next_tidying } = &mut self.uses;
        if numbers.len() >= *next_tidying {
            numbers.retain(|it, number| {
                self.ir.has_value(it.user) || by_number.remove(*number).is_none()
            });
            *next_tidying = 2 * numbers.len() + 1024;
        }
        if by_number.next_number() >> SHIFT != 0 {
            return Err(past_limit!("the context has used up its handles for uses"));
        }
        let number = by_number.insert(used)?;
        numbers.insert(used, number);
        Ok(self.out(number))
    }
}
