#include "metadata.h"

#include <stdlib.h>

// An integer and a pointer are both this many bits wide.
enum { WORD_BITS = 64 };

static MDContextRef context;
static MDModuleRef module;
static DIBuilderRef builder;
static MDSpellerRef speller;
static MDRef scope, alias_root;

// With this handler, no other call needs its result checked.
static void report(MDSeverity severity, const char *message, void *unused) {
  (void)unused;
  fprintf(stderr, "toyc: %s\n", message);
  if (severity == MDSeverityError)
    exit(1);
}

void begin_metadata(const char *path, const char *directory, unsigned llvm_version) {
  context = MDContextCreate();
  MDContextSetDiagnosticHandler(context, report, NULL);
  module = MDModuleCreate(context, path);
  MDModuleSetTargetVersion(module, llvm_version);
  speller = MDSpellerCreate(module);

  scope =
      MDNodeGet(context, DIFileKind,
                MD_FIELDS(MDFieldString("filename", path), MDFieldString("directory", directory)));
  builder = DIBuilderCreate(module, MD_FIELDS(MDFieldUnsigned("language", DW_LANG_C11),
                                              MDFieldMetadata("file", scope),
                                              MDFieldString("producer", "toyc")));
  alias_root = MDCreateTBAARoot(context, "toy");
}

void end_metadata(void) {
  fputs(MDSpellDefinitions(speller), stdout);
  MDContextDispose(context);
}

MDRef integer_type(void) {
  return DIBuilderCreateNode(builder, DIBasicTypeKind,
                             MD_FIELDS(MDFieldString("name", "int"),
                                       MDFieldUnsigned("size", WORD_BITS),
                                       MDFieldUnsigned("encoding", DW_ATE_signed)));
}

MDRef declare_struct(struct token name) {
  return DIBuilderDeclareType(
      builder, MD_FIELDS(MDFieldString("name", name.text), MDFieldUnsigned("line", name.line)));
}

MDRef pointer_to(MDRef type) {
  return DIBuilderCreateNode(builder, DIDerivedTypeKind,
                             MD_FIELDS(MDFieldUnsigned("tag", DW_TAG_pointer_type),
                                       MDFieldMetadata("baseType", type),
                                       MDFieldUnsigned("size", WORD_BITS)));
}

MDRef add_field(MDRef structure, struct token name, MDRef type, unsigned index) {
  DIBuilderCreateElement(
      builder, structure, DIDerivedTypeKind,
      MD_FIELDS(MDFieldString("name", name.text), MDFieldUnsigned("line", name.line),
                MDFieldMetadata("baseType", type), MDFieldUnsigned("size", WORD_BITS),
                MDFieldUnsigned("offset", index * WORD_BITS)));

  // The language has no casts, so a field can alias only the same field of another object.
  char path[2 * NAME_SIZE];
  snprintf(path, sizeof path, "%s.%s", MDNodeGetString(structure, "name", NULL), name.text);
  MDRef field = MDCreateTBAAScalarTypeNode(path, alias_root);
  return MDCreateTBAAStructTagNode(field, field, 0, false);
}

void complete_struct(MDRef structure, struct token name, unsigned field_count) {
  DIBuilderCompleteType(builder, structure,
                        MD_FIELDS(MDFieldUnsigned("line", name.line),
                                  MDFieldUnsigned("size", field_count * WORD_BITS)));
}

const char *enter_function(struct token name, const MDRef *types, size_t count) {
  MDRef signature = DIBuilderCreateNode(builder, DISubroutineTypeKind,
                                        MD_FIELDS(MDFieldList("types", types, count)));
  scope = DIBuilderCreateNode(
      builder, DISubprogramKind,
      MD_FIELDS(MDFieldString("name", name.text), MDFieldMetadata("scope", scope),
                MDFieldUnsigned("line", name.line), MDFieldMetadata("type", signature),
                MDFieldUnsigned("flags", DIFlagPrototyped),
                MDFieldUnsigned("spFlags", DISPFlagDefinition)));
  return MDSpellFunctionAttachment(speller, "dbg", scope);
}

void enter_block(struct token brace) {
  scope = DIBuilderCreateNode(builder, DILexicalBlockKind,
                              MD_FIELDS(MDFieldMetadata("scope", scope),
                                        MDFieldUnsigned("line", brace.line),
                                        MDFieldUnsigned("column", brace.column)));
}

void leave_scope(void) { scope = MDNodeGetMetadata(scope, "scope"); }

static MDRef location(struct token where) {
  return DILocationGet(where.line, where.column, scope, NULL);
}

const char *declare_variable(struct token name, MDRef type, unsigned argument, const char *slot) {
  MDRef variable = DIBuilderCreateNode(
      builder, DILocalVariableKind,
      MD_FIELDS(MDFieldString("name", name.text), MDFieldUnsigned("arg", argument),
                MDFieldMetadata("scope", scope), MDFieldUnsigned("line", name.line),
                MDFieldMetadata("type", type)));
  return MDSpellDeclareRecord(speller, slot, variable, NULL, location(name));
}

const char *located(struct token where) {
  return MDSpellAttachment(speller, "dbg", location(where));
}

const char *accessing(MDRef tag) { return tag ? MDSpellAttachment(speller, "tbaa", tag) : ""; }

const char *looping(struct token start, struct token end) {
  MDRef progress = MDCreateLoopHint(context, MDLoopMustProgress, 0);
  MDRef loop = MDCreateLoopID(context, MD_LIST(location(start), location(end), progress));
  return MDSpellAttachment(speller, "llvm.loop", loop);
}
