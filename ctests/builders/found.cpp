// Finding records and nodes, changing the values of records, and a call's operand as a value.
#include "parsed.h"

#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

#include <set>

static const char *const described = R"(
  @g = global i32 0, !dbg !20
  define void @f(i32 %a, i32 %b, ptr %p, ptr %q) !dbg !3 {
      #dbg_declare(ptr %p, !5, !DIExpression(), !6)
      #dbg_value(i32 %a, !5, !DIExpression(), !6)
      #dbg_value(!DIArgList(i32 %a, i32 %b, i32 %a), !7, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_LLVM_arg, 2, DW_OP_plus, DW_OP_stack_value), !6)
      #dbg_value(!{}, !5, !DIExpression(), !6)
      #dbg_value(!DIArgList(), !5, !DIExpression(), !6)
      #dbg_value(!DIArgList(), !5, !DIExpression(DW_OP_constu, 1, DW_OP_stack_value), !6)
    store i32 %a, ptr %p, !DIAssignID !8
      #dbg_assign(i32 %a, !5, !DIExpression(), !8, ptr %p, !DIExpression(), !6)
      #dbg_assign(ptr %p, !7, !DIExpression(), !8, ptr %p, !DIExpression(), !6)
    store i32 %b, ptr %q, !DIAssignID !9
      #dbg_assign(i32 %b, !12, !DIExpression(), !9, ptr %q, !DIExpression(), !13)
    call void @llvm.experimental.noalias.scope.decl(metadata !30), !dbg !6
    ret void, !dbg !13
  }
  declare void @llvm.experimental.noalias.scope.decl(metadata)
  !llvm.dbg.cu = !{!0}
  !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug, globals: !{!20})
  !1 = !DIFile(filename: "a.c", directory: "")
  !2 = !DIBasicType(name: "int")
  !3 = distinct !DISubprogram(name: "f", type: !4, unit: !0)
  !4 = !DISubroutineType(types: !{null, !2})
  !5 = !DILocalVariable(name: "x", scope: !3, type: !2)
  !6 = !DILocation(line: 1, scope: !3)
  !7 = !DILocalVariable(name: "y", scope: !3, type: !10)
  !8 = distinct !DIAssignID()
  !9 = distinct !DIAssignID()
  !10 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "only for a variable", baseType: !2)
  !11 = distinct !DISubprogram(name: "inlined", type: !4, unit: !0)
  !12 = !DILocalVariable(name: "z", scope: !11, type: !DIBasicType(name: "only inlined"))
  !13 = !DILocation(line: 2, scope: !11, inlinedAt: !6)
  !20 = !DIGlobalVariableExpression(var: !21, expr: !DIExpression())
  !21 = distinct !DIGlobalVariable(name: "g", scope: !0, type: !DIBasicType(name: "only global"))
  !30 = !{!31}
  !31 = distinct !{!31, !32}
  !32 = distinct !{!32})";

// The function of that text, with its parts in both libraries by the same indices.
struct Described : Parsed {
  llvm::Function *function = their_module->getFunction("f");
  MDValueRef our_function = MDModuleGetGlobal(module, "f");
  std::vector<llvm::DbgVariableRecord *> records;
  std::vector<MDRecordRef> our_records;
  std::vector<llvm::Instruction *> code;
  std::vector<MDValueRef> our_code;

  Described() : Parsed(described) {
    MDValueRef ours = MDBlockGetFirstInstruction(MDFunctionGetFirstBlock(our_function));
    for (llvm::Instruction &theirs : llvm::instructions(function)) {
      for (llvm::DbgVariableRecord &record : llvm::filterDbgVars(theirs.getDbgRecordRange()))
        records.push_back(&record);
      for (MDRecordRef record = MDValueGetFirstRecord(ours); record;
           record = MDRecordGetNext(record))
        our_records.push_back(record);
      code.push_back(&theirs);
      our_code.push_back(std::exchange(ours, MDValueGetNext(ours)));
    }
  }

  MDValueRef argument(size_t index) { return MDFunctionGetArgument(our_function, index); }

