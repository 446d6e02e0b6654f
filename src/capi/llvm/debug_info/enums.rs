//! Enumerations

#![allow(missing_docs, dead_code, non_camel_case_types, reason = "these exist for the header")]
#![allow(clippy::enum_variant_names, reason = "the names are LLVM's")]

use std::ffi::c_uint;

use crate::dwarf::*;

/// Properties of a type, a subprogram or a variable. Combine them with `|`.
#[repr(C)]
pub enum LLVMDIFlags {
    LLVMDIFlagZero = 0,
    LLVMDIFlagPrivate = 1,
    LLVMDIFlagProtected = 2,
    #[doc(alias = "LLVMDIFlagAccessibility")]
    LLVMDIFlagPublic = 3,
    LLVMDIFlagFwdDecl = 1 << 2,
    LLVMDIFlagAppleBlock = 1 << 3,
    LLVMDIFlagReservedBit4 = 1 << 4,
    LLVMDIFlagVirtual = 1 << 5,
    LLVMDIFlagArtificial = 1 << 6,
    LLVMDIFlagExplicit = 1 << 7,
    LLVMDIFlagPrototyped = 1 << 8,
    LLVMDIFlagObjcClassComplete = 1 << 9,
    LLVMDIFlagObjectPointer = 1 << 10,
    LLVMDIFlagVector = 1 << 11,
    LLVMDIFlagStaticMember = 1 << 12,
    LLVMDIFlagLValueReference = 1 << 13,
    LLVMDIFlagRValueReference = 1 << 14,
    LLVMDIFlagReserved = 1 << 15,
    LLVMDIFlagSingleInheritance = 1 << 16,
    LLVMDIFlagMultipleInheritance = 2 << 16,
    #[doc(alias = "LLVMDIFlagPtrToMemberRep")]
    LLVMDIFlagVirtualInheritance = 3 << 16,
    LLVMDIFlagIntroducedVirtual = 1 << 18,
    LLVMDIFlagBitField = 1 << 19,
    LLVMDIFlagNoReturn = 1 << 20,
    LLVMDIFlagTypePassByValue = 1 << 22,
    LLVMDIFlagTypePassByReference = 1 << 23,
    #[doc(alias = "LLVMDIFlagFixedEnum")]
    LLVMDIFlagEnumClass = 1 << 24,
    LLVMDIFlagThunk = 1 << 25,
    LLVMDIFlagNonTrivial = 1 << 26,
    LLVMDIFlagBigEndian = 1 << 27,
    LLVMDIFlagLittleEndian = 1 << 28,
    LLVMDIFlagIndirectVirtualBase = 1 << 2 | 1 << 5,
}

