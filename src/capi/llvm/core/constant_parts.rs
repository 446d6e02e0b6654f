//! What constants and inline assembly hold

use std::ffi::{c_longlong, c_ulonglong};

use super::enums::{LLVMInlineAsmDialect, LLVMOpcode};
use crate::capi::llvm::glue::*;
use crate::code::{Constant, FloatKind, InlineAsm, Integer, TypeId, TypeKind, ValueId};
use crate::module::Ir;

/// What `pick` finds in a constant, which is otherwise not what a message calls `expected`.
#[inline]
fn part<'a, T>(
    constant: ValueId,
    ir: &'a Ir,
    expected: &str,
    pick: impl FnOnce(&'a Constant) -> Option<T>,
) -> Result<T> {
    ir.check_understood(constant)?;
    let found = ir.as_constant(constant).and_then(pick);
    found.ok_or_else(|| about_argument(ir.unexpected(constant, expected), "constant"))
}

#[inline]
fn integer(constant: ValueId, ir: &Ir) -> Result<&Integer> {
    part(constant, ir, "an integer constant", |_| ir.integer_in(constant))
}

fn too_wide() -> crate::Error {
    misuse!("the constant's value does not fit 64 bits")
}

fn data(constant: ValueId, ir: &Ir) -> Result<&[u8]> {
    part(constant, ir, "an array or a vector of numbers that are not all zero", |it| match it {
        Constant::Data(bytes) => Some(&bytes[..]),
        _ => None,
    })
}

fn is_string(constant: ValueId, ir: &Ir) -> bool {
    matches!(ir.as_constant(constant), Some(Constant::Data(_)))
        && matches!(ir.types[ir.type_of(constant)], TypeKind::Array { element: TypeId::I8, .. })
}

fn addressed_block(constant: ValueId, ir: &Ir) -> Result<ValueId> {
    let block = |it: &Constant| (*it == Constant::BlockAddress).then(|| ir.operands(constant)[0]);
    part(constant, ir, "a blockaddress", block)
}

fn assembly(constant: ValueId, ir: &Ir) -> Result<&InlineAsm> {
    part(constant, ir, "inline assembly", |it| match it {
        Constant::InlineAsm(assembly) => Some(&**assembly),
        _ => None,
    })
}

/// The value of an integer constant, read as unsigned. It has to fit.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMConstIntGetZExtValue(constant: LLVMValueRef) -> c_ulonglong {
    checked!((constant), |cx| {
        let integer = integer(constant, &cx.ir)?;
        integer.to_unsigned(cx.ir.types.width(cx.ir.type_of(constant))?).ok_or_else(too_wide)?
    })
}

/// The value of an integer constant, read as signed. It has to fit.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMConstIntGetSExtValue(constant: LLVMValueRef) -> c_longlong {
    checked!((constant), |cx| match integer(constant, &cx.ir)? {
        Integer::Small(value) => *value,
        Integer::Large(_) => return Err(too_wide()),
    })
}

/// The `double` nearest to a floating-point constant. Stores whether that is another number,
/// which LLVM never says of a `ppc_fp128`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstRealGetDouble(
    constant: LLVMValueRef,
    is_inexact: *mut LLVMBool,
) -> f64 {
    checked!((constant), |cx| {
        let pick = |_| cx.ir.float_in(constant);
        let float = part(constant, &cx.ir, "a floating-point constant", pick)?;
        let (nearest, inexact) = float.to_f64();
        c_out!(is_inexact).write((inexact && float.kind() != FloatKind::PpcFp128).into());
        nearest
    })
}

/// Whether a constant is an array of `i8` that `LLVMGetAsString` takes: numbers, not all zero.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMIsConstantString(constant: LLVMValueRef) -> LLVMBool {
    checked!((constant), |cx| is_string(arg!(cx.ir.check_constant(constant)), &cx.ir))
}

exports! {
    unsafe fn(constant: LLVMValueRef, length: *mut usize) -> *const c_char {
        let bytes = row;
        checked!((constant), |cx| lend(bytes(constant, &cx.ir)?, c_out!(length)))
    }
    /// The bytes of a string constant. No NUL follows but one that it holds.
    LLVMGetAsString = string;
    /// The bytes of an array or a vector of numbers, with the lowest byte of each first.
    LLVMGetRawDataValues = data;
}

