/* Steps that make debug types, forward declarations and the cycles between them. */
#include "program.h"

enum { MAX_ELEMENTS = 3, FIRST_OWN_LINE = 1000 };

/* Each expands to a pointer and a length. */
#define NAME any_name(), !one_in(6)
#define IDENTIFIER any_name(), one_in(2)

static LLVMMetadataRef any_type(void) {
  struct temporaries *forward = &program.forward_types;
  return forward->count && one_in(2) ? forward->nodes[below(forward->count)] : pick(TYPES);
}

static LLVMMetadataRef type_or_null(void) { return one_in(2) ? any_type() : NULL; }

LLVMMetadataRef any_scope(void) {
  switch (below(program.variety + 3)) {
  case 0:
    return program.unit;
  case 1:
  case 2:
    return any_type();
  case 3:
    return pick(DEFINITIONS);
  case 4:
    return pick(SPACES);
  case 5:
    return pick(FILES);
  default:
    return pick(LOCAL_SCOPES);
  }
}

static LLVMDIFlags any_flags(void) {
  static const LLVMDIFlags flags[] = {LLVMDIFlagZero, LLVMDIFlagZero, LLVMDIFlagPublic,
                                      LLVMDIFlagArtificial};
  return flags[small_number()];
}

static unsigned any_size(void) { return 8 * small_number(); }

static unsigned fill(LLVMMetadataRef elements[MAX_ELEMENTS], enum pool pool) {
  unsigned count = program.pools[pool].count ? below(MAX_ELEMENTS + 1) : 0;
  for (unsigned i = 0; i < count; i++)
    elements[i] = pick(pool);
  return count;
}

static LLVMMetadataRef new_derived_type(LLVMDIBuilderRef dib) {
  switch (below(10)) {
  case 0:
    return LLVMDIBuilderCreateQualifiedType(
        dib, one_in(2) ? DW_TAG_const_type : DW_TAG_volatile_type, any_type());
  case 1:
    return LLVMDIBuilderCreateReferenceType(dib, DW_TAG_reference_type, any_type());
  case 2:
    return LLVMDIBuilderCreateTypedef(dib, any_type(), NAME, pick(FILES), small_number(),
                                      any_scope(), any_size());
  case 3:
    return LLVMDIBuilderCreateMemberPointerType(dib, any_type(), any_type(), any_size(), any_size(),
                                                any_flags());
  case 4:
    return LLVMDIBuilderCreateSetType(dib, any_scope(), NAME, pick(FILES), small_number(),
                                      any_size(), any_size(), any_type());
  case 5:
    return LLVMDIBuilderCreateArtificialType(dib, pick(TYPES));
  case 6:
    return LLVMDIBuilderCreateObjectPointerType(dib, pick(TYPES), one_in(2));
  default:
    return LLVMDIBuilderCreatePointerType(dib, any_type(), 64, any_size(), small_number(), NULL, 0);
  }
}

static LLVMMetadataRef new_member(LLVMDIBuilderRef dib) {
  LLVMMetadataRef owner = one_in(3) ? pick(DEFINITIONS) : any_type(), file = pick(FILES);
  switch (below(9)) {
  case 0:
    return LLVMDIBuilderCreateBitFieldMemberType(dib, owner, NAME, file, small_number(), 3,
                                                 any_size(), any_size(), any_flags(), any_type());
  case 1:
    return LLVMDIBuilderCreateStaticMemberType(
        dib, owner, NAME, file, small_number(), any_type(), any_flags(),
        LLVMConstInt(program.i32, small_number(), 0), any_size());
  case 2:
    return LLVMDIBuilderCreateInheritance(dib, any_type(), any_type(), any_size(), small_number(),
                                          any_flags());
  case 3:
    return LLVMDIBuilderCreateObjCIVar(dib, NAME, file, small_number(), any_size(), any_size(),
                                       any_size(), any_flags(), any_type(),
                                       LLVMDIBuilderCreateObjCProperty(dib, NAME, file,
                                                                       small_number(), NAME, NAME,
                                                                       small_number(), any_type()));
  case 4:
  case 5:
    return LLVMDIBuilderCreateFunction(dib, owner, NAME, NAME, file, small_number(),
                                       pick(SIGNATURES), 0, 0, small_number(), any_flags(), 0);
  default:
    return LLVMDIBuilderCreateMemberType(dib, owner, NAME, file, small_number(), any_size(), 0,
                                         any_size(), any_flags(), any_type());
  }
}

static LLVMMetadataRef new_composite(LLVMDIBuilderRef dib, unsigned line) {
  LLVMMetadataRef members[MAX_ELEMENTS], file = pick(FILES);
  unsigned count = fill(members, MEMBERS);
  switch (below(4)) {
  case 0:
    return LLVMDIBuilderCreateUnionType(dib, any_scope(), NAME, file, line, any_size(), any_size(),
                                        any_flags(), members, count, 0, IDENTIFIER);
  case 1:
    return LLVMDIBuilderCreateClassType(dib, any_scope(), NAME, file, line, any_size(), any_size(),
                                        any_size(), any_flags(), type_or_null(), members, count,
                                        type_or_null(), NULL, IDENTIFIER);
  default:
    return LLVMDIBuilderCreateStructType(dib, any_scope(), NAME, file, line, any_size(), any_size(),
                                         any_flags(), type_or_null(), members, count, 0,
                                         type_or_null(), IDENTIFIER);
  }
}

