// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// irmeta: LLVM's metadata system without LLVM. Names follow LLVM's classes and methods.
//
// Errors. Every handle and argument is checked. A bad call changes nothing, returns NULL, 0 or
// false, and reports once: to the context's diagnostic handler, or else on standard error. The
// message also becomes the thread's `MDGetLastError`. Calls with no other result return true on
// success. A handle may be NULL only where its function says so.
//
// A bug in irmeta stops the call with `MDErrorInternal`, and its context can then only be disposed of.
//
// A refused call that would have added to a module or changed it leaves the module incomplete, so
// checking that module reports the first such refusal as an error.
//
// Ownership. A context owns all that is made in it, and `MDContextDispose` frees it all. A
// `char *` result is the caller's, to be freed with `MDDisposeString`. A `const char *` result is
// lent: it ends in NUL, and lasts until what it belongs to is changed or deleted. Where it comes
// with a `length` pointer, that may be NULL. No call keeps a pointer that it is given, but for a
// handler's `user_data`.
//
// Arguments. Names and keys end in NUL. Arbitrary bytes and arrays are a pointer and a count, and
// the pointer may be NULL if the count is 0. A getter with a `capacity` fills in at most that many
// items and returns how many there are, so a capacity of 0 counts them.
//
// Forwarding. An `MDRef` never dangles. After a replacement or a merge it leads to the survivor,
// and `MDGetSurvivor` gives the survivor's own handle for `==`. It is an error to replace or delete
// through a handle that was already replaced, and to use one that was deleted without a
// replacement. Ordinary values do not forward: one whose uses were replaced lives on.
//
// Threads. Contexts are independent, and threads that share one take turns. A handler runs on the
// thread whose call it reports on, and may call back in. A child of `fork` can use every context
// that no other thread was in.

#ifndef IRMETA_H
#define IRMETA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define IRMETA_VERSION_STRING "0.1.0"
#define IRMETA_VERSION_MAJOR 0
#define IRMETA_VERSION_MINOR 1
#define IRMETA_VERSION_PATCH 0

#if UINTPTR_MAX != UINT64_MAX
#error "irmeta needs a 64-bit target: its handles are 64 bits wide"
#endif

#ifndef __cplusplus
/// An array of the arguments and its length, for a function that takes `fields` and `count`. Each
/// argument is evaluated once. In C++, irmeta.hpp takes initialiser lists instead.
#define MD_FIELDS(...) (MDField[]){__VA_ARGS__}, sizeof((MDField[]){__VA_ARGS__}) / sizeof(MDField)
/// Likewise for one or more `MDRef`.
#define MD_LIST(...) (MDRef[]){__VA_ARGS__}, sizeof((MDRef[]){__VA_ARGS__}) / sizeof(MDRef)
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// How serious a diagnostic is.
typedef enum {
  /// Something is wrong. A call that reports this was refused.
  MDSeverityError = 1,
  /// Something is unwise, or was left out. A call that reports this went ahead.
  MDSeverityWarning = 2,
} MDSeverity;

/// The broad cause of an error. Later releases may add others.
typedef enum {
  /// There has been no error.
  MDErrorNone = 0,
  /// An argument or the order of calls is wrong.
  MDErrorMisuse = 1,
  /// The input is neither text nor bitcode that irmeta reads.
  MDErrorSyntax = 2,
  /// The request is past one of the documented limits.
  MDErrorLimit = 3,
  /// Reading or writing failed, or libLLVM did.
  MDErrorIO = 4,
  /// A bug in irmeta stopped a call. Its context can only be disposed of from then on.
  MDErrorInternal = 5,
} MDErrorKind;

/// What linking two modules does when both have a flag. The numbers are those in the text.
typedef enum {
  /// Different values are an error.
  MDFlagError = 1,
  /// Different values are a warning, and the first wins.
  MDFlagWarning = 2,
  /// The value names another flag and the value that it must have.
  MDFlagRequire = 3,
  /// This value wins.
  MDFlagOverride = 4,
  /// The values are lists, and are joined.
  MDFlagAppend = 5,
  /// Likewise, without repeats.
  MDFlagAppendUnique = 6,
  /// The greater value wins.
  MDFlagMax = 7,
  /// The lesser value wins.
  MDFlagMin = 8,
} MDFlagBehavior;

/// A class of LLVM's `Metadata` hierarchy.
typedef enum {
  /// What a refused call returns.
  MDNoKind = 0,
  MDStringKind = 1,
  ConstantAsMetadataKind = 2,
  LocalAsMetadataKind = 3,
  DistinctMDOperandPlaceholderKind = 4,
  MDTupleKind = 5,
  DILocationKind = 6,
  DIExpressionKind = 7,
  DIGlobalVariableExpressionKind = 8,
  GenericDINodeKind = 9,
  DISubrangeKind = 10,
  DIEnumeratorKind = 11,
  DIBasicTypeKind = 12,
  DIDerivedTypeKind = 13,
  DICompositeTypeKind = 14,
  DISubroutineTypeKind = 15,
  DIFileKind = 16,
  DICompileUnitKind = 17,
  DISubprogramKind = 18,
  DILexicalBlockKind = 19,
  DILexicalBlockFileKind = 20,
  DINamespaceKind = 21,
  DIModuleKind = 22,
  DITemplateTypeParameterKind = 23,
  DITemplateValueParameterKind = 24,
  DIGlobalVariableKind = 25,
  DILocalVariableKind = 26,
  DILabelKind = 27,
  DIObjCPropertyKind = 28,
  DIImportedEntityKind = 29,
  DIMacroKind = 30,
  DIMacroFileKind = 31,
  DICommonBlockKind = 32,
  DIStringTypeKind = 33,
  DIGenericSubrangeKind = 34,
  DIArgListKind = 35,
  DIAssignIDKind = 36,
  DISubrangeTypeKind = 37,
  DIFixedPointTypeKind = 38,
  /// From here on come the classes that have others beneath them, for `MDIsA`.
  ValueAsMetadataKind = 128,
  MDNodeKind = 129,
  DINodeKind = 130,
  DIScopeKind = 131,
  DILocalScopeKind = 132,
  DILexicalBlockBaseKind = 133,
  DITypeKind = 134,
  DITemplateParameterKind = 135,
  DIVariableKind = 136,
  DIMacroNodeKind = 137,
} MDKind;

/// How a node relates to others with the same content.
typedef enum {
  /// There is one node for each content.
  MDUniqued = 1,
  /// The node has an identity of its own.
  MDDistinct = 2,
  /// A forward reference.
  MDTemporary = 3,
} MDStorage;

/// Which member of an `MDField`'s value is set.
typedef enum {
  /// None: the field is null, or has no number.
  MDHoldsNothing = 0,
  /// `unsigned_number`
  MDHoldsUnsigned = 1,
  /// `signed_number`
  MDHoldsSigned = 2,
  /// `text`, of `length` bytes
  MDHoldsText = 3,
  /// `metadata`
  MDHoldsMetadata = 4,
  /// `list`, of `length` operands
  MDHoldsList = 5,
} MDHolds;

/// What `MDMapMetadata` does with the distinct nodes that it meets.
typedef enum {
  /// Each gets a copy, unless the table replaces it by itself. The original graph stays as it is.
  MDDistinctCopied = 1,
  /// Each stays, and its operands are changed for all its users.
  MDDistinctChanged = 2,
} MDDistinctNodes;

/// How two nodes are made one. Each has the result of the `MDNode` method that it names.
typedef enum {
  /// `concatenate`: the operands of either, each once. NULL adds none.
  MDCombineConcatenate = 1,
  /// `intersect`: the operands of the first that the second has too, as `!noalias` needs.
  MDCombineIntersect = 2,
  /// `getMostGenericTBAA`: an access tag that may alias whatever either may.
  MDCombineTBAA = 3,
  /// `getMostGenericRange`: the values of either `!range`, or NULL if that is all values.
  MDCombineRange = 4,
  /// `getMostGenericAliasScope`: the scopes of either, in the domains that both have.
  MDCombineAliasScope = 5,
  /// `getMostGenericFPMath`: the `!fpmath` that allows the smaller error.
  MDCombineFPMath = 6,
} MDCombination;

/// What a value is.
typedef enum {
  /// An integer constant.
  MDValueInteger = 1,
  /// A floating-point constant that a `double` holds exactly.
  MDValueFloat = 2,
  /// `null`, `zeroinitializer` or `none`.
  MDValueNull = 3,
  /// `undef`
  MDValueUndef = 4,
  /// `poison`
  MDValuePoison = 5,
  /// Any other constant, such as an aggregate or an expression.
  MDValueOtherConstant = 6,
  /// A global variable.
  MDValueVariable = 7,
  /// A function.
  MDValueFunction = 8,
  /// An alias, from a file.
  MDValueAlias = 9,
  /// An ifunc, from a file.
  MDValueIFunc = 10,
  /// A function's parameter.
  MDValueArgument = 11,
  /// A basic block.
  MDValueBlock = 12,
  /// An instruction.
  MDValueInstruction = 13,
  /// `MetadataAsValue`
  MDValueMetadata = 14,
} MDValueKind;

/// What a debug record says.
typedef enum {
  /// `#dbg_value(value, variable, expression, location)`
  MDRecordValue = 1,
  /// `#dbg_declare(value, variable, expression, location)`, where the value is an address.
  MDRecordDeclare = 2,
  /// `#dbg_assign(value, variable, expression, id, address, address expression, location)`
  MDRecordAssign = 3,
  /// `#dbg_label(label, location)`
  MDRecordLabel = 4,
  /// `#dbg_declare_value(value, variable, expression, location)`
  MDRecordDeclareValue = 5,
} MDRecordKind;

/// An operand of a debug record.
typedef enum {
  /// The value or address: a wrapped value, a `DIArgList`, or `!{}` for none.
  MDOperandValue = 1,
  /// The `DILocalVariable`.
  MDOperandVariable = 2,
  /// The `DIExpression` that applies to the value.
  MDOperandExpression = 3,
  /// The `DIAssignID` of an assignment.
  MDOperandAssignID = 4,
  /// The address that an assignment stores to.
  MDOperandAddress = 5,
  /// The `DIExpression` that applies to that address.
  MDOperandAddressExpression = 6,
  /// The `DILabel`.
  MDOperandLabel = 7,
  /// The `DILocation`.
  MDOperandLocation = 8,
} MDRecordOperand;

/// What LLVM's loop passes are asked to do, or told. Each is named for its `llvm.loop.*` string.
typedef enum {
  /// The loop ends or has a side effect, so one that has no effect can be removed.
  MDLoopMustProgress,
  /// Do only what other hints ask for.
  MDLoopDisableNonforced,
  /// Leave the loop rolled.
  MDLoopUnrollDisable,
  /// Unroll fully if the number of trips is known, and else in part.
  MDLoopUnrollEnable,
  /// Unroll fully.
  MDLoopUnrollFull,
  /// Unroll `value` times.
  MDLoopUnrollCount,
  /// Do not unroll if that needs the number of trips at run time.
  MDLoopUnrollRuntimeDisable,
  /// Do not unroll and fuse the inner loops.
  MDLoopUnrollAndJamDisable,
  /// Unroll and fuse the inner loops.
  MDLoopUnrollAndJamEnable,
  /// Unroll `value` times and fuse the inner loops.
  MDLoopUnrollAndJamCount,
  /// Vectorise if `value` is 1, and not if it is 0.
  MDLoopVectorizeEnable,
  /// Vectorise with `value` lanes.
  MDLoopVectorizeWidth,
  /// Use scalable vectors if `value` is 1, and not if it is 0.
  MDLoopVectorizeScalableEnable,
  /// Mask the last trips if `value` is 1, and run them in a scalar loop if it is 0.
  MDLoopVectorizePredicateEnable,
  /// Interleave `value` trips.
  MDLoopInterleaveCount,
  /// Split the loop so that a part can be vectorised if `value` is 1, and not if it is 0.
  MDLoopDistributeEnable,
  /// Do not copy the loop to hoist code out of one copy.
  MDLoopLicmVersioningDisable,
} MDLoopHint;

/// What sort of change a difference is.
typedef enum {
  /// A field, an operand or the storage has another value.
  MDDiffChanged = 1,
  /// Only the new module has this item of a list, attachment, record or global.
  MDDiffAdded = 2,
  /// Only the old module has it.
  MDDiffRemoved = 3,
  /// An item has another place in its list.
  MDDiffMoved = 4,
} MDDiffKind;

/// A table of statistics. Each but the first has the heaviest row first.
typedef enum {
  /// In this order: "all"; "nodes", "attachments", "records" and "named metadata", which add up
  /// to it; and "distinct nodes" and "duplicates", which are among the nodes.
  MDStatisticsTotals = 0,
  /// Nodes by kind.
  MDStatisticsKinds = 1,
  /// Attachments and debug records by kind.
  MDStatisticsAttachments = 2,
  /// Each type with its members, enumerators, template parameters and method declarations.
  MDStatisticsTypes = 3,
  /// Each function with its variables, blocks, locations, attachments and records.
  MDStatisticsFunctions = 4,
  /// Each source file with all that is declared in it.
  MDStatisticsFiles = 5,
  /// Nodes that repeat others in equal cycles, by the type or function that they belong to.
  MDStatisticsDuplicates = 6,
  /// Types and functions that several units define. A row counts the copies.
  MDStatisticsCopies = 7,
} MDStatisticsTable;

/// What an `MDGap` lacks.
typedef enum {
  /// A function has no subprogram. Nothing else is said of it then.
  MDGapSubprogram = 1,
  /// An instruction has no location.
  MDGapLocation = 2,
  /// An instruction is at line 0.
  MDGapLine = 3,
  /// A variable has no record, or only such as say that its value is not known.
  MDGapValue = 4,
} MDGapKind;

/// What counts in a comparison. Join them with `|`.
typedef enum {
  /// The types that both modules define, with their data members and virtual methods.
  MDDiffOnlyTypes = 1,
  /// Subprograms, with their signatures.
  MDDiffOnlyFunctions = 2,
  /// Global and local variables, and static members.
  MDDiffOnlyVariables = 4,
  /// The attachments of globals and instructions.
  MDDiffOnlyAttachments = 8,
  /// Not where things are in the source: files, lines, columns, and a file's checksum and text.
  MDDiffIgnoreLines = 16,
} MDDiffOption;

