//! Functions, global variables, aliases and ifuncs.

use super::names::Symbols;
use super::{Argument, Ir, List, ModuleId, Value, ValueKind};
use crate::arena::Chain;
use crate::code::{
    DllStorage, Intrinsic, OpaqueId, Properties, TypeFamily, TypeId, ValueId, Visibility,
};
use crate::error::Result;

/// In the order in which LLVM prints them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GlobalClass {
    /// Its operand, if it has one, is its initial value.
    Variable,
    /// Its operand is what it stands for.
    Alias,
    /// Its operand is its resolver.
    IFunc,
    /// Once it has any [`Extra`], it has an operand for each.
    Function,
}

/// A constant that a function can have, by the index of its operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extra {
    Personality,
    Prefix,
    Prologue,
}

#[derive(Debug)]
pub(crate) struct Global {
    pub(crate) module: ModuleId,
    pub(crate) class: GlobalClass,
    /// The type of the content, or the function's type. `TypeId::UNKNOWN` if it is opaque.
    pub(crate) value_type: TypeId,
    pub(crate) properties: Properties,
    pub(super) attachments: List,
    pub(crate) arguments: Vec<ValueId>,
    pub(crate) blocks: Chain<ValueId>,
    /// The names of the function's arguments, blocks and instructions.
    pub(super) symbols: Symbols,
    /// Which operands of a function are more than placeholders, by [`Extra`].
    pub(super) extras: [bool; 3],
    pub(super) has_content: bool,
    /// Whether its alignment, and its `unnamed_addr`, came from a caller's text.
    pub(super) from_text: [bool; 2],
    /// Its line, or a function's header, if the reader did not know that syntax.
    pub(super) opaque: Option<OpaqueId>,
    /// Whether that text in a file is out of date, attachments and the numbers of values aside.
    pub(crate) edited: bool,
    /// Whether a block has come, gone or moved since it was read.
    pub(crate) reordered: bool,
}

impl GlobalClass {
    pub(crate) const ALL: [GlobalClass; 4] =
        [Self::Variable, Self::Alias, Self::IFunc, Self::Function];

    pub(crate) fn noun(self) -> &'static str {
        match self {
            GlobalClass::Variable => "global variable",
            GlobalClass::Alias => "alias",
            GlobalClass::IFunc => "ifunc",
            GlobalClass::Function => "function",
        }
    }
}

impl Extra {
    /// In the order of the text, each with its word.
    pub(crate) const ALL: [(&str, Extra); 3] = [
        ("prefix", Extra::Prefix),
        ("prologue", Extra::Prologue),
        ("personality", Extra::Personality),
    ];
}

impl Global {
    pub(super) fn new(module: ModuleId, class: GlobalClass, value_type: TypeId) -> Global {
        let (properties, attachments, arguments, blocks, symbols) = Default::default();
        let (extras, has_content, from_text, opaque, edited, reordered) = Default::default();
        #[rustfmt::skip]
        let global = Global {
            module, class, value_type, properties, attachments, arguments, blocks, symbols,
            extras, has_content, from_text, opaque, edited, reordered,
        };
        global
    }

    #[inline]
    pub(crate) fn is_declaration(&self) -> bool {
        !self.has_content && self.blocks.first.is_none()
    }
}

impl Ir {
    /// Adds a global at the end of its class, under `name` or a name made unique from it.
    ///
    /// It is in `address_space`, or else in the one that the data layout has for its class. An
    /// alias or an ifunc is made by [`Ir::add_indirect`]. A function that is an intrinsic by its
    /// name and its type gets that intrinsic's attributes.
    pub(crate) fn add_global(
        &mut self,
        module: ModuleId,
        class: GlobalClass,
        name: &[u8],
        value_type: TypeId,
        address_space: Option<u32>,
    ) -> Result<ValueId> {
        let layout = &self.modules[module].layout;
        let usual = match class {
            GlobalClass::Function => {
                self.types.signature(value_type).map(|_| layout.code_space())?
            }
            GlobalClass::Variable => self.types.data(value_type).map(|_| layout.global_space())?,
            _ => 0,
        };
        let ty = self.types.pointer(address_space.unwrap_or(usual))?;
        let name = self.usable_name(ty, name)?;
        let global = Global { edited: true, ..Global::new(module, class, value_type) };
        let id = self.values.insert(Value::new(ty, ValueKind::Global(global.into())))?;
        self.enter_list(id, None);
        self.give_name(id, name);
        if class == GlobalClass::Function {
            let parameters = self.types.signature(value_type)?.1.to_vec();
            self.add_arguments(id, &parameters)?;
            self.apply_intrinsic_attributes(id);
        }
        Ok(id)
    }

