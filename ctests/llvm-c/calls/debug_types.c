/* The DIBuilder's types. No two numbers in a call are equal, so swapped arguments show. */
#include "support.h"

/* Keeps a type, and prints what the getters say about it. */
static LLVMMetadataRef describe(LLVMMetadataRef type) {
  printf("kind %u, tag %u, line %u, size %llu, align %u, offset %llu, flags %d, %u operands, name ",
         LLVMGetMetadataKind(type), LLVMGetDINodeTag(type), LLVMDITypeGetLine(type),
         (unsigned long long)LLVMDITypeGetSizeInBits(type), LLVMDITypeGetAlignInBits(type),
         (unsigned long long)LLVMDITypeGetOffsetInBits(type), LLVMDITypeGetFlags(type),
         LLVMGetMDNodeNumOperands(as_value(type)));
  size_t length;
  const char *name = LLVMDITypeGetName(type, &length);
  print_bytes(name, length);
  SHOW(LLVMDIScopeGetFile(type) == file);
  return keep(type);
}

static void finish(void) {
  LLVMDIBuilderFinalize(dib);
  SHOW_MODULE();
}

static LLVMMetadataRef space(void) {
  return LLVMDIBuilderCreateNameSpace(dib, NULL, TEXT("space"), 0);
}

static LLVMMetadataRef member(LLVMMetadataRef scope, const char *name, unsigned line,
                              LLVMMetadataRef type) {
  return LLVMDIBuilderCreateMemberType(dib, scope, name, strlen(name), file, line, 32, 0, 0,
                                       LLVMDIFlagZero, type);
}

static LLVMMetadataRef structure(const char *identifier, LLVMMetadataRef *members, unsigned count) {
  return LLVMDIBuilderCreateStructType(dib, unit, TEXT("S"), file, 1, 64, 0, LLVMDIFlagZero, NULL,
                                       members, count, 0, NULL, identifier, strlen(identifier));
}

static LLVMMetadataRef replaceable(const char *identifier) {
  return LLVMDIBuilderCreateReplaceableCompositeType(dib, DW_TAG_structure_type, TEXT("S"), unit,
                                                     file, 1, 0, 0, 0, LLVMDIFlagFwdDecl,
                                                     identifier, strlen(identifier));
}

static LLVMMetadataRef pointer_to(LLVMMetadataRef type) {
  return LLVMDIBuilderCreatePointerType(dib, type, 64, 0, 0, NULL, 0);
}

static void basic_types(void) {
  begin_debug_info();
  describe(LLVMDIBuilderCreateBasicType(dib, TEXT("big \"float\""), 1ULL << 40, DW_ATE_float,
                                        LLVMDIFlagBigEndian));
  describe(LLVMDIBuilderCreateBasicType(dib, TEXT("no encoding"), 0, 0, LLVMDIFlagZero));
  describe(LLVMDIBuilderCreateBasicType(dib, TEXT("vendor"), 8, 0xf0, LLVMDIFlagZero));
  describe(LLVMDIBuilderCreateUnspecifiedType(dib, TEXT("unknown")));
  describe(LLVMDIBuilderCreateNullPtrType(dib));
  describe(LLVMDIBuilderCreateSubroutineType(dib, file, NODES(NULL, int_type, NULL),
                                             LLVMDIFlagLValueReference));
  describe(LLVMDIBuilderCreateSubroutineType(dib, NULL, NULL, 0, LLVMDIFlagZero));
  finish();
}

static void flags(void) {
  begin_debug_info();
  const unsigned combined[] = {LLVMDIFlagPublic, LLVMDIFlagVirtualInheritance,
                               LLVMDIFlagIndirectVirtualBase,
                               LLVMDIFlagProtected | LLVMDIFlagVector | LLVMDIFlagThunk};
  for (size_t i = 0; i < COUNT(combined); i++)
    keep(LLVMDIBuilderCreateSubroutineType(dib, file, NULL, 0, (LLVMDIFlags)combined[i]));
  for (unsigned flag = 1; flag <= LLVMDIFlagLittleEndian; flag <<= 1)
    keep(LLVMDIBuilderCreateSubroutineType(dib, file, NULL, 0, (LLVMDIFlags)flag));
  finish();
}

