//! Constants that take more than interning: numbers from text and bits, aggregates whose type
//! follows from their elements, and expressions.

use super::{Cast, const_expression};
use crate::code::{Constant, Detail, Float, FloatKind, Integer, Opcode, Operator, TypeFamily};
use crate::code::{OperatorFlags, TypeId, TypeKind, Types, ValueId};
use crate::error::{Quoted, Result};
use crate::module::{GlobalClass, Ir, Parts};

/// The kind of a floating-point type, or of the lanes of a vector.
pub(crate) fn float_kind(types: &Types, ty: TypeId) -> Result<FloatKind> {
    match types[types.scalar(ty)] {
        TypeKind::Float(kind) => Ok(kind),
        _ => Err(misuse!("expected a floating-point type, got {}", types.shown(ty))),
    }
}

/// Digits after an optional sign, cut to the integer type `ty`.
pub(crate) fn const_from_digits(
    ir: &mut Ir,
    ty: TypeId,
    text: &[u8],
    radix: u8,
) -> Result<ValueId> {
    let width = ir.types.width(ty)?;
    ensure!(matches!(radix, 2 | 8 | 10 | 16 | 36), "a radix is 2, 8, 10, 16 or 36, not {radix}");
    let digits = text.strip_prefix(b"-").or(text.strip_prefix(b"+")).unwrap_or(text);
    let is_digit = |&digit: &u8| char::from(digit).is_digit(radix.into());
    let is_number = !digits.is_empty() && digits.iter().all(is_digit);
    ensure!(is_number, "{} is no integer in base {radix}", Quoted(text));
    let integer = Integer::from_digits(width, digits, radix.into(), text.starts_with(b"-"))?;
    ir.const_integer(ty, integer)
}

/// The nearest to a decimal or a C hexadecimal number, in every lane of `ty`.
pub(crate) fn const_real_from_text(ir: &mut Ir, ty: TypeId, text: &[u8]) -> Result<ValueId> {
    let lane = ir.const_float(Float::rounded_from(float_kind(&ir.types, ty)?, text)?)?;
    ir.const_splat(ty, lane)
}

/// The number with these bits, lowest word first, in every lane of `ty`.
pub(crate) fn const_real_from_words(ir: &mut Ir, ty: TypeId, words: &[u64]) -> Result<ValueId> {
    let bits = words.iter().rev().fold(0, |bits, &word| bits << 64 | u128::from(word));
    let lane = ir.const_float(Float::from_bits(float_kind(&ir.types, ty)?, bits))?;
    ir.const_splat(ty, lane)
}

/// The `null` of a pointer type, or of a vector of them.
pub(crate) fn const_null_pointer(ir: &mut Ir, ty: TypeId) -> Result<ValueId> {
    let is_pointer = ir.types.family(ty) == Some(TypeFamily::Pointer);
    ensure!(is_pointer, "expected a pointer type, got {}", ir.types.shown(ty));
    ir.const_null(ty)
}

/// An array of constants of type `element`.
pub(crate) fn const_array(ir: &mut Ir, element: TypeId, elements: &[ValueId]) -> Result<ValueId> {
    let ty = ir.types.get(TypeKind::Array { element, length: elements.len() as u64 })?;
    ir.const_aggregate(ty, elements)
}

/// An array of numbers of type `element`, from their little-endian bytes.
pub(crate) fn const_data_array(ir: &mut Ir, element: TypeId, bytes: &[u8]) -> Result<ValueId> {
    let stride = (ir.types.scalar_bits(element) as usize / 8).max(1);
    let ty = ir.types.get(TypeKind::Array { element, length: (bytes.len() / stride) as u64 })?;
    ir.const_data(ty, bytes)
}

/// A struct whose type has no name.
pub(crate) fn const_struct(ir: &mut Ir, values: &[ValueId], packed: bool) -> Result<ValueId> {
    let elements = values.iter().map(|&value| ir.type_of(value)).collect();
    let ty = ir.types.get(TypeKind::Struct { elements, packed })?;
    ir.const_aggregate(ty, values)
}

/// A vector of constants of one type.
pub(crate) fn const_vector(ir: &mut Ir, lanes: &[ValueId]) -> Result<ValueId> {
    ensure!(!lanes.is_empty(), "a vector has at least one element");
    let ty = ir.types.with_lanes(ir.type_of(lanes[0]), Some((lanes.len() as u32, false)))?;
    ir.const_aggregate(ty, lanes)
}