/// What `DIBuilderRef` is declared to point to.
typedef struct DIOpaqueBuilder DIOpaqueBuilder;

/// What `MDContextRef` is declared to point to.
typedef struct MDOpaqueContext MDOpaqueContext;

/// What `MDCoverageRef` is declared to point to.
typedef struct MDOpaqueCoverage MDOpaqueCoverage;

/// What `MDDiffRef` is declared to point to.
typedef struct MDOpaqueDiff MDOpaqueDiff;

/// What `MDFindingsRef` is declared to point to.
typedef struct MDOpaqueFindings MDOpaqueFindings;

/// What `MDRef` is declared to point to.
typedef struct MDOpaqueMetadata MDOpaqueMetadata;

/// What `MDModuleRef` is declared to point to.
typedef struct MDOpaqueModule MDOpaqueModule;

/// What `MDNamedRef` is declared to point to.
typedef struct MDOpaqueNamed MDOpaqueNamed;

/// What `MDRecordRef` is declared to point to.
typedef struct MDOpaqueRecord MDOpaqueRecord;

/// What `MDSpellerRef` is declared to point to.
typedef struct MDOpaqueSpeller MDOpaqueSpeller;

/// What `MDStatisticsRef` is declared to point to.
typedef struct MDOpaqueStatistics MDOpaqueStatistics;

/// What `MDTypeRef` is declared to point to.
typedef struct MDOpaqueType MDOpaqueType;

/// What `MDValueRef` is declared to point to.
typedef struct MDOpaqueValue MDOpaqueValue;

/// Owns metadata, types, values and modules.
typedef MDOpaqueContext *MDContextRef;

/// Receives a context's errors and warnings. The message lasts until the handler returns. The
/// handler has to return: it must not throw or `longjmp`. A mistake that it makes itself is
/// reported on standard error.
typedef void (*MDDiagnosticHandler)(MDSeverity severity, const char *message, void *user_data);

/// A string, a wrapped value or a node.
typedef MDOpaqueMetadata *MDRef;

/// Globals, functions and named metadata.
typedef MDOpaqueModule *MDModuleRef;

/// A constant, a global, an argument, a block, an instruction, or metadata used as a value.
typedef MDOpaqueValue *MDValueRef;

/// One of a module's flags.
typedef struct {
  /// What linking does with it.
  MDFlagBehavior behavior;
  /// Its name, which lasts as long as the context.
  const char *key;
  /// Its value.
  MDRef value;
} MDModuleFlag;

/// The value of an `MDField`.
typedef union {
  uint64_t unsigned_number;
  int64_t signed_number;
  const char *text;
  MDRef metadata;
  const MDRef *list;
} MDFieldValue;

/// A field's name and value. `MDFieldUnsigned` and its kin make one. It owns nothing: what it
/// points to has to last until the call that it is passed to.
typedef struct {
  /// The name that the field has in text.
  const char *name;
  /// Which member of `value` is set.
  MDHolds holds;
  /// The bytes of a text, or the operands of a list.
  size_t length;
  MDFieldValue value;
} MDField;

/// A module's list of nodes under a name.
typedef MDOpaqueNamed *MDNamedRef;

/// The type of a value.
typedef MDOpaqueType *MDTypeRef;

/// One operand of an instruction, a constant or a global.
typedef struct {
  /// What has the operand.
  MDValueRef user;
  /// Its index among the user's operands.
  size_t index;
} MDUse;

/// A node that is attached to a value.
typedef struct {
  /// The name of its kind, which lasts as long as the context.
  const char *kind;
  MDRef node;
} MDAttachment;

/// A debug record, such as `#dbg_value`.
typedef MDOpaqueRecord *MDRecordRef;

/// Takes the next piece of a text, which does not end in NUL. Returns false to stop the printing.
/// It may call back in.
typedef bool (*MDWriteCallback)(const char *text, size_t length, void *user_data);

/// Gives out the numbers of one file's nodes.
typedef MDOpaqueSpeller *MDSpellerRef;

/// Builds the debug info of one compile unit.
typedef DIOpaqueBuilder *DIBuilderRef;

/// A member of a TBAA type, or a part of a copy.
typedef struct {
  /// Its type, or for `MDCreateTBAAStructNode` its access tag.
  MDRef node;
  /// Where it starts.
  uint64_t offset;
  /// Not used by `MDCreateTBAAStructTypeNode`.
  uint64_t size;
} MDTBAAMember;

/// What a check found, in the order of the file.
typedef MDOpaqueFindings *MDFindingsRef;

/// The differences between the metadata of two modules.
typedef MDOpaqueDiff *MDDiffRef;

/// Counts and sizes of the metadata that a module reaches, in tables of rows.
typedef MDOpaqueStatistics *MDStatisticsRef;

/// The functions of a module that have code, and what lacks debug info in each.
typedef MDOpaqueCoverage *MDCoverageRef;

/// A function that has code.
typedef struct {
  /// Its symbol.
  const char *name;
  /// How many instructions it has, apart from `phi`s and calls to `llvm.dbg.*`.
  size_t instructions;
  /// How many variables its subprogram retains or its code describes.
  size_t variables;
} MDFunctionCoverage;

/// Something that a debugger cannot show.
typedef struct {
  /// What is missing.
  MDGapKind kind;
  /// What lacks it: "the function", "variable 'k'", or an instruction's number and code.
  const char *subject;
  /// What is to be said of it: "has no value", "lost its location, 7:12".
  const char *message;
} MDGap;

/// The leading components of a path, and what is to take their place.
typedef struct {
  /// Not empty.
  const char *from;
  /// If it is empty, the path becomes relative.
  const char *to;
} MDPathPrefix;

// -------------------------------------------------------------------------------------------------
// Contexts and errors
// -------------------------------------------------------------------------------------------------

/// The version of the library that is loaded, such as "0.1.0".
const char *MDGetVersion(void);

/// A new, empty context.
MDContextRef MDContextCreate(void);

/// Frees a context and all that is in it, modules included. NULL is allowed, and does nothing.
bool MDContextDispose(MDContextRef context);

/// Sends the context's errors and warnings to `handler`, or to standard error again if it is NULL.
bool MDContextSetDiagnosticHandler(MDContextRef context,
                                   MDDiagnosticHandler handler,
                                   void *user_data);

/// The message of this thread's last refused call, or NULL if there was none. It lasts until the
/// next one. A call that succeeds leaves it as it is.
const char *MDGetLastError(void);

/// The cause of this thread's last error.
MDErrorKind MDGetLastErrorKind(void);

/// Forgets this thread's last error, so that a NULL or 0 result can be told from a refusal.
void MDClearLastError(void);

/// Frees a `char *` that this library returned. NULL is allowed.
void MDDisposeString(char *string);

/// The context that metadata is in.
MDContextRef MDGetContext(MDRef metadata);

/// The context that a module is in.
MDContextRef MDModuleGetContext(MDModuleRef module);

/// The context that a value is in.
MDContextRef MDValueGetContext(MDValueRef value);

// -------------------------------------------------------------------------------------------------
// Modules and their flags
// -------------------------------------------------------------------------------------------------

/// A new, empty module. `name` is its identifier and the name of its source file.
MDModuleRef MDModuleCreate(MDContextRef context, const char *name);

/// Frees a module and its code before its context does. Its metadata stays in the context. NULL
/// is allowed, and does nothing.
bool MDModuleDispose(MDModuleRef module);

/// The name that a module was created or read under.
const char *MDModuleGetName(MDModuleRef module);

/// A module's `source_filename`.
const char *MDModuleGetSourceFilename(MDModuleRef module);

/// Sets a module's `source_filename`.
bool MDModuleSetSourceFilename(MDModuleRef module, const char *name);

/// A module's `target datalayout`. Empty if it has none.
const char *MDModuleGetDataLayout(MDModuleRef module);

/// Sets a module's `target datalayout`. Of one that LLVM would refuse, the valid parts count.
bool MDModuleSetDataLayout(MDModuleRef module, const char *layout);

/// A module's `target triple`. Empty if it has none.
const char *MDModuleGetTargetTriple(MDModuleRef module);

/// Sets a module's `target triple`.
bool MDModuleSetTargetTriple(MDModuleRef module, const char *triple);

/// Adds a flag to `!llvm.module.flags`, even if one has this key.
bool MDModuleAddFlag(MDModuleRef module, MDFlagBehavior behavior, const char *key, MDRef value);

/// Replaces the first flag with this key, or adds one.
bool MDModuleSetFlag(MDModuleRef module, MDFlagBehavior behavior, const char *key, MDRef value);

/// The value of the first flag with this key, or NULL if there is none.
MDRef MDModuleGetFlag(MDModuleRef module, const char *key);

/// The module's well-formed flags, in order.
size_t MDModuleGetFlags(MDModuleRef module, MDModuleFlag *out, size_t capacity);

// -------------------------------------------------------------------------------------------------
// Any metadata, strings and placeholders
// -------------------------------------------------------------------------------------------------

/// What the metadata is: a leaf of the hierarchy.
MDKind MDGetKind(MDRef metadata);

/// Whether the metadata is of a class or of one beneath it, as LLVM's `isa` says. NULL is allowed,
/// and is of no class.
bool MDIsA(MDRef metadata, MDKind kind);

/// How the text spells a leaf of the hierarchy, such as "DIBasicType". It lasts for ever.
const char *MDKindGetName(MDKind kind);

/// The own handle of what `metadata` leads to, for `==`. NULL, with no error, if it is NULL or was
/// deleted without a replacement.
MDRef MDGetSurvivor(MDRef metadata);

/// The one string with these bytes, which may be any.
MDRef MDStringGet(MDContextRef context, const char *text, size_t length);

/// The string with these bytes, or NULL if it has not been made.
MDRef MDStringGetIfExists(MDContextRef context, const char *text, size_t length);

/// The bytes of a string, which last as long as the context.
const char *MDStringGetString(MDRef string, size_t *length);

/// A new `DistinctMDOperandPlaceholder`. It can be one operand of one distinct node, and is
/// cheaper than a temporary. `id` is the caller's own.
MDRef MDPlaceholderCreate(MDContextRef context, uint32_t id);

/// The number that a placeholder was made with.
uint32_t MDPlaceholderGetID(MDRef placeholder);

/// Puts `replacement`, which may be NULL, where the placeholder is used, and deletes that.
bool MDPlaceholderReplaceUseWith(MDRef placeholder, MDRef replacement);

// -------------------------------------------------------------------------------------------------
// Tuples
//
// An operand is a node, a string, a wrapped constant, or NULL.
// -------------------------------------------------------------------------------------------------

/// The one uniqued tuple with these operands.
MDRef MDTupleGet(MDContextRef context, const MDRef *operands, size_t count);

/// The uniqued tuple with these operands, or NULL if it has not been made.
MDRef MDTupleGetIfExists(MDContextRef context, const MDRef *operands, size_t count);

/// A new tuple with an identity of its own.
MDRef MDTupleGetDistinct(MDContextRef context, const MDRef *operands, size_t count);

/// A new forward reference, which fits wherever a node of any kind is due. It has to be replaced,
/// made permanent or deleted before a module that reaches it is printed.
MDRef MDTupleGetTemporary(MDContextRef context, const MDRef *operands, size_t count);

/// Adds an operand, which may be NULL, at the end of a distinct or temporary tuple.
bool MDTuplePush(MDRef tuple, MDRef operand);

/// Removes the last operand of a distinct or temporary tuple.
bool MDTuplePop(MDRef tuple);

// -------------------------------------------------------------------------------------------------
// Nodes: tuples and specialised nodes alike
// -------------------------------------------------------------------------------------------------

/// Whether a node is uniqued, distinct or temporary.
MDStorage MDNodeGetStorage(MDRef node);

/// Whether a node is neither temporary nor a uniqued one that waits, directly or not, for a
/// temporary.
bool MDNodeIsResolved(MDRef node);

/// How many operands a uniqued node still waits for.
size_t MDNodeGetNumUnresolved(MDRef node);

/// How many operands a node has.
size_t MDNodeGetNumOperands(MDRef node);

/// One operand, which may be NULL. Those of a specialised node are in LLVM's order.
MDRef MDNodeGetOperand(MDRef node, size_t index);

/// All operands at once.
size_t MDNodeGetOperands(MDRef node, MDRef *out, size_t capacity);

/// Replaces one operand by another, or by NULL. A uniqued node that then equals another merges
/// with it if it is unresolved, and turns distinct if not. One that holds itself turns distinct.
bool MDNodeReplaceOperandWith(MDRef node, size_t index, MDRef operand);

/// A new temporary node with the content of `node`.
MDRef MDNodeClone(MDRef node);

/// Replaces every use of a temporary node, a placeholder or a `DIAssignID`, and deletes it. Its
/// handle leads to `replacement`, which may be NULL, from then on. Nodes that become equal merge.
/// What has been attached, or put in named metadata, can only be replaced by a node or NULL.
bool ReplaceAllUsesWith(MDRef old, MDRef replacement);

/// Makes a temporary node uniqued, or replaces it by the uniqued node that it equals.
MDRef MDNodeReplaceWithUniqued(MDRef temporary);

/// Makes a temporary node distinct.
MDRef MDNodeReplaceWithDistinct(MDRef temporary);

/// Makes a temporary node uniqued if it can be, and distinct if not.
MDRef MDNodeReplaceWithPermanent(MDRef temporary);

/// Deletes a temporary node or a placeholder. Operands that held it become NULL.
bool MDNodeDeleteTemporary(MDRef temporary);

/// Resolves a node and the nodes beneath it, which a cycle keeps waiting for each other. It is an
/// error if one of them still waits for a temporary.
bool MDNodeResolveCycles(MDRef node);

// -------------------------------------------------------------------------------------------------
// Specialised nodes, by named fields
//
// A field has the name that it has in text. docs/nodes.md lists those of each kind.
//
// ```c
// MDField fields[] = {MDFieldString("name", "int"), MDFieldUnsigned("size", 32),
//                     MDFieldUnsigned("encoding", DW_ATE_signed)};
// MDRef type = MDNodeGet(context, DIBasicTypeKind, fields, 3);
// ```
// -------------------------------------------------------------------------------------------------

/// A field that is null or has no number. A number that cannot be absent gets its default.
MDField MDFieldAbsent(const char *name);

/// A field with a number, a constant such as `DW_TAG_member`, flags, or a boolean. A size or a
/// bound becomes an `i64` constant, as does `extraData` or a template parameter's `value`.
MDField MDFieldUnsigned(const char *name, uint64_t number);

