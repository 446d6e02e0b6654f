//! The parts of calls, terminators, phis and exception handling

use super::enums::LLVMTailCallKind;
use crate::capi::llvm::glue::*;
use crate::code::Opcode::{self, *};
use crate::code::{Convention, OperatorFlags, ValueId};
use crate::module::Ir;

/// The operands of an instruction that has to have this opcode.
#[inline]
fn operands(instruction: ValueId, ir: &Ir, opcode: Opcode) -> Result<&[ValueId]> {
    arg!(ir.operator_of(instruction, &[opcode]));
    Ok(ir.operands(instruction))
}

/// Which operand one successor is, of a terminator that has to have this opcode.
fn successor_of(instruction: ValueId, ir: &Ir, opcode: Opcode, index: usize) -> Result<usize> {
    operands(instruction, ir, opcode)?;
    ir.successor_operand(instruction, index)
}

/// Which operand of a `br` is its condition.
fn condition(instruction: ValueId, ir: &Ir) -> Result<usize> {
    ensure!(operands(instruction, ir, Br)?.len() > 1, "the branch has no condition");
    Ok(0)
}

/// Which operand of a `switch` is the block of a case.
fn case(instruction: ValueId, ir: &Ir, successor: c_uint) -> Result<usize> {
    let index = successor_of(instruction, ir, Switch, successor as usize)?;
    ensure!(successor != 0, "successor 0 is the default, which has no value");
    Ok(index)
}

/// Which operand one argument is.
fn argument(instruction: ValueId, ir: &Ir, index: c_uint) -> Result<usize> {
    item(arg!(ir.passed_arguments(instruction)), index, "argument").and(Ok(index as usize))
}

/// Which operand of a `catchpad` is its `catchswitch`.
fn parent(instruction: ValueId, ir: &Ir) -> Result<usize> {
    Ok(operands(instruction, ir, CatchPad)?.len() - 1)
}

fn tail_kind(instruction: ValueId, ir: &Ir) -> Result<c_uint> {
    let flags = ir.operator_of(instruction, &[Call])?.flags;
    let place = OperatorFlags::TAILS.iter().position(|it| flags.contains(it.1));
    Ok(place.map_or(0, |place| place as c_uint + 1))
}

fn set_tail(ir: &mut Ir, instruction: ValueId, flag: OperatorFlags) -> Result<()> {
    arg!(ir.operator_of(instruction, &[Call]));
    ir.set_flags(instruction, OperatorFlags::ANY_TAIL, flag)
}

exports! {
    fn(instruction: LLVMValueRef) -> c_uint {
        checked!((instruction), |cx| { let ir = &cx.ir; row })
    }
    /// The number of arguments of a call, a `catchpad` or a `cleanuppad`.
    LLVMGetNumArgOperands = arg!(ir.passed_arguments(instruction)).len();
    /// The number of a call's bundles.
    LLVMGetNumOperandBundles = arg!(ir.call(instruction)).bundles.len();
    /// The calling convention of a call.
    LLVMGetInstructionCallConv = arg!(ir.call(instruction)).convention.number();
    /// The number of blocks that a terminator can go to.
    LLVMGetNumSuccessors = arg!(ir.successor_count(instruction));
    /// The number of blocks of a `callbr` besides its default.
    LLVMGetCallBrNumIndirectDests = operands(instruction, ir, CallBr)
        .map(|_| ir.successor_indices(instruction).len().saturating_sub(1))?;
    /// The number of a `phi`'s incoming values.
    LLVMCountIncoming = operands(instruction, ir, Phi)?.len();
    /// The number of a `landingpad`'s clauses.
    LLVMGetNumClauses = operands(instruction, ir, LandingPad)?.len();
    /// The number of a `catchswitch`'s handlers.
    LLVMGetNumHandlers = ir.handlers(instruction)?.len();
}

