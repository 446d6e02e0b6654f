/* Whether the verifier passes code with the mistakes that frontends make. */
#include "support.h"

static void print_verdict(const char *title) {
  char *message = NULL;
  LLVMBool broken = LLVMVerifyModule(module, LLVMReturnStatusAction, &message);
  printf("%s: module %d, message %d, function %d\n", title, broken, message && *message,
         LLVMVerifyFunction(named("f"), LLVMReturnStatusAction));
  LLVMDisposeMessage(message);
}

static void verdicts_on_text(void) {
  static const struct {
    const char *title, *body;
  } cases[] = {
      {"a branch to the entry", "a: br label %a"},
      {"a branch to the entry from dead code", "a: ret void b: br label %a"},
      {"a phi in the entry", "a: %p = phi i32 [0, %a] ret void"},
      {"a complete phi",
       "a: br i1 %c, label %b, label %d b: br label %d d: %p = phi i32 [1, %b], [0, %a] ret void"},
      {"a phi that lacks a predecessor",
       "a: br i1 %c, label %b, label %d b: br label %d d: %p = phi i32 [1, %b] ret void"},
      {"a phi with a stranger", "a: br label %d b: ret void d: %p = phi i32 [1, %b] ret void"},
      {"a phi with an entry too many", "a: br label %d d: %p = phi i32 [1, %a], [1, %a] ret void"},
      {"two edges, one entry", "a: br i1 %c, label %d, label %d d: %p = phi i32 [1, %a] ret void"},
      {"two edges, equal entries",
       "a: br i1 %c, label %d, label %d d: %p = phi i32 [1, %a], [1, %a] ret void"},
      {"two edges, unequal entries",
       "a: br i1 %c, label %d, label %d d: %p = phi i32 [1, %a], [2, %a] ret void"},
      {"a late phi", "a: br label %d d: %y = add i32 %x, 1 %p = phi i32 [1, %a] ret void"},
      {"an empty phi in dead code", "a: ret void b: %p = phi i32 ret void"},
      {"a phi of itself", "a: br label %b b: %p = phi i32 [0, %a], [%p, %b] br label %b"},
      {"a phi of a value from the other side",
       "a: br i1 %c, label %b, label %d b: %y = add i32 %x, 1 br label %d d: %p = phi i32 [%y, "
       "%a], [%y, %b] ret void"},
      {"a use before the definition", "a: %z = add i32 %y, 1 %y = add i32 %x, 1 ret void"},
      {"a use of itself", "a: %y = add i32 %y, 1 ret void"},
      {"a use after a join", "a: br i1 %c, label %b, label %d b: %y = add i32 %x, 1 br label %d d: "
                             "%z = add i32 %y, 1 ret void"},
      {"a definition further down that dominates",
       "a: br label %d b: %z = add i32 %y, 1 ret void d: %y = add i32 %x, 1 br label %b"},
      {"a loop with two entries", "a: br i1 %c, label %b, label %d b: %y = add i32 %x, 1 br label "
                                  "%d d: %z = add i32 %y, 1 br label %b"},
      {"any order in dead code",
       "a: ret void b: %z = add i32 %y, 1 %y = add i32 %y, %z br label %b"},
      {"a value from dead code",
       "a: br label %d b: %y = add i32 %x, 1 br label %d d: %z = add i32 %y, 1 ret void"},
      {"a dead predecessor",
       "a: %y = add i32 %x, 1 br label %d b: br label %d d: %z = add i32 %y, 1 ret void"},
      {"a result where the call returned",
       "a: %y = invoke i32 @g() to label %b unwind label %d b: %z = add i32 %y, 1 ret void d: %l = "
       "landingpad i8 cleanup ret void"},
      {"a result where the call threw",
       "a: %y = invoke i32 @g() to label %b unwind label %d b: ret void d: %l = landingpad i8 "
       "cleanup %z = add i32 %y, 1 ret void"},
      {"unwinding to no pad",
       "a: %y = invoke i32 @g() to label %b unwind label %d b: ret void d: ret void"},
      {"a branch to a pad", "a: br label %d d: %l = landingpad i8 cleanup ret void"},
      {"a call of another signature", "a: call void @g(i32 %x) ret void"},
  };
  for (size_t i = 0; i < COUNT(cases); i++) {
    char text[512];
    snprintf(text, sizeof text,
             "declare i32 @g()\ndefine void @f(i1 %%c, i32 %%x) personality ptr @g {\n%s\n}\n",
             cases[i].body);
    read_module(text);
    print_verdict(cases[i].title);
  }
}

