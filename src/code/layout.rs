//! The data layout string: byte order, alignments and address spaces.

use std::cell::RefCell;

use super::{Align, TypeId, TypeKind, Types};
use crate::error::{Quoted, Result};
use crate::hash::{IdMap, IdSet};

/// The logarithms of two alignments in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Alignment {
    /// What loads and stores assume.
    required: u8,
    /// What stack slots get.
    preferred: u8,
}

/// The alignment of one size of integer, float or vector, or of pointers into one address space.
#[derive(Clone, Copy, Debug)]
struct Rule {
    letter: u8,
    /// The size in bits, or a pointer's address space.
    key: u32,
    bits: u32,
    alignment: Alignment,
}

const fn rule(letter: u8, key: u32, bits: u32, required: u8, preferred: u8) -> Rule {
    Rule { letter, key, bits, alignment: Alignment { required, preferred } }
}

/// What holds where the string is silent. Floats and vectors are then aligned to their size.
const DEFAULTS: [Rule; 6] = [
    rule(b'a', 0, 0, 0, 3),
    rule(b'p', 0, 64, 3, 3),
    rule(b'i', 8, 8, 0, 0),
    rule(b'i', 16, 16, 1, 1),
    rule(b'i', 32, 32, 2, 2),
    rule(b'i', 64, 64, 2, 3),
];

#[derive(Debug, Default)]
pub(crate) struct DataLayout {
    /// In the order of the text. The last of a kind counts.
    rules: Vec<Rule>,
    is_big_endian: bool,
    stack_space: u32,
    code_space: u32,
    global_space: u32,
    /// The logarithm of the alignment of a function's address, and whether a greater alignment of
    /// the function shows in it.
    functions: Option<(u8, bool)>,
    /// The spaces that have been given names, which the text of a type may use.
    space_names: Vec<(Box<[u8]>, u32)>,
    /// The greatest alignment among each struct's elements, once it has been asked for.
    structs: RefCell<IdMap<TypeId, u8>>,
}

fn number(digits: &[u8]) -> Option<u32> {
    let digits = str::from_utf8(digits).ok().filter(|digits| !digits.starts_with('+'))?;
    digits.parse().ok().filter(|&number| number < 1 << 24)
}

fn size(digits: &[u8]) -> Option<u32> {
    number(digits).filter(|&bits| bits > 0)
}

/// The logarithm in bytes of an alignment in bits.
fn log_bytes(digits: &[u8]) -> Option<u8> {
    let bits =
        number(digits).filter(|&bits| bits.is_power_of_two() && (8..1 << 16).contains(&bits));
    bits.map(|bits| bits.ilog2() as u8 - 3)
}

/// The logarithm of the least alignment in bytes that covers so many bits.
fn natural(bits: u64) -> u8 {
    (bits.div_ceil(8).next_power_of_two().ilog2() as u8).min(Align::GREATEST_LOG)
}

#[cold]
fn unsized_type(types: &Types, ty: TypeId) -> crate::Error {
    misuse!("expected a type of known size, got {}", types.shown(ty))
}

/// Reads `required[:preferred]`.
fn alignment(required: Option<u8>, preferred: Option<&&[u8]>) -> Option<Alignment> {
    let preferred = preferred.map_or(required, |digits| log_bytes(digits))?;
    required
        .filter(|&required| required <= preferred)
        .map(|required| Alignment { required, preferred })
}

impl DataLayout {
    /// The layout that the valid parts of `text` spell, and an error about the first other part.
    pub(crate) fn parse(text: &[u8]) -> (DataLayout, Result<()>) {
        let (mut layout, mut verdict) = (DataLayout::default(), Ok(()));
        for part in text.split(|&byte| byte == b'-').filter(|_| !text.is_empty()) {
            if layout.add(part).is_none() && verdict.is_ok() {
                verdict = Err(misuse!("{} is no valid part of a data layout", Quoted(part)));
            }
        }
        (layout, verdict)
    }

    pub(crate) fn is_big_endian(&self) -> bool {
        self.is_big_endian
    }

    /// The address space of what `alloca` gives.
    #[inline]
    pub(crate) fn stack_space(&self) -> u32 {
        self.stack_space
    }

    /// The address space of functions.
    #[inline]
    pub(crate) fn code_space(&self) -> u32 {
        self.code_space
    }

    /// The address space of new variables.
    pub(crate) fn global_space(&self) -> u32 {
        self.global_space
    }

