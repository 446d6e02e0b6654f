/* Writes to standard output under another name, between two words that C's stream holds back. */
#include "check.h"

int main(int argc, char **argv) {
  CHECK(argc == 2);
  MDContextRef context = MDContextCreate();
  printf("before ");
  CHECK(MDPrintToFile(MDStringGet(context, TEXT("ours")), NULL, argv[1]));
  printf("after");
  MDContextDispose(context);
}
