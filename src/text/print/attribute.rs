//! Attributes, in place and in numbered groups.

use super::Printer;
use crate::code::{ALLOCATION_KINDS, CAPTURES, DENORMAL_MODES, FLOAT_CLASSES};
use crate::code::{
    Attribute, AttributeIndex, AttributeList, AttributeSet, Notation, memory_access,
};
use crate::code::{MEMORY_ACCESSES, MEMORY_LOCATIONS, OTHER_MEMORY, ValueId, write_quoted};
use crate::hash::{IdMap, IdSet};
use crate::module::{GlobalClass, Ir, Source};
use crate::release::Adaptation;

/// The numbers of the sets that are written as `#N`.
#[derive(Default)]
pub(super) struct Groups {
    numbers: IdMap<AttributeSet, u32>,
    /// The numbers that the module's file has.
    taken: IdSet<u32>,
    /// The groups that are still to be defined, in order.
    new: Vec<(u32, AttributeSet)>,
    next: u32,
}

impl Groups {
    fn of_file(source: &Source, adaptation: &Adaptation) -> Groups {
        let defined = source.groups.iter().rev().filter(|group| !group.span.is_empty());
        let taken = IdSet::from_iter(source.groups.iter().map(|group| group.number));
        let next =
            taken.iter().max().filter(|&&last| last < u32::MAX / 2).map_or(0, |last| last + 1);
        Groups {
            numbers: defined.map(|it| (adaptation.attributes(it.set), it.number)).collect(),
            taken,
            new: vec![],
            next,
        }
    }

    fn number(&mut self, set: AttributeSet) -> u32 {
        *self.numbers.entry(set).or_insert_with(|| {
            while !self.taken.insert(self.next) {
                self.next += 1;
            }
            self.new.push((self.next, set));
            self.next
        })
    }
}

/// See [`crate::code::Properties::as_written`].
pub(super) fn is_as_written(ir: &Ir, global: ValueId) -> bool {
    ir.as_global(global).is_some_and(|global| global.properties.as_written)
}

