//! Replacing and deleting values, and what that does to their users.

use super::{Body, Constant, Form, GlobalClass, Ir, ModuleId, Span, TypeId, ValueId, ValueKind};
use crate::error::Result;
use crate::hash::IdSet;

impl Ir {
    #[inline]
    pub(super) fn add_user(&mut self, value: ValueId, user: ValueId) {
        if value.is_permanent() {
            return;
        }
        let mut users = std::mem::take(&mut self.values[value].users);
        // Tidy just before a long list would double, which keeps the cost for each use constant.
        let length = self.value_lists.get(&users).len();
        if length >= 63 && (length + 1).is_power_of_two() {
            let live = |user: &&ValueId| self.values.still_uses(**user, value);
            if self.value_lists.get(&users).iter().filter(live).count() <= length / 2 {
                self.value_lists.retain(&mut users, |user| self.values.still_uses(user, value));
            }
        }
        self.value_lists.extend(&mut users, &[user]);
        self.values[value].users = users;
    }

    /// Makes a user's `count` uses the newest. Only the uses since its oldest one are touched.
    pub(super) fn renew_uses(&mut self, value: ValueId, user: ValueId, count: usize) {
        let users = self.value_lists.get_mut(&self.values[value].users);
        let own = users.iter().enumerate().rev().filter(|&(_, &other)| other == user);
        let oldest = own.take(count).last().map_or(users.len(), |(index, _)| index);
        users[oldest..].sort_by_key(|&other| other == user);
    }

    /// A user for each use of the value by code that was built, newest first, as LLVM has them.
    pub(crate) fn users(&self, value: ValueId) -> impl Iterator<Item = ValueId> {
        let users = self.value_lists.get(&self.values[value].users).iter().rev().copied();
        users.filter(move |&user| self.values.still_uses(user, value))
    }

    /// Makes code and metadata use `new` wherever they use `old`. `old` lives on.
    pub(crate) fn replace_value(&mut self, old: ValueId, new: ValueId) -> Result<()> {
        let described = |value| self.describe_value(value);
        ensure!(!old.is_permanent(), "{} cannot be replaced", described(old));
        ensure!(old != new, "{} cannot be replaced by itself", described(old));
        self.check_built(old)?;
        self.check_type(new, self.type_of(old)?)?;
        if self.as_block(old).is_some() {
            self.block(new)?;
        }
        self.check_same_module(new, self.module_of(old))?;
        ensure!(!self.is_made_from(new, old), "the new value is a constant made from the old one");
        let needs_constant = self.users(old).any(|user| self.is_constant(user));
        ensure!(
            self.is_constant(new) || !needs_constant,
            "{} is used by a constant, so {} cannot replace it",
            described(old),
            described(new)
        );
        self.replace_unchecked(old, new)?;
        self.settle()
    }

    fn is_made_from(&self, value: ValueId, part: ValueId) -> bool {
        let parts = self.as_constant(value).map_or(&[][..], Constant::operands);
        parts
            .iter()
            .any(|&inner| inner == part || !inner.is_permanent() && self.is_made_from(inner, part))
    }

    fn replace_unchecked(&mut self, old: ValueId, new: ValueId) -> Result<()> {
        self.move_wrapper(old, new)?;
        self.move_users(old, new)
    }

    fn move_users(&mut self, old: ValueId, new: ValueId) -> Result<()> {
        let users: Vec<_> = self.users(old).collect();
        self.value_lists.clear(&mut self.values[old].users);
        let mut done = IdSet::default();
        for user in users {
            if self.values.get(user).is_none() {
                continue;
            }
            self.add_user(new, user);
            if !done.insert(user) {
                continue;
            }
            match &mut self.values[user].kind {
                ValueKind::Instruction(instruction) => {
                    let operands = self.value_lists.get_mut(&instruction.operands).iter_mut();
                    operands.filter(|operand| **operand == old).for_each(|operand| *operand = new);
                }
                ValueKind::Global(variable) => variable.initializer = Some(new),
                _ => self.change_constant(user, old, new)?,
            }
        }
        Ok(())
    }

