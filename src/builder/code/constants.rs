//! Constants that are made of others: aggregates, strings, expressions, and inline assembly.

use super::Piece::{self, Text, Type, Typed};
use super::shapes::Family;
use super::{Bounds, spell};
use crate::error::{Quoted, Result};
use crate::module::{Constant, Form, Ir, Opcode, TypeId, TypeKind, ValueId};
use crate::module::{unescape, write_quoted};

/// The words that can follow `asm`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AsmOptions {
    pub(crate) side_effects: bool,
    pub(crate) align_stack: bool,
    pub(crate) intel_dialect: bool,
    pub(crate) unwinds: bool,
}

impl Ir {
    /// The form of a compound constant.
    pub(crate) fn form(&self, value: ValueId) -> Option<Form> {
        match self.as_constant(value)? {
            Constant::Compound(compound) => Some(compound.form),
            _ => None,
        }
    }

    /// The content of a `c"..."`. Empty for any other value.
    pub(super) fn bytes_in(&self, value: ValueId) -> Vec<u8> {
        match self.as_constant(value) {
            Some(Constant::Compound(compound)) if compound.form == Form::Bytes => {
                let text = &self.texts[compound.template];
                unescape(&text[2..text.len() - 1]).into_owned()
            }
            _ => Vec::new(),
        }
    }

    fn check_constants(&self, values: &[ValueId]) -> Result<()> {
        let other = values.iter().find(|&&value| !self.is_constant(value));
        other.map_or(Ok(()), |&value| Err(self.unexpected(value, "a constant")))
    }

    fn const_pieces(
        &mut self,
        ty: TypeId,
        form: Form,
        pieces: &[Piece],
        operands: &[ValueId],
        element_type: Option<TypeId>,
    ) -> Result<ValueId> {
        let mut template = match form {
            Form::Expression(opcode) => opcode.word().to_vec(),
            _ => Vec::new(),
        };
        spell(&self.types, pieces, &mut template);
        self.const_compound(ty, form, &template, operands, element_type)
    }

    /// A constant expression. The pieces follow the opcode's word.
    pub(super) fn const_expression(
        &mut self,
        opcode: Opcode,
        ty: TypeId,
        pieces: &[Piece],
        operands: &[ValueId],
        element_type: Option<TypeId>,
    ) -> Result<ValueId> {
        self.const_pieces(ty, Form::Expression(opcode), pieces, operands, element_type)
    }

    /// `lane` in every lane of `ty`, or itself if `ty` is no vector.
    #[inline]
    pub(super) fn const_splat(&mut self, ty: TypeId, lane: ValueId) -> Result<ValueId> {
        match self.as_constant(lane) {
            _ if self.types.lanes(ty).is_none() => Ok(lane),
            _ if self.is_null(lane) => self.const_null(ty),
            Some(Constant::Undef) => self.const_undef(ty),
            Some(Constant::Poison) => self.const_poison(ty),
            _ => {
                let pieces = [Text("splat ("), Typed(1), Text(")")];
                self.const_pieces(ty, Form::Splat, &pieces, &[lane], None)
            }
        }
    }

    /// `value`, rounded to a floating-point type or to each lane of a vector of one.
    pub(crate) fn const_real(&mut self, ty: TypeId, value: f64) -> Result<ValueId> {
        let lane = self.const_float(self.types.scalar(ty), value)?;
        self.const_splat(ty, lane)
    }

    /// The number, or the vector of numbers, with every bit set.
    pub(crate) fn const_all_ones(&mut self, ty: TypeId) -> Result<ValueId> {
        if self.types.family(ty) == Some(Family::Float) && self.types.scalar_bits(ty) <= 64 {
            return self.const_real(ty, f64::from_bits(u64::MAX));
        }
        let lane = self.const_signed(self.types.scalar(ty), -1)?;
        self.const_splat(ty, lane)
    }

    /// An array of `i8`, with a NUL added if it is to be `terminated`.
    pub(crate) fn const_string(&mut self, bytes: &[u8], terminated: bool) -> Result<ValueId> {
        let length = bytes.len() as u64 + u64::from(terminated);
        let ty = self.types.get(TypeKind::Array { element: TypeId::I8, length })?;
        if bytes.iter().all(|&byte| byte == 0) {
            return self.const_null(ty);
        }
        let mut text = vec![b'c'];
        write_quoted(&mut text, bytes);
        if terminated {
            text.pop();
            text.extend_from_slice(b"\\00\"");
        }
        self.const_compound(ty, Form::Bytes, &text, &[], None)
    }

    /// An array or a struct of type `ty`.
    pub(crate) fn const_aggregate(&mut self, ty: TypeId, elements: &[ValueId]) -> Result<ValueId> {
        let (count, shown) = (self.types.member_count(ty)?, self.types.shown(ty));
        ensure!(
            count == elements.len() as u64,
            "{shown} has {count} element(s), not {}",
            elements.len()
        );
        self.check_constants(elements)?;
        for (index, &element) in elements.iter().enumerate() {
            self.check_type(element, self.types.member(ty, index as u64)?)
                .map_err(|error| error.about(format_args!("element {index}")))?;
        }
        let (open, close) = match *self.types.structure(ty) {
            TypeKind::Array { element, .. } => {
                let byte = |&value| Some(self.integer_in(value)?.to_unsigned(8)? as u8);
                let bytes = (element == TypeId::I8).then(|| elements.iter().map(byte).collect());
                if let Some::<Vec<u8>>(bytes) = bytes.flatten() {
                    return self.const_string(&bytes, false);
                }
                ("[", "]")
            }
            TypeKind::Struct { packed: true, .. } => ("<{ ", " }>"),
            _ => ("{ ", " }"),
        };
        let pieces = [Text(open), Typed(elements.len()), Text(close)];
        self.const_pieces(ty, Form::Aggregate, &pieces, elements, None)
    }

