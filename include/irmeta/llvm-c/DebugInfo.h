// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Debug info, with the names and signatures of LLVM 22's `llvm-c/DebugInfo.h`.
//
// Sizes, alignments and offsets are in bits. A string is a pointer and a length, an array a
// pointer and a count, and either pointer may be NULL if there is nothing to point to. A scope,
// file or type may be NULL unless the function says otherwise. A temporary node of any kind fits
// wherever a node is due.
//
// A call with a wrong argument changes nothing, returns NULL or 0, and says why: to the
// context's diagnostic handler, or else on standard error.

#ifndef IRMETA_LLVM_C_DEBUGINFO_H
#define IRMETA_LLVM_C_DEBUGINFO_H

#include "Types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A source language. The numbers are not those of `DW_LANG_*`.
typedef enum {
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
} LLVMDWARFSourceLanguage;

/// How much debug info a compile unit asks for.
typedef enum {
  LLVMDWARFEmissionNone,
  LLVMDWARFEmissionFull,
  LLVMDWARFEmissionLineTablesOnly,
} LLVMDWARFEmissionKind;

/// The hash function behind a file's checksum.
typedef enum {
  CSK_MD5,
  CSK_SHA1,
  CSK_SHA256,
} LLVMChecksumKind;

/// Properties of a type, a subprogram or a variable. Combine them with `|`.
typedef enum {
  LLVMDIFlagZero = 0,
  LLVMDIFlagPrivate = 1,
  LLVMDIFlagProtected = 2,
  LLVMDIFlagPublic = 3,
  LLVMDIFlagAccessibility = LLVMDIFlagPublic,
  LLVMDIFlagFwdDecl = (1 << 2),
  LLVMDIFlagAppleBlock = (1 << 3),
  LLVMDIFlagReservedBit4 = (1 << 4),
  LLVMDIFlagVirtual = (1 << 5),
  LLVMDIFlagArtificial = (1 << 6),
  LLVMDIFlagExplicit = (1 << 7),
  LLVMDIFlagPrototyped = (1 << 8),
  LLVMDIFlagObjcClassComplete = (1 << 9),
  LLVMDIFlagObjectPointer = (1 << 10),
  LLVMDIFlagVector = (1 << 11),
  LLVMDIFlagStaticMember = (1 << 12),
  LLVMDIFlagLValueReference = (1 << 13),
  LLVMDIFlagRValueReference = (1 << 14),
  LLVMDIFlagReserved = (1 << 15),
  LLVMDIFlagSingleInheritance = (1 << 16),
  LLVMDIFlagMultipleInheritance = (2 << 16),
  LLVMDIFlagVirtualInheritance = (3 << 16),
  LLVMDIFlagPtrToMemberRep = LLVMDIFlagVirtualInheritance,
  LLVMDIFlagIntroducedVirtual = (1 << 18),
  LLVMDIFlagBitField = (1 << 19),
  LLVMDIFlagNoReturn = (1 << 20),
  LLVMDIFlagTypePassByValue = (1 << 22),
  LLVMDIFlagTypePassByReference = (1 << 23),
  LLVMDIFlagEnumClass = (1 << 24),
  LLVMDIFlagFixedEnum = LLVMDIFlagEnumClass,
  LLVMDIFlagThunk = (1 << 25),
  LLVMDIFlagNonTrivial = (1 << 26),
  LLVMDIFlagBigEndian = (1 << 27),
  LLVMDIFlagLittleEndian = (1 << 28),
  LLVMDIFlagIndirectVirtualBase = ((1 << 2) | (1 << 5)),
} LLVMDIFlags;

/// A `DW_MACINFO_*` number. `LLVMDWARFMacinfoRecordTypeMacro` is `#undef`.
typedef enum {
  LLVMDWARFMacinfoRecordTypeDefine = 1,
  LLVMDWARFMacinfoRecordTypeMacro = 2,
  LLVMDWARFMacinfoRecordTypeStartFile = 3,
  LLVMDWARFMacinfoRecordTypeEndFile = 4,
  LLVMDWARFMacinfoRecordTypeVendorExt = 255,
} LLVMDWARFMacinfoRecordType;

/// The values of `LLVMMetadataKind`.
enum {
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
};

/// A `DW_ATE_*` number.
typedef unsigned int LLVMDWARFTypeEncoding;

/// What a piece of metadata is.
typedef unsigned int LLVMMetadataKind;

// -------------------------------------------------------------------------------------------------
// Builders and compile units
// -------------------------------------------------------------------------------------------------

/// The number that belongs in a module's "Debug Info Version" flag.
unsigned int LLVMDebugMetadataVersion(void);

/// The number in the module's "Debug Info Version" flag, or 0 without one.
unsigned int LLVMGetModuleDebugMetadataVersion(LLVMModuleRef module);