    /// Changes an operand of a constant in place, unless it then equals another constant.
    fn change_constant(&mut self, id: ValueId, old: ValueId, new: ValueId) -> Result<()> {
        let (ty, before) = (self.type_of(id)?, self.constant(id)?.clone());
        let Constant::Compound(mut compound) = before.clone() else {
            return Ok(());
        };
        compound.operands.iter_mut().filter(|part| **part == old).for_each(|part| *part = new);
        let uniform = self.uniform(&compound.operands).filter(|_| compound.form == Form::Aggregate);
        let after = Constant::Compound(compound);
        let twin = match uniform {
            Some(uniform) => Some(self.const_uniform(ty, uniform)?),
            None => self.find_constant(ty, &after),
        };
        if let Some(twin) = twin {
            self.replace_unchecked(id, twin)?;
            return self.destroy(vec![id]);
        }
        self.unfile_constant(id, ty, &before);
        self.file_constant(id, ty, &after);
        self.values[id].kind = ValueKind::Constant(after);
        Ok(())
    }

    /// The value and all that it holds: a function's arguments, blocks and instructions.
    fn with_contents(&self, value: ValueId, all: &mut Vec<ValueId>) {
        for block in self.blocks(value).chain(self.as_block(value).map(|_| value)) {
            all.extend(self.instructions(block));
            all.extend((block != value).then_some(block));
        }
        all.extend(self.as_global(value).iter().flat_map(|global| &global.arguments));
        all.push(value);
    }

    /// A user outside `doomed` that is more than a constant which nothing else needs.
    fn outside_user(&self, value: ValueId, doomed: &IdSet<ValueId>) -> Option<ValueId> {
        let mut outside = self.users(value).filter(|user| !doomed.contains(user));
        outside.find_map(|user| match self.as_constant(user) {
            Some(_) => self.outside_user(user, doomed),
            None => Some(user),
        })
    }

    /// Deletes a global, a block or an instruction that was built, with all that it holds.
    /// Nothing else in code may still use any of that. Metadata may.
    pub(crate) fn delete_value(&mut self, value: ValueId) -> Result<()> {
        use ValueKind::{Block, Global, Instruction};
        if !matches!(self.values[value].kind, Global(_) | Block(_) | Instruction(_)) {
            return Err(self.unexpected(value, "a global, a basic block or an instruction"));
        }
        self.check_built(value)?;
        let mut all = Vec::new();
        self.with_contents(value, &mut all);
        let doomed = all.iter().copied().collect();
        for &part in &all {
            if let Some(user) = self.outside_user(part, &doomed) {
                let [part, user] = [part, user].map(|value| self.describe_value(value));
                return Err(misuse!("{part} is still used by {user}; replace its uses first"));
            }
        }
        self.detach(value)?;
        self.destroy(all)?;
        self.settle()
    }

    /// Deletes an instruction or a function that was read, and leaves its text out. The caller
    /// knows that no code names it.
    pub(crate) fn delete_carried(&mut self, value: ValueId) -> Result<()> {
        let span = match self.as_instruction(value).map(|instruction| instruction.body) {
            Some(Body::Carried { start, end, .. }) => Some(Span { start, end }),
            _ => self.as_global(value).and_then(|global| global.carried).map(|at| at.span),
        };
        let Some((span, module)) = span.zip(self.module_of(value)) else {
            return self.delete_value(value);
        };
        if let Some(source) = &mut self.modules[module].source {
            source.cut(span);
        }
        let mut all = Vec::new();
        self.with_contents(value, &mut all);
        self.detach(value)?;
        self.destroy(all)?;
        self.settle()
    }

