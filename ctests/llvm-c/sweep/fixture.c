/* A small module with debug info, and a named role for everything that a function may be given. */
#include "sweep.h"

#include "../dwarf.h"

static struct fixture *current;
bool with_back_end;

const struct role *find_role(const struct fixture *fixture, const char *name) {
  for (size_t i = 0; i < fixture->role_count; i++)
    if (strcmp(fixture->roles[i].name, name) == 0)
      return &fixture->roles[i];
  printf("sweep: the fixture has no role named %s\n", name);
  exit(2);
}

void *add(enum category category, const char *name, const char *wrong_kind, const void *handle) {
  current->roles[current->role_count++] =
      (struct role){name, category, (uintptr_t)handle, wrong_kind, 0};
  return (void *)handle;
}

void *get(const char *name) { return (void *)(uintptr_t)find_role(current, name)->value; }

void add_number(const char *name, uint64_t valid, uint64_t out_of_range) {
  current->roles[current->role_count++] = (struct role){name, NUMBER, valid, NULL, out_of_range};
}

static void add_numbers(void) {
  static const struct {
    const char *name;
    uint64_t valid, out_of_range;
  } numbers[] = {
      /* Everything that is indexed has one element. */
      {"index", 0, 1},
      {"alignment", 8, 3},
      {"width", 8, (1 << 23) + 1},
      {"lanes", 2, 0},
      {"address_space", 1, 1 << 24},
      {"kind", 1, 1000},
      {"argument_number", 1, 0},
      {"action", LLVMReturnStatusAction, LLVMReturnStatusAction + 1},
      {"behaviour", LLVMModuleFlagBehaviorError, LLVMModuleFlagBehaviorAppendUnique + 1},
      {"binary_opcode", LLVMAdd, LLVMAlloca},
      {"cast_opcode", LLVMZExt, LLVMICmp},
      {"checksum_kind", CSK_MD5, CSK_SHA256 + 1},
      {"dialect", LLVMInlineAsmDialectATT, LLVMInlineAsmDialectIntel + 1},
      {"emission", LLVMDWARFEmissionFull, 4},
      {"int_predicate", LLVMIntEQ, LLVMIntSLE + 1},
      {"language", LLVMDWARFSourceLanguageC, LLVMDWARFSourceLanguageBORLAND_Delphi + 1},
      {"linkage", LLVMWeakAnyLinkage, LLVMLinkerPrivateWeakLinkage + 1},
      {"macro_kind", LLVMDWARFMacinfoRecordTypeDefine, LLVMDWARFMacinfoRecordTypeStartFile},
      {"real_predicate", LLVMRealOEQ, LLVMRealPredicateTrue + 1},
      {"unnamed_address", LLVMGlobalUnnamedAddr, LLVMGlobalUnnamedAddr + 1},
      {"case_index", 1, 2},
      {"comdat_kind", LLVMLargestComdatSelectionKind, LLVMSameSizeComdatSelectionKind + 1},
      {"convention", LLVMFastCallConv, 1024},
      {"ordering", LLVMAtomicOrderingAcquire, LLVMAtomicOrderingSequentiallyConsistent + 1},
      {"failure_ordering", LLVMAtomicOrderingAcquire, LLVMAtomicOrderingRelease},
      {"radix", 10, 7},
      {"storage_class", LLVMDLLImportStorageClass, LLVMDLLExportStorageClass + 1},
      {"sync_scope", 1, 2},
      {"tail_kind", LLVMTailCallKindTail, LLVMTailCallKindNoTail + 1},
      {"thread_mode", LLVMLocalExecTLSModel, LLVMLocalExecTLSModel + 1},
      {"update_opcode", LLVMAtomicRMWBinOpSub, LLVMAtomicRMWBinOpFMinimum + 1},
      {"visibility", LLVMHiddenVisibility, LLVMProtectedVisibility + 1},
      {"composite_tag", DW_TAG_structure_type, 1 << 16},
      {"qualifier_tag", DW_TAG_const_type, 1 << 16},
      {"reference_tag", DW_TAG_reference_type, 1 << 16},
  };
  for (size_t i = 0; i < COUNT(numbers); i++)
    add_number(numbers[i].name, numbers[i].valid, numbers[i].out_of_range);
}

