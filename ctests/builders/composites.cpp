// Composite types and their elements.
#include "twins.h"

#include <llvm/ADT/APSInt.h>

SECTION(class_with_every_element) {
  t.begin();
  auto base = t.declared(DW_TAG_structure_type, "Base"), owner = t.declared(DW_TAG_class_type, "C");
  auto computed = t.expression({DW_OP_push_object_address, DW_OP_deref});
  auto nine = t.constant(32, 9);
  auto elements = t.list({
      t.element(t.dib.createInheritance(owner, base, 64, 8, DINode::FlagVirtual), owner,
                DIDerivedTypeKind,
                {{"tag", DW_TAG_inheritance},
                 {"baseType", base},
                 {"offset", 64},
                 {"extraData", t.constant(32, 8)},
                 {"flags", DIFlagVirtual}}),
      t.element(t.dib.createFriend(owner, base), owner, DIDerivedTypeKind,
                {{"tag", DW_TAG_friend}, {"baseType", base}}),
      t.element(t.dib.createMemberType(owner, "m", t.file, 6, 32, 16, 128, DINode::FlagPrivate,
                                       t.integer),
                owner, DIDerivedTypeKind,
                {{"name", "m"},
                 {"line", 6},
                 {"size", 32},
                 {"align", 16},
                 {"offset", 128},
                 {"flags", DIFlagPrivate},
                 {"baseType", t.integer}}),
      t.element(t.dib.createMemberType(owner, "moving", t.file, 7, computed, 0, computed,
                                       DINode::FlagZero, t.integer),
                owner, DIDerivedTypeKind,
                {{"name", "moving"},
                 {"line", 7},
                 {"size", computed},
                 {"offset", computed},
                 {"baseType", t.integer}}),
      t.element(t.dib.createBitFieldMemberType(owner, "bits", t.file, 8, 3, 165, 160,
                                               DINode::FlagZero, t.integer),
                owner, DIDerivedTypeKind,
                {{"name", "bits"},
                 {"line", 8},
                 {"size", 3},
                 {"offset", 165},
                 {"extraData", t.constant(64, 160)},
                 {"flags", DIFlagBitField},
                 {"baseType", t.integer}}),
      t.element(t.dib.createBitFieldMemberType(owner, "more", t.file, 8, computed, computed, 0,
                                               DINode::FlagZero, t.integer),
                owner, DIDerivedTypeKind,
                {{"name", "more"},
                 {"line", 8},
                 {"size", computed},
                 {"offset", computed},
                 {"extraData", t.constant(64, 0)},
                 {"flags", DIFlagBitField},
                 {"baseType", t.integer}}),
      t.element(t.dib.createStaticMemberType(owner, "s", t.file, 9, t.integer, DINode::FlagZero,
                                             nine.theirs->getValue(), DW_TAG_variable, 64),
                owner, DIDerivedTypeKind,
                {{"tag", DW_TAG_variable},
                 {"name", "s"},
                 {"line", 9},
                 {"baseType", t.integer},
                 {"flags", DIFlagStaticMember},
                 {"extraData", nine},
                 {"align", 64}}),
  });
  t.dib.replaceArrays(owner.theirs, nodes(elements));
  t.dib.replaceVTableHolder(owner.theirs, owner);
  MDNodeSetField(owner.ours, Field("vtableHolder", owner));
}

