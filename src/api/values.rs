//! Types, constants, what all values can do, and the wrappers between values and metadata.

use std::borrow::Cow;

use super::{Context, Metadata, Module, Type, Value, about_argument, arg};
use crate::code::{Constant, Float, Integer, TypeId, TypeKind, ValueId};
use crate::error::Result;
use crate::module::{self, GlobalClass};
use crate::schema::Class;

/// What a [`Value`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ValueKind {
    /// An integer constant.
    Integer,
    /// A floating-point constant that a `double` holds exactly.
    Float,
    /// `null`, `zeroinitializer` or `none`.
    Null,
    /// `undef`
    Undef,
    /// `poison`
    Poison,
    /// Any other constant, such as an aggregate or an expression.
    OtherConstant,
    /// A global variable.
    Variable,
    /// A function.
    Function,
    /// An alias.
    Alias,
    /// An ifunc.
    IFunc,
    /// A function's parameter.
    Argument,
    /// A basic block.
    Block,
    /// An instruction.
    Instruction,
    /// `MetadataAsValue`
    Metadata,
}

/// Checks each handle of the array argument `name`.
pub(super) fn each<H: Copy, T>(
    name: &str,
    handles: &[H],
    check: impl Fn(H) -> Result<T>,
) -> Result<Vec<T>> {
    let checked = |(index, &handle)| {
        check(handle).map_err(|error| about_argument(error, &format!("{name}[{index}]")))
    };
    handles.iter().enumerate().map(checked).collect()
}

impl Context {
    /// The integer type of this many bits.
    pub fn int_type(&mut self, bits: u32) -> Result<Type> {
        let ty = self.ir.types.integer(bits)?;
        Ok(self.out(ty))
    }

    /// Any type by its spelling: `void`, `ptr`, `{ i32, [4 x double] }`, `i32 (ptr, ...)`.
    pub fn spelled_type(&mut self, spelling: impl AsRef<[u8]>) -> Result<Type> {
        let ty = crate::text::read_type(&mut self.ir, spelling.as_ref())?;
        Ok(self.out(ty))
    }

    /// The type of a function.
    pub fn function_type(
        &mut self,
        result: Type,
        parameters: &[Type],
        variadic: bool,
    ) -> Result<Type> {
        let result = arg!(self.type_id(result));
        let parameters = each("parameters", parameters, |ty| self.type_id(ty))?.into();
        let ty = self.ir.types.get(TypeKind::Function { result, parameters, variadic })?;
        Ok(self.out(ty))
    }

    /// A new struct without elements, for [`Context::set_struct_body`] to complete. A name that is
    /// taken gets a number, and without a name a module gives it one. `%name` spells it.
    pub fn create_struct(&mut self, name: impl AsRef<[u8]>) -> Result<Type> {
        let ty = self.ir.types.named_struct(name.as_ref())?;
        Ok(self.out(ty))
    }

    /// Gives a named struct its elements, once.
    pub fn set_struct_body(&mut self, ty: Type, elements: &[Type], packed: bool) -> Result<()> {
        let ty = arg!(self.type_id(ty));
        let elements = each("elements", elements, |ty| self.type_id(ty))?;
        self.ir.types.set_body(ty, &elements, packed)
    }

    /// The types that one is made of: a struct's elements, the element of an array or a vector,
    /// or a function's result and then its parameters.
    pub fn type_elements(&self, ty: Type) -> Result<Vec<Type>> {
        let parts = self.ir.types.structure(arg!(self.type_id(ty))).parts();
        Ok(parts.map(|part| self.out(part)).collect())
    }

    /// How the text spells a type.
    pub fn type_spelling(&self, ty: Type) -> Result<&[u8]> {
        Ok(self.ir.types.spelling(arg!(self.type_id(ty))))
    }

    #[inline]
    fn make_constant(
        &mut self,
        ty: Type,
        make: impl FnOnce(&mut module::Ir, TypeId) -> Result<ValueId>,
    ) -> Result<Value> {
        let ty = arg!(self.type_id(ty));
        let constant = make(&mut self.ir, ty)?;
        Ok(self.out(constant))
    }

    /// An integer. It has to fit the type as a signed or an unsigned number, and is sign-extended
    /// to a type wider than 64 bits.
    #[inline]
    pub fn const_int(&mut self, ty: Type, value: i64) -> Result<Value> {
        self.make_constant(ty, |ir, ty| {
            let width = ir.types.width(ty)?;
            let fits = width >= 64 || matches!(value >> (width - 1), -1..=1);
            ensure!(fits, "{value} does not fit in i{width}");
            ir.const_signed(ty, value)
        })
    }

