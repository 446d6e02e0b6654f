//! Calls of intrinsics that a release lacks, or has under another name or type.

use super::code::any;
use super::difference::{Difference, Scene, Subject, since};
use super::step::Step;
use crate::code::{
    Attribute, Intrinsic, Linkage, Opcode, Operator, Predicate, TypeId, TypeKind, ValueId,
};
use crate::code::{AttributeIndex, AttributeKind, AttributeSet, Call, Detail, FloatKind};
use crate::error::{Quoted, Result};
use crate::module::{GlobalClass, Ir, Parts, Place};

const PREFIX: &[u8] = b"llvm.";

/// A row for the intrinsics of each release in `intrinsics.txt`.
pub(super) fn new_ones() -> impl Iterator<Item = Difference> {
    include_str!("intrinsics.txt").split("\n[").filter_map(|section| {
        let (release, names) = section.split_once(']')?;
        Some(since(release.parse().ok()?, "the intrinsic", Subject::Intrinsics(names, any)))
    })
}

/// The word of a list that stands for an intrinsic, whose name may end in overloaded types.
pub(super) fn word_for(words: &'static str, name: &[u8]) -> Option<&'static str> {
    let known = Intrinsic::named(name).map_or(0, |intrinsic| intrinsic.name().len() - PREFIX.len());
    let name = name.strip_prefix(PREFIX)?;
    words.split_ascii_whitespace().find(|word| match word.strip_suffix('*') {
        Some(start) => name.starts_with(start.as_bytes()),
        None => {
            word.len() >= known
                && matches!(name.strip_prefix(word.as_bytes()), Some([] | [b'.', ..]))
        }
    })
}

fn signature(ir: &Ir, function: ValueId) -> Result<(TypeId, &[TypeId])> {
    let (result, parameters, _) =
        ir.types.signature(ir.global_of(function, GlobalClass::Function)?.value_type)?;
    Ok((result, parameters))
}

pub(super) fn function_type(
    ir: &mut Ir,
    result: TypeId,
    parameters: Vec<TypeId>,
) -> Result<TypeId> {
    ir.types.get(TypeKind::Function { result, parameters: parameters.into(), variadic: false })
}

/// The name without `llvm.` and without overloaded types.
fn stem(ir: &Ir, function: ValueId) -> &'static [u8] {
    ir.intrinsic(function).map_or(&[], |intrinsic| &intrinsic.name()[PREFIX.len()..])
}

pub(super) fn takes<const COUNT: usize>(Scene { ir, .. }: Scene<'_>, function: ValueId) -> bool {
    signature(ir, function).is_ok_and(|(_, parameters)| parameters.len() == COUNT)
}

pub(super) fn takes_plain_pointer(Scene { ir, .. }: Scene<'_>, function: ValueId) -> bool {
    signature(ir, function).is_ok_and(|(_, parameters)| parameters.contains(&TypeId::PTR))
}

pub(super) fn gives_nothing(Scene { ir, .. }: Scene<'_>, function: ValueId) -> bool {
    signature(ir, function).is_ok_and(|(result, _)| result == TypeId::VOID)
}

pub(super) fn gives_something(scene: Scene<'_>, function: ValueId) -> bool {
    !gives_nothing(scene, function)
}

/// Whether it has the type that our table of intrinsics gives it.
pub(super) fn has_known_type(Scene { ir, .. }: Scene<'_>, function: ValueId) -> bool {
    let both = ir.intrinsic(function).zip(ir.as_global(function));
    both.is_some_and(|(intrinsic, global)| {
        intrinsic.overloads_in(&ir.types, global.value_type).is_some()
    })
}

pub(super) fn has_one_lane(Scene { ir, .. }: Scene<'_>, function: ValueId) -> bool {
    let parts = ir.as_global(function).into_iter().flat_map(|it| ir.types[it.value_type].parts());
    parts.into_iter().any(|ty| ir.types.lanes(ty) == Some((1, false)))
}

pub(super) fn gives_vector(Scene { ir, .. }: Scene<'_>, function: ValueId) -> bool {
    signature(ir, function).is_ok_and(|(result, _)| ir.types.lanes(result).is_some())
}

pub(super) fn has_computed_length(Scene { ir, .. }: Scene<'_>, function: ValueId) -> bool {
    ir.users(function).any(|call| ir.operands(call).get(2).is_some_and(|&it| !ir.is_constant(it)))
}

pub(super) fn is_overloaded(Scene { ir, .. }: Scene<'_>, function: ValueId) -> bool {
    ir.name(function).ends_with(b".p0")
}

pub(super) fn is_for_other_space(Scene { ir, .. }: Scene<'_>, function: ValueId) -> bool {
    matches!(ir.name(function).rsplit(|&byte| byte == b'.').next(), Some([b'p', b'1'..=b'9', ..]))
}

/// A call's arguments, each with its attributes.
type Arguments = Vec<(ValueId, AttributeSet)>;

