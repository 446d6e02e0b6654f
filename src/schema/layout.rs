//! Where each field lives among a node's words, worked out from the table at compile time.
//!
//! Word 0 is the node's header, whose upper half is free for numbers. The operands follow in
//! LLVM's order. Numbers go first-fit into the header and the words after the operands.

use super::{Coding, Field, Kind, Schema, table};

/// The most words that a node with fixed fields has.
pub(crate) const MAX_WORDS: usize = {
    let (mut most, mut index) = (0, 0);
    while index < Kind::ALL.len() {
        let words = Layout::of(Kind::ALL[index]).words;
        most = if words > most { words } else { most };
        index += 1;
    }
    most
};

/// More words than any schema can ask for.
const ROOM: usize = 64;

/// The width of an interned number: a small value itself, or the index of a large one.
pub(crate) const INTERNED_BITS: u8 = 28;

/// The place of one field: `bits` bits of word `word`, from bit `shift` up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    pub(crate) row: u8,
    pub(crate) word: u8,
    shift: u8,
    bits: u8,
}

impl Slot {
    const NONE: Slot = Slot { row: 0, word: 0, shift: 0, bits: 0 };

    #[inline]
    const fn mask(self) -> u32 {
        ((1u64 << self.bits) - 1) as u32
    }

    #[inline]
    pub(crate) const fn extract(self, word: u32) -> u32 {
        word >> self.shift & self.mask()
    }

    #[inline]
    pub(crate) const fn insert(self, word: u32, value: u32) -> u32 {
        word & !(self.mask() << self.shift) | (value & self.mask()) << self.shift
    }
}

/// One kind's schema, with the places of its fields.
pub(crate) struct Layout {
    pub(crate) schema: Schema,
    /// The node's length in words, header included.
    pub(crate) words: usize,
    defaults: [u32; ROOM],
    /// The operands of the node's record in bitcode, in the newest release.
    pub(crate) record_length: usize,
    /// A bit for each row that the text has to give.
    pub(crate) required: u32,
    /// The place of each row.
    pub(crate) row_slots: [Slot; u32::BITS as usize],
    slots: [Slot; Field::COUNT],
    /// A bit for each row, under the lowest five bits of its name's first letter.
    rows_by_initial: [u32; 32],
}

impl Layout {
    pub(crate) const fn of(kind: Kind) -> Layout {
        let schema = table::schema(kind);
        let mut words = 1 + schema.operands as usize;
        let mut slots = [Slot::NONE; Field::COUNT];
        let mut row_slots = [Slot::NONE; u32::BITS as usize];
        let mut defaults = [0; ROOM];
        let (mut required, mut rows_by_initial, mut record_length) = (0, [0; 32], 1);
        let mut used = [32; ROOM];
        used[0] = 16;
        let mut index = 0;
        while index < schema.rows.len() {
            let row = &schema.rows[index];
            let is_placed = row.in_record != 0 || matches!(row.coding, Coding::Packed(_));
            assert!(is_placed, "a row has to say where bitcode has its field");
            if record_length <= row.in_record as usize {
                record_length = row.in_record as usize + 1;
            }
            let mut slot = Slot { row: index as u8, word: 0, shift: 0, bits: 32 };
            if let Some(position) = row.operand {
                slot.word = 1 + position;
            } else {
                slot.bits = match row.is_interned() {
                    true => INTERNED_BITS,
                    false => (row.max + row.optional as u64).ilog2() as u8 + 1,
                };
                let mut word = 0;
                while word < words && used[word] + slot.bits > 32 {
                    word += 1;
                }
                if word == words {
                    used[word] = 0;
                    words += 1;
                }
                (slot.word, slot.shift) = (word as u8, used[word]);
                used[word] += slot.bits;
                defaults[word] = slot.insert(defaults[word], row.default);
            }
            (slots[row.field as usize], row_slots[index]) = (slot, slot);
            required |= (row.required as u32) << index;
            rows_by_initial[row.field.name().as_bytes()[0] as usize % 32] |= 1 << index;
            index += 1;
        }
        Layout {
            schema,
            words,
            defaults,
            record_length,
            required,
            row_slots,
            slots,
            rows_by_initial,
        }
    }

    /// The words of a node whose fields all have their defaults.
    #[inline]
    pub(crate) fn defaults(&self) -> [u32; MAX_WORDS] {
        std::array::from_fn(|index| self.defaults[index])
    }

    /// The row whose name and colon `text` starts with. The search goes round from row `likely`.
    #[inline]
    pub(crate) fn row_labelled(&self, text: &[u8], likely: usize) -> Option<usize> {
        let initial = usize::from(*text.first()?) % 32;
        let mut candidates = self.rows_by_initial[initial].rotate_right(likely as u32);
        while candidates != 0 {
            let index = (likely + candidates.trailing_zeros() as usize) % 32;
            if self.schema.rows[index].field.label().starts(text) {
                return Some(index);
            }
            candidates &= candidates - 1;
        }
        None
    }

    /// The place of `field`, if the kind has it.
    #[inline]
    pub(crate) const fn slot(&self, field: Field) -> Option<Slot> {
        let slot = self.slots[field as usize];
        if slot.bits == 0 { None } else { Some(slot) }
    }
}

pub(super) static LAYOUTS: [Layout; Kind::ALL.len()] = {
    let mut layouts = [const { Layout::of(Kind::String) }; Kind::ALL.len()];
    let mut index = 0;
    while index < layouts.len() {
        layouts[index] = Layout::of(Kind::ALL[index]);
        index += 1;
    }
    layouts
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nodes_take_the_bytes_that_the_docs_say() {
        use Kind::*;
        let kinds = [Location, LexicalBlock, LocalVariable, DerivedType, CompositeType, Subprogram];
        assert_eq!(kinds.map(|kind| kind.layout().words * 4), [20, 16, 36, 56, 96, 80]);
    }

    #[test]
    fn no_two_fields_share_a_bit() {
        for kind in Kind::ALL {
            let mut taken = [0; MAX_WORDS];
            taken[0] = 0xffff;
            for row in kind.rows() {
                let slot = kind.layout().slot(row.field).unwrap();
                let bits = slot.insert(0, u32::MAX);
                assert_eq!(taken[slot.word as usize] & bits, 0, "{kind}.{}", row.field);
                assert!((slot.word as usize) < kind.layout().words);
                taken[slot.word as usize] |= bits;
            }
        }
    }
}
