// toyc FILE.toy [LLVM_VERSION] > FILE.ll
//
// A compiler in one pass, which prints each instruction as it parses. metadata.c does the rest.
//
//   program    = { "struct" name "{" { name ":" type ";" } "}"
//                | "fn" name "(" [ name ":" type { "," name ":" type } ] ")" ":" type block }
//   type       = "int" | name                     (a struct is always held by pointer)
//   block      = "{" { statement } "}"
//   statement  = "let" name "=" expression ";" | expression [ "=" expression ] ";"
//              | "while" expression block | "if" expression block [ "else" block ]
//              | "return" expression ";" | "print" expression ";"
//   expression = operands joined by == != < <= > >= + - * / %
//   operand    = ( number | "null" | "new" name | name | call | "(" expression ")" ) { "." name }
#define _POSIX_C_SOURCE 200809L

#include "lexer.h"
#include "metadata.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_SYMBOLS = 1024, MAX_PARAMETERS = 16, MAX_DEPTH = 200 };

struct symbol {
  enum role { STRUCT, FIELD, FUNCTION, VARIABLE } role;
  struct token name;
  // That of a field or a variable, or a function's result. Types are STRUCT symbols.
  const struct symbol *type;
  const struct symbol *owner, *parameters[MAX_PARAMETERS];
  // A struct's fields, a field's position, a function's parameters, or a variable's slot.
  unsigned number;
  bool is_defined;
  // A struct, the pointer to it, and a field's alias tag.
  MDRef structure, described, tag;
};

// The result of an expression: a register or a constant, or else the address of a place.
struct value {
  const struct symbol *type;
  char text[NAME_SIZE];
  bool is_place;
  MDRef tag;
  struct token where;
};

// Variables have a stack of their own, because a struct can be first named in a function.
static struct symbol globals[MAX_SYMBOLS], variables[MAX_SYMBOLS];
static unsigned global_count, variable_count, serial, depth;
static struct symbol integer = {.name.text = "int"}, null = {.name.text = "null"};
static const struct symbol *result_type;

// Stack slots go straight to the output, and the function's other instructions after them.
static FILE *body;

static struct symbol *find(enum role role, const struct symbol *owner, struct token name) {
  struct symbol *all = role == VARIABLE ? variables : globals;
  for (unsigned i = role == VARIABLE ? variable_count : global_count; i--;)
    if (all[i].role == role && all[i].owner == owner && !strcmp(all[i].name.text, name.text))
      return &all[i];
  return NULL;
}

static struct symbol *add(enum role role, const struct symbol *owner, struct token name) {
  unsigned *count = role == VARIABLE ? &variable_count : &global_count;
  if (*count == MAX_SYMBOLS)
    fail(name, "too many names");
  if (role != VARIABLE && find(role, owner, name))
    fail(name, "'%s' is defined twice", name.text);
  struct symbol *symbol = (role == VARIABLE ? variables : globals) + (*count)++;
  *symbol = (struct symbol){.role = role, .name = name, .owner = owner};
  return symbol;
}

static const struct symbol *need(enum role role, const struct symbol *owner, struct token name) {
  const struct symbol *symbol = find(role, owner, name);
  if (!symbol)
    fail(name, "'%s' is not defined here", name.text);
  return symbol;
}

// The first mention of a struct declares it.
static struct symbol *type_named(struct token name) {
  struct symbol *type = strcmp(name.text, "int") ? find(STRUCT, NULL, name) : &integer;
  if (!type) {
    type = add(STRUCT, NULL, name);
    type->structure = declare_struct(name);
    type->described = pointer_to(type->structure);
  }
  return type;
}

static const struct symbol *annotation(void) {
  expect(":");
  return type_named(expect_name());
}

static const char *llvm_type(const struct symbol *type) { return type == &integer ? "i64" : "ptr"; }

// Prints one instruction with its location.
static void emit(struct token where, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs("  ", body);
  vfprintf(body, format, arguments);
  fprintf(body, "%s\n", located(where));
  va_end(arguments);
}

static struct value new_register(const struct symbol *type, struct token where) {
  struct value value = {.type = type, .where = where};
  snprintf(value.text, sizeof value.text, "%%v%u", serial++);
  return value;
}

// Loads the value if it is a place, and checks its type unless `type` is NULL.
static struct value use(struct value value, const struct symbol *type) {
  if (type && type != value.type && (value.type != &null || type == &integer))
    fail(value.where, "expected %s, got %s", type->name.text, value.type->name.text);
  if (!value.is_place)
    return value;
  struct value loaded = new_register(value.type, value.where);
  emit(value.where, "%s = load %s, ptr %s%s", loaded.text, llvm_type(value.type), value.text,
       accessing(value.tag));
  return loaded;
}

static void nest(void) {
  if (++depth > MAX_DEPTH)
    fail(next, "nested too deeply");
}

static struct value expression(int precedence);

