//! Functions, global variables, aliases and ifuncs.

use super::names::Symbols;
use super::{Argument, Chain, Ir, List, ModuleId, Span, TextId, TypeId, TypeKind};
use super::{Value, ValueId, ValueKind};
use crate::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GlobalClass {
    Variable,
    /// Only from a file, like `IFunc`.
    Alias,
    IFunc,
    Function,
}

impl GlobalClass {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            GlobalClass::Variable => "global variable",
            GlobalClass::Alias => "alias",
            GlobalClass::IFunc => "ifunc",
            GlobalClass::Function => "function",
        }
    }
}

#[derive(Debug)]
pub(crate) struct Global {
    pub(crate) module: ModuleId,
    pub(crate) class: GlobalClass,
    /// The type of the variable's content, or the function's type. Unknown if it was read.
    pub(crate) value_type: Option<TypeId>,
    pub(super) attachments: List,
    pub(crate) arguments: Vec<ValueId>,
    pub(crate) blocks: Chain<ValueId>,
    /// The names of the function's arguments, blocks and instructions, unless it was read.
    pub(super) symbols: Symbols,
    pub(crate) initializer: Option<ValueId>,
    pub(crate) properties: Properties,
    pub(crate) carried: Option<CarriedGlobal>,
}

/// What is printed around a global that was built.
#[derive(Debug, Default)]
pub(crate) struct Properties {
    /// The word for the linkage. Empty for external.
    pub(crate) linkage: &'static str,
    /// Whether `dso_local` holds, which a local linkage implies and leaves behind.
    pub(crate) dso_local: bool,
    /// `unnamed_addr`, `local_unnamed_addr`, or empty.
    pub(crate) unnamed_address: &'static str,
    pub(crate) constant: bool,
    /// In bytes, or 0.
    pub(crate) align: u64,
    /// A caller's own text: before `global` or the result type, and before the attachments.
    pub(crate) before: Option<TextId>,
    pub(crate) after: Option<TextId>,
}

/// Where a global is in its file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CarriedGlobal {
    /// All of it, with a function's body.
    pub(crate) span: Span,
    /// Its `@name`.
    pub(crate) spelling: Span,
    /// Its attachments with their separators, or the empty place where they would go.
    pub(crate) attachments: Span,
    pub(crate) is_definition: bool,
}

impl Global {
    pub(crate) fn new(module: ModuleId, class: GlobalClass) -> Global {
        Global {
            module,
            class,
            value_type: None,
            attachments: List::default(),
            arguments: Vec::new(),
            blocks: Chain::default(),
            symbols: Symbols::default(),
            initializer: None,
            properties: Properties::default(),
            carried: None,
        }
    }

    pub(crate) fn is_declaration(&self) -> bool {
        match self.carried {
            Some(carried) => !carried.is_definition,
            None => self.initializer.is_none() && self.blocks.first.is_none(),
        }
    }
}

impl Ir {
    /// Puts a global at the end of its module's list, under `name` or a name made unique from it.
    pub(crate) fn add_global(&mut self, global: Global, name: &[u8]) -> Result<ValueId> {
        ensure!(!name.contains(&0), "a name cannot hold a NUL byte");
        let (module, class) = (global.module, global.class);
        let id =
            self.values.insert(Value::new(Some(TypeId::PTR), ValueKind::Global(global.into())))?;
        let chain = &mut self.modules[module].globals[class as usize];
        *chain = chain.insert(&mut self.values, id, None);
        self.give_name(id, name);
        Ok(id)
    }

    /// Declares a global variable that holds a `ty`.
    pub(crate) fn add_variable(
        &mut self,
        module: ModuleId,
        name: &[u8],
        ty: TypeId,
    ) -> Result<ValueId> {
        let value_type = Some(self.types.data(ty)?);
        self.add_global(Global { value_type, ..Global::new(module, GlobalClass::Variable) }, name)
    }

