// What the native builders do that LLVM's do not: any order, repeated output, and refusals.
#include "checks.h"

#include <math.h>

#define NAME(text) MDFieldString("name", text)
#define NODE(kind, ...) DIBuilderCreateNode(builder, kind, MD_FIELDS(__VA_ARGS__))
#define ELEMENT(parent, kind, ...)                                                                 \
  DIBuilderCreateElement(builder, parent, kind, MD_FIELDS(__VA_ARGS__))
#define ELEMENTS(...)                                                                              \
  (uint64_t[]){__VA_ARGS__}, sizeof((uint64_t[]){__VA_ARGS__}) / sizeof(uint64_t)
#define EXPRESSION(...) DIExpressionGet(context, ELEMENTS(__VA_ARGS__))

static MDContextRef context;
static MDModuleRef module;
static DIBuilderRef builder;
static MDRef file, unit, integer;

// Whether the list in a field is exactly these nodes.
static bool lists(MDRef node, const char *field, const MDRef *nodes, size_t count) {
  return MDNodeGetMetadata(node, field) == MDTupleGet(context, nodes, count);
}

// Whether the module prints, as text that has no errors and these words in it.
static bool prints(const char *words) {
  char *text = MDModulePrintToString(module);
  if (!text)
    return false;
  MDFindingsRef findings = MDModuleCheck(MDModuleRead(context, "again", text, strlen(text)));
  bool good = MDFindingsGetErrorCount(findings) == 0 && strstr(text, words);
  MDDisposeString(text);
  return good;
}

static DIBuilderRef new_builder(void) {
  return DIBuilderCreate(
      module, MD_FIELDS(MDFieldUnsigned("language", DW_LANG_C11), MDFieldMetadata("file", file)));
}

static MDRef function(void) {
  MDRef signature = NODE(DISubroutineTypeKind, MDFieldList("types", MD_LIST(integer)));
  return NODE(DISubprogramKind, NAME("f"), MDFieldUnsigned("line", 1),
              MDFieldMetadata("type", signature), MDFieldUnsigned("spFlags", DISPFlagDefinition));
}

static MDRef member(MDRef parent, const char *name, MDRef type) {
  return ELEMENT(parent, DIDerivedTypeKind, NAME(name), MDFieldMetadata("baseType", type));
}

static void members_come_in_any_order(void) {
  MDRef a = DIBuilderDeclareType(builder, MD_FIELDS(NAME("A"), MDFieldUnsigned("line", 3)));
  MDRef b = DIBuilderDeclareType(builder, MD_FIELDS(MDFieldUnsigned("tag", DW_TAG_union_type)));
  MDRef first = member(a, "b", b), other = member(b, "a", a);
  CHECK(DIBuilderRetainType(builder, a) && MDNodeIsResolved(first) && MDNodeIsResolved(other));
  REFUSED(MDModulePrintToString(module),
          "the struct 'A' was declared at a.c:3 but never completed (and 1 more)");
  REFUSED(MDSpellDefinitions(MDSpellerCreate(module)), "the struct 'A'");
  CHECK(!MDModuleGetFlag(module, "Debug Info Version"));

  REFUSED(DIBuilderCompleteType(
              builder, a, MD_FIELDS(MDFieldUnsigned("size", 8), MDFieldMetadata("file", integer))),
          "expected a DIFile");
  CHECK(MDNodeGetUnsigned(a, "size") == 0);
  CHECK(DIBuilderCompleteType(builder, a, MD_FIELDS(MDFieldUnsigned("size", 64))));
  CHECK(lists(a, "elements", MD_LIST(first)));
  REFUSED(DIBuilderCompleteType(builder, a, NULL, 0), "complete already");
  REFUSED(MDModuleFinalizeDebugInfo(module), "the union without a name");
  CHECK(DIBuilderCompleteType(builder, b, MD_FIELDS(MDFieldList("elements", MD_LIST(other)))));
  CHECK(prints("!{i32 2, !\"Debug Info Version\", i32 3}") && lists(b, "elements", MD_LIST(other)));

  MDRef late = member(a, "late", integer);
  CHECK(prints("name: \"late\"") && lists(a, "elements", MD_LIST(first, late)));
  CHECK(MDModuleGetFlags(module, NULL, 0) == 1);
}