/// A source language. The numbers are not those of `DW_LANG_*`.
#[repr(C)]
pub enum LLVMDWARFSourceLanguage {
    LLVMDWARFSourceLanguageC89,
    LLVMDWARFSourceLanguageC,
    LLVMDWARFSourceLanguageAda83,
    LLVMDWARFSourceLanguageC_plus_plus,
    LLVMDWARFSourceLanguageCobol74,
    LLVMDWARFSourceLanguageCobol85,
    LLVMDWARFSourceLanguageFortran77,
    LLVMDWARFSourceLanguageFortran90,
    LLVMDWARFSourceLanguagePascal83,
    LLVMDWARFSourceLanguageModula2,
    LLVMDWARFSourceLanguageJava,
    LLVMDWARFSourceLanguageC99,
    LLVMDWARFSourceLanguageAda95,
    LLVMDWARFSourceLanguageFortran95,
    LLVMDWARFSourceLanguagePLI,
    LLVMDWARFSourceLanguageObjC,
    LLVMDWARFSourceLanguageObjC_plus_plus,
    LLVMDWARFSourceLanguageUPC,
    LLVMDWARFSourceLanguageD,
    LLVMDWARFSourceLanguagePython,
    LLVMDWARFSourceLanguageOpenCL,
    LLVMDWARFSourceLanguageGo,
    LLVMDWARFSourceLanguageModula3,
    LLVMDWARFSourceLanguageHaskell,
    LLVMDWARFSourceLanguageC_plus_plus_03,
    LLVMDWARFSourceLanguageC_plus_plus_11,
    LLVMDWARFSourceLanguageOCaml,
    LLVMDWARFSourceLanguageRust,
    LLVMDWARFSourceLanguageC11,
    LLVMDWARFSourceLanguageSwift,
    LLVMDWARFSourceLanguageJulia,
    LLVMDWARFSourceLanguageDylan,
    LLVMDWARFSourceLanguageC_plus_plus_14,
    LLVMDWARFSourceLanguageFortran03,
    LLVMDWARFSourceLanguageFortran08,
    LLVMDWARFSourceLanguageRenderScript,
    LLVMDWARFSourceLanguageBLISS,
    LLVMDWARFSourceLanguageKotlin,
    LLVMDWARFSourceLanguageZig,
    LLVMDWARFSourceLanguageCrystal,
    LLVMDWARFSourceLanguageC_plus_plus_17,
    LLVMDWARFSourceLanguageC_plus_plus_20,
    LLVMDWARFSourceLanguageC17,
    LLVMDWARFSourceLanguageFortran18,
    LLVMDWARFSourceLanguageAda2005,
    LLVMDWARFSourceLanguageAda2012,
    LLVMDWARFSourceLanguageHIP,
    LLVMDWARFSourceLanguageAssembly,
    LLVMDWARFSourceLanguageC_sharp,
    LLVMDWARFSourceLanguageMojo,
    LLVMDWARFSourceLanguageGLSL,
    LLVMDWARFSourceLanguageGLSL_ES,
    LLVMDWARFSourceLanguageHLSL,
    LLVMDWARFSourceLanguageOpenCL_CPP,
    LLVMDWARFSourceLanguageCPP_for_OpenCL,
    LLVMDWARFSourceLanguageSYCL,
    LLVMDWARFSourceLanguageRuby,
    LLVMDWARFSourceLanguageMove,
    LLVMDWARFSourceLanguageHylo,
    LLVMDWARFSourceLanguageMetal,
    LLVMDWARFSourceLanguageMips_Assembler,
    LLVMDWARFSourceLanguageGOOGLE_RenderScript,
    LLVMDWARFSourceLanguageBORLAND_Delphi,
}

/// By [`LLVMDWARFSourceLanguage`].
#[rustfmt::skip]
pub(super) const LANGUAGES: [Language; 63] = [
    DW_LANG_C89, DW_LANG_C, DW_LANG_Ada83, DW_LANG_C_plus_plus, DW_LANG_Cobol74, DW_LANG_Cobol85,
    DW_LANG_Fortran77, DW_LANG_Fortran90, DW_LANG_Pascal83, DW_LANG_Modula2, DW_LANG_Java,
    DW_LANG_C99, DW_LANG_Ada95, DW_LANG_Fortran95, DW_LANG_PLI, DW_LANG_ObjC,
    DW_LANG_ObjC_plus_plus, DW_LANG_UPC, DW_LANG_D, DW_LANG_Python, DW_LANG_OpenCL, DW_LANG_Go,
    DW_LANG_Modula3, DW_LANG_Haskell, DW_LANG_C_plus_plus_03, DW_LANG_C_plus_plus_11, DW_LANG_OCaml,
    DW_LANG_Rust, DW_LANG_C11, DW_LANG_Swift, DW_LANG_Julia, DW_LANG_Dylan, DW_LANG_C_plus_plus_14,
    DW_LANG_Fortran03, DW_LANG_Fortran08, DW_LANG_RenderScript, DW_LANG_BLISS, DW_LANG_Kotlin,
    DW_LANG_Zig, DW_LANG_Crystal, DW_LANG_C_plus_plus_17, DW_LANG_C_plus_plus_20, DW_LANG_C17,
    DW_LANG_Fortran18, DW_LANG_Ada2005, DW_LANG_Ada2012, DW_LANG_HIP, DW_LANG_Assembly,
    DW_LANG_C_sharp, DW_LANG_Mojo, DW_LANG_GLSL, DW_LANG_GLSL_ES, DW_LANG_HLSL, DW_LANG_OpenCL_CPP,
    DW_LANG_CPP_for_OpenCL, DW_LANG_SYCL, DW_LANG_Ruby, DW_LANG_Move, DW_LANG_Hylo, DW_LANG_Metal,
    DW_LANG_Mips_Assembler, DW_LANG_GOOGLE_RenderScript, DW_LANG_BORLAND_Delphi,
];

