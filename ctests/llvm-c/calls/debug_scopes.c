/* The DIBuilder's units, scopes, variables, imports and macros, and what finalising adds. */
#include "support.h"

static void print_before_and_after_finalising(void) {
  ignore_warnings();
  SHOW_MODULE();
  LLVMDIBuilderFinalize(dib);
  SHOW_MODULE();
}

static void files(void) {
  dib = LLVMCreateDIBuilder(module);
  LLVMMetadataRef all[] = {
      LLVMDIBuilderCreateFile(dib, TEXT("caf\xc3\xa9.c"), TEXT("C:\\src")),
      LLVMDIBuilderCreateFile(dib, NULL, 0, NULL, 0),
      LLVMDIBuilderCreateFileWithChecksum(dib, TEXT("a.c"), TEXT("/"), CSK_MD5,
                                          TEXT("000102030405060708090a0b0c0d0e0f"),
                                          TEXT("int x;\n")),
      LLVMDIBuilderCreateFileWithChecksum(dib, TEXT("a.c"), TEXT("/"), CSK_SHA1,
                                          TEXT("000102030405060708090a0b0c0d0e0f10111213"), NULL,
                                          0),
      LLVMDIBuilderCreateFileWithChecksum(
          dib, TEXT("a.c"), TEXT("/"), CSK_SHA256,
          TEXT("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"), TEXT("")),
  };
  for (size_t i = 0; i < COUNT(all); i++) {
    SHOW_SIZED(unsigned, LLVMDIFileGetFilename(all[i], &length));
    SHOW_SIZED(unsigned, LLVMDIFileGetDirectory(all[i], &length));
    SHOW_SIZED(unsigned, LLVMDIFileGetSource(all[i], &length));
    SHOW(LLVMDIScopeGetFile(all[i]) == all[i]);
    SHOW(LLVMGetDINodeTag(keep(all[i])));
  }
  print_before_and_after_finalising();
}

static void compile_units(void) {
  for (unsigned language = LLVMDWARFSourceLanguageC89;
       language <= LLVMDWARFSourceLanguageBORLAND_Delphi; language++) {
    LLVMDIBuilderRef own =
        language % 2 ? LLVMCreateDIBuilder(module) : LLVMCreateDIBuilderDisallowUnresolved(module);
    LLVMDIBuilderCreateCompileUnit(
        own, (LLVMDWARFSourceLanguage)language,
        LLVMDIBuilderCreateFile(own, TEXT("a.c"), TEXT("/")), TEXT("producer"), language & 1,
        TEXT("-O2"), language, TEXT("a.dwo"), (LLVMDWARFEmissionKind)(language % 3),
        language * 1000, language >> 1 & 1, language >> 2 & 1, TEXT("/root"), TEXT("sdk"));
    LLVMDIBuilderFinalize(own);
    LLVMDisposeDIBuilder(own);
  }
  SHOW_MODULE();
}

static void scopes(void) {
  begin_debug_info();
  LLVMMetadataRef outer = LLVMDIBuilderCreateNameSpace(dib, unit, TEXT("outer"), 0),
                  function = subprogram("f");
  LLVMMetadataRef header = LLVMDIBuilderCreateFile(dib, TEXT("a.h"), TEXT("/src"));
  LLVMMetadataRef block = LLVMDIBuilderCreateLexicalBlock(dib, function, file, 4, 9);
  LLVMMetadataRef all[] = {
      unit,
      outer,
      function,
      block,
      LLVMDIBuilderCreateNameSpace(dib, outer, NULL, 0, 1),
      LLVMDIBuilderCreateModule(dib, outer, TEXT("M"), TEXT("-DX=1"), TEXT("/include"),
                                TEXT("M.apinotes")),
      LLVMDIBuilderCreateModule(dib, unit, TEXT("N"), NULL, 0, NULL, 0, NULL, 0),
      LLVMDIBuilderCreateLexicalBlock(dib, function, file, 4, 9),
      LLVMDIBuilderCreateLexicalBlock(dib, block, NULL, 0, 65536),
      LLVMDIBuilderCreateLexicalBlockFile(dib, block, header, 7),
      LLVMDIBuilderCreateLexicalBlockFile(dib, block, header, 0),
  };
  for (size_t i = 0; i < COUNT(all); i++) {
    SHOW(LLVMGetMetadataKind(keep(all[i])));
    SHOW(LLVMGetDINodeTag(all[i]));
    SHOW(LLVMDIScopeGetFile(all[i]));
  }
  print_before_and_after_finalising();
}