  template <class Theirs>
  void same_records(const char *what, const Theirs &theirs, const MDRecordRef *ours, size_t count) {
    std::vector<MDRecordRef> expected;
    for (size_t index = 0; index < records.size(); index++)
      if (llvm::is_contained(theirs, records[index]))
        expected.push_back(our_records[index]);
    if (expected != std::vector(ours, ours + count))
      fail(what);
  }

  void ask_everything() {
    MDRecordRef found[16];
    for (size_t index = 0; index < 4; index++) {
      llvm::SmallVector<llvm::DbgVariableRecord *> users;
      llvm::findDbgUsers(function->getArg(index), users);
      same_records("findDbgUsers", users, found, MDValueGetRecordUsers(argument(index), found, 16));
    }
    for (size_t index = 0; index < 2; index++) {
      MDRef id = MDValueGetMetadata(our_code[index], "DIAssignID");
      same_records("the markers", llvm::at::getDVRAssignmentMarkers(code[index]), found,
                   DIAssignIDGetRecords(id, found, 16));
    }
    for (size_t index = 0; index < records.size(); index++)
      if (records[index]->isKillLocation() !=
              MDRecordIsKilled(our_records[index], MDOperandValue) ||
          (records[index]->isDbgAssign() &&
           records[index]->isKillAddress() !=
               MDRecordIsKilled(our_records[index], MDOperandAddress)))
        fail("whether record " + std::to_string(index) + " is killed");
  }
};

SECTION(records_found_and_changed) {
  for (int round = 0; round < 300; round++) {
    Described d;
    for (int step = 0; step < 6; step++) {
      if (below(2))
        d.ask_everything();
      size_t index = below(d.records.size()), old = below(4), other = old ^ 1;
      auto *theirs = d.records[index];
      MDRecordRef ours = d.our_records[index];
      switch (below(5)) {
      case 0:
        theirs->setKillLocation();
        MDRecordKill(ours, MDOperandValue);
        break;
      case 1:
        if (theirs->isDbgAssign()) {
          theirs->setKillAddress();
          MDRecordKill(ours, MDOperandAddress);
        }
        break;
      case 2:
        d.function->getArg(old)->replaceAllUsesWith(d.function->getArg(other));
        MDValueReplaceAllUsesWith(d.argument(old), d.argument(other));
        break;
      case 3: {
        auto id = [&](size_t at) {
          return llvm::cast<llvm::DIAssignID>(d.code[at]->getMetadata("DIAssignID"));
        };
        if (id(0) != id(1)) {
          llvm::at::RAUW(id(0), id(1));
          ReplaceAllUsesWith(MDValueGetMetadata(d.our_code[0], "DIAssignID"),
                             MDValueGetMetadata(d.our_code[1], "DIAssignID"));
        }
        break;
      }
      default:
        theirs->replaceVariableLocationOp(d.function->getArg(old), d.function->getArg(other), true);
        MDRecordReplaceValue(ours, d.argument(old), d.argument(other), nullptr);
      }
    }
    d.ask_everything();
  }
}

SECTION(nodes_found) {
  Described d;
  llvm::DebugInfoFinder finder;
  finder.processModule(*d.their_module);
  auto same = [&](MDKind kind, auto theirs) {
    std::multiset<std::string> expected, got;
    for (auto *node : theirs) {
      std::string line;
      llvm::raw_string_ostream out(line);
      node->print(out, d.their_module.get());
      expected.insert(line);
    }
    MDRef ours[16];
    for (size_t index = 0, count = MDModuleFindNodes(d.module, kind, ours, 16); index < count;
         index++)
      got.insert(owned(MDPrintToString(ours[index], d.module)));
    if (expected != got || got.empty())
      fail("the nodes of kind " + std::to_string(kind));
  };
  same(DICompileUnitKind, finder.compile_units());
  same(DISubprogramKind, finder.subprograms());
  same(DIGlobalVariableExpressionKind, finder.global_variables());
  same(DITypeKind, finder.types());
  if (MDModuleFindNodes(d.module, DIVariableKind, nullptr, 0) != 4)
    fail("the variables");
}

SECTION(operand_printed_as_a_value) {
  Described d;
  std::string expected;
  llvm::raw_string_ostream(expected) << *d.code[2]->getOperand(0);
  compare_lines(expected, owned(MDValuePrintToString(MDValueGetOperand(d.our_code[2], 0))));
}
