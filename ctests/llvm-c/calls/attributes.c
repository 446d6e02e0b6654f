/* Attributes of every kind, on functions and on calls. */
#include "support.h"

#define FUNCTION ((LLVMAttributeIndex)LLVMAttributeFunctionIndex)
#define RESULT LLVMAttributeReturnIndex

/* Gives the attribute a declaration of its own, as that of the function and of a parameter. */
static void exhibit(const char *name, LLVMAttributeRef shown) {
  LLVMValueRef function = declare(name, void_type, TYPES(ptr));
  SHOW(shown);
  LLVMAddAttributeAtIndex(function, FUNCTION, shown);
  LLVMAddAttributeAtIndex(function, 1, shown);
}

static void plain_attributes(void) {
  char names[] =
      "allocalign allocptr alwaysinline builtin cold convergent coro_only_destroy_when_complete "
      "coro_elide_safe dead_on_return dead_on_unwind disable_sanitizer_instrumentation "
      "fn_ret_thunk_extern hot hybrid_patchable immarg inreg inlinehint jumptable minsize "
      "mustprogress naked nest noalias nobuiltin nocallback nocf_check nocreateundeforpoison "
      "nodivergencesource noduplicate noext nofree noimplicitfloat noinline nomerge noprofile "
      "norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync noundef "
      "nounwind nonlazybind nonnull null_pointer_is_valid optforfuzzing optdebug optsize "
      "optnone presplitcoroutine readnone readonly returned returns_twice signext safestack "
      "sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memtag sanitize_memory "
      "sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking "
      "sanitize_thread sanitize_type shadowcallstack skipprofile speculatable "
      "speculative_load_hardening ssp sspreq sspstrong strictfp swiftasync swifterror swiftself "
      "willreturn writable writeonly zeroext ";
  LLVMValueRef all = declare("all", void_type, NULL, 0);
  for (char *name = strtok(names, " "); name; name = strtok(NULL, " ")) {
    exhibit(name, attribute(name, 0));
    LLVMAddAttributeAtIndex(all, FUNCTION, attribute(name, 0));
  }
  SHOW(LLVMGetLastEnumAttributeKind());
  SHOW(attribute_kind("no such attribute"));
  SHOW(attribute_kind("nocapture"));
  SHOW(attribute_kind("initializes"));
  SHOW(LLVMGetEnumAttributeKindForName("coldest", 4));
  SHOW(attribute("cold", 0) == attribute("cold", 0));
  SHOW_MODULE();
}

static void integer_attributes(void) {
  static const struct {
    const char *name;
    /* Ends before the first 0. */
    uint64_t values[12];
  } kinds[] = {
      {"align", {1, 16, 1ULL << 32}},
      {"alignstack", {1, 256}},
      {"allockind", {1, 2, 4, 1 | 8, 1 | 16 | 32}},
      {"allocsize", {UINT32_MAX, 1, 2ULL << 32 | 1}},
      {"captures", {0x01, 0x03, 0x04, 0x0c, 0x0f, 0xf0, 0x11, 0x3f, 0x77, 0xff}},
      {"dereferenceable", {1, UINT64_MAX}},
      {"dereferenceable_or_null", {8}},
      {"memory", {1, 2, 3, 4, 0xc, 0xf, 0x30, 0x55, 0x555, 0xaaa, 0xfff}},
      {"nofpclass", {1, 2, 3, 0x204, 0x60, 0x90, 0x108, 0x3c, 0x207, 0x3ff}},
      {"uwtable", {1, 2}},
      {"vscale_range", {1ULL << 32, 2ULL << 32 | 16}},
  };
  for (size_t i = 0; i < COUNT(kinds); i++)
    for (const uint64_t *value = kinds[i].values; *value; value++)
      exhibit(kinds[i].name, attribute(kinds[i].name, *value));
  exhibit("memory", attribute("memory", 0));
  exhibit("captures", attribute("captures", 0));
  SHOW_MODULE();
}

static void type_attributes(void) {
  const char *names[] = {"byref", "byval", "elementtype", "inalloca", "preallocated", "sret"};
  LLVMTypeRef record = LLVMStructCreateNamed(context, "record");
  LLVMStructSetBody(record, TYPES(i32, ptr), 0);
  for (size_t i = 0; i < COUNT(names); i++) {
    LLVMAttributeRef typed =
        LLVMCreateTypeAttribute(context, attribute_kind(names[i]), i % 2 ? i64 : record);
    SHOW(typed);
    /* Only an intrinsic may have this one. */
    if (strcmp(names[i], "elementtype") != 0)
      LLVMAddAttributeAtIndex(declare(names[i], void_type, TYPES(ptr)), 1, typed);
  }
  as_built_and_as_read(NULL);
}

static void range_attributes(void) {
  static const struct {
    unsigned width;
    uint64_t lower[2], upper[2];
  } ranges[] = {{1, {0}, {1}},
                {8, {250}, {5}},
                {32, {0}, {1U << 31}},
                {64, {1}, {0}},
                {128, {1, 2}, {3, UINT64_MAX}}};
  for (size_t i = 0; i < COUNT(ranges); i++) {
    LLVMTypeRef type = LLVMIntTypeInContext(context, ranges[i].width);
    LLVMValueRef function = declare("f", type, TYPES(type));
    LLVMAttributeRef range = LLVMCreateConstantRangeAttribute(
        context, attribute_kind("range"), ranges[i].width, ranges[i].lower, ranges[i].upper);
    LLVMAddAttributeAtIndex(function, RESULT, range);
    LLVMAddAttributeAtIndex(function, 1, range);
  }
  as_built_and_as_read(NULL);
}