/// Removes all debug info from the module, and returns whether there was any.
LLVMBool LLVMStripModuleDebugInfo(LLVMModuleRef module);

/// A builder for one compile unit of the module. Finalise it, and then dispose of it.
LLVMDIBuilderRef LLVMCreateDIBuilder(LLVMModuleRef module);

/// Like `LLVMCreateDIBuilder`, but the builder refuses a composite type, a subprogram or a debug
/// record that depends on a temporary.
LLVMDIBuilderRef LLVMCreateDIBuilderDisallowUnresolved(LLVMModuleRef module);

/// Frees a builder, without finalising it. Its nodes stay. NULL is ignored.
void LLVMDisposeDIBuilder(LLVMDIBuilderRef builder);

/// Writes the lists of the unit and of each subprogram, closes macro files, and resolves cycles of
/// types. It can be repeated, and does nothing if the builder has no unit.
void LLVMDIBuilderFinalize(LLVMDIBuilderRef builder);

/// Writes the `retainedNodes` of one subprogram now.
void LLVMDIBuilderFinalizeSubprogram(LLVMDIBuilderRef builder, LLVMMetadataRef subprogram);

/// Makes the builder's one compile unit, and adds it to `!llvm.dbg.cu`. `file` is required.
/// `flags` is the command line, and `split_name` the file that split debug info goes to.
LLVMMetadataRef LLVMDIBuilderCreateCompileUnit(LLVMDIBuilderRef builder,
                                               LLVMDWARFSourceLanguage language,
                                               LLVMMetadataRef file,
                                               const char *producer,
                                               size_t producer_length,
                                               LLVMBool is_optimized,
                                               const char *flags,
                                               size_t flags_length,
                                               unsigned int runtime_version,
                                               const char *split_name,
                                               size_t split_name_length,
                                               LLVMDWARFEmissionKind emission_kind,
                                               unsigned int dwo_id,
                                               LLVMBool split_debug_inlining,
                                               LLVMBool debug_info_for_profiling,
                                               const char *sysroot,
                                               size_t sysroot_length,
                                               const char *sdk,
                                               size_t sdk_length);

/// A source file.
LLVMMetadataRef LLVMDIBuilderCreateFile(LLVMDIBuilderRef builder,
                                        const char *filename,
                                        size_t filename_length,
                                        const char *directory,
                                        size_t directory_length);

/// A source file with a checksum in hexadecimal and, unless `source` is empty, with its text.
LLVMMetadataRef LLVMDIBuilderCreateFileWithChecksum(LLVMDIBuilderRef builder,
                                                    const char *filename,
                                                    size_t filename_length,
                                                    const char *directory,
                                                    size_t directory_length,
                                                    LLVMChecksumKind checksum_kind,
                                                    const char *checksum,
                                                    size_t checksum_length,
                                                    const char *source,
                                                    size_t source_length);

// -------------------------------------------------------------------------------------------------
// Scopes and locations
// -------------------------------------------------------------------------------------------------

/// A module of the source language. `config_macros` are the `-D` options that it was built with.
LLVMMetadataRef LLVMDIBuilderCreateModule(LLVMDIBuilderRef builder,
                                          LLVMMetadataRef scope,
                                          const char *name,
                                          size_t name_length,
                                          const char *config_macros,
                                          size_t config_macros_length,
                                          const char *include_path,
                                          size_t include_path_length,
                                          const char *api_notes,
                                          size_t api_notes_length);

/// A namespace. With `export_symbols` its names are visible in `scope`, as in an inline namespace.
LLVMMetadataRef LLVMDIBuilderCreateNameSpace(LLVMDIBuilderRef builder,
                                             LLVMMetadataRef scope,
                                             const char *name,
                                             size_t name_length,
                                             LLVMBool export_symbols);

/// A subprogram. A definition is distinct and belongs to the builder's unit; its body opens on
/// `scope_line`.
LLVMMetadataRef LLVMDIBuilderCreateFunction(LLVMDIBuilderRef builder,
                                            LLVMMetadataRef scope,
                                            const char *name,
                                            size_t name_length,
                                            const char *linkage_name,
                                            size_t linkage_name_length,
                                            LLVMMetadataRef file,
                                            unsigned int line,
                                            LLVMMetadataRef signature,
                                            LLVMBool is_local_to_unit,
                                            LLVMBool is_definition,
                                            unsigned int scope_line,
                                            LLVMDIFlags flags,
                                            LLVMBool is_optimized);

/// A new block in `scope`, which has to be a subprogram or a block.
LLVMMetadataRef LLVMDIBuilderCreateLexicalBlock(LLVMDIBuilderRef builder,
                                                LLVMMetadataRef scope,
                                                LLVMMetadataRef file,
                                                unsigned int line,
                                                unsigned int column);

