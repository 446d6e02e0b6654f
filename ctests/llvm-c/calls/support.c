/* The fixture of a section, and shorthands for building things in it. */
#include "support.h"

#include "../module_text.h"

LLVMContextRef context;
LLVMModuleRef module;
LLVMBuilderRef builder;
LLVMTypeRef void_type, i1, i8, i32, i64, f32, f64, ptr;
LLVMDIBuilderRef dib;
LLVMMetadataRef file, unit, int_type, signature, no_operations;

void begin_section(void) {
  context = LLVMContextCreate();
  module = LLVMModuleCreateWithNameInContext("calls", context);
  builder = LLVMCreateBuilderInContext(context);
  void_type = LLVMVoidTypeInContext(context);
  i1 = LLVMInt1TypeInContext(context);
  i8 = LLVMInt8TypeInContext(context);
  i32 = LLVMInt32TypeInContext(context);
  i64 = LLVMInt64TypeInContext(context);
  f32 = LLVMFloatTypeInContext(context);
  f64 = LLVMDoubleTypeInContext(context);
  ptr = LLVMPointerTypeInContext(context, 0);
  dib = NULL;
}

void end_section(void) {
  LLVMDisposeDIBuilder(dib);
  LLVMDisposeBuilder(builder);
  LLVMDisposeModule(module);
  LLVMContextDispose(context);
}

void begin_debug_info(void) {
  LLVMAddModuleFlag(module, LLVMModuleFlagBehaviorWarning, TEXT("Debug Info Version"),
                    constant((int)LLVMDebugMetadataVersion()));
  dib = LLVMCreateDIBuilder(module);
  file = LLVMDIBuilderCreateFile(dib, TEXT("a.c"), TEXT("/src"));
  unit = LLVMDIBuilderCreateCompileUnit(dib, LLVMDWARFSourceLanguageC11, file, TEXT("calls"), 0,
                                        NULL, 0, 0, NULL, 0, LLVMDWARFEmissionFull, 0, 1, 0, NULL,
                                        0, NULL, 0);
  int_type = LLVMDIBuilderCreateBasicType(dib, TEXT("int"), 32, DW_ATE_signed, LLVMDIFlagZero);
  signature = LLVMDIBuilderCreateSubroutineType(dib, file, NODES(NULL), LLVMDIFlagZero);
  no_operations = LLVMDIBuilderCreateExpression(dib, NULL, 0);
}

static void print_if_error(LLVMDiagnosticInfoRef info, void *unused) {
  (void)unused;
  if (LLVMGetDiagInfoSeverity(info) != LLVMDSError)
    return;
  char *description = LLVMGetDiagInfoDescription(info);
  fprintf(stderr, "%s\n", description);
  LLVMDisposeMessage(description);
}

void ignore_warnings(void) { LLVMContextSetDiagnosticHandler(context, print_if_error, NULL); }

LLVMValueRef int32(int number) { return LLVMConstInt(i32, (unsigned long long)number, 1); }

LLVMMetadataRef string(const char *text) {
  return LLVMMDStringInContext2(context, text, strlen(text));
}

LLVMMetadataRef constant(int number) { return LLVMValueAsMetadata(int32(number)); }

LLVMMetadataRef temporary(void) { return LLVMTemporaryMDNode(context, NULL, 0); }

LLVMValueRef as_value(LLVMMetadataRef metadata) { return LLVMMetadataAsValue(context, metadata); }

unsigned kind_id(const char *name) {
  return LLVMGetMDKindIDInContext(context, name, (unsigned)strlen(name));
}

LLVMMetadataRef keep(LLVMMetadataRef node) {
  LLVMAddNamedMetadataOperand(module, "kept", as_value(node));
  return node;
}

LLVMMetadataRef kept(unsigned index) {
  LLVMValueRef operands[LLVMGetNamedMetadataNumOperands(module, "kept")];
  LLVMGetNamedMetadataOperands(module, "kept", operands);
  return LLVMValueAsMetadata(operands[index]);
}

LLVMBasicBlockRef add_block(LLVMValueRef function, const char *name) {
  return LLVMAppendBasicBlockInContext(context, function, name);
}

LLVMValueRef begin_function(const char *name, LLVMTypeRef *parameters, unsigned count) {
  LLVMValueRef function =
      LLVMAddFunction(module, name, LLVMFunctionType(void_type, parameters, count, 0));
  LLVMPositionBuilderAtEnd(builder, add_block(function, "entry"));
  return function;
}

