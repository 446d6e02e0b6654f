//! The fields of specialised nodes, read through the schema, and expressions.

use super::Reader;
use super::constants::parse_integer;
use super::lexer::is_word_byte;
use crate::code::{Integer, unescape};
use crate::dwarf::*;
use crate::error::{Error, Quoted, Result};
use crate::graph::{Draft, Md, Storage};
use crate::limits;
use crate::schema::{Field, Holds, Kind, Row};
use crate::version::NEWEST_LLVM;

/// Fields that LLVM once had, with the release that removed each.
const REMOVED: [(Kind, &str, &str); 6] = [
    (Kind::Subprogram, "variables", "LLVM 7 renamed it to 'retainedNodes'"),
    (Kind::Subprogram, "function", "LLVM 3.8 replaced it by a !dbg attachment on the function"),
    (Kind::CompileUnit, "subprograms", "LLVM 3.9 replaced it by 'unit' on each subprogram"),
    (Kind::GlobalVariable, "variable", "LLVM 4 replaced it by a !dbg attachment on the global"),
    (Kind::GlobalVariable, "expr", "LLVM 4 moved it to DIGlobalVariableExpression"),
    (Kind::LocalVariable, "tag", "LLVM 3.8 replaced it by 'arg'"),
];

/// What a subprogram spelled in separate fields before it had `spFlags`.
const OLD_FLAGS: [(&str, SubprogramFlags); 4] = [
    ("isLocal", DISPFlagLocalToUnit),
    ("isDefinition", DISPFlagDefinition),
    ("isOptimized", DISPFlagOptimized),
    ("virtuality", SubprogramFlags(3)),
];

/// A node whose fields are being read.
struct Pending {
    draft: Draft,
    /// A bit for each row that has been given, and above those, for each field outside the rows.
    seen: u64,
    /// The row that follows the last one given, which is nearly always near the next.
    next_row: usize,
    old_flags: u32,
}

