/* One trial: reading a row, changing an argument, making the call and judging what came of it. */
#include "sweep.h"

#include <ctype.h>
#include <unistd.h>

struct argument {
  /* NULL for a literal. */
  const struct role *role;
  uint64_t literal;
  bool nullable, null_untried, array;
  const char *wrong_kinds[MAX_WRONG_KINDS];
};

struct call {
  char words[256];
  struct argument arguments[MAX_ARGUMENTS];
  size_t count;
  bool global;
};

static struct fixture live, foreign, stale;
static int error_count;
static bool function_named;

static void parse_argument(char *word, struct argument *argument) {
  if (isdigit((unsigned char)*word)) {
    argument->literal = strtoull(word, NULL, 10);
    return;
  }
  argument->nullable = strchr(word, '?');
  argument->null_untried = strchr(word, '~');
  argument->array = strchr(word, '[');
  char *overrides = strchr(word, '/'), *rest = NULL;
  word[strcspn(word, "?~[/")] = '\0';
  argument->role = find_role(&live, word);
  if (!overrides)
    argument->wrong_kinds[0] = argument->role->wrong_kind;
  for (size_t i = 0; overrides && i < MAX_WRONG_KINDS; i++)
    argument->wrong_kinds[i] = strtok_r(i ? NULL : overrides + 1, "/", &rest);
}

static void parse(const struct row *row, struct call *call) {
  bool needs_more = !with_back_end && strstr(row->arguments, "back_end:");
  with_back_end |= needs_more;
  if (!live.context || needs_more)
    build_fixture(&live, LLVMContextCreate());
  *call = (struct call){0};
  snprintf(call->words, sizeof call->words, "%s", row->arguments);
  char *rest;
  for (char *word = strtok_r(call->words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
    if (strcmp(word, "global:") == 0)
      call->global = true;
    else if (strcmp(word, "back_end:") != 0)
      parse_argument(word, &call->arguments[call->count++]);
  }
}

static bool is_owned(const struct argument *argument) {
  return argument->role && argument->role->category < BUFFER;
}

/* A handle is foreign only next to another. */
static bool mixes_contexts(const struct call *call) {
  size_t owned = call->global;
  for (size_t i = 0; i < call->count; i++)
    owned += is_owned(&call->arguments[i]);
  return owned > 1;
}

bool applies(const struct trial *trial) {
  struct call call;
  parse(trial->row, &call);
  const struct argument *argument = &call.arguments[trial->position];
  if (trial->change == UNCHANGED)
    return trial->position == 0 && !(argument->role && argument->role->category == DIAGNOSTIC);
  if (!argument->role)
    return false;
  enum category category = argument->role->category;
  switch (trial->change) {
  case ALLOWED_NULL:
    return argument->nullable;
  case NULL_ARGUMENT:
    return category != NUMBER && !argument->nullable && !argument->null_untried;
  case NULL_ARRAY:
    return argument->array;
  case DISPOSED:
    return live.disposed[category];
  case STALE:
    return is_owned(argument);
  case FOREIGN:
    return is_owned(argument) && mixes_contexts(&call);
  case WRONG_TYPE:
    return category < MEMORY;
  case OUT_OF_RANGE:
    return category == NUMBER;
  case ALL_ONES:
    return category == NUMBER && argument->role->out_of_range != 0;
  default:
    return argument->wrong_kinds[trial->variant];
  }
}

static uint64_t changed_value(const struct trial *trial, const struct argument *argument) {
  const struct role *role = argument->role;
  switch (trial->change) {
  case DISPOSED:
    return live.disposed[role->category];
  case STALE:
    return find_role(&stale, role->name)->value;
  case FOREIGN:
    return find_role(&foreign, role->name)->value;
  case WRONG_TYPE:
    return find_role(&live, role->category == METADATA ? "constant" : "node")->value;
  case OUT_OF_RANGE:
    return role->out_of_range;
  case ALL_ONES:
    return UINT32_MAX;
  case WRONG_KIND:
    return find_role(&live, argument->wrong_kinds[trial->variant])->value;
  default:
    return 0;
  }
}

void describe(const struct trial *trial, FILE *out) {
  static const char *const changes[] = {
      [ALLOWED_NULL] = "NULL, which is allowed",
      [NULL_ARGUMENT] = "NULL",
      [NULL_ARRAY] = "a NULL array",
      [DISPOSED] = "disposed of",
      [STALE] = "of a disposed context",
      [FOREIGN] = "of another context",
      [WRONG_TYPE] = "another type of handle",
      [OUT_OF_RANGE] = "just out of range",
      [ALL_ONES] = "all ones",
  };
  struct call call;
  parse(trial->row, &call);
  const struct argument *argument = &call.arguments[trial->position];
  if (trial->change == UNCHANGED)
    fprintf(out, "%s, valid call", trial->row->name);
  else
    fprintf(out, "%s, argument %zu (%s) is %s", trial->row->name, trial->position + 1,
            argument->role->name,
            trial->change == WRONG_KIND ? argument->wrong_kinds[trial->variant]
                                        : changes[trial->change]);
}

/*
 * The System V and AArch64 Linux conventions give every integer or pointer argument a 64-bit
 * register or stack slot, and have the caller remove them. So one type of call serves all
 * functions, but for the one that takes a double.
 */
#if !defined(__linux__) || !(defined(__x86_64__) || defined(__aarch64__))
#error "the sweep does not know this calling convention"
#endif

static uint64_t invoke(const struct row *row, const uint64_t a[MAX_ARGUMENTS]) {
  typedef uint64_t w;
  typedef w generic(w, w, w, w, w, w, w, w, w, w, w, w, w, w, w, w, w, w, w, w);
  if (row->function == (void (*)(void))LLVMConstReal)
    return (uintptr_t)LLVMConstReal((LLVMTypeRef)(uintptr_t)a[0], (double)a[1]);
  return ((generic *)row->function)(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9],
                                    a[10], a[11], a[12], a[13], a[14], a[15], a[16], a[17], a[18],
                                    a[19]);
}

