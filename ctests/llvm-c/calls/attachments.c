/* What holds metadata: attachments, named metadata and module flags, and the numbers they lead to.
 */
#include "support.h"

static LLVMMetadataRef note(const char *text) { return TUPLE(string(text)); }

static void kinds(void) {
  const char *odd[] = {"custom", "with space", "1st", "a.b-c_$", "caf\xc3\xa9", "back\\slash"};
  LLVMValueRef global = LLVMAddGlobal(module, i8, "g");
  for (size_t i = 0; i < COUNT(odd); i++)
    SHOW(kind_id(odd[i]));
  SHOW(kind_id("dbg"));
  SHOW(kind_id("llvm.loop"));
  SHOW(kind_id("custom"));
  for (unsigned kind = kind_id("back\\slash"); kind > 0; kind--)
    LLVMGlobalSetMetadata(global, kind, note("a"));
  SHOW_MODULE();
}

static void instruction_attachments(void) {
  begin_debug_info();
  unsigned custom = kind_id("custom");
  begin_function("f", NULL, 0);
  LLVMValueRef slot = LLVMBuildAlloca(builder, i8, "");
  size_t count;
  LLVMValueMetadataEntry *entries = LLVMInstructionGetAllMetadataOtherThanDebugLoc(slot, &count);
  print_attachments(entries, count);
  SHOW(LLVMHasMetadata(slot));
  SHOW(LLVMGetMetadata(slot, custom));
  LLVMSetMetadata(slot, kind_id("dbg"), as_value(location(1, subprogram("f"))));
  SHOW(LLVMHasMetadata(slot));
  SHOW(LLVMGetMetadata(slot, kind_id("dbg")) == as_value(LLVMInstructionGetDebugLoc(slot)));
  LLVMSetMetadata(slot, custom, as_value(note("first")));
  LLVMSetMetadata(slot, kind_id("prof"), as_value(note("prof")));
  LLVMSetMetadata(slot, kind_id("tbaa"), as_value(note("tbaa")));
  LLVMSetMetadata(slot, custom, as_value(note("second")));
  entries = LLVMInstructionGetAllMetadataOtherThanDebugLoc(slot, &count);
  SHOW_MODULE();
  LLVMSetMetadata(slot, kind_id("prof"), NULL);
  LLVMSetMetadata(slot, kind_id("range"), NULL);
  LLVMSetMetadata(slot, kind_id("dbg"), NULL);
  print_attachments(entries, count);
  SHOW_MODULE();
}

static void global_attachments(void) {
  LLVMValueRef owners[] = {LLVMAddGlobal(module, i8, "g"),
                           LLVMAddFunction(module, "declared", LLVMFunctionType(i8, NULL, 0, 0)),
                           begin_function("defined", NULL, 0)};
  unsigned custom = kind_id("custom"), type = kind_id("type");
  for (size_t i = 0; i < COUNT(owners); i++) {
    LLVMSetAlignment(owners[i], 4);
    LLVMGlobalAddMetadata(owners[i], custom, note("a"));
    LLVMGlobalAddMetadata(owners[i], type, note("b"));
    LLVMGlobalAddMetadata(owners[i], custom, note("c"));
    LLVMGlobalAddMetadata(owners[i], type, note("b"));
    size_t count;
    LLVMValueMetadataEntry *entries = LLVMGlobalCopyAllMetadata(owners[i], &count);
    print_attachments(entries, count);
  }
  SHOW_MODULE();
  LLVMGlobalSetMetadata(owners[0], custom, note("only"));
  LLVMGlobalSetMetadata(owners[0], type, NULL);
  LLVMGlobalEraseMetadata(owners[1], type);
  LLVMGlobalEraseMetadata(owners[1], kind_id("prof"));
  LLVMGlobalClearMetadata(owners[2]);
  SHOW_MODULE();
}