/// A field with a number that may be negative.
MDField MDFieldSigned(const char *name, int64_t number);

/// A field with text that ends in NUL, or an absent one if `text` is NULL. Text is a string; a
/// constant's name, such as "DW_TAG_member"; flags joined by `|`; or an enumerator's decimal
/// digits.
MDField MDFieldString(const char *name, const char *text);

/// A field with text of any bytes.
MDField MDFieldBytes(const char *name, const char *text, size_t length);

/// A field with a node, a string, a wrapped constant, or NULL.
MDField MDFieldMetadata(const char *name, MDRef metadata);

/// A field with the uniqued tuple of these operands.
MDField MDFieldList(const char *name, const MDRef *list, size_t count);

/// The one uniqued node of a kind with these fields. The others have the defaults that they have
/// in text. A compile unit, a subprogram definition and a `DIAssignID` cannot be uniqued.
MDRef MDNodeGet(MDContextRef context, MDKind kind, const MDField *fields, size_t count);

/// The uniqued node with these fields, or NULL if it has not been made.
MDRef MDNodeGetIfExists(MDContextRef context, MDKind kind, const MDField *fields, size_t count);

/// A new node with these fields and an identity of its own.
MDRef MDNodeGetDistinct(MDContextRef context, MDKind kind, const MDField *fields, size_t count);

/// A new temporary node with these fields.
MDRef MDNodeGetTemporary(MDContextRef context, MDKind kind, const MDField *fields, size_t count);

/// Changes one field. A uniqued node may merge or turn distinct, as when an operand is replaced.
bool MDNodeSetField(MDRef node, MDField field);

/// What a field holds, which tells absent from zero. A string is text, a constant size is
/// unsigned, and a bound that is an `i64` constant is signed. Any other number is signed only if it
/// is negative, and text if it is past 64 bits. A refused call returns a field without a name.
MDField MDNodeGetField(MDRef node, const char *name);

/// All fields of a node, absent ones too, in the order of the text. Given to `MDNodeGet`, they
/// make the same node.
size_t MDNodeGetFields(MDRef node, MDField *out, size_t capacity);

/// The number in a field, or 0 if it is absent. It is an error if it is negative or no number.
uint64_t MDNodeGetUnsigned(MDRef node, const char *name);

/// The number in a field, or 0 if it is absent. It is an error if it is too large or no number.
int64_t MDNodeGetSigned(MDRef node, const char *name);

/// The text in a field, or "" if it is absent. It lasts as long as the context.
const char *MDNodeGetString(MDRef node, const char *name, size_t *length);

/// The operand in a field, which may be NULL. Strings, sizes and bounds are operands too.
MDRef MDNodeGetMetadata(MDRef node, const char *name);

/// The names of a kind's fields, in the order of the text. They last for ever.
size_t MDKindGetFieldNames(MDKind kind, const char **out, size_t capacity);

/// How the text spells a number in a field of a kind: "DW_TAG_member", or flags such as
/// "DIFlagPublic | DIFlagVirtual". What has no name is in decimal.
char *MDKindPrintNumber(MDKind kind, const char *name, uint32_t number);

/// The number that such a text stands for. It is an error if a name in it is not known.
uint32_t MDKindParseNumber(MDKind kind, const char *name, const char *text);

// -------------------------------------------------------------------------------------------------
// Fields through pointers
//
// Some foreign-function interfaces, such as Python's cffi, cannot pass or return an `MDField` by
// value, because it has a union. These take only scalars and pointers.
// -------------------------------------------------------------------------------------------------

/// Like `MDFieldUnsigned`.
bool MDFieldInitUnsigned(MDField *out, const char *name, uint64_t number);

/// Like `MDFieldSigned`.
bool MDFieldInitSigned(MDField *out, const char *name, int64_t number);

/// Like `MDFieldBytes`.
bool MDFieldInitBytes(MDField *out, const char *name, const char *text, size_t length);

/// Like `MDFieldMetadata`. NULL makes the field absent.
bool MDFieldInitMetadata(MDField *out, const char *name, MDRef metadata);

/// Like `MDFieldList`.
bool MDFieldInitList(MDField *out, const char *name, const MDRef *list, size_t count);

/// Like `MDNodeSetField`.
bool MDNodeSetFieldFrom(MDRef node, const MDField *field);

/// Like `MDNodeGetField`.
bool MDNodeGetFieldInto(MDRef node, const char *name, MDField *out);

// -------------------------------------------------------------------------------------------------
// Direct calls for some specialised nodes
// -------------------------------------------------------------------------------------------------

/// The DWARF tag of a node, be it a field or fixed by the kind. 0 for a node that has none.
uint32_t DINodeGetTag(MDRef node);

/// The one uniqued location. `inlined_at` may be NULL. A column past 65535 becomes 0.
MDRef DILocationGet(uint32_t line, uint32_t column, MDRef scope, MDRef inlined_at);

/// A location's line.
uint32_t DILocationGetLine(MDRef location);

/// A location's column.
uint32_t DILocationGetColumn(MDRef location);

/// A location's scope.
MDRef DILocationGetScope(MDRef location);

/// The location of the call that a location was inlined at, or NULL.
MDRef DILocationGetInlinedAt(MDRef location);

/// The one expression of these operations, such as `DW_OP_deref`, and their arguments.
MDRef DIExpressionGet(MDContextRef context, const uint64_t *elements, size_t count);

/// The expression with these elements, or NULL if it has not been made.
MDRef DIExpressionGetIfExists(MDContextRef context, const uint64_t *elements, size_t count);

/// An expression's operations and their arguments.
size_t DIExpressionGetElements(MDRef expression, uint64_t *out, size_t capacity);

/// The one list of these wrapped values, for a debug record. It follows their replacement.
MDRef DIArgListGet(MDContextRef context, const MDRef *values, size_t count);

/// The wrapped values in a `DIArgList`.
size_t DIArgListGetArgs(MDRef list, MDRef *out, size_t capacity);

/// A new `DIAssignID`, which links stores to their `#dbg_assign` records.
MDRef DIAssignIDGetDistinct(MDContextRef context);

/// A `GenericDINode`. Its operand 0 is the header, and `operands`, which may be NULL, follow.
MDRef GenericDINodeGet(MDContextRef context,
                       MDStorage storage,
                       uint32_t tag,
                       const char *header,
                       size_t length,
                       const MDRef *operands,
                       size_t count);

// -------------------------------------------------------------------------------------------------
// Mapping, copying and combining
//
// A table is two arrays of one length: the pieces that are `replaced`, and their `replacements`,
// which may be NULL.
// -------------------------------------------------------------------------------------------------

/// What `metadata` becomes when each piece in the table is replaced beneath it, as by LLVM's
/// `MapMetadata`. A replacement is not mapped in turn. Uniqued nodes above a change are made anew.
/// To map several pieces alike, map a tuple of them.
MDRef MDMapMetadata(MDRef metadata,
                    const MDRef *replaced,
                    const MDRef *replacements,
                    size_t count,
                    MDDistinctNodes distinct);

/// A copy in `context` of all that `metadata` reaches in its own context.
///
/// The table gives, for pieces of that context, what stands for them in this one. It has to have
/// each that is reached and cannot be copied: a global, a local value, a constant that names a
/// global or a struct, and a temporary node. Each call copies distinct nodes anew.
MDRef MDCopyMetadata(MDContextRef context,
                     MDRef metadata,
                     const MDRef *replaced,
                     const MDRef *replacements,
                     size_t count);

/// One node for an instruction that takes the place of two with these attachments. NULL, as an
/// argument or as the result, is no attachment, which promises nothing.
MDRef MDNodeCombine(MDCombination how, MDRef first, MDRef second);

// -------------------------------------------------------------------------------------------------
// Named metadata
//
// A name is given without its `!`.
// -------------------------------------------------------------------------------------------------

/// Adds a node to the module's list of this name, which is made if need be.
bool MDModuleAddNamedOperand(MDModuleRef module, const char *name, MDRef node);

/// The module's list of this name, which is made if need be.
MDNamedRef MDModuleGetOrInsertNamed(MDModuleRef module, const char *name);

/// The module's list of this name, or NULL if it has none.
MDNamedRef MDModuleGetNamed(MDModuleRef module, const char *name);

/// The module's first list, or NULL.
MDNamedRef MDModuleGetFirstNamed(MDModuleRef module);

/// The next list in the module, or NULL.
MDNamedRef MDNamedGetNext(MDNamedRef named);

/// A list's name.
const char *MDNamedGetName(MDNamedRef named);

/// How many nodes a list has.
size_t MDNamedGetNumOperands(MDNamedRef named);

/// One node of a list. NULL stands for a temporary that was deleted, and is not printed.
MDRef MDNamedGetOperand(MDNamedRef named, size_t index);

/// All nodes of a list at once.
size_t MDNamedGetOperands(MDNamedRef named, MDRef *out, size_t capacity);

/// Adds a node at the end of a list.
bool MDNamedAddOperand(MDNamedRef named, MDRef node);

/// Replaces one node of a list.
bool MDNamedSetOperand(MDNamedRef named, size_t index, MDRef node);

/// Empties a list.
bool MDNamedClearOperands(MDNamedRef named);

/// Removes a list from its module.
bool MDNamedErase(MDNamedRef named);

// -------------------------------------------------------------------------------------------------
// Types and constants
// -------------------------------------------------------------------------------------------------

/// The integer type of this many bits.
MDTypeRef MDIntType(MDContextRef context, uint32_t bits);

/// Any type by its spelling: "void", "ptr", "{ i32, [4 x double] }", "i32 (ptr, ...)".
MDTypeRef MDTypeGet(MDContextRef context, const char *spelling);

/// The type of a function.
MDTypeRef MDFunctionType(MDTypeRef result,
                         const MDTypeRef *parameters,
                         size_t count,
                         bool variadic);

/// A new struct without elements, for `MDStructTypeSetBody` to complete. A name that is taken gets
/// a number, and for "" a module gives it one. In text, `%name` spells it.
MDTypeRef MDStructTypeCreate(MDContextRef context, const char *name);

/// Gives a named struct its elements, once.
bool MDStructTypeSetBody(MDTypeRef ty, const MDTypeRef *elements, size_t count, bool packed);

/// The types that one is made of: a struct's elements, the element of an array or a vector, or a
/// function's result and then its parameters.
size_t MDTypeGetElements(MDTypeRef ty, MDTypeRef *out, size_t capacity);

/// How the text spells a type.
char *MDTypePrintToString(MDTypeRef ty);

/// An integer. It has to fit the type as a signed or an unsigned number, and is sign-extended to a
/// type wider than 64 bits.
MDValueRef MDConstInt(MDTypeRef ty, int64_t value);

/// An integer of any width from its bits, lowest word first. It is cut or zero-extended.
MDValueRef MDConstIntOfWords(MDTypeRef ty, const uint64_t *words, size_t count);

/// A floating-point number, rounded to its type.
MDValueRef MDConstFloat(MDTypeRef ty, double value);

/// The zero of any type: `0`, `0.0`, `null` or `zeroinitializer`.
MDValueRef MDConstNull(MDTypeRef ty);

/// The `undef` of a type.
MDValueRef MDConstUndef(MDTypeRef ty);

/// The `poison` of a type.
MDValueRef MDConstPoison(MDTypeRef ty);

/// Any constant by its spelling, without its type: "[i8 1, i8 2]", "0xH3C00".
MDValueRef MDConstGet(MDTypeRef ty, const char *spelling);

/// The value of an integer constant, read as signed. It is an error if it needs more than 64 bits.
int64_t MDConstIntGetSExtValue(MDValueRef constant);

/// The value of an integer constant, read as unsigned. It is an error if it needs more than 64
/// bits.
uint64_t MDConstIntGetZExtValue(MDValueRef constant);

/// The bits of an integer constant, lowest word first, with zeros above its width.
size_t MDConstIntGetWords(MDValueRef constant, uint64_t *out, size_t capacity);

/// The value of a constant of the kind `MDValueFloat`.
double MDConstFloatGetValue(MDValueRef constant);

// -------------------------------------------------------------------------------------------------
// Any value, values as metadata, and metadata as values
// -------------------------------------------------------------------------------------------------

/// What a value is.
MDValueKind MDValueGetKind(MDValueRef value);

/// A value's type. It is an error for an instruction that only passes through as text, unless
/// a use of it shows the type.
MDTypeRef MDValueGetType(MDValueRef value);

/// A value's name, without `%` or `@`. Empty if it has only a number.
const char *MDValueGetName(MDValueRef value);

/// Renames a global or code. A name that is taken gets a number.
bool MDValueSetName(MDValueRef value, const char *name);

/// The block of an instruction, or the function of a block or an argument. NULL for other values.
MDValueRef MDValueGetParent(MDValueRef value);

/// The module that a global or any code is in. NULL for other values.
MDModuleRef MDValueGetModule(MDValueRef value);

/// The next instruction in a block, block in a function, or global of the same kind in a module.
/// NULL after the last, and for other values.
MDValueRef MDValueGetNext(MDValueRef value);

/// Makes code and metadata use `replacement` wherever they use `old`, a global or code.
/// `old` lives on. Metadata drops a global that is replaced by a local, and a local that is
/// replaced by one under another subprogram.
bool MDValueReplaceAllUsesWith(MDValueRef old, MDValueRef replacement);

/// Deletes a global, a block or an instruction, with all that it holds. Other code
/// must not use it any more. Metadata may: records get `poison`, and nodes NULL.
bool MDValueDelete(MDValueRef value);

/// The one wrapper of a value: a `ConstantAsMetadata` for a constant or a global, and a
/// `LocalAsMetadata` for an argument or an instruction. It follows the value's replacement and
/// deletion.
MDRef ValueAsMetadataGet(MDValueRef value);

/// The wrapper of a value, or NULL if it has none.
MDRef ValueAsMetadataGetIfExists(MDValueRef value);

/// The value in a wrapper.
MDValueRef ValueAsMetadataGetValue(MDRef wrapper);

/// The one value that stands for `metadata` as an operand of a call. It follows the metadata's
/// replacement. NULL and `!{null}` become `!{}`, and `!{constant}` becomes the constant.
MDValueRef MetadataAsValueGet(MDContextRef context, MDRef metadata);