static bool says_refused(enum result kind, uint64_t result) {
  switch (kind) {
  case ZERO16:
    return (uint16_t)result == 0;
  case ZERO32:
    return (uint32_t)result == 0;
  case ZERO64:
    return result == 0;
  case FAILURE:
    return (uint32_t)result != 0;
  default:
    return true;
  }
}

static void count_error(LLVMDiagnosticInfoRef info, void *function_name) {
  if (LLVMGetDiagInfoSeverity(info) != LLVMDSError)
    return;
  char *description = LLVMGetDiagInfoDescription(info);
  error_count++;
  function_named |= strstr(description, function_name) != NULL;
  printf("%s\n", description);
  LLVMDisposeMessage(description);
}

/* Each line on stderr is one report. */
static uint64_t invoke_counting_errors(const struct row *row, const uint64_t *values) {
  LLVMContextSetDiagnosticHandler(live.context, count_error, (void *)row->name);
  LLVMContextSetDiagnosticHandler(foreign.context, count_error, (void *)row->name);
  FILE *captured = tmpfile();
  int saved = dup(STDERR_FILENO);
  dup2(fileno(captured), STDERR_FILENO);
  uint64_t result = invoke(row, values);
  dup2(saved, STDERR_FILENO);
  rewind(captured);
  for (char line[4096]; fgets(line, sizeof line, captured);) {
    error_count++;
    function_named |= strstr(line, row->name) != NULL;
    fputs(line, stdout);
  }
  fclose(captured);
  return result;
}

/* What the builders hold shows only once they have been used. */
static char *text_after_using_builders(const struct fixture *fixture) {
  LLVMBuilderRef builder = (LLVMBuilderRef)(uintptr_t)find_role(fixture, "builder")->value;
  LLVMBuildFNeg(builder, (LLVMValueRef)(uintptr_t)find_role(fixture, "real")->value, "");
  LLVMDIBuilderFinalize((LLVMDIBuilderRef)(uintptr_t)find_role(fixture, "dib")->value);
  return LLVMPrintModuleToString(fixture->module);
}

