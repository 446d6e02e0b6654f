//! Debug records, and the calls to `llvm.dbg.*` that stood in their place.

use super::Target;
use super::difference::Scene;
use super::intrinsics::function_type;
use super::step::Step;
use crate::code::{TypeId, ValueId};
use crate::dwarf::{DW_OP_LLVM_fragment, DW_OP_deref, DW_OP_stack_value};
use crate::error::{Quoted, Result};
use crate::graph::{Md, Storage, steps};
use crate::module::{GlobalClass, Ir, KindId, RecordId, RecordKind, RecordOperand, Site};
use crate::schema::Kind;

/// The intrinsic that gave a variable's address from one point on, and has no record of its own.
const ADDRESS_INTRINSIC: &[u8] = b"llvm.dbg.addr";

/// What a record or a call says, whichever form it is to be written in.
#[derive(Clone, Copy)]
pub(crate) struct Statement {
    pub(crate) kind: RecordKind,
    /// By [`RecordOperand`].
    operands: [Option<Md>; 8],
}

impl Statement {
    #[inline]
    pub(crate) fn new(
        kind: RecordKind,
        given: impl Iterator<Item = (RecordOperand, Option<Md>)>,
    ) -> Statement {
        let mut operands = [None; 8];
        given.for_each(|(operand, md)| operands[operand as usize] = md);
        Statement { kind, operands }
    }

    #[inline]
    pub(crate) fn of_record(ir: &Ir, record: RecordId) -> Statement {
        Statement::new(ir.record(record).kind, ir.record_operands(record))
    }

    /// That of a call, if it has all that a record of the kind needs.
    pub(crate) fn of_call(ir: &Ir, call: ValueId, kind: RecordKind) -> Option<Statement> {
        let given = ir.metadata_operands(call).chain([ir.attachment(call, KindId::DBG)?]);
        let is_whole = ir.metadata_operands(call).count() + 1 == kind.operands().len();
        is_whole.then(|| Statement::new(kind, kind.operands().iter().copied().zip(given.map(Some))))
    }

    /// Likewise for a call to any of the intrinsics. That of an address is upgraded as LLVM does it.
    pub(crate) fn upgraded(ir: &mut Ir, call: ValueId) -> Result<Option<Statement>> {
        let name = ir.callee_name(call);
        let is_address = name == ADDRESS_INTRINSIC;
        let kind =
            if is_address { Some(RecordKind::Value) } else { RecordKind::of_intrinsic(name) };
        let Some(mut statement) = kind.and_then(|kind| Statement::of_call(ir, call, kind)) else {
            return Ok(None);
        };
        let expression = &mut statement.operands[RecordOperand::Expression as usize];
        if let Some(md) =
            expression.filter(|&md| is_address && ir.graph.kind(md) == Kind::Expression)
        {
            let mut elements = ir.graph.elements(md);
            let last = steps(&elements)
                .find(|it| [DW_OP_stack_value, DW_OP_LLVM_fragment].contains(&it.operation));
            elements.insert(last.map_or(elements.len(), |it| it.index), DW_OP_deref.into());
            *expression = Some(ir.graph.expression(&elements, Storage::Uniqued)?);
        }
        Ok(Some(statement))
    }

    #[inline]
    pub(crate) fn suited_to(self, target: &Target) -> Statement {
        Statement { kind: written_kind(self.kind, target), ..self }
    }

    #[inline]
    pub(crate) fn operand(&self, operand: RecordOperand) -> Option<Md> {
        self.operands[operand as usize]
    }
}

/// Without assignment tracking, an assignment still says what the variable's value is.
#[inline]
fn written_kind(kind: RecordKind, target: &Target) -> RecordKind {
    if kind == RecordKind::Assign && !target.has_kind(Kind::AssignId) {
        RecordKind::Value
    } else {
        kind
    }
}

/// Whether `name` is that of an intrinsic which older LLVMs call in place of a debug record.
pub(crate) fn is_debug_intrinsic(name: &[u8]) -> bool {
    name == ADDRESS_INTRINSIC || RecordKind::of_intrinsic(name).is_some()
}

pub(super) fn is_declaration(Scene { ir, .. }: Scene<'_>, global: ValueId) -> bool {
    is_debug_intrinsic(ir.name(global)) && ir.global_of(global, GlobalClass::Function).is_ok()
}

pub(super) fn declares_assignments(scene: Scene<'_>, global: ValueId) -> bool {
    is_declaration(scene, global)
        && RecordKind::of_intrinsic(scene.ir.name(global)) == Some(RecordKind::Assign)
}

