// Threads on one context, and on one each.
#include "../check.h"

#include <pthread.h>

enum { THREADS = 3, LINKS = 500 };

struct Work {
  MDContextRef context;
  MDRef last;
  bool saw_an_error;
};

// Builds a chain through forward references. Its end is the same node whoever builds it.
static void *build_chain(void *data) {
  struct Work *work = data;
  for (int i = 0; i < LINKS; i++) {
    MDRef later = MDTupleGetTemporary(work->context, NULL, 0);
    MDRef number = ValueAsMetadataGet(MDConstInt(MDIntType(work->context, 32), i));
    MDRef link = MDTupleGet(work->context, MD_LIST(later, number));
    ReplaceAllUsesWith(later, work->last);
    work->last = MDGetSurvivor(link);
  }
  work->saw_an_error = MDGetLastError() != NULL;
  return NULL;
}

static void run(bool shared) {
  pthread_t threads[THREADS];
  struct Work work[THREADS];
  for (int i = 0; i < THREADS; i++) {
    work[i] = (struct Work){.context = shared ? context : MDContextCreate()};
    CHECK(pthread_create(&threads[i], NULL, build_chain, &work[i]) == 0);
  }
  for (int i = 0; i < THREADS; i++) {
    CHECK(pthread_join(threads[i], NULL) == 0 && !work[i].saw_an_error);
    CHECK(i == 0 || (work[i].last == work[0].last) == shared);
    int length = 0;
    for (MDRef link = work[i].last; link; link = MDNodeGetOperand(link, 0))
      length++;
    CHECK(length == LINKS && (shared || MDContextDispose(work[i].context)));
  }
}

void test_threads(void) {
  // The other threads must not see this as their last error.
  REFUSED(MDTuplePop(string("s")), "MDTuplePop");
  run(true);
  run(false);
}