static struct value call(struct token name) {
  const struct symbol *function = need(FUNCTION, NULL, name);
  char list[MAX_PARAMETERS * (NAME_SIZE + 8)] = "";
  for (unsigned i = 0; i < function->number; i++) {
    if (i)
      expect(",");
    const struct symbol *type = function->parameters[i];
    struct value argument = use(expression(0), type);
    sprintf(list + strlen(list), "%s%s %s", i ? ", " : "", llvm_type(type), argument.text);
  }
  expect(")");
  struct value result = new_register(function->type, name);
  emit(name, "%s = call %s @%s(%s)", result.text, llvm_type(result.type), name.text, list);
  return result;
}

static struct value primary(void) {
  struct value value = {.type = &integer, .where = next};
  if (next.kind == NUMBER) {
    errno = 0;
    sprintf(value.text, "%lld", strtoll(take().text, NULL, 10));
    if (errno)
      fail(value.where, "the number is too large");
  } else if (accept("null")) {
    value = (struct value){.type = &null, .text = "null", .where = value.where};
  } else if (accept("new")) {
    value = new_register(type_named(expect_name()), value.where);
    if (!value.type->is_defined)
      fail(value.where, "'%s' is no struct that is defined here", value.type->name.text);
    emit(value.where, "%s = call ptr @calloc(i64 %u, i64 8)", value.text, value.type->number);
  } else if (accept("(")) {
    value = expression(0);
    expect(")");
  } else {
    struct token name = expect_name();
    if (accept("("))
      return call(name);
    const struct symbol *variable = need(VARIABLE, NULL, name);
    value = (struct value){.type = variable->type, .is_place = true, .where = name};
    sprintf(value.text, "%%v%u", variable->number);
  }
  return value;
}

static struct value operand(void) {
  struct value value = primary();
  while (accept(".")) {
    struct token name = expect_name();
    const struct symbol *field = need(FIELD, value.type, name);
    struct value object = use(value, NULL);
    value = new_register(field->type, name);
    value.is_place = true;
    value.tag = field->tag;
    emit(name, "%s = getelementptr i64, ptr %s, i32 %u", value.text, object.text, field->number);
  }
  return value;
}

static const struct binary {
  const char *symbol, *instruction;
  enum { EQUALITY = 1, ORDER, SUM, PRODUCT } precedence;
} binaries[] = {
    {"==", "icmp eq", EQUALITY}, {"!=", "icmp ne", EQUALITY}, {"<", "icmp slt", ORDER},
    {"<=", "icmp sle", ORDER},   {">", "icmp sgt", ORDER},    {">=", "icmp sge", ORDER},
    {"+", "add", SUM},           {"-", "sub", SUM},           {"*", "mul", PRODUCT},
    {"/", "sdiv", PRODUCT},      {"%", "srem", PRODUCT},
};

static const struct binary *binary_above(int precedence) {
  for (size_t i = 0; i < sizeof binaries / sizeof *binaries; i++)
    if (is_next(binaries[i].symbol) && (int)binaries[i].precedence > precedence)
      return &binaries[i];
  return NULL;
}

static struct value expression(int precedence) {
  nest();
  struct value left = operand();
  for (const struct binary *binary; (binary = binary_above(precedence));) {
    struct token sign = take();
    left = use(left, binary->precedence == EQUALITY ? NULL : &integer);
    struct value right = use(expression(binary->precedence), left.type);
    struct value result = new_register(&integer, sign);
    emit(sign, "%s = %s %s %s, %s", result.text, binary->instruction, llvm_type(left.type),
         left.text, right.text);
    left = result;
    if (binary->precedence <= ORDER) {
      left = new_register(&integer, sign);
      emit(sign, "%s = zext i1 %s to i64", left.text, result.text);
    }
  }
  depth--;
  return left;
}

static void define_variable(struct token name, struct value initial, unsigned argument) {
  if (initial.type == &null)
    fail(initial.where, "the type of null is not known here");
  struct symbol *variable = add(VARIABLE, NULL, name);
  variable->type = initial.type;
  variable->number = serial++;
  const char *type = llvm_type(initial.type);
  char slot[NAME_SIZE];
  sprintf(slot, "ptr %%v%u", variable->number);
  printf("  %%v%u = alloca %s\n", variable->number, type);
  // Without a location, saving an argument is part of the prologue, which a debugger steps over.
  fprintf(body, "  store %s %s, %s%s\n", type, initial.text, slot, argument ? "" : located(name));
  fprintf(body, "    %s\n", declare_variable(name, initial.type->described, argument, slot));
}

static void label(const char *name, unsigned number) { fprintf(body, "%s%u:\n", name, number); }

static void branch_on_condition(struct token keyword, unsigned number) {
  struct value condition = use(expression(0), &integer);
  emit(keyword, "%%holds%u = icmp ne i64 %s, 0", number, condition.text);
  emit(keyword, "br i1 %%holds%u, label %%yes%u, label %%no%u", number, number, number);
  label("yes", number);
}

static void statement(void);

// Returns the closing brace.
static struct token statements(void) {
  while (!is_next("}"))
    statement();
  return take();
}

