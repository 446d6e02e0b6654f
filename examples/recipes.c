// Prints a program whose debug info has an enum, an array, a tagged union, a template and an
// inlined call. docs/recipes.md goes through it.
#include <irmeta.h>

static MDContextRef context;
static MDModuleRef module;
static DIBuilderRef builder;

static MDRef basic_type(const char *name, uint64_t bits, uint64_t encoding) {
  return DIBuilderCreateNode(builder, DIBasicTypeKind,
                             MD_FIELDS(MDFieldString("name", name), MDFieldUnsigned("size", bits),
                                       MDFieldUnsigned("encoding", encoding)));
}

static MDRef enumeration(MDRef integer) {
  MDRef colour = DIBuilderDeclareType(
      builder, MD_FIELDS(MDFieldUnsigned("tag", DW_TAG_enumeration_type),
                         MDFieldString("name", "Colour"), MDFieldMetadata("baseType", integer)));
  DIBuilderCreateElement(builder, colour, DIEnumeratorKind,
                         MD_FIELDS(MDFieldString("name", "RED"), MDFieldSigned("value", 0)));
  DIBuilderCreateElement(builder, colour, DIEnumeratorKind,
                         MD_FIELDS(MDFieldString("name", "GREEN"), MDFieldSigned("value", 1)));
  DIBuilderCompleteType(builder, colour, MD_FIELDS(MDFieldUnsigned("size", 32)));
  return colour;
}

static MDRef array(MDRef integer) {
  MDRef rows = DIBuilderCreateNode(builder, DISubrangeKind, MD_FIELDS(MDFieldSigned("count", 2)));
  MDRef columns =
      DIBuilderCreateNode(builder, DISubrangeKind, MD_FIELDS(MDFieldSigned("count", 3)));
  return DIBuilderCreateNode(builder, DICompositeTypeKind,
                             MD_FIELDS(MDFieldUnsigned("tag", DW_TAG_array_type),
                                       MDFieldMetadata("baseType", integer),
                                       MDFieldUnsigned("size", 2 * 3 * 32),
                                       MDFieldList("elements", MD_LIST(rows, columns))));
}

static MDRef tagged_union(MDRef integer, MDRef real) {
  MDRef number = DIBuilderDeclareType(builder, MD_FIELDS(MDFieldString("name", "Number")));
  MDRef tag = DIBuilderCreateNode(
      builder, DIDerivedTypeKind,
      MD_FIELDS(MDFieldUnsigned("tag", DW_TAG_member), MDFieldMetadata("scope", number),
                MDFieldMetadata("baseType", integer), MDFieldUnsigned("size", 32),
                MDFieldUnsigned("flags", DIFlagArtificial)));
  MDRef variants = DIBuilderCreateElement(builder, number, DICompositeTypeKind,
                                          MD_FIELDS(MDFieldUnsigned("tag", DW_TAG_variant_part),
                                                    MDFieldMetadata("discriminator", tag)));
  const char *names[] = {"whole", "real"};
  MDRef types[] = {integer, real};
  for (int i = 0; i < 2; i++)
    DIBuilderCreateElement(builder, variants, DIDerivedTypeKind,
                           MD_FIELDS(MDFieldString("name", names[i]),
                                     MDFieldMetadata("baseType", types[i]),
                                     MDFieldUnsigned("size", 32), MDFieldUnsigned("offset", 32),
                                     MDFieldSigned("extraData", i)));
  DIBuilderCompleteType(builder, number, MD_FIELDS(MDFieldUnsigned("size", 64)));
  return number;
}

static MDRef template_instance(MDRef integer) {
  MDRef box = DIBuilderDeclareType(builder, MD_FIELDS(MDFieldString("name", "Box<int, 7>")));
  DIBuilderCreateElement(builder, box, DITemplateTypeParameterKind,
                         MD_FIELDS(MDFieldString("name", "T"), MDFieldMetadata("type", integer)));
  DIBuilderCreateElement(builder, box, DITemplateValueParameterKind,
                         MD_FIELDS(MDFieldString("name", "N"), MDFieldMetadata("type", integer),
                                   MDFieldSigned("value", 7)));
  DIBuilderCreateElement(builder, box, DIDerivedTypeKind,
                         MD_FIELDS(MDFieldString("name", "item"),
                                   MDFieldMetadata("baseType", integer),
                                   MDFieldUnsigned("size", 32)));
  DIBuilderCompleteType(builder, box, MD_FIELDS(MDFieldUnsigned("size", 32)));
  return box;
}