static void a_declaration_can_stay_opaque(void) {
  MDRef opaque = DIBuilderDeclareType(builder, MD_FIELDS(NAME("FILE")));
  CHECK(DIBuilderCompleteType(builder, opaque, MD_FIELDS(MDFieldUnsigned("flags", DIFlagFwdDecl))));
  CHECK(DIBuilderRetainType(builder, opaque) && prints("name: \"FILE\", flags: DIFlagFwdDecl)"));

  MDField as_in_llvm = MDFieldUnsigned("flags", DIFlagFwdDecl | DIFlagPublic);
  MDRef defined = DIBuilderDeclareType(builder, &as_in_llvm, 1);
  CHECK(DIBuilderCompleteType(builder, defined, NULL, 0));
  CHECK(MDNodeGetUnsigned(defined, "flags") == DIFlagPublic);
}

static void lists_grow_between_outputs(void) {
  MDRef colour = DIBuilderDeclareType(
      builder, MD_FIELDS(NAME("E"), MDFieldUnsigned("tag", DW_TAG_enumeration_type)));
  MDRef include = NODE(DIMacroFileKind, MDFieldMetadata("file", file));
  MDRef scope = function(), values[2], macros[2], globals[2], locals[2];
  CHECK(DIBuilderCompleteType(builder, colour, NULL, 0));
  for (size_t i = 0; i < 2; i++) {
    const char *name = i ? "second" : "first";
    values[i] = ELEMENT(colour, DIEnumeratorKind, NAME(name), MDFieldUnsigned("value", i));
    macros[i] =
        ELEMENT(include, DIMacroKind, NAME(name), MDFieldUnsigned("type", DW_MACINFO_define));
    globals[i] = DIBuilderCreateGlobal(builder, NULL,
                                       MD_FIELDS(NAME(name), MDFieldMetadata("type", integer)));
    locals[i] = NODE(DILocalVariableKind, NAME(name), MDFieldMetadata("scope", scope));
    CHECK(NODE(DILocalVariableKind, NAME("first"), MDFieldMetadata("scope", scope)) == locals[0]);
    CHECK(prints(name));
    CHECK(lists(unit, "enums", MD_LIST(colour)) && lists(colour, "elements", values, i + 1));
    CHECK(lists(unit, "macros", MD_LIST(include)) && lists(include, "nodes", macros, i + 1));
    CHECK(lists(unit, "globals", globals, i + 1) && lists(scope, "retainedNodes", locals, i + 1));
  }
}

static void a_variable_waits_for_its_scope(void) {
  MDRef later = MDTupleGetTemporary(context, NULL, 0), scope = function();
  MDRef deep = later;
  for (int i = 0; i < 100; i++)
    deep = NODE(DILexicalBlockKind, MDFieldMetadata("scope", deep));
  MDRef variable = NODE(DILocalVariableKind, NAME("v"), MDFieldMetadata("scope", deep));
  MDRef import = NODE(DIImportedEntityKind, MDFieldUnsigned("tag", DW_TAG_imported_declaration),
                      MDFieldMetadata("scope", deep), MDFieldMetadata("entity", integer));
  CHECK(MDModuleFinalizeDebugInfo(module) && ReplaceAllUsesWith(later, scope));
  CHECK(MDModuleFinalizeDebugInfo(module) &&
        lists(scope, "retainedNodes", MD_LIST(variable, import)));
  CHECK(!MDNodeGetMetadata(unit, "imports"));
}