static LLVMMetadataRef new_array(LLVMDIBuilderRef dib) {
  LLVMMetadataRef range =
      LLVMDIBuilderGetOrCreateSubrange(dib, small_number(), (int64_t)small_number() - 1);
  switch (below(4)) {
  case 0:
    return LLVMDIBuilderCreateVectorType(dib, any_size(), any_size(), any_type(), &range, 1);
  case 1:
    return LLVMDIBuilderCreateDynamicArrayType(
        dib, any_scope(), NAME, small_number(), pick(FILES), any_size(), any_size(), any_type(),
        &range, 1, any_expression(), NULL, any_expression(), NULL, small_constant());
  case 2:
    return LLVMDIBuilderCreateSubrangeType(
        dib, any_scope(), NAME, small_number(), pick(FILES), any_size(), any_size(), any_flags(),
        any_type(), small_constant(), pick(VARIABLES), any_expression(), NULL);
  default:
    return LLVMDIBuilderCreateArrayType(dib, any_size(), any_size(), any_type(), &range, 1);
  }
}

static LLVMMetadataRef new_enumeration(LLVMDIBuilderRef dib) {
  LLVMMetadataRef values[] = {
      LLVMDIBuilderCreateEnumerator(dib, any_name(), 1, -(int64_t)small_number(),
                                    small_number() & 1),
      LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision(
          dib, any_name(), 1, 64 << (small_number() & 1), (uint64_t[]){small_number(), 1}, 0),
  };
  return LLVMDIBuilderCreateEnumerationType(dib, any_scope(), NAME, pick(FILES), small_number(), 32,
                                            0, values, below(3), type_or_null());
}

/* A type that refers to no other, and so closes no cycle. */
static LLVMMetadataRef new_leaf(LLVMDIBuilderRef dib) {
  switch (below(6)) {
  case 0:
    return LLVMDIBuilderCreateUnspecifiedType(dib, any_name(), 1);
  case 1:
    return LLVMDIBuilderCreateNullPtrType(dib);
  case 2:
    return LLVMDIBuilderCreateBasicType(dib, any_name(), 1, any_size(), DW_ATE_signed, any_flags());
  default:
    return LLVMDIBuilderCreateForwardDecl(dib, DW_TAG_structure_type, NAME, NULL, pick(FILES),
                                          small_number(), 0, any_size(), 0, IDENTIFIER);
  }
}

static LLVMMetadataRef new_defined_type(void) {
  return put(DEFINITIONS, new_composite(program.dib, FIRST_OWN_LINE + program.serial++));
}

static void add_forward_type(LLVMDIBuilderRef dib) {
  struct temporaries *forward = &program.forward_types;
  if (forward->count == MAX_TEMPORARIES)
    return;
  LLVMMetadataRef type = LLVMDIBuilderCreateReplaceableCompositeType(
      dib, DW_TAG_structure_type, NAME, program.unit, pick(FILES), small_number(), 0, any_size(), 0,
      LLVMDIFlagFwdDecl, IDENTIFIER);
  forward->nodes[forward->count++] = type;
}

/* Every cycle passes through one of DEFINITIONS, for the reason given in tuples.c. */
void replace_forward_type(void) {
  struct temporaries *forward = &program.forward_types;
  if (forward->count == 0)
    return;
  LLVMMetadataRef replacement = one_in(2)   ? new_defined_type()
                                : one_in(2) ? pick(DEFINITIONS)
                                            : NULL;
  LLVMMetadataRef replaced = take_temporary(forward);
  if (!replacement)
    replacement = forward->count && one_in(2) ? forward->nodes[below(forward->count)]
                                              : put(TYPES, new_leaf(program.dib));
  LLVMMetadataReplaceAllUsesWith(replaced, replacement);
}

static void replace_members(LLVMDIBuilderRef dib) {
  LLVMMetadataRef members[MAX_ELEMENTS], type = pick(DEFINITIONS);
  if (type)
    LLVMReplaceArrays(dib, &type, members, fill(members, MEMBERS));
}

void type_step(void) {
  LLVMDIBuilderRef dib = program.dib;
  LLVMMetadataRef types[MAX_ELEMENTS];
  unsigned choice = below(20);
  if (choice < 4)
    put(TYPES, new_derived_type(dib));
  else if (choice < 9)
    put(MEMBERS, new_member(dib));
  else if (choice < 11)
    add_forward_type(dib);
  else if (choice < 13)
    replace_forward_type();
  else if (choice == 13)
    put(TYPES, new_composite(dib, small_number()));
  else if (choice == 14)
    put(TYPES, new_array(dib));
  else if (choice == 15)
    put(TYPES, new_enumeration(dib));
  else if (choice == 16)
    put(TYPES, one_in(2) ? new_leaf(dib) : new_defined_type());
  else if (choice == 17)
    put(SIGNATURES,
        LLVMDIBuilderCreateSubroutineType(dib, NULL, types, fill(types, TYPES), any_flags()));
  else if (choice == 18)
    put(OTHERS, (one_in(2) ? LLVMDIBuilderGetOrCreateArray : LLVMDIBuilderGetOrCreateTypeArray)(
                    dib, (LLVMMetadataRef[]){any_type(), type_or_null()}, 2));
  else
    replace_members(dib);
}