/// The metadata that such a value stands for.
MDRef MetadataAsValueGetMetadata(MDValueRef value);

/// The value itself, or the `MetadataAsValue` that it has merged with, for `==`.
MDValueRef MDValueGetSurvivor(MDValueRef value);

// -------------------------------------------------------------------------------------------------
// Global variables and functions
// -------------------------------------------------------------------------------------------------

/// Declares a global variable that holds a `ty`. A name that is taken gets a number.
MDValueRef MDModuleAddVariable(MDModuleRef module, const char *name, MDTypeRef ty);

/// Defines a variable by its initial value. NULL makes it a declaration again.
bool MDVariableSetInitializer(MDValueRef variable, MDValueRef value);

/// Says whether a variable is `constant`.
bool MDVariableSetConstant(MDValueRef variable, bool constant);

/// Declares a function of the function type `ty`. Its first block makes it a definition. A name
/// that is taken gets a number.
MDValueRef MDModuleAddFunction(MDModuleRef module, const char *name, MDTypeRef ty);

/// Sets the text around a variable or a function: `before` its type, such as
/// "internal", and `after` its initial value or parameters, such as "align 4" or "nounwind". Either
/// may be "". The text is checked as for `MDInstructionCreate`, and has no slots.
bool MDGlobalSetAttributes(MDValueRef global, const char *before, const char *after);

/// Whether a global has no body or initial value.
bool MDGlobalIsDeclaration(MDValueRef global);

/// The module's function, variable, alias or ifunc of this name, or NULL if it has none.
MDValueRef MDModuleGetGlobal(MDModuleRef module, const char *name);

/// The module's first global variable, or NULL. `MDValueGetNext` gives the others.
MDValueRef MDModuleGetFirstVariable(MDModuleRef module);

/// The module's first function, or NULL. `MDValueGetNext` gives the others.
MDValueRef MDModuleGetFirstFunction(MDModuleRef module);

/// The module's first alias, or NULL. `MDValueGetNext` gives the others.
MDValueRef MDModuleGetFirstAlias(MDModuleRef module);

/// The module's first ifunc, or NULL. `MDValueGetNext` gives the others.
MDValueRef MDModuleGetFirstIFunc(MDModuleRef module);

/// How many parameters a function has.
size_t MDFunctionGetNumArguments(MDValueRef function);

/// One of a function's parameters.
MDValueRef MDFunctionGetArgument(MDValueRef function, size_t index);

/// Adds a block at the end of a function. Its name may be "".
MDValueRef MDFunctionAppendBlock(MDValueRef function, const char *name);

/// A function's first block, or NULL. `MDValueGetNext` gives the others.
MDValueRef MDFunctionGetFirstBlock(MDValueRef function);

// -------------------------------------------------------------------------------------------------
// Instructions
//
// Code is the same whether it was built or read.
// -------------------------------------------------------------------------------------------------

/// Makes an instruction at the end of a block, or before another instruction: whichever `place` is.
/// `ty` is the type of its result, or `void`. Its name may be "".
///
/// `text` is one line without the `%name =`, in which each `?` outside quotes stands for the next
/// operand: "add nsw i32 ?, ?", "br label ?", "call void ?(metadata ?)". Operands of the wrong
/// type are refused, and so is text that would reach outside its instruction, or that spells
/// metadata or a numbered value. Syntax that LLVM 22 lacks, and names that are not defined yet,
/// pass through as text.
MDValueRef MDInstructionCreate(MDValueRef place,
                               MDTypeRef ty,
                               const char *name,
                               const char *text,
                               const MDValueRef *operands,
                               size_t count);

/// Adds a value and the block that it comes from to a phi. Its text may be just "phi TYPE".
bool MDPhiAddIncoming(MDValueRef phi, MDValueRef value, MDValueRef block);

/// A block's first instruction, or NULL. `MDValueGetNext` gives the others.
MDValueRef MDBlockGetFirstInstruction(MDValueRef block);

/// An instruction's opcode as the text spells it, or "" if LLVM 22 lacks it. It lasts for ever.
const char *MDInstructionGetOpcodeName(MDValueRef instruction);

/// What a `call`, an `invoke` or a `callbr` calls.
MDValueRef MDInstructionGetCallee(MDValueRef instruction);

/// The values that an instruction's text names, in that order; of one that was made from text,
/// those that were passed for a `?`. See `MDValueGetOperands` for LLVM's order.
size_t MDInstructionGetOperands(MDValueRef instruction, MDValueRef *out, size_t capacity);

/// The metadata among an instruction's operands.
size_t MDInstructionGetMetadataOperands(MDValueRef instruction, MDRef *out, size_t capacity);

/// Replaces one of those, counted among them.
bool MDInstructionSetMetadataOperand(MDValueRef instruction, size_t index, MDRef metadata);

// -------------------------------------------------------------------------------------------------
// Operands, uses and types of code
// -------------------------------------------------------------------------------------------------

/// The operands of an instruction, a constant or a global, in LLVM's order: a call's callee comes
/// last, and a `br` has its condition, its block for false and its block for true.
size_t MDValueGetOperands(MDValueRef user, MDValueRef *out, size_t capacity);

/// One of those.
MDValueRef MDValueGetOperand(MDValueRef user, size_t index);

/// Changes an operand of an instruction or a global. An instruction's may get another type, since
/// its operands can only change one by one; `MDModuleCheck` judges the outcome.
bool MDValueSetOperand(MDValueRef user, size_t index, MDValueRef operand);

/// Where code uses a value, newest first. As in LLVM, plain data such as a number has no uses.
size_t MDValueGetUses(MDValueRef value, MDUse *out, size_t capacity);

/// The block that each operand of a phi comes from.
size_t MDPhiGetIncomingBlocks(MDValueRef phi, MDValueRef *out, size_t capacity);

/// The constant of each case of a switch. Their blocks are its operands from the third on.
size_t MDSwitchGetCaseValues(MDValueRef instruction, MDValueRef *out, size_t capacity);

/// What an `alloca` makes room for, what a `getelementptr` indexes, a call's function type, or the
/// type of a global's content.
MDTypeRef MDValueGetElementType(MDValueRef value);

/// Changes the type that an instruction's text gives besides those of its operands: its element
/// type, or what a `load`, a cast or a `phi` gives. Its operands have to suit that, and a result
/// that is in use has to keep its type.
bool MDInstructionSetType(MDValueRef instruction, MDTypeRef ty);

// -------------------------------------------------------------------------------------------------
// Attachments
//
// Instructions, functions, global variables and ifuncs hold attachments. A kind is named without
// its `!`: "dbg", "tbaa", or any name of the caller's own.
// -------------------------------------------------------------------------------------------------

/// Makes `node` the only attachment of its kind, or removes the kind if `node` is NULL. "dbg" takes
/// a `DILocation` on an instruction, a `DISubprogram` on a function, and a
/// `DIGlobalVariableExpression` on a variable.
bool MDValueSetMetadata(MDValueRef holder, const char *kind, MDRef node);

/// Attaches `node` to a function or a variable, after any others of its kind.
bool MDGlobalAddMetadata(MDValueRef holder, const char *kind, MDRef node);

/// The first attachment of a kind, or NULL if there is none.
MDRef MDValueGetMetadata(MDValueRef holder, const char *kind);

/// All attachments, in the order of the text. A value that cannot hold any has none.
size_t MDValueGetAllMetadata(MDValueRef holder, MDAttachment *out, size_t capacity);

/// Removes all attachments.
bool MDValueClearMetadata(MDValueRef holder);

/// The number of a kind, which is added if it is new. LLVM's fixed kinds are 0 ("dbg") to 46.
/// Attachments print in the order of these numbers. A refused call returns UINT32_MAX.
uint32_t MDContextGetAttachmentKindID(MDContextRef context, const char *name);

/// The names of the context's kinds, by number. They last as long as the context.
size_t MDContextGetAttachmentKinds(MDContextRef context, const char **out, size_t capacity);

// -------------------------------------------------------------------------------------------------
// Debug records
// -------------------------------------------------------------------------------------------------

/// Adds a record before an instruction, or at the end of a block, where the next instruction takes
/// it: whichever `place` is. It follows the records that are there. The operands are in the order
/// that `MDRecordKind` shows.
MDRecordRef MDRecordCreate(MDValueRef place,
                           MDRecordKind kind,
                           const MDRef *operands,
                           size_t count);

/// The first record before an instruction, or the first that trails in a block. NULL if none.
MDRecordRef MDValueGetFirstRecord(MDValueRef place);

/// The next record in the same place, or NULL.
MDRecordRef MDRecordGetNext(MDRecordRef record);

/// The instruction that a record precedes, or the block that it trails in.
MDValueRef MDRecordGetPlace(MDRecordRef record);

/// What a record says.
MDRecordKind MDRecordGetKind(MDRecordRef record);

/// One of a record's operands. NULL if its kind has no such operand, or if that was a temporary
/// that has been deleted.
MDRef MDRecordGetOperand(MDRecordRef record, MDRecordOperand which);

/// Replaces one of a record's operands.
bool MDRecordSetOperand(MDRecordRef record, MDRecordOperand which, MDRef operand);

/// Removes a record.
bool MDRecordErase(MDRecordRef record);

// -------------------------------------------------------------------------------------------------
// Reading and writing, as text and as bitcode
// -------------------------------------------------------------------------------------------------

/// Reads text or bitcode, whichever it is, into a new module. `name` is the module's name, and what
/// messages call the file.
///
/// Text keeps its comments and its layout. It may have CRLF line ends, a byte-order mark, or be in
/// UTF-16. A syntax error is reported with `name:line:column`, the cause and the line, and an error
/// in bitcode with its offset.
MDModuleRef MDModuleRead(MDContextRef context, const char *name, const char *text, size_t length);

/// Like `MDModuleRead`, from a file, or from standard input if `path` is `-`.
MDModuleRef MDModuleReadFile(MDContextRef context, const char *path);

/// Chooses whether a module that was read is printed with its file's own `!N` in their order, so
/// that an edit gives a small diff. Otherwise, the nodes are numbered as LLVM numbers them.
bool MDModuleSetKeepNumbers(MDModuleRef module, bool keep);

/// Chooses the LLVM release, 14 to 23, that has to read the module's text or bitcode.
///
/// What the release lacks is printed in a form that it has, or left out with a warning where the
/// program means the same without it. Anything else makes printing fail, and is an error of
/// `MDModuleCheck`. The module itself does not change. 0, the default, means LLVM 22, except that
/// a file is printed in the form that it came in.
bool MDModuleSetTargetVersion(MDModuleRef module, unsigned int version);

/// The module as LLVM prints it. A module that could not be read back, such as one that reaches a
/// temporary node, is refused.
char *MDModulePrintToString(MDModuleRef module);

/// Prints the module to a file, or to standard output if `path` is `-`. A regular file is replaced
/// in one step, so a failure leaves it as it was.
bool MDModulePrintToFile(MDModuleRef module, const char *path);

/// The module as bitcode, whose size goes to `length`. Free it with `MDDisposeString`. The same
/// module gives the same bytes.
///
/// It is for LLVM 22, or for the release from 16 on that `MDModuleSetTargetVersion` has chosen.
/// Besides what printing refuses, a module is refused if it lacks what a refused call asked for, or
/// has text that irmeta does not understand, a block without a terminator, or an ill-typed operand.
char *MDModuleWriteBitcodeToMemory(MDModuleRef module, size_t *length);

/// Like `MDModuleWriteBitcodeToMemory`, to a file as for `MDModulePrintToFile`. A terminal is
/// refused.
bool MDModuleWriteBitcodeToFile(MDModuleRef module, const char *path);

/// Prints the module through a callback, which is not called if the module is refused.
bool MDModulePrintToCallback(MDModuleRef module, MDWriteCallback write, void *user_data);

/// Prints the module to a stream that is open for writing.
bool MDModulePrintToStream(MDModuleRef module, FILE *stream);

/// One piece of metadata: `!N = ...` for a node, and anything else as it is written in place. The
/// numbers are those that `module` prints with. If that is NULL, the node is `!0`.
char *MDPrintToString(MDRef metadata, MDModuleRef module);

/// Like `MDPrintToString`, with a further line for each node that the metadata reaches.
char *MDPrintTreeToString(MDRef metadata, MDModuleRef module);

/// Like `MDPrintToString`, to a file as for `MDModulePrintToFile`, with a line end.
bool MDPrintToFile(MDRef metadata, MDModuleRef module, const char *path);

/// Like `MDPrintToString`, through a callback.
bool MDPrintToCallback(MDRef metadata, MDModuleRef module, MDWriteCallback write, void *user_data);

/// A value as LLVM prints one alone: a global, a block or an instruction in full.
char *MDValuePrintToString(MDValueRef value);

/// A debug record, with the numbers of its module.
char *MDRecordPrintToString(MDRecordRef record);

// -------------------------------------------------------------------------------------------------
// Metadata for a frontend that prints its own code
//
// Ask a speller for each spelling as you print, and for `MDSpellDefinitions` at the end. Every
// spelling is lent, and lasts as long as the speller.
//
// A number, once given, stays right whatever merges later. To keep it so, a temporary that has
// been spelled can only be replaced by a node, and not by a distinct one that has been spelled too.
// -------------------------------------------------------------------------------------------------

/// A speller for the LLVM release that `MDModuleSetTargetVersion` has chosen by now. The module
/// supplies the named metadata, the flags and the compile units.
MDSpellerRef MDSpellerCreate(MDModuleRef module);

/// Frees a speller and its spellings before its context does. NULL is allowed, and does nothing.
bool MDSpellerDispose(MDSpellerRef speller);

/// `!12` for a node, and the text itself for an expression, a string or a constant.
const char *MDSpell(MDSpellerRef speller, MDRef metadata);

/// `, !kind !12`, to end an instruction or a global variable. It is empty if the LLVM release has
/// to do without the attachment.
const char *MDSpellAttachment(MDSpellerRef speller, const char *kind, MDRef node);

/// ` !kind !12`, to go before the `{` of a definition or straight after `declare`.
const char *MDSpellFunctionAttachment(MDSpellerRef speller, const char *kind, MDRef node);

/// A `#dbg_value`, or the call that an older LLVM needs instead, without indentation or a line end.
///
/// `value` is your own spelling, with its type: `i32 %x`, or `!DIArgList(i32 %a, i32 %b)`. A NULL
/// `expression` means the empty one.
const char *MDSpellValueRecord(MDSpellerRef speller,
                               const char *value,
                               MDRef variable,
                               MDRef expression,
                               MDRef location);

