/* Locations and debug records in code, in both debug-info formats, and stripping them. */
#include "support.h"

static LLVMValueRef function, x;
static LLVMBasicBlockRef entry;
static LLVMMetadataRef scope, label;

static void begin(void) {
  begin_debug_info();
  function = begin_function("f", TYPES(i32));
  x = LLVMGetParam(function, 0);
  entry = LLVMGetEntryBasicBlock(function);
  scope = subprogram("f");
  label = LLVMDIBuilderCreateLabel(dib, scope, TEXT("here"), file, 4, 0);
  LLVMSetSubprogram(function, scope);
}

static LLVMValueRef add(const char *name) { return LLVMBuildAdd(builder, x, x, name); }

/* The number tells the records apart. */
static LLVMDbgRecordRef record_before(int number, LLVMValueRef instruction) {
  return LLVMDIBuilderInsertDbgValueRecordBefore(dib, int32(number), variable(scope, "v"),
                                                 no_operations, location(1, scope), instruction);
}

static void add_each_record_at_end(LLVMBasicBlockRef block) {
  LLVMDIBuilderInsertDbgValueRecordAtEnd(dib, x, variable(scope, "value"), no_operations,
                                         location(1, scope), block);
  LLVMDIBuilderInsertDeclareRecordAtEnd(dib, LLVMConstInt(i64, 0, 0), variable(scope, "declared"),
                                        no_operations, location(2, scope), block);
  LLVMDIBuilderInsertLabelAtEnd(dib, label, location(3, scope), block);
}

static void print_place(LLVMValueRef value) {
  SHOW(LLVMGetDebugLocLine(value));
  SHOW_SIZED(unsigned, LLVMGetDebugLocFilename(value, &length));
  SHOW_SIZED(unsigned, LLVMGetDebugLocDirectory(value, &length));
}

static void locations(void) {
  begin();
  LLVMMetadataRef site = LLVMDIBuilderCreateDebugLocation(context, UINT32_MAX, 65535, scope, NULL);
  LLVMMetadataRef header = LLVMDIBuilderCreateLexicalBlockFile(
      dib, subprogram("inlined"), LLVMDIBuilderCreateFile(dib, TEXT("a.h"), TEXT("/include")), 0);
  LLVMMetadataRef all[] = {site, LLVMDIBuilderCreateDebugLocation(context, 0, 65536, scope, NULL),
                           LLVMDIBuilderCreateDebugLocation(context, 7, 8, header, site)};
  for (size_t i = 0; i < COUNT(all); i++) {
    SHOW(LLVMDILocationGetLine(all[i]));
    SHOW(LLVMDILocationGetColumn(all[i]));
    SHOW(LLVMDILocationGetScope(all[i]) == scope);
    SHOW(LLVMDILocationGetInlinedAt(all[i]));
    SHOW(LLVMGetMDNodeNumOperands(as_value(all[i])));
    LLVMValueRef sum = add("");
    print_place(sum);
    SHOW(LLVMGetDebugLocColumn(sum));
    LLVMInstructionSetDebugLoc(sum, all[i]);
    print_place(sum);
    SHOW(LLVMGetDebugLocColumn(sum));
  }
  print_place(function);
  print_place(LLVMAddFunction(module, "bare", LLVMGlobalGetValueType(function)));
  SHOW_MODULE();
}

static void temporary_scopes(void) {
  begin();
  LLVMMetadataRef forward = LLVMDIBuilderCreateReplaceableCompositeType(
      dib, DW_TAG_structure_type, TEXT("T"), NULL, file, 1, 0, 0, 0, LLVMDIFlagZero, NULL, 0);
  LLVMInstructionSetDebugLoc(add("existing"), location(1, scope));
  LLVMSetCurrentDebugLocation2(builder, location(1, forward));
  add("merged");
  LLVMClearInsertionPosition(builder);
  LLVMSetCurrentDebugLocation2(builder, NULL);
  LLVMMetadataReplaceAllUsesWith(forward, scope);
  SHOW_MODULE();
}

