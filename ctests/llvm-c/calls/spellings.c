/* What is read is a structure: equal things are one, however the text spelled them. */
#include "support.h"

static void wrapped_global_in_an_address_space(void) {
  read_module("@g = addrspace(1) global i32 0\n");
  keep(TUPLE(LLVMValueAsMetadata(named("g")), NULL));
  SHOW(LLVMTypeOf(named("g")));
  SHOW(kept(0));
  print_clone();
}

static void one_struct_name_in_two_files(void) {
  read_module("%S = type { i8 }\n@g = external global %S\n");
  LLVMTypeRef first = LLVMGlobalGetValueType(named("g"));
  read_module("%S = type { i64, i64 }\n@g = external global %S\n");
  LLVMTypeRef second = LLVMGlobalGetValueType(named("g"));
  SHOW(first);
  SHOW(second);
  SHOW(LLVMGetTypeByName2(context, "S") == first);
  SHOW(LLVMGetTypeByName2(context, "S.0") == second);
  print_clone();
}

static void program_address_space(void) {
  read_module("target datalayout = \"P1\"\ndeclare void @read()\n");
  begin_function("built", NULL, 0);
  call_to(named("read"), NULL, 0, "");
  LLVMBuildRetVoid(builder);
  /* irmeta prints the module itself in the file's own spelling. */
  inspect_module();
  print_clone();
}

static void constants_spaced_differently(void) {
  read_module("@g = global i8 0\n"
              "@a = global { i32, ptr } { i32 1, ptr getelementptr (i8, ptr @g, i64 1) }\n"
              "@b = global {i32,ptr}{i32 u0x1,ptr getelementptr(i8,ptr @\"g\",\n i64 01)}\n"
              "!kept = !{!0, !1}\n"
              "!0 = !{[2 x i8] [i8 97, i8 98], double 1.0, <2 x i8> <i8 1, i8 1>}\n"
              "!1 = !{[ 2 x i8 ] c\"ab\", double 0x3FF0000000000000, <2 x i8> splat (i8 1)}\n");
  SHOW(LLVMGetInitializer(named("a")) == LLVMGetInitializer(named("b")));
  SHOW(kept(0) == kept(1));
  print_clone();
}

static void quoted_names_and_wrapped_lines(void) {
  read_module(
      "define i32 @\"f\"(i32 %\"x\") {\n\"entry\":\n"
      "  %\"\\79\" = add i32\n%x,\n      1 %z = extractvalue {{i8, i32}} zeroinitializer, 0,\n1\n"
      "  ret i32 %y }\n");
  inspect_module();
  print_clone();
}

static void wide_reals_in_metadata(void) {
  read_module(
      "!kept = !{!0, !1}\n"
      "!0 = !{x86_fp80 0xK3FFF8000000000000001, fp128 0xL00000000000000013FFF000000000000}\n"
      "!1 = !{x86_fp80 0xK3FFF8000000000000000, fp128 0xL00000000000000003FFF000000000000}\n");
  for (unsigned node = 0; node < 2; node++)
    for (unsigned i = 0; i < 2; i++)
      inspect_constant(LLVMGetOperand(as_value(kept(node)), i));
  print_clone();
}

static void constants_that_do_not_fit(void) {
  const char *constants[] = {"float 1.000000e-01",
                             "float 5.000000e-01",
                             "float 0x3FB999999999999A",
                             "float 0x3FB99999A0000000",
                             "half 1.0e-01",
                             "half 1.5",
                             "double 1.000000e-01",
                             "double 1",
                             "i32 1.0",
                             "i32 null",
                             "[2 x i8] [i8 1]",
                             "{i8} {i32 1}"};
  for (size_t i = 0; i < COUNT(constants); i++) {
    char text[80], *message = NULL;
    snprintf(text, sizeof text, "@g = global %s\n", constants[i]);
    LLVMModuleRef parsed;
    LLVMBool refused = LLVMParseIRInContext(
        context, LLVMCreateMemoryBufferWithMemoryRangeCopy(text, strlen(text), "input"), &parsed,
        &message);
    printf("%s: refused %d\n", constants[i], refused);
    LLVMDisposeMessage(message);
    LLVMDisposeModule(parsed);
  }
}

const struct section spelling_sections[] = {
    SECTION(wrapped_global_in_an_address_space),
    SECTION(one_struct_name_in_two_files),
    SECTION(program_address_space),
    SECTION(constants_spaced_differently),
    SECTION(quoted_names_and_wrapped_lines),
    SECTION(wide_reals_in_metadata),
    SECTION(constants_that_do_not_fit),
    END_OF_SECTIONS,
};
