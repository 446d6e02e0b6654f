// The parts of <irmeta.hpp> beyond its core. What the C functions compute is tested elsewhere.
#include "cpp_check.h"

static const char *const program = R"(
define i32 @f(i32 %x) !dbg !2 {
    #dbg_value(i32 %x, !4, !DIExpression(), !3)
  %y = add i32 %x, 1, !dbg !3, !note !{}
  ret i32 %y, !dbg !3
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!9}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/build")
!2 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !DISubroutineType(types: !{!6, !6}), unit: !0)
!3 = !DILocation(line: 2, scope: !2)
!4 = !DILocalVariable(name: "x", arg: 1, scope: !2, type: !5)
!5 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 32)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{i32 2, !"Debug Info Version", i32 3}
)";

static bool has(std::string_view text, std::string_view part) {
  return text.find(part) != text.npos;
}

static Module edited(const char *name, std::string_view old, std::string_view replacement) {
  std::string text = program;
  return Context().readModule(name, text.replace(text.find(old), old.size(), replacement));
}

static void expressions_are_edited() {
  Context context;
  using Elements = std::vector<std::uint64_t>;
  Expression empty = context.expression(), field = empty.appendOffset(8).append({DW_OP_deref});
  CHECK(field.elements() == Elements{DW_OP_plus_uconst, 8, DW_OP_deref} && field.isValid() &&
        !field.fault());
  CHECK(has(*Expression(context.expression({DW_OP_constu})).fault(), "DW_OP_constu"));
  CHECK(field.extractLeadingOffset() ==
        std::pair(empty.prependOpcodes({DW_OP_deref}), std::int64_t(8)));
  Expression half = field.createFragment(16, 32);
  CHECK(half.fragmentInfo()->offset == 16 && half.fragmentInfo()->size == 32 &&
        !field.fragmentInfo());
  CHECK(half.convertToUndef() == empty.createFragment(16, 32));
  Expression listed = field.convertToVariadic();
  CHECK(listed != field && listed.isEqual(field) && !listed.isEqual(field, true) &&
        listed.convertToNonVariadic() == field);
  CHECK(listed.replaceArg(0, 2).elements()[1] == 1 &&
        listed.appendOpsToArg({DW_OP_neg}, 0).elements()[2] == DW_OP_neg);
  CHECK(empty.prependOpcodes({DW_OP_plus_uconst, 0}).foldConstantMath() == empty);
  auto [rest, number] = empty.appendExt(8, 16, true).constantFold(context.intType(8).constInt(-2));
  CHECK(number == context.intType(16).constInt(-2) && rest == empty.appendToStack({}));
  CHECK(field.prependOpcodes({DW_OP_constu, 3, DW_OP_swap, DW_OP_xderef}).extractAddressClass() ==
        std::pair(field, std::uint64_t(3)));
}

static void hints_are_made_and_combined() {
  Context context;
  Hints hints(context);
  Metadata root = hints.tbaaRoot("r"), number = hints.tbaaScalar("int", root);
  Metadata pair = hints.tbaaStruct("P", {{number, 0, 0}, {number, 4, 0}}),
           tag = hints.tbaaTag(pair, number, 4);
  CHECK(combine(MDCombineTBAA, tag, hints.tbaaTag(pair, number, 0)) ==
        hints.tbaaTag(number, number, 0));
  Metadata sized = hints.tbaaSizedType("int", root, 4);
  CHECK(hints.tbaaSizedTag(sized, sized, 0, 4).numOperands() == 4 &&
        hints.tbaaCopy({{tag, 0, 4}}).operand(2) == tag);
  Metadata scope = hints.aliasScope("s", hints.aliasDomain("d")),
           own = hints.anonymousAliasScope("t", hints.anonymousAliasDomain());
  CHECK(own.operand(0) == own && hints.aliasScopeList({scope, own}) == context.tuple({scope, own}));
  Metadata loop = hints.loopID(
      {hints.loopHint(MDLoopUnrollDisable), hints.parallelAccesses({hints.accessGroup()})});
  CHECK(loop.operand(1).operand(0).string() == "llvm.loop.unroll.disable" &&
        loop.numOperands() == 3);
  Type byte = context.intType(8);
  CHECK(hints.range(byte.constInt(0), byte.constInt(2)).print() == "!0 = !{i8 0, i8 2}");
  CHECK(has(hints.branchWeights({1, 9}).print(), "i32 1, i32 9") &&
        hints.likelyBranchWeights() != hints.likelyBranchWeights(false));
  CHECK(has(hints.entryCount(7).print(), "i64 7") && has(hints.fpMath(2.5f).print(), "2.5"));
  Module module = context.readModule("f.ll", program);
  CHECK(hints.callees({module.global("f")}).operand(0).value() == module.global("f"));
}