static struct token block(void) {
  unsigned outer_variables = variable_count;
  nest();
  enter_block(expect("{"));
  struct token end = statements();
  leave_scope();
  depth--;
  variable_count = outer_variables;
  return end;
}

static void while_statement(struct token keyword) {
  unsigned number = serial++;
  emit(keyword, "br label %%loop%u", number);
  label("loop", number);
  branch_on_condition(keyword, number);
  struct token end = block();
  emit(keyword, "br label %%loop%u%s", number, looping(keyword, end));
  label("no", number);
}

static void if_statement(struct token keyword) {
  unsigned number = serial++;
  branch_on_condition(keyword, number);
  struct token end = block();
  emit(end, "br label %%done%u", number);
  label("no", number);
  emit(accept("else") ? block() : end, "br label %%done%u", number);
  label("done", number);
}

static void simple_statement(struct token start) {
  if (accept("let")) {
    struct token name = expect_name();
    expect("=");
    define_variable(name, use(expression(0), NULL), 0);
  } else if (accept("return")) {
    emit(start, "ret %s %s", llvm_type(result_type), use(expression(0), result_type).text);
    label("dead", serial++);
  } else if (accept("print")) {
    struct value value = use(expression(0), &integer);
    emit(start, "%%v%u = call i32 (ptr, ...) @printf(ptr @.format, i64 %s)", serial++, value.text);
  } else {
    struct value place = expression(0);
    if (place.is_place && accept("=")) {
      struct value value = use(expression(0), place.type);
      emit(start, "store %s %s, ptr %s%s", llvm_type(place.type), value.text, place.text,
           accessing(place.tag));
    }
  }
  expect(";");
}

static void statement(void) {
  if (is_next("while"))
    while_statement(take());
  else if (is_next("if"))
    if_statement(take());
  else
    simple_statement(next);
}

static void define_struct(struct token name) {
  struct symbol *type = type_named(name);
  if (type == &integer || type->is_defined)
    fail(name, "'%s' is defined twice", name.text);
  for (expect("{"); !accept("}"); expect(";")) {
    struct symbol *field = add(FIELD, type, expect_name());
    field->type = annotation();
    field->number = type->number++;
    field->tag = add_field(type->structure, field->name, field->type->described, field->number);
  }
  complete_struct(type->structure, name, type->number);
  type->is_defined = true;
}

static void function_body(const struct symbol *function, const struct token *names) {
  char *text;
  size_t length;
  if (!(body = open_memstream(&text, &length)))
    fail(function->name, "out of memory");
  result_type = function->type;
  for (unsigned i = 0; i < function->number; i++) {
    struct value argument = {.type = function->parameters[i]};
    sprintf(argument.text, "%%argument%u", i);
    define_variable(names[i], argument, i + 1);
  }
  expect("{");
  emit(statements(), "ret %s zeroinitializer", llvm_type(result_type));
  variable_count = 0;
  fclose(body);
  fputs(text, stdout);
  free(text);
}

static void define_function(struct token name) {
  if (!strcmp(name.text, "calloc") || !strcmp(name.text, "printf"))
    fail(name, "'%s' belongs to the C library", name.text);
  struct symbol *function = add(FUNCTION, NULL, name);
  struct token names[MAX_PARAMETERS];
  MDRef types[1 + MAX_PARAMETERS];
  unsigned count = 0;
  for (expect("("); !accept(")"); count++) {
    if (count == MAX_PARAMETERS)
      fail(next, "too many parameters");
    if (count)
      expect(",");
    names[count] = expect_name();
    function->parameters[count] = annotation();
    types[1 + count] = function->parameters[count]->described;
  }
  function->number = count;
  function->type = annotation();
  types[0] = function->type->described;

  printf("define %s @%s(", llvm_type(function->type), name.text);
  for (unsigned i = 0; i < count; i++)
    printf("%s%s %%argument%u", i ? ", " : "", llvm_type(function->parameters[i]), i);
  printf(")%s {\nentry:\n", enter_function(name, types, 1 + count));
  function_body(function, names);
  leave_scope();
  puts("}\n");
}

int main(int argc, char **argv) {
  if (argc != 2 && argc != 3) {
    fputs("usage: toyc FILE.toy [LLVM_VERSION] > FILE.ll\n", stderr);
    return 2;
  }
  char directory[4096];
  open_source(argv[1]);
  begin_metadata(argv[1], getcwd(directory, sizeof directory), argc == 3 ? atoi(argv[2]) : 0);
  integer.described = integer_type();

  puts("@.format = private constant [6 x i8] c\"%lld\\0A\\00\"\n"
       "declare i32 @printf(ptr, ...)\n"
       "declare ptr @calloc(i64, i64)\n");
  while (next.kind != END) {
    if (accept("struct"))
      define_struct(expect_name());
    else if (accept("fn"))
      define_function(expect_name());
    else
      fail(next, "expected 'struct' or 'fn'");
  }
  end_metadata();
  if (fflush(stdout) != 0 || ferror(stdout)) {
    perror("toyc");
    return 1;
  }
  return 0;
}
