// Specialised nodes by named fields, and the tests of kinds.
#include "../check.h"

static void fields_are_read_by_name(void) {
  MDField fields[] = {MDFieldString("tag", "DW_TAG_pointer_type"), MDFieldBytes("name", "ptr!", 3),
                      MDFieldUnsigned("size", 64), MDFieldUnsigned("dwarfAddressSpace", 0)};
  CHECK(MDNodeGetIfExists(context, DIDerivedTypeKind, fields, 4) == NULL);
  MDRef zero = MDNodeGet(context, DIDerivedTypeKind, fields, 4);
  MDRef absent = MDNodeGet(context, DIDerivedTypeKind, fields, 3);
  CHECK(zero != absent && zero == MDNodeGetIfExists(context, DIDerivedTypeKind, fields, 4));
  CHECK(MDNodeGetField(zero, "dwarfAddressSpace").holds == MDHoldsUnsigned);
  CHECK(MDNodeGetField(absent, "dwarfAddressSpace").holds == MDHoldsNothing);
  CHECK(MDNodeGetUnsigned(zero, "size") == 64 && DINodeGetTag(zero) == DW_TAG_pointer_type);
  CHECK(MDNodeGetMetadata(zero, "size") == integer(64, 64) && !MDNodeGetMetadata(zero, "scope"));
  CHECK_TEXT(MDNodeGetString(zero, "name", NULL), "ptr");

  MDField all[32];
  size_t count = MDNodeGetFields(zero, all, COUNT(all));
  CHECK(count == 18 && MDNodeGet(context, DIDerivedTypeKind, all, count) == zero);
  MDRef copy = MDNodeGetTemporary(context, DIDerivedTypeKind, all, count);
  CHECK(MDNodeSetField(copy, MDFieldAbsent("dwarfAddressSpace")));
  CHECK(MDNodeReplaceWithUniqued(copy) == absent);

  MDRef range = NODE(DISubrangeKind, MDFieldSigned("lowerBound", -3));
  CHECK(MDNodeGetSigned(range, "lowerBound") == -3);
  REFUSED(MDNodeGetUnsigned(range, "lowerBound"), "holds -3");
  MDRef huge = NODE(DIEnumeratorKind, MDFieldString("name", "H"), MDFieldUnsigned("bitWidth", 128),
                    MDFieldString("value", "18446744073709551616"));
  CHECK_TEXT(MDNodeGetString(huge, "value", NULL), "18446744073709551616");
  REFUSED(MDNodeGetUnsigned(huge, "value"), "no number of 64 bits");
  MDRef signature = NODE(DISubroutineTypeKind, MDFieldList("types", MD_LIST(NULL, zero)));
  CHECK(MDNodeGetField(signature, "types").value.metadata == TUPLE(NULL, zero));
}

static void wrong_fields_are_named(void) {
  REFUSED(NODE(DIBasicTypeKind, MDFieldUnsigned("bits", 8)), "has no field 'bits'");
  REFUSED(NODE(DIBasicTypeKind, MDFieldUnsigned(NULL, 8)), "argument 'fields[0]'");
  REFUSED(NODE(DIBasicTypeKind, MDFieldUnsigned("encoding", 256)), "expected 0 to 255");
  REFUSED(NODE(DIBasicTypeKind, MDFieldAbsent("name"), MDFieldAbsent("name")), "given twice");
  REFUSED(NODE(DIBasicTypeKind, ((MDField){.name = "name", .holds = 9})), "9 is no value of");
  REFUSED(NODE(DILocationKind, MDFieldUnsigned("line", 1)), "needs the field 'scope'");
  REFUSED(NODE(DILocationKind, MDFieldMetadata("scope", TUPLE(NULL))), "expected a DILocalScope");
  REFUSED(NODE(DITypeKind, MDFieldAbsent("name")), "expected one kind");
  REFUSED(MDNodeGet(context, MDTupleKind, NULL, 0), "not made from fields");
  REFUSED(MDNodeGet(context, DIAssignIDKind, NULL, 0), "has to be distinct");
  REFUSED(MDNodeGetField(subprogram("f"), "variables").name, "has no field 'variables'");
  REFUSED(MDNodeGetMetadata(subprogram("f"), "line"), "holds a number");
  REFUSED(MDNodeGetString(subprogram("f"), "line", NULL), "holds no text");
  REFUSED(MDNodeReplaceWithUniqued(MDNodeClone(subprogram("f"))), "has to be distinct");
}

