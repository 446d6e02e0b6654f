/* The properties of globals: variables, functions, aliases, ifuncs and comdats. */
#include "support.h"

static LLVMValueRef define_variable(const char *name) {
  LLVMValueRef global = LLVMAddGlobal(module, i32, name);
  LLVMSetInitializer(global, int32(1));
  return global;
}

static LLVMValueRef define_function(const char *name) {
  LLVMValueRef function = begin_function(name, NULL, 0);
  LLVMBuildRetVoid(builder);
  return function;
}

static void edit_variables(void) {
  LLVMSetSection(named("placed"), "");
  LLVMSetExternallyInitialized(named("placed"), 0);
  LLVMSetUnnamedAddr(named("placed"), 0);
  LLVMSetAlignment(named("placed"), 32);
  LLVMSetGlobalConstant(named("placed"), 1);
  LLVMSetThreadLocal(named("mode"), 1);
  LLVMSetThreadLocal(named("local"), 0);
  LLVMSetVisibility(named("local"), LLVMHiddenVisibility);
  LLVMSetLinkage(named("local"), LLVMInternalLinkage);
  SHOW(LLVMGetVisibility(named("local")));
  LLVMSetInitializer(named("far"), LLVMConstNull(i8));
  LLVMSetInitializer(named("storage"), NULL);
  LLVMSetValueName2(named("visible"), TEXT("far"));
  for (LLVMValueRef each = LLVMGetLastGlobal(module); each; each = LLVMGetPreviousGlobal(each))
    SHOW(each);
}

static void variable_properties(void) {
  for (LLVMVisibility each = LLVMDefaultVisibility; each <= LLVMProtectedVisibility; each++)
    LLVMSetVisibility(define_variable("visible"), each);
  for (LLVMThreadLocalMode each = LLVMNotThreadLocal; each <= LLVMLocalExecTLSModel; each++)
    LLVMSetThreadLocalMode(define_variable("mode"), each);
  LLVMSetDLLStorageClass(define_variable("storage"), LLVMDLLExportStorageClass);
  LLVMSetDLLStorageClass(LLVMAddGlobal(module, i8, "imported"), LLVMDLLImportStorageClass);
  LLVMSetThreadLocal(define_variable("local"), 1);
  LLVMSetUnnamedAddress(define_variable("merged"), LLVMLocalUnnamedAddr);
  LLVMAddGlobalInAddressSpace(module, i8, "far", 3);
  LLVMValueRef placed = define_variable("placed");
  LLVMSetSection(placed, ".data,\"aw\"");
  LLVMSetExternallyInitialized(placed, 1);
  LLVMSetUnnamedAddr(placed, 1);
  as_built_and_as_read(edit_variables);
}

static void linkage_getters(void) {
  const LLVMLinkage all[] = {LLVMExternalLinkage,     LLVMAvailableExternallyLinkage,
                             LLVMLinkOnceAnyLinkage,  LLVMLinkOnceODRLinkage,
                             LLVMWeakAnyLinkage,      LLVMWeakODRLinkage,
                             LLVMInternalLinkage,     LLVMPrivateLinkage,
                             LLVMLinkerPrivateLinkage};
  for (size_t i = 0; i < COUNT(all); i++) {
    LLVMSetLinkage(define_variable("v"), all[i]);
    LLVMSetLinkage(define_function("f"), all[i]);
  }
  LLVMSetLinkage(declare("weak", i8, NULL, 0), LLVMExternalWeakLinkage);
  as_built_and_as_read(NULL);
}

static void edit_function(void) {
  LLVMValueRef function = named("f"), parameters[3];
  LLVMGetParams(function, parameters);
  SHOW(LLVMGetParamParent(parameters[1]) == function);
  for (LLVMValueRef each = LLVMGetLastParam(function); each; each = LLVMGetPreviousParam(each))
    SHOW(each);
  SHOW(LLVMGetLastParam(named("personality")));
  LLVMSetValueName2(parameters[1], TEXT("middle"));
  LLVMSetGC(function, NULL);
  LLVMSetPersonalityFn(function, NULL);
  LLVMSetPrefixData(function, named("personality"));
  LLVMSetPrologueData(function, int32(9));
  LLVMTypeRef type = LLVMFunctionType(i64, NULL, 0, 1);
  SHOW(LLVMGetOrInsertFunction(module, "fresh", 1, type) == function);
  LLVMGetOrInsertFunction(module, TEXT("fresh"), type);
  for (LLVMValueRef each = LLVMGetLastFunction(module); each; each = LLVMGetPreviousFunction(each))
    SHOW_REFERENCE(each);
}

static void function_properties(void) {
  LLVMValueRef function = begin_function("f", TYPES(i8, i32, i64));
  LLVMBuildRetVoid(builder);
  LLVMSetGC(function, "shadow-stack");
  LLVMSetSection(function, ".text.hot");
  LLVMSetAlignment(function, 16);
  LLVMSetVisibility(function, LLVMProtectedVisibility);
  LLVMSetUnnamedAddr(function, 1);
  LLVMSetComdat(function, LLVMGetOrInsertComdat(module, "f"));
  LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex, attribute("cold", 0));
  LLVMSetPersonalityFn(function, declare("personality", i32, NULL, 0));
  LLVMSetPrefixData(function, int32(7));
  LLVMSetPrologueData(function, LLVMConstStringInContext2(context, TEXT("\x90"), 1));
  as_built_and_as_read(edit_function);
}