/// Like `MDSpellValueRecord`, for a `#dbg_declare`: `value` is the address, such as `ptr %x`.
const char *MDSpellDeclareRecord(MDSpellerRef speller,
                                 const char *value,
                                 MDRef variable,
                                 MDRef expression,
                                 MDRef location);

/// Like `MDSpellValueRecord`, for a `#dbg_declare_value`.
const char *MDSpellDeclareValueRecord(MDSpellerRef speller,
                                      const char *value,
                                      MDRef variable,
                                      MDRef expression,
                                      MDRef location);

/// Like `MDSpellValueRecord`, for a `#dbg_assign`. `id` is the `DIAssignID` that the store carries.
const char *MDSpellAssignRecord(MDSpellerRef speller,
                                const char *value,
                                MDRef variable,
                                MDRef expression,
                                MDRef id,
                                const char *address,
                                MDRef address_expression,
                                MDRef location);

/// Like `MDSpellValueRecord`, for a `#dbg_label`.
const char *MDSpellLabelRecord(MDSpellerRef speller, MDRef label, MDRef location);

/// The lines that close your file: any declarations of `llvm.dbg.*`, the module's named metadata
/// and flags, and the definition of every number.
const char *MDSpellDefinitions(MDSpellerRef speller);

// -------------------------------------------------------------------------------------------------
// Building debug info
//
// A builder makes the nodes of one compile unit from named fields, as `MDNodeGet` does, and keeps
// the books. It belongs to its module, and there is nothing to finalise or to dispose of: whenever
// the module is written or checked, each node is filed in its list and the "Debug Info Version"
// flag is set. Building can go on afterwards. Sizes, alignments and offsets are in bits.
// -------------------------------------------------------------------------------------------------

/// Adds a `DICompileUnit` with these fields to the module, and returns its builder. "file" and
/// "language" are required, and "emissionKind" is FullDebug unless it is given.
DIBuilderRef DIBuilderCreate(MDModuleRef module, const MDField *fields, size_t count);

/// A builder that adds to a unit that exists, such as one that was read.
DIBuilderRef DIBuilderCreateForUnit(MDModuleRef module, MDRef unit);

/// The builder's `DICompileUnit`.
MDRef DIBuilderGetUnit(DIBuilderRef builder);

/// A node that is distinct or uniqued as is right for its kind. A subprogram with
/// `DISPFlagDefinition` gets the unit, and its "line" as "scopeLine". A "line" without a "file" is
/// in the file of the scope, or else of the unit.
///
/// Local variables, labels, imports, enumerations, global variable expressions and macros are filed
/// in their lists. To keep a node out of its list, make it with `MDNodeGet`.
MDRef DIBuilderCreateNode(DIBuilderRef builder, MDKind kind, const MDField *fields, size_t count);

/// Makes a `DIGlobalVariable` from the fields, and returns the `DIGlobalVariableExpression` to
/// attach to the global as "dbg". NULL is the empty expression.
MDRef DIBuilderCreateGlobal(DIBuilderRef builder,
                            MDRef expression,
                            const MDField *fields,
                            size_t count);

/// A `DICompositeType`, by default a struct, that can be used at once and given its elements at any
/// time. It is distinct, and is never replaced. Output is refused until it has been completed.
MDRef DIBuilderDeclareType(DIBuilderRef builder, const MDField *fields, size_t count);

/// Makes a node whose scope is `parent`, and adds it as `DIBuilderAddElement` does. A
/// `DIDerivedType` without a "tag" is a member.
MDRef DIBuilderCreateElement(DIBuilderRef builder,
                             MDRef parent,
                             MDKind kind,
                             const MDField *fields,
                             size_t count);

/// Adds a node to the "elements" or the "templateParams" of a declared type, be it complete or not,
/// or to the "nodes" of a `DIMacroFile` that the builder made without them.
bool DIBuilderAddElement(DIBuilderRef builder, MDRef parent, MDRef element);

/// Gives a declared type what was not known at first, such as its "size". With `DIFlagFwdDecl` in
/// "flags" it stays opaque.
bool DIBuilderCompleteType(DIBuilderRef builder,
                           MDRef declared,
                           const MDField *fields,
                           size_t count);

/// Keeps a type or a subprogram declaration in the unit even if nothing refers to it.
bool DIBuilderRetainType(DIBuilderRef builder, MDRef retained);

/// Does now what writing or checking the module does first, so that its lists can be read.
bool MDModuleFinalizeDebugInfo(MDModuleRef module);

/// A copy of a type or a subprogram with more "flags", such as `DIFlagArtificial`. That of a type is
/// uniqued, and that of a subprogram distinct.
MDRef DINodeCloneWithFlags(MDRef node,
                           uint32_t flags);

/// Says that `store` assigns to a variable: puts a `#dbg_assign` right after it, gives it a
/// `DIAssignID` unless it has one, and turns assignment tracking on for the module.
MDRecordRef MDRecordCreateAssignment(MDValueRef store,
                                     MDRef variable,
                                     MDValueRef value,
                                     MDRef expression,
                                     MDValueRef address,
                                     MDRef address_expression,
                                     MDRef location);

// -------------------------------------------------------------------------------------------------
// Working with expressions
//
// `operations` are `DW_OP_*` numbers, each followed by its arguments. No call changes an
// expression: each returns another, and refuses to make one that is invalid.
// -------------------------------------------------------------------------------------------------

/// How many of the elements after an operation are its arguments. To walk an expression, step
/// through `DIExpressionGetElements` by one more than this.
size_t DIExpressionGetNumArguments(uint64_t operation);

/// Whether LLVM accepts the expression. Unless `reason` is NULL, it gets a string that says why not,
/// or NULL.
bool DIExpressionIsValid(MDRef expression,
                         char **reason);

/// The expression with `operations` after its own, but before its `DW_OP_stack_value` and its
/// fragment. Constants are folded.
MDRef DIExpressionAppend(MDRef expression, const uint64_t *operations, size_t count);

/// The expression with a number of bytes added to what it computes.
MDRef DIExpressionAppendOffset(MDRef expression, int64_t bytes);

/// Like `DIExpressionAppend`, but `operations` work on the variable's value, which is loaded first
/// if the expression gives its address. The result is a `DW_OP_stack_value`.
MDRef DIExpressionAppendToStack(MDRef expression, const uint64_t *operations, size_t count);

/// The expression with `operations` after each `DW_OP_LLVM_arg` for `argument`. With `stack_value`,
/// the result is a value and not an address.
MDRef DIExpressionAppendOpsToArg(MDRef expression,
                                 const uint64_t *operations,
                                 size_t count,
                                 uint64_t argument,
                                 bool stack_value);

/// The expression with `operations` before its own. With `stack_value`, and any operations, the
/// result is a value and not an address.
MDRef DIExpressionPrependOpcodes(MDRef expression,
                                 const uint64_t *operations,
                                 size_t count,
                                 bool stack_value);

/// The expression with arithmetic on constants carried out.
MDRef DIExpressionFoldConstantMath(MDRef expression);

/// Whether the expression is about only a part of its variable. If so, `offset` and `size`, which
/// may be NULL, get that part in bits.
bool DIExpressionGetFragmentInfo(MDRef expression, uint64_t *offset, uint64_t *size);

/// The expression for `size` bits at `offset` in what `expression` describes. NULL, and no error, if
/// it cannot be cut, as a sum cannot, whose carry would cross the cut.
MDRef DIExpressionCreateFragment(MDRef expression,
                                 uint64_t offset,
                                 uint64_t size);

/// The expression for a value that is not known: only its fragment stays.
MDRef DIExpressionConvertToUndef(MDRef expression);

/// The form of an expression that takes its values from a `DIArgList`.
MDRef DIExpressionConvertToVariadic(MDRef expression);

/// The form without `DW_OP_LLVM_arg`. NULL, and no error, unless it uses only its first value, at
/// its start.
MDRef DIExpressionConvertToNonVariadic(MDRef expression);

/// Whether two expressions differ at most in form. What an indirect one computes is loaded.
bool DIExpressionIsEqual(MDRef first, bool first_indirect, MDRef second, bool second_indirect);

/// The expression for a `DIArgList` that loses its value `old`: it uses `replacement` there, and
/// those after `old` move up.
MDRef DIExpressionReplaceArg(MDRef expression, uint64_t old, uint64_t replacement);

/// The expression with its value taken from one width in bits to another.
MDRef DIExpressionAppendExt(MDRef expression, uint32_t from, uint32_t to, bool is_signed);

/// What is left of an expression without the bytes that it adds before it loads or picks bits.
/// Those go to `bytes`, which may be NULL. NULL, and no error, if it does anything else first.
MDRef DIExpressionExtractLeadingOffset(MDRef expression, int64_t *bytes);

/// What is left of an expression that starts by naming an address class, with `DW_OP_xderef`. That
/// goes to `address_class`, which may be NULL. NULL, and no error, if it names none.
MDRef DIExpressionExtractAddressClass(MDRef expression, uint64_t *address_class);

/// Carries out on an integer constant the conversions that an expression starts with, and returns
/// the rest of the expression. The new constant goes to `result`, which may be NULL.
MDRef DIExpressionConstantFold(MDRef expression, MDValueRef constant, MDValueRef *result);

// -------------------------------------------------------------------------------------------------
// Merged locations, and discriminators
// -------------------------------------------------------------------------------------------------

/// The location for an instruction that takes the place of two: what they have in common of their
/// inlined calls, scopes, lines and columns. NULL, and no error, if either is NULL.
MDRef DILocationGetMerged(MDRef first, MDRef second);

/// What tells a location from others of its line and column, or 0.
uint32_t DILocationGetDiscriminator(MDRef location);

/// The location with this discriminator in the place of any that it has.
MDRef DILocationCloneWithDiscriminator(MDRef location, uint32_t discriminator);

/// Packs three numbers into a discriminator: one that tells the blocks of a line apart, how many
/// times the code has been multiplied (0 stands for 1), and which copy it is. False, and no error,
/// if one is over 4095 or they need more than 32 bits. `discriminator` may be NULL.
bool DILocationEncodeDiscriminator(uint32_t base,
                                   uint32_t duplication_factor,
                                   uint32_t copy,
                                   uint32_t *discriminator);

/// The other way round. Each pointer may be NULL.
void DILocationDecodeDiscriminator(uint32_t discriminator,
                                   uint32_t *base,
                                   uint32_t *duplication_factor,
                                   uint32_t *copy);

// -------------------------------------------------------------------------------------------------
// Finding debug records, and changing their values
//
// The first search goes through all records of the context, and later ones do not. Calls to
// `llvm.dbg.*` are no records.
// -------------------------------------------------------------------------------------------------

/// The records that have a value as theirs, in their `DIArgList` or as their address, oldest first.
size_t MDValueGetRecordUsers(MDValueRef value, MDRecordRef *out, size_t capacity);

/// The `#dbg_assign` records that have a `DIAssignID`, such as a store's, oldest first.
size_t DIAssignIDGetRecords(MDRef id, MDRecordRef *out, size_t capacity);

/// Puts `replacement` wherever the record has `old`. `changed`, which may be NULL, is set to
/// whether it had.
bool MDRecordReplaceValue(MDRecordRef record,
                          MDValueRef old,
                          MDValueRef replacement,
                          bool *changed);

/// Makes a record say that its `MDOperandValue` or its `MDOperandAddress` is not known: each value
/// in it turns into poison. As in LLVM, an address that is among those values goes too.
bool MDRecordKill(MDRecordRef record, MDRecordOperand which);

/// Whether a record's value, or its address, tells a debugger nothing.
bool MDRecordIsKilled(MDRecordRef record, MDRecordOperand which);

// -------------------------------------------------------------------------------------------------
// The map of types by identifier, and the names of types
// -------------------------------------------------------------------------------------------------

/// Turns the map of composite types by `identifier` on, or off and empties it. It starts off.
///
/// While it is on, reading a file enters each such type as `DICompositeTypeEnter` does, so all
/// modules share one distinct node for it. LLVM calls this ODR uniquing, and `llvm-link` uses it.
bool MDContextUseTypeMap(MDContextRef context, bool on);

/// Whether the map of types is on.
bool MDContextHasTypeMap(MDContextRef context);

/// The type that the map has for an identifier, or NULL.
MDRef DICompositeTypeGetByIdentifier(MDContextRef context, const char *identifier);

/// The map's type for the `identifier` among the fields. If it has none, a distinct one is made
/// from them. If it `defines`, a type that is only declared gets all the fields, unless they
/// declare it too: that is LLVM's `buildODRType`, and the other its `getODRType`.
///
/// NULL, and no error, if the map is off or its type has another tag.
MDRef DICompositeTypeEnter(MDContextRef context, const MDField *fields, size_t count, bool defines);

/// A type as the source spells it in a language such as `DW_LANG_C11`: "const struct node *" in C,
/// "[u8; 4]" in Rust, and "int (Box::*)(int) const" in C++, whose manner serves every other
/// language. `node` may be NULL, for "void". What is past 32 levels or 2,000 nodes is "...".
char *DITypePrintName(MDContextRef context, MDRef node, uint32_t language);

// -------------------------------------------------------------------------------------------------
// Optimisation hints
//
// These make the nodes of LLVM's `MDBuilder`, and refuse an argument of the wrong shape. Each says
// under which name its result is attached. Sizes and offsets are in bytes.
// -------------------------------------------------------------------------------------------------

/// The root of a tree of TBAA types. Accesses under different roots may alias. With NULL for a
/// name, it is unlike every other.
MDRef MDCreateTBAARoot(MDContextRef context, const char *name);

/// A scalar type under a root or another scalar. It aliases only its ancestors and its descendants.
MDRef MDCreateTBAAScalarTypeNode(const char *name, MDRef parent);

/// A struct of scalars and structs, in the order of their offsets.
MDRef MDCreateTBAAStructTypeNode(MDContextRef context,
                                 const char *name,
                                 const MDTBAAMember *members,
                                 size_t count);

/// For "tbaa": an access to the scalar `access` at `offset` in `base`. For a lone scalar both are
/// the same. Memory that `is_immutable` is never written.
MDRef MDCreateTBAAStructTagNode(MDRef base, MDRef access, uint64_t offset, bool is_immutable);