/// How much debug info a compile unit asks for.
#[repr(C)]
pub enum LLVMDWARFEmissionKind {
    LLVMDWARFEmissionNone,
    LLVMDWARFEmissionFull,
    LLVMDWARFEmissionLineTablesOnly,
}

/// The values of `LLVMMetadataKind`.
#[repr(C)]
pub enum AnonymousMetadataKind {
    LLVMMDStringMetadataKind,
    LLVMConstantAsMetadataMetadataKind,
    LLVMLocalAsMetadataMetadataKind,
    LLVMDistinctMDOperandPlaceholderMetadataKind,
    LLVMMDTupleMetadataKind,
    LLVMDILocationMetadataKind,
    LLVMDIExpressionMetadataKind,
    LLVMDIGlobalVariableExpressionMetadataKind,
    LLVMGenericDINodeMetadataKind,
    LLVMDISubrangeMetadataKind,
    LLVMDIEnumeratorMetadataKind,
    LLVMDIBasicTypeMetadataKind,
    LLVMDIDerivedTypeMetadataKind,
    LLVMDICompositeTypeMetadataKind,
    LLVMDISubroutineTypeMetadataKind,
    LLVMDIFileMetadataKind,
    LLVMDICompileUnitMetadataKind,
    LLVMDISubprogramMetadataKind,
    LLVMDILexicalBlockMetadataKind,
    LLVMDILexicalBlockFileMetadataKind,
    LLVMDINamespaceMetadataKind,
    LLVMDIModuleMetadataKind,
    LLVMDITemplateTypeParameterMetadataKind,
    LLVMDITemplateValueParameterMetadataKind,
    LLVMDIGlobalVariableMetadataKind,
    LLVMDILocalVariableMetadataKind,
    LLVMDILabelMetadataKind,
    LLVMDIObjCPropertyMetadataKind,
    LLVMDIImportedEntityMetadataKind,
    LLVMDIMacroMetadataKind,
    LLVMDIMacroFileMetadataKind,
    LLVMDICommonBlockMetadataKind,
    LLVMDIStringTypeMetadataKind,
    LLVMDIGenericSubrangeMetadataKind,
    LLVMDIArgListMetadataKind,
    LLVMDIAssignIDMetadataKind,
    LLVMDISubrangeTypeMetadataKind,
    LLVMDIFixedPointTypeMetadataKind,
}

/// What a piece of metadata is.
pub type LLVMMetadataKind = c_uint;

/// The hash function behind a file's checksum.
#[repr(C)]
pub enum LLVMChecksumKind {
    CSK_MD5,
    CSK_SHA1,
    CSK_SHA256,
}

/// A `DW_ATE_*` number.
pub type LLVMDWARFTypeEncoding = c_uint;

/// A `DW_MACINFO_*` number. `LLVMDWARFMacinfoRecordTypeMacro` is `#undef`.
#[repr(C)]
pub enum LLVMDWARFMacinfoRecordType {
    LLVMDWARFMacinfoRecordTypeDefine = 0x01,
    LLVMDWARFMacinfoRecordTypeMacro = 0x02,
    LLVMDWARFMacinfoRecordTypeStartFile = 0x03,
    LLVMDWARFMacinfoRecordTypeEndFile = 0x04,
    LLVMDWARFMacinfoRecordTypeVendorExt = 0xff,
}