exports! {
    fn(instruction: LLVMValueRef) -> LLVMBool {
        checked!((instruction), |cx| { let ir = &cx.ir; row })
    }
    /// Whether a `br` has a condition.
    LLVMIsConditional = operands(instruction, ir, Br)?.len() > 1;
    /// Whether a `call` has `tail` or `musttail`.
    LLVMIsTailCall = matches!(arg!(tail_kind(instruction, ir)), 1 | 2);
}

exports! {
    fn(instruction: LLVMValueRef) -> LLVMValueRef {
        checked!((instruction), |cx| { let ir = &cx.ir; row })
    }
    /// What a call calls.
    LLVMGetCalledValue = arg!(ir.callee(instruction));
    /// The condition of a `br` that has one.
    LLVMGetCondition = ir.operand(instruction, condition(instruction, ir)?)?;
    /// The `catchswitch` of a `catchpad`.
    LLVMGetParentCatchSwitch = ir.operand(instruction, parent(instruction, ir)?)?;
}

exports! {
    fn(instruction: LLVMValueRef, index: c_uint) -> LLVMValueRef {
        checked!((instruction), |cx| { let ir = &cx.ir; row })
    }
    /// One argument of a `catchpad`, a `cleanuppad` or a call.
    LLVMGetArgOperand = ir.operand(instruction, argument(instruction, ir, index)?)?;
    /// One of a `phi`'s incoming values.
    LLVMGetIncomingValue = item(operands(instruction, ir, Phi)?, index, "incoming value")?;
    /// One of a `landingpad`'s clauses.
    LLVMGetClause = item(operands(instruction, ir, LandingPad)?, index, "clause")?;
    /// The constant that leads to one successor of a `switch`. The first case is successor 1.
    LLVMGetSwitchCaseValue = ir.companions(instruction)[case(instruction, ir, index)?];
}

exports! {
    fn(instruction: LLVMValueRef) -> LLVMBasicBlockRef {
        let opcode = row;
        checked!((instruction), |cx| {
            cx.ir.operand(instruction, successor_of(instruction, &cx.ir, opcode, 0)?)?
        })
    }
    /// Where an `invoke` goes when its callee returns.
    LLVMGetNormalDest = Invoke;
    /// Where a `callbr` goes when it falls through.
    LLVMGetCallBrDefaultDest = CallBr;
    /// Where a `switch` goes when no case matches.
    LLVMGetSwitchDefaultDest = Switch;
}

/// Where an `invoke`, a `cleanupret` or a `catchswitch` unwinds to. NULL for the caller.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetUnwindDest(instruction: LLVMValueRef) -> LLVMBasicBlockRef {
    checked!((instruction), |cx| {
        arg!(cx.ir.unwind_operand(instruction)).map(|index| cx.ir.operands(instruction)[index])
    })
}

exports! {
    fn(instruction: LLVMValueRef, index: c_uint) -> LLVMBasicBlockRef {
        checked!((instruction), |cx| { let ir = &cx.ir; row })
    }
    /// One of the blocks that a terminator can go to. For a `br`, that for true is the first.
    LLVMGetSuccessor = ir.operand(instruction, ir.successor_operand(instruction, index as usize)?)?;
    /// One of the blocks of a `callbr` besides its default.
    LLVMGetCallBrIndirectDest =
        ir.operand(instruction, successor_of(instruction, ir, CallBr, index as usize + 1)?)?;
    /// The block that one of a `phi`'s values comes from.
    LLVMGetIncomingBlock = operands(instruction, ir, Phi)
        .and_then(|_| item(ir.companions(instruction), index, "incoming block"))?;
}

/// Writes the handlers of a `catchswitch` to an array of `LLVMGetNumHandlers` items.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetHandlers(
    instruction: LLVMValueRef,
    blocks: *mut LLVMBasicBlockRef,
) {
    checked!((instruction), |cx| c_fill!(cx, blocks, cx.ir.handlers(instruction)?))
}