/// The part of a subprogram or a block that is in another file, or has another discriminator.
LLVMMetadataRef LLVMDIBuilderCreateLexicalBlockFile(LLVMDIBuilderRef builder,
                                                    LLVMMetadataRef scope,
                                                    LLVMMetadataRef file,
                                                    unsigned int discriminator);

/// A place in `scope`, which has to be a subprogram or a block. `inlined_at` is the location of
/// the call that was inlined, or NULL. A column past 65535 becomes 0.
LLVMMetadataRef LLVMDIBuilderCreateDebugLocation(LLVMContextRef context,
                                                 unsigned int line,
                                                 unsigned int column,
                                                 LLVMMetadataRef scope,
                                                 LLVMMetadataRef inlined_at);

/// Gives a subprogram definition another type.
void LLVMDISubprogramReplaceType(LLVMMetadataRef subprogram, LLVMMetadataRef signature);

// -------------------------------------------------------------------------------------------------
// Basic types, and types made from other types
// -------------------------------------------------------------------------------------------------

/// A type that the language has built in. It needs a name.
LLVMMetadataRef LLVMDIBuilderCreateBasicType(LLVMDIBuilderRef builder,
                                             const char *name,
                                             size_t name_length,
                                             uint64_t size,
                                             LLVMDWARFTypeEncoding encoding,
                                             LLVMDIFlags flags);

/// A type of which only the name is known.
LLVMMetadataRef LLVMDIBuilderCreateUnspecifiedType(LLVMDIBuilderRef builder,
                                                   const char *name,
                                                   size_t name_length);

/// The type of C++'s `nullptr`.
LLVMMetadataRef LLVMDIBuilderCreateNullPtrType(LLVMDIBuilderRef builder);

/// A pointer, to `void` if `pointee` is NULL. The address space is DWARF's, and is printed even if 0.
LLVMMetadataRef LLVMDIBuilderCreatePointerType(LLVMDIBuilderRef builder,
                                               LLVMMetadataRef pointee,
                                               uint64_t size,
                                               uint32_t align,
                                               unsigned int address_space,
                                               const char *name,
                                               size_t name_length);

/// A pointer to a member of `class_type`.
/// As in LLVM 22, `size` ends up as the alignment and `align` as the size.
LLVMMetadataRef LLVMDIBuilderCreateMemberPointerType(LLVMDIBuilderRef builder,
                                                     LLVMMetadataRef pointee,
                                                     LLVMMetadataRef class_type,
                                                     uint64_t size,
                                                     uint32_t align,
                                                     LLVMDIFlags flags);

/// A type under a qualifier such as `DW_TAG_const_type`.
LLVMMetadataRef LLVMDIBuilderCreateQualifiedType(LLVMDIBuilderRef builder,
                                                 unsigned int tag,
                                                 LLVMMetadataRef base_type);

/// A `DW_TAG_reference_type` or a `DW_TAG_rvalue_reference_type`. `base_type` is required.
LLVMMetadataRef LLVMDIBuilderCreateReferenceType(LLVMDIBuilderRef builder,
                                                 unsigned int tag,
                                                 LLVMMetadataRef base_type);

/// Another name for a type.
LLVMMetadataRef LLVMDIBuilderCreateTypedef(LLVMDIBuilderRef builder,
                                           LLVMMetadataRef base_type,
                                           const char *name,
                                           size_t name_length,
                                           LLVMMetadataRef file,
                                           unsigned int line,
                                           LLVMMetadataRef scope,
                                           uint32_t align);

/// A set of values of `base_type`, as in Pascal.
LLVMMetadataRef LLVMDIBuilderCreateSetType(LLVMDIBuilderRef builder,
                                           LLVMMetadataRef scope,
                                           const char *name,
                                           size_t name_length,
                                           LLVMMetadataRef file,
                                           unsigned int line,
                                           uint64_t size,
                                           uint32_t align,
                                           LLVMMetadataRef base_type);

/// A range of the values of `base_type`, as in Ada. A bound, the stride and the bias are each a
/// constant, a variable, an expression or NULL.
LLVMMetadataRef LLVMDIBuilderCreateSubrangeType(LLVMDIBuilderRef builder,
                                                LLVMMetadataRef scope,
                                                const char *name,
                                                size_t name_length,
                                                unsigned int line,
                                                LLVMMetadataRef file,
                                                uint64_t size,
                                                uint32_t align,
                                                LLVMDIFlags flags,
                                                LLVMMetadataRef base_type,
                                                LLVMMetadataRef lower_bound,
                                                LLVMMetadataRef upper_bound,
                                                LLVMMetadataRef stride,
                                                LLVMMetadataRef bias);

/// The type of a function: first the result, with NULL for none, and then the parameters. As in
/// LLVM, `file` is not used.
LLVMMetadataRef LLVMDIBuilderCreateSubroutineType(LLVMDIBuilderRef builder,
                                                  LLVMMetadataRef file,
                                                  LLVMMetadataRef *types,
                                                  unsigned int count,
                                                  LLVMDIFlags flags);

