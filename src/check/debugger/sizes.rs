//! Warnings about sizes that are in the wrong unit, or too small for what they hold.

#![allow(non_upper_case_globals)]

use crate::check::{Checker, Rule, Site};
use crate::code::{Sizes, TypeId, TypeKind, ValueId};
use crate::dwarf::*;
use crate::graph::{Datum, Md};
use crate::module::Heading;
use crate::schema::{Field as F, Kind};

const IN_BITS: &str = "sizes and offsets are in bits, not bytes";
const WRONG_VALUES: &str = "a debugger shows wrong values";

/// A module without a layout gets its target's, so this one has the widest alignments in use.
const ANY_TARGET: &[u8] = b"i64:64-i128:128-f80:128";

/// The first number in a name, which is a width in `i32` or `uint8_t`.
fn width_in(name: &[u8]) -> Option<u64> {
    let digits = name.split(|byte| !byte.is_ascii_digit()).find(|digits| !digits.is_empty())?;
    str::from_utf8(digits).ok()?.parse().ok()
}

impl Checker<'_> {
    pub(super) fn pointer_bits(&self) -> u64 {
        self.ir.module(self.module).layout.pointer_bits(0).into()
    }

    /// The size of a type of numbers, unless its name says so too or it is a truth value.
    fn doubtful_size(&self, ty: Md) -> Option<u64> {
        let (graph, size) = (self.graph, self.graph.number(ty, F::Size));
        let is_number = graph.kind(ty) == Kind::BasicType
            && graph.tag(ty) == DW_TAG_base_type
            && graph.number(ty, F::Encoding) != DW_ATE_boolean.0.into();
        (is_number && size != 0 && width_in(graph.text(ty, F::Name)) != Some(size)).then_some(size)
    }

    fn size_in_bytes(&mut self, ty: Md, outcome: &str) {
        let fault = format!("{} has size {}", self.show(ty), self.graph.number(ty, F::Size));
        self.warn(Rule::SIZE_UNIT, Site::Field(ty, F::Size), fault, outcome, IN_BITS);
    }

    pub(super) fn basic_size(&mut self, ty: Md) {
        let Some(size) = self.doubtful_size(ty) else { return };
        let is_float = self.graph.number(ty, F::Encoding) == DW_ATE_float.0.into();
        if size < if is_float { 16 } else { 8 }
            || width_in(self.graph.text(ty, F::Name)) == size.checked_mul(8)
        {
            self.size_in_bytes(ty, WRONG_VALUES);
        }
    }

    pub(super) fn pointer_size(&mut self, ty: Md) {
        if !matches!(
            self.graph.tag(ty),
            DW_TAG_pointer_type | DW_TAG_reference_type | DW_TAG_rvalue_reference_type
        ) {
            return;
        }
        let (size, bits) = (self.graph.number(ty, F::Size), self.pointer_bits());
        let outcome = "CodeView has it as a pointer of 32 bits";
        if size == bits / 8 {
            self.size_in_bytes(
                ty,
                if self.formats.codeview { outcome } else { "the optimiser can lose its value" },
            );
        // A pointer that takes no room, such as Rust's name of a function, has an alignment.
        } else if self.formats.codeview
            && bits == 64
            && !self.is_method_table(ty)
            && self.graph.link(ty, F::Size).is_none()
            && !self.has(ty, F::Align)
        {
            let fault = format!("{} has no 'size'", self.show(ty));
            self.warn(
                Rule::SIZE_UNIT,
                Site::Field(ty, F::Size),
                fault,
                outcome,
                "give it 'size: 64'",
            );
        }
    }

    /// The size of the type in a field, behind any typedefs. 0 if it has none.
    pub(super) fn size_of_type(&mut self, node: Md, field: F) -> u64 {
        self.plain_type(node, field).map_or(0, |ty| self.graph.number(ty, F::Size))
    }

    /// An array can be larger than its elements, for their alignment.
    pub(super) fn array_size(&mut self, array: Md) {
        let (graph, size) = (self.graph, self.graph.number(array, F::Size));
        let bound = |range, field| Some(graph.integer(graph.link(range, field)?)?.signed());
        let length = |range: Md| {
            let by_bounds = || {
                bound(range, F::UpperBound)?
                    .checked_sub(bound(range, F::LowerBound)?)?
                    .checked_add(1)
            };
            let length = bound(range, F::Count)
                .or_else(by_bounds)
                .filter(|_| graph.link(range, F::Stride).is_none());
            u64::try_from(length?).ok()
        };
        let count = self
            .first_elements(array)
            .try_fold(1u64, |count, range| Some(count.saturating_mul(length(range)?)));
        let each = self.size_of_type(array, F::BaseType);
        if let Some(count) = count.filter(|count| size != 0 && count.saturating_mul(each) > size)
            // With these, the size can be that of a descriptor.
            && [F::BitStride, F::DataLocation].iter().all(|&it| graph.link(array, it).is_none())
        {
            let fault = format!(
                "{} has size {size}, and {count} elements of size {each}",
                self.show(array)
            );
            let cure = if size.checked_mul(8) == count.checked_mul(each) {
                IN_BITS
            } else {
                "'count' is the number of elements"
            };
            self.warn(
                Rule::ARRAY_SIZE,
                Site::Field(array, F::Size),
                fault,
                "a debugger reads past its end",
                cure,
            );
        }
    }

    pub(super) fn enumeration_size(&mut self, ty: Md) {
        let (size, base) = (self.graph.number(ty, F::Size), self.size_of_type(ty, F::BaseType));
        if size != 0 && size.saturating_mul(8) == base {
            self.size_in_bytes(ty, WRONG_VALUES);
        }
    }

    /// A value may fit as a signed number or as an unsigned one.
    pub(super) fn enumerators_fit(&mut self, ty: Md) {
        let (graph, size) = (self.graph, self.graph.number(ty, F::Size));
        let fits = |value: u64| value >> size == 0 || (value as i64) >> (size - 1) == -1;
        let is_too_wide = |&&enumerator: &&Md| match graph.field(enumerator, F::Value) {
            Some(Datum::Unsigned(value)) => !fits(value),
            Some(Datum::Negative(value)) => !fits(value as u64),
            datum => matches!(datum, Some(Datum::Decimal(_))),
        };
        let mut enumerators = graph.list(ty, F::Elements).iter().flatten();
        if let Some(&enumerator) =
            (1..64).contains(&size).then(|| enumerators.find(is_too_wide)).flatten()
        {
            let fault = format!(
                "{} does not fit the {size} bits of {}",
                self.show(enumerator),
                self.show(ty)
            );
            let cure = "give the enumeration the size that its values are stored in";
            self.warn(
                Rule::ENUMERATOR,
                Site::Field(enumerator, F::Value),
                fault,
                "a debugger never shows it",
                cure,
            );
        }
    }

    /// Compares a variable with the `alloca` or the global that is all of it.
    pub(super) fn variable_fits(&mut self, variable: Md, storage: ValueId, ty: TypeId, site: Site) {
        let (ir, size) = (self.ir, self.variable_size(variable).unwrap_or(0));
        let layout =
            Some(ir.module(self.module).heading(Heading::DataLayout)).filter(|it| !it.is_empty());
        let sizes =
            self.debugger.sizes.get_or_insert_with(|| Sizes::new(layout.unwrap_or(ANY_TARGET)));
        let Ok(room) = sizes.stride(&ir.types, ty).map(|bytes| bytes.saturating_mul(8)) else {
            return;
        };
        if size > room {
            let (variable, storage) = (self.show(variable), ir.describe_value(storage));
            let fault = format!("{variable} has {size} bits, and {storage} has {room}");
            let cure = "give it the type that is stored, or DW_OP_deref if that is its address";
            self.warn(Rule::VARIABLE_SIZE, site, fault, "a debugger reads past its end", cure);
        } else if matches!(ir.types[ty], TypeKind::Integer(64 | 128) | TypeKind::Float(_))
            && let Some(plain) = self.plain_type(variable, F::Type)
            && self.doubtful_size(plain) == Some(room / 8)
            && room / 8 >= 8
        {
            self.size_in_bytes(plain, WRONG_VALUES);
        }
    }
}
