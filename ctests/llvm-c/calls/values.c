/* Metadata as a value, values as metadata, and what becomes of them when the value changes. */
#include "support.h"

static void metadata_as_values(void) {
  LLVMValueRef empty = as_value(LLVMMDNodeInContext2(context, NULL, 0)),
               bare = as_value(constant(1));
  SHOW(as_value(NULL) == empty);
  SHOW(as_value(TUPLE(NULL)) == empty);
  SHOW(as_value(TUPLE(constant(1))) == bare);
  SHOW(LLVMMDNodeInContext(context, VALUES(int32(1))) == bare);
  SHOW(LLVMValueAsMetadata(bare));
  SHOW(LLVMIsAMDNode(bare) == bare);
  SHOW(LLVMGetMDNodeNumOperands(bare));
  SHOW(LLVMGetNumOperands(bare));
  SHOW(LLVMGetOperand(bare, 0));
  LLVMValueRef operand;
  LLVMGetMDNodeOperands(bare, &operand);
  SHOW(operand);

  LLVMValueRef x = LLVMGetParam(begin_function("f", TYPES(i32)), 0);
  LLVMValueRef local = LLVMMDNodeInContext(context, &x, 1);
  SHOW(local == as_value(LLVMValueAsMetadata(x)));
  SHOW(LLVMGetMetadataKind(LLVMValueAsMetadata(local)));
  SHOW(LLVMGetOperand(local, 0) == x);
  LLVMAddNamedMetadataOperand(module, "bare", bare);
  LLVMValueRef call = call_with(TUPLE(constant(1)));
  LLVMSetMetadata(call, kind_id("note"), bare);
  SHOW(LLVMGetMetadata(call, kind_id("note")) == bare);
  call_with(NULL);
  call_with(string("text"));
  call_with(LLVMValueAsMetadata(x));
  call_with(TUPLE(string("node")));
  SHOW_MODULE();
}

/* An argument that is replaced takes the form that it would have had from the start. */
static void replaced_arguments(void) {
  begin_function("f", NULL, 0);
  LLVMMetadataRef replacements[] = {NULL, string("text"), constant(1), TUPLE(constant(2)),
                                    TUPLE(NULL)};
  for (size_t i = 0; i < COUNT(replacements); i++) {
    LLVMMetadataRef forward = temporary();
    LLVMValueRef call = call_with(forward);
    call_with(TUPLE(forward));
    LLVMMetadataReplaceAllUsesWith(forward, replacements[i]);
    SHOW(LLVMGetOperand(call, 0) == as_value(replacements[i]));
  }
  SHOW_MODULE();
}

/* Two arguments that have merged stay one, in the form that they had then. */
static void merged_arguments(void) {
  begin_function("f", NULL, 0);
  LLVMMetadataRef first = temporary(), second = temporary();
  LLVMValueRef early = call_with(TUPLE(first)), late = call_with(TUPLE(second));
  LLVMMetadataReplaceAllUsesWith(first, second);
  LLVMMetadataReplaceAllUsesWith(second, constant(1));
  SHOW(LLVMGetOperand(early, 0) == LLVMGetOperand(late, 0));
  SHOW_MODULE();
}

static LLVMValueRef begin_described_function(const char *name, bool has_subprogram) {
  LLVMValueRef function = begin_function(name, TYPES(ptr));
  if (has_subprogram)
    LLVMSetSubprogram(function, subprogram(name));
  return function;
}

/* Refers to the value from a record, a call and, where that is allowed, a tuple. */
static LLVMValueRef mention(LLVMValueRef value) {
  LLVMMetadataRef scope = subprogram("scope");
  ignore_warnings(); /* That scope is not the function's own. */
  LLVMDIBuilderInsertDbgValueRecordBefore(dib, value, variable(scope, "v"), no_operations,
                                          location(1, scope),
                                          call_with(LLVMValueAsMetadata(value)));
  if (LLVMIsAConstant(value))
    keep(TUPLE(string("mention"), LLVMValueAsMetadata(value)));
  return value;
}

static LLVMValueRef new_local(void) { return LLVMBuildAlloca(builder, i8, "local"); }

static LLVMValueRef new_global(void) { return LLVMAddGlobal(module, i8, "global"); }

static void replaced_values(void) {
  begin_debug_info();
  LLVMValueRef function = begin_described_function("f", true);
  LLVMReplaceAllUsesWith(mention(new_local()), LLVMConstNull(ptr));
  LLVMReplaceAllUsesWith(mention(new_local()), LLVMGetParam(function, 0));
  LLVMReplaceAllUsesWith(mention(LLVMGetParam(function, 0)), new_global());
  LLVMValueRef global = mention(new_global());
  LLVMReplaceAllUsesWith(global, new_local());
  SHOW_MODULE();
}

static void replaced_across_functions(void) {
  begin_debug_info();
  for (int bits = 0; bits < 5; bits++) {
    LLVMValueRef from = begin_described_function("from", bits & 5), old = mention(new_local());
    LLVMValueRef to = begin_described_function("to", bits & 2);
    if (bits == 4)
      LLVMSetSubprogram(to, LLVMGetSubprogram(from));
    LLVMReplaceAllUsesWith(old, new_local());
  }
  SHOW_MODULE();
}

static void deleted_values(void) {
  begin_debug_info();
  LLVMValueRef doomed = begin_function("doomed", NULL, 0);
  begin_described_function("f", true);
  LLVMInstructionEraseFromParent(mention(new_local()));
  LLVMDeleteGlobal(mention(new_global()));
  LLVMDeleteFunction(mention(doomed));
  LLVMValueRef removed = mention(new_local());
  LLVMInstructionRemoveFromParent(removed);
  LLVMDeleteInstruction(removed);
  LLVMValueRef base = new_global();
  mention(LLVMConstGEP2(i8, base, VALUES(int32(1))));
  LLVMDeleteGlobal(base);
  SHOW_MODULE();
}

static void moved_wrappers(void) {
  LLVMValueRef a = new_global(), b = new_global(), c = new_global();
  LLVMMetadataRef wrapper = LLVMValueAsMetadata(a), existing = LLVMValueAsMetadata(c);
  keep(TUPLE(wrapper, NULL));
  keep(TUPLE(existing, NULL));
  LLVMReplaceAllUsesWith(a, b);
  SHOW(LLVMValueAsMetadata(b) == wrapper);
  SHOW(LLVMValueAsMetadata(a) == wrapper);
  SHOW_MODULE();
  LLVMReplaceAllUsesWith(b, c);
  SHOW(LLVMValueAsMetadata(c) == existing);
  SHOW_MODULE();
}

/* Nodes belong to the context, so they outlive a module and lose only its globals. */
static void disposed_module(void) {
  LLVMModuleRef other = LLVMModuleCreateWithNameInContext("other", context);
  LLVMMetadataRef node =
      TUPLE(string("a"), LLVMValueAsMetadata(LLVMAddGlobal(other, i8, "g")), constant(1));
  LLVMAddNamedMetadataOperand(other, "list", as_value(node));
  LLVMDisposeModule(other);
  SHOW(node);
}

const struct section value_sections[] = {
    SECTION(metadata_as_values),        SECTION(replaced_arguments), SECTION(replaced_values),
    SECTION(replaced_across_functions), SECTION(deleted_values),     SECTION(moved_wrappers),
    SECTION(disposed_module),           SECTION(merged_arguments),   END_OF_SECTIONS,
};