static bool modules_untouched(void) {
  static struct fixture untouched;
  build_fixture(&untouched, LLVMContextCreate());
  char *expected = text_after_using_builders(&untouched);
  return strcmp(text_after_using_builders(&live), expected) == 0 &&
         strcmp(text_after_using_builders(&foreign), expected) == 0;
}

static bool starts_with_any(const char *name, const char *const *prefixes) {
  for (; *prefixes; prefixes++)
    if (strncmp(name + strlen("LLVM"), *prefixes, strlen(*prefixes)) == 0)
      return true;
  return false;
}

/*
 * A refused change marks the module, if the first argument is intact and leads there. A refused
 * question does not. A function's name says which it is, and other calls are not judged.
 */
static const char *judge_mark(const struct trial *trial, const struct call *call) {
  static const char *const changes[] = {"Add",
                                        "AliasSet",
                                        "Append",
                                        "Build",
                                        "GEPSet",
                                        "GetIntrinsicDeclaration",
                                        "GetOrInsert",
                                        "GlobalAdd",
                                        "GlobalSet",
                                        "Insert",
                                        "InstructionSet",
                                        "Move",
                                        "Remove",
                                        "ReplaceAllUsesWith",
                                        "Set",
                                        NULL};
  static const char *const builder_settings[] = {"Builder", "SetCurrentDebugLocation", NULL};
  static const char *const questions[] = {"Count", "Get", "Has", "Is", NULL};
  const char *name = trial->row->name;
  bool fails = LLVMVerifyModule(live.module, LLVMReturnStatusAction, NULL);
  if (starts_with_any(name, builder_settings))
    return NULL;
  if (!starts_with_any(name, changes))
    return fails && starts_with_any(name, questions) ? "a question marked the module" : NULL;
  const struct argument *first = &call->arguments[0];
  bool leads_there = trial->position > 0 && is_owned(first) && first->role->category != CONTEXT;
  return leads_there && !fails ? "the module still passes verification" : NULL;
}

static const char *judge_mistake(const struct trial *trial, const struct call *call,
                                 uint64_t result) {
  const struct row *row = trial->row;
  if (error_count != 1)
    return error_count ? "reported more than once" : "not reported";
  if (!function_named)
    return "the report does not name the function";
  if (!says_refused(row->result, result))
    return "the result does not say that the call was refused";
  const char *problem = judge_mark(trial, call);
  if (problem)
    return problem;
  if (!modules_untouched())
    return "a module changed";
  return error_count == 1 ? NULL : "later valid calls were refused";
}

const char *perform(const struct trial *trial) {
  struct call call;
  parse(trial->row, &call);
  build_fixture(&stale, LLVMContextCreate());
  LLVMContextDispose(stale.context);
  build_fixture(&live, call.global ? LLVMGetGlobalContext() : LLVMContextCreate());
  build_fixture(&foreign, LLVMContextCreate());

  uint64_t values[MAX_ARGUMENTS] = {0}, elements[MAX_ARGUMENTS];
  for (size_t i = 0; i < call.count; i++) {
    const struct argument *argument = &call.arguments[i];
    bool changed = trial->change != UNCHANGED && i == trial->position;
    elements[i] = changed          ? changed_value(trial, argument)
                  : argument->role ? argument->role->value
                                   : argument->literal;
    values[i] = argument->array && !(changed && trial->change == NULL_ARRAY)
                    ? (uintptr_t)&elements[i]
                    : elements[i];
  }
  uint64_t result = invoke_counting_errors(trial->row, values);
  if (trial->change > ALLOWED_NULL)
    return judge_mistake(trial, &call, result);
  bool writes_to_stderr = strncmp(trial->row->name, "LLVMDump", 8) == 0;
  if (error_count && !writes_to_stderr)
    return "reported";
  return trial->row->result == FAILURE && says_refused(FAILURE, result) ? "failed" : NULL;
}
