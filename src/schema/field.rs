//! The names of fields. What a name means for a kind is in that kind's row of the table.

use std::fmt;

macro_rules! fields {
    ($($field:ident = $name:literal,)*) => {
        /// The name of a field of a specialised node, as the text spells it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Field {
            $(#[doc = concat!("`", $name, "`")] $field,)*
        }

        impl Field {
            pub(super) const COUNT: usize = [$(Field::$field),*].len();

            /// The text before the field's value, but for any comma.
            #[inline]
            pub(crate) fn label(self) -> &'static Label {
                static LABELS: [Label; Field::COUNT] = [$(Label::of($name)),*];
                &LABELS[self as usize]
            }

            /// The field's name in text.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Field::$field => $name,)*
                }
            }
        }
    };
}

fields! {
    Align = "align",
    Allocated = "allocated",
    Annotations = "annotations",
    Apinotes = "apinotes",
    Arg = "arg",
    Associated = "associated",
    AtomGroup = "atomGroup",
    AtomRank = "atomRank",
    Attributes = "attributes",
    BaseType = "baseType",
    Bias = "bias",
    BitStride = "bitStride",
    BitWidth = "bitWidth",
    Cc = "cc",
    Checksum = "checksum",
    ChecksumKind = "checksumkind",
    Column = "column",
    ConfigMacros = "configMacros",
    ContainingType = "containingType",
    CoroSuspendIdx = "coroSuspendIdx",
    Count = "count",
    DataLocation = "dataLocation",
    DataSize = "dataSize",
    DebugInfoForProfiling = "debugInfoForProfiling",
    Declaration = "declaration",
    Defaulted = "defaulted",
    Denominator = "denominator",
    Directory = "directory",
    Discriminator = "discriminator",
    DwarfAddressSpace = "dwarfAddressSpace",
    DwoId = "dwoId",
    Elements = "elements",
    EmissionKind = "emissionKind",
    Encoding = "encoding",
    Entity = "entity",
    EnumKind = "enumKind",
    Enums = "enums",
    ExportSymbols = "exportSymbols",
    Expr = "expr",
    ExtraData = "extraData",
    Factor = "factor",
    File = "file",
    Filename = "filename",
    Flags = "flags",
    Getter = "getter",
    Globals = "globals",
    Header = "header",
    Identifier = "identifier",
    Imports = "imports",
    IncludePath = "includePath",
    InlinedAt = "inlinedAt",
    IsArtificial = "isArtificial",
    IsDecl = "isDecl",
    IsDefinition = "isDefinition",
    IsImplicitCode = "isImplicitCode",
    IsLocal = "isLocal",
    IsOptimized = "isOptimized",
    IsUnsigned = "isUnsigned",
    KeyInstructions = "keyInstructions",
    Kind = "kind",
    Language = "language",
    Line = "line",
    LinkageName = "linkageName",
    LowerBound = "lowerBound",
    Macros = "macros",
    Name = "name",
    NameTableKind = "nameTableKind",
    Nodes = "nodes",
    NumExtraInhabitants = "num_extra_inhabitants",
    Numerator = "numerator",
    Offset = "offset",
    Producer = "producer",
    PtrAuthAuthenticatesNullValues = "ptrAuthAuthenticatesNullValues",
    PtrAuthExtraDiscriminator = "ptrAuthExtraDiscriminator",
    PtrAuthIsAddressDiscriminated = "ptrAuthIsAddressDiscriminated",
    PtrAuthIsaPointer = "ptrAuthIsaPointer",
    PtrAuthKey = "ptrAuthKey",
    RangesBaseAddress = "rangesBaseAddress",
    Rank = "rank",
    RetainedNodes = "retainedNodes",
    RetainedTypes = "retainedTypes",
    RuntimeLang = "runtimeLang",
    RuntimeVersion = "runtimeVersion",
    Scope = "scope",
    ScopeLine = "scopeLine",
    Sdk = "sdk",
    Setter = "setter",
    Size = "size",
    Source = "source",
    SourceLanguageName = "sourceLanguageName",
    SourceLanguageVersion = "sourceLanguageVersion",
    Specification = "specification",
    SpFlags = "spFlags",
    SplitDebugFilename = "splitDebugFilename",
    SplitDebugInlining = "splitDebugInlining",
    Stride = "stride",
    StringLength = "stringLength",
    StringLengthExpression = "stringLengthExpression",
    StringLocationExpression = "stringLocationExpression",
    Sysroot = "sysroot",
    Tag = "tag",
    TargetFuncName = "targetFuncName",
    TemplateParams = "templateParams",
    ThisAdjustment = "thisAdjustment",
    ThrownTypes = "thrownTypes",
    Type = "type",
    Types = "types",
    Unit = "unit",
    UpperBound = "upperBound",
    Value = "value",
    Var = "var",
    VirtualIndex = "virtualIndex",
    VtableHolder = "vtableHolder",
    // Callers can see the numbers of the variants, so new ones go last.
    Dialect = "dialect",
}

/// `name: `, padded to a fixed size so that the reader and the printer can move it in one piece.
pub(crate) struct Label {
    pub(crate) padded: [u8; 32],
    pub(crate) length: usize,
}

impl Label {
    const fn of(name: &str) -> Label {
        let mut padded = [b' '; 32];
        padded.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
        padded[name.len()] = b':';
        Label { padded, length: name.len() + 2 }
    }

    /// Whether `text` starts with the name and the colon.
    #[inline]
    pub(crate) fn starts(&self, text: &[u8]) -> bool {
        let label = &self.padded[..self.length - 1];
        let (Some(&seen), Some(&own)) = (text.first_chunk(), self.padded.first_chunk()) else {
            return text.starts_with(label);
        };
        let differing = u128::from_le_bytes(seen) ^ u128::from_le_bytes(own);
        let same = differing.trailing_zeros() as usize / 8;
        same >= label.len() || same == 16 && text.starts_with(label)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