/// A type in LLVM's second TBAA format, which has sizes and shares only roots with the first. A
/// scalar has no members.
MDRef MDCreateTBAATypeNode(const char *name,
                           MDRef parent,
                           uint64_t size,
                           const MDTBAAMember *members,
                           size_t count);

/// For "tbaa": an access to types of the second format.
MDRef MDCreateTBAAAccessTag(MDRef base,
                            MDRef access,
                            uint64_t offset,
                            uint64_t size,
                            bool is_immutable);

/// For "tbaa.struct" on a `memcpy`: the access tag of each part that it copies.
MDRef MDCreateTBAAStructNode(MDContextRef context, const MDTBAAMember *members, size_t count);

/// A domain of alias scopes that is the same in every module that uses the name.
MDRef MDCreateAliasScopeDomain(MDContextRef context, const char *name);

/// A domain unlike every other. The name is only for readers, and may be NULL.
MDRef MDCreateAnonymousAliasScopeDomain(MDContextRef context, const char *name);

/// An alias scope that is the same in every module that uses the name.
MDRef MDCreateAliasScope(const char *name, MDRef domain);

/// An alias scope unlike every other. The name is only for readers, and may be NULL.
MDRef MDCreateAnonymousAliasScope(const char *name, MDRef domain);

/// For "alias.scope", the scopes that an access is in, and "noalias", those that it stays out of.
MDRef MDCreateAliasScopeList(MDContextRef context, const MDRef *scopes, size_t count);

/// For "llvm.access.group": a new group of memory accesses. An access in several takes their tuple.
MDRef MDCreateAccessGroup(MDContextRef context);

/// A property for `MDCreateLoopID`. `value` is 0 for a hint that takes none.
MDRef MDCreateLoopHint(MDContextRef context, MDLoopHint hint, uint32_t value);

/// A property for `MDCreateLoopID`: accesses in these groups do not depend on other trips.
MDRef MDCreateParallelAccesses(MDContextRef context, const MDRef *groups, size_t count);

/// For "llvm.loop" on each branch back to the head of one loop. A property is any tuple that starts
/// with a name, or a location: first that of the loop's start, then that of its end.
MDRef MDCreateLoopID(MDContextRef context, const MDRef *properties, size_t count);

/// For "range": from `low` up to but not including `high`, wrapping round if need be. Both are
/// integer constants of one type. NULL, and no error, if they are equal, which allows every value.
MDRef MDCreateRange(MDValueRef low, MDValueRef high);

/// For "prof" on a branch, a switch or a select: a weight for each way. `is_expected` says that they
/// come from the programmer, not from a profile.
MDRef MDCreateBranchWeights(MDContextRef context,
                            const uint32_t *weights,
                            size_t count,
                            bool is_expected);

/// For "prof" on a branch whose condition nearly always is `outcome`.
MDRef MDCreateLikelyBranchWeights(MDContextRef context, bool outcome);

/// For "prof" on a function: how often it is entered. `imports` are the GUIDs of the functions that
/// ThinLTO has to import for it.
MDRef MDCreateFunctionEntryCount(MDContextRef context,
                                 uint64_t entries,
                                 bool is_synthetic,
                                 const uint64_t *imports,
                                 size_t count);

/// For "fpmath": the error that is allowed, in units in the last place. NULL, and no error, for 0.
MDRef MDCreateFPMath(MDContextRef context, float accuracy);

/// For "callees": all the functions that an indirect call can reach.
MDRef MDCreateCallees(MDContextRef context, const MDValueRef *functions, size_t count);

// -------------------------------------------------------------------------------------------------
// Checking
//
// A check gives a list of findings, which stays as it is when the module changes or is disposed
// of. Strings from a list last until the list is disposed of.
// -------------------------------------------------------------------------------------------------

/// Checks a module's code and all metadata that it reaches, after finishing debug info that is
/// still being built. A module with nothing wrong gives an empty list, not NULL. Findings do not go
/// to the diagnostic handler.
///
/// A module that has a target version is judged as it would be printed for that release. Any other
/// is held to the release that its file shows, by a spelling or by its producer, and else to LLVM 22.
MDFindingsRef MDModuleCheck(MDModuleRef module);

/// Like `MDModuleCheck`, for a release from 14 to 23 and for the module as it stands. What the
/// release lacks is an error, even where printing for it would help.
MDFindingsRef MDModuleCheckForVersion(MDModuleRef module, unsigned int version);

/// Like `MDModuleCheck`, for one function and without the rules about the module as a whole.
MDFindingsRef MDFunctionCheck(MDValueRef function);

/// Frees a list before its context does. NULL is allowed, and does nothing.
bool MDFindingsDispose(MDFindingsRef findings);

/// How many findings the list has, errors and warnings together.
size_t MDFindingsGetCount(MDFindingsRef findings);

/// How many of the findings are errors.
size_t MDFindingsGetErrorCount(MDFindingsRef findings);

/// The name of the rule that is broken, such as "member-overlap". Names never change.
const char *MDFindingsGetRule(MDFindingsRef findings, size_t index);

/// An error if LLVM refuses the module, drops its debug info, or crashes or hangs as it generates
/// code. Otherwise a warning.
MDSeverity MDFindingsGetSeverity(MDFindingsRef findings, size_t index);

/// What is wrong and what was expected, in one line of UTF-8.
const char *MDFindingsGetMessage(MDFindingsRef findings, size_t index);

/// How many times the fault occurs. The position is that of the first.
size_t MDFindingsGetOccurrences(MDFindingsRef findings, size_t index);

/// Whether LLVM's verifier fails on the fault when it is given the module in memory. Some errors,
/// such as a missing "Debug Info Version", show only once LLVM reads the module's text, and others
/// once it generates code.
bool MDFindingsFailsVerifier(MDFindingsRef findings, size_t index);

/// The name that the file was read under. NULL if the fault is in something that was built.
const char *MDFindingsGetFile(MDFindingsRef findings, size_t index);

/// The line in that file, from 1. 0 if there is no file.
uint32_t MDFindingsGetLine(MDFindingsRef findings, size_t index);

/// The column in characters, from 1. 0 if there is no file.
uint32_t MDFindingsGetColumn(MDFindingsRef findings, size_t index);

/// All findings as a compiler would show them, each with its line and a caret. Free the text with
/// `MDDisposeString`.
char *MDFindingsPrintToString(MDFindingsRef findings);

// -------------------------------------------------------------------------------------------------
// Comparing modules
//
// A list of differences stays as it is when a module changes or is disposed of, and its strings
// last until it is disposed of itself.
// -------------------------------------------------------------------------------------------------

/// Compares the metadata of two modules as graphs, whatever the numbering. Equal metadata gives
/// an empty list, not NULL. The list belongs to the context of `before`.
///
/// The modules may be of different contexts. For two versions of one program they should be: in
/// one context, the members of a type that has an identifier are uniqued by their names alone.
MDDiffRef MDModuleDiff(MDModuleRef before, MDModuleRef after);

/// Like `MDModuleDiff`, with `options` from `MDDiffOption`, and without the attachments of the
/// kinds that are `ignored`. Under any option that says "only", each type, function and variable is
/// compared with its namesake, and counts by its name alone where another refers to it.
MDDiffRef MDModuleDiffWithOptions(MDModuleRef before,
                                  MDModuleRef after,
                                  uint32_t options,
                                  const char *const *ignored,
                                  size_t count);

/// Frees a list of differences before its context does. NULL is allowed, and does nothing.
bool MDDiffDispose(MDDiffRef diff);

/// How many differences the list has.
size_t MDDiffGetCount(MDDiffRef diff);

/// What sort of change a difference is.
MDDiffKind MDDiffGetKind(MDDiffRef diff, size_t index);

/// What changed, such as "struct Node, member next", in one line of UTF-8.
const char *MDDiffGetSubject(MDDiffRef diff, size_t index);

/// How it changed, such as "offset 64 -> 128", in one line of UTF-8.
const char *MDDiffGetChange(MDDiffRef diff, size_t index);

/// In how many places one node took the place of another, or one long list came or went.
/// The subject is the first of them.
size_t MDDiffGetPlaces(MDDiffRef diff, size_t index);

/// All differences, a line for each. Free the text with `MDDisposeString`.
char *MDDiffPrintToString(MDDiffRef diff);

/// The name of the field that has changed, or NULL if the difference is no such thing.
const char *MDDiffGetField(MDDiffRef diff, size_t index);

/// What that field held, such as "64", "DW_ATE_signed" or "char const *"; or NULL.
const char *MDDiffGetOldValue(MDDiffRef diff, size_t index);

/// What it holds now; or NULL.
const char *MDDiffGetNewValue(MDDiffRef diff, size_t index);

/// How many differences there are of each sort, in lines such as "12 changed offset".
char *MDDiffPrintSummaryToString(MDDiffRef diff);

// -------------------------------------------------------------------------------------------------
// Weighing metadata
//
// Statistics stay as they are when their module changes or is disposed of. Their strings last
// until they are added to, or disposed of themselves.
// -------------------------------------------------------------------------------------------------

/// Counts and weighs a module's metadata.
MDStatisticsRef MDModuleGetStatistics(MDModuleRef module);

/// Adds `more` to `statistics`, where rows of one name become one. The two may be of different
/// contexts, so a whole build can be weighed with one module in memory at a time.
bool MDStatisticsAdd(MDStatisticsRef statistics, MDStatisticsRef more);

/// Frees statistics before their context does. NULL is allowed, and does nothing.
bool MDStatisticsDispose(MDStatisticsRef statistics);

/// How many rows a table has.
size_t MDStatisticsGetRowCount(MDStatisticsRef statistics, MDStatisticsTable table);

/// What a row is about, in one line of UTF-8.
const char *MDStatisticsGetName(MDStatisticsRef statistics, MDStatisticsTable table, size_t index);

/// How many nodes, attachments and records a row stands for, or how many copies.
uint64_t MDStatisticsGetCount(MDStatisticsRef statistics, MDStatisticsTable table, size_t index);

/// How many bytes of the module's text a row stands for.
uint64_t MDStatisticsGetBytes(MDStatisticsRef statistics, MDStatisticsTable table, size_t index);

/// How many modules a row of `MDStatisticsCopies` names.
size_t MDStatisticsGetFileCount(MDStatisticsRef statistics, size_t index);

/// The name of one of them, in one line of UTF-8.
const char *MDStatisticsGetFile(MDStatisticsRef statistics, size_t index, size_t file);

// -------------------------------------------------------------------------------------------------
// Coverage: which instructions have a line, and which variables a value
//
// It stays as it is when its module changes or is disposed of. Its strings are one line of UTF-8
// each, and last until it is disposed of itself.
// -------------------------------------------------------------------------------------------------

/// Finds the instructions that lack a line, and the variables that lack a value.
MDCoverageRef MDModuleGetCoverage(MDModuleRef module);

/// The functions of `after` that have lost debug info since `before`, each with only those gaps.
/// Code that is gone is no loss, nor is a gap that was there before. The two may be of different
/// contexts, and the result belongs to that of `before`.
MDCoverageRef MDCoverageGetLosses(MDCoverageRef before, MDCoverageRef after);

/// Frees a coverage before its context does. NULL is allowed, and does nothing.
bool MDCoverageDispose(MDCoverageRef coverage);

/// The functions, in the order of their module.
size_t MDCoverageGetFunctions(MDCoverageRef coverage, MDFunctionCoverage *out, size_t capacity);

/// The gaps in the function of this index.
size_t MDCoverageGetGaps(MDCoverageRef coverage, size_t index, MDGap *out, size_t capacity);

/// All of it, as `irmeta coverage` prints it.
char *MDCoveragePrintToString(MDCoverageRef coverage);

// -------------------------------------------------------------------------------------------------
// Walking, exporting, linking and stripping whole modules
//
// These first finish debug info that is still being built.
// -------------------------------------------------------------------------------------------------

/// Every node of a kind or a class that the module reaches, through records or through calls to
/// `llvm.dbg.*`: for instance `DICompileUnitKind`, `DISubprogramKind`, `DIVariableKind` or
/// `DITypeKind`. Each comes once.
size_t MDModuleFindNodes(MDModuleRef module, MDKind kind, MDRef *out, size_t capacity);

/// The nodes that a module reaches and the places that hold them, as `irmeta export` prints them.
char *MDModulePrintJSONToString(MDModuleRef module);

/// Moves what `destination` needs of `source` into it, as LLVM's linker does, and disposes of
/// `source`. The two are of one context. A conflict is an error that changes neither. To get one
/// node for each C++ type, call `MDContextUseTypeMap` before reading them.
bool MDModuleLink(MDModuleRef destination, MDModuleRef source);

/// Merges equal cycles and equal distinct types. No other distinct node merges. A handle from
/// before still leads to the old node. `count`, which may be NULL, is set to how many nodes the
/// module lost.
bool MDModuleRemoveDuplicates(MDModuleRef module, size_t *count);

/// Removes the debug info that a backtrace does not need. Units, subprograms, files and locations
/// stay. `changed`, which may be NULL, is set to whether there was any.
bool MDModuleStripToLineTables(MDModuleRef module, bool *changed);

/// Removes all debug info, as `opt -strip-debug` does. Loop hints and module flags stay.
/// `changed`, which may be NULL, is set to whether there was any.
bool MDModuleStripDebugInfo(MDModuleRef module, bool *changed);

/// Gives line 0 to every call that lacks a location in a function that has a subprogram. LLVM needs
/// one on any call that it may come to inline. `count`, which may be NULL, is set to how many there
/// were.
bool MDModuleAddCallLocations(MDModuleRef module, size_t *count);

/// Removes the attachments of one kind, such as "tbaa", from every global and instruction.
/// `changed`, which may be NULL, is set to whether there were any.
bool MDModuleStripAttachments(MDModuleRef module, const char *kind, bool *changed);

/// Rewrites a module's source paths. Of the prefixes that match a path, the last counts.
/// `changed`, which may be NULL, is set to whether any path changed.
///
/// The module's uniqued nodes above a changed path are replaced by new ones, and merge where they
/// become equal; a handle from before still leads to the old node. Distinct nodes, and the members
/// of a distinct type that has an identifier, change in place.
bool MDModuleRemapPaths(MDModuleRef module,
                        const MDPathPrefix *prefixes,
                        size_t count,
                        bool *changed);

#ifdef __cplusplus
}
#endif

