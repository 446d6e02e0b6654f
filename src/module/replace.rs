//! Making all that uses one value use another.

use super::Ir;
use crate::code::{Constant, ValueId};
use crate::error::Result;
use crate::hash::IdMap;
use crate::limits;

impl Ir {
    /// Makes code and metadata use `new` wherever they use `old`. `old` lives on.
    pub(crate) fn replace_value(&mut self, old: ValueId, new: ValueId) -> Result<()> {
        let described = |value| self.describe_value(value);
        ensure!(!old.is_permanent(), "{} cannot be replaced", described(old));
        ensure!(old != new, "{} cannot be replaced by itself", described(old));
        self.check_type(new, self.type_of(old))?;
        if self.as_block(old).is_some() {
            self.block(new)?;
        }
        self.check_same_module(new, self.owner_of(old))?;
        let above = self.constants_above(old);
        ensure!(!above.contains_key(&new), "the new value is a constant made from the old one");
        let needs_constant =
            self.as_block(old).is_none() && self.users(old).any(|user| self.is_constant(user));
        ensure!(
            self.is_constant(new) || !needs_constant,
            "{} is used by a constant, so {} cannot replace it",
            described(old),
            described(new)
        );
        let depth = self.constants.nesting(new).depth;
        if above.values().any(|height| height + depth > limits::NESTING) {
            return Err(past_limit!("constants nest at most {} deep", limits::NESTING));
        }
        for (constant, height) in above {
            let nesting = self.constants.nestings.entry(constant).or_default();
            nesting.depth = nesting.depth.max(height + depth);
        }
        self.touch_users(old);
        self.replace_unchecked(old, new)
    }

    /// Each constant that is made from a value, with the longest way down to it.
    fn constants_above(&self, value: ValueId) -> IdMap<ValueId, usize> {
        let (mut heights, mut level) = (IdMap::default(), vec![value]);
        for height in 1.. {
            let users = level.iter().flat_map(|&below| self.users(below));
            let constants = users.filter(|&user| self.as_constant(user).is_some());
            level =
                constants.filter(|&user| heights.insert(user, height) != Some(height)).collect();
            if level.is_empty() {
                break;
            }
        }
        heights
    }

    /// Newest use first, as in LLVM, which turns their order around.
    fn replace_unchecked(&mut self, old: ValueId, new: ValueId) -> Result<()> {
        self.move_wrapper(old, new)?;
        loop {
            let Some(user) = self.users(old).next() else { return Ok(()) };
            match self.as_constant(user) {
                Some(_) => self.change_constant(user, old, new)?,
                None => self.move_newest_use(old, new),
            }
        }
    }

    /// Changes an operand of a constant in place, unless it then equals another constant.
    fn change_constant(&mut self, id: ValueId, old: ValueId, new: ValueId) -> Result<()> {
        let (ty, constant) = (self.type_of(id), self.constant(id)?.clone());
        let before = self.operands(id).to_vec();
        let after = Vec::from_iter(before.iter().map(|&part| if part == old { new } else { part }));
        let simpler = match constant {
            Constant::Aggregate => self.simpler_aggregate(ty, &after)?,
            _ => None,
        };
        if let Some(twin) = simpler.or_else(|| self.find_constant(ty, &constant, &after)) {
            self.replace_unchecked(id, twin)?;
            return self.destroy(vec![id]);
        }
        self.unfile_constant(id);
        for index in (0..before.len()).filter(|&index| before[index] == old) {
            self.store_operand(id, index, new);
        }
        self.file_constant(id);
        Ok(())
    }
}
