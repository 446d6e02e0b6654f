// What libLLVM's DIBuilder only asserts, or crashes on, so that it cannot be compared with.
#include <irmeta.h>
#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>

#include "checks.h"

#define TEXT(literal) literal, sizeof(literal) - 1

static LLVMContextRef context;
static LLVMModuleRef module;
static LLVMDIBuilderRef builder;
static LLVMMetadataRef file;

static void begin_unit(LLVMDIBuilderRef fresh) {
  builder = fresh;
  file = LLVMDIBuilderCreateFile(builder, TEXT("a.c"), TEXT("/"));
  LLVMDIBuilderCreateCompileUnit(builder, LLVMDWARFSourceLanguageC, file, NULL, 0, 0, NULL, 0, 0,
                                 NULL, 0, LLVMDWARFEmissionFull, 0, 0, 0, NULL, 0, NULL, 0);
}

static LLVMMetadataRef structure(LLVMMetadataRef member, const char *identifier) {
  return LLVMDIBuilderCreateStructType(builder, NULL, TEXT("S"), file, 1, 64, 0, LLVMDIFlagZero,
                                       NULL, &member, 1, 0, NULL, identifier, strlen(identifier));
}

static LLVMMetadataRef function(void) {
  return LLVMDIBuilderCreateFunction(builder, file, TEXT("f"), NULL, 0, file, 1, NULL, 0, 1, 1,
                                     LLVMDIFlagZero, 0);
}

static void finalising_survives_a_temporary(void) {
  LLVMMetadataRef forward =
      LLVMDIBuilderCreateReplaceableCompositeType(builder, DW_TAG_structure_type, TEXT("S"), NULL,
                                                  file, 1, 0, 0, 0, LLVMDIFlagFwdDecl, NULL, 0);
  LLVMMetadataRef pointer = LLVMDIBuilderCreatePointerType(builder, forward, 64, 0, 0, NULL, 0);
  LLVMMetadataRef whole = structure(pointer, "");
  LLVMMetadataRef include = LLVMDIBuilderCreateTempMacroFile(builder, NULL, 1, file);
  LLVMDIBuilderFinalize(builder);
  LLVMMetadataReplaceAllUsesWith(forward, whole);
  LLVMDIBuilderFinalize(builder);
  CHECK(MDNodeGetMetadata((MDRef)pointer, "baseType") == (MDRef)whole);
  CHECK(MDNodeIsResolved((MDRef)whole));
  REFUSED(LLVMDIBuilderCreateTempMacroFile(builder, include, 2, file), "not yet finalised");
}

static void records_stay_in_their_subprogram(void) {
  LLVMValueRef code =
      LLVMAddFunction(module, "f", LLVMFunctionType(LLVMVoidTypeInContext(context), NULL, 0, 0));
  LLVMBasicBlockRef block = LLVMAppendBasicBlockInContext(context, code, "");
  LLVMMetadataRef own = function(), other = function();
  LLVMMetadataRef outer = LLVMDIBuilderCreateLexicalBlock(builder, own, file, 1, 1), deep = outer;
  for (int i = 0; i < 100; i++)
    deep = LLVMDIBuilderCreateLexicalBlock(builder, deep, file, 1, 1);
  LLVMMetadataRef label = LLVMDIBuilderCreateLabel(builder, deep, TEXT("l"), file, 1, 1);
  LLVMMetadataRef elsewhere = LLVMDIBuilderCreateDebugLocation(context, 1, 1, other, NULL);
  REFUSED(LLVMDIBuilderInsertLabelAtEnd(builder, label, elsewhere, block), "in the same one");
  MDNodeSetField((MDRef)outer, MDFieldMetadata("scope", (MDRef)other));
  CHECK(LLVMDIBuilderInsertLabelAtEnd(builder, label, elsewhere, block));
}

static void preconditions_are_checked(void) {
  REFUSED(LLVMDIBuilderCreateBasicType(builder, NULL, 0, 8, 0, LLVMDIFlagZero), "expected a name");
  REFUSED(LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision(builder, TEXT("e"), 0, NULL, 0),
          "'width'");
  REFUSED(LLVMDIBuilderGetOrCreateTypeArray(builder, &file, 1), "'types[0]': expected a DIType");
  REFUSED(LLVMDIBuilderCreateGlobalVariableExpression(builder, structure(NULL, "id"), TEXT("g"),
                                                      NULL, 0, file, 1, NULL, 0, NULL, NULL, 0),
          "has an identifier");
  LLVMDisposeDIBuilder(builder);
  begin_unit(LLVMCreateDIBuilderDisallowUnresolved(module));
  CHECK(structure(NULL, ""));
  REFUSED(structure(LLVMTemporaryMDNode(context, NULL, 0), ""), "disallow unresolved");
}

int main(void) {
  context = LLVMContextCreate();
  MDContextSetDiagnosticHandler((MDContextRef)context, count_report, NULL);
  module = LLVMModuleCreateWithNameInContext("rules", context);
  begin_unit(LLVMCreateDIBuilder(module));
  finalising_survives_a_temporary();
  records_stay_in_their_subprogram();
  preconditions_are_checked();
  LLVMDisposeDIBuilder(builder);
  LLVMContextDispose(context);
  return failures != 0;
}