SECTION(methods) {
  t.begin();
  auto owner = t.declared(DW_TAG_class_type, "C");
  auto thrown = t.list({t.integer});
  auto declaration =
      t.element(t.dib.createMethod(owner, "run", "_ZN1C3runEv", t.file, 6, t.signature, 2, -8,
                                   owner, DINode::FlagPublic, DISubprogram::SPFlagPureVirtual,
                                   nullptr, thrown.theirs),
                owner, DISubprogramKind,
                {{"name", "run"},
                 {"linkageName", "_ZN1C3runEv"},
                 {"line", 6},
                 {"scopeLine", 6},
                 {"type", t.signature},
                 {"virtualIndex", 2},
                 {"thisAdjustment", -8},
                 {"containingType", owner},
                 {"flags", DIFlagPublic},
                 {"spFlags", DISPFlagPureVirtual},
                 {"thrownTypes", thrown}});
  t.dib.replaceArrays(owner.theirs, nodes(t.list({declaration})));
  auto definition =
      t.same(t.dib.createFunction(owner, "run", "_ZN1C3runEv", t.file, 20, t.signature, 21,
                                  DINode::FlagZero, DISubprogram::SPFlagDefinition, nullptr,
                                  declaration, nullptr, nullptr, "target", true),
             DISubprogramKind,
             {{"scope", owner},
              {"name", "run"},
              {"linkageName", "_ZN1C3runEv"},
              {"line", 20},
              {"type", t.signature},
              {"scopeLine", 21},
              {"spFlags", DISPFlagDefinition},
              {"declaration", declaration},
              {"targetFuncName", "target"},
              {"keyInstructions", true}});
  t.keep(t.dib.createArtificialSubprogram(definition),
         DINodeCloneWithFlags(definition.ours, DIFlagArtificial));
}

SECTION(whole_composites) {
  t.begin();
  auto space = t.space();
  auto property = t.same(t.dib.createObjCProperty("p", t.file, 2, "get", "set:", 12, t.integer),
                         DIObjCPropertyKind,
                         {{"name", "p"},
                          {"line", 2},
                          {"getter", "get"},
                          {"setter", "set:"},
                          {"attributes", 12},
                          {"type", t.integer}});
  auto members = t.list({t.same(
      t.dib.createObjCIVar("_p", t.file, 3, 32, 8, 64, DINode::FlagZero, t.integer, property),
      DIDerivedTypeKind,
      {{"tag", DW_TAG_member},
       {"name", "_p"},
       {"scope", t.file},
       {"line", 3},
       {"size", 32},
       {"align", 8},
       {"offset", 64},
       {"baseType", t.integer},
       {"extraData", property}})});
  auto opaque = t.same(t.dib.createForwardDecl(DW_TAG_enumeration_type, "F", t.unit, t.file, 4, 0,
                                               8, 0, "_F", DW_APPLE_ENUM_KIND_Closed),
                       DICompositeTypeKind,
                       {{"tag", DW_TAG_enumeration_type},
                        {"name", "F"},
                        {"line", 4},
                        {"size", 8},
                        {"flags", DIFlagFwdDecl},
                        {"identifier", "_F"},
                        {"enumKind", DW_APPLE_ENUM_KIND_Closed}});
  auto plain = t.same(t.dib.createStructType(space, "S", t.file, 5, 128, 64,
                                             DINode::FlagTypePassByValue, nullptr, nodes(members),
                                             DW_LANG_Swift, nullptr, "_S", opaque, 3),
                      DICompositeTypeKind,
                      {{"tag", DW_TAG_structure_type},
                       {"scope", space},
                       {"name", "S"},
                       {"line", 5},
                       {"size", 128},
                       {"align", 64},
                       {"flags", DIFlagTypePassByValue},
                       {"elements", members},
                       {"runtimeLang", DW_LANG_Swift},
                       {"identifier", "_S"},
                       {"specification", opaque},
                       {"num_extra_inhabitants", 3}});
  auto size = t.variable(t.function());
  t.same(t.dib.createStructType(t.unit, "D", t.file, 6, size, 0, DINode::FlagZero, nullptr,
                                nodes(members)),
         DICompositeTypeKind,
         {{"tag", DW_TAG_structure_type},
          {"name", "D"},
          {"line", 6},
          {"size", size},
          {"elements", members}});
  t.same(t.dib.createClassType(t.unit, "C", t.file, 7, 256, 32, 16, DINode::FlagZero, plain,
                               nodes(members), 0, plain, t.list({}), "_C"),
         DICompositeTypeKind,
         {{"tag", DW_TAG_class_type},
          {"name", "C"},
          {"line", 7},
          {"size", 256},
          {"align", 32},
          {"offset", 16},
          {"baseType", plain},
          {"elements", members},
          {"vtableHolder", plain},
          {"templateParams", t.list({})},
          {"identifier", "_C"}});
  t.same(t.dib.createUnionType(t.unit, "U", t.file, 8, 32, 0, DINode::FlagZero, nodes(members)),
         DICompositeTypeKind,
         {{"tag", DW_TAG_union_type},
          {"name", "U"},
          {"line", 8},
          {"size", 32},
          {"elements", members}});
}