static void a_ring_of_blocks_is_survived(void) {
  MDRef first = NODE(DILexicalBlockKind, MDFieldMetadata("scope", function())), last = first;
  for (int i = 0; i < 50; i++)
    last = NODE(DILexicalBlockKind, MDFieldMetadata("scope", last));
  CHECK(MDNodeSetField(first, MDFieldMetadata("scope", last)));
  CHECK(NODE(DILocalVariableKind, MDFieldMetadata("scope", last)) &&
        MDModuleFinalizeDebugInfo(module));
}

static void units_keep_their_own_lists(void) {
  MDRef old = DIBuilderCreateGlobal(builder, NULL,
                                    MD_FIELDS(NAME("old"), MDFieldMetadata("type", integer)));
  DIBuilderRef second = new_builder();
  MDRef other = DIBuilderCreateGlobal(second, NULL,
                                      MD_FIELDS(NAME("other"), MDFieldMetadata("type", integer)));
  CHECK(prints("other") && lists(unit, "globals", MD_LIST(old)));
  CHECK(lists(DIBuilderGetUnit(second), "globals", MD_LIST(other)));

  builder = DIBuilderCreateForUnit(module, unit);
  MDRef added = DIBuilderCreateGlobal(builder, NULL,
                                      MD_FIELDS(NAME("added"), MDFieldMetadata("type", integer)));
  CHECK(prints("!llvm.dbg.cu = !{!0, !") && lists(unit, "globals", MD_LIST(old, added)));

  CHECK(MDModuleDispose(module));
  REFUSED(DIBuilderGetUnit(builder), "its module has been disposed of");
}

static void mistakes_with_the_builder(void) {
  MDRef declared = DIBuilderDeclareType(builder, NULL, 0), variable = MDTupleGet(context, NULL, 0);
  REFUSED(DIBuilderCreate(module, MD_FIELDS(MDFieldUnsigned("language", DW_LANG_C))),
          "needs the field 'file'");
  REFUSED(DIBuilderCreateForUnit(module, file), "expected a DICompileUnit");
  REFUSED(DIBuilderRetainType(NULL, integer), "argument 'builder'");
  REFUSED(DIBuilderGetUnit((DIBuilderRef)MDSpellerCreate(module)), "expected a DIBuilder");
  REFUSED(NODE(DICompileUnitKind, MDFieldMetadata("file", file)), "a builder of its own");
  REFUSED(NODE(DILocalVariableKind, MDFieldMetadata("scope", unit)), "a subprogram or a lexical");
  REFUSED(member(integer, "m", integer), "has to be a declared type");
  REFUSED(DIBuilderAddElement(builder, declared, variable), "not an MDTuple");
  REFUSED(DIBuilderAddElement(builder, declared, declared), "its own element");
  REFUSED(DIBuilderRetainType(builder, function()), "no definition");
  REFUSED(DIBuilderCreateGlobal(builder, integer, MD_FIELDS(NAME("g"))), "expected a DIExpression");
  REFUSED(DINodeCloneWithFlags(file, DIFlagArtificial), "a type or a subprogram");
}

static void mistakes_with_expressions(void) {
  MDRef half = EXPRESSION(DW_OP_LLVM_fragment, 32, 32);
  REFUSED(DIExpressionAppend(half, ELEMENTS(DW_OP_plus_uconst)), "takes 1 argument");
  REFUSED(DIExpressionAppend(half, ELEMENTS(DW_OP_LLVM_fragment, 0, 8)), "would be invalid");
  REFUSED(DIExpressionAppendToStack(half, ELEMENTS(DW_OP_stack_value)), "would be invalid");
  REFUSED(DIExpressionAppendOffset(EXPRESSION(DW_OP_stack_value, DW_OP_deref), 1), "is invalid");
  REFUSED(DIExpressionAppendOpsToArg(half, ELEMENTS(DW_OP_deref), 1, false), "only argument 0");
  REFUSED(DIExpressionFoldConstantMath(EXPRESSION(DW_OP_constu)), "takes 1 argument");
  REFUSED(DIExpressionCreateFragment(half, 24, 16), "not within the 32");
  REFUSED(DIExpressionCreateFragment(half, UINT64_MAX, 2), "not within");
  REFUSED(DIExpressionCreateFragment(half, 0, 0), "at least one bit");
  REFUSED(DIExpressionIsValid(file, NULL), "expected a DIExpression");
}