// The constants of DWARF and of debug-info nodes. If another header has these names, such as
// <dwarf.h>, define IRMETA_NO_DWARF_CONSTANTS to leave them out.
#ifndef IRMETA_NO_DWARF_CONSTANTS

/// A `DW_ATE_*` value: how a base type is encoded (DWARF 5, section 7.8).
enum {
  DW_ATE_address = 0x01,
  DW_ATE_boolean = 0x02,
  DW_ATE_complex_float = 0x03,
  DW_ATE_float = 0x04,
  DW_ATE_signed = 0x05,
  DW_ATE_signed_char = 0x06,
  DW_ATE_unsigned = 0x07,
  DW_ATE_unsigned_char = 0x08,
  DW_ATE_imaginary_float = 0x09,
  DW_ATE_packed_decimal = 0x0a,
  DW_ATE_numeric_string = 0x0b,
  DW_ATE_edited = 0x0c,
  DW_ATE_signed_fixed = 0x0d,
  DW_ATE_unsigned_fixed = 0x0e,
  DW_ATE_decimal_float = 0x0f,
  DW_ATE_UTF = 0x10,
  DW_ATE_UCS = 0x11,
  DW_ATE_ASCII = 0x12,
  DW_ATE_HP_complex_float = 0x81,
  DW_ATE_HP_float128 = 0x82,
  DW_ATE_HP_complex_float128 = 0x83,
  DW_ATE_HP_floathpintel = 0x84,
  DW_ATE_HP_imaginary_float90 = 0x85,
  DW_ATE_HP_imaginary_float128 = 0x86,
};

/// A `DW_CC_*` value (DWARF 5, section 7.15).
enum {
  DW_CC_normal = 0x01,
  DW_CC_program = 0x02,
  DW_CC_nocall = 0x03,
  DW_CC_pass_by_reference = 0x04,
  DW_CC_pass_by_value = 0x05,
  DW_CC_GNU_renesas_sh = 0x40,
  DW_CC_GNU_borland_fastcall_i386 = 0x41,
  DW_CC_BORLAND_safecall = 0xb0,
  DW_CC_BORLAND_stdcall = 0xb1,
  DW_CC_BORLAND_pascal = 0xb2,
  DW_CC_BORLAND_msfastcall = 0xb3,
  DW_CC_BORLAND_msreturn = 0xb4,
  DW_CC_BORLAND_thiscall = 0xb5,
  DW_CC_BORLAND_fastcall = 0xb6,
  DW_CC_LLVM_vectorcall = 0xc0,
  DW_CC_LLVM_Win64 = 0xc1,
  DW_CC_LLVM_X86_64SysV = 0xc2,
  DW_CC_LLVM_AAPCS = 0xc3,
  DW_CC_LLVM_AAPCS_VFP = 0xc4,
  DW_CC_LLVM_IntelOclBicc = 0xc5,
  DW_CC_LLVM_SpirFunction = 0xc6,
  DW_CC_LLVM_DeviceKernel = 0xc7,
  DW_CC_LLVM_Swift = 0xc8,
  DW_CC_LLVM_PreserveMost = 0xc9,
  DW_CC_LLVM_PreserveAll = 0xca,
  DW_CC_LLVM_X86RegCall = 0xcb,
  DW_CC_LLVM_M68kRTD = 0xcc,
  DW_CC_LLVM_PreserveNone = 0xcd,
  DW_CC_LLVM_RISCVVectorCall = 0xce,
  DW_CC_LLVM_SwiftTail = 0xcf,
  DW_CC_LLVM_RISCVVLSCall = 0xd0,
  DW_CC_GDB_IBM_OpenCL = 0xff,
};

/// A `DW_VIRTUALITY_*` value (DWARF 5, section 7.11).
enum {
  DW_VIRTUALITY_none = 0x00,
  DW_VIRTUALITY_virtual = 0x01,
  DW_VIRTUALITY_pure_virtual = 0x02,
};

/// Whether an enumeration may hold values that it does not list.
enum {
  DW_APPLE_ENUM_KIND_Closed = 0x00,
  DW_APPLE_ENUM_KIND_Open = 0x01,
};

/// A `DW_MACINFO_*` value (DWARF 4, section 7.22).
enum {
  DW_MACINFO_define = 0x01,
  DW_MACINFO_undef = 0x02,
  DW_MACINFO_start_file = 0x03,
  DW_MACINFO_end_file = 0x04,
  DW_MACINFO_vendor_ext = 0xff,
};

/// The hash function behind a file's checksum.
enum {
  DICSK_MD5 = 0x01,
  DICSK_SHA1 = 0x02,
  DICSK_SHA256 = 0x03,
};

/// How much debug info a compile unit asks for.
enum {
  DIEmissionNoDebug = 0x00,
  DIEmissionFullDebug = 0x01,
  DIEmissionLineTablesOnly = 0x02,
  DIEmissionDebugDirectivesOnly = 0x03,
};

/// Which index of names a compile unit asks for.
enum {
  DINameTableDefault = 0x00,
  DINameTableGNU = 0x01,
  DINameTableNone = 0x02,
  DINameTableApple = 0x03,
};

/// How a fixed-point type is scaled.
enum {
  DIFixedPointBinary = 0x00,
  DIFixedPointDecimal = 0x01,
  DIFixedPointRational = 0x02,
};

/// The `flags` of a type, subprogram or variable. Combine them with `|`.
enum {
  DIFlagZero = 0x00000000,
  DIFlagPrivate = 0x00000001,
  DIFlagProtected = 0x00000002,
  DIFlagPublic = 0x00000003,
  DIFlagFwdDecl = 0x00000004,
  DIFlagAppleBlock = 0x00000008,
  DIFlagReservedBit4 = 0x00000010,
  DIFlagVirtual = 0x00000020,
  DIFlagArtificial = 0x00000040,
  DIFlagExplicit = 0x00000080,
  DIFlagPrototyped = 0x00000100,
  DIFlagObjcClassComplete = 0x00000200,
  DIFlagObjectPointer = 0x00000400,
  DIFlagVector = 0x00000800,
  DIFlagStaticMember = 0x00001000,
  DIFlagLValueReference = 0x00002000,
  DIFlagRValueReference = 0x00004000,
  DIFlagExportSymbols = 0x00008000,
  DIFlagSingleInheritance = 0x00010000,
  DIFlagMultipleInheritance = 0x00020000,
  DIFlagVirtualInheritance = 0x00030000,
  DIFlagIntroducedVirtual = 0x00040000,
  DIFlagBitField = 0x00080000,
  DIFlagNoReturn = 0x00100000,
  DIFlagTypePassByValue = 0x00400000,
  DIFlagTypePassByReference = 0x00800000,
  DIFlagEnumClass = 0x01000000,
  DIFlagThunk = 0x02000000,
  DIFlagNonTrivial = 0x04000000,
  DIFlagBigEndian = 0x08000000,
  DIFlagLittleEndian = 0x10000000,
  DIFlagAllCallsDescribed = 0x20000000,
  DIFlagNameIsSimplified = 0x40000000,
  DIFlagIndirectVirtualBase = 0x00000024,
};

/// The `spFlags` of a subprogram. Combine them with `|`.
enum {
  DISPFlagZero = 0x0000,
  DISPFlagVirtual = 0x0001,
  DISPFlagPureVirtual = 0x0002,
  DISPFlagLocalToUnit = 0x0004,
  DISPFlagDefinition = 0x0008,
  DISPFlagOptimized = 0x0010,
  DISPFlagPure = 0x0020,
  DISPFlagElemental = 0x0040,
  DISPFlagRecursive = 0x0080,
  DISPFlagMainSubprogram = 0x0100,
  DISPFlagDeleted = 0x0200,
  DISPFlagObjCDirect = 0x0800,
};

/// A `DW_LANG_*` value (DWARF 5, section 7.12).
enum {
  DW_LANG_C89 = 0x0001,
  DW_LANG_C = 0x0002,
  DW_LANG_Ada83 = 0x0003,
  DW_LANG_C_plus_plus = 0x0004,
  DW_LANG_Cobol74 = 0x0005,
  DW_LANG_Cobol85 = 0x0006,
  DW_LANG_Fortran77 = 0x0007,
  DW_LANG_Fortran90 = 0x0008,
  DW_LANG_Pascal83 = 0x0009,
  DW_LANG_Modula2 = 0x000a,
  DW_LANG_Java = 0x000b,
  DW_LANG_C99 = 0x000c,
  DW_LANG_Ada95 = 0x000d,
  DW_LANG_Fortran95 = 0x000e,
  DW_LANG_PLI = 0x000f,
  DW_LANG_ObjC = 0x0010,
  DW_LANG_ObjC_plus_plus = 0x0011,
  DW_LANG_UPC = 0x0012,
  DW_LANG_D = 0x0013,
  DW_LANG_Python = 0x0014,
  DW_LANG_OpenCL = 0x0015,
  DW_LANG_Go = 0x0016,
  DW_LANG_Modula3 = 0x0017,
  DW_LANG_Haskell = 0x0018,
  DW_LANG_C_plus_plus_03 = 0x0019,
  DW_LANG_C_plus_plus_11 = 0x001a,
  DW_LANG_OCaml = 0x001b,
  DW_LANG_Rust = 0x001c,
  DW_LANG_C11 = 0x001d,
  DW_LANG_Swift = 0x001e,
  DW_LANG_Julia = 0x001f,
  DW_LANG_Dylan = 0x0020,
  DW_LANG_C_plus_plus_14 = 0x0021,
  DW_LANG_Fortran03 = 0x0022,
  DW_LANG_Fortran08 = 0x0023,
  DW_LANG_RenderScript = 0x0024,
  DW_LANG_BLISS = 0x0025,
  DW_LANG_Kotlin = 0x0026,
  DW_LANG_Zig = 0x0027,
  DW_LANG_Crystal = 0x0028,
  DW_LANG_C_plus_plus_17 = 0x002a,
  DW_LANG_C_plus_plus_20 = 0x002b,
  DW_LANG_C17 = 0x002c,
  DW_LANG_Fortran18 = 0x002d,
  DW_LANG_Ada2005 = 0x002e,
  DW_LANG_Ada2012 = 0x002f,
  DW_LANG_HIP = 0x0030,
  DW_LANG_Assembly = 0x0031,
  DW_LANG_C_sharp = 0x0032,
  DW_LANG_Mojo = 0x0033,
  DW_LANG_GLSL = 0x0034,
  DW_LANG_GLSL_ES = 0x0035,
  DW_LANG_HLSL = 0x0036,
  DW_LANG_OpenCL_CPP = 0x0037,
  DW_LANG_CPP_for_OpenCL = 0x0038,
  DW_LANG_SYCL = 0x0039,
  DW_LANG_Metal = 0x003d,
  DW_LANG_Ruby = 0x0040,
  DW_LANG_Move = 0x0041,
  DW_LANG_Hylo = 0x0042,
  DW_LANG_Mips_Assembler = 0x8001,
  DW_LANG_GOOGLE_RenderScript = 0x8e57,
  DW_LANG_BORLAND_Delphi = 0xb000,
};

/// A `DW_LNAME_*` value: a language apart from its version (DWARF 6).
enum {
  DW_LNAME_Ada = 0x0001,
  DW_LNAME_BLISS = 0x0002,
  DW_LNAME_C = 0x0003,
  DW_LNAME_C_plus_plus = 0x0004,
  DW_LNAME_Cobol = 0x0005,
  DW_LNAME_Crystal = 0x0006,
  DW_LNAME_D = 0x0007,
  DW_LNAME_Dylan = 0x0008,
  DW_LNAME_Fortran = 0x0009,
  DW_LNAME_Go = 0x000a,
  DW_LNAME_Haskell = 0x000b,
  DW_LNAME_Java = 0x000c,
  DW_LNAME_Julia = 0x000d,
  DW_LNAME_Kotlin = 0x000e,
  DW_LNAME_Modula2 = 0x000f,
  DW_LNAME_Modula3 = 0x0010,
  DW_LNAME_ObjC = 0x0011,
  DW_LNAME_ObjC_plus_plus = 0x0012,
  DW_LNAME_OCaml = 0x0013,
  DW_LNAME_OpenCL_C = 0x0014,
  DW_LNAME_Pascal = 0x0015,
  DW_LNAME_PLI = 0x0016,
  DW_LNAME_Python = 0x0017,
  DW_LNAME_RenderScript = 0x0018,
  DW_LNAME_Rust = 0x0019,
  DW_LNAME_Swift = 0x001a,
  DW_LNAME_UPC = 0x001b,
  DW_LNAME_Zig = 0x001c,
  DW_LNAME_Assembly = 0x001d,
  DW_LNAME_C_sharp = 0x001e,
  DW_LNAME_Mojo = 0x001f,
  DW_LNAME_GLSL = 0x0020,
  DW_LNAME_GLSL_ES = 0x0021,
  DW_LNAME_HLSL = 0x0022,
  DW_LNAME_OpenCL_CPP = 0x0023,
  DW_LNAME_CPP_for_OpenCL = 0x0024,
  DW_LNAME_SYCL = 0x0025,
  DW_LNAME_Ruby = 0x0026,
  DW_LNAME_Move = 0x0027,
  DW_LNAME_Hylo = 0x0028,
  DW_LNAME_HIP = 0x0029,
  DW_LNAME_Metal = 0x002c,
};

/// A `DW_LLVM_LANG_DIALECT_*` value: the model of execution that a unit's language is used in.
enum {
  DW_LLVM_LANG_DIALECT_simt = 0x01,
  DW_LLVM_LANG_DIALECT_tile = 0x02,
};