static void current_location(void) {
  begin();
  SHOW(LLVMGetCurrentDebugLocation2(builder));
  SHOW(LLVMValueAsMetadata(LLVMGetCurrentDebugLocation(builder)));
  LLVMValueRef bare = add("bare"), set = add("set"), copied = add("copied");
  LLVMSetCurrentDebugLocation2(builder, location(1, scope));
  LLVMValueRef first = add("first");
  LLVMSetCurrentDebugLocation(builder, as_value(location(2, scope)));
  SHOW(LLVMGetCurrentDebugLocation(builder) == as_value(location(2, scope)));
  LLVMSetInstDebugLocation(builder, set);
  LLVMAddMetadataToInst(builder, copied);

  LLVMPositionBuilderBefore(builder, first);
  add("before_located");
  LLVMSetCurrentDebugLocation2(builder, location(3, scope));
  LLVMPositionBuilder(builder, entry, bare);
  add("before_bare");
  LLVMSetCurrentDebugLocation2(builder, location(4, scope));
  LLVMPositionBuilderBeforeInstrAndDbgRecords(builder, set);
  add("before_records");
  LLVMSetCurrentDebugLocation2(builder, location(5, scope));
  LLVMClearInsertionPosition(builder);
  LLVMPositionBuilderAtEnd(builder, entry);
  add("at_end");
  LLVMSetCurrentDebugLocation(builder, NULL);
  LLVMSetInstDebugLocation(builder, add("cleared"));
  LLVMSetInstDebugLocation(builder, first);
  LLVMAddMetadataToInst(builder, first);
  SHOW_MODULE();
}

static void reading_records(void) {
  begin();
  LLVMValueRef slot = LLVMBuildAlloca(builder, i32, "slot"), end = LLVMBuildRetVoid(builder);
  SHOW(LLVMGetFirstDbgRecord(end));
  SHOW(LLVMGetLastDbgRecord(end));
  LLVMMetadataRef deref = LLVMDIBuilderCreateExpression(dib, LIST(uint64_t, DW_OP_deref));
  LLVMDbgRecordRef first = LLVMDIBuilderInsertDeclareRecordBefore(dib, slot, variable(scope, "a"),
                                                                  deref, location(1, scope), end);
  LLVMDIBuilderInsertLabelBefore(dib, label, location(2, scope), end);
  LLVMDbgRecordRef last = record_before(7, end);
  SHOW(LLVMGetFirstDbgRecord(end) == first);
  SHOW(LLVMGetLastDbgRecord(end) == last);
  for (LLVMDbgRecordRef each = first; each; each = LLVMGetNextDbgRecord(each)) {
    SHOW(each);
    SHOW(LLVMGetPreviousDbgRecord(each));
    SHOW(LLVMDbgRecordGetKind(each));
    SHOW(LLVMDILocationGetLine(LLVMDbgRecordGetDebugLoc(each)));
    if (LLVMDbgRecordGetKind(each) == LLVMDbgRecordLabel)
      continue;
    SHOW(LLVMDbgVariableRecordGetValue(each, 0));
    SHOW(LLVMDbgVariableRecordGetVariable(each));
    SHOW(LLVMDbgVariableRecordGetExpression(each));
  }
  SHOW(end);
  SHOW_MODULE();
}

static void records_at_the_end(void) {
  begin();
  add_each_record_at_end(entry);
  SHOW_MODULE();
  add("takes_them");
  add_each_record_at_end(entry);
  LLVMBuildRetVoid(builder);
  SHOW_MODULE();

  /* After a terminator the three kinds go to different places. */
  add_each_record_at_end(entry);
  SHOW_MODULE();
  LLVMBuildUnreachable(builder);
  SHOW_MODULE();
}

static void positions_among_records(void) {
  begin();
  LLVMValueRef end = add("end");
  record_before(1, end);
  LLVMPositionBuilderBeforeInstrAndDbgRecords(builder, end);
  add("ahead_1");
  add("ahead_2");
  LLVMPositionBuilderBeforeDbgRecords(builder, entry, end);
  add("ahead_3");
  LLVMPositionBuilderBefore(builder, end);
  add("behind_1");
  record_before(2, end);
  LLVMPositionBuilder(builder, entry, end);
  add("behind_2");
  add_each_record_at_end(entry);
  LLVMPositionBuilderBeforeDbgRecords(builder, entry, NULL);
  add("ahead_of_trailing");
  LLVMBuildRetVoid(builder);
  SHOW_MODULE();
}

static void records_of_erased_instructions(void) {
  begin();
  LLVMValueRef all[] = {add("a"), add("b"), add("c"), add("d")};
  for (int i = 0; i < 4; i++)
    record_before(i, all[i]);
  LLVMInstructionEraseFromParent(all[0]);
  LLVMInstructionRemoveFromParent(all[1]);
  SHOW(LLVMGetFirstDbgRecord(all[1]));
  LLVMDeleteInstruction(all[1]);
  LLVMInstructionEraseFromParent(all[3]);
  SHOW_MODULE();
  LLVMBuildRetVoid(builder);
  SHOW_MODULE();
}