pub(super) fn omit_declaration(step: &mut Step<'_>, function: ValueId) -> Result<()> {
    step.adaptation.omitted.insert(function);
    Ok(())
}

/// Whether a call has an assignment's id, and is not one that becomes a statement without it.
pub(super) fn passes_assignment_id(Scene { ir, graph, .. }: Scene<'_>, call: ValueId) -> bool {
    ir.metadata_operands(call).any(|md| graph.kind(md) == Kind::AssignId)
        && RecordKind::of_intrinsic(ir.callee_name(call)) != Some(RecordKind::Assign)
}

/// Notes that a statement of this kind is written in the target's form.
pub(super) fn write_record(step: &mut Step<'_>, kind: RecordKind) -> Result<()> {
    let target = step.adaptation.target;
    let kind = written_kind(kind, target);
    ensure!(
        kind != RecordKind::DeclareValue || !target.calls,
        "#dbg_declare_value has no form as a call; choose a release that has it, to get records throughout"
    );
    if target.calls && !step.called.contains(&kind) {
        step.called.push(kind);
    }
    step.adaptation.changes_code = true;
    Ok(())
}

/// Whether a call is to the `llvm.dbg.value` of old, with an offset that no record can have.
pub(crate) fn has_offset(ir: &Ir, call: ValueId) -> bool {
    matches!((ir.callee_name(call), ir.operands(call)), (b"llvm.dbg.value", &[_, offset, _, _, _])
        if ir.as_call(call).is_some() && !ir.is_null(offset))
}

/// Has a call written as a statement.
pub(super) fn convert(step: &mut Step<'_>, call: ValueId) -> Result<()> {
    if has_offset(step.ir, call) {
        let release = step.adaptation.target.release().unwrap_or_default();
        step.warn(format!(
            "LLVM {release} lacks llvm.dbg.value with an offset, so that call is left out"
        ));
        step.adaptation.omitted.insert(call);
        return write_record(step, RecordKind::Value);
    }
    let statement = Statement::upgraded(step.ir, call)?.ok_or_else(|| {
        misuse!("this call to {} has no form as a debug record", Quoted(step.ir.callee_name(call)))
    })?;
    step.adaptation.statements.insert(call, statement.suited_to(step.adaptation.target));
    write_record(step, statement.kind)
}

/// Whether a site is a record, or a call that can become one.
pub(super) fn is_at(ir: &Ir, site: Site) -> bool {
    matches!(site, Site::Record(..))
        || matches!(site, Site::Value(call) if is_debug_intrinsic(ir.callee_name(call)))
}

/// Has a statement say that what `expression` computes is not known. Only its fragment stays.
pub(super) fn unlocate(step: &mut Step<'_>, site: Site, expression: Md) -> Result<()> {
    use RecordOperand::{Address, AddressExpression, Expression, Value};
    if let Site::Value(call) = site
        && step.adaptation.converted(call).is_none()
    {
        convert(step, call)?;
    }
    let (ir, adaptation) = (&mut *step.ir, &mut step.adaptation);
    let statement = match site {
        Site::Record(id, _) => {
            let own = adaptation.record(ir, id);
            Some(adaptation.records.entry(id).or_insert(own))
        }
        Site::Value(call) => adaptation.statements.get_mut(&call),
        _ => None,
    };
    let Some(statement) = statement else { return Ok(()) };
    let elements = ir.graph.elements(expression);
    let fragment = steps(&elements).find(|it| it.operation == DW_OP_LLVM_fragment);
    let rest =
        ir.graph.expression(fragment.map_or(&[], |it| &elements[it.index..]), Storage::Uniqued)?;
    let unknown = ir.const_poison(TypeId::I1).and_then(|poison| ir.wrap_value(poison))?;
    let is_of_address = statement.operand(AddressExpression) == Some(expression);
    let (value, own) =
        if is_of_address { (Address, AddressExpression) } else { (Value, Expression) };
    statement.operands[value as usize] = Some(unknown);
    statement.operands[own as usize] = Some(rest);
    Ok(())
}

/// Declares the functions that statements written as calls need.
pub(super) fn declare(step: &mut Step<'_>) -> Result<()> {
    for kind in RecordKind::ALL {
        if step.called.contains(&kind) {
            let parameters = vec![TypeId::METADATA; kind.operands().len() - 1];
            let signature = function_type(step.ir, TypeId::VOID, parameters)?;
            step.function(format!("llvm.dbg.{}", kind.word()).as_bytes(), signature)?;
        }
    }
    Ok(())
}