    /// An array of constants of type `element`.
    pub(crate) fn const_array(&mut self, element: TypeId, elements: &[ValueId]) -> Result<ValueId> {
        let ty = self.types.get(TypeKind::Array { element, length: elements.len() as u64 })?;
        self.const_aggregate(ty, elements)
    }

    /// A struct whose type has no name.
    pub(crate) fn const_struct(&mut self, values: &[ValueId], packed: bool) -> Result<ValueId> {
        let elements = values.iter().map(|&value| self.type_of(value)).collect::<Result<_>>()?;
        let ty = self.types.get(TypeKind::Struct { elements, packed })?;
        self.const_aggregate(ty, values)
    }

    /// `getelementptr` on constants.
    pub(crate) fn const_address(
        &mut self,
        bounds: Bounds,
        source: TypeId,
        base: ValueId,
        indices: &[ValueId],
    ) -> Result<ValueId> {
        let ty = self.address_type(source, base, indices)?;
        let stays = |&index: &ValueId| {
            self.is_null(index)
                || matches!(self.as_constant(index), Some(Constant::Undef | Constant::Poison))
        };
        self.check_constants(&[base])?;
        match self.as_constant(base) {
            _ if ty == self.type_of(base)? && indices.iter().all(stays) => Ok(base),
            Some(Constant::Poison) => self.check_constants(indices).and(self.const_poison(ty)),
            Some(Constant::Undef) => self.check_constants(indices).and(self.const_undef(ty)),
            _ => {
                let operands = [&[base], indices].concat();
                let (flags, all) = (Text(bounds.words()), Typed(operands.len()));
                let pieces = [flags, Text(" ("), Type(source), Text(", "), all, Text(")")];
                self.const_expression(Opcode::GetElementPtr, ty, &pieces, &operands, Some(source))
            }
        }
    }

    /// A cast that LLVM has a constant expression for.
    pub(crate) fn const_cast(
        &mut self,
        opcode: Opcode,
        value: ValueId,
        to: TypeId,
    ) -> Result<ValueId> {
        self.check_cast(opcode, self.type_of(value)?, to)?;
        self.fold_cast(opcode, value, to)?.ok_or_else(|| self.unexpected(value, "a constant"))
    }

    /// A constant pointer as an integer, or as a pointer into any address space.
    pub(crate) fn const_pointer_cast(&mut self, value: ValueId, to: TypeId) -> Result<ValueId> {
        self.check_constants(&[value])?;
        let from = self.operand_of("the constant", value, Family::Pointer)?;
        match self.types.family(to) {
            _ if from == to => Ok(value),
            Some(Family::Pointer) => self.const_cast(Opcode::AddrSpaceCast, value, to),
            _ => self.const_cast(Opcode::PtrToInt, value, to),
        }
    }

    /// The size of a type as an `i64`, in a form that holds under any data layout.
    pub(crate) fn const_size_of(&mut self, ty: TypeId) -> Result<ValueId> {
        let (null, one) = (self.const_null(TypeId::PTR)?, self.const_signed(TypeId::I32, 1)?);
        let second = self.const_address(Bounds::Any, ty, null, &[one])?;
        self.const_cast(Opcode::PtrToInt, second, TypeId::I64)
    }

    /// Assembly that a call can have as its callee.
    pub(crate) fn inline_asm(
        &mut self,
        signature: TypeId,
        code: &[u8],
        constraints: &[u8],
        options: AsmOptions,
    ) -> Result<ValueId> {
        self.check_constraints(signature, constraints)?;
        let words = [
            (options.side_effects, "sideeffect "),
            (options.align_stack, "alignstack "),
            (options.intel_dialect, "inteldialect "),
            (options.unwinds, "unwind "),
        ];
        let mut text = b"asm ".to_vec();
        text.extend(
            words.iter().filter(|(present, _)| *present).flat_map(|(_, word)| word.bytes()),
        );
        write_quoted(&mut text, code);
        text.extend_from_slice(b", ");
        write_quoted(&mut text, constraints);
        self.const_compound(TypeId::PTR, Form::InlineAsm, &text, &[], Some(signature))
    }

    /// Refuses constraints that are out of order, or that do not match the results and parameters.
    fn check_constraints(&self, signature: TypeId, constraints: &[u8]) -> Result<()> {
        let (result, parameters, variadic) = self.types.signature(signature)?;
        ensure!(!variadic, "inline assembly cannot be variadic");
        let (mut outputs, mut inputs, mut last_stage) = (0, 0, 0);
        for part in constraints.split(|&byte| byte == b',').filter(|_| !constraints.is_empty()) {
            let (stage, output, input) = match part {
                [] | [b'=' | b'~' | b'!'] => return Err(misuse!("a constraint is empty")),
                [b'=', b'*', ..] => (0, 0, 1),
                [b'=', ..] => (0, 1, 0),
                [b'!', ..] => (1, 0, 0),
                [b'~', ..] => (2, 0, 0),
                _ => (1, 0, 1),
            };
            ensure!(
                stage >= last_stage,
                "{} is out of order: outputs, inputs, clobbers",
                Quoted(part)
            );
            (outputs, inputs, last_stage) = (outputs + output, inputs + input, stage);
        }
        let results = match self.types.structure(result) {
            TypeKind::Void => Some(0),
            TypeKind::Struct { elements, .. } => Some(elements.len()).filter(|&count| count > 1),
            _ => Some(1),
        };
        ensure!(
            (Some(outputs), inputs) == (results, parameters.len()),
            "constraints with {outputs} output(s) and {inputs} input(s) do not fit {}",
            self.types.shown(signature)
        );
        Ok(())
    }
}
