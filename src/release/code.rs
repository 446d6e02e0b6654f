//! The tests and the fixes of the table's rows about instructions, constants, types and globals.

use super::difference::Scene;
use super::step::Step;
use crate::code::{AtomicOrdering, Constant, Detail, InRange, Linkage, Opcode, Operator};
use crate::code::{OperatorFlags, Properties, TypeFamily, TypeId, TypeKind, ValueId};
use crate::error::Result;
use crate::module::{GlobalClass, Heading};

pub(super) fn any<T>(_: Scene<'_>, _: T) -> bool {
    true
}

pub(super) fn is_struct(Scene { ir, .. }: Scene<'_>, ty: TypeId) -> bool {
    matches!(ir.types.structure(ty), TypeKind::Struct { .. })
}

pub(super) fn has_fast_math_on_struct(scene @ Scene { ir, .. }: Scene<'_>, id: ValueId) -> bool {
    ir.operator(id).is_ok_and(|it| it.flags.fast_math() != 0) && is_struct(scene, ir.type_of(id))
}

pub(super) fn leave_fast_math_out(step: &mut Step<'_>, id: ValueId) -> Result<()> {
    step.edit_operator(id, |operator| operator.without(OperatorFlags::FAST));
    Ok(())
}

/// The two differ only where a pointer has more bits than its address, which needs a later layout.
pub(super) fn as_ptrtoint(step: &mut Step<'_>, id: ValueId) -> Result<()> {
    step.edit_operator(id, |operator| Operator { opcode: Opcode::PtrToInt, ..operator });
    Ok(())
}

fn in_range(Scene { ir, .. }: Scene<'_>, id: ValueId) -> Option<InRange> {
    if let Some(Constant::Expression(it)) = ir.as_constant(id) { it.in_range } else { None }
}

pub(super) fn has_offset_range(scene: Scene<'_>, id: ValueId) -> bool {
    matches!(in_range(scene, id), Some(InRange::Offsets(_)))
}

pub(super) fn has_index_range(scene: Scene<'_>, id: ValueId) -> bool {
    matches!(in_range(scene, id), Some(InRange::Index(_)))
}

pub(super) fn leave_range_out(step: &mut Step<'_>, id: ValueId) -> Result<()> {
    step.adaptation.unranged.insert(id);
    step.rewrite(id);
    Ok(())
}

/// The type of what an atomic instruction reads or writes.
fn atomic(Scene { ir, .. }: Scene<'_>, id: ValueId) -> Option<TypeId> {
    let Operator { opcode, detail: Detail::Access(access), .. } = ir.operator(id).ok()? else {
        return None;
    };
    let value = if opcode == Opcode::Store { *ir.operands(id).first()? } else { id };
    (access.ordering != AtomicOrdering::NotAtomic).then(|| ir.type_of(value))
}

pub(super) fn is_atomic_on_vector(scene: Scene<'_>, id: ValueId) -> bool {
    atomic(scene, id).is_some_and(|ty| scene.ir.types.lanes(ty).is_some())
}

pub(super) fn exchanges_pointer(scene: Scene<'_>, id: ValueId) -> bool {
    atomic(scene, id).is_some_and(|ty| scene.ir.types.family(ty) == Some(TypeFamily::Pointer))
}

/// Whether the constraints of a `callbr` have one for each of its indirect blocks.
fn constrains_labels(Scene { ir, .. }: Scene<'_>, id: ValueId) -> Option<bool> {
    let Constant::InlineAsm(assembly) = ir.as_constant(ir.callee(id).ok()?)? else { return None };
    (ir.as_call(id)?.blocks > 1).then(|| assembly.constraints.contains(&b'!'))
}

pub(super) fn has_label_constraints(scene: Scene<'_>, id: ValueId) -> bool {
    constrains_labels(scene, id) == Some(true)
}

pub(super) fn has_label_arguments(scene: Scene<'_>, id: ValueId) -> bool {
    constrains_labels(scene, id) == Some(false)
}

pub(super) fn calls_function(Scene { ir, .. }: Scene<'_>, id: ValueId) -> bool {
    ir.callee(id).is_ok_and(|callee| ir.as_global(callee).is_some())
}

pub(super) fn follows_must_tail(Scene { ir, .. }: Scene<'_>, id: ValueId) -> bool {
    let call = ir.operands(id).first().and_then(|&value| ir.as_instruction(value));
    call.is_some_and(|it| it.operator.flags.contains(OperatorFlags::MUST_TAIL))
}

pub(super) fn calls_ptx_kernel(Scene { ir, .. }: Scene<'_>, id: ValueId) -> bool {
    ir.as_call(id).is_some_and(|call| call.convention.word() == Some("ptx_kernel"))
}

pub(super) fn bundles_metadata(Scene { ir, .. }: Scene<'_>, id: ValueId) -> bool {
    let inputs = ir.as_call(id).map_or(&[][..], |call| call.split(ir.operands(id))[1]);
    inputs.iter().any(|&input| ir.metadata_in(input).is_some())
}

pub(super) fn precedes_its_function(Scene { ir, .. }: Scene<'_>, id: ValueId) -> bool {
    let start = |value| ir.origin(value).map(|(_, origin)| origin.span.start);
    let follows = |user| start(ir.operands(id)[0]).is_some_and(|own| Some(own) < start(user));
    ir.as_constant(id) == Some(&Constant::DsoLocalEquivalent)
        && !ir.spelled_by(id).into_iter().all(follows)
}

pub(super) fn is_signed_pointer(Scene { ir, .. }: Scene<'_>, id: ValueId) -> bool {
    ir.as_constant(id) == Some(&Constant::PtrAuth)
}

