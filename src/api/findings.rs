//! Checking a module.

use super::{Context, Module, Value, about_argument, arg};
pub use crate::check::{Finding, Rule, Severity};
use crate::error::Result;
use crate::module::GlobalClass;

impl Context {
    /// Everything that is wrong with a module's code and the metadata that it reaches, in the
    /// order of its file. Debug info that is still being built is finished first.
    ///
    /// ```
    /// let mut context = irmeta::Context::new();
    /// let module = context.create_module("empty")?;
    /// assert_eq!(context.check_module(module)?, []);
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    pub fn check_module(&mut self, module: Module) -> Result<Vec<Finding>> {
        let module = arg!(self.module_id(module));
        self.prepare_output(module)?;
        Ok(crate::check::check_module(&self.ir, module))
    }

    /// The findings of one function and of the metadata that it reaches, without the rules about
    /// the module as a whole.
    pub fn check_function(&mut self, function: Value) -> Result<Vec<Finding>> {
        let function = arg!(self.value_id(function));
        let global = self.ir.global_of(function, GlobalClass::Function);
        self.prepare_output(global.map_err(|error| about_argument(error, "function"))?.module)?;
        Ok(crate::check::check_function(&self.ir, function))
    }
}