static void named_metadata(void) {
  SHOW(LLVMGetFirstNamedMetadata(module) == NULL);
  SHOW(LLVMGetLastNamedMetadata(module) == NULL);
  SHOW(LLVMGetNamedMetadata(module, TEXT("z")) == NULL);
  SHOW(LLVMGetNamedMetadataNumOperands(module, "z"));
  LLVMGetNamedMetadataOperands(module, "z", NULL);
  LLVMNamedMDNodeRef first = LLVMGetOrInsertNamedMetadata(module, TEXT("z"));
  LLVMGetOrInsertNamedMetadata(module, TEXT("0 odd\\\xff"));
  LLVMAddNamedMetadataOperand(module, "left.empty", NULL);
  keep(keep(note("twice")));
  SHOW(LLVMGetOrInsertNamedMetadata(module, "zz", 1) == first);
  SHOW(LLVMGetNamedMetadata(module, TEXT("z")) == first);
  SHOW(LLVMGetNamedMetadataNumOperands(module, "kept"));
  SHOW(kept(1));
  for (LLVMNamedMDNodeRef each = LLVMGetFirstNamedMetadata(module); each;
       each = LLVMGetNextNamedMetadata(each))
    SHOW_SIZED(size_t, LLVMGetNamedMetadataName(each, &length));
  for (LLVMNamedMDNodeRef each = LLVMGetLastNamedMetadata(module); each;
       each = LLVMGetPreviousNamedMetadata(each))
    SHOW_SIZED(size_t, LLVMGetNamedMetadataName(each, &length));
  SHOW_MODULE();
}

static void module_flags(void) {
  size_t count = 9;
  LLVMDisposeModuleFlagsMetadata(LLVMCopyModuleFlagsMetadata(module, &count));
  SHOW(count);
  SHOW(LLVMGetModuleDebugMetadataVersion(module));
  LLVMAddModuleFlag(module, LLVMModuleFlagBehaviorError, TEXT("error"), constant(1));
  LLVMAddModuleFlag(module, LLVMModuleFlagBehaviorWarning, TEXT("Debug Info Version"), constant(2));
  LLVMAddModuleFlag(module, LLVMModuleFlagBehaviorRequire, TEXT("require"),
                    TUPLE(string("error"), constant(1)));
  LLVMAddModuleFlag(module, LLVMModuleFlagBehaviorOverride, TEXT("override"), string("text"));
  LLVMAddModuleFlag(module, LLVMModuleFlagBehaviorAppend, TEXT("append"), note("a"));
  LLVMAddModuleFlag(module, LLVMModuleFlagBehaviorAppendUnique, TEXT("error"), note("again"));
  LLVMAddNamedMetadataOperand(module, "llvm.module.flags",
                              as_value(TUPLE(constant(1), string("by hand"), constant(5))));
  SHOW(LLVMGetModuleFlag(module, TEXT("error")));
  SHOW(LLVMGetModuleFlag(module, TEXT("by hand")));
  SHOW(LLVMGetModuleFlag(module, TEXT("missing")));
  SHOW(LLVMGetModuleDebugMetadataVersion(module));
  LLVMModuleFlagEntry *entries = LLVMCopyModuleFlagsMetadata(module, &count);
  for (unsigned i = 0; i < count; i++) {
    SHOW(LLVMModuleFlagEntriesGetFlagBehavior(entries, i));
    SHOW_SIZED(size_t, LLVMModuleFlagEntriesGetKey(entries, i, &length));
    SHOW(LLVMModuleFlagEntriesGetMetadata(entries, i));
  }
  LLVMDisposeModuleFlagsMetadata(entries);
  SHOW_MODULE();
}

/* Everything is made in the reverse of the order in which it is numbered. */
static void numbering(void) {
  begin_debug_info();
  note("unreachable");
  LLVMValueRef function = begin_function("f", NULL, 0), call = call_with(note("operand"));
  LLVMMetadataRef scope = subprogram("f"), shared = note("shared");
  LLVMSetMetadata(call, kind_id("custom"), as_value(TUPLE(note("attachment"), no_operations)));
  LLVMInstructionSetDebugLoc(call, location(2, scope));
  LLVMDIBuilderInsertDbgValueRecordBefore(dib, int32(1), variable(scope, "v"), no_operations,
                                          location(1, scope), call);
  call_with(no_operations);
  LLVMGlobalSetMetadata(function, kind_id("custom"), note("function"));
  keep(TUPLE(TUPLE(note("deep"), shared), shared, note("shallow")));
  keep(no_operations);
  LLVMGlobalSetMetadata(LLVMAddGlobal(module, i8, "g"), kind_id("custom"), note("global"));
  LLVMDIBuilderFinalize(dib);
  SHOW_MODULE();
}

const struct section attachment_sections[] = {
    SECTION(kinds),
    SECTION(instruction_attachments),
    SECTION(global_attachments),
    SECTION(named_metadata),
    SECTION(module_flags),
    SECTION(numbering),
    END_OF_SECTIONS,
};
