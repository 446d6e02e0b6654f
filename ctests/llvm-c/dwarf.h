/* The DWARF numbers that the tests pass. LLVM-C takes them as plain integers. */
#ifndef TESTS_DWARF_H
#define TESTS_DWARF_H

enum {
  DW_TAG_class_type = 0x02,
  DW_TAG_enumeration_type = 0x04,
  DW_TAG_reference_type = 0x10,
  DW_TAG_structure_type = 0x13,
  DW_TAG_union_type = 0x17,
  DW_TAG_const_type = 0x26,
  DW_TAG_volatile_type = 0x35,
  DW_TAG_restrict_type = 0x37,
  DW_TAG_rvalue_reference_type = 0x42,
  DW_TAG_atomic_type = 0x47,

  DW_ATE_float = 0x04,
  DW_ATE_signed = 0x05,
  DW_ATE_unsigned = 0x07,

  DW_LANG_C_plus_plus = 0x04,
  DW_LANG_ObjC = 0x10,

  DW_OP_deref = 0x06,
  DW_OP_constu = 0x10,
  DW_OP_consts = 0x11,
  DW_OP_plus = 0x22,
  DW_OP_plus_uconst = 0x23,
  DW_OP_push_object_address = 0x97,
  DW_OP_stack_value = 0x9f,
  DW_OP_LLVM_fragment = 0x1000,
  DW_OP_LLVM_convert = 0x1001,
};

#endif