static void mistakes_with_hints(void) {
  MDRef root = MDCreateTBAARoot(context, "root"), x = MDCreateTBAAScalarTypeNode("x", root);
  MDRef y = MDCreateTBAAScalarTypeNode("y", root), tag = MDCreateTBAAStructTagNode(x, x, 0, false);
  MDTBAAMember members[] = {{x, 0, 4}, {y, 4, 4}, {x, 2, 4}};
  MDRef pair = MDCreateTBAAStructTypeNode(context, "Pair", members, 2);
  REFUSED(MDCreateTBAAScalarTypeNode("z", tag), "parent: expected a TBAA root or scalar type");
  REFUSED(MDCreateTBAAStructTypeNode(context, "S", members, 3), "2 comes after 4");
  REFUSED(MDCreateTBAAStructTagNode(pair, x, 4, false), "no member of the access type at offset 4");
  REFUSED(MDCreateTBAAStructTagNode(pair, y, 5, false), "at offset 5");
  REFUSED(MDCreateTBAAStructTagNode(pair, pair, 0, false), "access: expected a TBAA scalar type");
  REFUSED(MDCreateTBAAAccessTag(x, x, 0, 4, false), "expected a sized TBAA type");
  REFUSED(MDCreateTBAAStructNode(context, members, 1), "expected a TBAA access tag");
  REFUSED(MDCreateAliasScope("s", tag), "expected an alias domain");
  REFUSED(MDCreateAliasScopeList(context, MD_LIST(root)), "scopes[0]: expected an alias scope");
  REFUSED(MDCreateParallelAccesses(context, MD_LIST(MDTupleGet(context, NULL, 0))), "access group");
  REFUSED(MDCreateLoopID(context, MD_LIST(root, NULL)), "properties[1]");
  REFUSED(MDCreateLoopID(context, MD_LIST(file)), "a loop hint or a DILocation");
  REFUSED(MDCreateLoopHint(context, MDLoopUnrollCount, 0), "1 or more");
  REFUSED(MDCreateLoopHint(context, MDLoopUnrollDisable, 1), "takes no value");
  REFUSED(MDCreateLoopHint(context, MDLoopVectorizeEnable, 4), "0 or 1");
  REFUSED(MDCreateLoopHint(context, (MDLoopHint)99, 0), "no value of MDLoopHint");
  MDValueRef narrow = MDConstInt(MDIntType(context, 8), 0),
             wide = MDConstInt(MDIntType(context, 9), 1);
  REFUSED(MDCreateRange(narrow, wide), "high");
  REFUSED(MDCreateBranchWeights(context, NULL, 0, false), "got none");
  REFUSED(MDCreateFPMath(context, NAN), "accuracy");
  REFUSED(MDCreateCallees(context, &narrow, 1), "functions[0]: expected a function");
}

int main(void) {
  void (*const parts[])(void) = {
      members_come_in_any_order,      a_declaration_can_stay_opaque, lists_grow_between_outputs,
      a_variable_waits_for_its_scope, a_ring_of_blocks_is_survived,  units_keep_their_own_lists,
      mistakes_with_the_builder,      mistakes_with_expressions,     mistakes_with_hints,
  };
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
    context = MDContextCreate();
    MDContextSetDiagnosticHandler(context, count_report, NULL);
    module = MDModuleCreate(context, "without-traps");
    file = MDNodeGet(context, DIFileKind, MD_FIELDS(MDFieldString("filename", "a.c")));
    builder = new_builder();
    unit = DIBuilderGetUnit(builder);
    integer = NODE(DIBasicTypeKind, NAME("int"), MDFieldUnsigned("size", 32),
                   MDFieldUnsigned("encoding", DW_ATE_signed));
    parts[i]();
    MDContextDispose(context);
  }
  return failures != 0;
}
