//! The names of values, unique within a function or a module.

use std::borrow::Cow;

use super::{Body, Ir, ModuleId, Span, TextId, TypeId, ValueId, ValueKind, name_in};
use crate::error::Result;
use crate::hash::IdMap;

/// LLVM cuts the names of locals to this many bytes.
const LONGEST_LOCAL: usize = 1024;

#[derive(Debug, Default)]
pub(crate) struct Symbols {
    values: IdMap<TextId, ValueId>,
    /// The last number that made a name unique.
    suffix: u32,
}

impl Ir {
    /// How the file spells a value that was read: `%x`, `@"a b"`, `%3`, or a label without its
    /// colon. Empty if the file leaves the number implied.
    pub(crate) fn carried_spelling(&self, value: ValueId) -> Option<&[u8]> {
        let source = self.modules[self.module_of(value)?].source.as_ref()?;
        let span = match &self.values[value].kind {
            ValueKind::Global(global) => global.carried?.spelling,
            ValueKind::Argument(argument) if self.is_carried(value) => argument.spelling,
            ValueKind::Block(block) if self.is_carried(value) => block.label,
            ValueKind::Instruction(instruction) => match instruction.body {
                Body::Carried { start, name_end, .. } => Span { start, end: name_end },
                Body::Built { .. } => return None,
            },
            _ => return None,
        };
        Some(&source.text[span.range()])
    }

    /// The value's name, or nothing.
    pub(crate) fn name(&self, value: ValueId) -> Cow<'_, [u8]> {
        match self.values[value].name {
            Some(name) => self.texts[name].into(),
            None => name_in(self.carried_spelling(value).unwrap_or_default()),
        }
    }

    /// The value's name, with a NUL after it, at an address that lasts until it is renamed.
    pub(crate) fn lent_name(&mut self, value: ValueId) -> &[u8] {
        if self.values[value].name.is_none() {
            let name = self.name(value).into_owned();
            self.values[value].name = self.texts.hold_unless_empty(&name);
        }
        self.values[value].name.map_or(c"".to_bytes(), |name| &self.texts[name])
    }

    /// The global of any class with this name.
    pub(crate) fn find_global(&self, module: ModuleId, name: &[u8]) -> Option<ValueId> {
        self.modules[module].symbols.values.get(&self.texts.find(name)?).copied()
    }

    /// Renames a value. A name that is taken gets a number. As in LLVM, a constant takes none.
    pub(crate) fn set_name(&mut self, value: ValueId, name: &[u8]) -> Result<()> {
        if matches!(self.values[value].kind, ValueKind::Constant(_)) || *self.name(value) == *name {
            return Ok(());
        }
        self.check_built(value)?;
        self.check_name(self.values[value].ty, name)?;
        self.leave_symbols(value);
        let old = self.values[value].name.take();
        self.give_name(value, name);
        self.texts.release(old);
        Ok(())
    }

    /// Refuses a name that a value of the type cannot have.
    #[inline]
    pub(crate) fn check_name(&self, ty: Option<TypeId>, name: &[u8]) -> Result<()> {
        if !name.is_empty() {
            ensure!(!name.contains(&0), "a name cannot hold a NUL byte");
            let nameless = ty == Some(TypeId::VOID) || ty == Some(TypeId::METADATA);
            ensure!(!nameless, "a value of type void or metadata cannot have a name");
        }
        Ok(())
    }

    fn symbols_of(&mut self, value: ValueId) -> Option<&mut Symbols> {
        match self.as_global(value) {
            Some(global) => {
                let module = global.module;
                Some(&mut self.modules[module].symbols)
            }
            None => Some(&mut self.global_mut(self.function_of(value)?).ok()?.symbols),
        }
    }

    /// Names a value that has no name.
    #[inline]
    pub(super) fn give_name(&mut self, value: ValueId, name: &[u8]) {
        if !name.is_empty() {
            let longest = if self.as_global(value).is_some() { usize::MAX } else { LONGEST_LOCAL };
            self.values[value].name = Some(self.texts.hold(&name[..name.len().min(longest)]));
            self.enter_symbols(value);
        }
    }

    /// Enters a value's name where the value now is, with a number if it is taken there.
    #[inline]
    pub(super) fn enter_symbols(&mut self, value: ValueId) {
        let Some(wanted) = self.values[value].name else {
            return;
        };
        let (mut name, mut stem) = (wanted, self.texts[wanted].len());
        while let Some(symbols) = self.symbols_of(value) {
            if *symbols.values.entry(name).or_insert(value) == value {
                break;
            }
            symbols.suffix += 1;
            let mut digits = itoa::Buffer::new();
            let suffix = digits.format(symbols.suffix).as_bytes();
            let (dot, longest) = match self.as_global(value) {
                Some(_) => (&b"."[..], usize::MAX),
                None => (&b""[..], LONGEST_LOCAL),
            };
            // LLVM spends a number on finding that the name has to be cut further.
            if stem + suffix.len() > longest {
                stem = longest - suffix.len();
                continue;
            }
            let numbered = [&self.texts[wanted][..stem], dot, suffix].concat();
            self.texts.release((name != wanted).then_some(name));
            name = self.texts.hold(&numbered);
        }
        self.texts.release((name != wanted).then_some(wanted));
        self.values[value].name = Some(name);
    }

    /// Frees a value's name for others. The value keeps it.
    pub(super) fn leave_symbols(&mut self, value: ValueId) {
        if let Some(name) = self.values[value].name
            && let Some(symbols) = self.symbols_of(value)
        {
            symbols.values.remove(&name);
        }
    }
}