    /// An integer of any width from its bits, lowest word first. It is cut or zero-extended.
    pub fn const_int_words(&mut self, ty: Type, words: &[u64]) -> Result<Value> {
        self.make_constant(ty, |ir, ty| {
            ir.const_integer(ty, Integer::from_words(ir.types.width(ty)?, words, false)?)
        })
    }

    /// A floating-point number, rounded to its type.
    pub fn const_float(&mut self, ty: Type, value: f64) -> Result<Value> {
        self.make_constant(ty, |ir, ty| match ir.types[ty] {
            TypeKind::Float(kind) => ir.const_float(Float::from_f64(kind, value)),
            _ => Err(misuse!("expected a floating-point type, got {}", ir.types.shown(ty))),
        })
    }

    /// The zero of any type: `0`, `0.0`, `null` or `zeroinitializer`.
    pub fn const_null(&mut self, ty: Type) -> Result<Value> {
        self.make_constant(ty, module::Ir::const_null)
    }

    /// The `undef` of a type.
    pub fn const_undef(&mut self, ty: Type) -> Result<Value> {
        self.make_constant(ty, |ir, ty| ir.const_undef(ir.types.data(ty)?))
    }

    /// The `poison` of a type.
    pub fn const_poison(&mut self, ty: Type) -> Result<Value> {
        self.make_constant(ty, |ir, ty| ir.const_poison(ir.types.data(ty)?))
    }

    /// Any constant by its spelling, without its type: `[i8 1, i8 2]`, `c"text"`, `0xH3C00`.
    pub fn spelled_constant(&mut self, ty: Type, spelling: impl AsRef<[u8]>) -> Result<Value> {
        self.make_constant(ty, |ir, ty| {
            crate::text::read_constant(ir, ir.types.data(ty)?, spelling.as_ref())
        })
    }

    fn integer_in(&self, constant: Value) -> Result<(&Integer, u32)> {
        let constant = arg!(self.value_id(constant));
        let Some(Constant::Integer(integer)) = self.ir.as_constant(constant) else {
            return Err(self.ir.unexpected(constant, "an integer constant"));
        };
        Ok((integer, self.ir.types.width(self.ir.type_of(constant))?))
    }

    /// The value of an integer constant, read as signed. An error if it needs more than 64 bits.
    pub fn int_value(&self, constant: Value) -> Result<i64> {
        match self.integer_in(constant)?.0 {
            Integer::Small(value) => Ok(*value),
            Integer::Large(_) => Err(misuse!("the integer needs more than 64 bits")),
        }
    }

    /// The bits of an integer constant, lowest word first, with zeros above its width.
    pub fn int_words(&self, constant: Value) -> Result<Vec<u64>> {
        self.integer_in(constant).map(|(integer, width)| integer.to_words(width))
    }

    /// The value of a [`ValueKind::Float`].
    pub fn float_value(&self, constant: Value) -> Result<f64> {
        let constant = arg!(self.value_id(constant));
        match self.ir.float_in(constant).map(Float::to_f64) {
            Some((value, false)) => Ok(value),
            Some(_) => Err(misuse!("a double does not hold the number exactly")),
            None => Err(self.ir.unexpected(constant, "a floating-point constant")),
        }
    }

    /// What a value is.
    pub fn value_kind(&self, value: Value) -> Result<ValueKind> {
        use module::ValueKind as Stored;
        Ok(match self.ir.kind_of(arg!(self.value_id(value))) {
            Stored::Constant(constant) => match constant {
                Constant::Integer(_) => ValueKind::Integer,
                Constant::Float(float) if !float.to_f64().1 => ValueKind::Float,
                Constant::Null => ValueKind::Null,
                Constant::Undef => ValueKind::Undef,
                Constant::Poison => ValueKind::Poison,
                _ => ValueKind::OtherConstant,
            },
            Stored::Global(global) => match global.class {
                GlobalClass::Variable => ValueKind::Variable,
                GlobalClass::Function => ValueKind::Function,
                GlobalClass::Alias => ValueKind::Alias,
                GlobalClass::IFunc => ValueKind::IFunc,
            },
            Stored::Argument(_) => ValueKind::Argument,
            Stored::Block(_) => ValueKind::Block,
            Stored::Instruction(_) => ValueKind::Instruction,
            Stored::Metadata(_) => ValueKind::Metadata,
        })
    }

