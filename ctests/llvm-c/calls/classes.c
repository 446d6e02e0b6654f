/* Every test of a value's class, on a value of each class. */
#include "support.h"

#include "../value_classes.h"

#define CLASS(Name) {#Name, LLVMIsA##Name},

static const struct {
  const char *name;
  LLVMValueRef (*test)(LLVMValueRef);
} classes[] = {VALUE_CLASSES(CLASS)};

static const char source[] =
    "@g = global i32 0\n"
    "@alias = alias i32, ptr @g\n"
    "@ifunc = ifunc void (), ptr @f\n"
    "@all = global { [1 x ptr], [1 x i8], <2 x i8>, <1 x ptr>, {i8}, float, ptr, ptr, ptr, i64, "
    "i8, i8 } {\n"
    "  [1 x ptr] [ptr @g], [1 x i8] c\"a\", <2 x i8> <i8 1, i8 2>, <1 x ptr> <ptr @g>,\n"
    "  {i8} zeroinitializer, float 1.0, ptr null, ptr blockaddress(@f, %b), ptr ptrauth (ptr @g, "
    "i32 0),\n"
    "  i64 ptrtoint (ptr @g to i64), i8 undef, i8 poison }\n"
    "declare void @llvm.trap()\n"
    "declare void @llvm.made.up()\n"
    "define void @f(ptr %p, i32 %i, float %r, <2 x i8> %v, {i8} %s) personality ptr @f {\n"
    "  fneg float %r\n  add i32 %i, 1\n  icmp eq i32 %i, 1\n  fcmp oeq float %r, %r\n"
    "  alloca i8\n  load i8, ptr %p\n  store i8 0, ptr %p\n  getelementptr i8, ptr %p, i32 1\n"
    "  fence acquire\n  cmpxchg ptr %p, i8 0, i8 1 acquire acquire\n"
    "  atomicrmw add ptr %p, i8 1 acquire\n"
    "  trunc i32 %i to i8\n  zext i32 %i to i64\n  sext i32 %i to i64\n"
    "  fptrunc float %r to half\n  fpext float %r to double\n  fptoui float %r to i8\n"
    "  fptosi float %r to i8\n  uitofp i32 %i to float\n  sitofp i32 %i to float\n"
    "  ptrtoint ptr %p to i8\n  ptrtoaddr ptr %p to i64\n  inttoptr i32 %i to ptr\n"
    "  bitcast i32 %i to float\n  addrspacecast ptr %p to ptr addrspace(1)\n"
    "  extractelement <2 x i8> %v, i32 0\n  insertelement <2 x i8> %v, i8 0, i32 0\n"
    "  shufflevector <2 x i8> %v, <2 x i8> %v, <1 x i32> <i32 1>\n"
    "  extractvalue {i8} %s, 0\n  insertvalue {i8} %s, i8 0, 0\n"
    "  select i1 true, i32 %i, i32 0\n  va_arg ptr %p, i8\n  freeze i32 %i\n"
    "  call void %p()\n  call void @llvm.trap()\n  call void @llvm.made.up()\n"
    "  br label %b\n"
    "b:\n  phi i8 [0, %0]\n  switch i32 %i, label %b []\n"
    "c:\n  indirectbr ptr %p, []\n"
    "d:\n  invoke void %p() to label %b unwind label %e\n"
    "e:\n  %caught = landingpad i8 cleanup\n  resume i8 %caught\n"
    "g:\n  %switch = catchswitch within none [label %h] unwind to caller\n"
    "h:\n  %pad = catchpad within %switch []\n  catchret from %pad to label %b\n"
    "j:\n  %cleanup = cleanuppad within none []\n  cleanupret from %cleanup unwind to caller\n"
    "k:\n  callbr void asm \"\", \"\"() to label %b []\n"
    "l:\n  unreachable\n"
    "end:\n  ret void\n}\n";

static void classify(LLVMValueRef value) {
  printf("kind %d, opcode %d:", LLVMGetValueKind(value), LLVMGetInstructionOpcode(value));
  for (size_t i = 0; i < COUNT(classes); i++)
    if (classes[i].test(value))
      printf(" %s%s", classes[i].name, classes[i].test(value) == value ? "" : " (another value)");
  if (LLVMIsATerminatorInst(value))
    fputs(" TerminatorInst", stdout);
  printf("; constant %d, undef %d, poison %d, null %d, block %d, fast %d, predicates %d %d\n",
         LLVMIsConstant(value), LLVMIsUndef(value), LLVMIsPoison(value), LLVMIsNull(value),
         LLVMValueIsBasicBlock(value), LLVMCanValueUseFastMathFlags(value),
         LLVMGetICmpPredicate(value), LLVMGetFCmpPredicate(value));
}

static void classes_of_instructions(void) {
  read_module(source);
  LLVMValueRef p = named("p"), size = named("i");
  LLVMPositionBuilderBefore(builder, end_of("end"));
  LLVMBuildMemCpy(builder, p, 1, p, 1, size);
  LLVMSetOperand(LLVMBuildMemMove(builder, p, 1, p, 1, size), 3, LLVMConstInt(i1, 1, 0));
  LLVMBuildMemSet(builder, p, LLVMConstNull(i8), size, 1);
  EACH(LLVMBasicBlockRef, block, BasicBlock, named("f")) {
    EACH(LLVMValueRef, instruction, Instruction, block) {
      inspect_instruction(instruction);
      classify(instruction);
      SHOW(LLVMGetVolatile(instruction));
      LLVMValueRef copy = LLVMInstructionClone(instruction);
      classify(copy);
      SHOW(LLVMGetNumOperands(copy));
      LLVMDeleteInstruction(copy);
    }
  }
  print_clone();
}

static void classes_of_other_values(void) {
  read_module(source);
  LLVMValueRef all = LLVMGetInitializer(named("all"));
  LLVMValueRef values[] = {
      named("g"),
      named("alias"),
      named("ifunc"),
      named("f"),
      named("p"),
      named("b"),
      all,
      int32(0),
      LLVMGetCalledValue(end_of("k")),
      LLVMGetOperand(named("cleanup"), 0),
      as_value(string("text")),
      as_value(constant(1)),
      as_value(TUPLE(string("node"))),
      LLVMConstNull(LLVMTargetExtTypeInContext(context, "spirv.Event", NULL, 0, NULL, 0))};
  for (size_t i = 0; i < COUNT(values); i++)
    classify(values[i]);
  for (int i = 0; i < LLVMGetNumOperands(all); i++)
    classify(LLVMGetOperand(all, (unsigned)i));
  for (size_t i = 0; i < COUNT(classes); i++)
    printf("%s of NULL: %d\n", classes[i].name, classes[i].test(NULL) != NULL);
}

const struct section class_sections[] = {
    SECTION(classes_of_instructions),
    SECTION(classes_of_other_values),
    END_OF_SECTIONS,
};