static void add_memory(void) {
  static uint64_t out[32], zeros[1], words[] = {DW_OP_deref};
  add(MEMORY, "text", NULL, "text");
  add(MEMORY, "checksum", NULL, "00112233445566778899aabbccddeeff");
  add(MEMORY, "constraints", "text", "~{cc}");
  add(MEMORY, "layout", "text", "e-i64:64");
  add(MEMORY, "empty", NULL, "");
  add(MEMORY, "digits", "text", "1234");
  add(MEMORY, "zero_words", NULL, zeros);
  add(MEMORY, "list_name", NULL, "list");
  add(MEMORY, "input_path", NULL, "/dev/null");
  add(MEMORY, "output_path", NULL, "-");
  add(MEMORY, "message", NULL, LLVMCreateMessage("text"));
  add(MEMORY, "words", NULL, words);
  add(MEMORY, "out", NULL, out);
  add(BUFFER, "buffer", NULL,
      LLVMCreateMemoryBufferWithMemoryRangeCopy(TEXT("!0 = !{}"), "buffer"));
  add(DIAGNOSTIC, "diagnostic", NULL, NULL);
}

static void add_types(LLVMContextRef context) {
  LLVMTypeRef i32 = add(TYPE, "i32", "f32", LLVMInt32TypeInContext(context));
  LLVMTypeRef nothing = add(TYPE, "void", NULL, LLVMVoidTypeInContext(context));
  add(TYPE, "any_type", NULL, i32);
  add(TYPE, "sized", "void", i32);
  add(TYPE, "i8", "f32", LLVMInt8TypeInContext(context));
  add(TYPE, "i64", "f32", LLVMInt64TypeInContext(context));
  add(TYPE, "f32", "i8", LLVMFloatTypeInContext(context));
  add(TYPE, "f64", "i8", LLVMDoubleTypeInContext(context));
  add(TYPE, "ptr", "f32", LLVMPointerTypeInContext(context, 0));
  add(TYPE, "array", "i32", LLVMArrayType2(i32, 1));
  add(TYPE, "struct", "i32", LLVMStructTypeInContext(context, &i32, 1, 0));
  add(TYPE, "opaque", "i32", LLVMStructCreateNamed(context, "opaque"));
  add(TYPE, "unary", "i32", LLVMFunctionType(i32, &i32, 1, 0));
  add(TYPE, "nullary", "i32", LLVMFunctionType(nothing, NULL, 0, 0));
}

static void add_globals(LLVMModuleRef module) {
  add(VALUE, "constant", "int", LLVMConstInt(get("i32"), 0, 0));
  add(VALUE, "wide_constant", NULL, LLVMConstInt(get("i64"), 0, 0));
  add(VALUE, "global", "constant", LLVMAddGlobal(module, get("i32"), "global"));
  add(VALUE, "unused_global", "function", LLVMAddGlobal(module, get("i32"), "unused"));
  add(VALUE, "unused_function", "global", LLVMAddFunction(module, "declared", get("unary")));
  LLVMValueRef function =
      add(VALUE, "function", "global", LLVMAddFunction(module, "function", get("unary")));
  add(VALUE, "int", "real", LLVMGetParam(function, 0));
  add(VALUE, "any_value", NULL, LLVMGetParam(function, 0));
}

