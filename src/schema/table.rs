//! Every field of every specialised node, in the order in which LLVM prints them. The end of a
//! row says where the node's record in bitcode has the field.

use super::Field as F;
use super::row::*;
use super::{Class, Kind, Schema, Uniquing};
use crate::dwarf::*;

const SCOPE: Class = Class::SCOPE;
const LOCAL_SCOPE: Class = Class::LOCAL_SCOPE;
const TYPE: Class = Class::TYPE;
const ANY: Class = Class::OPERAND;
const EXPRESSION: Class = Kind::Expression.class();
const COMPUTED: Class = Class::VARIABLE.with("a DIVariable or a DIExpression", &[Kind::Expression]);
const ADA_BOUND: Class = QUANTITY
    .with("an integer, a DIVariable, a DIExpression or a DIDerivedType", &[Kind::DerivedType]);

const TAG: Row = named(F::Tag, Tag::FAMILY, 0xffff);
const LINE: Row = unsigned(F::Line, 32);
const ALIGN: Row = unsigned(F::Align, 32);
const FLAGS: Row = flags(F::Flags, Flags::FAMILY);
const ENCODING: Row = named(F::Encoding, Encoding::FAMILY, 0xff);
const EXTRA_INHABITANTS: Row = unsigned(F::NumExtraInhabitants, 32).since(20);
const MACRO_TYPE: Row = named(F::Type, MacroType::FAMILY, 0xff);

// All types have these five operands first.
const TYPE_FILE: Row = file(0);
const TYPE_SCOPE: Row = link(F::Scope, 1, SCOPE);
const TYPE_NAME: Row = text(F::Name, 2);
const SIZE: Row = quantity(F::Size, 3, Holds::Size);
const OFFSET: Row = quantity(F::Offset, 4, Holds::Size);

const fn file(position: u8) -> Row {
    link(F::File, position, Kind::File.class())
}