static void string_attributes(void) {
  exhibit("pair", LLVMCreateStringAttribute(context, TEXT("key"), TEXT("value")));
  exhibit("bare", LLVMCreateStringAttribute(context, TEXT("key"), NULL, 0));
  exhibit("escaped", LLVMCreateStringAttribute(context, TEXT("a b"), TEXT("\"\\\n\xff")));
  exhibit("cut", LLVMCreateStringAttribute(context, "coldest", 4, "12345", 2));
  LLVMValueRef function = declare("sorted", void_type, NULL, 0);
  LLVMAddTargetDependentFunctionAttr(function, "target-cpu", "generic");
  LLVMAddTargetDependentFunctionAttr(function, "a", "");
  LLVMAddTargetDependentFunctionAttr(function, "B", "1");
  LLVMAddTargetDependentFunctionAttr(function, "target-cpu", "znver3");
  LLVMAddAttributeAtIndex(function, FUNCTION, attribute("nounwind", 0));
  as_built_and_as_read(NULL);
}

static void edit_attributes(void) {
  LLVMValueRef callee = named("callee"), call = named("first");
  for (LLVMAttributeIndex index = FUNCTION; index != 3; index++) {
    SHOW(LLVMGetEnumAttributeAtIndex(callee, index, attribute_kind("align")));
    SHOW(LLVMGetStringAttributeAtIndex(callee, index, TEXT("key")));
    SHOW(LLVMGetCallSiteEnumAttribute(call, index, attribute_kind("align")));
    SHOW(LLVMGetCallSiteStringAttribute(call, index, TEXT("key")));
  }
  SHOW(LLVMGetEnumAttributeAtIndex(callee, FUNCTION, attribute_kind("cold")) ==
       attribute("cold", 0));
  LLVMRemoveEnumAttributeAtIndex(callee, FUNCTION, attribute_kind("cold"));
  LLVMRemoveEnumAttributeAtIndex(callee, 2, attribute_kind("nonnull"));
  LLVMRemoveStringAttributeAtIndex(callee, 1, TEXT("key"));
  LLVMRemoveStringAttributeAtIndex(callee, 1, TEXT("absent"));
  LLVMAddAttributeAtIndex(callee, 1, attribute("align", 2));
  LLVMAddAttributeAtIndex(named("f"), FUNCTION, attribute("uwtable", 2));
  LLVMRemoveCallSiteEnumAttribute(call, RESULT, attribute_kind("noalias"));
  LLVMRemoveCallSiteStringAttribute(call, FUNCTION, TEXT("key"));
  LLVMSetInstrParamAlignment(call, RESULT, 64);
  LLVMAddCallSiteAttribute(named("second"), FUNCTION, attribute("memory", 0));
}

static void placed_attributes(void) {
  LLVMAttributeRef key = LLVMCreateStringAttribute(context, TEXT("key"), TEXT("1"));
  LLVMValueRef callee = declare("callee", ptr, TYPES(ptr, i8));
  LLVMValueRef p = LLVMGetParam(begin_function("f", TYPES(ptr)), 0);
  LLVMValueRef first = call_to(callee, VALUES(p, LLVMConstNull(i8)), "first");
  LLVMValueRef second = call_to(callee, VALUES(p, LLVMConstNull(i8)), "second");
  LLVMBuildRetVoid(builder);
  LLVMAddAttributeAtIndex(callee, FUNCTION, attribute("cold", 0));
  LLVMAddAttributeAtIndex(callee, RESULT, attribute("dereferenceable", 4));
  LLVMAddAttributeAtIndex(callee, RESULT, attribute("noundef", 0));
  LLVMAddAttributeAtIndex(callee, 1, key);
  LLVMAddAttributeAtIndex(callee, 2, attribute("signext", 0));
  LLVMSetParamAlignment(LLVMGetParam(callee, 0), 8);
  LLVMSetParamAlignment(p, 4);
  LLVMAddCallSiteAttribute(first, FUNCTION, key);
  LLVMAddCallSiteAttribute(first, FUNCTION, attribute("nounwind", 0));
  LLVMAddCallSiteAttribute(first, RESULT, attribute("noalias", 0));
  LLVMAddCallSiteAttribute(first, 2, attribute("zeroext", 0));
  LLVMSetInstrParamAlignment(first, 1, 16);
  LLVMAddCallSiteAttribute(second, FUNCTION, attribute("cold", 0));
  as_built_and_as_read(edit_attributes);
}

static void parsed_attributes(void) {
  read_module(
      "declare nofpclass(nan ninf) float @a(ptr captures(address, ret: provenance) "
      "initializes((0, 4), (8, 12)), i8 range(i8 -1, 2)) #7\n"
      "declare ptr @b(i64, i64 allocalign) allocsize(0,1) allockind(\"alloc,zeroed\") #3 #7\n"
      "declare void @c() alignstack(8) vscale_range(2) uwtable(sync) \"inline\"=\"yes\"\n"
      "@g = global i8 0 #9\n"
      "attributes #3 = { memory(read, argmem: readwrite, inaccessiblemem: none) }\n"
      "attributes #7 = { \"z\" willreturn alignstack=16 nounwind }\n"
      "attributes #9 = { \"bss-section\"=\"zeros\" }\n");
  inspect_module();
  print_clone();
}

const struct section attribute_sections[] = {
    SECTION(plain_attributes),  SECTION(integer_attributes),
    SECTION(type_attributes),   SECTION(range_attributes),
    SECTION(string_attributes), SECTION(placed_attributes),
    SECTION(parsed_attributes), END_OF_SECTIONS,
};
