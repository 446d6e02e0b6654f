// Values as metadata, and metadata as values.
#include "../check.h"

static MDValueRef variable(const char *name) {
  return MDModuleAddVariable(module, name, type("i8"));
}

static void a_wrapper_follows_its_value(void) {
  MDValueRef g = variable("g"), h = variable("h"), k = variable("k");
  CHECK(ValueAsMetadataGetIfExists(g) == NULL);
  MDRef wrapper = ValueAsMetadataGet(g), node = TUPLE(wrapper);
  CHECK(MDGetKind(wrapper) == ConstantAsMetadataKind && MDIsA(wrapper, ValueAsMetadataKind));

  CHECK(MDValueReplaceAllUsesWith(g, h) && ValueAsMetadataGetValue(wrapper) == h);
  CHECK(ValueAsMetadataGetIfExists(h) == wrapper && ValueAsMetadataGetIfExists(g) == NULL);
  MDRef other = ValueAsMetadataGet(k);
  CHECK(MDValueReplaceAllUsesWith(h, k) && MDGetSurvivor(wrapper) == other);

  CHECK(MDValueDelete(k) && MDNodeGetOperand(node, 0) == NULL);
  CHECK(MDNodeGetStorage(node) == MDDistinct);
  REFUSED(ValueAsMetadataGet(k), "has been deleted");
}

static void a_local_belongs_in_records_and_calls(void) {
  MDValueRef x = MDFunctionGetArgument(MDModuleAddFunction(module, "f", type("void (i32)")), 0);
  MDRef local = ValueAsMetadataGet(x), out[2];
  CHECK(MDGetKind(local) == LocalAsMetadataKind);
  REFUSED(TUPLE(local), "cannot be an operand of a node");
  MDRef list = DIArgListGet(context, MD_LIST(local, integer(32, 1)));
  CHECK(MDValueReplaceAllUsesWith(x, MDConstInt(type("i32"), 2)));
  CHECK(DIArgListGetArgs(list, out, 2) == 2 && out[0] == integer(32, 2));
  REFUSED(DIArgListGet(context, MD_LIST(string("s"))), "expected a ValueAsMetadata");
}

static void metadata_as_a_value_is_canonical_and_follows(void) {
  MDValueRef empty = MetadataAsValueGet(context, NULL);
  CHECK(MetadataAsValueGetMetadata(empty) == MDTupleGet(context, NULL, 0));
  CHECK(MetadataAsValueGet(context, TUPLE(NULL)) == empty);
  CHECK(MDValueGetKind(empty) == MDValueMetadata);
  MDValueRef one = MetadataAsValueGet(context, TUPLE(integer(32, 1)));
  CHECK(MetadataAsValueGetMetadata(one) == integer(32, 1));

  MDRef later = TEMPORARY(string("t"));
  MDValueRef waiting = MetadataAsValueGet(context, later);
  CHECK(ReplaceAllUsesWith(later, integer(32, 1)) && MDValueGetSurvivor(waiting) == one);
  REFUSED(ValueAsMetadataGet(one), "expected a constant, an argument or an instruction");
}

void test_wrappers(void) {
  a_wrapper_follows_its_value();
  a_local_belongs_in_records_and_calls();
  metadata_as_a_value_is_canonical_and_follows();
}