/// The schema of a kind that has fields of fixed names and places.
#[rustfmt::skip]
pub(super) const fn schema(kind: Kind) -> Schema {
    match kind {
        Kind::String | Kind::Constant | Kind::Local | Kind::Placeholder | Kind::Tuple
        | Kind::Expression | Kind::ArgList => Schema::new(0, &[]),

        Kind::Location => Schema::new(2, const { &[
            LINE.always().at(1),
            unsigned(F::Column, 16).at(2),
            link(F::Scope, 0, LOCAL_SCOPE).essential().coded(3, Coding::FromZero),
            link(F::InlinedAt, 1, Kind::Location.class()).at(4),
            boolean(F::IsImplicitCode).at(5),
            unsigned(F::AtomGroup, 61).since(21).at(6),
            unsigned(F::AtomRank, 3).since(21).at(7),
        ] }).trimmed_to(1).record(7),

        Kind::GlobalVariableExpression => Schema::new(2, const { &[
            link(F::Var, 0, Kind::GlobalVariable.class()).required().at(1),
            link(F::Expr, 1, EXPRESSION).required().at(2),
        ] }).record(37),

        // Any number of further operands follow the header; the text calls them `operands`.
        Kind::GenericNode => Schema::new(1, const { &[
            TAG.required().always().at(1),
            text(F::Header, 0).at(3),
        ] }).record(12),

        Kind::Subrange => Schema::new(4, const { &[
            quantity(F::Count, 0, Holds::Bound).not_empty().at(1),
            quantity(F::LowerBound, 1, Holds::Bound).at(2),
            quantity(F::UpperBound, 2, Holds::Bound).at(3),
            quantity(F::Stride, 3, Holds::Bound).at(4),
        ] }).tagged(DW_TAG_subrange_type).uniqued(Uniquing::BoundsByValue).record(13).versioned(4),

        Kind::GenericSubrange => Schema::new(4, const { &[
            quantity(F::Count, 0, Holds::ExpressionBound).admitting(COMPUTED).at(1),
            quantity(F::LowerBound, 1, Holds::ExpressionBound).admitting(COMPUTED).at(2),
            quantity(F::UpperBound, 2, Holds::ExpressionBound).admitting(COMPUTED).at(3),
            quantity(F::Stride, 3, Holds::ExpressionBound).admitting(COMPUTED).at(4),
        ] }).tagged(DW_TAG_generic_subrange).record(45),

        Kind::Enumerator => Schema::new(1, const { &[
            text(F::Name, 0).required().always().at(2),
            big(F::Value).required().always().at(3),
            boolean(F::IsUnsigned).packed(0, 1),
            // Equal values of different widths are different nodes that print alike.
            unsigned(F::BitWidth, 24).default(64).printed(Printed::Never).at(1),
        ] }).tagged(DW_TAG_enumerator).record(14).versioned(4),

        Kind::BasicType => Schema::new(5, const { &[
            TAG.default(DW_TAG_base_type.0).at(1),
            TYPE_NAME.at(2),
            TYPE_SCOPE.since(23).at(11),
            TYPE_FILE.since(23).at(9),
            LINE.since(23).at(10),
            SIZE.at(3),
            ALIGN.at(4),
            unsigned(F::DataSize, 32).since(22).at(8),
            ENCODING.at(5),
            EXTRA_INHABITANTS.at(7),
            FLAGS.at(6),
        ] }).record(15),

        Kind::FixedPointType => Schema::new(5, const { &[
            TAG.default(DW_TAG_base_type.0).at(1),
            TYPE_NAME.at(2),
            TYPE_SCOPE.since(23).at(13),
            TYPE_FILE.since(23).at(11),
            LINE.since(23).at(12),
            SIZE.at(3),
            ALIGN.at(4),
            ENCODING.at(5),
            FLAGS.at(6),
            named(F::Kind, FixedPointKind::FAMILY, 2).always().at(7),
            signed(F::Factor).printed(Printed::IfScaled).at(8),
            big(F::Numerator).printed(Printed::IfRational).at(9),
            big(F::Denominator).printed(Printed::IfRational).at(10),
        ] }).since(21).record(49),

        Kind::StringType => Schema::new(8, const { &[
            TAG.default(DW_TAG_string_type.0).at(1),
            TYPE_NAME.at(2),
            link(F::StringLength, 5, ANY).at(3),
            link(F::StringLengthExpression, 6, ANY).at(4),
            link(F::StringLocationExpression, 7, ANY).at(5),
            SIZE.at(6),
            ALIGN.at(7),
            ENCODING.at(8),
        ] }).record(41),

        Kind::DerivedType => Schema::new(8, const { &[
            TAG.required().always().at(1),
            TYPE_NAME.at(2),
            TYPE_SCOPE.at(5),
            TYPE_FILE.at(3),
            LINE.at(4),
            link(F::BaseType, 5, TYPE).required().always().at(6),
            SIZE.at(7),
            ALIGN.at(8),
            OFFSET.at(9),
            FLAGS.at(10),
            link(F::ExtraData, 6, ANY).at(11),
            unsigned(F::DwarfAddressSpace, 32).optional().at(12),
            link(F::Annotations, 7, ANY).at(13),
            unsigned(F::PtrAuthKey, 3).needs(19).packed(14, 0),
            boolean(F::PtrAuthIsAddressDiscriminated).printed(Printed::IfAuthenticated).needs(19).packed(14, 4),
            unsigned(F::PtrAuthExtraDiscriminator, 16).needs(19).packed(14, 5),
            boolean(F::PtrAuthIsaPointer).printed(Printed::IfAuthenticated).needs(19).packed(14, 21),
            boolean(F::PtrAuthAuthenticatesNullValues).printed(Printed::IfAuthenticated).needs(19).packed(14, 22),
        ] }).uniqued(Uniquing::MemberByName).record(17),

        Kind::SubrangeType => Schema::new(10, const { &[
            TYPE_NAME.at(1),
            TYPE_SCOPE.at(4),
            TYPE_FILE.at(2),
            LINE.at(3),
            SIZE.at(5),
            ALIGN.at(6),
            FLAGS.at(7),
            link(F::BaseType, 5, TYPE).always().at(8),
            quantity(F::LowerBound, 6, Holds::TypedBound).admitting(ADA_BOUND).at(9),
            quantity(F::UpperBound, 7, Holds::TypedBound).admitting(ADA_BOUND).at(10),
            quantity(F::Stride, 8, Holds::TypedBound).at(11),
            quantity(F::Bias, 9, Holds::TypedBound).at(12),
        ] }).tagged(DW_TAG_subrange_type).uniqued(Uniquing::BoundsByValue).since(21).record(48),

        Kind::CompositeType => Schema::new(18, const { &[
            TAG.required().always().at(1),
            TYPE_NAME.at(2),
            TYPE_SCOPE.at(5),
            TYPE_FILE.at(3),
            LINE.at(4),
            link(F::BaseType, 5, TYPE).at(6),
            SIZE.at(7),
            ALIGN.at(8),
            OFFSET.at(9),
            EXTRA_INHABITANTS.at(22),
            FLAGS.at(10),
            list(F::Elements, 6).at(11),
            named(F::RuntimeLang, Language::FAMILY, 0xffff).at(12),
            link(F::VtableHolder, 7, TYPE).at(13),
            list(F::TemplateParams, 8).at(14),
            text(F::Identifier, 9).at(15),
            link(F::Discriminator, 10, Kind::DerivedType.class()).at(16),
            link(F::DataLocation, 11, ANY).at(17),
            link(F::Associated, 12, ANY).at(18),
            link(F::Allocated, 13, ANY).at(19),
            quantity(F::Rank, 14, Holds::Bound).admitting(ANY).at(20),
            link(F::Annotations, 15, ANY).at(21),
            link(F::Specification, 16, ANY).since(20).at(23),
            named(F::EnumKind, EnumKind::FAMILY, 1).optional().since(21).coded(24, Coding::AbsentAs(u32::MAX as u64)),
            link(F::BitStride, 17, ANY).needs(21).at(25),
        ] }).record(18).versioned(2),

        Kind::SubroutineType => Schema::new(6, const { &[
            FLAGS.at(1),
            named(F::Cc, CallingConvention::FAMILY, 0xff).at(3),
            list(F::Types, 5).required().always().at(2),
        ] }).tagged(DW_TAG_subroutine_type).record(19).versioned(2),

        Kind::File => Schema::new(4, const { &[
            text(F::Filename, 0).required().always().at(1),
            text(F::Directory, 1).required().always().at(2),
            named(F::ChecksumKind, ChecksumKind::FAMILY, 3).at(3),
            exact_text(F::Checksum, 2).at(4),
            exact_text(F::Source, 3).at(5),
        ] }).tagged(DW_TAG_file_type).record(16),

        Kind::CompileUnit => Schema::new(11, const { &[
            named(F::Language, Language::FAMILY, 0xffff).optional().coded(1, Coding::IfTopBit(false)),
            named(F::SourceLanguageName, LanguageName::FAMILY, 0xffff).optional().needs(22).coded(1, Coding::IfTopBit(true)),
            unsigned(F::SourceLanguageVersion, 32).since(22).at(22),
            file(0).essential().at(2),
            text(F::Producer, 1).at(3),
            boolean(F::IsOptimized).always().at(4),
            text(F::Flags, 2).at(5),
            unsigned(F::RuntimeVersion, 32).always().at(6),
            text(F::SplitDebugFilename, 3).at(7),
            named(F::EmissionKind, EmissionKind::FAMILY, 3).always().at(8),
            list(F::Enums, 4).at(9),
            list(F::RetainedTypes, 5).at(10),
            list(F::Globals, 6).at(12),
            list(F::Imports, 7).at(13),
            list(F::Macros, 8).at(15),
            unsigned(F::DwoId, 64).at(14),
            boolean(F::SplitDebugInlining).default(1).at(16),
            boolean(F::DebugInfoForProfiling).at(17),
            named(F::NameTableKind, NameTableKind::FAMILY, 3).at(18),
            boolean(F::RangesBaseAddress).at(19),
            text(F::Sysroot, 9).at(20),
            text(F::Sdk, 10).at(21),
            named(F::Dialect, LanguageDialect::FAMILY, 2).since(23).at(23),
        ] }).tagged(DW_TAG_compile_unit).uniqued(Uniquing::Never).record(20),

        Kind::Subprogram => Schema::new(13, const { &[
            text(F::Name, 2).at(2),
            text(F::LinkageName, 3).at(3),
            link(F::Scope, 1, SCOPE).always().at(1),
            file(0).at(4),
            LINE.at(5),
            link(F::Type, 4, Kind::SubroutineType.class()).at(6),
            unsigned(F::ScopeLine, 32).at(7),
            link(F::ContainingType, 8, TYPE).at(8),
            unsigned(F::VirtualIndex, 32).printed(Printed::IfVirtual).at(10),
            signed(F::ThisAdjustment).at(16),
            FLAGS.at(11),
            flags(F::SpFlags, SubprogramFlags::FAMILY).always().at(9),
            link(F::Unit, 5, Kind::CompileUnit.class()).at(12),
            list(F::TemplateParams, 9).at(13),
            link(F::Declaration, 6, Kind::Subprogram.class()).at(14),
            list(F::RetainedNodes, 7).at(15),
            list(F::ThrownTypes, 10).at(17),
            link(F::Annotations, 11, ANY).at(18),
            text(F::TargetFuncName, 12).since(15).at(19),
            boolean(F::KeyInstructions).since(21).at(20),
        ] }).tagged(DW_TAG_subprogram).uniqued(Uniquing::MethodByLinkageName).trimmed_to(8).record(21).versioned(6),

        Kind::LexicalBlock => Schema::new(2, const { &[
            link(F::Scope, 1, LOCAL_SCOPE).essential().at(1),
            file(0).at(2),
            LINE.at(3),
            unsigned(F::Column, 16).at(4),
        ] }).tagged(DW_TAG_lexical_block).record(22),

        Kind::LexicalBlockFile => Schema::new(2, const { &[
            link(F::Scope, 1, LOCAL_SCOPE).essential().at(1),
            file(0).at(2),
            unsigned(F::Discriminator, 32).required().always().at(3),
        ] }).tagged(DW_TAG_lexical_block).record(23),

        Kind::Namespace => Schema::new(3, const { &[
            text(F::Name, 2).at(2),
            link(F::Scope, 1, SCOPE).required().always().at(1),
            boolean(F::ExportSymbols).packed(0, 1),
        ] }).tagged(DW_TAG_namespace).record(24),

        Kind::Module => Schema::new(6, const { &[
            link(F::Scope, 1, SCOPE).required().always().at(2),
            text(F::Name, 2).required().at(3),
            text(F::ConfigMacros, 3).at(4),
            text(F::IncludePath, 4).at(5),
            text(F::Apinotes, 5).at(6),
            file(0).at(1),
            LINE.at(7),
            boolean(F::IsDecl).at(8),
        ] }).tagged(DW_TAG_module).record(32),

        Kind::CommonBlock => Schema::new(4, const { &[
            link(F::Scope, 0, SCOPE).required().always().at(1),
            link(F::Declaration, 1, Kind::GlobalVariable.class()).always().at(2),
            text(F::Name, 2).at(3),
            file(3).at(4),
            LINE.at(5),
        ] }).tagged(DW_TAG_common_block).record(44),

        Kind::TemplateTypeParameter => Schema::new(2, const { &[
            text(F::Name, 0).at(1),
            link(F::Type, 1, TYPE).required().always().at(2),
            boolean(F::Defaulted).at(3),
        ] }).tagged(DW_TAG_template_type_parameter).record(25),

        Kind::TemplateValueParameter => Schema::new(3, const { &[
            TAG.default(DW_TAG_template_value_parameter.0).at(1),
            text(F::Name, 0).at(2),
            link(F::Type, 1, TYPE).at(3),
            boolean(F::Defaulted).at(4),
            link(F::Value, 2, ANY).required().always().at(5),
        ] }).record(26),

        Kind::GlobalVariable => Schema::new(9, const { &[
            text(F::Name, 1).not_empty().at(2),
            text(F::LinkageName, 5).at(3),
            link(F::Scope, 0, SCOPE).always().at(1),
            file(2).at(4),
            LINE.at(5),
            link(F::Type, 3, TYPE).at(6),
            boolean(F::IsLocal).always().at(7),
            boolean(F::IsDefinition).default(1).always().at(8),
            link(F::Declaration, 6, Kind::DerivedType.class()).at(9),
            link(F::TemplateParams, 7, ANY).at(10),
            ALIGN.at(11),
            link(F::Annotations, 8, ANY).at(12),
        ] }).tagged(DW_TAG_variable).record(27).versioned(4),

        Kind::LocalVariable => Schema::new(5, const { &[
            text(F::Name, 1).at(2),
            unsigned(F::Arg, 16).at(6),
            link(F::Scope, 0, LOCAL_SCOPE).essential().at(1),
            file(2).at(3),
            LINE.at(4),
            link(F::Type, 3, TYPE).at(5),
            FLAGS.at(7),
            ALIGN.at(8),
            link(F::Annotations, 4, ANY).at(9),
        ] }).tagged(DW_TAG_variable).record(28).versioned(2),

        Kind::Label => Schema::new(3, const { &[
            link(F::Scope, 0, LOCAL_SCOPE).essential().at(1),
            text(F::Name, 1).required().at(2),
            file(2).required().at(3),
            LINE.required().at(4),
            unsigned(F::Column, 16).since(21).at(5),
            boolean(F::IsArtificial).since(21).packed(0, 1),
            unsigned(F::CoroSuspendIdx, 32).optional().since(21).coded(6, Coding::AbsentAs(u64::MAX)),
        ] }).tagged(DW_TAG_label).record(40),

        Kind::ObjCProperty => Schema::new(5, const { &[
            text(F::Name, 0).at(1),
            file(1).at(2),
            LINE.at(3),
            text(F::Setter, 3).at(4),
            text(F::Getter, 2).at(5),
            unsigned(F::Attributes, 32).at(6),
            link(F::Type, 4, TYPE).at(7),
        ] }).tagged(DW_TAG_APPLE_property).record(30),

        Kind::ImportedEntity => Schema::new(5, const { &[
            TAG.required().always().at(1),
            text(F::Name, 2).at(5),
            link(F::Scope, 0, SCOPE).required().always().at(2),
            link(F::Entity, 1, Class::DI_NODE).at(3),
            file(3).at(6),
            LINE.at(4),
            link(F::Elements, 4, ANY).at(7),
        ] }).record(31),

        Kind::Macro => Schema::new(2, const { &[
            MACRO_TYPE.required().always().at(1),
            LINE.at(2),
            text(F::Name, 0).required().at(3),
            text(F::Value, 1).at(4),
        ] }).record(33),

        Kind::MacroFile => Schema::new(2, const { &[
            MACRO_TYPE.default(DW_MACINFO_start_file.0).printed(Printed::Never).at(1),
            LINE.at(2),
            file(0).required().always().at(3),
            list(F::Nodes, 1).at(4),
        ] }).record(34),

        Kind::AssignId => Schema::new(0, &[]).uniqued(Uniquing::Never).since(16).record(47),
    }
}