    /// The size of a pointer into an address space.
    pub(crate) fn pointer_bits(&self, space: u32) -> u32 {
        self.pointer(space).bits
    }

    /// The number in `addrspace("name")`.
    pub(crate) fn space_named(&self, name: &[u8]) -> Option<u32> {
        match name {
            b"A" => Some(self.stack_space),
            b"G" => Some(self.global_space),
            b"P" => Some(self.code_space),
            _ => self.space_names.iter().find(|it| *it.0 == *name).map(|it| it.1),
        }
    }

    /// What loads and stores of a type assume. It has to have a size.
    #[inline]
    pub(crate) fn required_alignment(&self, types: &Types, ty: TypeId) -> Result<Align> {
        Ok(Align::from_log(self.alignment(types, ty)?.required))
    }

    /// What a stack slot of a type gets. It has to have a size.
    #[inline]
    pub(crate) fn preferred_alignment(&self, types: &Types, ty: TypeId) -> Result<Align> {
        Ok(Align::from_log(self.alignment(types, ty)?.preferred))
    }

    /// What an atomic update of a type assumes: that of its size.
    pub(crate) fn natural_alignment(&self, types: &Types, ty: TypeId) -> Align {
        Align::from_log(natural(self.bits(types, ty)))
    }

    /// That of the address of a function whose own is `own`. LLVM takes it to be 4 by default.
    pub(crate) fn function_alignment(&self, own: Option<Align>) -> Align {
        let (log, shows) = self.functions.unwrap_or((2, false));
        let least = Align::from_log(log);
        own.filter(|own| shows && own.bytes() > least.bytes()).unwrap_or(least)
    }

    /// The size of a number, a pointer, or a vector of them.
    pub(super) fn bits(&self, types: &Types, ty: TypeId) -> u64 {
        let space = types.address_space(ty);
        let each = space.map_or(types.scalar_bits(ty), |space| self.pointer(space).bits);
        u64::from(each) * types.lanes(ty).map_or(1, |(length, _)| u64::from(length))
    }

    fn add(&mut self, part: &[u8]) -> Option<()> {
        let (&letter, rest) = part.split_first()?;
        let fields: Vec<_> = rest.split(|&byte| byte == b':').collect();
        let (key, bits, alignment) = match (letter, &fields[..]) {
            (b'e' | b'E', [[]]) => {
                self.is_big_endian = letter == b'E';
                return Some(());
            }
            (b's', _) => return Some(()),
            (b'm', [[], [b'e' | b'l' | b'o' | b'm' | b'w' | b'x' | b'a']]) => return Some(()),
            (b'S', &[bits]) => return log_bytes(bits).map(drop),
            (b'F', &[[kind @ (b'i' | b'n'), bits @ ..]]) => {
                return log_bytes(bits).map(|log| self.functions = Some((log, *kind == b'n')));
            }
            (b'n', [[b'i'], sizes @ ..] | sizes) => {
                return sizes.iter().map(|digits| size(digits).map(drop)).collect();
            }
            (b'A', [space]) => return number(space).map(|space| self.stack_space = space),
            (b'P', [space]) => return number(space).map(|space| self.code_space = space),
            (b'G', [space]) => return number(space).map(|space| self.global_space = space),
            (b'a', [[] | [b'0'], required, more @ ..]) if more.len() <= 1 => {
                let required = if *required == b"0" { Some(0) } else { log_bytes(required) };
                (0, 0, alignment(required, more.first())?)
            }
            (b'i' | b'f' | b'v', [bits, required, more @ ..]) if more.len() <= 1 => {
                let bits = size(bits)?;
                let required =
                    log_bytes(required).filter(|&log| (letter, bits) != (b'i', 8) || log == 0);
                (bits, bits, alignment(required, more.first())?)
            }
            (b'p', [space, bits, required, more @ ..]) if more.len() <= 2 => {
                // Flags come before the number, and a name in parentheses after it.
                let name =
                    space.iter().position(|&byte| byte == b'(').filter(|_| space.ends_with(b")"));
                let (space, name) = space.split_at(name.unwrap_or(space.len()));
                let flags = space.iter().take_while(|flag| b"euzo".contains(flag)).count();
                let space = if flags == space.len() { 0 } else { number(&space[flags..])? };
                if let [b'(', name @ .., b')'] = name {
                    self.space_names.push((name.into(), space));
                }
                let bits = size(bits)?;
                more.get(1)
                    .map_or(Some(bits), |index| size(index))
                    .filter(|&index| index <= bits)?;
                (space, bits, alignment(log_bytes(required), more.first())?)
            }
            _ => return None,
        };
        self.rules.push(Rule { letter, key, bits, alignment });
        Some(())
    }