static void start_over(LLVMTypeRef result) {
  LLVMDisposeModule(module);
  module = LLVMModuleCreateWithNameInContext("calls", context);
  LLVMPositionBuilderAtEnd(builder, add_block(declare("f", result, TYPES(ptr)), "entry"));
}

static void verdicts_on_terminators(void) {
  start_over(void_type);
  print_verdict("an empty block");
  unknown(i32, "");
  print_verdict("no terminator");
  LLVMBuildRetVoid(builder);
  print_verdict("complete");
  LLVMBasicBlockRef forgotten = add_block(named("f"), "forgotten");
  print_verdict("an empty block that nothing reaches");
  LLVMDeleteBasicBlock(forgotten);
  LLVMValueRef late = unknown(i32, "");
  print_verdict("code after the terminator");
  LLVMInstructionEraseFromParent(late);
  LLVMBuildRetVoid(builder);
  print_verdict("two terminators");
}

static void verdicts_on_returns(void) {
  LLVMTypeRef results[] = {void_type, i32, i64, ptr};
  for (size_t declared = 0; declared < COUNT(results); declared++) {
    for (size_t given = 0; given < COUNT(results); given++) {
      start_over(results[declared]);
      if (given)
        LLVMBuildRet(builder, LLVMConstNull(results[given]));
      else
        LLVMBuildRetVoid(builder);
      print_verdict(declared == given ? "the declared type" : "another type");
    }
  }
}

static void verdicts_on_switches(void) {
  start_over(void_type);
  LLVMBasicBlockRef done = add_block(named("f"), "done");
  LLVMValueRef choice = LLVMBuildSwitch(builder, unknown(i32, ""), done, 2);
  LLVMPositionBuilderAtEnd(builder, done);
  LLVMBuildRetVoid(builder);
  LLVMAddCase(choice, int32(1), done);
  LLVMAddCase(choice, int32(1), done);
  print_verdict("a case twice");
  LLVMSetSwitchCaseValue(choice, 2, int32(2));
  print_verdict("distinct cases");
  LLVMSetOperand(choice, 0, LLVMConstNull(i64));
  print_verdict("cases of another type");
}

static void spoil(LLVMValueRef user, unsigned index, LLVMValueRef wrong) {
  LLVMValueRef right = LLVMGetOperand(user, index);
  SHOW(user);
  LLVMSetOperand(user, index, wrong);
  print_verdict("spoiled");
  LLVMSetOperand(user, index, right);
  print_verdict("restored");
}

static void verdicts_on_operands(void) {
  read_module("declare i32 @g(i32)\n"
              "define i32 @f(ptr %p, i32 %x, i1 %c, float %r) {\n"
              "entry:\n"
              "  %add = add i32 %x, %x\n  %fadd = fadd float %r, %r\n  %icmp = icmp eq i32 %x, 0\n"
              "  %load = load i32, ptr %p\n  store i32 %x, ptr %p\n  %call = call i32 @g(i32 %x)\n"
              "  %select = select i1 %c, i32 %x, i32 0\n  %zext = zext i32 %x to i64\n"
              "  %gep = getelementptr i8, ptr %p, i32 %x\n"
              "  br i1 %c, label %next, label %next\n"
              "next:\n  %phi = phi i32 [0, %entry], [0, %entry]\n  ret i32 %x\n}\n");
  LLVMValueRef wide = LLVMConstNull(i64), real = named("r");
  spoil(named("add"), 1, wide);
  spoil(named("fadd"), 0, named("x"));
  spoil(named("icmp"), 1, wide);
  spoil(named("load"), 0, wide);
  spoil(LLVMGetNextInstruction(named("load")), 1, wide);
  spoil(named("call"), 0, wide);
  spoil(named("call"), 1, wide);
  spoil(named("select"), 0, wide);
  spoil(named("select"), 2, wide);
  spoil(named("zext"), 0, wide);
  spoil(named("zext"), 0, real);
  spoil(named("gep"), 1, real);
  spoil(end_of("entry"), 0, wide);
  spoil(named("phi"), 0, wide);
  spoil(end_of("next"), 0, wide);
  spoil(named("add"), 0, named("load"));
  spoil(named("add"), 0, named("add"));
}

const struct section verdict_sections[] = {
    SECTION(verdicts_on_text),     SECTION(verdicts_on_terminators), SECTION(verdicts_on_returns),
    SECTION(verdicts_on_switches), SECTION(verdicts_on_operands),    END_OF_SECTIONS,
};