LLVMValueRef call_with(LLVMMetadataRef metadata) {
  LLVMTypeRef type = LLVMFunctionType(void_type, TYPES(LLVMMetadataTypeInContext(context)), 0);
  LLVMValueRef callee = LLVMGetNamedFunction(module, "llvm.use");
  if (!callee)
    callee = LLVMAddFunction(module, "llvm.use", type);
  return LLVMBuildCall2(builder, type, callee, VALUES(as_value(metadata)), "");
}

LLVMMetadataRef subprogram(const char *name) {
  return LLVMDIBuilderCreateFunction(dib, file, name, strlen(name), NULL, 0, file, 1, signature, 0,
                                     1, 2, LLVMDIFlagZero, 0);
}

LLVMMetadataRef variable(LLVMMetadataRef scope, const char *name) {
  return LLVMDIBuilderCreateAutoVariable(dib, scope, name, strlen(name), file, 3, int_type, 0,
                                         LLVMDIFlagZero, 0);
}

LLVMMetadataRef location(unsigned line, LLVMMetadataRef scope) {
  return LLVMDIBuilderCreateDebugLocation(context, line, 5, scope, NULL);
}

LLVMValueRef declare(const char *name, LLVMTypeRef result, LLVMTypeRef *parameters,
                     unsigned count) {
  return LLVMAddFunction(module, name, LLVMFunctionType(result, parameters, count, 0));
}

LLVMValueRef call_to(LLVMValueRef function, LLVMValueRef *arguments, unsigned count,
                     const char *name) {
  return LLVMBuildCall2(builder, LLVMGlobalGetValueType(function), function, arguments, count,
                        name);
}

LLVMValueRef unknown(LLVMTypeRef type, const char *name) {
  LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInsertBlock(builder));
  return LLVMBuildLoad2(builder, type, LLVMGetParam(function, 0), name);
}

static bool has_name(LLVMValueRef value, const char *name) {
  return strcmp(LLVMGetValueName(value), name) == 0;
}

static LLVMValueRef local_named(LLVMValueRef function, const char *name) {
  EACH(LLVMValueRef, parameter, Param, function)
  if (has_name(parameter, name))
    return parameter;
  EACH(LLVMBasicBlockRef, block, BasicBlock, function) {
    if (has_name(LLVMBasicBlockAsValue(block), name))
      return LLVMBasicBlockAsValue(block);
    EACH(LLVMValueRef, instruction, Instruction, block)
    if (has_name(instruction, name))
      return instruction;
  }
  return NULL;
}

LLVMValueRef named(const char *name) {
  LLVMValueRef (*const finders[])(LLVMModuleRef, const char *, size_t) = {
      LLVMGetNamedFunctionWithLength, LLVMGetNamedGlobalWithLength, LLVMGetNamedGlobalAlias,
      LLVMGetNamedGlobalIFunc};
  LLVMValueRef found;
  for (size_t i = 0; i < COUNT(finders); i++)
    if ((found = finders[i](module, name, strlen(name))))
      return found;
  EACH(LLVMValueRef, function, Function, module)
  if ((found = local_named(function, name)))
    return found;
  fprintf(stderr, "calls: nothing is named %s\n", name);
  exit(1);
}

LLVMBasicBlockRef block_named(const char *name) { return LLVMValueAsBasicBlock(named(name)); }

LLVMValueRef end_of(const char *block) { return LLVMGetLastInstruction(block_named(block)); }

unsigned attribute_kind(const char *name) {
  return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

LLVMAttributeRef attribute(const char *name, uint64_t value) {
  return LLVMCreateEnumAttribute(context, attribute_kind(name), value);
}

void read_module(const char *text) {
  LLVMClearInsertionPosition(builder);
  LLVMDisposeModule(module);
  module = parse_module(context, text);
}

void as_built_and_as_read(void (*edit)(void)) {
  char *text = LLVMPrintModuleToString(module);
  print_module("as built", module);
  inspect_module();
  print_clone();
  if (!LLVMVerifyModule(module, LLVMReturnStatusAction, NULL)) {
    char *copy = text_through_bitcode(module);
    printf("--- through bitcode\n%s", copy);
    LLVMDisposeMessage(copy);
  }
  if (edit) {
    edit();
    print_module("as built, edited", module);
  }
  end_section();
  begin_section();
  read_module(text);
  LLVMDisposeMessage(text);
  puts("--- as read");
  inspect_module();
  if (edit)
    edit();
  print_clone();
}
