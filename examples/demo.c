// A first look at irmeta: uniquing, a forward reference and a recursive debug-info type.
// `make demo` builds and runs it.
#include <irmeta.h>
#include <stdio.h>

static const char *yes_or_no(bool condition) { return condition ? "yes" : "no"; }

// There is one uniqued node for each content. A distinct node is never shared.
static void show_uniquing(MDContextRef context, MDModuleRef module) {
  MDRef operands[] = {MDStringGet(context, "answer", 6),
                      ValueAsMetadataGet(MDConstInt(MDIntType(context, 32), 42))};
  MDRef uniqued = MDTupleGet(context, operands, 2);
  MDRef distinct = MDTupleGetDistinct(context, operands, 2);
  printf("; Equal tuples are one node: %s\n",
         yes_or_no(uniqued == MDTupleGet(context, operands, 2)));
  printf("; So is a distinct one: %s\n", yes_or_no(uniqued == distinct));
  MDModuleAddNamedOperand(module, "uniquing", uniqued);
  MDModuleAddNamedOperand(module, "uniquing", distinct);
}

// A temporary stands in for a node that is not known yet.
static void show_forward_reference(MDContextRef context, MDModuleRef module) {
  MDRef later = MDTupleGetTemporary(context, NULL, 0);
  MDRef waiting = MDTupleGet(context, &later, 1);
  MDModuleAddNamedOperand(module, "forward", waiting);
  printf("; Resolved while it waits: %s\n", yes_or_no(MDNodeIsResolved(waiting)));
  ReplaceAllUsesWith(later, MDStringGet(context, "known at last", 13));
  printf("; Resolved afterwards: %s\n", yes_or_no(MDNodeIsResolved(waiting)));
}

static MDRef member(MDRef scope, const char *name, MDRef type, uint64_t offset) {
  return MDNodeGet(MDGetContext(scope), DIDerivedTypeKind,
                   MD_FIELDS(MDFieldUnsigned("tag", DW_TAG_member), MDFieldString("name", name),
                             MDFieldMetadata("scope", scope), MDFieldMetadata("baseType", type),
                             MDFieldUnsigned("size", MDNodeGetUnsigned(type, "size")),
                             MDFieldUnsigned("offset", offset)));
}

// struct Node { int value; struct Node *next; };
static void show_recursive_type(MDContextRef context, MDModuleRef module) {
  MDRef int_type = MDNodeGet(context, DIBasicTypeKind,
                             MD_FIELDS(MDFieldString("name", "int"), MDFieldUnsigned("size", 32),
                                       MDFieldUnsigned("encoding", DW_ATE_signed)));

  MDRef node =
      MDNodeGetDistinct(context, DICompositeTypeKind,
                        MD_FIELDS(MDFieldUnsigned("tag", DW_TAG_structure_type),
                                  MDFieldString("name", "Node"), MDFieldUnsigned("size", 128)));

  MDRef pointer =
      MDNodeGet(context, DIDerivedTypeKind,
                MD_FIELDS(MDFieldUnsigned("tag", DW_TAG_pointer_type),
                          MDFieldMetadata("baseType", node), MDFieldUnsigned("size", 64)));

  MDRef members[] = {member(node, "value", int_type, 0), member(node, "next", pointer, 64)};
  MDNodeSetField(node, MDFieldList("elements", members, 2));
  MDModuleAddNamedOperand(module, "types", node);
}

int main(void) {
  MDContextRef context = MDContextCreate();
  MDModuleRef module = MDModuleCreate(context, "demo");
  show_uniquing(context, module);
  show_forward_reference(context, module);
  show_recursive_type(context, module);

  char *text = MDModulePrintToString(module);
  fputs(text ? text : "", stdout);
  MDDisposeString(text);
  MDContextDispose(context);
  // Each refused call has said why on standard error, so one check at the end is enough.
  return MDGetLastError() != NULL;
}
