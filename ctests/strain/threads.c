/* Contexts that pass between threads, and processes that fork while threads are at work.
 *
 *   threads CASE
 */
#include "check.h"

#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { THREADS = 3 };

static _Atomic(MDContextRef) shared;
static _Atomic(MDRef) list;
static atomic_bool finished;
static pthread_t threads[THREADS];

static void be_quiet(MDSeverity severity, const char *message, void *data) {
  (void)severity, (void)message, (void)data;
}

static void start(void *(*work)(void *)) {
  finished = false;
  for (int i = 0; i < THREADS; i++)
    CHECK(!pthread_create(&threads[i], NULL, work, NULL));
}

static void finish(void) {
  finished = true;
  for (int i = 0; i < THREADS; i++)
    CHECK(!pthread_join(threads[i], NULL));
}

static void *push_some(void *unused) {
  for (int i = 0; i < 200; i++)
    CHECK(MDTuplePush(list, NULL));
  return unused;
}

/* Others come while the thread that made a context is busy in it. No change may be lost. All the
 * contexts stay alive, since only a slot that has never been shared gives its context an owner. */
static void takeover(void) {
  MDContextRef contexts[300];
  for (size_t round = 0; round < COUNT(contexts); round++) {
    list = MDTupleGetDistinct(contexts[round] = MDContextCreate(), NULL, 0);
    start(push_some);
    size_t own = 0;
    for (; MDNodeGetNumOperands(list) < own + THREADS * 200; own++)
      CHECK(MDTuplePush(list, NULL));
    finish();
    CHECK(MDNodeGetNumOperands(list) == own + THREADS * 200);
  }
  for (size_t round = 0; round < COUNT(contexts); round++)
    CHECK(MDContextDispose(contexts[round]));
}

static void *use_whatever_is_there(void *unused) {
  while (!finished)
    CHECK(MDStringGet(shared, TEXT("x")) || MDGetLastErrorKind() == MDErrorMisuse);
  return unused;
}

/* A context is disposed of, and its slot is reused, while others are on their way in. */
static void disposal(void) {
  CHECK(freopen("/dev/null", "w", stderr));
  start(use_whatever_is_there);
  for (int round = 0; round < 3000; round++) {
    MDContextRef context = shared = MDContextCreate();
    for (int i = 0; i < round % 20; i++)
      CHECK(MDTupleGetDistinct(context, NULL, 0));
    CHECK(MDContextDispose(context));
  }
  finish();
}

static void *ask_once(void *is_answered) {
  CHECK(!MDStringGet(shared, TEXT("x")) == !is_answered);
  return NULL;
}

/* A sandbox forbids the barrier after a context has got an owner. Others are then refused, until
 * the owner's next call shows that it has given way. */
static void late_sandbox(void) {
  struct sock_filter rules[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_membarrier, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  shared = MDContextCreate();
  CHECK(!prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
  CHECK(!prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT(rules), rules}));
  CHECK(!pthread_create(threads, NULL, ask_once, NULL) && !pthread_join(*threads, NULL));
  ask_once(&shared);
  CHECK(!pthread_create(threads, NULL, ask_once, &shared) && !pthread_join(*threads, NULL));
}

/* Takes every lock that threads with a context each have in common, and builds tables on demand. */
static void use_a_context(void) {
  static const char text[] = "declare void @llvm.trap() nounwind\n"
                             "!n = !{!0}\n!0 = !DIBasicType(encoding: DW_ATE_signed)\n";
  MDContextRef context = MDContextCreate();
  LLVMDisposeMemoryBuffer(LLVMCreateMemoryBufferWithMemoryRangeCopy(TEXT(text), ""));
  CHECK(MDModuleRead(context, "m", TEXT(text)) && MDContextDispose(context));
}

static void *come_and_go(void *unused) {
  for (; !finished; use_a_context())
    for (int i = 0; i < 50; i++)
      CHECK(MDContextDispose(MDContextCreate()) && MDStringGet(shared, TEXT("x")));
  return unused;
}

static void *make_contexts(void *unused) {
  while (!finished)
    use_a_context();
  return unused;
}

/* A child that hangs is ended by its alarm, and so fails. */
static void in_children(int count, void (*work)(void)) {
  for (int i = 0; i < count; i++) {
    pid_t child = fork();
    if (child == 0)
      alarm(60), work(), _exit(0);
    int status;
    CHECK(child > 0 && waitpid(child, &status, 0) == child && status == 0);
  }
}

static MDContextRef own;
static LLVMMemoryBufferRef buffer;

static void go_on_as_a_child(void) {
  use_a_context();
  CHECK(MDStringGet(own, TEXT("x")) && LLVMGetBufferSize(buffer) == 4);
  CHECK(MDStringGet(shared, TEXT("x")) || strstr(MDGetLastError(), "when the process forked"));
  CHECK(MDContextDispose(shared));
}

static void forks(void) {
  own = MDContextCreate(), shared = MDContextCreate();
  buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(TEXT("kept"), "");
  MDContextSetDiagnosticHandler(shared, be_quiet, NULL);
  start(come_and_go);
  in_children(500, go_on_as_a_child);
  finish();
}

static void fork_at_once(void) {
  start(make_contexts);
  in_children(3, use_a_context);
  finish();
}

/* Each child is a process in which the library is first used while it forks. */
static void first_forks(void) { in_children(100, fork_at_once); }

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*run)(void);
  } cases[] = {{"takeover", takeover},
               {"disposal", disposal},
               {"late-sandbox", late_sandbox},
               {"forks", forks},
               {"first-forks", first_forks}};
  for (size_t i = 0; argc == 2 && i < COUNT(cases); i++)
    if (strcmp(argv[1], cases[i].name) == 0)
      return cases[i].run(), 0;
  return 2;
}
