/* Global variables and functions, the names of values, and the questions that any value answers. */
#include "support.h"

static void global_variables(void) {
  LLVMValueRef first = LLVMAddGlobal(module, i32, "first"),
               second = LLVMAddGlobal(module, ptr, "second");
  SHOW(LLVMIsDeclaration(first));
  SHOW(LLVMGetAlignment(first));
  SHOW(LLVMGetNumOperands(first));
  LLVMSetInitializer(first, int32(4));
  LLVMSetGlobalConstant(first, 1);
  LLVMSetAlignment(first, 16);
  LLVMSetUnnamedAddress(first, LLVMGlobalUnnamedAddr);
  LLVMSetInitializer(second, first);
  LLVMSetUnnamedAddress(second, LLVMLocalUnnamedAddr);
  SHOW(first);
  SHOW(LLVMIsDeclaration(first));
  SHOW(LLVMGetAlignment(first));
  SHOW(LLVMGetNumOperands(first));
  SHOW(LLVMGetOperand(first, 0));
  SHOW(LLVMTypeOf(first));
  SHOW(LLVMGlobalGetValueType(first));
  SHOW(LLVMGetGlobalParent(first) == module);
  SHOW(LLVMGetNamedGlobal(module, "second"));
  SHOW(LLVMGetNamedGlobal(module, "third"));
  SHOW(LLVMGetNamedFunction(module, "second"));
  SHOW_MODULE();

  LLVMSetInitializer(second, NULL);
  LLVMSetGlobalConstant(second, 1);
  LLVMSetUnnamedAddress(second, LLVMNoUnnamedAddr);
  LLVMDeleteGlobal(first);
  LLVMSetAlignment(LLVMAddGlobal(module, i8, "first"), 0);
  begin_function("f", NULL, 0);
  SHOW(LLVMBuildGlobalString(builder, "text\n", "text"));
  SHOW(LLVMBuildGlobalStringPtr(builder, "", ""));
  for (LLVMValueRef each = LLVMGetFirstGlobal(module); each; each = LLVMGetNextGlobal(each))
    SHOW(each);
  SHOW_MODULE();
}

static void functions(void) {
  SHOW(LLVMGetFirstFunction(module));
  LLVMValueRef declared =
      LLVMAddFunction(module, "declared", LLVMFunctionType(i32, TYPES(ptr, i8), 1));
  LLVMSetValueName(LLVMGetParam(declared, 0), "not_printed");
  LLVMValueRef doomed = begin_function("doomed", NULL, 0);
  LLVMBuildRetVoid(builder);
  LLVMValueRef defined = begin_function("defined", TYPES(i32, f64));
  LLVMBuildRetVoid(builder);
  LLVMSetAlignment(defined, 32);
  LLVMSetUnnamedAddress(defined, LLVMLocalUnnamedAddr);
  LLVMDeleteFunction(doomed);
  for (LLVMValueRef each = LLVMGetFirstFunction(module); each; each = LLVMGetNextFunction(each)) {
    SHOW(each);
    SHOW(LLVMGetParam(each, 1));
    SHOW(LLVMCountParams(each));
    SHOW(LLVMCountBasicBlocks(each));
    SHOW(LLVMGetFirstBasicBlock(each));
    SHOW(LLVMIsDeclaration(each));
    SHOW(LLVMGetAlignment(each));
    SHOW(LLVMGlobalGetValueType(each));
  }
  SHOW(LLVMGetNamedFunction(module, "doomed"));
  SHOW(LLVMGetNamedGlobal(module, "defined"));
  SHOW_MODULE();
}

static void linkages(void) {
  for (LLVMLinkage linkage = LLVMExternalLinkage; linkage <= LLVMLinkerPrivateWeakLinkage;
       linkage++) {
    LLVMValueRef defined = LLVMAddGlobal(module, i32, "defined");
    LLVMSetInitializer(defined, int32(0));
    LLVMSetLinkage(defined, linkage);
    LLVMSetLinkage(LLVMAddGlobal(module, i32, "declared"), linkage);
    LLVMSetLinkage(begin_function("f", NULL, 0), linkage);
    LLVMBuildRetVoid(builder);
  }
  SHOW_MODULE();
}

/* A global that was once local stays `dso_local`. */
static void changed_linkage(void) {
  const LLVMLinkage later[] = {LLVMExternalLinkage, LLVMWeakODRLinkage, LLVMExternalWeakLinkage,
                               LLVMGhostLinkage};
  for (size_t i = 0; i < COUNT(later); i++) {
    LLVMValueRef both[] = {LLVMAddGlobal(module, i32, "g"),
                           LLVMAddFunction(module, "f", LLVMFunctionType(i32, NULL, 0, 0))};
    for (size_t k = 0; k < COUNT(both); k++) {
      LLVMSetLinkage(both[k], LLVMInternalLinkage);
      LLVMSetLinkage(both[k], later[i]);
    }
  }
  SHOW_MODULE();
}

