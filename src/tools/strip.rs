//! Removing debug info, or one kind of attachment.

use super::loop_ids::LoopIds;
use crate::error::Result;
use crate::hash::IdMap;
use crate::module::{GlobalClass, Ir, KindId, ModuleId, RecordKind, Span, ValueId};

/// Whether `name` is that of an intrinsic which older LLVMs call in place of a debug record.
fn is_debug_intrinsic(name: &[u8]) -> bool {
    name.strip_prefix(b"llvm.dbg.").is_some_and(|word| {
        word == b"addr" || RecordKind::ALL.iter().any(|kind| kind.word().as_bytes() == word)
    })
}

impl Ir {
    /// Removes what LLVM's `StripDebugInfo` removes, and returns whether there was any. As there,
    /// the module flags stay.
    pub(crate) fn strip_debug_info(&mut self, module: ModuleId) -> Result<bool> {
        let mut changed = false;
        for named in Vec::from_iter(self.named_lists(module)) {
            let name = &self.texts[self.named[named].name];
            if name.starts_with(b"llvm.dbg.") || name == b"llvm.gcov" {
                self.erase_named(named);
                changed = true;
            }
        }
        for variable in Vec::from_iter(self.globals(module, GlobalClass::Variable)) {
            changed |= self.detach_kind(variable, KindId::DBG)?;
        }
        let (intrinsics, functions): (Vec<_>, Vec<_>) =
            self.globals(module, GlobalClass::Function).partition(|&function| {
                is_debug_intrinsic(&self.name(function)) && self.blocks(function).next().is_none()
            });
        let mut loop_ids = LoopIds::default();
        for function in functions {
            changed |= self.strip_function(function)?;
            changed |= self.strip_loop_ids(function, &mut loop_ids)?;
        }
        for intrinsic in intrinsics {
            if self.users(intrinsic).next().is_none() {
                self.cut_attribute_comment(module, intrinsic);
                self.delete_carried(intrinsic)?;
                changed = true;
            }
        }
        Ok(changed)
    }

    /// Removes one kind of attachment from everything, and returns whether there was any.
    pub(crate) fn strip_attachments(&mut self, module: ModuleId, kind: &[u8]) -> Result<bool> {
        let Some(kind) = self.find_kind(kind) else { return Ok(false) };
        let classes = [GlobalClass::Variable, GlobalClass::IFunc, GlobalClass::Function];
        let globals = classes.into_iter().flat_map(|class| self.globals(module, class));
        let holders = Vec::from_iter(globals.flat_map(|it| self.instructions_in(it).chain([it])));
        holders.into_iter().try_fold(false, |any, holder| Ok(self.detach_kind(holder, kind)? | any))
    }

    fn detach_kind(&mut self, holder: ValueId, kind: KindId) -> Result<bool> {
        let attached = self.attachments(holder).any(|(other, _)| other == kind);
        if attached {
            self.set_attachment(holder, kind, None)?;
        }
        Ok(attached)
    }

    fn strip_function(&mut self, function: ValueId) -> Result<bool> {
        let mut changed = self.detach_kind(function, KindId::DBG)?;
        let instructions = Vec::from_iter(self.instructions_in(function));
        for owner in Vec::from_iter(self.blocks(function)).iter().chain(&instructions) {
            while let Some(record) = self.record_chain(*owner).first {
                self.erase_record(record);
                changed = true;
            }
        }
        // An allocation site names a debug-info type.
        let kinds = [Some(KindId::DBG), Some(KindId::ASSIGN_ID), self.find_kind(b"heapallocsite")];
        for instruction in instructions {
            let is_call = self.instruction(instruction)?.opcode.is_call();
            if is_call && is_debug_intrinsic(&self.callee_name(instruction)) {
                self.delete_carried(instruction)?;
                changed = true;
                continue;
            }
            for kind in kinds.into_iter().flatten() {
                changed |= self.detach_kind(instruction, kind)?;
            }
        }
        Ok(changed)
    }

    fn strip_loop_ids(&mut self, function: ValueId, loop_ids: &mut LoopIds) -> Result<bool> {
        let with_id = |branch| Some((branch, self.attachment(branch, KindId::LOOP)?));
        let (mut stripped, mut changed) = (IdMap::default(), false);
        for (branch, id) in Vec::from_iter(self.instructions_in(function).filter_map(with_id)) {
            let new = match stripped.get(&id) {
                Some(&new) => new,
                None => loop_ids.without_locations(&mut self.graph, id)?,
            };
            stripped.insert(id, new);
            self.set_attachment(branch, KindId::LOOP, new)?;
            changed |= new != Some(id);
        }
        Ok(changed)
    }

    /// LLVM prints a function's attributes in a comment above it, which goes with the function.
    fn cut_attribute_comment(&mut self, module: ModuleId, function: ValueId) {
        let carried = self.as_global(function).and_then(|global| global.carried);
        if let Some((carried, source)) = carried.zip(self.modules[module].source.as_mut())
            && let Some(above) = source.text[..carried.span.start as usize].strip_suffix(b"\n")
        {
            let start = memchr::memrchr(b'\n', above).map_or(0, |newline| newline + 1);
            if above[start..].starts_with(b"; Function Attrs:") {
                source.cut(Span::new(start, above.len()));
            }
        }
    }
}