/// A copy of a type, marked as made by the compiler.
LLVMMetadataRef LLVMDIBuilderCreateArtificialType(LLVMDIBuilderRef builder,
                                                  LLVMMetadataRef original);

/// A copy of a type, marked as that of `this`, and as made by the compiler if it is `implicit`.
LLVMMetadataRef LLVMDIBuilderCreateObjectPointerType(LLVMDIBuilderRef builder,
                                                     LLVMMetadataRef original,
                                                     LLVMBool implicit);

// -------------------------------------------------------------------------------------------------
// The elements of composite types
// -------------------------------------------------------------------------------------------------

/// A field of the struct, class or union `scope`.
LLVMMetadataRef LLVMDIBuilderCreateMemberType(LLVMDIBuilderRef builder,
                                              LLVMMetadataRef scope,
                                              const char *name,
                                              size_t name_length,
                                              LLVMMetadataRef file,
                                              unsigned int line,
                                              uint64_t size,
                                              uint32_t align,
                                              uint64_t offset,
                                              LLVMDIFlags flags,
                                              LLVMMetadataRef base_type);

/// A bit field. `storage_offset` is where the word that holds it starts.
LLVMMetadataRef LLVMDIBuilderCreateBitFieldMemberType(LLVMDIBuilderRef builder,
                                                      LLVMMetadataRef scope,
                                                      const char *name,
                                                      size_t name_length,
                                                      LLVMMetadataRef file,
                                                      unsigned int line,
                                                      uint64_t size,
                                                      uint64_t offset,
                                                      uint64_t storage_offset,
                                                      LLVMDIFlags flags,
                                                      LLVMMetadataRef base_type);

/// A static data member. `value` is its constant initialiser, or NULL.
LLVMMetadataRef LLVMDIBuilderCreateStaticMemberType(LLVMDIBuilderRef builder,
                                                    LLVMMetadataRef scope,
                                                    const char *name,
                                                    size_t name_length,
                                                    LLVMMetadataRef file,
                                                    unsigned int line,
                                                    LLVMMetadataRef base_type,
                                                    LLVMDIFlags flags,
                                                    LLVMValueRef value,
                                                    uint32_t align);

/// Says that `derived_type`, which is required, has a base class at `offset`.
LLVMMetadataRef LLVMDIBuilderCreateInheritance(LLVMDIBuilderRef builder,
                                               LLVMMetadataRef derived_type,
                                               LLVMMetadataRef base_type,
                                               uint64_t offset,
                                               uint32_t virtual_base_pointer_offset,
                                               LLVMDIFlags flags);

/// An Objective-C instance variable, and the property that it backs or NULL.
LLVMMetadataRef LLVMDIBuilderCreateObjCIVar(LLVMDIBuilderRef builder,
                                            const char *name,
                                            size_t name_length,
                                            LLVMMetadataRef file,
                                            unsigned int line,
                                            uint64_t size,
                                            uint32_t align,
                                            uint64_t offset,
                                            LLVMDIFlags flags,
                                            LLVMMetadataRef base_type,
                                            LLVMMetadataRef property);

/// An Objective-C property. `attributes` are `DW_APPLE_PROPERTY_*` bits.
LLVMMetadataRef LLVMDIBuilderCreateObjCProperty(LLVMDIBuilderRef builder,
                                                const char *name,
                                                size_t name_length,
                                                LLVMMetadataRef file,
                                                unsigned int line,
                                                const char *getter,
                                                size_t getter_length,
                                                const char *setter,
                                                size_t setter_length,
                                                unsigned int attributes,
                                                LLVMMetadataRef value_type);

/// One value of an enumeration, 64 bits wide. It needs a name.
LLVMMetadataRef LLVMDIBuilderCreateEnumerator(LLVMDIBuilderRef builder,
                                              const char *name,
                                              size_t name_length,
                                              int64_t value,
                                              LLVMBool is_unsigned);

/// One value of an enumeration, `width` bits wide. `words` has them all, lowest word first.
LLVMMetadataRef LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision(LLVMDIBuilderRef builder,
                                                                  const char *name,
                                                                  size_t name_length,
                                                                  uint64_t width,
                                                                  const uint64_t *words,
                                                                  LLVMBool is_unsigned);

/// One dimension of an array. A `count` of -1 is unknown.
LLVMMetadataRef LLVMDIBuilderGetOrCreateSubrange(LLVMDIBuilderRef builder,
                                                 int64_t lower_bound,
                                                 int64_t count);

// -------------------------------------------------------------------------------------------------
// Structs, classes, unions, enumerations and arrays
//
// An `identifier` names a type across units, as C++'s mangled name does, and may be empty.
// `runtime_language` is a `DW_LANG_*` number, or 0.
// -------------------------------------------------------------------------------------------------