static void metadata_is_mapped_and_found() {
  Context context, other;
  Module module = context.readModule("f.ll", program);
  Metadata old = context.string("old"), now = context.string("new");
  CHECK(Replacements{{old, now}}.map(context.tuple({old})) == context.tuple({now}));
  CHECK(Replacements().copyInto(other, context.tuple({old})) == other.tuple({other.string("old")}));
  Metadata function = findNodes(module, DISubprogramKind).at(0), here = location(2, 5, function);
  CHECK(context.typeName(function.getMetadata("type"), DW_LANG_C11) == "int (int)");
  CHECK(mergedLocation(here, location(2, 9, function)) == location(2, 0, function));
  std::uint32_t bits = *Discriminator{1, 2, 3}.encode();
  CHECK(Discriminator::decode(discriminator(withDiscriminator(here, bits))).copy == 3 &&
        !Discriminator{5000}.encode());
  CHECK(printNumber(DIDerivedTypeKind, "tag", parseNumber(DIDerivedTypeKind, "tag", "13")) ==
        "DW_TAG_member");

  Value x = module.global("f").argument(0), one = context.intType(32).constInt(1);
  Record record = x.recordUsers().at(0);
  CHECK(record.setOperand(MDOperandValue, context.argList({x.asMetadata()})) &&
        *record.replaceValue(x, one) && x.recordUsers().empty());
  CHECK(!record.isKilled() && record.kill() && record.isKilled() &&
        assignmentRecords(context.distinctNode(DIAssignIDKind, {})).empty());

  CHECK(!context.hasTypeMap() && context.useTypeMap());
  Metadata type = context.enterType({{"tag", DW_TAG_class_type}, {"identifier", "id"}});
  CHECK(type && context.identifiedType("id") == type);
}

static void a_speller_copies_its_texts() {
  Context context;
  Module module = context.readModule("f.ll", program);
  Metadata variable = findNodes(module, DILocalVariableKind).at(0),
           here = findNodes(module, DILocationKind).at(0), as_is = context.expression();
  Metadata label =
      context.node(DILabelKind, {{"scope", variable.getMetadata("scope")}, {"name", "l"}});
  Module own = context.createModule("own");
  Speller speller(own);
  CHECK(speller.spell(here) == "!0" && speller.attachment("dbg", here) == ", !dbg !0" &&
        speller.functionAttachment("x", here) == " !x !0");
  CHECK(has(speller.valueRecord("i32 %x", variable, as_is, here), "#dbg_value(i32 %x") &&
        has(speller.declareRecord("ptr %p", variable, as_is, here), "#dbg_declare(ptr %p"));
  CHECK(has(speller.declareValueRecord("i32 %x", variable, as_is, here), "#dbg_declare_value(") &&
        has(speller.labelRecord(label, here), "#dbg_label("));
  CHECK(has(speller.assignRecord("i32 %x", variable, as_is,
                                 context.distinctNode(DIAssignIDKind, {}), "ptr %p", as_is, here),
            "ptr %p"));
  CHECK(has(speller.definitions(), "!0 = !DILocation(line: 2"));
}

static void results_outlive_their_modules() {
  Findings findings(edited("bad.ll", "line: 2, scope: !2", "line: 2, scope: !1"));
  Finding first = findings.all().at(0);
  CHECK(findings.errorCount() > 0 && first.severity == MDSeverityError && first.file == "bad.ll" &&
        first.line > 0 && has(findings.print(), first.message));

  Module before = edited("a.ll", "S", "S"),
         after = edited("b.ll", "\"S\", size: 32", "\"S\", size: 64, line: 3");
  CHECK(Findings(before, 22).all().empty() && Findings(before, before.global("f")).all().empty());
  CHECK(Diff(before, after).all().size() == 2 &&
        Diff(before, after, MDDiffOnlyFunctions).all().empty());
  CHECK(Diff(before, edited("c.ll", ", !note !{}", ""), 0, {"note"}).all().empty());
  Diff layout(before, after, MDDiffOnlyTypes | MDDiffIgnoreLines);
  Difference size = layout.all().at(0);
  CHECK(size.field == "size" && size.oldValue == "32" && size.newValue == "64");
  CHECK(layout.print() == "struct S: size 32 -> 64\n" &&
        layout.printSummary() == "1 changed size\n");

  Statistics statistics(before);
  CHECK(statistics.rows(MDStatisticsCopies).empty() && statistics.add(Statistics(after)));
  Tally copied = statistics.rows(MDStatisticsCopies).at(0);
  CHECK(copied.name == "f" && copied.count == 2 && copied.files == std::vector{"a.ll"sv, "b.ll"sv});

  Coverage whole(before),
      lost = whole.losses(Coverage(edited("c.ll", "value(i32 %x", "value(i32 poison")));
  CHECK(whole.functions().at(0).instructions == 2 && whole.gaps(0).empty() &&
        lost.gaps(0).at(0).kind == MDGapValue);
  CHECK(lost.print() == "f: variable 'x' lost its value\n");
}

static void modules_are_linked_and_edited() {
  Context context;
  std::string second = program;
  Module module = context.readModule("f.ll", program),
         other = context.readModule("g.ll", second.replace(second.find("@f"), 2, "@g"));
  CHECK(module.link(other) && !other && module.global("g") &&
        has(printJSON(module), "\"kind\": \"DIFile\""));
  CHECK(removeDuplicates(module) == 1u && removeDuplicates(module) == 0u &&
        addCallLocations(module) == 0u);
  CHECK(*remapPaths(module, {{"/build", "."}}) && *stripAttachments(module, "note") &&
        !*stripAttachments(module, "note"));
  CHECK(*stripToLineTables(module) && !*stripToLineTables(module) &&
        findNodes(module, DIVariableKind).empty());
  CHECK(*stripDebugInfo(module) && findNodes(module, DILocationKind).empty() &&
        module.setTargetVersion(16));
}

int main() {
  expressions_are_edited();
  hints_are_made_and_combined();
  metadata_is_mapped_and_found();
  a_speller_copies_its_texts();
  results_outlive_their_modules();
  modules_are_linked_and_edited();
  CHECK(lastError().empty());
  return failures != 0;
}
