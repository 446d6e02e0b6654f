//! Every difference between the releases that the schema and `intrinsics.txt` do not already give.
//! `docs/releases.md` is generated from all three.
//!
//! A row that names no remedy is refused. Where several rows match one thing, they are applied in
//! this order.

use super::code::{self, any};
use super::difference::{Difference, Fix, Subject::*, since, until};
use super::{attributes, intrinsics, locals, nodes, statements};
use crate::code::{AtomicUpdate as Update, Opcode as O, OperatorFlags as Flags};
use crate::dwarf::*;
use crate::module::{FlagBehavior, KindId, RecordKind, Spelling as S};
use crate::schema::{Field as F, Kind as K};

const AS_NUMBER: &str = "its number is written";
const AS_BITS: &str = "the bits are written after `0x`";
const RENUMBERED: &str = "they are numbered anew";
const UNLOCATED: &str = "a variable that needs it has no value there";
const UNNAMED: &str = "that memory is not named";
const RENAMED: &str = "its earlier name is written";
const IN_C: &str = "the C library's function is called";
const HELPER: &str = "an internal function takes its place";
const MORE_FRAMES: &str = "more functions keep a frame pointer";

const LANGUAGE: &[F] = &[F::Language, F::RuntimeLang];
const CALLS: &[O] = &[O::Call, O::Invoke];
const SIZED: &[K] = &[K::BasicType, K::StringType, K::DerivedType, K::CompositeType];

