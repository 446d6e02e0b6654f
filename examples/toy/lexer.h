// Cuts a source file into tokens, one at a time.
#ifndef LEXER_H
#define LEXER_H

#include <stdbool.h>
#include <stdnoreturn.h>

enum { NAME_SIZE = 64 };

struct token {
  enum { END, WORD, NUMBER, SYMBOL } kind;
  char text[NAME_SIZE];
  unsigned line, column;
};

// The next token, which has not been taken yet.
extern struct token next;

void open_source(const char *path);
struct token take(void);
bool is_next(const char *text);
// Takes the next token if it is `text`.
bool accept(const char *text);
struct token expect(const char *text);
struct token expect_name(void);
noreturn void fail(struct token where, const char *format, ...);

#endif