/// A struct.
LLVMMetadataRef LLVMDIBuilderCreateStructType(LLVMDIBuilderRef builder,
                                              LLVMMetadataRef scope,
                                              const char *name,
                                              size_t name_length,
                                              LLVMMetadataRef file,
                                              unsigned int line,
                                              uint64_t size,
                                              uint32_t align,
                                              LLVMDIFlags flags,
                                              LLVMMetadataRef derived_from,
                                              LLVMMetadataRef *elements,
                                              unsigned int count,
                                              unsigned int runtime_language,
                                              LLVMMetadataRef vtable_holder,
                                              const char *identifier,
                                              size_t identifier_length);

/// A class. `template_parameters` is a tuple, or NULL.
LLVMMetadataRef LLVMDIBuilderCreateClassType(LLVMDIBuilderRef builder,
                                             LLVMMetadataRef scope,
                                             const char *name,
                                             size_t name_length,
                                             LLVMMetadataRef file,
                                             unsigned int line,
                                             uint64_t size,
                                             uint32_t align,
                                             uint64_t offset,
                                             LLVMDIFlags flags,
                                             LLVMMetadataRef derived_from,
                                             LLVMMetadataRef *elements,
                                             unsigned int count,
                                             LLVMMetadataRef vtable_holder,
                                             LLVMMetadataRef template_parameters,
                                             const char *identifier,
                                             size_t identifier_length);

/// A union.
LLVMMetadataRef LLVMDIBuilderCreateUnionType(LLVMDIBuilderRef builder,
                                             LLVMMetadataRef scope,
                                             const char *name,
                                             size_t name_length,
                                             LLVMMetadataRef file,
                                             unsigned int line,
                                             uint64_t size,
                                             uint32_t align,
                                             LLVMDIFlags flags,
                                             LLVMMetadataRef *elements,
                                             unsigned int count,
                                             unsigned int runtime_language,
                                             const char *identifier,
                                             size_t identifier_length);

/// An enumeration that is stored as `base_type`. Finalising lists it in the unit.
LLVMMetadataRef LLVMDIBuilderCreateEnumerationType(LLVMDIBuilderRef builder,
                                                   LLVMMetadataRef scope,
                                                   const char *name,
                                                   size_t name_length,
                                                   LLVMMetadataRef file,
                                                   unsigned int line,
                                                   uint64_t size,
                                                   uint32_t align,
                                                   LLVMMetadataRef *elements,
                                                   unsigned int count,
                                                   LLVMMetadataRef base_type);

/// An array, with a subrange for each dimension.
LLVMMetadataRef LLVMDIBuilderCreateArrayType(LLVMDIBuilderRef builder,
                                             uint64_t size,
                                             uint32_t align,
                                             LLVMMetadataRef element_type,
                                             LLVMMetadataRef *subranges,
                                             unsigned int count);

/// A SIMD vector, whose subrange gives the number of lanes.
LLVMMetadataRef LLVMDIBuilderCreateVectorType(LLVMDIBuilderRef builder,
                                              uint64_t size,
                                              uint32_t align,
                                              LLVMMetadataRef element_type,
                                              LLVMMetadataRef *subranges,
                                              unsigned int count);

/// An array with a descriptor, as in Fortran. The last five arguments are each an expression, a
/// variable, a constant or NULL.
LLVMMetadataRef LLVMDIBuilderCreateDynamicArrayType(LLVMDIBuilderRef builder,
                                                    LLVMMetadataRef scope,
                                                    const char *name,
                                                    size_t name_length,
                                                    unsigned int line,
                                                    LLVMMetadataRef file,
                                                    uint64_t size,
                                                    uint32_t align,
                                                    LLVMMetadataRef element_type,
                                                    LLVMMetadataRef *subranges,
                                                    unsigned int count,
                                                    LLVMMetadataRef data_location,
                                                    LLVMMetadataRef associated,
                                                    LLVMMetadataRef allocated,
                                                    LLVMMetadataRef rank,
                                                    LLVMMetadataRef bit_stride);

/// A type that this unit declares and never defines.
LLVMMetadataRef LLVMDIBuilderCreateForwardDecl(LLVMDIBuilderRef builder,
                                               unsigned int tag,
                                               const char *name,
                                               size_t name_length,
                                               LLVMMetadataRef scope,
                                               LLVMMetadataRef file,
                                               unsigned int line,
                                               unsigned int runtime_language,
                                               uint64_t size,
                                               uint32_t align,
                                               const char *identifier,
                                               size_t identifier_length);