fn string(constant: ValueId, ir: &Ir) -> Result<&[u8]> {
    part(constant, ir, "a string constant", |_| is_string(constant, ir).then_some(()))?;
    data(constant, ir)
}

/// An element of a constant array, struct or vector. NULL past the end, and for other constants.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetAggregateElement(constant: LLVMValueRef, index: c_uint) -> LLVMValueRef {
    checked!((constant), |cx| {
        arg!(cx.ir.check_constant(constant));
        arg!(cx.ir.check_understood(constant));
        cx.ir.const_element(constant, index.into())?
    })
}

/// An element of an array or a vector of numbers.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetElementAsConstant(constant: LLVMValueRef, index: c_uint) -> LLVMValueRef {
    checked!((constant), |cx| {
        data(constant, &cx.ir)?;
        let count = cx.ir.types.element_count(cx.ir.type_of(constant))?;
        let missing = || misuse!("there is no element {index}: the constant has {count}");
        cx.ir.const_element(constant, index.into())?.ok_or_else(missing)?
    })
}

/// What a constant expression does.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetConstOpcode(constant: LLVMValueRef) -> Unchecked<LLVMOpcode> {
    checked!((constant), |cx| {
        let operator = |_| cx.ir.expression_in(constant);
        part(constant, &cx.ir, "a constant expression", operator)?.opcode as c_uint
    })
}

/// The function of a `blockaddress`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetBlockAddressFunction(constant: LLVMValueRef) -> LLVMValueRef {
    checked!((constant), |cx| cx.ir.function_of(addressed_block(constant, &cx.ir)?))
}

/// The block of a `blockaddress`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetBlockAddressBasicBlock(constant: LLVMValueRef) -> LLVMBasicBlockRef {
    checked!((constant), |cx| addressed_block(constant, &cx.ir)?)
}

exports! {
    fn(constant: LLVMValueRef) -> LLVMValueRef {
        let index = row;
        checked!((constant), |cx| {
            part(constant, &cx.ir, "a ptrauth", |it| (*it == Constant::PtrAuth).then_some(()))?;
            cx.ir.operand(constant, index)?
        })
    }
    /// The pointer that a `ptrauth` signs.
    LLVMGetConstantPtrAuthPointer = 0;
    /// The key of a `ptrauth`.
    LLVMGetConstantPtrAuthKey = 1;
    /// The integer discriminator of a `ptrauth`.
    LLVMGetConstantPtrAuthDiscriminator = 2;
    /// The address discriminator of a `ptrauth`.
    LLVMGetConstantPtrAuthAddrDiscriminator = 3;
}

exports! {
    unsafe fn(constant: LLVMValueRef, length: *mut usize) -> *const c_char {
        checked!((constant), |cx| { let it = assembly(constant, &cx.ir)?; row })
    }
    /// The code of inline assembly.
    LLVMGetInlineAsmAsmString = lend(&it.code, c_out!(length));
    /// The constraints of inline assembly.
    LLVMGetInlineAsmConstraintString = lend(&it.constraints, c_out!(length));
}

exports! {
    fn(constant: LLVMValueRef) -> LLVMBool {
        let option = row;
        checked!((constant), |cx| assembly(constant, &cx.ir)?.options[option])
    }
    /// Whether inline assembly has `sideeffect`.
    LLVMGetInlineAsmHasSideEffects = 0;
    /// Whether inline assembly has `alignstack`.
    LLVMGetInlineAsmNeedsAlignedStack = 1;
    /// Whether inline assembly has `unwind`.
    LLVMGetInlineAsmCanUnwind = 3;
}

/// The syntax of inline assembly.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetInlineAsmDialect(
    constant: LLVMValueRef,
) -> Unchecked<LLVMInlineAsmDialect> {
    checked!((constant), |cx| {
        let [_, _, is_intel, _] = assembly(constant, &cx.ir)?.options;
        c_uint::from(is_intel)
    })
}

/// The function type that inline assembly is called as.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetInlineAsmFunctionType(constant: LLVMValueRef) -> LLVMTypeRef {
    checked!((constant), |cx| assembly(constant, &cx.ir)?.signature)
}