static MDRef subprogram(const char *name, uint64_t line, MDRef result) {
  MDRef type = DIBuilderCreateNode(builder, DISubroutineTypeKind,
                                   MD_FIELDS(MDFieldList("types", MD_LIST(result))));
  return DIBuilderCreateNode(builder, DISubprogramKind,
                             MD_FIELDS(MDFieldString("name", name), MDFieldUnsigned("line", line),
                                       MDFieldMetadata("type", type),
                                       MDFieldUnsigned("spFlags", DISPFlagDefinition)));
}

// Adds an instruction that has no result.
static MDValueRef add(MDValueRef block, const char *text, MDRef location) {
  MDValueRef instruction =
      MDInstructionCreate(block, MDTypeGet(context, "void"), "", text, NULL, 0);
  MDValueSetMetadata(instruction, "dbg", location);
  return instruction;
}

static void inlined_call(MDRef integer) {
  MDValueRef function = MDModuleAddFunction(module, "main", MDTypeGet(context, "i32 ()"));
  MDValueRef block = MDFunctionAppendBlock(function, "entry");
  MDRef caller = subprogram("main", 10, integer), callee = subprogram("paint", 3, NULL);
  MDValueSetMetadata(function, "dbg", caller);
  add(block, "store volatile i32 5, ptr @box", DILocationGet(11, 3, caller, NULL));

  MDRef call =
      MDNodeGetDistinct(context, DILocationKind,
                        MD_FIELDS(MDFieldUnsigned("line", 12), MDFieldMetadata("scope", caller)));
  MDRef inside = DILocationGet(4, 3, callee, call);
  MDValueRef store = add(block, "store volatile i32 0, ptr @colour", inside);
  MDRef shade = DIBuilderCreateNode(builder, DILocalVariableKind,
                                    MD_FIELDS(MDFieldString("name", "shade"),
                                              MDFieldMetadata("scope", callee),
                                              MDFieldMetadata("type", integer)));
  MDRef value = ValueAsMetadataGet(MDConstInt(MDIntType(context, 32), 9));
  MDRecordCreate(store, MDRecordValue,
                 MD_LIST(value, shade, DIExpressionGet(context, NULL, 0), inside));

  add(block, "ret i32 0", DILocationGet(13, 3, caller, NULL));
}

static void global(const char *name, MDRef described, const char *type, const char *value) {
  MDValueRef variable = MDModuleAddVariable(module, name, MDTypeGet(context, type));
  MDVariableSetInitializer(variable, MDConstGet(MDTypeGet(context, type), value));
  MDValueSetMetadata(variable, "dbg",
                     DIBuilderCreateGlobal(builder, NULL,
                                           MD_FIELDS(MDFieldString("name", name),
                                                     MDFieldMetadata("type", described))));
}

int main(void) {
  context = MDContextCreate();
  module = MDModuleCreate(context, "recipes");
  MDRef file = MDNodeGet(context, DIFileKind, MD_FIELDS(MDFieldString("filename", "recipes.src")));
  builder = DIBuilderCreate(module, MD_FIELDS(MDFieldUnsigned("language", DW_LANG_C_plus_plus),
                                              MDFieldMetadata("file", file)));
  MDRef integer = basic_type("int", 32, DW_ATE_signed),
        real = basic_type("float", 32, DW_ATE_float);
  global("colour", enumeration(integer), "i32", "1");
  global("grid", array(integer), "[2 x [3 x i32]]", "zeroinitializer");
  global("number", tagged_union(integer, real), "{ i32, float }", "{ i32 1, float 2.5 }");
  global("box", template_instance(integer), "i32", "0");
  inlined_call(integer);
  bool printed = !MDGetLastError() && MDModulePrintToFile(module, "-");
  MDContextDispose(context);
  return !printed;
}