/// Has the calls of an intrinsic go to the function `name`, with what `edit` makes of their
/// arguments. Returns that function, if it is new.
fn redirect(
    step: &mut Step<'_>,
    function: ValueId,
    name: &[u8],
    edit: impl Fn(&mut Ir, &mut Arguments) -> Result<()>,
) -> Result<Option<ValueId>> {
    step.adaptation.omitted.insert(function);
    step.adaptation.added.retain(|&added| added != function);
    step.adaptation.changes_code = true;
    let mut new = None;
    for id in Vec::from_iter(step.ir.users(function)) {
        let (ir, adaptation) = (&mut *step.ir, &step.adaptation);
        ensure!(
            ir.callee(id) == Ok(function),
            "{} is used, and not just called",
            Quoted(ir.name(function))
        );
        let (call, mut operands) = (ir.call(id)?.clone(), ir.operands(id).to_vec());
        let set = |index| adaptation.attributes(ir.attributes.at(call.attributes, index));
        let sets = [AttributeIndex::Function, AttributeIndex::Result].map(set);
        let count = call.split(&operands)[0].len();
        let passed = operands.drain(..count).zip(0..);
        let mut arguments =
            Vec::from_iter(passed.map(|(it, index)| (it, set(AttributeIndex::Parameter(index)))));
        edit(ir, &mut arguments)?;

        let parameters = arguments.iter().map(|it| ir.type_of(it.0)).collect();
        let signature = function_type(ir, ir.type_of(id), parameters)?;
        let sets = Vec::from_iter(sets.into_iter().chain(arguments.iter().map(|it| it.1)));
        let detail =
            ir.details.of_call(&Call { signature, attributes: ir.attributes.list(&sets), ..call });
        let (callee, is_new) = step.function(name, signature)?;
        new = new.or(is_new.then_some(callee));
        operands.pop();
        let operands = arguments.iter().map(|it| it.0).chain(operands).chain([callee]);
        step.adaptation.operands.insert(id, operands.collect());
        step.edit_operator(id, |operator| Operator { detail, ..operator });
    }
    Ok(new)
}

fn call_instead(step: &mut Step<'_>, function: ValueId, name: &[u8]) -> Result<Option<ValueId>> {
    redirect(step, function, name, |_, _| Ok(()))
}

pub(super) fn rename(step: &mut Step<'_>, function: ValueId, old: &str, new: &str) -> Result<()> {
    let rest = step.ir.name(function).get(PREFIX.len() + old.len()..).unwrap_or_default();
    call_instead(step, function, &[PREFIX, new.as_bytes(), rest].concat()).map(drop)
}

pub(super) fn drop_overloads(step: &mut Step<'_>, function: ValueId) -> Result<()> {
    let mut name = step.ir.name(function);
    while let Some(shorter) = name.strip_suffix(b".p0") {
        name = shorter;
    }
    call_instead(step, function, &Vec::from(name)).map(drop)
}

/// A size of -1 stands for the whole object.
pub(super) fn pass_size(step: &mut Step<'_>, function: ValueId) -> Result<()> {
    let (name, size) = (step.ir.name(function).to_vec(), step.ir.const_signed(TypeId::I64, -1)?);
    let edit = |_: &mut Ir, arguments: &mut Arguments| {
        arguments.insert(0, (size, AttributeSet::default()));
        Ok(())
    };
    redirect(step, function, &name, edit).map(drop)
}

/// Turns the `align` of a masked access's address into the argument after it.
pub(super) fn pass_alignment(step: &mut Step<'_>, function: ValueId) -> Result<()> {
    let name = step.ir.name(function).to_vec();
    let address = usize::from(signature(step.ir, function)?.0 == TypeId::VOID);
    let edit = |ir: &mut Ir, arguments: &mut Arguments| {
        let (_, set) =
            arguments.get_mut(address).ok_or_else(|| misuse!("the call has no address"))?;
        let align = ir.attributes.find(*set, AttributeKind::ALIGN);
        let bytes = match align.map(|id| &ir.attributes[id]) {
            Some(&Attribute::Number(_, bytes)) => bytes,
            _ => 1,
        };
        let others = ir.attributes.members(*set).iter().copied().filter(|&id| Some(id) != align);
        *set = ir.attributes.set(&mut others.collect());
        arguments
            .insert(address + 1, (ir.const_unsigned(TypeId::I32, bytes)?, AttributeSet::default()));
        Ok(())
    };
    redirect(step, function, &name, edit).map(drop)
}

/// What C's mathematical functions have after their names for the intrinsic's type. Any other
/// parameter or result has to be of that type too, or an `int`.
fn c_suffix(ir: &Ir, function: ValueId) -> Option<&'static str> {
    let (result, parameters) = signature(ir, function).ok()?;
    let float = *parameters.first()?;
    let mut all = ir.types[result].parts().chain(parameters.iter().copied());
    let suffixes = [(FloatKind::Float, "f"), (FloatKind::Double, ""), (FloatKind::X86Fp80, "l")];
    let (_, suffix) = suffixes.into_iter().find(|it| it.0.ty() == float)?;
    all.all(|ty| ty == float || ty == TypeId::I32).then_some(suffix)
}

