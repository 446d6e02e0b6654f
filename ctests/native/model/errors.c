// How refusals are reported, and handlers that call back in.
#include "../check.h"

struct Calls {
  MDContextRef context;
  int count;
  MDRef made;
  char message[200];
};

static void call_back_in(MDSeverity severity, const char *message, void *data) {
  struct Calls *calls = data;
  calls->count += severity == MDSeverityError;
  calls->made = MDStringGet(calls->context, "inside", 6);
  // This mistake goes to standard error, and leaves `message` alone.
  MDTuplePop(calls->made);
  snprintf(calls->message, sizeof calls->message, "%s", message);
}

static void dispose_of_context(MDSeverity severity, const char *message, void *data) {
  (void)severity, (void)message;
  MDContextDispose(data);
}

void test_errors(void) {
  CHECK_TEXT(MDGetVersion(), IRMETA_VERSION_STRING);
  MDClearLastError();
  CHECK(MDGetLastError() == NULL && MDContextDispose(NULL) && MDGetLastErrorKind() == MDErrorNone);
  REFUSED(MDModuleRead(context, "m", "!0 = !{", 7), "expected");
  CHECK(MDGetLastErrorKind() == MDErrorSyntax);
  REFUSED(MDModuleReadFile(context, "absent.ll"), "cannot read");
  CHECK(MDGetLastErrorKind() == MDErrorIO);
  REFUSED(MDStringGet(context, "", SIZE_MAX), "at most");
  CHECK(MDGetLastErrorKind() == MDErrorLimit);
  REFUSED(MDStringGet(context, NULL, 1), "NULL");
  CHECK(MDGetLastErrorKind() == MDErrorMisuse);

  MDContextRef other = MDContextCreate();
  MDRef foreign = MDStringGet(other, "s", 1);
  REFUSED(TUPLE(foreign), "MDTupleGet: argument 'operands[0]': expected metadata, got metadata of "
                          "another context");
  CHECK(string("fine") && strstr(MDGetLastError(), "MDTupleGet"));
  REFUSED(MDModuleAddNamedOperand(NULL, "n", TUPLE(NULL)), "'module': expected a module, got NULL");

  struct Calls calls = {.context = other};
  CHECK(MDContextSetDiagnosticHandler(other, call_back_in, &calls));
  CHECK(MDNodeGetNumOperands(foreign) == 0 && calls.count == 1);
  CHECK_TEXT(MDStringGetString(calls.made, NULL), "inside");
  CHECK_TEXT(calls.message, "MDNodeGetNumOperands: argument 'node': expected an MDNode, got the "
                            "MDString 's'");
  CHECK(MDContextSetDiagnosticHandler(other, NULL, NULL));
  CHECK(MDNodeGetNumOperands(foreign) == 0 && calls.count == 1);

  CHECK(MDContextSetDiagnosticHandler(other, dispose_of_context, other));
  CHECK(MDNodeGetNumOperands(foreign) == 0);
  CHECK(!MDContextDispose(other) && strstr(MDGetLastError(), "disposed of"));
  CHECK(MDGetKind(foreign) == MDNoKind && strstr(MDGetLastError(), "disposed"));
}