    /// Adds an alias of `target`, or an ifunc that `target` resolves.
    pub(crate) fn add_indirect(
        &mut self,
        module: ModuleId,
        class: GlobalClass,
        name: &[u8],
        (value_type, address_space): (TypeId, u32),
        target: ValueId,
    ) -> Result<ValueId> {
        let ty = self.types.pointer(address_space)?;
        self.check_content(module, class, ty, target)?;
        let id = self.add_global(module, class, name, value_type, Some(address_space))?;
        self.store_content(id, Some(target)).map(|()| id)
    }

    /// Puts a global in its module's list, before `next` or at the end.
    pub(super) fn enter_list(&mut self, id: ValueId, next: Option<ValueId>) {
        let Global { module, class, .. } = *self.global_mut(id);
        let chain = &mut self.modules[module].globals[class as usize];
        *chain = chain.insert(&mut self.values, id, next);
    }

    pub(super) fn leave_list(&mut self, id: ValueId) {
        let Global { module, class, .. } = *self.global_mut(id);
        let chain = &mut self.modules[module].globals[class as usize];
        *chain = chain.remove(&mut self.values, id);
    }

    /// Takes a global out of its module's list and its symbols.
    pub(super) fn unlink_global(&mut self, id: ValueId) {
        self.forget_origin(id);
        self.leave_symbols(id);
        self.leave_list(id);
    }

    /// A vacant global keeps the arguments that it has, if they are of these types.
    pub(super) fn add_arguments(&mut self, function: ValueId, types: &[TypeId]) -> Result<()> {
        let old = &self.global(function)?.arguments;
        if old.iter().map(|&it| self.type_of(it)).eq(types.iter().copied()) {
            return Ok(());
        }
        let argument = |(&ty, index)| {
            self.values.insert(Value::new(ty, ValueKind::Argument(Argument { function, index })))
        };
        let arguments = types.iter().zip(0..).map(argument).collect::<Result<_>>()?;
        let old = std::mem::replace(&mut self.global_mut(function).arguments, arguments);
        self.destroy(old)
    }

    /// The intrinsic that a function is by its name.
    #[inline]
    pub(crate) fn intrinsic(&self, function: ValueId) -> Option<Intrinsic> {
        self.as_global(function).filter(|global| global.class == GlobalClass::Function)?;
        Intrinsic::named(self.name(function))
    }

    /// As in LLVM, these take the place of any others. That is no edit of a file's text.
    pub(crate) fn apply_intrinsic_attributes(&mut self, function: ValueId) {
        let Some(intrinsic) = self.intrinsic(function) else { return };
        let signature = self.global_mut(function).value_type;
        if intrinsic.overloads_in(&self.types, signature).is_some() {
            let attributes = intrinsic.attributes(&mut self.attributes, &self.types, signature);
            self.global_mut(function).properties.attributes = attributes;
        }
    }

    /// The value as a global of one class.
    #[inline]
    pub(crate) fn global_of(&self, value: ValueId, class: GlobalClass) -> Result<&Global> {
        let global = self.as_global(value).filter(|global| global.class == class);
        global.ok_or_else(|| {
            let article = if class.noun().starts_with(['a', 'i']) { "an" } else { "a" };
            self.unexpected(value, &format!("{article} {}", class.noun()))
        })
    }

    /// The module's globals of one class, in order.
    pub(crate) fn globals(
        &self,
        module: ModuleId,
        class: GlobalClass,
    ) -> impl Iterator<Item = ValueId> {
        self.modules[module].globals[class as usize].iter(&self.values)
    }

    /// All of the module's globals, in the order in which LLVM prints them.
    pub(crate) fn all_globals(&self, module: ModuleId) -> impl Iterator<Item = ValueId> {
        GlobalClass::ALL.into_iter().flat_map(move |class| self.globals(module, class))
    }

    /// What is said about a global. An error, with its position, for an opaque one.
    #[inline]
    pub(crate) fn properties(&self, global: ValueId) -> Result<&Properties> {
        self.check_understood(global)?;
        Ok(&self.global(global)?.properties)
    }