static void names(void) {
  const char *wanted[] = {"x",     "x",           "x1",      "x",     "x.1", "x1",   "",
                          "",      "0",           "9lives",  "a b",   "a b", "-$._", "$",
                          "q\"\\", "caf\xc3\xa9", "\x01raw", "entry", "f"};
  LLVMValueRef function = begin_function("f", TYPES(i32, i32, i32));
  LLVMSetValueName(LLVMGetParam(function, 1), "x");
  for (size_t i = 0; i < COUNT(wanted); i++) {
    SHOW(LLVMGetValueName(LLVMAddGlobal(module, i8, wanted[i])));
    SHOW(LLVMGetValueName(LLVMBuildAlloca(builder, i8, wanted[i])));
    LLVMBasicBlockRef block = add_block(function, wanted[i]);
    LLVMBuildBr(builder, block);
    LLVMPositionBuilderAtEnd(builder, block);
  }
  LLVMAddFunction(module, "", LLVMFunctionType(i8, NULL, 0, 0));
  LLVMAddFunction(module, "x", LLVMFunctionType(i8, NULL, 0, 0));
  SHOW_MODULE();
}

static void renaming(void) {
  LLVMValueRef function = begin_function("f", TYPES(i32));
  LLVMValueRef a = LLVMBuildAlloca(builder, i8, "a"), b = LLVMBuildAlloca(builder, i8, "b");
  LLVMSetValueName(a, "a");
  LLVMSetValueName(b, "a");
  SHOW(b);
  LLVMSetValueName2(a, NULL, 0);
  LLVMSetValueName2(LLVMGetParam(function, 0), "abc", 1);
  LLVMInstructionEraseFromParent(b);
  SHOW(LLVMBuildAlloca(builder, i8, "a1"));
  SHOW(LLVMBuildAlloca(builder, i8, "a"));
  SHOW_SIZED(size_t, LLVMGetValueName2(a, &length));
  SHOW_SIZED(size_t, LLVMGetValueName2(LLVMGetParam(function, 0), &length));
  LLVMSetValueName(LLVMBasicBlockAsValue(LLVMGetEntryBasicBlock(function)), "");
  LLVMSetValueName(LLVMAddGlobal(module, i8, "g"), "f");
  LLVMSetValueName(function, "g");

  /* Frontends name whatever the builder returns, folded or not. */
  LLVMSetValueName(int32(1), "ignored");
  SHOW(LLVMGetValueName(int32(1)));
  SHOW_MODULE();
}

/* The name of a local is cut at 1024 bytes, and that of a global is not. */
static void long_names(void) {
  char name[1100] = {0};
  memset(name, 'n', sizeof name - 1);
  begin_function("f", NULL, 0);
  for (int i = 0; i < 2; i++) {
    SHOW(LLVMGetValueName(LLVMBuildAlloca(builder, i8, name)));
    SHOW(strlen(LLVMGetValueName(LLVMAddGlobal(module, i8, name))));
  }
}

static void classification(void) {
  static LLVMValueRef (*const tests[])(LLVMValueRef) = {
      LLVMIsAAllocaInst,
      LLVMIsAArgument,
      LLVMIsAConstant,
      LLVMIsAConstantInt,
      LLVMIsAFunction,
      LLVMIsAGetElementPtrInst,
      LLVMIsAGlobalVariable,
      LLVMIsAInstruction,
      LLVMIsAMDNode,
      LLVMIsAMDString,
      LLVMIsAValueAsMetadata,
      LLVMIsADbgInfoIntrinsic,
      LLVMIsADbgVariableIntrinsic,
      LLVMIsADbgDeclareInst,
      LLVMIsADbgLabelInst,
  };
  LLVMValueRef function = begin_function("f", TYPES(i32)), slot = LLVMBuildAlloca(builder, i32, "");
  LLVMValueRef values[] = {
      NULL,
      function,
      LLVMGetParam(function, 0),
      slot,
      LLVMBuildGEP2(builder, i8, slot, VALUES(int32(1)), ""),
      LLVMBasicBlockAsValue(LLVMGetEntryBasicBlock(function)),
      LLVMAddGlobal(module, i8, "g"),
      int32(1),
      LLVMGetUndef(i32),
      LLVMSizeOf(i32),
      as_value(string("a")),
      as_value(TUPLE(string("a"))),
      as_value(constant(1)),
      as_value(LLVMValueAsMetadata(slot)),
      call_with(string("a")),
      LLVMGetInlineAsm(LLVMGlobalGetValueType(function), TEXT("nop"), TEXT("r"), 0, 0,
                       LLVMInlineAsmDialectATT, 0),
  };
  for (size_t v = 0; v < COUNT(values); v++) {
    printf("value %zu, kind %d: ", v, values[v] ? (int)LLVMGetValueKind(values[v]) : -1);
    for (size_t t = 0; t < COUNT(tests); t++) {
      LLVMValueRef answer = tests[t](values[v]);
      putchar(!answer ? '-' : answer == values[v] ? 'y' : '?');
    }
    putchar(' ');
    print_type(values[v] ? LLVMTypeOf(values[v]) : NULL);
  }
}

const struct section global_sections[] = {
    SECTION(global_variables), SECTION(functions),      SECTION(linkages),
    SECTION(changed_linkage),  SECTION(names),          SECTION(renaming),
    SECTION(long_names),       SECTION(classification), END_OF_SECTIONS,
};