static void kinds_follow_the_hierarchy(void) {
  MDRef fixed = MDNodeGet(context, DIFixedPointTypeKind, NULL, 0), function = subprogram("f");
  CHECK(MDGetKind(fixed) == DIFixedPointTypeKind && MDIsA(fixed, DIBasicTypeKind));
  CHECK(MDIsA(fixed, DITypeKind) && MDIsA(fixed, DIScopeKind) && MDIsA(fixed, DINodeKind));
  CHECK(MDIsA(fixed, MDNodeKind) && !MDIsA(fixed, DILocalScopeKind) && !MDIsA(NULL, MDNodeKind));
  CHECK(MDIsA(function, DILocalScopeKind) && !MDIsA(function, DILexicalBlockBaseKind));
  MDRef macro = NODE(DIMacroKind, MDFieldUnsigned("type", DW_MACINFO_define));
  CHECK(MDIsA(macro, DIMacroNodeKind) && !MDIsA(macro, DINodeKind));
  CHECK(MDIsA(NODE(DILocalVariableKind, MDFieldMetadata("scope", function)), DIVariableKind));
  CHECK(MDIsA(MDNodeGet(context, DITemplateTypeParameterKind, NULL, 0), DITemplateParameterKind));
  REFUSED(MDIsA(fixed, MDNoKind), "0 is no value of MDKind");

  const char *names[3];
  CHECK_TEXT(MDKindGetName(DIObjCPropertyKind), "DIObjCProperty");
  CHECK(MDKindGetFieldNames(DINamespaceKind, names, 3) == 3);
  CHECK_TEXT(names[2], "exportSymbols");
}

static void some_kinds_have_direct_calls(void) {
  MDRef scope = subprogram("f"), site = DILocationGet(1, 65536, scope, NULL);
  MDRef inner = DILocationGet(2, 3, scope, site);
  CHECK(site == NODE(DILocationKind, MDFieldUnsigned("line", 1), MDFieldMetadata("scope", scope)));
  CHECK(DILocationGetLine(inner) == 2 && DILocationGetColumn(inner) == 3);
  CHECK(DILocationGetScope(inner) == scope && DILocationGetInlinedAt(inner) == site);
  CHECK(MDNodeGetNumOperands(site) == 1 && MDNodeGetNumOperands(inner) == 2);
  REFUSED(MDNodeGetOperand(site, 1), "there is no operand 1");
  REFUSED(DILocationGetLine(scope), "expected a DILocation");

  uint64_t elements[] = {DW_OP_plus_uconst, UINT64_MAX}, out[2];
  CHECK(DIExpressionGetIfExists(context, elements, 2) == NULL);
  MDRef expression = DIExpressionGet(context, elements, 2);
  CHECK(expression == DIExpressionGetIfExists(context, elements, 2));
  CHECK(DIExpressionGetElements(expression, out, 2) == 2 && out[1] == UINT64_MAX);
  CHECK(DIAssignIDGetDistinct(context) != DIAssignIDGetDistinct(context));

  MDRef generic = GenericDINodeGet(context, MDUniqued, 3, "h", 1, MD_LIST(NULL, scope));
  CHECK(MDNodeGetNumOperands(generic) == 3 && MDNodeGetOperand(generic, 2) == scope);
  CHECK_TEXT(MDNodeGetString(generic, "header", NULL), "h");
}

void test_fields(void) {
  fields_are_read_by_name();
  wrong_fields_are_named();
  kinds_follow_the_hierarchy();
  some_kinds_have_direct_calls();
}
