// Basic and derived types.
#include "twins.h"

SECTION(basic_types) {
  t.begin();
  t.same(t.dib.createBasicType("bits", 32, DW_ATE_unsigned, DINode::FlagBigEndian, 7, 17),
         DIBasicTypeKind,
         {{"name", "bits"},
          {"size", 32},
          {"encoding", DW_ATE_unsigned},
          {"flags", DIFlagBigEndian},
          {"num_extra_inhabitants", 7},
          {"dataSize", 17}});
  t.same(t.dib.createUnspecifiedType("auto"), DIBasicTypeKind,
         {{"tag", DW_TAG_unspecified_type}, {"name", "auto"}});
  t.same(t.dib.createNullPtrType(), DIBasicTypeKind,
         {{"tag", DW_TAG_unspecified_type}, {"name", "decltype(nullptr)"}});
  auto variadic = t.dib.getOrCreateTypeArray({t.integer, t.dib.createUnspecifiedParameter()});
  t.same(t.dib.createSubroutineType(variadic, DINode::FlagLValueReference, DW_CC_LLVM_Swift),
         DISubroutineTypeKind,
         {{"types", t.list({t.integer, nullptr})},
          {"flags", DIFlagLValueReference},
          {"cc", DW_CC_LLVM_Swift}});
}

SECTION(fixed_point_types) {
  t.begin();
  t.same(t.dib.createBinaryFixedPointType("b", 16, 8, DW_ATE_signed_fixed, DINode::FlagZero, -4),
         DIFixedPointTypeKind,
         {{"name", "b"},
          {"size", 16},
          {"align", 8},
          {"encoding", DW_ATE_signed_fixed},
          {"kind", DIFixedPointBinary},
          {"factor", -4}});
  t.same(t.dib.createDecimalFixedPointType("d", 32, 0, DW_ATE_unsigned_fixed, DINode::FlagBigEndian,
                                           2),
         DIFixedPointTypeKind,
         {{"name", "d"},
          {"size", 32},
          {"encoding", DW_ATE_unsigned_fixed},
          {"flags", DIFlagBigEndian},
          {"kind", DIFixedPointDecimal},
          {"factor", 2}});
  const char *large = "100000000000000000000000";
  t.same(t.dib.createRationalFixedPointType("r", 64, 0, DW_ATE_signed_fixed, DINode::FlagZero,
                                            llvm::APInt(64, -3, true), llvm::APInt(128, large, 10)),
         DIFixedPointTypeKind,
         {{"name", "r"},
          {"size", 64},
          {"encoding", DW_ATE_signed_fixed},
          {"kind", DIFixedPointRational},
          {"numerator", -3},
          {"denominator", large}});
}

SECTION(string_types) {
  t.begin();
  auto length = t.variable(t.function());
  auto computed = t.expression({DW_OP_push_object_address, DW_OP_plus_uconst, 8});
  auto place = t.expression({DW_OP_push_object_address, DW_OP_deref});
  t.same(t.dib.createStringType("fixed", 80), DIStringTypeKind, {{"name", "fixed"}, {"size", 80}});
  t.same(t.dib.createStringType("assumed", length.theirs, place), DIStringTypeKind,
         {{"name", "assumed"}, {"stringLength", length}, {"stringLocationExpression", place}});
  t.same(t.dib.createStringType("deferred", computed.theirs), DIStringTypeKind,
         {{"name", "deferred"}, {"stringLengthExpression", computed}});
}