/// A temporary for members to refer to until `LLVMMetadataReplaceAllUsesWith` puts the finished
/// type in its place.
LLVMMetadataRef LLVMDIBuilderCreateReplaceableCompositeType(LLVMDIBuilderRef builder,
                                                            unsigned int tag,
                                                            const char *name,
                                                            size_t name_length,
                                                            LLVMMetadataRef scope,
                                                            LLVMMetadataRef file,
                                                            unsigned int line,
                                                            unsigned int runtime_language,
                                                            uint64_t size,
                                                            uint32_t align,
                                                            LLVMDIFlags flags,
                                                            const char *identifier,
                                                            size_t identifier_length);

/// Gives the type at `composite` other elements. If it then merges with an equal type, that one is
/// stored there.
void LLVMReplaceArrays(LLVMDIBuilderRef builder,
                       LLVMMetadataRef *composite,
                       LLVMMetadataRef *elements,
                       unsigned int count);

// -------------------------------------------------------------------------------------------------
// Variables, labels and expressions
//
// The scope of a local variable or a label has to be a subprogram or a block. With
// `always_preserve`, finalising lists it in its subprogram, so that it outlives optimisation.
// -------------------------------------------------------------------------------------------------

/// A local variable.
LLVMMetadataRef LLVMDIBuilderCreateAutoVariable(LLVMDIBuilderRef builder,
                                                LLVMMetadataRef scope,
                                                const char *name,
                                                size_t name_length,
                                                LLVMMetadataRef file,
                                                unsigned int line,
                                                LLVMMetadataRef value_type,
                                                LLVMBool always_preserve,
                                                LLVMDIFlags flags,
                                                uint32_t align);

/// A parameter. The first has the `number` 1.
LLVMMetadataRef LLVMDIBuilderCreateParameterVariable(LLVMDIBuilderRef builder,
                                                     LLVMMetadataRef scope,
                                                     const char *name,
                                                     size_t name_length,
                                                     unsigned int number,
                                                     LLVMMetadataRef file,
                                                     unsigned int line,
                                                     LLVMMetadataRef value_type,
                                                     LLVMBool always_preserve,
                                                     LLVMDIFlags flags);

/// A label in the source.
LLVMMetadataRef LLVMDIBuilderCreateLabel(LLVMDIBuilderRef builder,
                                         LLVMMetadataRef scope,
                                         const char *name,
                                         size_t name_length,
                                         LLVMMetadataRef file,
                                         unsigned int line,
                                         LLVMBool always_preserve);

/// A global variable, paired with `expression` or else with the empty one. Finalising lists it in
/// the unit. `declaration` is the static member that it defines, or NULL.
LLVMMetadataRef LLVMDIBuilderCreateGlobalVariableExpression(LLVMDIBuilderRef builder,
                                                            LLVMMetadataRef scope,
                                                            const char *name,
                                                            size_t name_length,
                                                            const char *linkage_name,
                                                            size_t linkage_name_length,
                                                            LLVMMetadataRef file,
                                                            unsigned int line,
                                                            LLVMMetadataRef value_type,
                                                            LLVMBool is_local_to_unit,
                                                            LLVMMetadataRef expression,
                                                            LLVMMetadataRef declaration,
                                                            uint32_t align);

/// A temporary that stands for a global variable until it is replaced.
LLVMMetadataRef LLVMDIBuilderCreateTempGlobalVariableFwdDecl(LLVMDIBuilderRef builder,
                                                             LLVMMetadataRef scope,
                                                             const char *name,
                                                             size_t name_length,
                                                             const char *linkage_name,
                                                             size_t linkage_name_length,
                                                             LLVMMetadataRef file,
                                                             unsigned int line,
                                                             LLVMMetadataRef value_type,
                                                             LLVMBool is_local_to_unit,
                                                             LLVMMetadataRef declaration,
                                                             uint32_t align);

/// An expression of `DW_OP_*` operations, each followed by its arguments. It need not be valid.
LLVMMetadataRef LLVMDIBuilderCreateExpression(LLVMDIBuilderRef builder,
                                              uint64_t *elements,
                                              size_t count);

/// The expression for a variable that has a constant value and no address.
LLVMMetadataRef LLVMDIBuilderCreateConstantValueExpression(LLVMDIBuilderRef builder,
                                                           uint64_t value);

// -------------------------------------------------------------------------------------------------
// Imports and macros
//
// Finalising lists an import in the subprogram that its scope is in, or else in the unit. One
// that has a line needs a file. Its `elements` are the names that it brings in under other names.
// -------------------------------------------------------------------------------------------------

/// Imports all of a namespace, as `using namespace` does.
LLVMMetadataRef LLVMDIBuilderCreateImportedModuleFromNamespace(LLVMDIBuilderRef builder,
                                                               LLVMMetadataRef scope,
                                                               LLVMMetadataRef imported,
                                                               LLVMMetadataRef file,
                                                               unsigned int line);

