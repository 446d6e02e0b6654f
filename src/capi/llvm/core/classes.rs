//! The classes of values
//!
//! Each `LLVMIsA` function returns its argument if that is of the class, and otherwise NULL. It
//! accepts NULL.

use super::enums::LLVMValueKind::{self, *};
use crate::capi::llvm::glue::*;
use crate::module::{
    Constant, Form, GlobalClass, Ir, Opcode, RecordKind, TypeKind, ValueId, ValueKind,
};
use crate::schema::{Class, Kind};

fn kind_of(ir: &Ir, value: ValueId) -> LLVMValueKind {
    match &ir.values[value].kind {
        ValueKind::Argument(_) => LLVMArgumentValueKind,
        ValueKind::Block(_) => LLVMBasicBlockValueKind,
        ValueKind::Instruction(_) => LLVMInstructionValueKind,
        ValueKind::Metadata(_) => LLVMMetadataAsValueValueKind,
        ValueKind::Global(global) => match global.class {
            GlobalClass::Variable => LLVMGlobalVariableValueKind,
            GlobalClass::Alias => LLVMGlobalAliasValueKind,
            GlobalClass::IFunc => LLVMGlobalIFuncValueKind,
            GlobalClass::Function => LLVMFunctionValueKind,
        },
        ValueKind::Constant(constant) => kind_of_constant(ir, value, constant),
    }
}

fn kind_of_constant(ir: &Ir, value: ValueId, constant: &Constant) -> LLVMValueKind {
    let ty = ir.values[value].ty.map_or(&TypeKind::Other, |ty| &ir.types[ty]);
    let (form, text) = match (constant, ty) {
        (Constant::Compound(compound), _) => (compound.form, &ir.texts[compound.template]),
        (Constant::Integer(_), _) => return LLVMConstantIntValueKind,
        (Constant::Float(_), _) => return LLVMConstantFPValueKind,
        (Constant::Undef, _) => return LLVMUndefValueValueKind,
        (Constant::Poison, _) => return LLVMPoisonValueValueKind,
        (Constant::Null, TypeKind::Pointer { .. }) => return LLVMConstantPointerNullValueKind,
        (Constant::Null, TypeKind::Token) => return LLVMConstantTokenNoneValueKind,
        (Constant::Null, TypeKind::Other) => return LLVMConstantTargetNoneValueKind,
        (Constant::Null, _) => return LLVMConstantAggregateZeroValueKind,
    };
    let packed = ir.is_packed_data(value) || text.starts_with(b"c\"");
    let word = text.split(|&byte| byte == b' ' || byte == b'(').next().unwrap_or_default();
    match ty {
        _ if form == Form::InlineAsm => LLVMInlineAsmValueKind,
        _ if Opcode::of_word(word) != Opcode::Unknown => LLVMConstantExprValueKind,
        TypeKind::Array { .. } if packed => LLVMConstantDataArrayValueKind,
        TypeKind::Array { .. } => LLVMConstantArrayValueKind,
        TypeKind::Vector { .. } if packed => LLVMConstantDataVectorValueKind,
        TypeKind::Vector { .. } => LLVMConstantVectorValueKind,
        TypeKind::Struct { .. } | TypeKind::Named { .. } => LLVMConstantStructValueKind,
        TypeKind::Float(_) => LLVMConstantFPValueKind,
        _ if word == b"blockaddress" => LLVMBlockAddressValueKind,
        _ if word == b"ptrauth" => LLVMConstantPtrAuthValueKind,
        _ => LLVMConstantExprValueKind,
    }
}

fn has_opcode(ir: &Ir, value: ValueId, opcode: Opcode) -> bool {
    ir.as_instruction(value).is_some_and(|instruction| instruction.opcode == opcode)
}

fn wraps(ir: &Ir, value: ValueId, class: Class) -> bool {
    ir.metadata_in(value).is_some_and(|md| ir.graph.kind(md).is(class))
}

/// The kind of record that a call of `llvm.dbg.*` stands for.
fn debug_call(ir: &Ir, value: ValueId) -> Option<RecordKind> {
    let name = has_opcode(ir, value, Opcode::Call).then(|| ir.callee_name(value))?;
    let word = name.strip_prefix(b"llvm.dbg.")?;
    RecordKind::ALL
        .into_iter()
        .find(|&kind| kind != RecordKind::DeclareValue && kind.word().as_bytes() == word)
}

/// The body of an `LLVMIsA` function.
macro_rules! keep_if {
    ($value:ident, |$ir:ident| $test:expr) => {{
        if $value.is_null() {
            return $value;
        }
        checked!(($value), |cx| {
            let $ir = &cx.ir;
            $test.then_some($value)
        })
    }};
}

/// The class of a value.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetValueKind(value: LLVMValueRef) -> Unchecked<LLVMValueKind> {
    checked!((value), |cx| kind_of(&cx.ir, value) as c_uint)
}

/// A function's parameter.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsAArgument(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| matches!(ir.values[value].kind, ValueKind::Argument(_)))
}

/// A constant or a global.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsAConstant(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| ir.is_constant(value) && ir.form(value) != Some(Form::InlineAsm))
}

/// An integer constant.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsAConstantInt(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| matches!(ir.as_constant(value), Some(Constant::Integer(_))))
}

/// A function.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsAFunction(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| matches!(kind_of(ir, value), LLVMFunctionValueKind))
}

/// A global variable.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsAGlobalVariable(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| matches!(kind_of(ir, value), LLVMGlobalVariableValueKind))
}

/// An instruction.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsAInstruction(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| ir.as_instruction(value).is_some())
}

/// An `alloca`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsAAllocaInst(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| has_opcode(ir, value, Opcode::Alloca))
}

/// A `getelementptr` instruction.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsAGetElementPtrInst(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| has_opcode(ir, value, Opcode::GetElementPtr))
}

/// A node used as a value. A wrapped value counts as a node of one operand.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsAMDNode(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| wraps(ir, value, Class::NODE) || wraps(ir, value, Class::VALUE))
}

/// A string used as a value.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsAMDString(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| wraps(ir, value, Kind::String.class()))
}

/// A wrapped value used as a value.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsAValueAsMetadata(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| wraps(ir, value, Class::VALUE))
}

/// A call of `llvm.dbg.declare`, `llvm.dbg.value`, `llvm.dbg.assign` or `llvm.dbg.label`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsADbgInfoIntrinsic(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| debug_call(ir, value).is_some())
}

/// A call of `llvm.dbg.declare`, `llvm.dbg.value` or `llvm.dbg.assign`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsADbgVariableIntrinsic(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| debug_call(ir, value).is_some_and(|kind| kind != RecordKind::Label))
}

/// A call of `llvm.dbg.declare`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsADbgDeclareInst(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| debug_call(ir, value) == Some(RecordKind::Declare))
}

/// A call of `llvm.dbg.label`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsADbgLabelInst(value: LLVMValueRef) -> LLVMValueRef {
    keep_if!(value, |ir| debug_call(ir, value) == Some(RecordKind::Label))
}
