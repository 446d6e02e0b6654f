//! The kinds of metadata, and sets of them that mirror LLVM's class hierarchy.

use std::fmt;

macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident = $name:literal,)*) => {
        /// What a piece of metadata is: a leaf class of LLVM's `Metadata` hierarchy.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[repr(u8)]
        #[non_exhaustive]
        pub enum Kind {
            $(#[doc = concat!("`", $name, "`")] $kind,)*
        }

        impl Kind {
            /// Every kind, in the order of their numbers.
            pub const ALL: &'static [Kind] = &[$(Kind::$kind),*];

            /// The name of LLVM's class, as the text spells it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Kind::$kind => $name,)*
                }
            }

            /// The kind that the text spells `name`.
            pub(crate) fn named(name: &[u8]) -> Option<Kind> {
                $(if name == $name.as_bytes() { return Some(Kind::$kind); })*
                None
            }
        }
    };
}

kinds! {
    String = "MDString",
    Constant = "ConstantAsMetadata",
    Local = "LocalAsMetadata",
    Placeholder = "DistinctMDOperandPlaceholder",
    Tuple = "MDTuple",
    Location = "DILocation",
    Expression = "DIExpression",
    GlobalVariableExpression = "DIGlobalVariableExpression",
    GenericNode = "GenericDINode",
    Subrange = "DISubrange",
    Enumerator = "DIEnumerator",
    BasicType = "DIBasicType",
    DerivedType = "DIDerivedType",
    CompositeType = "DICompositeType",
    SubroutineType = "DISubroutineType",
    File = "DIFile",
    CompileUnit = "DICompileUnit",
    Subprogram = "DISubprogram",
    LexicalBlock = "DILexicalBlock",
    LexicalBlockFile = "DILexicalBlockFile",
    Namespace = "DINamespace",
    Module = "DIModule",
    TemplateTypeParameter = "DITemplateTypeParameter",
    TemplateValueParameter = "DITemplateValueParameter",
    GlobalVariable = "DIGlobalVariable",
    LocalVariable = "DILocalVariable",
    Label = "DILabel",
    ObjCProperty = "DIObjCProperty",
    ImportedEntity = "DIImportedEntity",
    Macro = "DIMacro",
    MacroFile = "DIMacroFile",
    CommonBlock = "DICommonBlock",
    StringType = "DIStringType",
    GenericSubrange = "DIGenericSubrange",
    ArgList = "DIArgList",
    AssignId = "DIAssignID",
    SubrangeType = "DISubrangeType",
    FixedPointType = "DIFixedPointType",
}

impl Kind {
    /// Whether this kind belongs to `class`, as LLVM's `isa` would say.
    #[inline]
    pub const fn is(self, class: Class) -> bool {
        class.bits >> self as u8 & 1 != 0
    }

    /// Whether this is an `MDNode`: a tuple or a specialised node.
    #[inline]
    pub const fn is_node(self) -> bool {
        self.is(Class::NODE)
    }

    /// The class that holds this kind alone.
    pub const fn class(self) -> Class {
        Class::of(self.name(), &[self])
    }

    /// Whether a node of this kind is written where it is used, without a number.
    #[inline]
    pub(crate) const fn prints_inline(self) -> bool {
        matches!(self, Kind::Expression | Kind::ArgList)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A set of kinds, such as an inner class of LLVM's hierarchy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    bits: u64,
    name: &'static str,
}

use Kind as K;

impl Class {
    /// `Metadata`: every kind.
    pub const ANY: Class = Class::of("metadata", Kind::ALL);
    /// `ValueAsMetadata`
    pub const VALUE: Class = Class::of("ValueAsMetadata", &[K::Constant, K::Local]);
    /// `MDNode`
    pub const NODE: Class = Class::ANY
        .without("MDNode", &[K::String, K::Constant, K::Local, K::Placeholder, K::ArgList]);
    /// `DINode`: the nodes that have a DWARF tag.
    pub const DI_NODE: Class = Class::NODE.without(
        "DINode",
        &[
            K::Tuple,
            K::Location,
            K::Expression,
            K::GlobalVariableExpression,
            K::Macro,
            K::MacroFile,
        ],
    );
    /// `DIType`
    pub const TYPE: Class = Class::BASIC_TYPE.with(
        "DIType",
        &[K::DerivedType, K::CompositeType, K::SubroutineType, K::StringType, K::SubrangeType],
    );
    /// `DIBasicType`, which `DIFixedPointType` extends.
    pub const BASIC_TYPE: Class = Class::of("DIBasicType", &[K::BasicType, K::FixedPointType]);
    /// `DIScope`
    pub const SCOPE: Class = Class::TYPE.with(
        "DIScope",
        &[
            K::File,
            K::CompileUnit,
            K::Subprogram,
            K::LexicalBlock,
            K::LexicalBlockFile,
            K::Namespace,
            K::Module,
            K::CommonBlock,
        ],
    );
    /// `DILocalScope`: a subprogram or a block in one.
    pub const LOCAL_SCOPE: Class = Class::LEXICAL_BLOCK.with("DILocalScope", &[K::Subprogram]);
    /// `DILexicalBlockBase`
    pub const LEXICAL_BLOCK: Class =
        Class::of("DILexicalBlockBase", &[K::LexicalBlock, K::LexicalBlockFile]);
    /// `DITemplateParameter`
    pub const TEMPLATE_PARAMETER: Class =
        Class::of("DITemplateParameter", &[K::TemplateTypeParameter, K::TemplateValueParameter]);
    /// `DIVariable`
    pub const VARIABLE: Class = Class::of("DIVariable", &[K::GlobalVariable, K::LocalVariable]);
    /// `DIMacroNode`
    pub const MACRO_NODE: Class = Class::of("DIMacroNode", &[K::Macro, K::MacroFile]);

    /// What a node may have as an operand.
    pub(crate) const OPERAND: Class =
        Class::ANY.without("a node, a string or a constant", &[K::Local, K::ArgList]);

    pub(crate) const fn of(name: &'static str, kinds: &[Kind]) -> Class {
        let (mut bits, mut i) = (0, 0);
        while i < kinds.len() {
            bits |= 1 << kinds[i] as u8;
            i += 1;
        }
        Class { bits, name }
    }

    pub(crate) const fn with(self, name: &'static str, kinds: &[Kind]) -> Class {
        Class { bits: self.bits | Class::of(name, kinds).bits, name }
    }

    const fn without(self, name: &'static str, kinds: &[Kind]) -> Class {
        Class { bits: self.bits & !Class::of(name, kinds).bits, name }
    }

    /// Whether some node belongs to the class, so that a temporary may stand in for one.
    pub(crate) const fn admits_nodes(self) -> bool {
        self.bits & Class::NODE.bits != 0
    }
}

impl From<Kind> for Class {
    fn from(kind: Kind) -> Class {
        kind.class()
    }
}

/// Reads as the object of "expected": `a DIType`, `a DILocalScope (DISubprogram, ...)`.
impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let article = match self.name.as_bytes() {
            [b'M', b'D', ..] => "an ",
            [b'A'..=b'Z', ..] => "a ",
            _ => "",
        };
        write!(f, "{article}{}", self.name)?;
        if *self == Class::LOCAL_SCOPE {
            f.write_str(" (a subprogram or a lexical block)")?;
        }
        Ok(())
    }
}