static void derived_types(void) {
  begin_debug_info();
  LLVMMetadataRef owner = structure("", NULL, 0), pointer = describe(pointer_to(int_type));
  describe(pointer_to(NULL));
  describe(LLVMDIBuilderCreatePointerType(dib, int_type, 32, 16, 3, TEXT("far")));
  const unsigned qualifiers[] = {DW_TAG_const_type, DW_TAG_volatile_type, DW_TAG_restrict_type,
                                 DW_TAG_atomic_type};
  for (size_t i = 0; i < COUNT(qualifiers); i++)
    describe(LLVMDIBuilderCreateQualifiedType(dib, qualifiers[i], i ? int_type : NULL));
  describe(LLVMDIBuilderCreateReferenceType(dib, DW_TAG_reference_type, int_type));
  describe(LLVMDIBuilderCreateReferenceType(dib, DW_TAG_rvalue_reference_type, int_type));
  describe(LLVMDIBuilderCreateTypedef(dib, int_type, TEXT("alias"), file, 7, space(), 128));
  describe(LLVMDIBuilderCreateTypedef(dib, NULL, NULL, 0, NULL, 0, unit, 0));
  describe(LLVMDIBuilderCreateMemberPointerType(dib, int_type, owner, 64, 32,
                                                LLVMDIFlagSingleInheritance));
  describe(LLVMDIBuilderCreateSetType(dib, space(), TEXT("set"), file, 8, 256, 64, int_type));
  LLVMMetadataRef marked[] = {pointer, int_type, owner, signature};
  for (size_t i = 0; i < COUNT(marked); i++) {
    LLVMMetadataRef artificial = describe(LLVMDIBuilderCreateArtificialType(dib, marked[i]));
    LLVMMetadataRef self = describe(LLVMDIBuilderCreateObjectPointerType(dib, marked[i], 0));
    describe(LLVMDIBuilderCreateObjectPointerType(dib, marked[i], 1));
    SHOW(LLVMDIBuilderCreateArtificialType(dib, artificial) == artificial);
    SHOW(LLVMDIBuilderCreateObjectPointerType(dib, self, 1) == self);
  }
  finish();
}

static void members(void) {
  begin_debug_info();
  LLVMMetadataRef owner = structure("", NULL, 0);
  describe(LLVMDIBuilderCreateMemberType(dib, owner, TEXT("m"), file, 3, 32, 16, 1ULL << 33,
                                         LLVMDIFlagPrivate, int_type));
  describe(
      LLVMDIBuilderCreateMemberType(dib, unit, NULL, 0, NULL, 0, 0, 0, 0, LLVMDIFlagZero, NULL));
  describe(LLVMDIBuilderCreateBitFieldMemberType(dib, owner, TEXT("bits"), file, 4, 3, 37, 32,
                                                 LLVMDIFlagPublic, int_type));
  describe(LLVMDIBuilderCreateStaticMemberType(dib, owner, TEXT("s"), file, 5, int_type,
                                               LLVMDIFlagProtected, int32(-9), 64));
  describe(LLVMDIBuilderCreateStaticMemberType(dib, owner, TEXT("t"), file, 5, int_type,
                                               LLVMDIFlagZero, LLVMConstReal(f64, 0.5), 0));
  describe(LLVMDIBuilderCreateInheritance(dib, owner, structure("base", NULL, 0), 128, 12,
                                          LLVMDIFlagVirtual));
  LLVMMetadataRef property = keep(LLVMDIBuilderCreateObjCProperty(
      dib, TEXT("p"), file, 6, TEXT("getP"), TEXT("setP:"), 2316, int_type));
  keep(LLVMDIBuilderCreateObjCProperty(dib, NULL, 0, NULL, 0, NULL, 0, NULL, 0, 0, NULL));
  describe(LLVMDIBuilderCreateObjCIVar(dib, TEXT("_p"), file, 7, 32, 16, 96, LLVMDIFlagPrivate,
                                       int_type, property));
  describe(LLVMDIBuilderCreateObjCIVar(dib, TEXT("_q"), NULL, 0, 0, 0, 0, LLVMDIFlagZero, int_type,
                                       NULL));
  finish();
}

