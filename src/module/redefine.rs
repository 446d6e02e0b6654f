//! Giving a global another definition under the same id, so that its uses and its handles last.
//!
//! Linking does that, and so does taking a module back from LLVM's passes. Neither keeps the
//! module's file.

use super::{BitcodeFile, Global, Ir, ModuleId, Span};
use crate::code::ValueId;
use crate::error::Result;

impl Ir {
    /// Refuses a module that cannot do without its file, since that has syntax which is not known.
    pub(crate) fn check_all_understood(&self, module: ModuleId) -> Result<()> {
        let source = self.source(module);
        match source.and_then(|it| Some((it, it.unknown_syntax.first().or(it.mistakes.first())?))) {
            Some((source, (offset, reason))) => {
                let error = misuse!("this only passes through as text: {reason}");
                Err(error.at(source.position(*offset)))
            }
            None => Ok(()),
        }
    }

    /// Makes a module print from its structure from now on, like one that was built.
    pub(crate) fn forget_file(&mut self, module: ModuleId) {
        for list in Vec::from_iter(self.named_lists(module)) {
            self.place_named(list, Span::default());
        }
        let module = &mut *self.modules[module];
        module.source = None;
        // A C caller may still look at the bytes.
        let bytes = module.bitcode_file.take().and_then(|file| file.bytes);
        module.bitcode_file =
            bytes.map(|bytes| BitcodeFile { bytes: Some(bytes), ..Default::default() }.into());
    }

    /// Takes from some globals all but their names, their arguments and their uses. Each is then
    /// like one from [`Ir::forward_global`], and has to be defined or discarded.
    pub(crate) fn vacate(&mut self, globals: &[ValueId]) -> Result<()> {
        let mut code = Vec::new();
        for &id in globals {
            for block in self.blocks(id) {
                code.extend(self.instructions(block).chain([block]));
            }
            self.clear_operands(id);
            self.leave_list(id);
            let Global { module, class, value_type, .. } = *self.global_mut(id);
            let mut old = Global::new(module, class, value_type);
            std::mem::swap(self.global_mut(id), &mut old);
            self.attachment_lists.clear(&mut old.attachments);
            old.arguments.iter().for_each(|&it| self.texts.release(self.values[it].name.take()));
            self.global_mut(id).arguments = old.arguments;
        }
        self.destroy(code)
    }

    /// Frees vacant globals. Any code that still uses one gets poison.
    pub(crate) fn discard_vacant(&mut self, mut globals: Vec<ValueId>) -> Result<()> {
        for index in 0..globals.len() {
            self.leave_symbols(globals[index]);
            globals.append(&mut self.global_mut(globals[index]).arguments);
        }
        self.destroy(globals)
    }

    /// Moves a global to just before another of its class, or to the end.
    pub(crate) fn move_global(&mut self, id: ValueId, next: Option<ValueId>) {
        self.leave_list(id);
        self.enter_list(id, next);
    }
}