pub(super) fn has_deactivation_symbol(scene @ Scene { ir, .. }: Scene<'_>, id: ValueId) -> bool {
    is_signed_pointer(scene, id) && ir.operands(id).get(4).is_some_and(|&it| !ir.is_null(it))
}

pub(super) fn is_byte_type(Scene { ir, .. }: Scene<'_>, ty: TypeId) -> bool {
    matches!(ir.types[ty], TypeKind::Byte(_))
}

pub(super) fn is_target_type(Scene { ir, .. }: Scene<'_>, ty: TypeId) -> bool {
    matches!(ir.types[ty], TypeKind::Target { .. })
}

pub(super) fn is_vector_of_target_type(scene: Scene<'_>, ty: TypeId) -> bool {
    matches!(scene.ir.types[ty], TypeKind::Vector { element, .. } if is_target_type(scene, element))
}

pub(super) fn is_of_later_target_type(Scene { ir, .. }: Scene<'_>, id: ValueId) -> bool {
    let ty = ir.as_global(id).map(|global| &ir.types[global.value_type]);
    matches!(ty, Some(TypeKind::Target { name, .. }) if !name.starts_with(b"spirv."))
}

fn holds_scalable(Scene { ir, .. }: Scene<'_>, ty: TypeId) -> bool {
    ir.types[ty].parts().any(|part| matches!(ir.types.lanes(part), Some((_, true))))
}

pub(super) fn is_array_of_scalable(scene: Scene<'_>, ty: TypeId) -> bool {
    matches!(scene.ir.types[ty], TypeKind::Array { .. }) && holds_scalable(scene, ty)
}

pub(super) fn stores_struct_of_scalable(scene @ Scene { ir, .. }: Scene<'_>, id: ValueId) -> bool {
    let stored = ir.operands(id).first().filter(|_| ir.nominal_opcode(id) == Opcode::Store);
    let ty = ir.element_type(id).unwrap_or(ir.type_of(*stored.unwrap_or(&id)));
    let body = if let TypeKind::Named { body: Some(body), .. } = ir.types[ty] { body } else { ty };
    is_struct(scene, body) && holds_scalable(scene, body)
}

/// On x86 an `i128` was aligned like an `i64`, whatever a module's own layout said. The pair that
/// arithmetic with overflow gives is never in memory.
pub(super) fn depends_on_wide_alignment(Scene { ir, module, .. }: Scene<'_>, ty: TypeId) -> bool {
    let TypeKind::Struct { elements, packed: false } = &ir.types[ty] else { return false };
    let (triple, layout) = (ir.module(module).heading(Heading::Triple), &ir.module(module).layout);
    let is_wide = |&(mut ty): &TypeId| loop {
        match ir.types.structure(ty) {
            TypeKind::Integer(width) => {
                break *width > 64
                    && layout.required_alignment(&ir.types, ty).is_ok_and(|it| it.bytes() > 8);
            }
            TypeKind::Array { element, .. } => ty = *element,
            // Any struct of unlike parts is found by itself.
            TypeKind::Struct { elements, packed: false } if !elements.is_empty() => {
                ty = elements[0]
            }
            _ => break false,
        }
    };
    matches!(triple, [b'x', b'8', b'6', ..] | [b'i', _, b'8', b'6', ..])
        && !matches!(elements[..], [_, TypeId::I1])
        && elements.iter().any(is_wide)
        && !elements.iter().all(is_wide)
}

pub(super) fn is_available_alias(Scene { ir, .. }: Scene<'_>, id: ValueId) -> bool {
    ir.global_of(id, GlobalClass::Alias)
        .is_ok_and(|it| it.properties.linkage == Linkage::AvailableExternally)
}

/// Any other name that nothing declares is a mistake in every release.
pub(super) fn is_implied(Scene { ir, .. }: Scene<'_>, id: ValueId) -> bool {
    ir.is_implied(id) && ir.name(id).starts_with(b"llvm.")
}

pub(super) fn has_several_types(scene @ Scene { ir, .. }: Scene<'_>, id: ValueId) -> bool {
    is_implied(scene, id) && ir.users(id).any(|call| ir.element_type(call) != ir.element_type(id))
}

pub(super) fn declare(step: &mut Step<'_>, function: ValueId) -> Result<()> {
    step.adaptation.added.push(function);
    Ok(())
}

/// Declares a test for a property of globals, and the fix that leaves it out.
macro_rules! properties {
    ($($field:ident: $has:ident, $leave_out:ident;)*) => {$(
        pub(super) fn $has(Scene { ir, .. }: Scene<'_>, id: ValueId) -> bool {
            ir.properties(id).is_ok_and(|it| it.$field != Properties::default().$field)
        }

        pub(super) fn $leave_out(step: &mut Step<'_>, id: ValueId) -> Result<()> {
            let own = step.ir.properties(id)?;
            step.adaptation.properties.entry(id).or_insert_with(|| own.clone()).$field = Default::default();
            step.rewrite(id);
            Ok(())
        }
    )*};
}

properties! {
    sanitizers: has_sanitizers, leave_sanitizers_out;
    code_model: has_code_model, leave_code_model_out;
    preferred_align: has_preferred_align, leave_preferred_align_out;
}

/// The letters between the `p` of a part of a data layout and its address space, and any name.
fn pointer_options(part: &[u8]) -> &[u8] {
    let field = part.split(|&byte| byte == b':').next().unwrap_or_default();
    field.strip_prefix(b"p").unwrap_or_default()
}

pub(super) fn describes_pointers(part: &[u8]) -> bool {
    pointer_options(part).iter().any(|byte| b"eu(".contains(byte))
}

pub(super) fn describes_null(part: &[u8]) -> bool {
    pointer_options(part)
        .iter()
        .take_while(|byte| byte.is_ascii_alphabetic())
        .any(|byte| b"zo".contains(byte))
}
