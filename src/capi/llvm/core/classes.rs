//! The classes of values
//!
//! Each `LLVMIsA` function returns its argument if that is of the class, and otherwise NULL. It
//! accepts NULL.

use super::enums::LLVMValueKind::{self, *};
use crate::capi::llvm::glue::*;
use crate::code::Opcode::{self, *};
use crate::code::{Constant, Shape, TypeKind, ValueId};
use crate::module::{GlobalClass, Ir, ValueKind};
use crate::schema::{Class, Kind};

#[inline]
fn kind_of(ir: &Ir, value: ValueId) -> LLVMValueKind {
    match ir.kind_of(value) {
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
        ValueKind::Constant(constant) => kind_of_constant(constant, &ir.types[ir.type_of(value)]),
    }
}

fn kind_of_constant(constant: &Constant, ty: &TypeKind) -> LLVMValueKind {
    match (constant, ty) {
        (Constant::Integer(_), _) => LLVMConstantIntValueKind,
        (Constant::Float(_), _) => LLVMConstantFPValueKind,
        (Constant::Undef, _) => LLVMUndefValueValueKind,
        (Constant::Poison, _) => LLVMPoisonValueValueKind,
        (Constant::Null, TypeKind::Pointer { .. }) => LLVMConstantPointerNullValueKind,
        (Constant::Null, TypeKind::Token) => LLVMConstantTokenNoneValueKind,
        (Constant::Null, TypeKind::Target { .. }) => LLVMConstantTargetNoneValueKind,
        (Constant::Null, _) => LLVMConstantAggregateZeroValueKind,
        (Constant::Data(_), TypeKind::Array { .. }) => LLVMConstantDataArrayValueKind,
        (Constant::Data(_), _) => LLVMConstantDataVectorValueKind,
        (Constant::Aggregate, TypeKind::Array { .. }) => LLVMConstantArrayValueKind,
        (Constant::Aggregate, TypeKind::Vector { .. }) => LLVMConstantVectorValueKind,
        (Constant::Aggregate, _) => LLVMConstantStructValueKind,
        (Constant::Expression(_) | Constant::Opaque(_), _) => LLVMConstantExprValueKind,
        (Constant::BlockAddress, _) => LLVMBlockAddressValueKind,
        (Constant::PtrAuth, _) => LLVMConstantPtrAuthValueKind,
        (Constant::InlineAsm(_), _) => LLVMInlineAsmValueKind,
        // LLVM-C has no kind for these, and gives the one that it has for all that is left.
        (Constant::DsoLocalEquivalent | Constant::NoCfi, _) => LLVMInstructionValueKind,
    }
}

/// How the values of a class are told from others.
#[derive(Clone, Copy)]
enum Test {
    Kinds(&'static [LLVMValueKind]),
    Opcodes(&'static [Opcode]),
    /// A `call` of one of these intrinsics, named without `llvm.`.
    Calls(&'static [&'static str]),
    Wraps(Class),
    Such(fn(&Ir, ValueId) -> bool),
}

use Test::*;

impl Test {
    #[inline]
    fn holds(self, ir: &Ir, value: ValueId) -> bool {
        match self {
            Kinds(kinds) => kinds.contains(&kind_of(ir, value)),
            Opcodes(opcodes) => opcodes.contains(&ir.nominal_opcode(value)),
            Calls(names) => called_intrinsic(ir, value)
                .and_then(|function| ir.intrinsic(function)?.name().strip_prefix(b"llvm."))
                .is_some_and(|own| names.iter().any(|name| name.as_bytes() == own)),
            Wraps(class) => ir.metadata_in(value).is_some_and(|md| ir.graph.kind(md).is(class)),
            Such(test) => test(ir, value),
        }
    }
}

const UNDEFINED: Test = Kinds(&[LLVMUndefValueValueKind, LLVMPoisonValueValueKind]);
const MEMORY: Test = Calls(&["memcpy", "memcpy.inline", "memmove", "memset", "memset.inline"]);

pub(super) fn is_memory_intrinsic(ir: &Ir, value: ValueId) -> bool {
    MEMORY.holds(ir, value)
}

/// What a `call` calls, if that is a function whose name starts with `llvm.`.
fn called_intrinsic(ir: &Ir, value: ValueId) -> Option<ValueId> {
    let fits = ir.nominal_opcode(value) == Call && ir.callee_name(value).starts_with(b"llvm.");
    let callee = fits.then(|| ir.callee(value).ok())?;
    callee.filter(|&callee| kind_of(ir, callee) == LLVMFunctionValueKind)
}

fn is_cast(ir: &Ir, value: ValueId) -> bool {
    matches!(ir.nominal_opcode(value).shape(), Shape::Cast(_))
}

/// The class of a value.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetValueKind(value: LLVMValueRef) -> Unchecked<LLVMValueKind> {
    checked!((value), |cx| kind_of(&cx.ir, value) as c_uint)
}