/// A `DW_OP_*` value (DWARF 5, section 7.7.1). Those from 0x1000 up exist only in LLVM's IR.
enum {
  DW_OP_addr = 0x03,
  DW_OP_deref = 0x06,
  DW_OP_const1u = 0x08,
  DW_OP_const1s = 0x09,
  DW_OP_const2u = 0x0a,
  DW_OP_const2s = 0x0b,
  DW_OP_const4u = 0x0c,
  DW_OP_const4s = 0x0d,
  DW_OP_const8u = 0x0e,
  DW_OP_const8s = 0x0f,
  DW_OP_constu = 0x10,
  DW_OP_consts = 0x11,
  DW_OP_dup = 0x12,
  DW_OP_drop = 0x13,
  DW_OP_over = 0x14,
  DW_OP_pick = 0x15,
  DW_OP_swap = 0x16,
  DW_OP_rot = 0x17,
  DW_OP_xderef = 0x18,
  DW_OP_abs = 0x19,
  DW_OP_and = 0x1a,
  DW_OP_div = 0x1b,
  DW_OP_minus = 0x1c,
  DW_OP_mod = 0x1d,
  DW_OP_mul = 0x1e,
  DW_OP_neg = 0x1f,
  DW_OP_not = 0x20,
  DW_OP_or = 0x21,
  DW_OP_plus = 0x22,
  DW_OP_plus_uconst = 0x23,
  DW_OP_shl = 0x24,
  DW_OP_shr = 0x25,
  DW_OP_shra = 0x26,
  DW_OP_xor = 0x27,
  DW_OP_bra = 0x28,
  DW_OP_eq = 0x29,
  DW_OP_ge = 0x2a,
  DW_OP_gt = 0x2b,
  DW_OP_le = 0x2c,
  DW_OP_lt = 0x2d,
  DW_OP_ne = 0x2e,
  DW_OP_skip = 0x2f,
  DW_OP_lit0 = 0x30,
  DW_OP_lit1 = 0x31,
  DW_OP_lit2 = 0x32,
  DW_OP_lit3 = 0x33,
  DW_OP_lit4 = 0x34,
  DW_OP_lit5 = 0x35,
  DW_OP_lit6 = 0x36,
  DW_OP_lit7 = 0x37,
  DW_OP_lit8 = 0x38,
  DW_OP_lit9 = 0x39,
  DW_OP_lit10 = 0x3a,
  DW_OP_lit11 = 0x3b,
  DW_OP_lit12 = 0x3c,
  DW_OP_lit13 = 0x3d,
  DW_OP_lit14 = 0x3e,
  DW_OP_lit15 = 0x3f,
  DW_OP_lit16 = 0x40,
  DW_OP_lit17 = 0x41,
  DW_OP_lit18 = 0x42,
  DW_OP_lit19 = 0x43,
  DW_OP_lit20 = 0x44,
  DW_OP_lit21 = 0x45,
  DW_OP_lit22 = 0x46,
  DW_OP_lit23 = 0x47,
  DW_OP_lit24 = 0x48,
  DW_OP_lit25 = 0x49,
  DW_OP_lit26 = 0x4a,
  DW_OP_lit27 = 0x4b,
  DW_OP_lit28 = 0x4c,
  DW_OP_lit29 = 0x4d,
  DW_OP_lit30 = 0x4e,
  DW_OP_lit31 = 0x4f,
  DW_OP_reg0 = 0x50,
  DW_OP_reg1 = 0x51,
  DW_OP_reg2 = 0x52,
  DW_OP_reg3 = 0x53,
  DW_OP_reg4 = 0x54,
  DW_OP_reg5 = 0x55,
  DW_OP_reg6 = 0x56,
  DW_OP_reg7 = 0x57,
  DW_OP_reg8 = 0x58,
  DW_OP_reg9 = 0x59,
  DW_OP_reg10 = 0x5a,
  DW_OP_reg11 = 0x5b,
  DW_OP_reg12 = 0x5c,
  DW_OP_reg13 = 0x5d,
  DW_OP_reg14 = 0x5e,
  DW_OP_reg15 = 0x5f,
  DW_OP_reg16 = 0x60,
  DW_OP_reg17 = 0x61,
  DW_OP_reg18 = 0x62,
  DW_OP_reg19 = 0x63,
  DW_OP_reg20 = 0x64,
  DW_OP_reg21 = 0x65,
  DW_OP_reg22 = 0x66,
  DW_OP_reg23 = 0x67,
  DW_OP_reg24 = 0x68,
  DW_OP_reg25 = 0x69,
  DW_OP_reg26 = 0x6a,
  DW_OP_reg27 = 0x6b,
  DW_OP_reg28 = 0x6c,
  DW_OP_reg29 = 0x6d,
  DW_OP_reg30 = 0x6e,
  DW_OP_reg31 = 0x6f,
  DW_OP_breg0 = 0x70,
  DW_OP_breg1 = 0x71,
  DW_OP_breg2 = 0x72,
  DW_OP_breg3 = 0x73,
  DW_OP_breg4 = 0x74,
  DW_OP_breg5 = 0x75,
  DW_OP_breg6 = 0x76,
  DW_OP_breg7 = 0x77,
  DW_OP_breg8 = 0x78,
  DW_OP_breg9 = 0x79,
  DW_OP_breg10 = 0x7a,
  DW_OP_breg11 = 0x7b,
  DW_OP_breg12 = 0x7c,
  DW_OP_breg13 = 0x7d,
  DW_OP_breg14 = 0x7e,
  DW_OP_breg15 = 0x7f,
  DW_OP_breg16 = 0x80,
  DW_OP_breg17 = 0x81,
  DW_OP_breg18 = 0x82,
  DW_OP_breg19 = 0x83,
  DW_OP_breg20 = 0x84,
  DW_OP_breg21 = 0x85,
  DW_OP_breg22 = 0x86,
  DW_OP_breg23 = 0x87,
  DW_OP_breg24 = 0x88,
  DW_OP_breg25 = 0x89,
  DW_OP_breg26 = 0x8a,
  DW_OP_breg27 = 0x8b,
  DW_OP_breg28 = 0x8c,
  DW_OP_breg29 = 0x8d,
  DW_OP_breg30 = 0x8e,
  DW_OP_breg31 = 0x8f,
  DW_OP_regx = 0x90,
  DW_OP_fbreg = 0x91,
  DW_OP_bregx = 0x92,
  DW_OP_piece = 0x93,
  DW_OP_deref_size = 0x94,
  DW_OP_xderef_size = 0x95,
  DW_OP_nop = 0x96,
  DW_OP_push_object_address = 0x97,
  DW_OP_call2 = 0x98,
  DW_OP_call4 = 0x99,
  DW_OP_call_ref = 0x9a,
  DW_OP_form_tls_address = 0x9b,
  DW_OP_call_frame_cfa = 0x9c,
  DW_OP_bit_piece = 0x9d,
  DW_OP_implicit_value = 0x9e,
  DW_OP_stack_value = 0x9f,
  DW_OP_implicit_pointer = 0xa0,
  DW_OP_addrx = 0xa1,
  DW_OP_constx = 0xa2,
  DW_OP_entry_value = 0xa3,
  DW_OP_const_type = 0xa4,
  DW_OP_regval_type = 0xa5,
  DW_OP_deref_type = 0xa6,
  DW_OP_xderef_type = 0xa7,
  DW_OP_convert = 0xa8,
  DW_OP_reinterpret = 0xa9,
  DW_OP_GNU_push_tls_address = 0xe0,
  DW_OP_HP_is_value = 0xe1,
  DW_OP_HP_fltconst4 = 0xe2,
  DW_OP_HP_fltconst8 = 0xe3,
  DW_OP_HP_mod_range = 0xe4,
  DW_OP_HP_unmod_range = 0xe5,
  DW_OP_HP_tls = 0xe6,
  DW_OP_INTEL_bit_piece = 0xe8,
  DW_OP_WASM_location = 0xed,
  DW_OP_WASM_location_int = 0xee,
  DW_OP_APPLE_uninit = 0xf0,
  DW_OP_GNU_implicit_pointer = 0xf2,
  DW_OP_GNU_entry_value = 0xf3,
  DW_OP_PGI_omp_thread_num = 0xf8,
  DW_OP_GNU_addr_index = 0xfb,
  DW_OP_GNU_const_index = 0xfc,
  DW_OP_LLVM_user = 0xe9,
  DW_OP_LLVM_fragment = 0x1000,
  DW_OP_LLVM_convert = 0x1001,
  DW_OP_LLVM_tag_offset = 0x1002,
  DW_OP_LLVM_entry_value = 0x1003,
  DW_OP_LLVM_implicit_pointer = 0x1004,
  DW_OP_LLVM_arg = 0x1005,
  DW_OP_LLVM_extract_bits_sext = 0x1006,
  DW_OP_LLVM_extract_bits_zext = 0x1007,
};

/// A `DW_TAG_*` value (DWARF 5, section 7.5.3).
enum {
  DW_TAG_null = 0x00,
  DW_TAG_array_type = 0x01,
  DW_TAG_class_type = 0x02,
  DW_TAG_entry_point = 0x03,
  DW_TAG_enumeration_type = 0x04,
  DW_TAG_formal_parameter = 0x05,
  DW_TAG_imported_declaration = 0x08,
  DW_TAG_label = 0x0a,
  DW_TAG_lexical_block = 0x0b,
  DW_TAG_member = 0x0d,
  DW_TAG_pointer_type = 0x0f,
  DW_TAG_reference_type = 0x10,
  DW_TAG_compile_unit = 0x11,
  DW_TAG_string_type = 0x12,
  DW_TAG_structure_type = 0x13,
  DW_TAG_subroutine_type = 0x15,
  DW_TAG_typedef = 0x16,
  DW_TAG_union_type = 0x17,
  DW_TAG_unspecified_parameters = 0x18,
  DW_TAG_variant = 0x19,
  DW_TAG_common_block = 0x1a,
  DW_TAG_common_inclusion = 0x1b,
  DW_TAG_inheritance = 0x1c,
  DW_TAG_inlined_subroutine = 0x1d,
  DW_TAG_module = 0x1e,
  DW_TAG_ptr_to_member_type = 0x1f,
  DW_TAG_set_type = 0x20,
  DW_TAG_subrange_type = 0x21,
  DW_TAG_with_stmt = 0x22,
  DW_TAG_access_declaration = 0x23,
  DW_TAG_base_type = 0x24,
  DW_TAG_catch_block = 0x25,
  DW_TAG_const_type = 0x26,
  DW_TAG_constant = 0x27,
  DW_TAG_enumerator = 0x28,
  DW_TAG_file_type = 0x29,
  DW_TAG_friend = 0x2a,
  DW_TAG_namelist = 0x2b,
  DW_TAG_namelist_item = 0x2c,
  DW_TAG_packed_type = 0x2d,
  DW_TAG_subprogram = 0x2e,
  DW_TAG_template_type_parameter = 0x2f,
  DW_TAG_template_value_parameter = 0x30,
  DW_TAG_thrown_type = 0x31,
  DW_TAG_try_block = 0x32,
  DW_TAG_variant_part = 0x33,
  DW_TAG_variable = 0x34,
  DW_TAG_volatile_type = 0x35,
  DW_TAG_dwarf_procedure = 0x36,
  DW_TAG_restrict_type = 0x37,
  DW_TAG_interface_type = 0x38,
  DW_TAG_namespace = 0x39,
  DW_TAG_imported_module = 0x3a,
  DW_TAG_unspecified_type = 0x3b,
  DW_TAG_partial_unit = 0x3c,
  DW_TAG_imported_unit = 0x3d,
  DW_TAG_condition = 0x3f,
  DW_TAG_shared_type = 0x40,
  DW_TAG_type_unit = 0x41,
  DW_TAG_rvalue_reference_type = 0x42,
  DW_TAG_template_alias = 0x43,
  DW_TAG_coarray_type = 0x44,
  DW_TAG_generic_subrange = 0x45,
  DW_TAG_dynamic_type = 0x46,
  DW_TAG_atomic_type = 0x47,
  DW_TAG_call_site = 0x48,
  DW_TAG_call_site_parameter = 0x49,
  DW_TAG_skeleton_unit = 0x4a,
  DW_TAG_immutable_type = 0x4b,
  DW_TAG_MIPS_loop = 0x4081,
  DW_TAG_format_label = 0x4101,
  DW_TAG_function_template = 0x4102,
  DW_TAG_class_template = 0x4103,
  DW_TAG_GNU_BINCL = 0x4104,
  DW_TAG_GNU_EINCL = 0x4105,
  DW_TAG_GNU_template_template_param = 0x4106,
  DW_TAG_GNU_template_parameter_pack = 0x4107,
  DW_TAG_GNU_formal_parameter_pack = 0x4108,
  DW_TAG_GNU_call_site = 0x4109,
  DW_TAG_GNU_call_site_parameter = 0x410a,
  DW_TAG_APPLE_property = 0x4200,
  DW_TAG_SUN_function_template = 0x4201,
  DW_TAG_SUN_class_template = 0x4202,
  DW_TAG_SUN_struct_template = 0x4203,
  DW_TAG_SUN_union_template = 0x4204,
  DW_TAG_SUN_indirect_inheritance = 0x4205,
  DW_TAG_SUN_codeflags = 0x4206,
  DW_TAG_SUN_memop_info = 0x4207,
  DW_TAG_SUN_omp_child_func = 0x4208,
  DW_TAG_SUN_rtti_descriptor = 0x4209,
  DW_TAG_SUN_dtor_info = 0x420a,
  DW_TAG_SUN_dtor = 0x420b,
  DW_TAG_SUN_f90_interface = 0x420c,
  DW_TAG_SUN_fortran_vax_structure = 0x420d,
  DW_TAG_SUN_hi = 0x42ff,
  DW_TAG_LLVM_ptrauth_type = 0x4300,
  DW_TAG_ALTIUM_circ_type = 0x5101,
  DW_TAG_ALTIUM_mwa_circ_type = 0x5102,
  DW_TAG_ALTIUM_rev_carry_type = 0x5103,
  DW_TAG_ALTIUM_rom = 0x5111,
  DW_TAG_LLVM_annotation = 0x6000,
  DW_TAG_GHS_namespace = 0x8004,
  DW_TAG_GHS_using_namespace = 0x8005,
  DW_TAG_GHS_using_declaration = 0x8006,
  DW_TAG_GHS_template_templ_param = 0x8007,
  DW_TAG_UPC_shared_type = 0x8765,
  DW_TAG_UPC_strict_type = 0x8766,
  DW_TAG_UPC_relaxed = 0x8767,
  DW_TAG_PGI_kanji_type = 0xa000,
  DW_TAG_PGI_interface_block = 0xa020,
  DW_TAG_BORLAND_property = 0xb000,
  DW_TAG_BORLAND_Delphi_string = 0xb001,
  DW_TAG_BORLAND_Delphi_dynamic_array = 0xb002,
  DW_TAG_BORLAND_Delphi_set = 0xb003,
  DW_TAG_BORLAND_Delphi_variant = 0xb004,
};

#endif // IRMETA_NO_DWARF_CONSTANTS

#endif // IRMETA_H