    /// A value's type. An error for an instruction that only passes through as text, unless a use
    /// of it shows the type.
    pub fn value_type(&mut self, value: Value) -> Result<Type> {
        let value = arg!(self.value_id(value));
        if self.ir.type_of(value) == TypeId::UNKNOWN {
            self.ir.check_understood(value)?;
        }
        Ok(self.out(self.ir.type_of(value)))
    }

    /// A value's name, without `%` or `@`. Empty if it has only a number.
    pub fn value_name(&self, value: Value) -> Result<Cow<'_, [u8]>> {
        Ok(self.ir.name(arg!(self.value_id(value))).into())
    }

    /// Renames a global or code. A name that is taken gets a number.
    pub fn set_value_name(&mut self, value: Value, name: impl AsRef<[u8]>) -> Result<()> {
        let value = arg!(self.value_id(value));
        ensure!(self.ir.as_constant(value).is_none(), "a constant cannot have a name");
        self.ir.set_name(value, name.as_ref())
    }

    /// The block of an instruction, or the function of a block or an argument.
    pub fn value_parent(&self, value: Value) -> Result<Option<Value>> {
        let value = arg!(self.value_id(value));
        let block = self.ir.as_instruction(value).and_then(|instruction| instruction.block);
        Ok(self.out(block.or_else(|| self.ir.function_of(value))))
    }

    /// The module that a global or any code is in.
    pub fn value_module(&self, value: Value) -> Result<Option<Module>> {
        Ok(self.out(self.ir.module_of(arg!(self.value_id(value)))))
    }

    /// Makes code and metadata use `replacement` wherever they use `old`, a global or code.
    /// `old` lives on.
    ///
    /// Metadata drops a global that is replaced by a local, and a local that is replaced by one
    /// under another subprogram.
    pub fn replace_value(&mut self, old: Value, replacement: Value) -> Result<()> {
        let (old, replacement) = (arg!(self.value_id(old)), arg!(self.value_id(replacement)));
        self.ir.replace_value(old, replacement)
    }

    /// Deletes a global, a block or an instruction, with all that it holds. Other
    /// code must not use it any more. Metadata may: records get `poison`, and nodes null.
    pub fn delete_value(&mut self, value: Value) -> Result<()> {
        self.ir.delete_value(arg!(self.value_id(value)))
    }

    /// The one `ValueAsMetadata` of a constant, a global, an argument or an instruction. It
    /// follows the value's replacement and deletion.
    ///
    /// ```
    /// let mut context = irmeta::Context::new();
    /// let i32 = context.int_type(32)?;
    /// let ten = context.const_int(i32, 10)?;
    /// let wrapped = context.value_as_metadata(ten)?;
    /// assert_eq!(context.kind(wrapped)?, irmeta::Kind::Constant);
    /// assert_eq!(context.wrapped_value(wrapped)?, ten);
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    #[inline]
    pub fn value_as_metadata(&mut self, value: Value) -> Result<Metadata> {
        let value = arg!(self.value_id(value));
        let wrapper = self.ir.wrap_value(value)?;
        Ok(self.out(wrapper))
    }

    /// The `ValueAsMetadata` of a value, if it has one.
    pub fn find_value_as_metadata(&self, value: Value) -> Result<Option<Metadata>> {
        Ok(self.out(self.ir.wrapper_of(arg!(self.value_id(value)))))
    }

    /// The value in a `ValueAsMetadata`.
    pub fn wrapped_value(&self, wrapper: Metadata) -> Result<Value> {
        let value = self.ir.value_in(arg!(self.md_of(wrapper, Class::VALUE)));
        Ok(self.out(value.ok_or_else(|| misuse!("the wrapper holds no value"))?))
    }

    /// The one `MetadataAsValue` of `metadata`, to be an operand of a call. It follows the
    /// metadata's replacement. `None` and `!{null}` become `!{}`, and `!{constant}` the constant.
    pub fn metadata_as_value(&mut self, metadata: Option<Metadata>) -> Result<Value> {
        let value = self.ir.metadata_as_value(arg!(self.optional_md(metadata)))?;
        Ok(self.out(value))
    }

    /// The metadata in a `MetadataAsValue`.
    pub fn wrapped_metadata(&self, value: Value) -> Result<Metadata> {
        let value = arg!(self.value_id(value));
        let metadata = self.ir.metadata_in(value);
        Ok(self.out(metadata.ok_or_else(|| self.ir.unexpected(value, "metadata as a value"))?))
    }

    /// The value itself, or the `MetadataAsValue` that it has merged with, for `==`.
    pub fn surviving_value(&self, value: Value) -> Result<Value> {
        Ok(self.out(self.ir.surviving_value(arg!(self.value_id(value)))))
    }
}