exports! {
    fn(value: LLVMValueRef) -> LLVMBool {
        let test = row;
        checked!((value), |cx| test.holds(&cx.ir, value))
    }
    /// Whether a value is a constant or a global.
    LLVMIsConstant = Such(Ir::is_constant);
    /// Whether a value is the zero of its type.
    LLVMIsNull = Such(Ir::is_null);
    /// Whether a value is `undef` or `poison`.
    LLVMIsUndef = UNDEFINED;
    /// Whether a value is `poison`.
    LLVMIsPoison = Kinds(&[LLVMPoisonValueValueKind]);
    /// Whether a value is a block.
    LLVMValueIsBasicBlock = Kinds(&[LLVMBasicBlockValueKind]);
}

exports! {
    fn(value: LLVMValueRef) -> LLVMValueRef {
        let test = row;
        if value.is_null() {
            return value;
        }
        checked!((value), |cx| test.holds(&cx.ir, value).then_some(value))
    }
    /// A function's parameter.
    LLVMIsAArgument = Kinds(&[LLVMArgumentValueKind]);
    /// A block.
    LLVMIsABasicBlock = Kinds(&[LLVMBasicBlockValueKind]);
    /// Inline assembly.
    LLVMIsAInlineAsm = Kinds(&[LLVMInlineAsmValueKind]);
    /// A constant, a global or an instruction.
    LLVMIsAUser = Such(|ir, it| ir.is_constant(it) || ir.as_instruction(it).is_some());
    /// A constant or a global.
    LLVMIsAConstant = Such(Ir::is_constant);
    /// A `blockaddress`.
    LLVMIsABlockAddress = Kinds(&[LLVMBlockAddressValueKind]);
    /// A `zeroinitializer` of an array, a struct or a vector.
    LLVMIsAConstantAggregateZero = Kinds(&[LLVMConstantAggregateZeroValueKind]);
    /// A constant array whose elements are operands.
    LLVMIsAConstantArray = Kinds(&[LLVMConstantArrayValueKind]);
    /// A constant array of numbers of 8 to 64 bits.
    LLVMIsAConstantDataArray = Kinds(&[LLVMConstantDataArrayValueKind]);
    /// A constant vector of numbers of 8 to 64 bits.
    LLVMIsAConstantDataVector = Kinds(&[LLVMConstantDataVectorValueKind]);
    /// A constant expression.
    LLVMIsAConstantExpr = Kinds(&[LLVMConstantExprValueKind]);
    /// A floating-point constant.
    LLVMIsAConstantFP = Kinds(&[LLVMConstantFPValueKind]);
    /// An integer constant.
    LLVMIsAConstantInt = Kinds(&[LLVMConstantIntValueKind]);
    /// A `null`.
    LLVMIsAConstantPointerNull = Kinds(&[LLVMConstantPointerNullValueKind]);
    /// A constant struct whose elements are operands.
    LLVMIsAConstantStruct = Kinds(&[LLVMConstantStructValueKind]);
    /// A `none`.
    LLVMIsAConstantTokenNone = Kinds(&[LLVMConstantTokenNoneValueKind]);
    /// A constant vector whose elements are operands.
    LLVMIsAConstantVector = Kinds(&[LLVMConstantVectorValueKind]);
    /// A `ptrauth`.
    LLVMIsAConstantPtrAuth = Kinds(&[LLVMConstantPtrAuthValueKind]);
    /// A function.
    LLVMIsAFunction = Kinds(&[LLVMFunctionValueKind]);
    /// A global variable.
    LLVMIsAGlobalVariable = Kinds(&[LLVMGlobalVariableValueKind]);
    /// An alias.
    LLVMIsAGlobalAlias = Kinds(&[LLVMGlobalAliasValueKind]);
    /// An ifunc.
    LLVMIsAGlobalIFunc = Kinds(&[LLVMGlobalIFuncValueKind]);
    /// A `poison`.
    LLVMIsAPoisonValue = Kinds(&[LLVMPoisonValueValueKind]);
    /// An `undef` or a `poison`.
    LLVMIsAUndefValue = UNDEFINED;
    /// A constant array or vector of numbers of 8 to 64 bits.
    LLVMIsAConstantDataSequential =
        Kinds(&[LLVMConstantDataArrayValueKind, LLVMConstantDataVectorValueKind]);
    /// A global of any class.
    LLVMIsAGlobalValue = Such(|ir, it| ir.as_global(it).is_some());
    /// A global that is no alias.
    LLVMIsAGlobalObject =
        Kinds(&[LLVMFunctionValueKind, LLVMGlobalVariableValueKind, LLVMGlobalIFuncValueKind]);
    /// An instruction.
    LLVMIsAInstruction = Such(|ir, it| ir.as_instruction(it).is_some());
    /// An instruction that ends a block.
    LLVMIsATerminatorInst = Such(|ir, it| ir.nominal_opcode(it).is_terminator());
    /// Arithmetic or logic on two operands.
    LLVMIsABinaryOperator =
        Such(|ir, it| matches!(ir.nominal_opcode(it).shape(), Shape::Binary(_)));
    /// A cast instruction.
    LLVMIsACastInst = Such(is_cast);
    /// A cast, or another instruction that always has one operand and a result.
    LLVMIsAUnaryInstruction = Such(|ir, it| {
        is_cast(ir, it) || Opcodes(&[FNeg, Alloca, Load, VAArg, ExtractValue, Freeze]).holds(ir, it)
    });
    /// An `icmp` or an `fcmp`.
    LLVMIsACmpInst = Opcodes(&[ICmp, FCmp]);
    /// A `catchpad` or a `cleanuppad`.
    LLVMIsAFuncletPadInst = Opcodes(&[CatchPad, CleanupPad]);
    /// An `addrspacecast` instruction.
    LLVMIsAAddrSpaceCastInst = Opcodes(&[AddrSpaceCast]);
    /// An `alloca` instruction.
    LLVMIsAAllocaInst = Opcodes(&[Alloca]);
    /// A `cmpxchg` instruction.
    LLVMIsAAtomicCmpXchgInst = Opcodes(&[CmpXchg]);
    /// An `atomicrmw` instruction.
    LLVMIsAAtomicRMWInst = Opcodes(&[AtomicRMW]);
    /// A `bitcast` instruction.
    LLVMIsABitCastInst = Opcodes(&[BitCast]);
    /// A `br` instruction.
    LLVMIsABranchInst = Opcodes(&[Br]);
    /// A `callbr` instruction.
    LLVMIsACallBrInst = Opcodes(&[CallBr]);
    /// A `call` instruction.
    LLVMIsACallInst = Opcodes(&[Call]);
    /// A `catchpad` instruction.
    LLVMIsACatchPadInst = Opcodes(&[CatchPad]);
    /// A `catchret` instruction.
    LLVMIsACatchReturnInst = Opcodes(&[CatchRet]);
    /// A `catchswitch` instruction.
    LLVMIsACatchSwitchInst = Opcodes(&[CatchSwitch]);
    /// A `cleanuppad` instruction.
    LLVMIsACleanupPadInst = Opcodes(&[CleanupPad]);
    /// A `cleanupret` instruction.
    LLVMIsACleanupReturnInst = Opcodes(&[CleanupRet]);
    /// An `extractelement` instruction.
    LLVMIsAExtractElementInst = Opcodes(&[ExtractElement]);
    /// An `extractvalue` instruction.
    LLVMIsAExtractValueInst = Opcodes(&[ExtractValue]);
    /// An `fcmp` instruction.
    LLVMIsAFCmpInst = Opcodes(&[FCmp]);
    /// An `fpext` instruction.
    LLVMIsAFPExtInst = Opcodes(&[FPExt]);
    /// An `fptosi` instruction.
    LLVMIsAFPToSIInst = Opcodes(&[FPToSI]);
    /// An `fptoui` instruction.
    LLVMIsAFPToUIInst = Opcodes(&[FPToUI]);
    /// An `fptrunc` instruction.
    LLVMIsAFPTruncInst = Opcodes(&[FPTrunc]);
    /// A `fence` instruction.
    LLVMIsAFenceInst = Opcodes(&[Fence]);
    /// A `freeze` instruction.
    LLVMIsAFreezeInst = Opcodes(&[Freeze]);
    /// A `getelementptr` instruction.
    LLVMIsAGetElementPtrInst = Opcodes(&[GetElementPtr]);
    /// An `icmp` instruction.
    LLVMIsAICmpInst = Opcodes(&[ICmp]);
    /// An `indirectbr` instruction.
    LLVMIsAIndirectBrInst = Opcodes(&[IndirectBr]);
    /// An `insertelement` instruction.
    LLVMIsAInsertElementInst = Opcodes(&[InsertElement]);
    /// An `insertvalue` instruction.
    LLVMIsAInsertValueInst = Opcodes(&[InsertValue]);
    /// An `inttoptr` instruction.
    LLVMIsAIntToPtrInst = Opcodes(&[IntToPtr]);
    /// An `invoke` instruction.
    LLVMIsAInvokeInst = Opcodes(&[Invoke]);
    /// A `landingpad` instruction.
    LLVMIsALandingPadInst = Opcodes(&[LandingPad]);
    /// A `load` instruction.
    LLVMIsALoadInst = Opcodes(&[Load]);
    /// A `phi` instruction.
    LLVMIsAPHINode = Opcodes(&[Phi]);
    /// A `ptrtoint` instruction.
    LLVMIsAPtrToIntInst = Opcodes(&[PtrToInt]);
    /// A `resume` instruction.
    LLVMIsAResumeInst = Opcodes(&[Resume]);
    /// A `ret` instruction.
    LLVMIsAReturnInst = Opcodes(&[Ret]);
    /// A `sext` instruction.
    LLVMIsASExtInst = Opcodes(&[SExt]);
    /// A `sitofp` instruction.
    LLVMIsASIToFPInst = Opcodes(&[SIToFP]);
    /// A `select` instruction.
    LLVMIsASelectInst = Opcodes(&[Select]);
    /// A `shufflevector` instruction.
    LLVMIsAShuffleVectorInst = Opcodes(&[ShuffleVector]);
    /// A `store` instruction.
    LLVMIsAStoreInst = Opcodes(&[Store]);
    /// A `switch` instruction.
    LLVMIsASwitchInst = Opcodes(&[Switch]);
    /// A `trunc` instruction.
    LLVMIsATruncInst = Opcodes(&[Trunc]);
    /// A `uitofp` instruction.
    LLVMIsAUIToFPInst = Opcodes(&[UIToFP]);
    /// An `fneg` instruction.
    LLVMIsAUnaryOperator = Opcodes(&[FNeg]);
    /// An `unreachable` instruction.
    LLVMIsAUnreachableInst = Opcodes(&[Unreachable]);
    /// A `va_arg` instruction.
    LLVMIsAVAArgInst = Opcodes(&[VAArg]);
    /// A `zext` instruction.
    LLVMIsAZExtInst = Opcodes(&[ZExt]);
    /// A call of a function whose name starts with `llvm.`.
    LLVMIsAIntrinsicInst = Such(|ir, it| called_intrinsic(ir, it).is_some());
    /// A call of `llvm.memcpy`, `llvm.memmove` or `llvm.memset`.
    LLVMIsAMemIntrinsic = MEMORY;
    /// A call of `llvm.memcpy`.
    LLVMIsAMemCpyInst = Calls(&["memcpy", "memcpy.inline"]);
    /// A call of `llvm.memmove`.
    LLVMIsAMemMoveInst = Calls(&["memmove"]);
    /// A call of `llvm.memset`.
    LLVMIsAMemSetInst = Calls(&["memset", "memset.inline"]);
    /// A call of `llvm.dbg.declare`, `llvm.dbg.value`, `llvm.dbg.assign` or `llvm.dbg.label`.
    LLVMIsADbgInfoIntrinsic = Calls(&["dbg.declare", "dbg.value", "dbg.assign", "dbg.label"]);
    /// A call of `llvm.dbg.declare`, `llvm.dbg.value` or `llvm.dbg.assign`.
    LLVMIsADbgVariableIntrinsic = Calls(&["dbg.declare", "dbg.value", "dbg.assign"]);
    /// A call of `llvm.dbg.declare`.
    LLVMIsADbgDeclareInst = Calls(&["dbg.declare"]);
    /// A call of `llvm.dbg.label`.
    LLVMIsADbgLabelInst = Calls(&["dbg.label"]);
    /// A node used as a value. A wrapped value counts as a node of one operand.
    LLVMIsAMDNode =
        Such(|ir, it| Wraps(Class::NODE).holds(ir, it) || Wraps(Class::VALUE).holds(ir, it));
    /// A string used as a value.
    LLVMIsAMDString = Wraps(Kind::String.class());
    /// A wrapped value used as a value.
    LLVMIsAValueAsMetadata = Wraps(Class::VALUE);
}
