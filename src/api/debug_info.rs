//! Debug info without traps.

use super::Context;
use crate::error::Result;
use crate::module::ModuleId;

/// What the context remembers about debug info that is still being built.
#[derive(Default)]
pub(crate) struct OpenDebugInfo {}

impl Context {
    /// Finishes a module's debug info. Everything that writes or judges a module calls it first.
    pub(crate) fn prepare_output(&mut self, _module: ModuleId) -> Result<()> {
        Ok(())
    }
}