SECTION(cycle_through_a_temporary) {
  t.begin();
  const Field declared[] = {{"tag", DW_TAG_structure_type}, {"name", "L"}};
  Twin<llvm::DICompositeType> forward{
      t.dib.createReplaceableCompositeType(DW_TAG_structure_type, "L", t.unit, nullptr, 0),
      MDNodeGetTemporary(t.context, DICompositeTypeKind, declared, 2)};
  auto members = t.list({t.same(
      t.dib.createMemberType(forward, "next", nullptr, 0, 64, 0, 0, DINode::FlagZero, forward),
      DIDerivedTypeKind,
      {{"tag", DW_TAG_member},
       {"scope", forward},
       {"name", "next"},
       {"size", 64},
       {"baseType", forward}})});
  auto whole =
      t.same(t.dib.createStructType(t.unit, "L", nullptr, 0, 64, 0, DINode::FlagZero, nullptr,
                                    nodes(members)),
             DICompositeTypeKind,
             {{"tag", DW_TAG_structure_type}, {"name", "L"}, {"size", 64}, {"elements", members}});
  t.dib.replaceTemporary(llvm::TempMDNode(forward.theirs), whole.theirs);
  ReplaceAllUsesWith(forward.ours, whole.ours);
  MDModuleFinalizeDebugInfo(t.module);
  if (!MDNodeIsResolved(whole.ours))
    fail("the cycle is not resolved");
}

SECTION(variant_parts) {
  t.begin();
  auto owner = t.declared(DW_TAG_structure_type, "Option");
  auto one = t.constant(8, 1);
  auto tag = t.same(
      t.dib.createMemberType(owner, "", nullptr, 0, 8, 0, 0, DINode::FlagArtificial, t.integer),
      DIDerivedTypeKind,
      {{"tag", DW_TAG_member},
       {"scope", owner},
       {"size", 8},
       {"flags", DIFlagArtificial},
       {"baseType", t.integer}});
  auto some =
      t.same(t.dib.createVariantMemberType(owner, "Some", t.file, 6, 64, 32, 8,
                                           one.theirs->getValue(), DINode::FlagZero, t.integer),
             DIDerivedTypeKind,
             {{"tag", DW_TAG_member},
              {"scope", owner},
              {"name", "Some"},
              {"line", 6},
              {"size", 64},
              {"align", 32},
              {"offset", 8},
              {"extraData", one},
              {"baseType", t.integer}});
  auto fields = t.list({some});
  const Field variant[] = {{"tag", DW_TAG_variant}, {"scope", owner}, {"elements", fields}};
  auto several =
      t.same(t.dib.createVariantMemberType(owner, nodes(fields), one.theirs->getValue(), t.integer),
             DIDerivedTypeKind,
             {{"tag", DW_TAG_member},
              {"scope", owner},
              {"extraData", one},
              {"baseType", DIBuilderCreateNode(t.builder, DICompositeTypeKind, variant, 3)}});
  auto variants = t.list({some, several});
  auto part = t.element(t.dib.createVariantPart(owner, "", t.file, 7, 64, 32, DINode::FlagZero, tag,
                                                nodes(variants), "_V"),
                        owner, DICompositeTypeKind,
                        {{"tag", DW_TAG_variant_part},
                         {"line", 7},
                         {"size", 64},
                         {"align", 32},
                         {"discriminator", tag},
                         {"elements", variants},
                         {"identifier", "_V"}});
  t.dib.replaceArrays(owner.theirs, nodes(t.list({part})));
}