/// Changes one of the blocks that a terminator can go to. Phis stay as they are.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetSuccessor(
    instruction: LLVMValueRef,
    index: c_uint,
    block: LLVMBasicBlockRef,
) {
    checked!((instruction, block), |cx| {
        let index = cx.ir.successor_operand(instruction, index as usize)?;
        cx.ir.set_operand(instruction, index, block)?
    })
}

exports! {
    fn(instruction: LLVMValueRef, block: LLVMBasicBlockRef) -> () {
        checked!((instruction, block), |cx| { let ir = &mut cx.ir; row })
    }
    /// Changes where an `invoke` goes when its callee returns.
    LLVMSetNormalDest =
        ir.set_operand(instruction, successor_of(instruction, ir, Invoke, 0)?, block)?;
    /// Changes the block that an `invoke`, a `cleanupret` or a `catchswitch` unwinds to.
    LLVMSetUnwindDest = match arg!(ir.unwind_operand(instruction)) {
        Some(index) => ir.set_operand(instruction, index, block)?,
        None => return Err(misuse!("{} unwinds to the caller", ir.describe_value(instruction))),
    };
}

exports! {
    fn(instruction: LLVMValueRef, value: LLVMValueRef) -> () {
        checked!((instruction, value), |cx| { let ir = &mut cx.ir; row })
    }
    /// Changes the condition of a `br` that has one.
    LLVMSetCondition = ir.set_operand(instruction, condition(instruction, ir)?, value)?;
    /// Changes the `catchswitch` of a `catchpad`.
    LLVMSetParentCatchSwitch = {
        arg!(ir.operator_of(value, &[CatchSwitch]));
        ir.set_operand(instruction, parent(instruction, ir)?, value)?
    };
}

exports! {
    fn(instruction: LLVMValueRef, index: c_uint, value: LLVMValueRef) -> () {
        checked!((instruction, value), |cx| { let ir = &mut cx.ir; row })
    }
    /// Changes one argument of a `catchpad`, a `cleanuppad` or a call.
    LLVMSetArgOperand = ir.set_operand(instruction, argument(instruction, ir, index)?, value)?;
    /// Changes the constant that leads to one successor of a `switch`.
    LLVMSetSwitchCaseValue = ir.set_companion(instruction, case(instruction, ir, index)?, value)?;
}

/// The function type that a call calls its callee as.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetCalledFunctionType(instruction: LLVMValueRef) -> LLVMTypeRef {
    checked!((instruction), |cx| arg!(cx.ir.call(instruction)).signature)
}

/// Sets the calling convention of a call, which should be that of its callee.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetInstructionCallConv(instruction: LLVMValueRef, convention: c_uint) {
    checked!((instruction), |cx| {
        let convention = Convention::new(convention.into())?;
        cx.ir.edit_call(instruction, |it| it.convention = convention)?
    })
}

/// The word before a `call`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetTailCallKind(instruction: LLVMValueRef) -> Unchecked<LLVMTailCallKind> {
    checked!((instruction), |cx| arg!(tail_kind(instruction, &cx.ir)))
}

/// Sets the word before a `call`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetTailCallKind(
    instruction: LLVMValueRef,
    kind: Unchecked<LLVMTailCallKind>,
) {
    let [tail, must, never] = OperatorFlags::TAILS.map(|it| it.1);
    let flags = [OperatorFlags::NONE, tail, must, never];
    checked!((instruction), |cx| set_tail(&mut cx.ir, instruction, kind.pick(&flags)?)?)
}

/// Makes the word before a `call` either `tail` or none.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetTailCall(instruction: LLVMValueRef, is_tail: LLVMBool) {
    let flag = if is_tail != 0 { OperatorFlags::TAIL } else { OperatorFlags::NONE };
    checked!((instruction), |cx| set_tail(&mut cx.ir, instruction, flag)?)
}