static void composite_types(void) {
  begin_debug_info();
  LLVMMetadataRef base = describe(structure("", NULL, 0)), holder = structure("holder", NULL, 0),
                  field = member(file, "m", 2, int_type);
  describe(LLVMDIBuilderCreateStructType(dib, space(), TEXT("S"), file, 3, 128, 64,
                                         LLVMDIFlagTypePassByValue, base, NODES(field),
                                         DW_LANG_ObjC, holder, TEXT("_ZS")));
  describe(LLVMDIBuilderCreateUnionType(dib, space(), TEXT("U"), file, 5, 96, 32,
                                        LLVMDIFlagNonTrivial, NODES(field, field),
                                        DW_LANG_C_plus_plus, TEXT("_ZU")));
  describe(LLVMDIBuilderCreateUnionType(dib, unit, NULL, 0, NULL, 0, 0, 0, LLVMDIFlagZero, NULL, 0,
                                        0, NULL, 0));
  describe(LLVMDIBuilderCreateClassType(dib, space(), TEXT("C"), file, 6, 256, 128, 8,
                                        LLVMDIFlagPublic, base, NODES(field), holder,
                                        TUPLE(int_type), TEXT("_ZC")));
  describe(LLVMDIBuilderCreateClassType(dib, unit, NULL, 0, NULL, 0, 0, 0, 0, LLVMDIFlagZero, NULL,
                                        NULL, 0, NULL, NULL, NULL, 0));
  describe(LLVMDIBuilderCreateForwardDecl(dib, DW_TAG_class_type, TEXT("F"), space(), file, 7,
                                          DW_LANG_ObjC, 16, 8, TEXT("_ZF")));
  describe(LLVMDIBuilderCreateForwardDecl(dib, DW_TAG_enumeration_type, NULL, 0, unit, NULL, 0, 0,
                                          0, 0, NULL, 0));
  describe(structure("anything", NODES(int_type, NULL, string("text"), constant(1), file)));
  finish();
}

static void enumerations(void) {
  begin_debug_info();
  LLVMMetadataRef values[] = {
      LLVMDIBuilderCreateEnumerator(dib, TEXT("zero"), 0, 0),
      LLVMDIBuilderCreateEnumerator(dib, TEXT("lowest"), INT64_MIN, 0),
      LLVMDIBuilderCreateEnumerator(dib, TEXT("ones"), -1, 0),
      LLVMDIBuilderCreateEnumerator(dib, TEXT("ones"), -1, 1),
      LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision(dib, TEXT("ones"), 64,
                                                        (uint64_t[]){UINT64_MAX}, 0),
      LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision(dib, TEXT("ones"), 8, (uint64_t[]){0xff},
                                                        0),
      LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision(dib, TEXT("wide"), 128,
                                                        (uint64_t[]){1, UINT64_MAX}, 0),
      LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision(dib, TEXT("wide"), 130,
                                                        (uint64_t[]){1, UINT64_MAX, 7}, 1),
  };
  SHOW(LLVMGetDINodeTag(values[0]));
  for (int twice = 0; twice < 2; twice++)
    describe(LLVMDIBuilderCreateEnumerationType(dib, space(), TEXT("E"), file, 4, 64, 32, values,
                                                COUNT(values), int_type));
  LLVMDIBuilderCreateEnumerationType(dib, unit, NULL, 0, NULL, 0, 0, 0, NULL, 0, NULL);
  finish();
}

static void arrays(void) {
  begin_debug_info();
  LLVMMetadataRef range = LLVMDIBuilderGetOrCreateSubrange(dib, -2, 10),
                  open = LLVMDIBuilderGetOrCreateSubrange(dib, 0, -1);
  LLVMMetadataRef bound = variable(subprogram("f"), "n"),
                  computed = LLVMDIBuilderCreateExpression(
                      dib, LIST(uint64_t, DW_OP_push_object_address, DW_OP_deref));
  describe(LLVMDIBuilderCreateArrayType(dib, 320, 32, int_type, NODES(range, open)));
  describe(LLVMDIBuilderCreateArrayType(dib, 0, 0, int_type, NULL, 0));
  describe(LLVMDIBuilderCreateVectorType(dib, 128, 64, int_type, NODES(range)));
  describe(LLVMDIBuilderCreateDynamicArrayType(
      dib, space(), TEXT("D"), 3, file, 640, 16, int_type, NODES(open), computed, no_operations,
      LLVMDIBuilderCreateConstantValueExpression(dib, 1),
      LLVMDIBuilderCreateConstantValueExpression(dib, 2), constant(8)));
  describe(LLVMDIBuilderCreateDynamicArrayType(dib, unit, NULL, 0, 0, NULL, 0, 0, int_type, NULL, 0,
                                               NULL, NULL, NULL, NULL, NULL));
  describe(LLVMDIBuilderCreateSubrangeType(dib, space(), TEXT("R"), 4, file, 16, 8,
                                           LLVMDIFlagArtificial, int_type, constant(-1), bound,
                                           computed, constant(0)));
  describe(LLVMDIBuilderCreateSubrangeType(dib, unit, NULL, 0, 0, NULL, 0, 0, LLVMDIFlagZero, NULL,
                                           NULL, NULL, NULL, NULL));
  keep(LLVMDIBuilderGetOrCreateArray(dib, NODES(range, NULL, string("a"))));
  keep(LLVMDIBuilderGetOrCreateTypeArray(dib, NODES(NULL, int_type)));
  SHOW(LLVMDIBuilderGetOrCreateArray(dib, NULL, 0) ==
       LLVMDIBuilderGetOrCreateTypeArray(dib, NULL, 0));
  finish();
}

