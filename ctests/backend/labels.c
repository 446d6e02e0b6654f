/* An input for compare-passes: functions that a pass ties to the rest of their module. */
#include <stdio.h>

static const int squares[] = {0, 1, 4, 9};
int original;
extern int other_name __attribute__((alias("original")));

int reads_a_constant(void) { return squares[3]; }

int compares_an_alias(void) { return &original == &other_name; }

void gains_a_declaration(void) { printf("a line\n"); }

int gains_a_table(int choice) {
  switch (choice) {
  case 0:
    return 7;
  case 1:
    return 2;
  case 2:
    return 9;
  case 3:
    return 4;
  }
  return 0;
}

int takes_the_address_of_a_block(int choice) {
  static void *const labels[] = {&&first, &&second};
  goto *labels[choice];
first:
  return 1;
second:
  return 2;
}