/// Imports what another import, such as a namespace alias, stands for.
LLVMMetadataRef LLVMDIBuilderCreateImportedModuleFromAlias(LLVMDIBuilderRef builder,
                                                           LLVMMetadataRef scope,
                                                           LLVMMetadataRef imported,
                                                           LLVMMetadataRef file,
                                                           unsigned int line,
                                                           LLVMMetadataRef *elements,
                                                           unsigned int count);

/// Imports a module of the source language.
LLVMMetadataRef LLVMDIBuilderCreateImportedModuleFromModule(LLVMDIBuilderRef builder,
                                                            LLVMMetadataRef scope,
                                                            LLVMMetadataRef imported,
                                                            LLVMMetadataRef file,
                                                            unsigned int line,
                                                            LLVMMetadataRef *elements,
                                                            unsigned int count);

/// Imports one function, type or variable, under `name` unless that is empty.
LLVMMetadataRef LLVMDIBuilderCreateImportedDeclaration(LLVMDIBuilderRef builder,
                                                       LLVMMetadataRef scope,
                                                       LLVMMetadataRef imported,
                                                       LLVMMetadataRef file,
                                                       unsigned int line,
                                                       const char *name,
                                                       size_t name_length,
                                                       LLVMMetadataRef *elements,
                                                       unsigned int count);

/// A `#define` or an `#undef`, in the macro file `parent` or, with NULL, at the top of the unit.
LLVMMetadataRef LLVMDIBuilderCreateMacro(LLVMDIBuilderRef builder,
                                         LLVMMetadataRef parent,
                                         unsigned int line,
                                         LLVMDWARFMacinfoRecordType record_type,
                                         const char *name,
                                         size_t name_length,
                                         const char *value,
                                         size_t value_length);

/// An `#include` of `file` on a line of `parent`. It takes macros until the builder is finalised.
LLVMMetadataRef LLVMDIBuilderCreateTempMacroFile(LLVMDIBuilderRef builder,
                                                 LLVMMetadataRef parent,
                                                 unsigned int line,
                                                 LLVMMetadataRef file);

// -------------------------------------------------------------------------------------------------
// Debug info on code
//
// Every argument of a debug record is required, except a label's place. A record's variable or
// label has to be in the same subprogram as the record's location.
// -------------------------------------------------------------------------------------------------

/// Adds a `#dbg_declare`, which says that `value` is the variable's address, before an instruction.
LLVMDbgRecordRef LLVMDIBuilderInsertDeclareRecordBefore(LLVMDIBuilderRef builder,
                                                        LLVMValueRef value,
                                                        LLVMMetadataRef variable,
                                                        LLVMMetadataRef expression,
                                                        LLVMMetadataRef location,
                                                        LLVMValueRef instruction);

/// Adds a `#dbg_declare` at the end of a block, or before its terminator if it has one.
LLVMDbgRecordRef LLVMDIBuilderInsertDeclareRecordAtEnd(LLVMDIBuilderRef builder,
                                                       LLVMValueRef value,
                                                       LLVMMetadataRef variable,
                                                       LLVMMetadataRef expression,
                                                       LLVMMetadataRef location,
                                                       LLVMBasicBlockRef block);

/// Adds a `#dbg_value`, which says that the variable now equals `value`, before an instruction.
LLVMDbgRecordRef LLVMDIBuilderInsertDbgValueRecordBefore(LLVMDIBuilderRef builder,
                                                         LLVMValueRef value,
                                                         LLVMMetadataRef variable,
                                                         LLVMMetadataRef expression,
                                                         LLVMMetadataRef location,
                                                         LLVMValueRef instruction);

/// Adds a `#dbg_value` at the very end of a block, where it waits for the next instruction.
LLVMDbgRecordRef LLVMDIBuilderInsertDbgValueRecordAtEnd(LLVMDIBuilderRef builder,
                                                        LLVMValueRef value,
                                                        LLVMMetadataRef variable,
                                                        LLVMMetadataRef expression,
                                                        LLVMMetadataRef location,
                                                        LLVMBasicBlockRef block);

/// Adds a `#dbg_label` before an instruction. Before NULL, the record is in no function.
LLVMDbgRecordRef LLVMDIBuilderInsertLabelBefore(LLVMDIBuilderRef builder,
                                                LLVMMetadataRef label,
                                                LLVMMetadataRef location,
                                                LLVMValueRef instruction);

/// Adds a `#dbg_label` at the very end of a block, where it waits for the next instruction. With
/// NULL for the block, the record is in no function.
LLVMDbgRecordRef LLVMDIBuilderInsertLabelAtEnd(LLVMDIBuilderRef builder,
                                               LLVMMetadataRef label,
                                               LLVMMetadataRef location,
                                               LLVMBasicBlockRef block);

/// A function's subprogram, or NULL.
LLVMMetadataRef LLVMGetSubprogram(LLVMValueRef function);

/// Gives a function its subprogram, or takes it away with NULL.
void LLVMSetSubprogram(LLVMValueRef function, LLVMMetadataRef subprogram);

