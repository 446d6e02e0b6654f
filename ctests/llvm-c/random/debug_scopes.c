/* Steps that make debug scopes, variables, locations, imports and macros. */
#include "program.h"

/* Expands to a pointer and a length. */
#define NAME any_name(), 1

static void add_file(void) {
  put(FILES, small_number() < 2
                 ? LLVMDIBuilderCreateFile(program.dib, NAME, TEXT("/src"))
                 : LLVMDIBuilderCreateFileWithChecksum(program.dib, NAME, TEXT("/src"), CSK_MD5,
                                                       TEXT("00112233445566778899aabbccddeeff"),
                                                       any_name(), below(2)));
}

static void add_space(void) {
  LLVMMetadataRef parent = one_in(2) ? pick(SPACES) : program.unit;
  put(SPACES,
      one_in(3)
          ? LLVMDIBuilderCreateModule(program.dib, parent, NAME, NAME, NULL, 0, NULL, 0)
          : LLVMDIBuilderCreateNameSpace(program.dib, parent, any_name(), below(2), one_in(4)));
}

LLVMMetadataRef new_definition(void) {
  return put(LOCAL_SCOPES,
             LLVMDIBuilderCreateFunction(program.dib, any_scope(), NAME, any_name(), below(2),
                                         pick(FILES), small_number(), pick(SIGNATURES), one_in(2),
                                         1, small_number(), LLVMDIFlagPrototyped, one_in(2)));
}

static void add_local_scope(void) {
  if (one_in(3))
    new_definition();
  else if (one_in(3))
    put(LOCAL_SCOPES, LLVMDIBuilderCreateLexicalBlockFile(program.dib, pick(LOCAL_SCOPES),
                                                          pick(FILES), small_number()));
  else
    put(LOCAL_SCOPES, LLVMDIBuilderCreateLexicalBlock(program.dib, pick(LOCAL_SCOPES), pick(FILES),
                                                      small_number(), small_number()));
}

static void add_variable(void) {
  LLVMMetadataRef scope = pick(LOCAL_SCOPES), file = pick(FILES), type = pick(TYPES);
  put(VARIABLES,
      one_in(2)
          ? LLVMDIBuilderCreateAutoVariable(program.dib, scope, NAME, file, small_number(), type,
                                            one_in(2), LLVMDIFlagZero, 8 * small_number())
          : LLVMDIBuilderCreateParameterVariable(program.dib, scope, NAME, 1 + small_number(), file,
                                                 small_number(), type, one_in(2), LLVMDIFlagZero));
}

static void add_label(void) {
  put(LABELS, LLVMDIBuilderCreateLabel(program.dib, pick(LOCAL_SCOPES), NAME, pick(FILES),
                                       small_number(), one_in(2)));
}

static void add_location(void) {
  put(LOCATIONS,
      LLVMDIBuilderCreateDebugLocation(program.context, small_number(), 30000 * small_number(),
                                       pick(LOCAL_SCOPES), one_in(3) ? pick(LOCATIONS) : NULL));
}

LLVMMetadataRef any_expression(void) {
  if (one_in(4))
    return LLVMDIBuilderCreateConstantValueExpression(program.dib, small_number());
  return LLVMDIBuilderCreateExpression(program.dib, (uint64_t[]){DW_OP_plus_uconst, small_number()},
                                       2 * below(2));
}