SECTION(enumerations) {
  t.begin();
  const char *large = "-1208925819614629174706176";
  auto values = t.list({
      t.same(t.dib.createEnumerator("low", -2), DIEnumeratorKind, {{"name", "low"}, {"value", -2}}),
      t.same(t.dib.createEnumerator("top", UINT64_MAX, true), DIEnumeratorKind,
             {{"name", "top"}, {"value", UINT64_MAX}, {"isUnsigned", true}}),
      t.same(t.dib.createEnumerator("wide", llvm::APSInt(large)), DIEnumeratorKind,
             {{"name", "wide"}, {"value", large}}),
  });
  t.same(t.dib.createEnumerationType(t.unit, "E", t.file, 3, 32, 16, nodes(values), t.integer,
                                     DW_LANG_ObjC, "_E", true, DW_APPLE_ENUM_KIND_Open),
         DICompositeTypeKind,
         {{"tag", DW_TAG_enumeration_type},
          {"name", "E"},
          {"line", 3},
          {"size", 32},
          {"align", 16},
          {"elements", values},
          {"baseType", t.integer},
          {"runtimeLang", DW_LANG_ObjC},
          {"identifier", "_E"},
          {"flags", DIFlagEnumClass},
          {"enumKind", DW_APPLE_ENUM_KIND_Open}});
}

SECTION(arrays) {
  t.begin();
  auto length = t.variable(t.function());
  auto load = t.expression({DW_OP_push_object_address, DW_OP_deref}),
       two = t.expression({DW_OP_consts, 2});
  auto fixed = t.list(
      {t.same(t.dib.getOrCreateSubrange(1, 4), DISubrangeKind, {{"lowerBound", 1}, {"count", 4}})});
  auto variable = t.list({
      t.same(t.dib.getOrCreateSubrange(0, length), DISubrangeKind,
             {{"lowerBound", 0}, {"count", length}}),
      t.same(t.dib.getOrCreateSubrange(nullptr, length, load, two), DISubrangeKind,
             {{"lowerBound", length}, {"upperBound", load}, {"stride", two}}),
      t.same(t.dib.getOrCreateGenericSubrange(length.theirs, two.theirs, nullptr, load.theirs),
             DIGenericSubrangeKind, {{"count", length}, {"lowerBound", 2}, {"stride", load}}),
  });
  t.same(t.dib.createArrayType(128, 32, t.integer, nodes(fixed)), DICompositeTypeKind,
         {{"tag", DW_TAG_array_type},
          {"size", 128},
          {"align", 32},
          {"baseType", t.integer},
          {"elements", fixed}});
  t.same(t.dib.createArrayType(t.unit, "A", t.file, 2, 0, 0, t.integer, nodes(variable),
                               load.theirs, length.theirs, two.theirs, load.theirs,
                               t.constant(32, 4)),
         DICompositeTypeKind,
         {{"tag", DW_TAG_array_type},
          {"name", "A"},
          {"line", 2},
          {"baseType", t.integer},
          {"elements", variable},
          {"dataLocation", load},
          {"associated", length},
          {"allocated", two},
          {"rank", load},
          {"bitStride", t.constant(32, 4)}});
  t.same(t.dib.createVectorType(128, 0, t.integer, nodes(fixed), two), DICompositeTypeKind,
         {{"tag", DW_TAG_array_type},
          {"size", 128},
          {"flags", DIFlagVector},
          {"baseType", t.integer},
          {"elements", fixed},
          {"bitStride", two}});
}