/// An instruction's location, or NULL.
LLVMMetadataRef LLVMInstructionGetDebugLoc(LLVMValueRef instruction);

/// Gives an instruction its location, or takes it away with NULL.
void LLVMInstructionSetDebugLoc(LLVMValueRef instruction, LLVMMetadataRef location);

// -------------------------------------------------------------------------------------------------
// Lists and temporaries
// -------------------------------------------------------------------------------------------------

/// The uniqued tuple of these elements.
LLVMMetadataRef LLVMDIBuilderGetOrCreateArray(LLVMDIBuilderRef builder,
                                              LLVMMetadataRef *elements,
                                              size_t count);

/// The uniqued tuple of these types. NULL among them stands for `void`.
LLVMMetadataRef LLVMDIBuilderGetOrCreateTypeArray(LLVMDIBuilderRef builder,
                                                  LLVMMetadataRef *types,
                                                  size_t count);

/// A tuple that stands in for a node that does not exist yet. Replace it or dispose of it.
LLVMMetadataRef LLVMTemporaryMDNode(LLVMContextRef context,
                                    LLVMMetadataRef *operands,
                                    size_t count);

/// Deletes a temporary. Operands that held it become null.
void LLVMDisposeTemporaryMDNode(LLVMMetadataRef temporary);

/// Puts `replacement`, which may be NULL, wherever the temporary is used, and deletes the
/// temporary. Its handle leads to the replacement from then on.
void LLVMMetadataReplaceAllUsesWith(LLVMMetadataRef temporary, LLVMMetadataRef replacement);

// -------------------------------------------------------------------------------------------------
// Reading nodes
//
// A string that is returned lives as long as the context, and has a NUL after its `*length` bytes.
// -------------------------------------------------------------------------------------------------

/// What a piece of metadata is.
LLVMMetadataKind LLVMGetMetadataKind(LLVMMetadataRef metadata);

/// A node's `DW_TAG_*` number, or 0 if it has none.
uint16_t LLVMGetDINodeTag(LLVMMetadataRef node);

/// A location's line.
unsigned int LLVMDILocationGetLine(LLVMMetadataRef location);

/// A location's column.
unsigned int LLVMDILocationGetColumn(LLVMMetadataRef location);

/// The subprogram or block that a location is in.
LLVMMetadataRef LLVMDILocationGetScope(LLVMMetadataRef location);

/// The location of the call that a location was inlined at, or NULL.
LLVMMetadataRef LLVMDILocationGetInlinedAt(LLVMMetadataRef location);

/// A scope's file, or NULL. That of a file is itself.
LLVMMetadataRef LLVMDIScopeGetFile(LLVMMetadataRef scope);

/// A file's directory.
const char *LLVMDIFileGetDirectory(LLVMMetadataRef file, unsigned int *length);

/// A file's name.
const char *LLVMDIFileGetFilename(LLVMMetadataRef file, unsigned int *length);

/// A file's text, which is empty unless it was embedded.
const char *LLVMDIFileGetSource(LLVMMetadataRef file, unsigned int *length);

/// A type's name.
const char *LLVMDITypeGetName(LLVMMetadataRef type_node, size_t *length);

/// A type's size, or 0 if it is not a constant.
uint64_t LLVMDITypeGetSizeInBits(LLVMMetadataRef type_node);

/// A member's offset, or 0 if it is not a constant.
uint64_t LLVMDITypeGetOffsetInBits(LLVMMetadataRef type_node);

/// A type's alignment, or 0 if it has the natural one.
uint32_t LLVMDITypeGetAlignInBits(LLVMMetadataRef type_node);

/// The line that a type is declared on.
unsigned int LLVMDITypeGetLine(LLVMMetadataRef type_node);

/// A type's flags.
LLVMDIFlags LLVMDITypeGetFlags(LLVMMetadataRef type_node);

/// The line that a subprogram is declared on.
unsigned int LLVMDISubprogramGetLine(LLVMMetadataRef subprogram);

/// The variable of a `DIGlobalVariableExpression`.
LLVMMetadataRef LLVMDIGlobalVariableExpressionGetVariable(LLVMMetadataRef pair);

/// The expression of a `DIGlobalVariableExpression`.
LLVMMetadataRef LLVMDIGlobalVariableExpressionGetExpression(LLVMMetadataRef pair);

/// The file of a local or global variable, or NULL.
LLVMMetadataRef LLVMDIVariableGetFile(LLVMMetadataRef variable);

/// The scope of a local or global variable, or NULL.
LLVMMetadataRef LLVMDIVariableGetScope(LLVMMetadataRef variable);

/// The line that a local or global variable is declared on.
unsigned int LLVMDIVariableGetLine(LLVMMetadataRef variable);

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_DEBUGINFO_H
