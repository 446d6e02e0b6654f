/* Printing of results. Nothing here may depend on an address. */
#include "support.h"

#include "../module_text.h"

#include <ctype.h>

void print_number(long long number) { printf("%lld\n", number); }

void print_string(const char *text) {
  if (text)
    print_bytes(text, strlen(text));
  else
    puts("NULL");
}

void print_message(char *message) {
  print_string(message);
  LLVMDisposeMessage(message);
}

/* LLVM gives either NULL or "" for an absent string, so the two print alike. */
void print_bytes(const char *bytes, size_t length) {
  putchar('"');
  for (size_t i = 0; i < length; i++)
    printf(isprint((unsigned char)bytes[i]) ? "%c" : "\\x%02x", (unsigned char)bytes[i]);
  puts("\"");
}

/*
 * Outside a module's text, LLVM names a node by its address and irmeta by a number. Both
 * become !N. A group of attributes becomes #N, since its number has no meaning there.
 */
static void print_masked(char *text) {
  for (const char *at = text; *at;) {
    if (strncmp(at, "<0x", 3) == 0) {
      at = strchr(at, '>') + 1;
      fputs("!N", stdout);
    } else if ((at[0] == '!' || at[0] == '#') && isdigit((unsigned char)at[1])) {
      printf("%cN", at[0]);
      at += 1 + strspn(at + 1, "0123456789");
    } else {
      putchar(*at++);
    }
  }
  putchar('\n');
  LLVMDisposeMessage(text);
}

void print_type(LLVMTypeRef type) {
  print_masked(type ? LLVMPrintTypeToString(type) : LLVMCreateMessage("NULL"));
}

void print_value(LLVMValueRef value) {
  print_masked(value ? LLVMPrintValueToString(value) : LLVMCreateMessage("NULL"));
}

void print_record(LLVMDbgRecordRef record) {
  print_masked(record ? LLVMPrintDbgRecordToString(record) : LLVMCreateMessage("NULL"));
}

void print_block(LLVMBasicBlockRef block) {
  print_string(block ? LLVMGetValueName(LLVMBasicBlockAsValue(block)) : NULL);
}

/* Goes through a module of its own, where nodes have numbers. */
void print_metadata(LLVMMetadataRef metadata) {
  if (!metadata) {
    puts("NULL");
    return;
  }
  LLVMModuleRef scratch = LLVMModuleCreateWithNameInContext("", context);
  LLVMAddNamedMetadataOperand(scratch, "shown", as_value(TUPLE(string("shown"), metadata)));
  char *text = LLVMPrintModuleToString(scratch);
  const char *nodes = strstr(text, "!0 = ");
  printf("kind %u\n%s", LLVMGetMetadataKind(metadata), nodes ? nodes : text);
  LLVMDisposeMessage(text);
  LLVMDisposeModule(scratch);
}

void print_module(const char *title, LLVMModuleRef printed) {
  char *text = LLVMPrintModuleToString(printed);
  printf("--- %s\n%s---\n", title, text);
  LLVMDisposeMessage(text);
}

void print_clone(void) {
  char *text = text_of_clone(module);
  printf("--- clone\n%s---\n", text);
  LLVMDisposeMessage(text);
}

void print_reference(LLVMValueRef value) {
  if (LLVMIsAGlobalValue(value) || LLVMIsABasicBlock(value))
    print_string(LLVMGetValueName(value));
  else
    print_value(value);
}

void print_attribute(LLVMAttributeRef attribute) {
  if (!attribute) {
    puts("NULL");
  } else if (LLVMIsStringAttribute(attribute)) {
    unsigned key_length, value_length;
    const char *key = LLVMGetStringAttributeKind(attribute, &key_length);
    const char *value = LLVMGetStringAttributeValue(attribute, &value_length);
    printf("%.*s is ", (int)key_length, key);
    print_bytes(value, value_length);
  } else if (LLVMIsEnumAttribute(attribute)) {
    printf("kind %u is %llu\n", LLVMGetEnumAttributeKind(attribute),
           (unsigned long long)LLVMGetEnumAttributeValue(attribute));
  } else if (LLVMIsTypeAttribute(attribute)) {
    printf("kind %u is ", LLVMGetEnumAttributeKind(attribute));
    print_type(LLVMGetTypeAttributeValue(attribute));
  } else {
    printf("kind %u is a range\n", LLVMGetEnumAttributeKind(attribute));
  }
}

void print_attachments(LLVMValueMetadataEntry *entries, size_t count) {
  SHOW(count);
  for (unsigned i = 0; i < count; i++) {
    SHOW(LLVMValueMetadataEntriesGetKind(entries, i));
    SHOW(LLVMValueMetadataEntriesGetMetadata(entries, i));
  }
  LLVMDisposeValueMetadataEntries(entries);
}