    /// Takes a value out of what holds it.
    fn detach(&mut self, value: ValueId) -> Result<()> {
        match &self.values[value].kind {
            ValueKind::Instruction(instruction) if instruction.block.is_some() => {
                self.unlink_instruction(value)?;
            }
            ValueKind::Global(global) => {
                let (module, class) = (global.module, global.class);
                self.leave_symbols(value);
                let chain = &mut self.modules[module].globals[class as usize];
                *chain = chain.remove(&mut self.values, value);
            }
            &ValueKind::Block(super::Block { function: Some(function), .. }) => {
                for named in Vec::from_iter(self.instructions(value).chain([value])) {
                    self.leave_symbols(named);
                }
                let blocks = self.global(function)?.blocks;
                self.global_mut(function)?.blocks = blocks.remove(&mut self.values, value);
            }
            _ => {}
        }
        Ok(())
    }

    /// Deletes all of a module's globals and code.
    pub(super) fn destroy_code(&mut self, module: ModuleId) -> Result<()> {
        let mut all = Vec::new();
        for class in
            [GlobalClass::Variable, GlobalClass::Function, GlobalClass::Alias, GlobalClass::IFunc]
        {
            self.globals(module, class).for_each(|global| self.with_contents(global, &mut all));
        }
        self.destroy(all)?;
        self.settle()
    }

    /// Frees values that have been detached. Constants made from them go too, and any code that
    /// still uses one gets poison.
    fn destroy(&mut self, mut doomed: Vec<ValueId>) -> Result<()> {
        // Users that are alive when a value goes. Most of them go later in the same call.
        let mut orphans = Vec::new();
        let mut next = 0;
        while let Some(&id) = doomed.get(next) {
            next += 1;
            let Some(mut value) = self.values.mortal.remove(id) else {
                continue;
            };
            let ty = value.ty.unwrap_or(TypeId::PTR);
            if let Some(wrapper) = value.wrapper {
                if matches!(value.kind, ValueKind::Constant(_)) {
                    self.poison_operand(wrapper, ty)?;
                }
                self.end_wrapper(wrapper, ty, matches!(value.kind, ValueKind::Instruction(_)))?;
            }
            for &user in self.value_lists.get(&value.users) {
                match self.values.get(user).map(|user| &user.kind) {
                    Some(ValueKind::Constant(_)) => doomed.push(user),
                    Some(_) => orphans.push((user, id, ty)),
                    None => {}
                }
            }
            self.value_lists.clear(&mut value.users);
            self.texts.release(value.name);
            self.free_parts(id, ty, value.kind);
        }
        for (user, gone, ty) in orphans {
            if self.values.get(user).is_some() {
                let poison = self.const_poison(ty)?;
                match &mut self.values[user].kind {
                    ValueKind::Instruction(instruction) => {
                        let operands = self.value_lists.get_mut(&instruction.operands).iter_mut();
                        operands
                            .filter(|operand| **operand == gone)
                            .for_each(|operand| *operand = poison);
                    }
                    ValueKind::Global(variable) if variable.initializer == Some(gone) => {
                        variable.initializer = Some(poison)
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn free_parts(&mut self, id: ValueId, ty: TypeId, kind: ValueKind) {
        match kind {
            ValueKind::Instruction(mut instruction) => {
                match instruction.body {
                    Body::Built { template, .. } => {
                        self.texts.release(template);
                        self.value_lists.clear(&mut instruction.operands);
                    }
                    Body::Carried { .. } => self.slot_lists.clear(&mut instruction.operands),
                }
                self.attachment_lists.clear(&mut instruction.attachments);
                self.free_records(instruction.records);
            }
            ValueKind::Block(block) => self.free_records(block.records),
            ValueKind::Global(mut global) => {
                self.attachment_lists.clear(&mut global.attachments);
                self.texts.release(global.properties.before);
                self.texts.release(global.properties.after);
            }
            ValueKind::Constant(constant) => {
                self.unfile_constant(id, ty, &constant);
                if let Constant::Compound(compound) = constant {
                    self.texts.release(compound.template);
                }
            }
            ValueKind::Metadata(_) | ValueKind::Argument(_) => {}
        }
    }
}