static void subprograms(void) {
  begin_debug_info();
  for (int bits = 0; bits < 16; bits++)
    keep(LLVMDIBuilderCreateFunction(dib, bits & 8 ? unit : NULL, TEXT("f"), TEXT("_Z1f"), file, 10,
                                     signature, bits & 1, bits >> 1 & 1, 11, LLVMDIFlagPrototyped,
                                     bits >> 2 & 1));
  SHOW(LLVMDISubprogramGetLine(kept(0)));
  LLVMMetadataRef untyped = LLVMDIBuilderCreateFunction(dib, file, NULL, 0, NULL, 0, NULL, 0, NULL,
                                                        0, 1, 0, LLVMDIFlagZero, 0);
  LLVMValueRef function = begin_function("f", NULL, 0);
  SHOW(LLVMGetSubprogram(function));
  LLVMSetSubprogram(function, untyped);
  SHOW(LLVMGetSubprogram(function));
  LLVMDISubprogramReplaceType(untyped, signature);
  print_before_and_after_finalising();
  LLVMSetSubprogram(function, NULL);
  SHOW(LLVMGetSubprogram(function));
}

static void retained_nodes(void) {
  begin_debug_info();
  keep(subprogram("without_variables"));
  keep(variable(subprogram("unpreserved"), "v"));
  LLVMMetadataRef early = keep(subprogram("early")), function = keep(subprogram("preserved"));
  LLVMMetadataRef block = LLVMDIBuilderCreateLexicalBlock(dib, function, file, 2, 3);
  for (int twice = 0; twice < 2; twice++)
    LLVMDIBuilderCreateAutoVariable(dib, block, TEXT("local"), file, 4, int_type, 1,
                                    LLVMDIFlagArtificial, 64);
  LLVMDIBuilderCreateLabel(dib, block, TEXT("again"), file, 5, 1);
  keep(LLVMDIBuilderCreateLabel(dib, block, TEXT("dropped"), NULL, 0, 0));
  LLVMMetadataRef parameter = LLVMDIBuilderCreateParameterVariable(
      dib, function, TEXT("this"), 2, file, 6, int_type, 1, LLVMDIFlagObjectPointer);
  keep(LLVMDIBuilderCreateParameterVariable(dib, function, NULL, 0, 65535, NULL, 0, NULL, 0,
                                            LLVMDIFlagZero));
  SHOW(LLVMDIVariableGetFile(parameter) == file);
  SHOW(LLVMDIVariableGetScope(parameter) == function);
  SHOW(LLVMDIVariableGetLine(parameter));
  LLVMDIBuilderCreateAutoVariable(dib, early, TEXT("before"), file, 7, int_type, 1, LLVMDIFlagZero,
                                  0);
  LLVMDIBuilderFinalizeSubprogram(dib, early);
  LLVMDIBuilderCreateAutoVariable(dib, early, TEXT("after"), file, 8, int_type, 1, LLVMDIFlagZero,
                                  0);
  print_before_and_after_finalising();
  LLVMDIBuilderCreateAutoVariable(dib, early, TEXT("too late"), file, 9, int_type, 1,
                                  LLVMDIFlagZero, 0);
  LLVMDIBuilderFinalize(dib);
  SHOW_MODULE();
}

static void described_globals(void) {
  begin_debug_info();
  LLVMValueRef global = LLVMAddGlobal(module, i32, "g");
  SHOW(LLVMGetDebugLocLine(global));
  LLVMMetadataRef declaration = LLVMDIBuilderCreateStaticMemberType(
      dib, file, TEXT("g"), file, 2, int_type, LLVMDIFlagZero, int32(1), 0);
  LLVMMetadataRef full = LLVMDIBuilderCreateGlobalVariableExpression(
      dib, unit, TEXT("g"), TEXT("_Zg"), file, 3, int_type, 1,
      LLVMDIBuilderCreateConstantValueExpression(dib, 42), declaration, 64);
  LLVMGlobalAddDebugInfo(global, full);
  LLVMGlobalAddDebugInfo(
      global, LLVMDIBuilderCreateGlobalVariableExpression(dib, NULL, NULL, 0, NULL, 0, NULL, 0,
                                                          int_type, 0, NULL, NULL, 0));
  LLVMMetadataRef described = LLVMDIGlobalVariableExpressionGetVariable(full);
  SHOW(LLVMDIGlobalVariableExpressionGetExpression(full));
  SHOW(LLVMGetMetadataKind(full));
  SHOW(LLVMGetMetadataKind(described));
  SHOW(LLVMDIVariableGetScope(described) == unit);
  SHOW(LLVMDIVariableGetFile(described) == file);
  SHOW(LLVMDIVariableGetLine(described));
  SHOW(LLVMGetDebugLocLine(global));
  SHOW_SIZED(unsigned, LLVMGetDebugLocFilename(global, &length));
  SHOW_SIZED(unsigned, LLVMGetDebugLocDirectory(global, &length));

  ignore_warnings();
  LLVMMetadataRef forward = keep(LLVMDIBuilderCreateTempGlobalVariableFwdDecl(
      dib, unit, TEXT("h"), TEXT("_Zh"), file, 4, int_type, 1, declaration, 16));
  SHOW(forward);
  LLVMMetadataReplaceAllUsesWith(forward, described);
  print_before_and_after_finalising();
}

