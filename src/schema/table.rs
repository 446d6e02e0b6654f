//! Every field of every specialised node, in the order in which LLVM prints them.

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
            LINE.always(),
            unsigned(F::Column, 16),
            link(F::Scope, 0, LOCAL_SCOPE).essential(),
            link(F::InlinedAt, 1, Kind::Location.class()),
            boolean(F::IsImplicitCode),
            unsigned(F::AtomGroup, 61).since(21),
            unsigned(F::AtomRank, 3).since(21),
        ] }).trimmed_to(1),

        Kind::GlobalVariableExpression => Schema::new(2, const { &[
            link(F::Var, 0, Kind::GlobalVariable.class()).required(),
            link(F::Expr, 1, EXPRESSION).required(),
        ] }),

        // Any number of further operands follow the header; the text calls them `operands`.
        Kind::GenericNode => Schema::new(1, const { &[
            TAG.required().always(),
            text(F::Header, 0),
        ] }),

        Kind::Subrange => Schema::new(4, const { &[
            quantity(F::Count, 0, Holds::Bound).not_empty(),
            quantity(F::LowerBound, 1, Holds::Bound),
            quantity(F::UpperBound, 2, Holds::Bound),
            quantity(F::Stride, 3, Holds::Bound),
        ] }).tagged(DW_TAG_subrange_type).uniqued(Uniquing::BoundsByValue),

        Kind::GenericSubrange => Schema::new(4, const { &[
            quantity(F::Count, 0, Holds::ExpressionBound).admitting(COMPUTED),
            quantity(F::LowerBound, 1, Holds::ExpressionBound).admitting(COMPUTED),
            quantity(F::UpperBound, 2, Holds::ExpressionBound).admitting(COMPUTED),
            quantity(F::Stride, 3, Holds::ExpressionBound).admitting(COMPUTED),
        ] }).tagged(DW_TAG_generic_subrange),

        Kind::Enumerator => Schema::new(1, const { &[
            text(F::Name, 0).required().always(),
            big(F::Value).required().always(),
            boolean(F::IsUnsigned),
            // Equal values of different widths are different nodes that print alike.
            unsigned(F::BitWidth, 24).default(64).printed(Printed::Never),
        ] }).tagged(DW_TAG_enumerator),

        Kind::BasicType => Schema::new(5, const { &[
            TAG.default(DW_TAG_base_type.0),
            TYPE_NAME,
            TYPE_SCOPE.since(23),
            TYPE_FILE.since(23),
            LINE.since(23),
            SIZE,
            ALIGN,
            unsigned(F::DataSize, 32).since(22),
            ENCODING,
            EXTRA_INHABITANTS,
            FLAGS,
        ] }),

        Kind::FixedPointType => Schema::new(5, const { &[
            TAG.default(DW_TAG_base_type.0),
            TYPE_NAME,
            TYPE_SCOPE.since(23),
            TYPE_FILE.since(23),
            LINE.since(23),
            SIZE,
            ALIGN,
            ENCODING,
            FLAGS,
            named(F::Kind, FixedPointKind::FAMILY, 2).always(),
            signed(F::Factor).printed(Printed::IfScaled),
            big(F::Numerator).printed(Printed::IfRational),
            big(F::Denominator).printed(Printed::IfRational),
        ] }).since(21),

        Kind::StringType => Schema::new(8, const { &[
            TAG.default(DW_TAG_string_type.0),
            TYPE_NAME,
            link(F::StringLength, 5, ANY),
            link(F::StringLengthExpression, 6, ANY),
            link(F::StringLocationExpression, 7, ANY),
            SIZE,
            ALIGN,
            ENCODING,
        ] }),

        Kind::DerivedType => Schema::new(8, const { &[
            TAG.required().always(),
            TYPE_NAME,
            TYPE_SCOPE,
            TYPE_FILE,
            LINE,
            link(F::BaseType, 5, TYPE).required().always(),
            SIZE,
            ALIGN,
            OFFSET,
            FLAGS,
            link(F::ExtraData, 6, ANY),
            unsigned(F::DwarfAddressSpace, 32).optional(),
            link(F::Annotations, 7, ANY),
            unsigned(F::PtrAuthKey, 3).needs(19),
            boolean(F::PtrAuthIsAddressDiscriminated).printed(Printed::IfAuthenticated).needs(19),
            unsigned(F::PtrAuthExtraDiscriminator, 16).needs(19),
            boolean(F::PtrAuthIsaPointer).printed(Printed::IfAuthenticated).needs(19),
            boolean(F::PtrAuthAuthenticatesNullValues).printed(Printed::IfAuthenticated).needs(19),
        ] }).uniqued(Uniquing::MemberByName),

        Kind::SubrangeType => Schema::new(10, const { &[
            TYPE_NAME,
            TYPE_SCOPE,
            TYPE_FILE,
            LINE,
            SIZE,
            ALIGN,
            FLAGS,
            link(F::BaseType, 5, TYPE).always(),
            quantity(F::LowerBound, 6, Holds::TypedBound).admitting(ADA_BOUND),
            quantity(F::UpperBound, 7, Holds::TypedBound).admitting(ADA_BOUND),
            quantity(F::Stride, 8, Holds::TypedBound),
            quantity(F::Bias, 9, Holds::TypedBound),
        ] }).tagged(DW_TAG_subrange_type).uniqued(Uniquing::BoundsByValue).since(21),

        Kind::CompositeType => Schema::new(18, const { &[
            TAG.required().always(),
            TYPE_NAME,
            TYPE_SCOPE,
            TYPE_FILE,
            LINE,
            link(F::BaseType, 5, TYPE),
            SIZE,
            ALIGN,
            OFFSET,
            EXTRA_INHABITANTS,
            FLAGS,
            list(F::Elements, 6),
            named(F::RuntimeLang, Language::FAMILY, 0xffff),
            link(F::VtableHolder, 7, TYPE),
            list(F::TemplateParams, 8),
            text(F::Identifier, 9),
            link(F::Discriminator, 10, Kind::DerivedType.class()),
            link(F::DataLocation, 11, ANY),
            link(F::Associated, 12, ANY),
            link(F::Allocated, 13, ANY),
            quantity(F::Rank, 14, Holds::Bound).admitting(ANY),
            link(F::Annotations, 15, ANY),
            link(F::Specification, 16, ANY).since(20),
            named(F::EnumKind, EnumKind::FAMILY, 1).optional().since(21),
            link(F::BitStride, 17, ANY).needs(21),
        ] }),

        Kind::SubroutineType => Schema::new(6, const { &[
            FLAGS,
            named(F::Cc, CallingConvention::FAMILY, 0xff),
            list(F::Types, 5).required().always(),
        ] }).tagged(DW_TAG_subroutine_type),

        Kind::File => Schema::new(4, const { &[
            text(F::Filename, 0).required().always(),
            text(F::Directory, 1).required().always(),
            named(F::ChecksumKind, ChecksumKind::FAMILY, 3),
            exact_text(F::Checksum, 2),
            exact_text(F::Source, 3),
        ] }).tagged(DW_TAG_file_type),

        Kind::CompileUnit => Schema::new(11, const { &[
            named(F::Language, Language::FAMILY, 0xffff).optional(),
            named(F::SourceLanguageName, LanguageName::FAMILY, 0xffff).optional().needs(22),
            unsigned(F::SourceLanguageVersion, 32).since(22),
            file(0).essential(),
            text(F::Producer, 1),
            boolean(F::IsOptimized).always(),
            text(F::Flags, 2),
            unsigned(F::RuntimeVersion, 32).always(),
            text(F::SplitDebugFilename, 3),
            named(F::EmissionKind, EmissionKind::FAMILY, 3).always(),
            list(F::Enums, 4),
            list(F::RetainedTypes, 5),
            list(F::Globals, 6),
            list(F::Imports, 7),
            list(F::Macros, 8),
            unsigned(F::DwoId, 64),
            boolean(F::SplitDebugInlining).default(1),
            boolean(F::DebugInfoForProfiling),
            named(F::NameTableKind, NameTableKind::FAMILY, 3),
            boolean(F::RangesBaseAddress),
            text(F::Sysroot, 9),
            text(F::Sdk, 10),
            named(F::Dialect, LanguageDialect::FAMILY, 2).since(23),
        ] }).tagged(DW_TAG_compile_unit).uniqued(Uniquing::Never),

        Kind::Subprogram => Schema::new(13, const { &[
            text(F::Name, 2),
            text(F::LinkageName, 3),
            link(F::Scope, 1, SCOPE).always(),
            file(0),
            LINE,
            link(F::Type, 4, Kind::SubroutineType.class()),
            unsigned(F::ScopeLine, 32),
            link(F::ContainingType, 8, TYPE),
            unsigned(F::VirtualIndex, 32).printed(Printed::IfVirtual),
            signed(F::ThisAdjustment),
            FLAGS,
            flags(F::SpFlags, SubprogramFlags::FAMILY).always(),
            link(F::Unit, 5, Kind::CompileUnit.class()),
            list(F::TemplateParams, 9),
            link(F::Declaration, 6, Kind::Subprogram.class()),
            list(F::RetainedNodes, 7),
            list(F::ThrownTypes, 10),
            link(F::Annotations, 11, ANY),
            text(F::TargetFuncName, 12).since(15),
            boolean(F::KeyInstructions).since(21),
        ] }).tagged(DW_TAG_subprogram).uniqued(Uniquing::MethodByLinkageName).trimmed_to(8),

        Kind::LexicalBlock => Schema::new(2, const { &[
            link(F::Scope, 1, LOCAL_SCOPE).essential(),
            file(0),
            LINE,
            unsigned(F::Column, 16),
        ] }).tagged(DW_TAG_lexical_block),

        Kind::LexicalBlockFile => Schema::new(2, const { &[
            link(F::Scope, 1, LOCAL_SCOPE).essential(),
            file(0),
            unsigned(F::Discriminator, 32).required().always(),
        ] }).tagged(DW_TAG_lexical_block),

        Kind::Namespace => Schema::new(3, const { &[
            text(F::Name, 2),
            link(F::Scope, 1, SCOPE).required().always(),
            boolean(F::ExportSymbols),
        ] }).tagged(DW_TAG_namespace),

        Kind::Module => Schema::new(6, const { &[
            link(F::Scope, 1, SCOPE).required().always(),
            text(F::Name, 2).required(),
            text(F::ConfigMacros, 3),
            text(F::IncludePath, 4),
            text(F::Apinotes, 5),
            file(0),
            LINE,
            boolean(F::IsDecl),
        ] }).tagged(DW_TAG_module),

        Kind::CommonBlock => Schema::new(4, const { &[
            link(F::Scope, 0, SCOPE).required().always(),
            link(F::Declaration, 1, Kind::GlobalVariable.class()).always(),
            text(F::Name, 2),
            file(3),
            LINE,
        ] }).tagged(DW_TAG_common_block),

        Kind::TemplateTypeParameter => Schema::new(2, const { &[
            text(F::Name, 0),
            link(F::Type, 1, TYPE).required().always(),
            boolean(F::Defaulted),
        ] }).tagged(DW_TAG_template_type_parameter),

        Kind::TemplateValueParameter => Schema::new(3, const { &[
            TAG.default(DW_TAG_template_value_parameter.0),
            text(F::Name, 0),
            link(F::Type, 1, TYPE),
            boolean(F::Defaulted),
            link(F::Value, 2, ANY).required().always(),
        ] }),

        Kind::GlobalVariable => Schema::new(9, const { &[
            text(F::Name, 1).not_empty(),
            text(F::LinkageName, 5),
            link(F::Scope, 0, SCOPE).always(),
            file(2),
            LINE,
            link(F::Type, 3, TYPE),
            boolean(F::IsLocal).always(),
            boolean(F::IsDefinition).default(1).always(),
            link(F::Declaration, 6, Kind::DerivedType.class()),
            link(F::TemplateParams, 7, ANY),
            ALIGN,
            link(F::Annotations, 8, ANY),
        ] }).tagged(DW_TAG_variable),

        Kind::LocalVariable => Schema::new(5, const { &[
            text(F::Name, 1),
            unsigned(F::Arg, 16),
            link(F::Scope, 0, LOCAL_SCOPE).essential(),
            file(2),
            LINE,
            link(F::Type, 3, TYPE),
            FLAGS,
            ALIGN,
            link(F::Annotations, 4, ANY),
        ] }).tagged(DW_TAG_variable),

        Kind::Label => Schema::new(3, const { &[
            link(F::Scope, 0, LOCAL_SCOPE).essential(),
            text(F::Name, 1).required(),
            file(2).required(),
            LINE.required(),
            unsigned(F::Column, 16).since(21),
            boolean(F::IsArtificial).since(21),
            unsigned(F::CoroSuspendIdx, 32).optional().since(21),
        ] }).tagged(DW_TAG_label),

        Kind::ObjCProperty => Schema::new(5, const { &[
            text(F::Name, 0),
            file(1),
            LINE,
            text(F::Setter, 3),
            text(F::Getter, 2),
            unsigned(F::Attributes, 32),
            link(F::Type, 4, TYPE),
        ] }).tagged(DW_TAG_APPLE_property),

        Kind::ImportedEntity => Schema::new(5, const { &[
            TAG.required().always(),
            text(F::Name, 2),
            link(F::Scope, 0, SCOPE).required().always(),
            link(F::Entity, 1, Class::DI_NODE),
            file(3),
            LINE,
            link(F::Elements, 4, ANY),
        ] }),

        Kind::Macro => Schema::new(2, const { &[
            MACRO_TYPE.required().always(),
            LINE,
            text(F::Name, 0).required(),
            text(F::Value, 1),
        ] }),

        Kind::MacroFile => Schema::new(2, const { &[
            MACRO_TYPE.default(DW_MACINFO_start_file.0).printed(Printed::Never),
            LINE,
            file(0).required().always(),
            list(F::Nodes, 1),
        ] }),

        Kind::AssignId => Schema::new(0, &[]).uniqued(Uniquing::Never).since(16),
    }
}