pub(super) fn is_in_c_library(Scene { ir, .. }: Scene<'_>, function: ValueId) -> bool {
    c_suffix(ir, function).is_some()
}

/// The straight code of a function that stands for an intrinsic.
struct Helper<'a> {
    ir: &'a mut Ir,
    end: Place,
}

impl Helper<'_> {
    fn add(
        &mut self,
        operator: impl Into<Operator>,
        operands: &[ValueId],
        ty: TypeId,
    ) -> Result<ValueId> {
        self.ir.add_instruction(Parts::new(operator, operands).of_type(ty), b"", Some(self.end))
    }
}

/// Has the calls of an intrinsic go to an internal function, which returns what `body` computes
/// from its arguments and the type of its result.
fn emulate(
    step: &mut Step<'_>,
    function: ValueId,
    body: impl FnOnce(&mut Helper<'_>, &[ValueId], TypeId) -> Result<ValueId>,
) -> Result<()> {
    let name = [b"irmeta.", &step.ir.name(function)[PREFIX.len()..]].concat();
    let Some(helper) = call_instead(step, function, &name)? else { return Ok(()) };
    let ir = &mut *step.ir;
    ir.edit_properties(helper, |properties| properties.linkage = Linkage::Internal)?;
    let (result, _) = signature(ir, helper)?;
    let arguments = ir.global_of(helper, GlobalClass::Function)?.arguments.clone();
    let mut helper = Helper { end: Place::end_of(ir.add_block(helper, b"", None)?), ir };
    let value = body(&mut helper, &arguments, result)?;
    helper.add(Opcode::Ret, &[value], TypeId::VOID).map(drop)
}

/// `scmp` and `ucmp` give 1 for greater, less 1 for less.
pub(super) fn compare_twice(step: &mut Step<'_>, function: ValueId) -> Result<()> {
    let words =
        if stem(step.ir, function) == b"scmp" { [b"sgt", b"slt"] } else { [b"ugt", b"ult"] };
    emulate(step, function, |helper, arguments, result| {
        let mut outcomes = Vec::new();
        for predicate in words.into_iter().filter_map(|word| Predicate::of_word(Opcode::ICmp, word))
        {
            let holds = helper.add(
                Operator::new(Opcode::ICmp, Detail::Predicate(predicate)),
                arguments,
                result,
            )?;
            outcomes.push(helper.add(Opcode::ZExt, &[holds], result)?);
        }
        helper.add(Opcode::Sub, &outcomes, result)
    })
}

pub(super) fn return_argument(step: &mut Step<'_>, function: ValueId) -> Result<()> {
    emulate(step, function, |_, arguments, _| Ok(arguments[0]))
}

/// Calls the C library's function, as code generation would. Where the intrinsic gives a pair,
/// that function stores the second part through a pointer, and `sincos` the first too.
pub(super) fn call_c_library(step: &mut Step<'_>, function: ValueId) -> Result<()> {
    let stem = stem(step.ir, function);
    let name = [stem, c_suffix(step.ir, function).unwrap_or_default().as_bytes()].concat();
    let (result, parameters) = signature(step.ir, function)?;
    let &[first, second] = step.ir.types.struct_elements(result).unwrap_or_default() else {
        return call_instead(step, function, &name).map(drop);
    };
    let (returned, stored) =
        if stem == b"sincos" { (TypeId::VOID, vec![first, second]) } else { (first, vec![second]) };
    let parameters = [parameters, &vec![TypeId::PTR; stored.len()]].concat();
    let signature = function_type(step.ir, returned, parameters)?;
    let (callee, _) = step.function(&name, signature)?;
    emulate(step, function, |helper, arguments, result| {
        let slot = |&ty: &TypeId| {
            let one = helper.ir.const_unsigned(TypeId::I32, 1)?;
            helper.add(
                Operator::new(Opcode::Alloca, Detail::Allocation(ty, None)),
                &[one],
                TypeId::PTR,
            )
        };
        let slots = stored.iter().map(slot).collect::<Result<Vec<_>>>()?;
        let call = Operator::new(Opcode::Call, helper.ir.details.of_call(&Call::new(signature)));
        let given = helper.add(call, &[arguments, &slots, &[callee]].concat(), returned)?;
        let mut parts = Vec::from_iter((returned != TypeId::VOID).then_some(given));
        for (&slot, &ty) in slots.iter().zip(&stored) {
            parts.push(helper.add(
                Operator::new(Opcode::Load, Detail::Access(Default::default())),
                &[slot],
                ty,
            )?);
        }
        let empty = helper.ir.const_poison(result)?;
        parts.into_iter().zip(0..).try_fold(empty, |pair, (part, index)| {
            let insert = Operator::new(Opcode::InsertValue, helper.ir.details.of_indices(&[index]));
            helper.add(insert, &[pair, part], result)
        })
    })
}
