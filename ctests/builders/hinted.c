// hinted with|without
// Prints functions that LLVM optimises differently if they carry hints. See `optimise`.
#include <irmeta.h>

#include <stdlib.h>
#include <string.h>

static MDContextRef context;
static MDSpellerRef speller;
static bool hinted;

static void stop(MDSeverity severity, const char *message, void *unused) {
  (void)severity, (void)unused;
  fprintf(stderr, "%s\n", message);
  exit(1);
}

static const char *hint(const char *kind, MDRef node) {
  return hinted ? MDSpellAttachment(speller, kind, node) : "";
}

// The load can go if the second store is known to miss the first.
static void store_store_load(const char *name, const char *first, const char *second) {
  printf("define i32 @%s(ptr %%a, ptr %%b) {\n"
         "  store i32 1, ptr %%a%s\n"
         "  store i32 2, ptr %%b%s\n"
         "  %%v = load i32, ptr %%a%s\n"
         "  ret i32 %%v\n}\n",
         name, first, second, first);
}

static void aliasing(void) {
  MDRef root = MDCreateTBAARoot(context, "root");
  MDRef x = MDCreateTBAAScalarTypeNode("x", root), y = MDCreateTBAAScalarTypeNode("y", root);
  store_store_load("scalars", hint("tbaa", MDCreateTBAAStructTagNode(x, x, 0, false)),
                   hint("tbaa", MDCreateTBAAStructTagNode(y, y, 0, false)));
  MDRef pair =
      MDCreateTBAAStructTypeNode(context, "Pair", (MDTBAAMember[]){{x, 0, 0}, {x, 4, 0}}, 2);
  store_store_load("fields", hint("tbaa", MDCreateTBAAStructTagNode(pair, x, 0, false)),
                   hint("tbaa", MDCreateTBAAStructTagNode(pair, x, 4, false)));
  x = MDCreateTBAATypeNode("x", root, 4, NULL, 0);
  pair = MDCreateTBAATypeNode("Pair", root, 8, (MDTBAAMember[]){{x, 0, 4}, {x, 4, 4}}, 2);
  store_store_load("sized", hint("tbaa", MDCreateTBAAAccessTag(pair, x, 0, 4, false)),
                   hint("tbaa", MDCreateTBAAAccessTag(pair, x, 4, 4, false)));
  MDRef scope = MDCreateAnonymousAliasScope("a", MDCreateAnonymousAliasScopeDomain(context, NULL));
  MDRef scopes = MDCreateAliasScopeList(context, &scope, 1);
  store_store_load("scopes", hint("alias.scope", scopes), hint("noalias", scopes));
}

static const char *loop(MDLoopHint wanted, uint32_t value) {
  return hint("llvm.loop",
              MDCreateLoopID(context, MD_LIST(MDCreateLoopHint(context, wanted, value))));
}

static void eight_trips(const char *name, const char *attachment) {
  printf("define void @%s() {\nentry:\n  br label %%loop\nloop:\n"
         "  %%i = phi i32 [ 0, %%entry ], [ %%next, %%loop ]\n"
         "  call void @work(i32 %%i)\n"
         "  %%next = add i32 %%i, 1\n"
         "  %%more = icmp ult i32 %%next, 8\n"
         "  br i1 %%more, label %%loop, label %%done%s\n"
         "done:\n  ret void\n}\n",
         name, attachment);
}

static void loops(void) {
  eight_trips("rolled", loop(MDLoopUnrollDisable, 0));
  eight_trips("halved", loop(MDLoopUnrollCount, 2));
  printf("define void @endless(ptr %%list) {\nentry:\n  br label %%loop\nloop:\n"
         "  %%node = phi ptr [ %%list, %%entry ], [ %%next, %%loop ]\n"
         "  %%next = load ptr, ptr %%node\n"
         "  %%more = icmp ne ptr %%next, null\n"
         "  br i1 %%more, label %%loop, label %%done%s\n"
         "done:\n  ret void\n}\n",
         loop(MDLoopMustProgress, 0));

  // Only the access group says that the scattered stores miss the loads of later trips.
  MDRef group = MDCreateAccessGroup(context),
        lanes = MDCreateLoopHint(context, MDLoopVectorizeWidth, 4);
  MDRef once = MDCreateLoopHint(context, MDLoopUnrollDisable, 0);
  MDRef id =
      MDCreateLoopID(context, MD_LIST(MDCreateParallelAccesses(context, &group, 1), lanes, once));
  const char *grouped = hint("llvm.access.group", group);
  printf("define void @parallel(ptr %%a) {\nentry:\n  br label %%loop\nloop:\n"
         "  %%i = phi i32 [ 0, %%entry ], [ %%next, %%loop ]\n"
         "  %%from = getelementptr inbounds i32, ptr %%a, i32 %%i\n"
         "  %%v = load i32, ptr %%from%s\n"
         "  %%to = getelementptr inbounds i32, ptr %%a, i32 %%v\n"
         "  store i32 %%i, ptr %%to%s\n"
         "  %%next = add i32 %%i, 1\n"
         "  %%more = icmp ult i32 %%next, 4096\n"
         "  br i1 %%more, label %%loop, label %%done%s\n"
         "done:\n  ret void\n}\n",
         grouped, grouped, hint("llvm.loop", id));
}

static void values(void) {
  MDTypeRef word = MDIntType(context, 32);
  printf("define i1 @ranged(ptr %%a) {\n"
         "  %%v = load i32, ptr %%a%s\n"
         "  %%small = icmp ult i32 %%v, 10\n"
         "  ret i1 %%small\n}\n",
         hint("range", MDCreateRange(MDConstInt(word, 0), MDConstInt(word, 10))));
}

int main(int argc, char **argv) {
  hinted = argc == 2 && strcmp(argv[1], "with") == 0;
  context = MDContextCreate();
  MDContextSetDiagnosticHandler(context, stop, NULL);
  speller = MDSpellerCreate(MDModuleCreate(context, "hinted"));
  puts("declare void @work(i32)");
  aliasing();
  loops();
  values();
  fputs(MDSpellDefinitions(speller), stdout);
  MDContextDispose(context);
  return 0;
}
