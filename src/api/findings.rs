//! Checking a module.

use super::{Context, Module, Value, about_argument, arg};
use crate::check::Standard;
pub use crate::check::{Finding, Rule, Severity};
use crate::error::Result;
use crate::module::GlobalClass;
use crate::version::known_release;

impl Context {
    /// Everything that is wrong with a module's code and the metadata that it reaches, in the
    /// order of its file. Debug info that is still being built is finished first.
    ///
    /// It is held to the release of LLVM that its file shows, by a spelling or by its producer, and
    /// else to LLVM 22.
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
        Ok(crate::check::check_module(&self.ir, module, Standard::of_module(&self.ir, module)))
    }

    /// Like [`Context::check_module`], for one of [`LLVM_VERSIONS`](crate::LLVM_VERSIONS). What that
    /// release lacks is an error, even where [printing for it](crate::PrintOptions::llvm_version)
    /// would help.
    pub fn check_module_for(&mut self, module: Module, version: u32) -> Result<Vec<Finding>> {
        let (module, release) = (arg!(self.module_id(module)), arg!(known_release(version)));
        self.prepare_output(module)?;
        Ok(crate::check::check_module(&self.ir, module, Standard::as_it_stands(release)))
    }

    /// The findings of one function and of the metadata that it reaches, without the rules about
    /// the module as a whole.
    pub fn check_function(&mut self, function: Value) -> Result<Vec<Finding>> {
        let function = arg!(self.value_id(function));
        let global = self.ir.global_of(function, GlobalClass::Function);
        let module = global.map_err(|error| about_argument(error, "function"))?.module;
        self.prepare_output(module)?;
        Ok(crate::check::check_function(
            &self.ir,
            function,
            Standard::of_function_in(&self.ir, module),
        ))
    }
}