/* Leaves the builder before a terminator. */
static void add_code(LLVMContextRef context, LLVMBuilderRef builder) {
  LLVMValueRef function = get("function"), number = get("int"), global = get("global");
  add(VALUE, "loose", "instruction", LLVMBuildUnreachable(builder));
  LLVMBasicBlockRef entry =
      add(BLOCK, "block", NULL, LLVMAppendBasicBlockInContext(context, function, "entry"));
  LLVMBasicBlockRef next =
      add(BLOCK, "target", NULL, LLVMAppendBasicBlockInContext(context, function, "next"));
  LLVMPositionBuilderAtEnd(builder,
                           add(BLOCK, "unused_block", "target",
                               LLVMAppendBasicBlockInContext(context, function, "unused")));
  LLVMBuildUnreachable(builder);
  add(BLOCK, "detached_block", "block", LLVMCreateBasicBlockInContext(context, "detached"));

  LLVMPositionBuilderAtEnd(builder, entry);
  add(VALUE, "pointer", "int", LLVMBuildAlloca(builder, get("i64"), "pointer"));
  add(VALUE, "instruction", "constant", LLVMBuildLoad2(builder, get("i32"), global, "instruction"));
  add(VALUE, "aggregate", "int",
      LLVMBuildLoad2(builder, get("struct"), get("pointer"), "aggregate"));
  add(VALUE, "real", "int", LLVMBuildLoad2(builder, get("f32"), global, "real"));
  add(VALUE, "double", "int", LLVMBuildLoad2(builder, get("f64"), global, "double"));
  add(VALUE, "bool", "int", LLVMBuildIsNull(builder, number, "bool"));
  add(VALUE, "call", "instruction",
      LLVMBuildCall2(builder, get("unary"), function, &number, 1, "call"));
  add(VALUE, "switch", "instruction", LLVMBuildSwitch(builder, number, next, 0));
  LLVMPositionBuilderAtEnd(builder, next);
  LLVMValueRef phi = add(VALUE, "phi", "instruction", LLVMBuildPhi(builder, get("i32"), "phi"));
  LLVMAddIncoming(phi, &number, &entry, 1);
  LLVMPositionBuilderBefore(builder, LLVMBuildRet(builder, phi));
}

static void add_plain_metadata(LLVMContextRef context, LLVMModuleRef module) {
  LLVMMetadataRef string =
      add(METADATA, "string", NULL, LLVMMDStringInContext2(context, TEXT("string")));
  LLVMMetadataRef node = add(METADATA, "node", "string", LLVMMDNodeInContext2(context, &string, 1));
  add(METADATA, "any_metadata", NULL, node);
  add(METADATA, "operand", "local", node);
  add(METADATA, "local", NULL, LLVMValueAsMetadata(get("int")));
  add(METADATA, "temporary", "node", LLVMTemporaryMDNode(context, NULL, 0));
  add(VALUE, "string_value", NULL, LLVMMetadataAsValue(context, string));
  LLVMValueRef wrapped =
      add(VALUE, "node_value", "string_value", LLVMMetadataAsValue(context, node));
  LLVMAddNamedMetadataOperand(module, "list", wrapped);
  add(NAMED_METADATA, "list", NULL, LLVMGetFirstNamedMetadata(module));
  LLVMGlobalSetMetadata(get("global"), LLVMGetMDKindIDInContext(context, TEXT("note")), node);
  LLVMAddModuleFlag(module, LLVMModuleFlagBehaviorWarning, TEXT("Debug Info Version"),
                    LLVMValueAsMetadata(LLVMConstInt(get("i32"), LLVMDebugMetadataVersion(), 0)));
  size_t count;
  add(FLAG_ENTRIES, "flags", NULL, LLVMCopyModuleFlagsMetadata(module, &count));
  add(ATTACHMENT_ENTRIES, "attachments", NULL, LLVMGlobalCopyAllMetadata(get("global"), &count));
}