#[rustfmt::skip]
pub(super) static DIFFERENCES: &[Difference] = &[
    // Debug records.
    since(16, "`#dbg_assign`", Statement(RecordKind::Assign))
        .omit("only the assigned value is written", Fix::Value(statements::convert)),
    since(16, "the declaration of `llvm.dbg.assign`", Global(statements::declares_assignments))
        .upgrade("it is left out", Fix::Value(statements::omit_declaration)),
    since(16, "the node kind", Kind(K::AssignId)).left_out(),
    since(16, "the node kind DIAssignID, as an argument", Operator(&[O::Call], statements::passes_assignment_id)),
    since(19, "debug records", Record).respell("calls to `llvm.dbg.*` are written", Fix::Rewrite),
    until(18, "calls to `llvm.dbg.*`", DebugCall).upgrade("records are written", Fix::Value(statements::convert)),
    until(18, "declarations of `llvm.dbg.*`", Global(statements::is_declaration))
        .upgrade("they are left out", Fix::Value(statements::omit_declaration)),
    since(22, "`#dbg_declare_value`", Statement(RecordKind::DeclareValue)),

    // Where a function's entities are listed.
    since(17, "imports in `retainedNodes`", Node(&[K::Subprogram], locals::retains::<true>))
        .respell("they move to the unit", Fix::Node(locals::to_unit::<true>)),
    since(23, "static variables and types in `retainedNodes`", Node(&[K::Subprogram], locals::retains::<false>))
        .respell("they move to the unit", Fix::Node(locals::to_unit::<false>)),
    until(22, "a function's variables, enumerations and imports in a unit's lists", Node(&[K::CompileUnit], locals::unit_lists_locals))
        .respell("they move to the function's `retainedNodes`", Fix::Node(locals::locals_to_functions)),
    until(22, "a function's types in a unit's `retainedTypes`", Node(&[K::CompileUnit], locals::unit_retains_local_types))
        .upgrade("they move to the function's `retainedNodes`", Fix::Node(locals::types_to_functions)),

    // Other debug info.
    since(15, "global variables without a `name`, such as string literals", Node(&[K::GlobalVariable, K::GlobalVariableExpression], nodes::is_nameless))
        .omit("their debug info is left out", Fix::LeaveOut),
    since(17, "`nameTableKind: Apple`", Number(K::CompileUnit, F::NameTableKind, DINameTableApple.0))
        .omit("it is left out", Fix::Number(DINameTableDefault.0)),
    since(18, "static members with the tag `DW_TAG_variable`", Number(K::DerivedType, F::Tag, DW_TAG_variable.0))
        .respell("they get `DW_TAG_member`", Fix::Number(DW_TAG_member.0)),
    since(18, "units in which only some files have a `source`", Node(&[K::Subprogram], nodes::mixes_sources))
        .omit("all sources are left out", Fix::Module(nodes::leave_sources_out)),
    since(16, "an empty `source`", Node(&[K::File], nodes::has_empty_source)).omit("it is left out", Fix::Node(nodes::leave_source_out)),
    since(16, "calls without a location to a declaration with `!dbg`", Operator(CALLS, nodes::lacks_location::<true>))
        .omit("the declaration loses its `!dbg`", Fix::Value(nodes::detach_from_callee)),
    since(16, "calls without a location to a weak function with `!dbg`", Operator(CALLS, nodes::lacks_location::<false>)),
    since(21, "`!DIAssignID` on intrinsics other than `llvm.memcpy` and its kin", Attachment(KindId::ASSIGN_ID, nodes::is_on_rare_intrinsic))
        .from(16).left_out(),
    since(19, "subranges with neither a `count` nor an `upperBound`", Node(&[K::Subrange, K::GenericSubrange], nodes::is_open))
        .respell("they get the unknown count, -1", Fix::Node(nodes::count_as_unknown)),
    since(19, "the tag `DW_TAG_LLVM_ptrauth_type`", Number(K::DerivedType, F::Tag, DW_TAG_LLVM_ptrauth_type.0)),
    since(19, "the tag `DW_TAG_template_alias`", Number(K::DerivedType, F::Tag, DW_TAG_template_alias.0)),
    since(21, "the tag `DW_TAG_variant`", Number(K::CompositeType, F::Tag, DW_TAG_variant.0)),
    since(21, "a `size` or an `offset` that is computed at run time", Node(SIZED, nodes::has_computed_size)),
    since(22, "a member as a bound of a DISubrangeType", Node(&[K::SubrangeType], nodes::has_member_as_bound)),
    since(22, "a set of a DISubrangeType", Node(&[K::DerivedType], nodes::is_set_of_subrange)),
    since(22, "`DIFlagNameIsSimplified`", Flag(DIFlagNameIsSimplified)).left_out(),
    until(22, "subprograms without a `type`", Node(&[K::Subprogram], nodes::has_no_type))
        .respell("they get that of `void ()`", Fix::Node(nodes::give_type)),
    until(22, "two retained variables for one argument", Node(&[K::Subprogram], nodes::retains_argument_twice)),
    since(17, "the operation", Operations(&[DW_OP_eq, DW_OP_ne, DW_OP_gt, DW_OP_ge, DW_OP_lt, DW_OP_le, DW_OP_LLVM_entry_value]))
        .omit(UNLOCATED, Fix::LeaveOut),
    since(19, "the operation", Operations(&[DW_OP_LLVM_extract_bits_sext, DW_OP_LLVM_extract_bits_zext]))
        .omit(UNLOCATED, Fix::LeaveOut),
    since(22, "the operation", Operations(&[DW_OP_rot, DW_OP_neg, DW_OP_abs]))
        .omit(UNLOCATED, Fix::LeaveOut),
    since(16, "the name", Names(LANGUAGE, "DW_LANG_Ada2005 DW_LANG_Ada2012 DW_LANG_C17 DW_LANG_C_plus_plus_17 \
        DW_LANG_C_plus_plus_20 DW_LANG_Crystal DW_LANG_Fortran18 DW_LANG_Kotlin DW_LANG_Zig")).respell(AS_NUMBER, Fix::Rewrite),
    since(17, "the name", Names(LANGUAGE, "DW_LANG_Mojo")).respell(AS_NUMBER, Fix::Rewrite),
    since(19, "the name", Names(LANGUAGE, "DW_LANG_Assembly DW_LANG_CPP_for_OpenCL DW_LANG_C_sharp DW_LANG_GLSL \
        DW_LANG_GLSL_ES DW_LANG_HIP DW_LANG_HLSL DW_LANG_Hylo DW_LANG_Move DW_LANG_OpenCL_CPP DW_LANG_Ruby \
        DW_LANG_SYCL")).respell(AS_NUMBER, Fix::Rewrite),
    since(20, "the name", Names(LANGUAGE, "DW_LANG_Metal")).respell(AS_NUMBER, Fix::Rewrite),
    since(23, "the name", Names(&[F::SourceLanguageName], "DW_LNAME_HIP")).respell(AS_NUMBER, Fix::Rewrite),
    since(18, "the name", Names(&[F::Cc], "DW_CC_LLVM_M68kRTD")).respell(AS_NUMBER, Fix::Rewrite),
    since(19, "the name", Names(&[F::Cc], "DW_CC_LLVM_PreserveNone DW_CC_LLVM_RISCVVectorCall DW_CC_LLVM_SwiftTail"))
        .respell(AS_NUMBER, Fix::Rewrite),
    since(21, "the name", Names(&[F::Cc], "DW_CC_LLVM_DeviceKernel DW_CC_LLVM_RISCVVLSCall")).respell(AS_NUMBER, Fix::Rewrite),

    // Other metadata.
    since(15, "the behaviour Min of module flags", Behavior(FlagBehavior::Min))
        .omit("Error is written instead", Fix::Node(nodes::make_flag_strict)),
    since(17, "tuples in `!annotation`", Attachment(KindId::ANNOTATION, nodes::holds_tuple))
        .omit("their strings are listed one by one", Fix::Node(nodes::flatten)),
    since(17, "`!range` on a vector", Attachment(KindId::RANGE, nodes::is_on_vector)).left_out(),
    since(19, "the origin of branch weights", Attachment(KindId::PROF, nodes::has_origin))
        .omit("it is left out", Fix::Node(nodes::leave_origin_out)),
    since(20, "the sizes of contexts in `!memprof`", Attachment(KindId::MEMPROF, nodes::has_context_sizes)).from(15)
        .omit("they are left out", Fix::Node(nodes::leave_context_sizes_out)),
    since(22, "`!prof` that is `\"unknown\"`", Attachment(KindId::PROF, nodes::is_unknown_profile)).left_out(),
    since(22, "attachments on an ifunc", Global(nodes::is_ifunc_with_attachments))
        .omit("they are left out", Fix::Value(nodes::detach_all)),
    since(23, "`!callee_type` without offsets", Attachment(KindId::CALLEE_TYPE, nodes::has_entry_of::<1>)).from(22).left_out(),
    until(22, "`!callee_type` with offsets", Attachment(KindId::CALLEE_TYPE, nodes::has_entry_of::<2>)).left_out(),
    until(22, "`!memprof` without `!callsite`", Attachment(KindId::MEMPROF, nodes::has_no_call_site)).left_out(),
    until(22, "`!prof` that counts one value twice", Attachment(KindId::PROF, nodes::counts_value_twice)).left_out(),
    until(22, "`!noundef` that is not an empty tuple on a load", Attachment(KindId::NOUNDEF, nodes::is_odd_noundef)).left_out(),
    until(22, "`!invariant.load` on neither a load nor an intrinsic", Attachment(KindId::INVARIANT_LOAD, nodes::is_odd_invariant)).left_out(),

    // Spellings.
    since(16, "`ptr` after a typed pointer", Spelling(S::MixedPointers)).from(15),
    since(15, "`uwtable` with a kind", Spelling(S::TableKind)).respell("`uwtable` is written", Fix::Rewrite),
    until(13, "a ThinLTO summary", Spelling(S::Summary))
        .upgrade("that of another release is left out, with a warning", Fix::Module(nodes::leave_summary_out)),
    since(16, "address spaces by name", Spelling(S::SpaceName)).respell("their numbers are written", Fix::Rewrite),
    since(18, "`splat`", Spelling(S::Splat)).respell("each lane is written", Fix::Rewrite),
    since(18, "gaps in the numbers of locals", Spelling(S::LocalGap)).respell(RENUMBERED, Fix::Rewrite),
    since(19, "gaps in the numbers of globals", Spelling(S::GlobalGap)).respell(RENUMBERED, Fix::Rewrite),
    since(19, "one name for several overloads of an intrinsic", Global(code::has_several_types)),
    until(22, "`uselistorder_bb`", Spelling(S::BlockOrder)).omit("all orders of uses are left out", Fix::Rewrite),
    since(18, "intrinsics that are not declared", Global(code::is_implied)).respell("they are declared", Fix::Value(code::declare)),
    since(19, "`nusw`, and `nuw` in a constant", Spelling(S::Wrapping)).respell("the rest is written", Fix::Rewrite),
    since(20, "comments in `/* */`", Spelling(S::BlockComment)).omit("they are left out", Fix::Rewrite),
    since(23, "floats such as `f0x3C00` and `+inf`", Spelling(S::FloatLiteral)).respell(AS_BITS, Fix::Rewrite),
    since(23, "decimals that are rounded, or wider than a `double`", Spelling(S::RoundedFloat)).respell(AS_BITS, Fix::Rewrite),
    until(22, "a float's bits after `0x`", Spelling(S::HexFloat)).upgrade("a literal is written", Fix::Rewrite),
    since(21, "the word `errnomem`", Spelling(S::ErrnoMemory)).from(16).respell(UNNAMED, Fix::Rewrite),
    since(22, "the words `target_mem0` and `target_mem1`", Spelling(S::TargetLocation)).from(16).respell(UNNAMED, Fix::Rewrite),
    since(23, "`target_mem` for all of a target's memory", Spelling(S::TargetMemory)).respell("each part is named", Fix::Rewrite),
    since(23, "several lines in one `module asm`", Spelling(S::AssemblyBlock)).respell("each gets its own", Fix::Rewrite),
    since(23, "the properties of `module asm`", Spelling(S::AssemblyProperties)).omit("they are left out", Fix::Rewrite),

    // Types and layout.
    since(16, "target extension types", Type(code::is_target_type)),
    since(20, "variables of a target extension type that is not SPIR-V's", Global(code::is_of_later_target_type)).from(16),
    since(17, "structs of scalable vectors in memory", Operator(&[O::Alloca, O::Load, O::Store], code::stores_struct_of_scalable)),
    since(21, "vectors of a target extension type", Type(code::is_vector_of_target_type)).from(16),
    since(18, "arrays of scalable vectors", Type(code::is_array_of_scalable)),
    since(18, "structs on x86 whose layout needs an `i128` aligned to 16 bytes", Type(code::depends_on_wide_alignment)),
    until(19, "the type `x86_mmx`", Spelling(S::Mmx)),
    since(23, "the spelling `b8`", Spelling(S::ByteType)),
    since(23, "byte types", Type(code::is_byte_type)),
    since(22, "`pe`, `pu` and names of address spaces in a data layout", Layout(code::describes_pointers)),
    since(23, "`pz` and `po` in a data layout", Layout(code::describes_null)),

    // Instructions and constants.
    since(18, "`disjoint` on", OperatorFlags(&[O::Or], Flags::DISJOINT)).left_out(),
    since(18, "`nneg` on", OperatorFlags(&[O::ZExt], Flags::NON_NEGATIVE)).left_out(),
    since(19, "`nneg` on", OperatorFlags(&[O::UIToFP], Flags::NON_NEGATIVE)).left_out(),
    since(19, "`nuw` or `nusw` on", OperatorFlags(&[O::GetElementPtr], Flags::NUW.with(Flags::NUSW))).left_out(),
    since(19, "`nuw` or `nsw` on", OperatorFlags(&[O::Trunc], Flags::NUW.with(Flags::NSW))).left_out(),
    since(20, "`samesign` on", OperatorFlags(&[O::ICmp], Flags::SAME_SIGN)).left_out(),
    since(20, "fast math on", OperatorFlags(&[O::FPTrunc, O::FPExt], Flags::FAST)).left_out(),
    since(23, "fast math on", OperatorFlags(&[O::UIToFP, O::SIToFP], Flags::FAST)).left_out(),
    since(20, "fast math on a struct", Operator(&[O::Call, O::Phi, O::Select], code::has_fast_math_on_struct))
        .omit("it is left out", Fix::Value(code::leave_fast_math_out)),
    since(19, "`inrange` with offsets", Constant(code::has_offset_range))
        .omit("it is left out", Fix::Value(code::leave_range_out)),
    until(18, "`inrange` before an index", Constant(code::has_index_range))
        .omit("it is left out", Fix::Value(code::leave_range_out)),
    since(22, "`ptrtoaddr`", Operator(&[O::PtrToAddr], any)).respell("`ptrtoint` is written", Fix::Value(code::as_ptrtoint)),
    since(16, "`dso_local_equivalent` before its function", Constant(code::precedes_its_function)),
    since(19, "`ptrauth` constants", Constant(code::is_signed_pointer)),
    since(22, "a deactivation symbol in `ptrauth`", Constant(code::has_deactivation_symbol)),
    since(15, "`atomicrmw` with", Updates(&[Update::FMax, Update::FMin])),
    since(16, "`atomicrmw` with", Updates(&[Update::UIncWrap, Update::UDecWrap])),
    since(20, "`atomicrmw` with", Updates(&[Update::USubCond, Update::USubSat])),
    since(21, "`atomicrmw` with", Updates(&[Update::FMaximum, Update::FMinimum])),
    since(15, "`atomicrmw` of a pointer", Operator(&[O::AtomicRMW], code::exchanges_pointer)),
    since(19, "`atomicrmw` of a vector", Operator(&[O::AtomicRMW], code::is_atomic_on_vector)),
    since(22, "atomic loads and stores of vectors", Operator(&[O::Load, O::Store], code::is_atomic_on_vector)),
    since(15, "`callbr` with `!` constraints", Operator(&[O::CallBr], code::has_label_constraints)),
    until(14, "`callbr` with its blocks as arguments", Operator(&[O::CallBr], code::has_label_arguments)),
    since(20, "metadata in an operand bundle", Operator(CALLS, code::bundles_metadata)),
    until(22, "a `bitcast` between `musttail` and `ret`", Operator(&[O::BitCast], code::follows_must_tail)),
    until(22, "calls with `ptx_kernel`", Operator(CALLS, code::calls_ptx_kernel)),
    since(22, "`callbr` of an intrinsic", Operator(&[O::CallBr], code::calls_function)),
    until(14, "constant expressions of", Expression(&[O::ExtractValue, O::InsertValue, O::UDiv, O::SDiv, O::URem, O::SRem,
        O::FAdd, O::FSub, O::FMul, O::FDiv, O::FRem])),
    until(15, "constant expressions of", Expression(&[O::FNeg])),
    until(16, "constant expressions of", Expression(&[O::Select])),
    until(17, "constant expressions of", Expression(&[O::And, O::Or, O::LShr, O::AShr, O::ZExt, O::SExt, O::FPTrunc, O::FPExt,
        O::UIToFP, O::SIToFP, O::FPToUI, O::FPToSI])),
    until(18, "constant expressions of", Expression(&[O::ICmp, O::FCmp, O::Shl])),
    until(20, "constant expressions of", Expression(&[O::Mul])),

    // Globals.
    since(15, "a variable's words for sanitizers", Global(code::has_sanitizers))
        .omit("they are left out", Fix::Value(code::leave_sanitizers_out)),
    since(16, "aliases that are `available_externally`", Global(code::is_available_alias)),
    since(18, "`code_model`", Global(code::has_code_model)).omit("it is left out", Fix::Value(code::leave_code_model_out)),
    since(23, "`prefalign`", Global(code::has_preferred_align)).omit("it is left out", Fix::Value(code::leave_preferred_align_out)),
    since(16, "the calling convention", Conventions(102, 103)),
    since(17, "the calling convention", Conventions(104, 105)),
    since(18, "the calling convention", Conventions(106, 107)),
    since(19, "the calling convention", Conventions(21, 21)),
    since(19, "the calling convention", Conventions(110, 111)),
    since(21, "the calling convention", Conventions(112, 123)),
    since(22, "the calling convention", Conventions(124, 127)),

    // Attributes.
    since(15, "the attribute", Attributes("allocalign allockind allocptr nosanitize_bounds")).left_out(),
    since(15, "the attribute", Attributes("fn_ret_thunk_extern presplitcoroutine")),
    since(16, "the attribute", Attributes("skipprofile")).left_out(),
    since(17, "the attribute", Attributes("nofpclass")).left_out(),
    since(18, "the attribute", Attributes("coro_only_destroy_when_complete dead_on_unwind optdebug writable")).left_out(),
    since(19, "the attribute", Attributes("initializes range sanitize_numerical_stability")).left_out(),
    since(19, "the attribute", Attributes("hybrid_patchable")),
    since(20, "the attribute", Attributes("coro_elide_safe nodivergencesource noext sanitize_realtime \
        sanitize_realtime_blocking sanitize_type")).left_out(),
    since(21, "the attribute", Attributes("dead_on_return")).left_out(),
    since(22, "the attribute", Attributes("nocreateundeforpoison sanitize_alloc_token")).left_out(),
    since(23, "the attribute", Attributes("flatten noipa")).left_out(),
    since(23, "the attribute", Attributes("nooutline")).respell("it is written as a string", Fix::Attribute(attributes::as_string)),
    since(23, "the attribute", Attributes("denormal_fpenv"))
        .respell("`\"denormal-fp-math\"` is written", Fix::Attribute(attributes::as_denormal_strings)),
    since(23, "`dead_on_return` with a size", Attribute("dead_on_return", attributes::has_size)).from(21).left_out(),
    since(20, "`captures` with more than `none`", Attribute("captures", attributes::captures_something)).left_out(),
    since(20, "the attribute", Attributes("captures")).respell("`nocapture` is written", Fix::Attribute(attributes::as_nocapture)),
    since(21, "`captures(none)` in place of `nocapture`", Attribute("captures", |it| !attributes::captures_something(it))).from(20)
        .upgrade("`nocapture` is written", Fix::Attribute(attributes::as_nocapture)),
    since(22, "effects on a target's own memory", Attribute("memory", attributes::singles_out_target)).from(16)
        .respell("they count as `inaccessiblemem`", Fix::Attribute(attributes::without_target)),
    since(21, "effects on `errno` alone", Attribute("memory", attributes::singles_out_errno)).from(16)
        .respell("they count as effects on other memory", Fix::Attribute(attributes::without_errno)),
    since(16, "the attribute", Attributes("memory"))
        .respell("`readonly`, `argmemonly` and their kin are written", Fix::Attribute(attributes::as_old_effects)),
    since(15, "`uwtable(sync)`", Attribute("uwtable", attributes::is_synchronous))
        .respell("`uwtable` is written", Fix::Attribute(attributes::as_asynchronous)),
    since(20, "an empty `range`", Attribute("range", attributes::is_empty_range)).from(19).left_out(),
    since(20, "on a struct, the attribute", AttributeOn("nofpclass", code::is_struct)).from(17).left_out(),
    since(19, "`\"branch-target-enforcement\"` and its kin without a value", Attribute("", attributes::protects_branches))
        .respell("they get `\"true\"`", Fix::Attribute(attributes::as_true)),
    since(19, "`\"frame-pointer\"=\"reserved\"`", Attribute("", attributes::reserves_frame_pointer))
        .omit(MORE_FRAMES, Fix::Attribute(attributes::with_more_frame_pointers)),
    since(22, "`\"frame-pointer\"=\"non-leaf-no-reserve\"`", Attribute("", attributes::frees_frame_pointer_in_leaves))
        .omit(MORE_FRAMES, Fix::Attribute(attributes::with_more_frame_pointers)),

    // Intrinsics. Any other that `intrinsics.txt` has for a later release is refused.
    since(22, "the form without a size of", Intrinsics("lifetime.start lifetime.end", intrinsics::takes::<1>))
        .respell("it gets the size -1", Fix::Value(intrinsics::pass_size)),
    since(22, "the form without an alignment of", Intrinsics("masked.load masked.store masked.gather masked.scatter", intrinsics::takes::<3>))
        .respell("`align` becomes an argument", Fix::Value(intrinsics::pass_alignment)),
    since(15, "`ptr` in", Intrinsics("experimental.gc.statepoint", intrinsics::takes_plain_pointer)),
    since(22, "the form without a result of", Intrinsics("coro.end coro.end.async", intrinsics::gives_nothing)),
    until(21, "the form with a result of", Intrinsics("coro.end coro.end.async", intrinsics::gives_something)),
    since(18, "the form with a token of", Intrinsics("coro.end", intrinsics::takes::<3>)),
    since(16, "the present type of", Intrinsics("x86.avx512bf16.*", intrinsics::has_known_type)),
    since(16, "the present type of", Intrinsics("aarch64.sme.ld1* aarch64.sme.st1* aarch64.sme.zero", intrinsics::has_known_type)).from(15),
    since(18, "the present type of", Intrinsics("aarch64.sme.ldr aarch64.sme.str", intrinsics::has_known_type)).from(15),
    since(21, "the present type of", Intrinsics("x86.avx10.mask.vcvt2ps2phx.256 x86.avx10.mask.vcvtph2ibs256 x86.avx10.mask.vcvtph2iubs256 \
        x86.avx10.mask.vcvtps2ibs256 x86.avx10.mask.vcvtps2iubs256 x86.avx10.mask.vcvttph2ibs256 x86.avx10.mask.vcvttph2iubs256 \
        x86.avx10.mask.vcvttps2ibs256 x86.avx10.mask.vcvttps2iubs256", intrinsics::has_known_type)).from(20),
    since(17, "the present type of", Intrinsics("xray.customevent xray.typedevent", intrinsics::has_known_type)),
    since(19, "the present type of", Intrinsics("instrprof.mcdc.tvbitmap.update", intrinsics::has_known_type)),
    since(22, "the present type of", Intrinsics("x86.avx2.vpdp* x86.avx10.vpdp* x86.avx512.vpdp*", intrinsics::has_known_type)),
    until(22, "pointers as references in", Intrinsics("wasm.ref.* wasm.table.fill.* wasm.table.get.* wasm.table.grow.* wasm.table.set.*", intrinsics::has_known_type)),
    since(20, "`<1 x i64>` in", Intrinsics("x86.mmx.* x86.sse.* x86.ssse3.*", intrinsics::has_one_lane)),
    since(18, "vectors in", Intrinsics("lrint llrint", intrinsics::gives_vector)),
    since(20, "vectors in", Intrinsics("lround llround", intrinsics::gives_vector)),
    since(19, "a length that is not constant in", Intrinsics("memcpy.inline memset.inline", intrinsics::has_computed_length)),
    since(16, "overloads of", Intrinsics("var.annotation", intrinsics::is_overloaded)).respell(RENAMED, Fix::Value(intrinsics::drop_overloads)),
    since(18, "overloads of", Intrinsics("stacksave stackrestore", intrinsics::is_overloaded)).respell(RENAMED, Fix::Value(intrinsics::drop_overloads)),
    since(19, "overloads of", Intrinsics("eh.typeid.for va_start va_end va_copy", intrinsics::is_overloaded)).respell(RENAMED, Fix::Value(intrinsics::drop_overloads)),
    since(21, "overloads of", Intrinsics("thread.pointer", intrinsics::is_overloaded)).respell(RENAMED, Fix::Value(intrinsics::drop_overloads)),
    since(23, "overloads of", Intrinsics("returnaddress clear_cache", intrinsics::is_overloaded)).respell(RENAMED, Fix::Value(intrinsics::drop_overloads)),
    since(18, "other address spaces in", Intrinsics("stacksave stackrestore", intrinsics::is_for_other_space)),
    since(19, "other address spaces in", Intrinsics("eh.typeid.for va_start va_end va_copy", intrinsics::is_for_other_space)),
    since(21, "other address spaces in", Intrinsics("thread.pointer", intrinsics::is_for_other_space)),
    since(23, "other address spaces in", Intrinsics("returnaddress clear_cache", intrinsics::is_for_other_space)),
    since(15, "the name", Intrinsics("vector.extract vector.insert", any)).respell(RENAMED, Fix::Rename("", "experimental.")),
    since(16, "the name", Intrinsics("get.rounding", any)).respell(RENAMED, Fix::Rename("get.rounding", "flt.rounds")),
    since(19, "the name", Intrinsics("vector.reverse", any)).respell(RENAMED, Fix::Rename("", "experimental.")),
    since(19, "the name", Intrinsics("vector.splice", any)).respell(RENAMED, Fix::Rename("", "experimental.")),
    since(19, "the name", Intrinsics("vector.interleave2 vector.deinterleave2", any)).from(17).respell(RENAMED, Fix::Rename("", "experimental.")),
    since(20, "the name", Intrinsics("stepvector", any)).respell(RENAMED, Fix::Rename("", "experimental.")),
    since(22, "the name", Intrinsics("vector.partial.reduce.add", any)).from(19).respell(RENAMED, Fix::Rename("", "experimental.")),
    since(16, "the intrinsic", Intrinsics("threadlocal.address", intrinsics::takes::<1>)).respell(HELPER, Fix::Value(intrinsics::return_argument)),
    since(19, "the intrinsic", Intrinsics("scmp ucmp", intrinsics::takes::<2>)).respell(HELPER, Fix::Value(intrinsics::compare_twice)),
    since(17, "the intrinsic", Intrinsics("frexp ldexp", intrinsics::is_in_c_library)).respell(IN_C, Fix::Value(intrinsics::call_c_library)),
    since(18, "the intrinsic", Intrinsics("exp10", intrinsics::is_in_c_library)).respell(IN_C, Fix::Value(intrinsics::call_c_library)),
    since(19, "the intrinsic", Intrinsics("acos asin atan cosh sinh tan tanh", intrinsics::is_in_c_library)).respell(IN_C, Fix::Value(intrinsics::call_c_library)),
    since(20, "the intrinsic", Intrinsics("atan2 sincos", intrinsics::is_in_c_library)).respell(IN_C, Fix::Value(intrinsics::call_c_library)),
    since(21, "the intrinsic", Intrinsics("modf", intrinsics::is_in_c_library)).respell(IN_C, Fix::Value(intrinsics::call_c_library)),
    since(20, "the intrinsic", Intrinsics("fake.use", intrinsics::gives_nothing)).left_out(),
];