    /// The rules for a letter, those that count first.
    #[inline]
    fn rules(&self, letter: u8) -> impl Iterator<Item = &Rule> {
        self.rules.iter().rev().chain(&DEFAULTS).filter(move |rule| rule.letter == letter)
    }

    #[inline]
    fn exact(&self, letter: u8, key: u64) -> Option<&Rule> {
        self.rules(letter).find(|rule| u64::from(rule.key) == key)
    }

    fn pointer(&self, space: u32) -> &Rule {
        self.exact(b'p', space.into()).or_else(|| self.exact(b'p', 0)).unwrap_or(&DEFAULTS[1])
    }

    /// The alignment of a type that is neither an array nor a struct.
    #[inline]
    fn of_leaf(&self, types: &Types, ty: TypeId) -> Result<Alignment> {
        let (letter, bits) = match types[ty] {
            TypeKind::Integer(width) | TypeKind::Byte(width) => {
                // The narrowest rule that is wide enough, or else the widest.
                let misfit = |rule: &&Rule| (rule.key < width, rule.key.abs_diff(width));
                let rule = self.rules(b'i').min_by_key(misfit);
                return Ok(rule.unwrap_or(&DEFAULTS[2]).alignment);
            }
            TypeKind::Pointer { address_space, .. } => {
                return Ok(self.pointer(address_space).alignment);
            }
            TypeKind::Float(kind) => (b'f', kind.bits().into()),
            TypeKind::Vector { .. } => (b'v', self.bits(types, ty)),
            TypeKind::X86Amx => (b'v', 512),
            // Only these targets give their types a size.
            TypeKind::Target { ref name, .. } => match name.split(|&byte| byte == b'.').next() {
                Some(b"spirv" | b"dx") => return Ok(self.pointer(0).alignment),
                Some(b"aarch64") => (b'v', 16),
                Some(b"riscv") => (b'v', 64),
                Some(b"amdgcn") => (b'v', 128),
                _ => return Err(unsized_type(types, ty)),
            },
            _ => return Err(unsized_type(types, ty)),
        };
        let natural = Alignment { required: natural(bits), preferred: natural(bits) };
        Ok(self.exact(letter, bits).map_or(natural, |rule| rule.alignment))
    }

    /// The alignment of a type, which has to have a size.
    #[inline]
    fn alignment(&self, types: &Types, mut ty: TypeId) -> Result<Alignment> {
        while let TypeKind::Array { element, .. } = types[ty] {
            ty = element;
        }
        let &TypeKind::Struct { packed, .. } = types.structure(ty) else {
            return self.of_leaf(types, ty);
        };
        let any = self.exact(b'a', 0).unwrap_or(&DEFAULTS[0]).alignment;
        let known = self.structs.borrow().get(&ty).copied();
        let elements = match known {
            Some(known) => known,
            None => self.of_elements(types, ty, any.required)?,
        };
        let required = if packed { 0 } else { elements.max(any.required) };
        Ok(Alignment { required, preferred: elements.max(any.preferred) })
    }

    /// The greatest alignment beneath a struct, but for what a packed struct holds.
    fn of_elements(&self, types: &Types, root: TypeId, of_any_struct: u8) -> Result<u8> {
        let (mut greatest, mut pending, mut seen) = (0, vec![(root, true)], IdSet::default());
        while let Some((ty, mut counts)) = pending.pop() {
            if let Some(&known) = self.structs.borrow().get(&ty) {
                greatest = greatest.max(if counts { known } else { 0 });
                continue;
            }
            let kind = types.structure(ty);
            let own = match *kind {
                TypeKind::Array { .. } => 0,
                TypeKind::Struct { packed, .. } => {
                    counts &= !packed;
                    of_any_struct
                }
                _ => self.of_leaf(types, ty)?.required,
            };
            greatest = greatest.max(if counts { own } else { 0 });
            let parts = kind
                .parts()
                .filter(|_| matches!(kind, TypeKind::Array { .. } | TypeKind::Struct { .. }));
            pending.extend(parts.map(|part| (part, counts)).filter(|&step| seen.insert(step)));
        }
        self.structs.borrow_mut().insert(root, greatest);
        Ok(greatest)
    }
}