static void add_declarations(LLVMDIBuilderRef dib) {
  LLVMMetadataRef file =
      add(METADATA, "file", "type", LLVMDIBuilderCreateFile(dib, TEXT("a.c"), TEXT("/")));
  LLVMDIBuilderCreateCompileUnit(dib, LLVMDWARFSourceLanguageC, file, NULL, 0, 0, NULL, 0, 0, NULL,
                                 0, LLVMDWARFEmissionFull, 0, 0, 0, NULL, 0, NULL, 0);
  LLVMMetadataRef type =
      add(METADATA, "type", "file",
          LLVMDIBuilderCreateBasicType(dib, TEXT("int"), 32, DW_ATE_signed, LLVMDIFlagZero));
  LLVMMetadataRef space =
      add(METADATA, "namespace", "file", LLVMDIBuilderCreateNameSpace(dib, NULL, TEXT("space"), 0));
  add(METADATA, "scope", "location", space);
  add(METADATA, "entity", "string", type);
  add(METADATA, "composite", "type",
      LLVMDIBuilderCreateUnionType(dib, NULL, TEXT("U"), file, 1, 0, 0, LLVMDIFlagZero, NULL, 0, 0,
                                   NULL, 0));
  add(METADATA, "signature", "type",
      LLVMDIBuilderCreateSubroutineType(dib, file, &type, 1, LLVMDIFlagZero));
  add(METADATA, "subrange", "local", LLVMDIBuilderGetOrCreateSubrange(dib, 0, 1));
  add(METADATA, "expression", "file", LLVMDIBuilderCreateExpression(dib, NULL, 0));
  add(METADATA, "member", "string",
      LLVMDIBuilderCreateStaticMemberType(dib, get("composite"), TEXT("m"), file, 1, type,
                                          LLVMDIFlagZero, get("constant"), 0));
  add(METADATA, "property", "string",
      LLVMDIBuilderCreateObjCProperty(dib, TEXT("p"), file, 1, NULL, 0, NULL, 0, 0, type));
  add(METADATA, "di_module", "file",
      LLVMDIBuilderCreateModule(dib, NULL, TEXT("M"), NULL, 0, NULL, 0, NULL, 0));
  add(METADATA, "import", "file",
      LLVMDIBuilderCreateImportedModuleFromNamespace(dib, space, space, file, 1));
  add(METADATA, "macro_file", "file", LLVMDIBuilderCreateTempMacroFile(dib, NULL, 1, file));
  add(METADATA, "global_expression", "variable",
      LLVMDIBuilderCreateGlobalVariableExpression(dib, space, TEXT("g"), NULL, 0, file, 1, type, 0,
                                                  NULL, NULL, 0));
}

static void add_local_debug_info(LLVMContextRef context, LLVMDIBuilderRef dib) {
  LLVMMetadataRef file = get("file");
  LLVMMetadataRef scope =
      add(METADATA, "subprogram", "file",
          LLVMDIBuilderCreateFunction(dib, file, TEXT("f"), NULL, 0, file, 1, get("signature"), 0,
                                      1, 1, LLVMDIFlagZero, 0));
  LLVMMetadataRef variable =
      add(METADATA, "variable", "label",
          LLVMDIBuilderCreateAutoVariable(dib, scope, TEXT("v"), file, 1, get("type"), 1,
                                          LLVMDIFlagZero, 0));
  LLVMMetadataRef label = add(METADATA, "label", "variable",
                              LLVMDIBuilderCreateLabel(dib, scope, TEXT("l"), file, 1, 0));
  LLVMMetadataRef location = add(METADATA, "location", "file",
                                 LLVMDIBuilderCreateDebugLocation(context, 1, 1, scope, NULL));
  add(VALUE, "location_value", "node_value", LLVMMetadataAsValue(context, location));
  LLVMSetSubprogram(get("function"), scope);
  LLVMInstructionSetDebugLoc(get("call"), location);
  LLVMSetCurrentDebugLocation2(get("builder"), location);
  add(RECORD, "record", "label_record",
      LLVMDIBuilderInsertDbgValueRecordBefore(dib, get("int"), variable, get("expression"),
                                              location, get("instruction")));
  add(RECORD, "label_record", NULL,
      LLVMDIBuilderInsertLabelBefore(dib, label, location, get("instruction")));
}

void *doomed(enum category category, void *handle) {
  current->disposed[category] = (uintptr_t)handle;
  return handle;
}