/* Sizes are operands, and bounds compare by value whatever their type. */
static void sizes_and_bounds(void) {
  begin_debug_info();
  enum { SIZE_OPERAND = 3, COUNT_OPERAND = 0 };
  LLVMMetadataRef absent =
      keep(LLVMDIBuilderCreateBasicType(dib, TEXT("t"), 8, DW_ATE_signed, LLVMDIFlagZero));
  SHOW(LLVMGetOperand(as_value(absent), SIZE_OPERAND));
  LLVMReplaceMDNodeOperandWith(as_value(absent), SIZE_OPERAND, no_operations);
  SHOW(absent);
  SHOW(LLVMDITypeGetSizeInBits(absent));
  LLVMReplaceMDNodeOperandWith(as_value(absent), SIZE_OPERAND, NULL);
  keep(LLVMDIBuilderCreateBasicType(dib, TEXT("t"), 0, DW_ATE_signed, LLVMDIFlagZero));

  keep(LLVMDIBuilderGetOrCreateSubrange(dib, 0, 4));
  LLVMReplaceMDNodeOperandWith(as_value(keep(LLVMDIBuilderGetOrCreateSubrange(dib, 0, 5))),
                               COUNT_OPERAND, constant(4));
  finish();
}

static void recursive_types(void) {
  begin_debug_info();
  LLVMMetadataRef forward = describe(LLVMDIBuilderCreateReplaceableCompositeType(
      dib, DW_TAG_union_type, TEXT("T"), space(), file, 2, DW_LANG_ObjC, 64, 32, LLVMDIFlagPrivate,
      TEXT("_ZT")));
  LLVMMetadataRef next = member(forward, "next", 3, pointer_to(forward));
  LLVMMetadataReplaceAllUsesWith(forward, structure("list", NODES(next)));

  LLVMMetadataRef tree = keep(structure("tree", NULL, 0));
  LLVMReplaceArrays(dib, &tree, NODES(member(tree, "left", 4, pointer_to(tree))));
  SHOW(tree == kept(1));

  /* Any temporary may stand for a type. */
  forward = temporary();
  keep(LLVMDIBuilderCreateTypedef(dib, forward, TEXT("late"), file, 5, forward, 0));
  LLVMMetadataReplaceAllUsesWith(forward, tree);
  finish();

  /* Finalising resolved the cycle, so a collision no longer merges. */
  keep(TUPLE(string("a"), kept(0)));
  LLVMReplaceMDNodeOperandWith(as_value(keep(TUPLE(string("b"), kept(0)))), 0, string("a"));
  SHOW_MODULE();
}

static void members_of_identified_types(void) {
  begin_debug_info();
  LLVMMetadataRef owners[] = {structure("", NULL, 0), structure("id", NULL, 0)};
  for (size_t i = 0; i < COUNT(owners); i++) {
    for (unsigned line = 1; line <= 2; line++) {
      keep(member(owners[i], "m", line, int_type));
      keep(member(owners[i], "", line, int_type));
      keep(LLVMDIBuilderCreateFunction(dib, owners[i], TEXT("f"), TEXT("_Zf"), file, line,
                                       signature, 0, 0, line, LLVMDIFlagZero, 0));
      keep(LLVMDIBuilderCreateFunction(dib, owners[i], TEXT("g"), NULL, 0, file, line, signature, 0,
                                       0, line, LLVMDIFlagZero, 0));
    }
  }
  LLVMMetadataRef forward = replaceable("");
  keep(member(forward, "m", 3, int_type));
  LLVMMetadataReplaceAllUsesWith(forward, owners[1]);
  finish();
}

const struct section debug_type_sections[] = {
    SECTION(basic_types),     SECTION(flags),
    SECTION(derived_types),   SECTION(members),
    SECTION(composite_types), SECTION(enumerations),
    SECTION(arrays),          SECTION(sizes_and_bounds),
    SECTION(recursive_types), SECTION(members_of_identified_types),
    END_OF_SECTIONS,
};