/// A pointer that is signed with a key, a discriminator and an address discriminator.
pub(crate) fn const_signed_pointer(ir: &mut Ir, operands: [ValueId; 4]) -> Result<ValueId> {
    let [pointer, key, discriminator, address] = operands;
    for (role, number, ty) in
        [("the key", key, TypeId::I32), ("the discriminator", discriminator, TypeId::I64)]
    {
        let integer =
            ir.integer_in(number).ok_or_else(|| ir.unexpected(number, "an integer constant"));
        integer.and(ir.check_type(number, ty)).map_err(|error| error.about(role))?;
    }
    ir.scalar_of(address, TypeFamily::Pointer)
        .map_err(|it| it.about("the address discriminator"))?;
    let ty = ir.scalar_of(pointer, TypeFamily::Pointer)?;
    let no_symbol = ir.const_null(TypeId::PTR)?;
    ir.intern_constant(ty, Constant::PtrAuth, &[pointer, key, discriminator, address, no_symbol])
}

/// The address of a block that is in `function`, or is still to be put there.
pub(crate) fn const_block_address(
    ir: &mut Ir,
    function: ValueId,
    block: ValueId,
) -> Result<ValueId> {
    ir.global_of(function, GlobalClass::Function)?;
    ir.check_operands_fit(&[block], Some(function))?;
    ir.block_address(block, ir.type_of(function))
}

/// A cast that LLVM has a constant expression for.
pub(crate) fn const_cast(ir: &mut Ir, cast: Cast, value: ValueId, to: TypeId) -> Result<ValueId> {
    let opcode = cast.opcode(&ir.types, ir.type_of(value), to);
    const_expression(ir, Parts::new(opcode, &[value]).of_type(to), None)
}

/// `getelementptr` on constants.
pub(crate) fn const_address(
    ir: &mut Ir,
    flags: OperatorFlags,
    source: TypeId,
    base: ValueId,
    indices: &[ValueId],
) -> Result<ValueId> {
    let operator = Operator::new(Opcode::GetElementPtr, Detail::Address(source)).with(flags);
    const_expression(ir, Parts::new(operator, &[&[base], indices].concat()), None)
}

/// The size of a type as an `i64`, in a form that holds under any data layout.
pub(crate) fn const_size_of(ir: &mut Ir, ty: TypeId) -> Result<ValueId> {
    let second = ir.const_signed(TypeId::I32, 1)?;
    offset_from_null(ir, ty, &[second])
}

/// Likewise its alignment, which is where it starts after one bit.
pub(crate) fn const_align_of(ir: &mut Ir, ty: TypeId) -> Result<ValueId> {
    let pair =
        ir.types.get(TypeKind::Struct { elements: [TypeId::I1, ty].into(), packed: false })?;
    let indices = [ir.const_signed(TypeId::I64, 0)?, ir.const_signed(TypeId::I32, 1)?];
    offset_from_null(ir, pair, &indices)
}

fn offset_from_null(ir: &mut Ir, source: TypeId, indices: &[ValueId]) -> Result<ValueId> {
    let null = ir.const_null(TypeId::PTR)?;
    let address = const_address(ir, OperatorFlags::NONE, source, null, indices)?;
    const_cast(ir, Cast::Only(Opcode::PtrToInt), address, TypeId::I64)
}

/// A `shufflevector` with this mask. LLVM's builder reads only the numbers of the lanes, so they can
/// be integers of any width.
pub(crate) fn shuffle_operator(ir: &mut Ir, mut mask: ValueId) -> Result<Operator> {
    let ty = ir.type_of(mask);
    let is_other =
        ir.types.family(ty) == Some(TypeFamily::Integer) && ir.types.scalar(ty) != TypeId::I32;
    if let Some((count @ ..=0xffff, false)) =
        ir.types.lanes(ty).filter(|_| is_other && mask.is_permanent())
    {
        let mut lanes = Vec::new();
        for index in 0..count.into() {
            let lane =
                ir.const_element(mask, index)?.ok_or_else(|| ir.unexpected(mask, "a mask"))?;
            let number = ir.integer_in(lane).map(|it| it.to_words(ir.types.scalar_bits(ty))[0]);
            lanes.push(match number {
                // A number that is too great stays so, to be refused.
                Some(number) => ir.const_unsigned(TypeId::I32, number.min(u32::MAX.into()))?,
                None if ir.is_undefined(lane) => ir.const_poison(TypeId::I32)?,
                None => return Err(ir.unexpected(lane, "a number as a lane of the mask")),
            });
        }
        mask = const_vector(ir, &lanes)?;
    }
    Ok(Operator::new(Opcode::ShuffleVector, ir.mask_detail(mask)?))
}
