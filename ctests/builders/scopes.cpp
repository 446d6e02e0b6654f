// Units, scopes, variables, imports and macros, and the lists that they are filed in.
#include "twins.h"

SECTION(unit_with_every_field) {
  const char *sum = "000102030405060708090a0b0c0d0e0f";
  const Field file[] = {{"filename", "a.cpp"},
                        {"directory", "/"},
                        {"checksumkind", "CSK_MD5"},
                        {"checksum", sum},
                        {"source", ""}};
  t.file = {t.dib.createFile("a.cpp", "/", {{llvm::DIFile::CSK_MD5, sum}}, ""),
            MDNodeGet(t.context, DIFileKind, file, std::size(file))};
  t.dib.createCompileUnit(llvm::DISourceLanguageName(DW_LNAME_C_plus_plus, 201703), t.file, "cc",
                          true, "-O2", 2, "a.dwo", llvm::DICompileUnit::LineTablesOnly, UINT64_MAX,
                          false, true, llvm::DICompileUnit::DebugNameTableKind::GNU, true, "/root",
                          "sdk");
  const Field unit[] = {{"sourceLanguageName", DW_LNAME_C_plus_plus},
                        {"sourceLanguageVersion", 201703},
                        {"file", t.file},
                        {"producer", "cc"},
                        {"isOptimized", true},
                        {"flags", "-O2"},
                        {"runtimeVersion", 2},
                        {"splitDebugFilename", "a.dwo"},
                        {"emissionKind", DIEmissionLineTablesOnly},
                        {"dwoId", UINT64_MAX},
                        {"splitDebugInlining", false},
                        {"debugInfoForProfiling", true},
                        {"nameTableKind", DINameTableGNU},
                        {"rangesBaseAddress", true},
                        {"sysroot", "/root"},
                        {"sdk", "sdk"}};
  t.builder = DIBuilderCreate(t.module, unit, std::size(unit));
}

SECTION(locals) {
  t.begin();
  auto function = t.function();
  auto notes = t.list({t.list({})});
  auto header = t.same(t.dib.createFile("a.h", "/src"), DIFileKind,
                       {{"filename", "a.h"}, {"directory", "/src"}});
  auto block = t.same(t.dib.createLexicalBlock(function, t.file, 11, 3), DILexicalBlockKind,
                      {{"scope", function}, {"line", 11}, {"column", 3}});
  auto part = t.same(t.dib.createLexicalBlockFile(block, header, 4), DILexicalBlockFileKind,
                     {{"scope", block}, {"file", header}, {"discriminator", 4}});
  t.same(t.dib.createParameterVariable(function, "p", 2, t.file, 9, t.integer, true,
                                       DINode::FlagObjectPointer, nodes(notes)),
         DILocalVariableKind,
         {{"scope", function},
          {"name", "p"},
          {"arg", 2},
          {"line", 9},
          {"type", t.integer},
          {"flags", DIFlagObjectPointer},
          {"annotations", notes}});
  t.same(t.dib.createAutoVariable(part, "v", header, 12, t.integer, true, DINode::FlagZero, 128),
         DILocalVariableKind,
         {{"scope", part}, {"name", "v"}, {"line", 12}, {"type", t.integer}, {"align", 128}});
  t.same(t.dib.createLabel(block, "again", t.file, 13, 5, true, 0, true), DILabelKind,
         {{"scope", block},
          {"name", "again"},
          {"line", 13},
          {"column", 5},
          {"isArtificial", true},
          {"coroSuspendIdx", 0}});
  t.dib.finalizeSubprogram(function);
  MDModuleFinalizeDebugInfo(t.module);

  t.variable(function);
  const Field unlisted[] = {{"scope", function}, {"name", "unlisted"}};
  t.keep(t.dib.createAutoVariable(function, "unlisted", nullptr, 0, nullptr),
         MDNodeGet(t.context, DILocalVariableKind, unlisted, 2));
}

