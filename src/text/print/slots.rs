//! Values where they are used: by name, or by the number that stands in for one.

use super::Printer;
use crate::code::{ValueId, write_name};
use crate::hash::{IdMap, IdSet};
use crate::module::{Origin, ValueKind};

/// The numbers of values without a name. One that is not here has the number of its file.
#[derive(Default)]
pub(super) struct Slots {
    /// Those of the function that is being printed from its structure.
    current: IdMap<ValueId, u32>,
    pub(super) lasting: IdMap<ValueId, u32>,
    /// The functions whose values are among the lasting ones, and `None` if the globals are.
    numbered: IdSet<Option<ValueId>>,
}

impl Printer<'_> {
    /// Numbers a function's values, in place of those of the one before.
    pub(super) fn enter_function(&mut self, function: ValueId) {
        let current = &mut self.slots.current;
        // Clearing takes time by the capacity, which one large function would leave to all.
        let used = current.len();
        current.clear();
        current.shrink_to(4 * used.max(256));
        self.ir.unnamed_locals(function).zip(0..).for_each(|(id, slot)| {
            current.insert(id, slot);
        });
    }

    /// The number of a value without a name, unless it is loose or a global of another module.
    #[inline]
    pub(super) fn slot(&mut self, id: ValueId) -> Option<u32> {
        let Slots { current, lasting, .. } = &self.slots;
        let in_file = || Some(self.source?.origin(id)?.number).filter(|&n| n != Origin::NO_NUMBER);
        let known = current.get(&id).or_else(|| lasting.get(&id)).copied().or_else(in_file);
        known.or_else(|| self.slot_elsewhere(id))
    }

    #[cold]
    fn slot_elsewhere(&mut self, id: ValueId) -> Option<u32> {
        let (ir, slots) = (self.ir, &mut self.slots);
        match ir.function_of(id) {
            Some(function) if slots.numbered.insert(Some(function)) => {
                slots.lasting.extend(ir.unnamed_locals(function).zip(0..));
            }
            None if self.source.is_none() && slots.numbered.insert(None) => {
                let unnamed = ir.all_globals(self.module?).filter(|&global| !ir.has_name(global));
                slots.lasting.extend(unnamed.zip(0..));
            }
            _ => {}
        }
        slots.lasting.get(&id).copied()
    }

    /// Writes a value's name or number after `sigil`.
    #[inline]
    pub(super) fn symbol(&mut self, sigil: &str, id: ValueId) {
        if self.ir.has_name(id) {
            self.put(sigil);
            write_name(&mut self.out, self.ir.name(id));
        } else if let Some(slot) = self.slot(id) {
            self.put(sigil);
            self.number(slot);
        } else {
            self.put("<badref>");
        }
    }

    #[inline]
    pub(super) fn value(&mut self, id: ValueId) {
        let ir = self.ir;
        match ir.kind_of(id) {
            ValueKind::Constant(constant) => self.constant(id, constant),
            ValueKind::Metadata(_) => self.reference(ir.metadata_in(id)),
            ValueKind::Global(_) => self.symbol("@", id),
            _ => self.symbol("%", id),
        }
    }

    #[inline]
    pub(super) fn typed_value(&mut self, value: ValueId) {
        self.ty(self.ir.type_of(value));
        self.put(" ");
        self.value(value);
    }

    #[inline]
    pub(super) fn typed_values(&mut self, values: &[ValueId]) {
        self.joined(values, |printer, &value| printer.typed_value(value));
    }
}