static void edit_aliases(void) {
  LLVMAliasSetAliasee(named("first"), named("other"));
  LLVMReplaceAllUsesWith(named("g"), named("other"));
  LLVMSetLinkage(named("chained"), LLVMWeakAnyLinkage);
  SHOW(LLVMGetNamedGlobalAlias(module, TEXT("g")));
  for (LLVMValueRef each = LLVMGetLastGlobalAlias(module); each;
       each = LLVMGetPreviousGlobalAlias(each))
    SHOW(each);
}

static void aliases(void) {
  LLVMValueRef global = define_variable("g"), function = define_function("f");
  define_variable("other");
  SHOW(LLVMGetLastGlobalAlias(module));
  LLVMValueRef first = LLVMAddAlias2(module, i32, 0, global, "first");
  LLVMSetVisibility(LLVMAddAlias2(module, i32, 0, first, "chained"), LLVMHiddenVisibility);
  LLVMAddAlias2(module, i8, 0, LLVMConstInBoundsGEP2(i8, global, VALUES(int32(2))), "inside");
  LLVMAddAlias2(module, i32, 1,
                LLVMConstAddrSpaceCast(global, LLVMPointerTypeInContext(context, 1)), "");
  LLVMSetLinkage(LLVMAddAlias2(module, LLVMGlobalGetValueType(function), 0, function, "f"),
                 LLVMPrivateLinkage);
  as_built_and_as_read(edit_aliases);
}

static void edit_ifuncs(void) {
  LLVMSetGlobalIFuncResolver(named("first"), named("other"));
  LLVMEraseGlobalIFunc(named("second"));
  SHOW(LLVMGetNamedGlobalIFunc(module, TEXT("second")));
  for (LLVMValueRef each = LLVMGetLastGlobalIFunc(module); each;
       each = LLVMGetPreviousGlobalIFunc(each))
    SHOW(each);
}

static LLVMValueRef define_resolver(const char *name) {
  LLVMValueRef function = declare(name, ptr, NULL, 0);
  LLVMPositionBuilderAtEnd(builder, add_block(function, ""));
  LLVMBuildRet(builder, LLVMConstNull(ptr));
  return function;
}

static void ifuncs(void) {
  LLVMTypeRef type = LLVMFunctionType(i32, TYPES(i32), 0);
  LLVMValueRef resolver = define_resolver("resolver");
  define_resolver("other");
  LLVMAddGlobalIFunc(module, TEXT("first"), type, 0, resolver);
  LLVMAddGlobalIFunc(module, TEXT("second"), type, 0, resolver);
  LLVMSetLinkage(LLVMAddGlobalIFunc(module, TEXT("first"), type, 0, resolver), LLVMInternalLinkage);
  as_built_and_as_read(edit_ifuncs);
}

/* LLVM-C can neither free a removed ifunc nor put it back, so it stays reachable from here. */
static LLVMValueRef volatile removed;

static void removed_ifunc(void) {
  removed = LLVMAddGlobalIFunc(module, TEXT("gone"), LLVMFunctionType(i32, NULL, 0, 0), 0,
                               LLVMConstNull(ptr));
  LLVMRemoveGlobalIFunc(removed);
  SHOW(LLVMGetGlobalParent(removed) == NULL);
  SHOW(LLVMGetValueName(removed));
  SHOW(LLVMGetFirstGlobalIFunc(module));
  SHOW(define_variable("gone"));
  /* libLLVM would lose the name with the context. */
  LLVMSetValueName2(removed, "", 0);
}

static void edit_comdats(void) {
  LLVMComdatRef shared = LLVMGetOrInsertComdat(module, "a b");
  SHOW(LLVMGetComdat(named("f")) == shared);
  LLVMSetComdatSelectionKind(shared, LLVMLargestComdatSelectionKind);
  LLVMSetComdat(named("v0"), NULL);
  LLVMSetComdat(named("v1"), shared);
  LLVMSetValueName2(named("v2"), TEXT("renamed"));
}

static void comdats(void) {
  LLVMGetOrInsertComdat(module, "unused");
  LLVMSetComdat(define_function("f"), LLVMGetOrInsertComdat(module, "a b"));
  for (LLVMComdatSelectionKind kind = LLVMAnyComdatSelectionKind;
       kind <= LLVMSameSizeComdatSelectionKind; kind++) {
    char name[] = {'v', (char)('0' + kind), '\0'};
    LLVMComdatRef comdat = LLVMGetOrInsertComdat(module, name);
    SHOW(LLVMGetComdatSelectionKind(comdat));
    LLVMSetComdatSelectionKind(comdat, kind);
    LLVMSetComdat(define_variable(name), comdat);
  }
  as_built_and_as_read(edit_comdats);
}

static void edit_module_properties(void) {
  SHOW(LLVMGetDataLayout(module));
  SHOW_SIZED(size_t, LLVMGetModuleInlineAsm(module, &length));
  LLVMAppendModuleInlineAsm(module, TEXT("ret\n"));
  LLVMSetModuleIdentifier(module, "renamed!", 7);
  SHOW_SIZED(size_t, LLVMGetModuleInlineAsm(module, &length));
  SHOW_SIZED(size_t, LLVMGetModuleIdentifier(module, &length));
}

static void module_properties(void) {
  LLVMSetDataLayout(module, "e-p:32:32");
  LLVMSetModuleInlineAsm(module, ".text");
  LLVMAppendModuleInlineAsm(module, TEXT("nop\n\t\"a\""));
  as_built_and_as_read(edit_module_properties);
}

const struct section symbol_sections[] = {
    SECTION(variable_properties),
    SECTION(linkage_getters),
    SECTION(function_properties),
    SECTION(aliases),
    SECTION(ifuncs),
    SECTION(removed_ifunc),
    SECTION(comdats),
    SECTION(module_properties),
    END_OF_SECTIONS,
};