SECTION(pointers_and_qualifiers) {
  t.begin();
  auto notes = t.list({t.list({t.constant(8, 1)})});
  auto owner = t.declared(DW_TAG_class_type, "C");
  t.same(t.dib.createQualifiedType(DW_TAG_const_type, t.integer), DIDerivedTypeKind,
         {{"tag", DW_TAG_const_type}, {"baseType", t.integer}});
  auto pointer = t.same(t.dib.createPointerType(nullptr, 64), DIDerivedTypeKind,
                        {{"tag", DW_TAG_pointer_type}, {"size", 64}});
  t.same(t.dib.createPointerType(t.integer, 32, 16, 0, "near", nodes(notes)), DIDerivedTypeKind,
         {{"tag", DW_TAG_pointer_type},
          {"baseType", t.integer},
          {"size", 32},
          {"align", 16},
          {"dwarfAddressSpace", 0},
          {"name", "near"},
          {"annotations", notes}});
  t.same(t.dib.createPtrAuthQualifiedType(pointer, 2, true, 1234, false, true), DIDerivedTypeKind,
         {{"tag", DW_TAG_LLVM_ptrauth_type},
          {"baseType", pointer},
          {"ptrAuthKey", 2},
          {"ptrAuthIsAddressDiscriminated", true},
          {"ptrAuthExtraDiscriminator", 1234},
          {"ptrAuthAuthenticatesNullValues", true}});
  t.same(t.dib.createMemberPointerType(t.integer, owner, 64, 32, DINode::FlagSingleInheritance),
         DIDerivedTypeKind,
         {{"tag", DW_TAG_ptr_to_member_type},
          {"baseType", t.integer},
          {"extraData", owner},
          {"size", 64},
          {"align", 32},
          {"flags", DIFlagSingleInheritance}});
  t.same(t.dib.createReferenceType(DW_TAG_rvalue_reference_type, t.integer, 64, 8, 3),
         DIDerivedTypeKind,
         {{"tag", DW_TAG_rvalue_reference_type},
          {"baseType", t.integer},
          {"size", 64},
          {"align", 8},
          {"dwarfAddressSpace", 3}});
  t.keep(t.dib.createArtificialType(pointer), DINodeCloneWithFlags(pointer.ours, DIFlagArtificial));
  t.keep(t.dib.createObjectPointerType(pointer, false),
         DINodeCloneWithFlags(pointer.ours, DIFlagObjectPointer));
}

SECTION(named_types) {
  t.begin();
  auto alias =
      t.same(t.dib.createTypedef(t.integer, "alias", t.file, 3, t.unit, 64, DINode::FlagPublic),
             DIDerivedTypeKind,
             {{"tag", DW_TAG_typedef},
              {"baseType", t.integer},
              {"name", "alias"},
              {"line", 3},
              {"scope", t.unit},
              {"align", 64},
              {"flags", DIFlagPublic}});
  t.same(t.dib.createSetType(t.unit, "set", t.file, 4, 256, 8, t.integer), DIDerivedTypeKind,
         {{"tag", DW_TAG_set_type},
          {"name", "set"},
          {"line", 4},
          {"size", 256},
          {"align", 8},
          {"baseType", t.integer}});
  auto low = t.constant(32, -5);
  auto high = t.variable(t.function());
  auto stride = t.expression({DW_OP_constu, 2});
  t.same(t.dib.createSubrangeType("range", t.file, 5, t.unit, 8, 16, DINode::FlagArtificial,
                                  t.integer, low, high, stride, t.constant(64, 7)),
         DISubrangeTypeKind,
         {{"name", "range"},
          {"line", 5},
          {"scope", t.unit},
          {"size", 8},
          {"align", 16},
          {"flags", DIFlagArtificial},
          {"baseType", t.integer},
          {"lowerBound", low},
          {"upperBound", high},
          {"stride", stride},
          {"bias", 7}});
  for (int twice = 0; twice < 2; twice++) {
    t.dib.retainType(alias);
    DIBuilderRetainType(t.builder, alias.ours);
  }
}

SECTION(templates) {
  t.begin();
  auto three = t.constant(32, 3);
  auto type = t.same(t.dib.createTemplateTypeParameter(t.unit, "T", t.integer, true),
                     DITemplateTypeParameterKind,
                     {{"name", "T"}, {"type", t.integer}, {"defaulted", true}});
  auto value = t.same(
      t.dib.createTemplateValueParameter(t.unit, "N", t.integer, false, three.theirs->getValue()),
      DITemplateValueParameterKind, {{"name", "N"}, {"type", t.integer}, {"value", three}});
  t.same(t.dib.createTemplateTemplateParameter(t.unit, "C", nullptr, "vector", true),
         DITemplateValueParameterKind,
         {{"tag", DW_TAG_GNU_template_template_param},
          {"name", "C"},
          {"value", "vector"},
          {"defaulted", true}});
  auto both = t.list({type, value});
  t.same(t.dib.createTemplateParameterPack(t.unit, "Rest", nullptr, nodes(both)),
         DITemplateValueParameterKind,
         {{"tag", DW_TAG_GNU_template_parameter_pack}, {"name", "Rest"}, {"value", both}});
  t.same(t.dib.createTemplateAlias(t.integer, "A", t.file, 2, t.unit, nodes(both)),
         DIDerivedTypeKind,
         {{"tag", DW_TAG_template_alias},
          {"baseType", t.integer},
          {"name", "A"},
          {"line", 2},
          {"extraData", both}});
  auto owner = t.declared(DW_TAG_class_type, "C");
  t.dib.replaceArrays(owner.theirs, nullptr, nodes(both));
  DIBuilderAddElement(t.builder, owner.ours, type.ours);
  DIBuilderAddElement(t.builder, owner.ours, value.ours);
}
