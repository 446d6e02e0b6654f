//! What a module keeps of the bitcode that it was read from.

use std::ops::Range;
use std::sync::Arc;

use super::{Ir, ModuleId};
use crate::arena::Id;
use crate::code::{TypeId, TypeKind, ValueId};
use crate::hash::IdMap;
use crate::version::{DEFAULT_LLVM, Release};

#[derive(Debug, Default)]
pub(crate) struct BitcodeFile {
    /// What wrote it, such as `LLVM19.1.7`, safe to show on a terminal.
    pub(crate) producer: String,
    /// The release whose text the module prints as, if it is not the default.
    pub(crate) release: Option<Release>,
    /// What the file has and the module does not, each as a noun phrase.
    pub(crate) skipped: Vec<&'static str>,
    pub(crate) has_debug_calls: bool,
    pub(crate) has_mmx: bool,
    /// The file's names for the structs that the context had to give others.
    pub(crate) struct_names: IdMap<TypeId, Box<[u8]>>,
    /// The numbers of the ids of its globals and its code.
    pub(crate) values: Range<u32>,
    /// The bytes, if a C caller has handed them over and may still look at them.
    pub(crate) bytes: Option<Arc<Vec<u8>>>,
}

impl BitcodeFile {
    pub(crate) fn shown_release(&self) -> Release {
        self.release.unwrap_or(DEFAULT_LLVM)
    }
}

impl Ir {
    #[inline]
    pub(crate) fn bitcode_file(&self, module: ModuleId) -> Option<&BitcodeFile> {
        self.modules[module].bitcode_file.as_deref()
    }

    pub(crate) fn bitcode_file_mut(&mut self, module: ModuleId) -> &mut BitcodeFile {
        self.modules[module].bitcode_file.get_or_insert_default()
    }

    /// The number of the id that the next global, block or instruction will get.
    pub(crate) fn next_value_number(&self) -> u32 {
        self.values.mortal.next_number()
    }

    /// Whether a global or any code came from its module's file, be that text or bitcode.
    #[inline]
    pub(crate) fn is_from_file(&self, module: ModuleId, value: ValueId) -> bool {
        match self.source(module) {
            Some(source) => source.origin(value).is_some(),
            None => self.bitcode_file(module).is_some_and(|it| it.values.contains(&value.bits())),
        }
    }

    /// What a module that has no text calls a named struct. Empty for one that gets a number.
    pub(crate) fn struct_name(&self, module: ModuleId, ty: TypeId) -> &[u8] {
        let in_file = self.bitcode_file(module).and_then(|file| file.struct_names.get(&ty));
        match (in_file, &self.types[ty]) {
            (Some(name), _) => name,
            (None, TypeKind::Named { name, .. }) => name,
            _ => b"",
        }
    }
}
