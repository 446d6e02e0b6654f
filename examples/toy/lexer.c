#include "lexer.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct token next;

static const char *source_path;
static FILE *source;
static int ahead;
static unsigned line = 1, column = 1;

noreturn void fail(struct token where, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fprintf(stderr, "%s:%u:%u: error: ", source_path, where.line, where.column);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  va_end(arguments);
  exit(1);
}

static void skip(void) {
  line += ahead == '\n';
  column = ahead == '\n' ? 1 : column + 1;
  ahead = getc(source);
}

static void keep(struct token *token) {
  size_t length = strlen(token->text);
  if (length == NAME_SIZE - 1)
    fail(*token, "a token has at most %d characters", NAME_SIZE - 1);
  token->text[length] = (char)ahead;
  skip();
}

static struct token scan(void) {
  while (isspace(ahead))
    skip();
  struct token token = {END, "", line, column};
  if (isdigit(ahead)) {
    for (token.kind = NUMBER; isdigit(ahead);)
      keep(&token);
  } else if (isalpha(ahead)) {
    for (token.kind = WORD; isalnum(ahead) || ahead == '_';)
      keep(&token);
  } else if (ispunct(ahead)) {
    token.kind = SYMBOL;
    keep(&token);
    if ((strchr("=!<>", token.text[0]) && ahead == '=') || (token.text[0] == '/' && ahead == '/'))
      keep(&token);
  } else if (ahead != EOF) {
    fail(token, "unexpected byte %d", ahead);
  }
  return token;
}

struct token take(void) {
  struct token taken = next;
  for (next = scan(); is_next("//"); next = scan())
    while (ahead != '\n' && ahead != EOF)
      skip();
  return taken;
}

void open_source(const char *path) {
  source = fopen(source_path = path, "r");
  ahead = source ? getc(source) : EOF;
  if (!source || ferror(source)) {
    perror(path);
    exit(1);
  }
  take();
}

bool is_next(const char *text) { return strcmp(next.text, text) == 0; }

bool accept(const char *text) { return is_next(text) && (take(), true); }

struct token expect(const char *text) {
  if (!is_next(text))
    fail(next, "expected '%s'", text);
  return take();
}

struct token expect_name(void) {
  if (next.kind != WORD)
    fail(next, "expected a name");
  return take();
}