impl Printer<'_> {
    /// Writes each attribute of a set, and a space after it.
    #[inline]
    pub(super) fn attributes(&mut self, set: AttributeSet) {
        let attributes = &self.ir.attributes;
        for &id in attributes.members(self.adaptation.attributes(set)) {
            self.attribute(&attributes[id], false);
            self.put(" ");
        }
    }

    /// What a list is written to say about a global or a call as a whole.
    #[inline]
    fn whole_set(&self, list: AttributeList) -> AttributeSet {
        self.adaptation.attributes(self.ir.attributes.at(list, AttributeIndex::Function))
    }

    /// Writes ` #N`, if the list says something about a global or a call as a whole.
    #[inline]
    pub(super) fn group(&mut self, list: AttributeList) {
        let set = self.whole_set(list);
        if !set.is_empty() {
            let number = self.groups().number(set);
            self.put(" #");
            self.number(number);
        }
    }

    /// Likewise for a function or a call in it. In one that is printed as it was written, the
    /// attributes stand in place, so that no number clashes with one in the caller's own text.
    #[inline]
    pub(super) fn group_in(&mut self, function: Option<ValueId>, list: AttributeList) {
        if !function.is_some_and(|function| is_as_written(self.ir, function)) {
            return self.group(list);
        }
        self.put(" ");
        self.attributes(self.ir.attributes.at(list, AttributeIndex::Function));
        self.out.pop();
    }

    /// LLVM numbers the groups of all globals first, and those of calls as it comes to them.
    fn groups(&mut self) -> &mut Groups {
        let (ir, module, source, adaptation) = (self.ir, self.module, self.source, self.adaptation);
        self.groups.get_or_insert_with(|| {
            let mut groups = source.map(|it| Groups::of_file(it, adaptation)).unwrap_or_default();
            if let Some(module) = module.filter(|_| source.is_none()) {
                let classes = [GlobalClass::Variable, GlobalClass::Function].into_iter();
                let globals = classes.flat_map(|class| ir.globals(module, class));
                for id in globals.filter(|&id| !is_as_written(ir, id) && !adaptation.omits(id)) {
                    let list = adaptation.target.declared_attributes(ir, id);
                    let set =
                        adaptation.attributes(ir.attributes.at(list, AttributeIndex::Function));
                    if !set.is_empty() {
                        groups.number(set);
                    }
                }
            }
            groups
        })
    }

    /// Numbers the groups of a function's calls, for printing only a part of it.
    pub(super) fn number_call_groups(&mut self, function: ValueId) {
        let ir = self.ir;
        for call in ir.instructions_in(function).filter_map(|id| ir.as_call(id)) {
            let set = ir.attributes.at(call.attributes, AttributeIndex::Function);
            if !set.is_empty() {
                self.groups().number(set);
            }
        }
    }

    /// Defines the groups that have been used, and that the module's file, if any, lacks.
    pub(super) fn new_groups(&mut self, as_paragraph: bool) {
        let new = self.groups.take().map(|groups| groups.new).unwrap_or_default();
        self.lines(new, as_paragraph, |printer, (number, set)| {
            printer.group_definition(number, set)
        });
    }

    pub(super) fn group_definition(&mut self, number: u32, set: AttributeSet) {
        let attributes = &self.ir.attributes;
        self.put(format!("attributes #{number} = {{ "));
        for &id in attributes.members(set) {
            self.attribute(&attributes[id], true);
            self.put(" ");
        }
        self.put("}");
    }

    /// Writes the line in which LLVM repeats a function's attributes, if it would have one.
    pub(super) fn attribute_comment(&mut self, list: AttributeList) {
        let attributes = &self.ir.attributes;
        let members = attributes.members(self.whole_set(list));
        let mut start = "; Function Attrs: ";
        for attribute in members.iter().map(|&id| &attributes[id]).filter(|it| it.kind().is_some())
        {
            self.put(std::mem::replace(&mut start, " "));
            self.attribute(attribute, false);
        }
        self.put(if start == " " { "\n" } else { "" });
    }

    fn attribute(&mut self, attribute: &Attribute, in_group: bool) {
        self.put(attribute.kind().map_or("", |kind| kind.word()));
        match attribute {
            &Attribute::Number(kind, number) => self.argument(kind.notation(), number, in_group),
            &Attribute::Type(_, ty) => {
                self.put("(");
                self.ty(ty);
                self.put(")");
            }
            Attribute::Range(_, width, bounds) => {
                self.put(format!("(i{width} "));
                self.joined(bounds, |printer, bound| bound.write_decimal(&mut printer.out));
                self.put(")");
            }
            Attribute::Ranges(_, ranges) => {
                self.put("(");
                self.joined(ranges, |printer, [start, end]| {
                    printer.put(format!("({start}, {end})"))
                });
                self.put(")");
            }
            Attribute::Opaque(text) => self.put(text.strip_suffix(b" ").unwrap_or(text)),
            Attribute::Text(key, value) => {
                self.barely_quoted(key);
                if !value.is_empty() {
                    self.put("=");
                    write_quoted(&mut self.out, value);
                }
            }
        }
    }

    /// Writes a string that LLVM does not escape. We do where it could not be read back.
    pub(super) fn barely_quoted(&mut self, text: &[u8]) {
        if memchr::memchr3(b'"', b'\\', 0, text).is_some() {
            return write_quoted(&mut self.out, text);
        }
        for piece in [b"\"", text, b"\""] {
            self.put(piece);
        }
    }

    /// Writes what follows the word of an attribute that holds a number.
    fn argument(&mut self, notation: Notation, number: u64, in_group: bool) {
        let (high, low) = (number >> 32, number as u32);
        match notation {
            Notation::Align | Notation::StackAlign | Notation::Bytes if in_group => {
                self.put("=");
                self.number(number);
            }
            Notation::Align => {
                self.put(" ");
                self.number(number);
            }
            Notation::StackAlign | Notation::Bytes => {
                self.put("(");
                self.number(number);
                self.put(")");
            }
            Notation::AllocKind => {
                let has = |&(_, bit): &(&str, u32)| number >> bit & 1 != 0;
                let kinds = ALLOCATION_KINDS.into_iter().zip(0..).filter(has).map(|it| it.0);
                self.put(format!("(\"{}\")", Vec::from_iter(kinds).join(",")));
            }
            Notation::AllocSize if low == u32::MAX => self.put(format!("({high})")),
            Notation::AllocSize | Notation::ScaleRange => self.put(format!("({high},{low})")),
            Notation::Captures => self.captures(number >> 4 & 15, number & 15),
            Notation::Memory => self.memory(number),
            Notation::Denormals => self.denormals(number & 15, number >> 4 & 15),
            Notation::FloatClasses => {
                self.put("(");
                self.set_of(&FLOAT_CLASSES, number, " ");
                self.put(")");
            }
            Notation::UnwindTable => self.put(if number == 2 { "" } else { "(sync)" }),
            Notation::Flag | Notation::Type | Notation::Range | Notation::Ranges => {}
        }
    }

    /// Names a set of bits by the first words that cover it.
    fn set_of(&mut self, words: &[(&str, u64)], mut bits: u64, separator: &str) {
        let mut before = "";
        for &(word, own) in words {
            if bits & own == own {
                self.put(std::mem::replace(&mut before, separator));
                self.put(word);
                bits &= !own;
            }
        }
        self.put(if before.is_empty() { "none" } else { "" });
    }

    fn captures(&mut self, general: u64, returned: u64) {
        self.put("(");
        if general != 0 || returned == 0 {
            self.set_of(&CAPTURES, general, ", ");
        }
        if returned != general {
            self.put(if general == 0 { "ret: " } else { ", ret: " });
            self.set_of(&CAPTURES, returned, ", ");
        }
        self.put(")");
    }

    fn denormals(&mut self, general: u64, float: u64) {
        let modes =
            |bits: u64| match [bits & 3, bits >> 2].map(|mode| DENORMAL_MODES[mode as usize].0) {
                [results, inputs] if results == inputs => results.to_owned(),
                [results, inputs] => format!("{results}|{inputs}"),
            };
        self.put(match (general, float) {
            _ if general == float => format!("({})", modes(general)),
            (0, _) => format!("(float: {})", modes(float)),
            _ => format!("({}, float: {})", modes(general), modes(float)),
        });
    }

    /// The access to all other memory comes first, and then each place that differs from it.
    fn memory(&mut self, effects: u64) {
        let access = |place| memory_access(effects, place) as usize;
        let other = access(OTHER_MEMORY);
        let mut special = (0..MEMORY_LOCATIONS.len()).filter(|&it| access(it) != other).peekable();
        let first = (other != 0 || special.peek().is_none()).then_some(OTHER_MEMORY);
        self.put("(");
        self.joined(first.into_iter().chain(special), |printer, place| {
            printer.put(MEMORY_LOCATIONS[place]);
            printer.put(if place == OTHER_MEMORY { "" } else { ": " });
            printer.put(MEMORY_ACCESSES[access(place)]);
        });
        self.put(")");
    }
}