/* Runs early, so that the live objects get the chance to reuse the storage of these. */
static void add_disposed(LLVMContextRef context) {
  LLVMModuleRef module = doomed(MODULE, LLVMModuleCreateWithNameInContext("doomed", context));
  LLVMBuilderRef builder = doomed(BUILDER, LLVMCreateBuilderInContext(context));
  LLVMDIBuilderRef dib = doomed(DIBUILDER, LLVMCreateDIBuilder(module));
  LLVMValueRef function = LLVMAddFunction(module, "f", get("nullary"));
  LLVMPositionBuilderAtEnd(builder,
                           doomed(BLOCK, LLVMAppendBasicBlockInContext(context, function, "")));
  LLVMValueRef end = doomed(VALUE, LLVMBuildBr(builder, LLVMGetInsertBlock(builder)));
  doomed(USE, LLVMGetOperandUse(end, 0));
  doomed(COMDAT, LLVMGetOrInsertComdat(module, "comdat"));
  LLVMDisposeOperandBundle(doomed(BUNDLE, LLVMCreateOperandBundle(TEXT("tag"), NULL, 0)));
  LLVMDisposePassManager(doomed(PASS_MANAGER, LLVMCreatePassManager()));
  LLVMDisposeModuleProvider(doomed(PROVIDER, LLVMCreateModuleProviderForExistingModule(
                                                 LLVMModuleCreateWithNameInContext("", context))));
  LLVMMetadataRef scope = LLVMDIBuilderCreateFunction(dib, NULL, TEXT("f"), NULL, 0, NULL, 0, NULL,
                                                      0, 1, 0, LLVMDIFlagZero, 0);
  doomed(RECORD, LLVMDIBuilderInsertLabelBefore(
                     dib, LLVMDIBuilderCreateLabel(dib, scope, TEXT("l"), NULL, 0, 0),
                     LLVMDIBuilderCreateDebugLocation(context, 1, 1, scope, NULL), end));
  doomed(NAMED_METADATA, LLVMGetOrInsertNamedMetadata(module, TEXT("list")));
  LLVMSetSubprogram(function, scope);
  LLVMAddModuleFlag(module, LLVMModuleFlagBehaviorError, TEXT("flag"), scope);
  size_t count;
  LLVMDisposeModuleFlagsMetadata(doomed(FLAG_ENTRIES, LLVMCopyModuleFlagsMetadata(module, &count)));
  LLVMDisposeValueMetadataEntries(
      doomed(ATTACHMENT_ENTRIES, LLVMGlobalCopyAllMetadata(function, &count)));
  LLVMDisposeMemoryBuffer(
      doomed(BUFFER, LLVMCreateMemoryBufferWithMemoryRangeCopy(TEXT("!0 = !{}"), "")));
  LLVMDisposeTemporaryMDNode(doomed(METADATA, LLVMTemporaryMDNode(context, NULL, 0)));
  LLVMDisposeDIBuilder(dib);
  LLVMDisposeBuilder(builder);
  LLVMDisposeModule(module);
}

void build_fixture(struct fixture *fixture, LLVMContextRef context) {
  current = fixture;
  *fixture = (struct fixture){.context = context};
  add(CONTEXT, "context", NULL, context);
  add_types(context);
  add_disposed(context);
  add_numbers();
  add_memory();
  LLVMModuleRef module = fixture->module =
      add(MODULE, "module", NULL, LLVMModuleCreateWithNameInContext("sweep", context));
  LLVMDIBuilderRef dib = add(DIBUILDER, "dib", NULL, LLVMCreateDIBuilder(module));
  add(DIBUILDER, "dib_without_unit", "dib", LLVMCreateDIBuilder(module));
  LLVMModuleRef whole =
      add(MODULE, "whole_module", NULL, LLVMModuleCreateWithNameInContext("", context));
  add(BUFFER, "bitcode", NULL, LLVMWriteBitcodeToMemoryBuffer(whole));
  add_globals(module);
  add_code(context, add(BUILDER, "builder", NULL, LLVMCreateBuilderInContext(context)));
  add(BUILDER, "unplaced_builder", NULL, LLVMCreateBuilderInContext(context));
  add_specimens(context, module);
  add_plain_metadata(context, module);
  add_declarations(dib);
  add_local_debug_info(context, dib);
  if (with_back_end)
    add_back_end(context);
}