static void old_format(void) {
  begin();
  LLVMValueRef slot = LLVMBuildAlloca(builder, i32, "slot"), end = LLVMBuildRetVoid(builder);
  LLVMDIBuilderInsertDeclareRecordBefore(dib, slot, variable(scope, "a"), no_operations,
                                         location(1, scope), end);
  LLVMDIBuilderInsertLabelBefore(dib, label, location(2, scope), end);
  record_before(7, end);
  SHOW(LLVMIsNewDbgInfoFormat(module));
  LLVMSetIsNewDbgInfoFormat(module, 1);
  LLVMSetIsNewDbgInfoFormat(module, 0);
  SHOW(LLVMIsNewDbgInfoFormat(module));
  SHOW_MODULE();
  LLVMSetIsNewDbgInfoFormat(module, 1);
  SHOW_MODULE();
}

/* Calls of the intrinsics that records replaced, as a frontend for an older LLVM builds them. */
static void debug_intrinsics(void) {
  begin();
  LLVMTypeRef metadata = LLVMMetadataTypeInContext(context);
  LLVMValueRef about_variable[] = {as_value(LLVMValueAsMetadata(x)), as_value(variable(scope, "v")),
                                   as_value(no_operations)};
  const char *names[] = {"llvm.dbg.declare", "llvm.dbg.value", "llvm.dbg.label"};
  LLVMSetCurrentDebugLocation2(builder, location(1, scope));
  for (size_t i = 0; i < COUNT(names); i++) {
    unsigned count = i < 2 ? 3 : 1;
    LLVMTypeRef type =
        LLVMFunctionType(void_type, (LLVMTypeRef[]){metadata, metadata, metadata}, count, 0);
    LLVMValueRef call =
        LLVMBuildCall2(builder, type, LLVMAddFunction(module, names[i], type),
                       i < 2 ? about_variable : (LLVMValueRef[]){as_value(label)}, count, "");
    SHOW(LLVMIsADbgInfoIntrinsic(call) == call);
    SHOW(LLVMIsADbgVariableIntrinsic(call) == call);
    SHOW(LLVMIsADbgDeclareInst(call) == call);
    SHOW(LLVMIsADbgLabelInst(call) == call);
    SHOW(call);
  }
}

static LLVMValueRef loop_with(LLVMMetadataRef first, LLVMMetadataRef second) {
  LLVMMetadataRef self = temporary(), loop = TUPLE(self, first, second);
  LLVMMetadataReplaceAllUsesWith(self, loop);
  return as_value(loop);
}

static void stripping(void) {
  SHOW(LLVMStripModuleDebugInfo(module));
  begin();
  LLVMGlobalAddDebugInfo(LLVMAddGlobal(module, i32, "g"),
                         LLVMDIBuilderCreateGlobalVariableExpression(
                             dib, unit, TEXT("g"), NULL, 0, file, 1, int_type, 0, NULL, NULL, 0));
  LLVMSetCurrentDebugLocation2(builder, location(1, scope));
  LLVMMetadataRef hint = TUPLE(string("llvm.loop.mustprogress"));
  LLVMSetMetadata(add("hinted"), kind_id("llvm.loop"), loop_with(location(2, scope), hint));
  LLVMSetMetadata(add("located"), kind_id("llvm.loop"),
                  loop_with(location(2, scope), location(3, scope)));
  LLVMSetMetadata(add("plain"), kind_id("llvm.loop"), loop_with(hint, hint));
  LLVMSetMetadata(add("allocation"), kind_id("heapallocsite"), as_value(int_type));
  LLVMSetMetadata(add("custom"), kind_id("custom"), as_value(int_type));
  record_before(1, LLVMBuildRetVoid(builder));
  LLVMAddNamedMetadataOperand(module, "llvm.dbg.other", as_value(hint));
  LLVMAddNamedMetadataOperand(module, "llvm.gcov", as_value(hint));
  LLVMAddNamedMetadataOperand(module, "llvm.ident", as_value(hint));
  LLVMDIBuilderFinalize(dib);
  SHOW(LLVMStripModuleDebugInfo(module));
  SHOW(LLVMStripModuleDebugInfo(module));
  SHOW_MODULE();
}

static void labels_without_a_place(void) {
  begin();
  SHOW(LLVMDbgRecordGetKind(LLVMDIBuilderInsertLabelBefore(dib, label, location(1, scope), NULL)));
  SHOW(LLVMDbgRecordGetKind(LLVMDIBuilderInsertLabelAtEnd(dib, label, location(2, scope), NULL)));
  LLVMBuildRetVoid(builder);
  SHOW_MODULE();
}

const struct section record_sections[] = {
    SECTION(locations),
    SECTION(temporary_scopes),
    SECTION(current_location),
    SECTION(reading_records),
    SECTION(records_at_the_end),
    SECTION(positions_among_records),
    SECTION(records_of_erased_instructions),
    SECTION(old_format),
    SECTION(debug_intrinsics),
    SECTION(stripping),
    SECTION(labels_without_a_place),
    END_OF_SECTIONS,
};