/* A variable may not be scoped in a type that has an identifier. */
static void add_global_variable(void) {
  LLVMMetadataRef scope = one_in(2) ? program.unit : pick(SPACES);
  LLVMMetadataRef forward = LLVMDIBuilderCreateTempGlobalVariableFwdDecl(
      program.dib, scope, NAME, NULL, 0, pick(FILES), 1, pick(TYPES), 0, NULL, 0);
  LLVMMetadataRef both = LLVMDIBuilderCreateGlobalVariableExpression(
      program.dib, scope, NAME, any_name(), below(2), pick(FILES), small_number(), pick(TYPES),
      one_in(2), any_expression(), NULL, 8 * small_number());
  if (one_in(2)) {
    put(IMPORTS, LLVMDIBuilderCreateImportedDeclaration(program.dib, program.unit, forward,
                                                        pick(FILES), 1, NULL, 0, NULL, 0));
    LLVMMetadataReplaceAllUsesWith(forward, LLVMDIGlobalVariableExpressionGetVariable(both));
  } else {
    LLVMDisposeTemporaryMDNode(forward);
  }
  LLVMValueRef global = visible_value(NULL, false);
  if (LLVMIsAGlobalVariable(global))
    LLVMGlobalAddDebugInfo(global, both);
}

static void add_import(void) {
  LLVMMetadataRef scope = one_in(2) ? program.unit : pick(LOCAL_SCOPES), space = pick(SPACES),
                  file = pick(FILES), earlier = pick(IMPORTS);
  unsigned line = small_number(), count = earlier && one_in(4);
  if (earlier && one_in(4))
    put(IMPORTS, LLVMDIBuilderCreateImportedModuleFromAlias(program.dib, scope, earlier, file, line,
                                                            &earlier, count));
  else if (one_in(2))
    put(IMPORTS, LLVMDIBuilderCreateImportedDeclaration(program.dib, scope, pick(TYPES), file, line,
                                                        any_name(), below(2), &earlier, count));
  else if (LLVMGetMetadataKind(space) == LLVMDIModuleMetadataKind)
    put(IMPORTS, LLVMDIBuilderCreateImportedModuleFromModule(program.dib, scope, space, file, line,
                                                             &earlier, count));
  else
    put(IMPORTS,
        LLVMDIBuilderCreateImportedModuleFromNamespace(program.dib, scope, space, file, line));
}

static void add_macro(void) {
  LLVMMetadataRef parent = one_in(3) ? NULL : program.macro_file;
  if (one_in(3))
    program.macro_file =
        LLVMDIBuilderCreateTempMacroFile(program.dib, parent, small_number(), pick(FILES));
  else
    LLVMDIBuilderCreateMacro(program.dib, parent, small_number(),
                             one_in(2) ? LLVMDWARFMacinfoRecordTypeDefine
                                       : LLVMDWARFMacinfoRecordTypeMacro,
                             NAME, any_name(), below(2));
}

static void update_subprogram(void) {
  LLVMMetadataRef scope = pick(LOCAL_SCOPES);
  if (LLVMGetMetadataKind(scope) != LLVMDISubprogramMetadataKind)
    return;
  if (one_in(2))
    LLVMDIBuilderFinalizeSubprogram(program.dib, scope);
  else
    LLVMDISubprogramReplaceType(scope, pick(SIGNATURES));
}

/* Leaves something in every pool that a step cannot do without. */
void begin_debug_info(void) {
  LLVMDIBuilderRef dib = program.dib = LLVMCreateDIBuilder(program.module);
  add_file();
  program.unit = LLVMDIBuilderCreateCompileUnit(
      dib, LLVMDWARFSourceLanguageC_plus_plus, pick(FILES), TEXT("random"), one_in(2), NULL, 0, 0,
      NULL, 0, LLVMDWARFEmissionFull, 0, one_in(2), 0, NULL, 0, NULL, 0);
  put(TYPES, LLVMDIBuilderCreateBasicType(dib, TEXT("int"), 32, DW_ATE_signed, LLVMDIFlagZero));
  put(SIGNATURES, LLVMDIBuilderCreateSubroutineType(dib, NULL, NULL, 0, LLVMDIFlagZero));
  add_space();
  new_definition();
  add_variable();
  add_label();
  add_location();
}

void scope_step(void) {
  static void (*const steps[])(void) = {
      add_file,     add_space,  add_local_scope, add_local_scope,   add_variable,
      add_variable, add_label,  add_location,    add_location,      add_global_variable,
      add_import,   add_import, add_macro,       update_subprogram,
  };
  steps[below(COUNT(steps))]();
}