/* An import in a function is retained there, and any other is listed in the unit, once. */
static void imports(void) {
  begin_debug_info();
  LLVMMetadataRef space = LLVMDIBuilderCreateNameSpace(dib, NULL, TEXT("space"), 0);
  LLVMMetadataRef imported =
      LLVMDIBuilderCreateModule(dib, NULL, TEXT("M"), NULL, 0, NULL, 0, NULL, 0);
  LLVMMetadataRef places[] = {unit, unit, space, keep(subprogram("f"))};
  for (size_t i = 0; i < COUNT(places); i++) {
    LLVMMetadataRef alias =
        LLVMDIBuilderCreateImportedModuleFromNamespace(dib, places[i], space, file, 1);
    LLVMMetadataRef renamed = LLVMDIBuilderCreateImportedDeclaration(dib, places[i], int_type, file,
                                                                     2, TEXT("renamed"), NULL, 0);
    LLVMDIBuilderCreateImportedDeclaration(dib, places[i], space, NULL, 0, NULL, 0, NODES(renamed));
    LLVMDIBuilderCreateImportedModuleFromAlias(dib, places[i], alias, file, 3, NODES(renamed));
    LLVMDIBuilderCreateImportedModuleFromModule(dib, places[i], imported, file, 4, NODES(renamed));
    LLVMDIBuilderCreateImportedModuleFromModule(dib, places[i], imported, file, 5, NULL, 0);
  }
  print_before_and_after_finalising();
}

static void macros(void) {
  begin_debug_info();
  LLVMMetadataRef outer = LLVMDIBuilderCreateTempMacroFile(dib, NULL, 0, file);
  SHOW(LLVMGetMetadataKind(outer));
  for (int twice = 0; twice < 2; twice++) {
    SHOW(LLVMDIBuilderCreateMacro(dib, NULL, 0, LLVMDWARFMacinfoRecordTypeDefine, TEXT("TOP"),
                                  TEXT("1")));
    LLVMDIBuilderCreateMacro(dib, outer, 2, LLVMDWARFMacinfoRecordTypeMacro, TEXT("GONE"), NULL, 0);
    LLVMMetadataRef inner = LLVMDIBuilderCreateTempMacroFile(dib, outer, 3, file);
    LLVMDIBuilderCreateMacro(dib, inner, 4, LLVMDWARFMacinfoRecordTypeDefine, TEXT("F(x)"),
                             TEXT("\"x\""));
  }
  keep(LLVMDIBuilderCreateTempMacroFile(dib, outer, 5, file));
  LLVMDIBuilderFinalize(dib);
  SHOW_MODULE();
}

static void expressions(void) {
  begin_debug_info();
  SHOW(LLVMDIBuilderCreateExpression(
      dib, LIST(uint64_t, DW_OP_deref, DW_OP_plus_uconst, 8, DW_OP_LLVM_fragment, 0, 32)));
  SHOW(LLVMDIBuilderCreateExpression(dib, LIST(uint64_t, DW_OP_consts, UINT64_MAX, DW_OP_plus,
                                               DW_OP_LLVM_convert, 16, DW_ATE_unsigned,
                                               DW_OP_stack_value)));
  SHOW(LLVMDIBuilderCreateConstantValueExpression(dib, UINT64_MAX));
  SHOW(LLVMDIBuilderCreateConstantValueExpression(dib, 1) ==
       LLVMDIBuilderCreateExpression(dib, LIST(uint64_t, DW_OP_constu, 1, DW_OP_stack_value)));

  /* A malformed expression is left to the verifier, and prints as numbers. */
  SHOW(LLVMDIBuilderCreateExpression(dib, LIST(uint64_t, DW_OP_deref, DW_OP_plus_uconst)));
  SHOW(LLVMDIBuilderCreateExpression(dib, LIST(uint64_t, DW_OP_stack_value, DW_OP_deref)));
}

const struct section debug_scope_sections[] = {
    SECTION(files),       SECTION(compile_units),  SECTION(scopes),
    SECTION(subprograms), SECTION(retained_nodes), SECTION(described_globals),
    SECTION(imports),     SECTION(macros),         SECTION(expressions),
    END_OF_SECTIONS,
};
