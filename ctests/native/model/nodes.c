// Strings, tuples, temporaries and placeholders. operations/ holds the same rules against LLVM.
#include "../check.h"

static void strings_are_any_bytes_and_unique(void) {
  CHECK(MDStringGetIfExists(context, "a\0b", 3) == NULL);
  MDRef text = MDStringGet(context, "a\0b", 3);
  CHECK(text == MDStringGetIfExists(context, "a\0b", 3) && text != string("a"));
  size_t length = 0;
  CHECK(memcmp(MDStringGetString(text, &length), "a\0b", 4) == 0 && length == 3);
  CHECK_TEXT(MDStringGetString(MDStringGet(context, NULL, 0), NULL), "");
  CHECK(MDGetKind(text) == MDStringKind && MDGetContext(text) == context);
  REFUSED(MDStringGet(context, NULL, 1), "argument 'text'");
  REFUSED(MDStringGetString(TUPLE(text), NULL), "expected an MDString, got a uniqued MDTuple");
}

static void tuples_are_uniqued_distinct_or_temporary(void) {
  MDRef operands[] = {string("x"), NULL, integer(8, 1)}, out[4] = {0};
  CHECK(MDTupleGetIfExists(context, operands, 3) == NULL);
  MDRef tuple = MDTupleGet(context, operands, 3);
  CHECK(tuple == MDTupleGetIfExists(context, operands, 3));
  CHECK(MDNodeGetStorage(tuple) == MDUniqued && MDNodeGetNumOperands(tuple) == 3);
  CHECK(MDNodeGetOperands(tuple, NULL, 0) == 3);
  CHECK(MDNodeGetOperands(tuple, out, 1) == 3 && out[0] == operands[0] && out[2] == NULL);
  CHECK(MDNodeGetOperands(tuple, out, 4) == 3 && out[2] == operands[2]);
  CHECK(MDNodeGetOperand(tuple, 1) == NULL);
  REFUSED(MDNodeGetOperand(tuple, 3), "there is no operand 3");
  REFUSED(MDNodeGetOperands(tuple, NULL, 3), "argument 'out'");
  REFUSED(MDTuplePush(tuple, NULL), "expected a distinct or temporary tuple");

  MDRef list = MDTupleGetDistinct(context, NULL, 0);
  for (int i = 0; i < 100; i++)
    CHECK(MDTuplePush(list, integer(32, i)));
  CHECK(MDTuplePop(list) && MDNodeGetNumOperands(list) == 99);
  CHECK(MDNodeGetOperand(list, 98) == integer(32, 98) && MDNodeGetStorage(list) == MDDistinct);

  MDRef copy = MDNodeClone(tuple);
  CHECK(MDNodeGetStorage(copy) == MDTemporary && MDNodeReplaceWithUniqued(copy) == tuple);
  CHECK(MDNodeGetStorage(MDNodeReplaceWithDistinct(MDNodeClone(tuple))) == MDDistinct);
  CHECK(MDNodeReplaceWithPermanent(MDNodeClone(tuple)) == tuple);
  CHECK(MDNodeReplaceOperandWith(tuple, 1, string("y")));
  CHECK(tuple == TUPLE(operands[0], string("y"), operands[2]));
}

static void handles_lead_to_the_survivor(void) {
  MDRef later = TEMPORARY(NULL), waiting = TUPLE(later, later), end = string("end");
  MDRef known = TUPLE(end, end);
  CHECK(!MDNodeIsResolved(waiting) && MDNodeGetNumUnresolved(waiting) == 2);
  CHECK(ReplaceAllUsesWith(later, end));
  CHECK(waiting != known && MDGetSurvivor(waiting) == known && MDGetSurvivor(later) == end);
  CHECK(MDNodeIsResolved(waiting) && TUPLE(waiting) == TUPLE(known));
  REFUSED(ReplaceAllUsesWith(later, known), "already been replaced");
  REFUSED(ReplaceAllUsesWith(known, end), "only a temporary node can");

  MDRef doomed = TEMPORARY(NULL), user = DISTINCT(doomed);
  CHECK(MDNodeDeleteTemporary(doomed) && MDNodeGetOperand(user, 0) == NULL);
  CHECK(MDGetSurvivor(doomed) == NULL && MDGetSurvivor(NULL) == NULL);
  REFUSED(TUPLE(end, doomed), "argument 'operands[1]': the metadata was deleted");
}

static void cycles_resolve_once_no_temporary_is_left(void) {
  MDRef back = TEMPORARY(NULL), open = TEMPORARY(NULL);
  MDRef inner = TUPLE(back, open), outer = TUPLE(inner);
  ReplaceAllUsesWith(back, outer);
  REFUSED(MDNodeResolveCycles(outer), "a temporary MDTuple is still to be replaced");
  CHECK(ReplaceAllUsesWith(open, NULL) && !MDNodeIsResolved(outer));
  CHECK(MDNodeResolveCycles(outer) && MDNodeIsResolved(outer) && MDNodeIsResolved(inner));
}

static void a_placeholder_has_one_use_in_a_distinct_node(void) {
  MDRef placeholder = MDPlaceholderCreate(context, 7);
  CHECK(MDPlaceholderGetID(placeholder) == 7);
  REFUSED(TUPLE(placeholder), "only be an operand of a distinct node");
  MDRef node = DISTINCT(placeholder);
  REFUSED(DISTINCT(placeholder), "only one use");
  REFUSED(MDPlaceholderReplaceUseWith(TEMPORARY(NULL), node), "argument 'placeholder'");
  CHECK(MDPlaceholderReplaceUseWith(placeholder, node) && MDNodeGetOperand(node, 0) == node);
}

void test_nodes(void) {
  strings_are_any_bytes_and_unique();
  tuples_are_uniqued_distinct_or_temporary();
  handles_lead_to_the_survivor();
  cycles_resolve_once_no_temporary_is_left();
  a_placeholder_has_one_use_in_a_distinct_node();
}