impl Reader<'_> {
    /// Reads the fields of a node from after its `(`.
    pub(super) fn specialised(&mut self, kind: Kind, storage: Storage, start: usize) -> Result<Md> {
        let mut node = Pending {
            draft: Draft::new(kind),
            seen: 0,
            next_row: 0,
            old_flags: DISPFlagDefinition.0,
        };
        self.separated(b')', |reader| reader.field(&mut node))?;
        let Pending { mut draft, seen, old_flags, .. } = node;
        let missing = kind.layout().required & !seen as u32;
        if missing != 0 {
            let field = kind.rows()[missing.trailing_zeros() as usize].field;
            return Err(self.lex.error(start, format_args!("a {kind} needs the field '{field}'")));
        }
        match kind.layout().slot(Field::SpFlags) {
            Some(slot) if seen >> slot.row & 1 == 0 => draft.put(slot, old_flags),
            _ => {}
        }
        let authenticated = || draft.encoded(Field::Tag) == DW_TAG_LLVM_ptrauth_type.0;
        if kind == Kind::DerivedType && !(authenticated() && draft.encoded(Field::PtrAuthKey) != 0)
        {
            Draft::AUTHENTICATION.into_iter().for_each(|field| draft.reset(field));
        }
        let made = draft.check_combination().and_then(|()| self.check_sign(&draft));
        let made = made.and_then(|()| self.ir.graph.node_as_read(&draft, storage));
        made.map_err(|error| self.lex.blame(start, error))
    }

    fn check_sign(&self, draft: &Draft) -> Result<()> {
        let negative =
            draft.encoded(Field::IsUnsigned) != 0 && self.ir.graph.is_negative(draft, Field::Value);
        ensure!(!negative, "an enumerator with 'isUnsigned: true' cannot have a negative value");
        Ok(())
    }

    #[inline]
    fn field(&mut self, node: &mut Pending) -> Result<()> {
        self.lex.peek();
        let (kind, start, rest) = (node.draft.kind(), self.lex.at, self.lex.rest());
        let rows = kind.rows();
        let index = kind.layout().row_labelled(rest, node.next_row);
        let (name, bit) = match index.filter(|&index| rows[index].field != Field::BitWidth) {
            Some(index) => {
                let length = rows[index].field.label().length;
                self.lex.at += length - 1;
                node.draft.put(kind.layout().row_slots[index], self.field_value(&rows[index])?);
                node.next_row = index + 1;
                self.source.newest_field = self.source.newest_field.max(rows[index].since);
                (&rest[..length - 2], index)
            }
            None => {
                let name = self.lex.word();
                if name.is_empty() || self.lex.byte() != b':' {
                    return Err(self.lex.unexpected_word("a field's name and a colon"));
                }
                self.lex.at += 1;
                (name, 32 + self.other_field(node, name, start)?)
            }
        };
        if node.seen >> bit & 1 != 0 {
            return Err(self
                .lex
                .error(start, format_args!("the field {} is given twice", Quoted(name))));
        }
        node.seen |= 1 << bit;
        Ok(())
    }

    /// Reads a field that has no row, and returns a number for it.
    fn other_field(&mut self, node: &mut Pending, name: &[u8], start: usize) -> Result<usize> {
        let kind = node.draft.kind();
        if (kind, name) == (Kind::GenericNode, b"operands") {
            self.lex.expect(b'{', "'{' before the operands")?;
            node.draft.more_operands =
                self.with_list(b'}', Self::operand, |_, list| Ok(list.to_vec()))?;
            return Ok(0);
        }
        let old = OLD_FLAGS
            .iter()
            .position(|(old, _)| kind == Kind::Subprogram && old.as_bytes() == name);
        let Some(index) = old else { return Err(self.unknown_field(kind, name, start)) };
        let SubprogramFlags(mask) = OLD_FLAGS[index].1;
        let value = match mask.is_power_of_two() {
            true => self.boolean()? * mask,
            false => self.named_number(Virtuality::FAMILY, "virtuality", 2)?,
        };
        node.old_flags = node.old_flags & !mask | value;
        Ok(index)
    }

    #[cold]
    fn unknown_field(&mut self, kind: Kind, name: &[u8], start: usize) -> Error {
        let removed = REMOVED.iter().find(|(of, field, _)| (*of, field.as_bytes()) == (kind, name));
        let reason = match removed {
            Some((.., reason)) => format!("{reason}, so the file is too old to read"),
            None => {
                let known =
                    kind.fields().filter(|&field| field != Field::BitWidth).map(Field::name);
                let known = known.collect::<Vec<_>>().join(", ");
                format!("it is misspelt or comes from a newer LLVM (the fields are: {known})")
            }
        };
        let name = Quoted(name);
        self.lex.error(
            start,
            format_args!("the field {name} of {kind} is unknown to LLVM {NEWEST_LLVM}; {reason}"),
        )
    }

    /// Reads a field's value and returns its stored form.
    #[inline]
    fn field_value(&mut self, row: &Row) -> Result<u32> {
        let first = self.lex.peek();
        let start = self.lex.at;
        let encoded = match row.holds {
            Holds::Text | Holds::ExactText => match self.lex.string()? {
                b"" if matches!(row.holds, Holds::Text) => Ok(0),
                text => self.ir.graph.string(&unescape(text)).map(Md::bits),
            },
            Holds::Size | Holds::Bound | Holds::TypedBound | Holds::ExpressionBound
                if first.is_ascii_digit() || first == b'-' =>
            {
                let number = self.integer()?;
                self.ir.quantity(row, number).map(Md::bits)
            }
            _ if row.operand.is_some() => Ok(self.operand()?.map_or(0, Md::bits)),
            Holds::Bool => Ok(self.boolean()?),
            Holds::Big => self.big_integer(row),
            Holds::Named(family) => {
                let number = self.named_number(family, row.field.name(), row.max as u32)?;
                self.ir.graph.encode_number(row, number.into())
            }
            Holds::Flags(family) => {
                let mut flags = self.named_number(family, "flag", u32::MAX)?;
                while self.lex.eat(b'|') {
                    flags |= self.named_number(family, "flag", u32::MAX)?;
                }
                self.ir.encode_integer(row, flags.into())
            }
            _ => {
                let number = self.integer()?;
                match (row.field, number) {
                    (_, 0..) if row.is_plain_number() && number <= row.max.into() => {
                        Ok(number as u32)
                    }
                    // LLVM reads these wider than it keeps them, or takes the greatest as none.
                    (Field::AtomGroup, 0..0x1_0000_0000_0000_0000)
                    | (Field::AtomRank, 0..0x100) => {
                        self.ir.encode_integer(row, number & i128::from(row.max))
                    }
                    (Field::DwarfAddressSpace, 0xffff_ffff) => Ok(0),
                    _ => self.ir.encode_integer(row, number),
                }
            }
        };
        let encoded = encoded.and_then(|encoded| {
            ensure!(encoded != 0 || row.nullable, "it cannot be null or empty");
            Ok(encoded)
        });
        encoded.map_err(|error| {
            self.lex.blame(start, error.about(format_args!("field '{}'", row.field)))
        })
    }

    fn boolean(&mut self) -> Result<u32> {
        match self.lex.word() {
            b"true" => Ok(1),
            b"false" => Ok(0),
            _ => Err(self.lex.unexpected_word("'true' or 'false'")),
        }
    }

    /// An integer that the caller checks the range of. No field but a big one passes 65 bits.
    #[inline(always)]
    fn integer(&mut self) -> Result<i128> {
        self.lex.small_number().map_or_else(|| self.unusual_integer(), |number| Ok(number.into()))
    }

    #[cold]
    fn unusual_integer(&mut self) -> Result<i128> {
        match parse_integer(limits::INTEGER_TYPE_BITS, self.lex.word()) {
            Ok(Integer::Small(number)) => Ok(number.into()),
            Ok(Integer::Large(words)) if words.len() == 2 => {
                Ok(i128::from(words[1] as i64) << 64 | i128::from(words[0]))
            }
            Ok(_) => Err(self.lex.unexpected_word("an integer of at most 64 bits")),
            Err(_) => Err(self.lex.unexpected_word("an integer")),
        }
    }

    fn big_integer(&mut self, row: &Row) -> Result<u32> {
        if let Some(number) = self.lex.small_number() {
            return self.ir.graph.encode_number(row, number);
        }
        let mut decimal = Vec::new();
        parse_integer(limits::INTEGER_TYPE_BITS, self.lex.word())?.write_decimal(&mut decimal);
        self.ir.graph.encode_decimal(row, &decimal)
    }

    /// A name of the family, or a number up to `max`.
    #[inline]
    fn named_number(&mut self, family: &Family, what: &str, max: u32) -> Result<u32> {
        if self.lex.peek().is_ascii_digit() {
            let number = u32::try_from(self.integer()?).ok().filter(|&number| number <= max);
            return number
                .ok_or_else(|| self.lex.unexpected_word(&format!("a {what} up to {max}")));
        }
        let word = self.lex.word();
        family.value(word).ok_or_else(|| self.unknown_name(family, what, word))
    }

    #[cold]
    fn unknown_name(&mut self, family: &Family, what: &str, word: &[u8]) -> Error {
        let example = family.spellings().nth(1).map_or("", |(name, _)| name);
        let ends_file = self.lex.rest().trim_ascii().is_empty();
        if ends_file || !word.first().is_some_and(u8::is_ascii_alphabetic) {
            return self.lex.unexpected_word(&format!("a {what} such as {example}, or its number"));
        }
        let word = Quoted(word);
        let message = format_args!(
            "the {what} {word} is unknown to LLVM {NEWEST_LLVM}; it is misspelt or comes from a newer LLVM (expected a name such as {example}, or a number)"
        );
        self.lex.error(self.lex.start, message)
    }

    /// Reads an expression from after its `(`.
    pub(super) fn expression(&mut self, storage: Storage) -> Result<Md> {
        let mut elements = Vec::new();
        self.separated(b')', |reader| {
            let first = reader.lex.peek();
            elements.push(if is_word_byte(first) && !first.is_ascii_alphabetic() {
                let number = u64::try_from(reader.integer()?);
                number.map_err(|_| {
                    reader.lex.unexpected_word("an unsigned integer of at most 64 bits")
                })?
            } else if reader.lex.rest().starts_with(b"DW_ATE_") {
                reader.named_number(Encoding::FAMILY, "encoding", 0)?.into()
            } else {
                reader.named_number(Operation::FAMILY, "operation", 0)?.into()
            });
            Ok(())
        })?;
        self.ir.graph.expression(&elements, storage)
    }
}
