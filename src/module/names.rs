//! The names of values, unique within a function or a module.

use hashbrown::hash_map::Entry;

use super::{Ir, ModuleId, TextId, ValueKind};
use crate::code::{TypeId, ValueId};
use crate::error::{Quoted, Result};
use crate::hash::IdMap;

/// LLVM cuts the names of locals to this many bytes.
const LONGEST_LOCAL: usize = 1024;

#[derive(Debug, Default)]
pub(super) struct Symbols {
    values: IdMap<TextId, ValueId>,
    /// The last number that made a name unique.
    suffix: u32,
}

impl Ir {
    /// The value's name, or nothing. A NUL follows it, at an address that lasts until it is renamed.
    #[inline]
    pub(crate) fn name(&self, value: ValueId) -> &[u8] {
        self.values[value].name.map_or(c"".to_bytes(), |name| &self.texts[name])
    }

    #[inline]
    pub(crate) fn has_name(&self, value: ValueId) -> bool {
        self.values[value].name.is_some()
    }

    /// The global of any class with this name.
    #[inline]
    pub(crate) fn find_global(&self, module: ModuleId, name: &[u8]) -> Option<ValueId> {
        self.modules[module].symbols.values.get(&self.texts.find(name)?).copied()
    }

    /// The argument, the block or the instruction of a function with this name.
    #[inline]
    pub(crate) fn find_local(&self, function: ValueId, name: &[u8]) -> Option<ValueId> {
        self.as_global(function)?.symbols.values.get(&self.texts.find(name)?).copied()
    }

    /// Whether values other than globals get no names from now on.
    pub(crate) fn discards_names(&self) -> bool {
        self.discards_names
    }

    pub(crate) fn set_discards_names(&mut self, discards: bool) {
        self.discards_names = discards;
    }

    /// Renames a value. A name that is taken gets a number. As in LLVM, a constant takes none.
    pub(crate) fn set_name(&mut self, value: ValueId, name: &[u8]) -> Result<()> {
        if matches!(self.values[value].kind, ValueKind::Constant(_)) || self.name(value) == name {
            return Ok(());
        }
        let name = self.usable_name(self.type_of(value), name)?;
        let old = self.values[value].name.take();
        self.give_name(value, name);
        // Only now, since LLVM does not number a value into the name that it has.
        if let Some((old, symbols)) = old.zip(self.symbols_of(value)) {
            symbols.values.remove(&old);
        }
        self.texts.release(old);
        self.touch(value);
        self.touch_users(value);
        Ok(())
    }

    /// What a value of a type can be called when `name` is asked for. That a call returns nothing
    /// is easily forgotten, and its meaning is plain, so that is only a warning.
    #[inline]
    pub(super) fn usable_name<'n>(&mut self, ty: TypeId, name: &'n [u8]) -> Result<&'n [u8]> {
        if !name.is_empty() {
            ensure!(!name.contains(&0), "a name cannot hold a NUL byte");
            ensure!(ty != TypeId::METADATA, "a value of type metadata cannot have a name");
            if ty == TypeId::VOID {
                self.warn(format!(
                    "a value of type void cannot have a name, so {} is left out",
                    Quoted(name)
                ));
                return Ok(b"");
            }
        }
        Ok(name)
    }

    fn symbols_of(&mut self, value: ValueId) -> Option<&mut Symbols> {
        match self.as_global(value) {
            Some(global) => {
                let module = global.module;
                Some(&mut self.modules[module].symbols)
            }
            None => Some(&mut self.global_mut(self.function_of(value)?).symbols),
        }
    }

    /// Names a value that has no name.
    #[inline]
    pub(super) fn give_name(&mut self, value: ValueId, name: &[u8]) {
        if !name.is_empty() && (!self.discards_names || self.as_global(value).is_some()) {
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
            if let Entry::Vacant(free) = symbols.values.entry(name) {
                free.insert(value);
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

    /// Runs `work`, during which the names in these functions are not freed. One that is given
    /// again meanwhile keeps its address.
    pub(crate) fn keeping_local_names<T>(
        &mut self,
        functions: &[ValueId],
        work: impl FnOnce(&mut Ir) -> T,
    ) -> T {
        let tables = functions.iter().filter_map(|&it| self.as_global(it));
        let names = Vec::from_iter(tables.flat_map(|it| it.symbols.values.keys().copied()));
        names.iter().for_each(|&name| self.texts.hold_again(name));
        let result = work(self);
        names.into_iter().for_each(|name| self.texts.release(name));
        result
    }

    /// Uses up numbers that would have made the names of globals unique.
    pub(crate) fn skip_suffixes(&mut self, module: ModuleId, count: u32) {
        self.modules[module].symbols.suffix += count;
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