    /// Changes what is said about a global. As in LLVM, a local linkage resets the visibility and
    /// the DLL storage, and it and a visibility leave `dso_local` behind.
    pub(crate) fn edit_properties(
        &mut self,
        id: ValueId,
        edit: impl FnOnce(&mut Properties),
    ) -> Result<()> {
        let old = self.properties(id)?;
        let mut new = old.clone();
        edit(&mut new);
        if new.linkage.is_local() {
            let kept = (new.visibility, new.dll_storage) == Default::default();
            ensure!(
                kept || new.linkage != old.linkage,
                "a global with {} linkage has no visibility and no DLL storage",
                new.linkage.word()
            );
            (new.visibility, new.dll_storage) = (Visibility::Default, DllStorage::Default);
        }
        new.dso_local |= new.implies_dso_local();
        if let Some(comdat) = new.comdat {
            let own = Some(self.comdat_module(comdat)) == self.module_of(id);
            ensure!(own, "the comdat belongs to another module");
        }
        if new != *old {
            self.global_mut(id).properties = new;
            self.touch(id);
        }
        Ok(())
    }

    /// A variable's initial value, an alias's target or an ifunc's resolver.
    #[inline]
    pub(crate) fn content(&self, global: ValueId) -> Option<ValueId> {
        let plain = self.as_global(global).is_some_and(|it| it.has_content && it.opaque.is_none());
        self.operands(global).first().copied().filter(|_| plain)
    }

    fn check_content(
        &self,
        module: ModuleId,
        class: GlobalClass,
        ty: TypeId,
        value: ValueId,
    ) -> Result<()> {
        self.check_constant(value)?;
        match class {
            GlobalClass::IFunc => drop(self.scalar_of(value, TypeFamily::Pointer)?),
            _ => self.check_type(value, ty)?,
        }
        self.check_same_module(value, Some(module))
    }

    /// Sets the [`Ir::content`] of a global of `class`. Only a variable can do without.
    pub(crate) fn set_content(
        &mut self,
        id: ValueId,
        class: GlobalClass,
        value: Option<ValueId>,
    ) -> Result<()> {
        let Global { module, value_type, .. } = *self.global_of(id, class)?;
        self.check_understood(id)?;
        let is_variable = class == GlobalClass::Variable;
        match value {
            Some(value) => self.check_content(
                module,
                class,
                if is_variable { value_type } else { self.type_of(id) },
                value,
            )?,
            None => ensure!(is_variable, "{} cannot be without a target", self.describe_value(id)),
        }
        if let Some(message) = self.lost_constant.take_if(|_| value.is_none()) {
            self.mark_refused(module, &message);
        }
        self.touch(id);
        self.store_content(id, value)
    }

    pub(super) fn store_content(&mut self, id: ValueId, value: Option<ValueId>) -> Result<()> {
        self.clear_operands(id);
        self.global_mut(id).has_content = value.is_some();
        self.push_operands(id, value.as_slice(), &[])
    }

    /// A function's personality, prefix or prologue.
    pub(crate) fn extra(&self, function: ValueId, extra: Extra) -> Option<ValueId> {
        self.as_global(function)?.extras[extra as usize]
            .then(|| self.operands(function)[extra as usize])
    }

    pub(crate) fn set_extra(
        &mut self,
        function: ValueId,
        extra: Extra,
        value: Option<ValueId>,
    ) -> Result<()> {
        let module = self.global_of(function, GlobalClass::Function)?.module;
        self.check_understood(function)?;
        if let Some(value) = value {
            self.check_same_module(self.check_constant(value)?, Some(module))?;
        }
        self.touch(function);
        self.store_extra(function, extra, value)
    }

    pub(super) fn store_extra(
        &mut self,
        function: ValueId,
        extra: Extra,
        value: Option<ValueId>,
    ) -> Result<()> {
        let null = self.const_null(TypeId::PTR)?;
        if self.operands(function).is_empty() {
            if value.is_none() {
                return Ok(());
            }
            self.push_operands(function, &[null; 3], &[])?;
        }
        self.store_operand(function, extra as usize, value.unwrap_or(null));
        self.global_mut(function).extras[extra as usize] = value.is_some();
        Ok(())
    }

    /// For an index that is in range.
    pub(super) fn set_global_operand(
        &mut self,
        id: ValueId,
        index: usize,
        value: ValueId,
    ) -> Result<()> {
        match self.global(id)?.class {
            GlobalClass::Function => self.set_extra(
                id,
                [Extra::Personality, Extra::Prefix, Extra::Prologue][index],
                Some(value),
            ),
            class => self.set_content(id, class, Some(value)),
        }
    }

    /// Moves a global into another address space, while nothing depends on its type.
    pub(crate) fn set_address_space(&mut self, global: ValueId, space: u32) -> Result<()> {
        if self.types.address_space(self.type_of(global)) != Some(space) {
            let unused = self.users(global).next().is_none() && self.wrapper_of(global).is_none();
            ensure!(
                unused,
                "{} is in use, so its address space stays",
                self.describe_value(global)
            );
            self.values[global].ty = self.types.pointer(space)?;
            self.touch(global);
        }
        Ok(())
    }
}