    /// Declares a function of the function type `ty`.
    pub(crate) fn add_function(
        &mut self,
        module: ModuleId,
        name: &[u8],
        ty: TypeId,
    ) -> Result<ValueId> {
        let TypeKind::Function { parameters, .. } = self.types[ty].clone() else {
            return Err(misuse!("expected a function type, got {}", self.types.shown(ty)));
        };
        let global = Global { value_type: Some(ty), ..Global::new(module, GlobalClass::Function) };
        let function = self.add_global(global, name)?;
        for parameter in parameters {
            self.add_argument(function, Some(parameter), Span::default())?;
        }
        Ok(function)
    }

    pub(crate) fn add_argument(
        &mut self,
        function: ValueId,
        ty: Option<TypeId>,
        spelling: Span,
    ) -> Result<ValueId> {
        let index = Some(self.global(function)?.arguments.len() as u32);
        let argument = ValueKind::Argument(Argument { function, index, spelling });
        let argument = self.values.insert(Value::new(ty, argument))?;
        self.global_mut(function)?.arguments.push(argument);
        Ok(argument)
    }

    /// The value as a global of one class.
    #[inline]
    pub(crate) fn global_of(&self, value: ValueId, class: GlobalClass) -> Result<&Global> {
        let global = self.as_global(value).filter(|global| global.class == class);
        global.ok_or_else(|| self.unexpected(value, &format!("a {}", class.noun())))
    }

    /// The module's globals of one class, in order.
    pub(crate) fn globals(
        &self,
        module: ModuleId,
        class: GlobalClass,
    ) -> impl Iterator<Item = ValueId> {
        self.modules[module].globals[class as usize].iter(&self.values)
    }

    /// Sets or removes the initial value of a variable that was built.
    pub(crate) fn set_initializer(
        &mut self,
        variable: ValueId,
        value: Option<ValueId>,
    ) -> Result<()> {
        let expected = self.global_of(variable, GlobalClass::Variable)?.value_type;
        self.check_built(variable)?;
        if let Some(value) = value {
            if !self.is_constant(value) {
                return Err(self.unexpected(value, "a constant"));
            }
            self.check_type(value, expected.unwrap_or(TypeId::VOID))?;
            self.check_same_module(value, self.module_of(variable))?;
        }
        // Cleared first, so that tidying the value's users drops this variable's earlier uses.
        self.global_mut(variable)?.initializer = None;
        if let Some(value) = value {
            self.add_user(value, variable);
        }
        self.global_mut(variable)?.initializer = value;
        Ok(())
    }

    /// Refuses a value of another type.
    #[inline]
    pub(crate) fn check_type(&self, value: ValueId, expected: TypeId) -> Result<()> {
        let ty = self.type_of(value)?;
        let [expected_text, got] = [expected, ty].map(|ty| self.types.shown(ty));
        ensure!(ty == expected, "expected a value of type {expected_text}, got one of type {got}");
        Ok(())
    }

    /// Refuses a global or code of a module other than `module`.
    #[inline]
    pub(crate) fn check_same_module(&self, value: ValueId, module: Option<ModuleId>) -> Result<()> {
        if value.is_permanent() || module.is_none() {
            return Ok(());
        }
        let owner = self.module_of(value).or(module);
        ensure!(owner == module, "{} belongs to another module", self.describe_value(value));
        let parts = self.as_constant(value).map_or(&[][..], |constant| constant.operands());
        parts.iter().try_for_each(|&part| self.check_same_module(part, module))
    }

    /// Whether the value is a global or code that was read from a file.
    #[inline]
    pub(crate) fn is_carried(&self, value: ValueId) -> bool {
        let global = self.as_global(self.function_of(value).unwrap_or(value));
        global.is_some_and(|global| global.carried.is_some())
    }

    /// Refuses a question or an edit that would need the operands of code that was read.
    #[inline]
    pub(crate) fn check_built(&self, value: ValueId) -> Result<()> {
        ensure!(
            !self.is_carried(value),
            "{} was read from a file and is carried as text; only its metadata can be changed",
            self.describe_value(value)
        );
        Ok(())
    }
}