SECTION(globals) {
  t.begin();
  auto parameters = t.list({}), notes = t.list({t.list({})});
  const Field full[] = {{"name", "g"},
                        {"linkageName", "_g"},
                        {"line", 2},
                        {"type", t.integer},
                        {"isLocal", true},
                        {"isDefinition", false},
                        {"templateParams", parameters},
                        {"align", 64},
                        {"annotations", notes}};
  auto pair = t.keep(t.dib.createGlobalVariableExpression(t.unit, "g", "_g", t.file, 2, t.integer,
                                                          true, false, nullptr, nullptr, parameters,
                                                          64, nodes(notes)),
                     DIBuilderCreateGlobal(t.builder, nullptr, full, std::size(full)));
  Twin<llvm::DIGlobalVariable> variable{pair.theirs->getVariable(),
                                        MDNodeGetMetadata(pair.ours, "var")};
  auto common =
      t.same(t.dib.createCommonBlock(t.unit, variable, "shared", t.file, 3), DICommonBlockKind,
             {{"scope", t.unit}, {"declaration", variable}, {"name", "shared"}, {"line", 3}});
  const Field constant[] = {{"scope", common}, {"name", "c"}, {"type", t.integer}};
  t.keep(t.dib.createGlobalVariableExpression(common, "c", "", nullptr, 0, t.integer, false, true,
                                              t.dib.createConstantValueExpression(7)),
         DIBuilderCreateGlobal(t.builder, t.expression({DW_OP_constu, 7, DW_OP_stack_value}).ours,
                               constant, std::size(constant)));
}

SECTION(temporary_declarations) {
  t.begin();
  const Field variable[] = {
      {"scope", t.unit}, {"name", "g"}, {"type", t.integer}, {"isDefinition", false}};
  llvm::TempMDNode global(
      t.dib.createTempGlobalVariableFwdDecl(t.unit, "g", "", nullptr, 0, t.integer, false));
  t.keep(
      llvm::MDNode::replaceWithUniqued(std::move(global)),
      MDNodeReplaceWithUniqued(MDNodeGetTemporary(t.context, DIGlobalVariableKind, variable, 4)));
  const Field subprogram[] = {{"name", "f"}, {"type", t.signature}};
  llvm::TempMDNode function(
      t.dib.createTempFunctionFwdDecl(t.unit, "f", "", nullptr, 0, t.signature, 0));
  t.keep(llvm::MDNode::replaceWithUniqued(std::move(function)),
         MDNodeReplaceWithUniqued(MDNodeGetTemporary(t.context, DISubprogramKind, subprogram, 2)));
}

SECTION(imports) {
  t.begin();
  auto space = t.space();
  auto function = t.function();
  auto imported =
      t.same(t.dib.createModule(t.unit, "M", "-DX", "/include", "M.apinotes", t.file, 2, true),
             DIModuleKind,
             {{"scope", t.unit},
              {"name", "M"},
              {"configMacros", "-DX"},
              {"includePath", "/include"},
              {"apinotes", "M.apinotes"},
              {"line", 2},
              {"isDecl", true}});
  for (int twice = 0; twice < 2; twice++) {
    auto alias =
        t.same(t.dib.createImportedModule(t.unit, space.theirs, t.file, 3), DIImportedEntityKind,
               {{"tag", DW_TAG_imported_module}, {"entity", space}, {"line", 3}});
    t.same(t.dib.createImportedModule(function, alias.theirs, t.file, 4), DIImportedEntityKind,
           {{"tag", DW_TAG_imported_module}, {"scope", function}, {"entity", alias}, {"line", 4}});
    auto renamed =
        t.list({t.same(t.dib.createImportedDeclaration(space, t.integer, t.file, 5, "number"),
                       DIImportedEntityKind,
                       {{"tag", DW_TAG_imported_declaration},
                        {"scope", space},
                        {"entity", t.integer},
                        {"line", 5},
                        {"name", "number"}})});
    t.same(t.dib.createImportedModule(t.unit, imported.theirs, t.file, 6, nodes(renamed)),
           DIImportedEntityKind,
           {{"tag", DW_TAG_imported_module},
            {"entity", imported},
            {"line", 6},
            {"elements", renamed}});
  }
}

SECTION(macros) {
  t.begin();
  t.same(t.dib.createMacro(nullptr, 0, DW_MACINFO_define, "TOP", "1"), DIMacroKind,
         {{"type", DW_MACINFO_define}, {"name", "TOP"}, {"value", "1"}});
  auto *include = t.dib.createTempMacroFile(nullptr, 2, t.file);
  const Field undefine[] = {{"type", DW_MACINFO_undef}, {"line", 3}, {"name", "GONE"}};
  Twin<llvm::DIMacro> inner{t.dib.createMacro(include, 3, DW_MACINFO_undef, "GONE"),
                            MDNodeGet(t.context, DIMacroKind, undefine, 3)};
  auto macros = t.keep(t.dib.getOrCreateMacroArray({inner}).get(), t.list({inner}).ours);
  t.same(include, DIMacroFileKind, {{"line", 2}, {"file", t.file}, {"nodes", macros}});
}
