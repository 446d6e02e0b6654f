/* Every kind of type, and what can be asked of it. */
#include "support.h"

#include <unistd.h>

static void inspect_struct(LLVMTypeRef type) {
  const char *name = LLVMIsLiteralStruct(type) ? NULL : LLVMGetStructName(type);
  SHOW(name);
  SHOW(LLVMIsLiteralStruct(type));
  SHOW(LLVMIsPackedStruct(type));
  SHOW(LLVMIsOpaqueStruct(type));
  LLVMTypeRef elements[LLVMCountStructElementTypes(type) + 1];
  LLVMGetStructElementTypes(type, elements);
  for (unsigned i = 0; i < LLVMCountStructElementTypes(type); i++)
    SHOW(elements[i]);
}

static void inspect_type(LLVMTypeRef type) {
  SHOW(type);
  SHOW(LLVMGetTypeKind(type));
  SHOW(LLVMTypeIsSized(type));
  LLVMTypeRef parts[LLVMGetNumContainedTypes(type) + 1];
  LLVMGetSubtypes(type, parts);
  for (unsigned i = 0; i < LLVMGetNumContainedTypes(type); i++)
    SHOW(parts[i]);
  switch (LLVMGetTypeKind(type)) {
  case LLVMStructTypeKind:
    inspect_struct(type);
    break;
  case LLVMFunctionTypeKind:
    SHOW(LLVMIsFunctionVarArg(type));
    break;
  case LLVMArrayTypeKind:
    SHOW(LLVMGetArrayLength(type));
    SHOW(LLVMGetArrayLength2(type));
    break;
  case LLVMPointerTypeKind:
    SHOW(LLVMPointerTypeIsOpaque(type));
    SHOW(LLVMGetPointerAddressSpace(type));
    break;
  case LLVMVectorTypeKind:
  case LLVMScalableVectorTypeKind:
    SHOW(LLVMGetVectorSize(type));
    SHOW(LLVMGetElementType(type));
    break;
  case LLVMTargetExtTypeKind:
    SHOW(LLVMGetTargetExtTypeName(type));
    for (unsigned i = 0; i < LLVMGetTargetExtTypeNumTypeParams(type); i++)
      SHOW(LLVMGetTargetExtTypeTypeParam(type, i));
    for (unsigned i = 0; i < LLVMGetTargetExtTypeNumIntParams(type); i++)
      SHOW(LLVMGetTargetExtTypeIntParam(type, i));
    break;
  default:
    break;
  }
}

#define SIMPLE_TYPE(Name)                                                                          \
  (inspect_type(LLVM##Name##TypeInContext(context)),                                               \
   SHOW(LLVM##Name##Type() == LLVM##Name##TypeInContext(LLVMGetGlobalContext())))

static void simple_types(void) {
  SIMPLE_TYPE(Int128);
  SIMPLE_TYPE(Half);
  SIMPLE_TYPE(BFloat);
  SIMPLE_TYPE(X86FP80);
  SIMPLE_TYPE(FP128);
  SIMPLE_TYPE(PPCFP128);
  SIMPLE_TYPE(Label);
  SIMPLE_TYPE(X86AMX);
  SIMPLE_TYPE(Void);
  inspect_type(LLVMTokenTypeInContext(context));
  inspect_type(LLVMMetadataTypeInContext(context));
  SHOW(LLVMIntType(7) == LLVMIntTypeInContext(LLVMGetGlobalContext(), 7));
}

static void inspect_parameter_types(void) {
  inspect_type(LLVMGlobalGetValueType(named("f")));
  EACH(LLVMValueRef, parameter, Param, named("f"))
  inspect_type(LLVMTypeOf(parameter));
  SHOW(LLVMGetTypeByName(module, "a b"));
  inspect_type(LLVMGetTypeByName2(context, "open"));
  SHOW(LLVMGetTypeByName2(context, "absent"));
}

static void derived_type_getters(void) {
  LLVMTypeRef open = LLVMStructCreateNamed(context, "open"),
              packed = LLVMStructCreateNamed(context, "a b"),
              nameless = LLVMStructCreateNamed(context, "");
  LLVMStructSetBody(packed, TYPES(i8, f64), 1);
  LLVMStructSetBody(nameless, NULL, 0, 0);
  LLVMTypeRef types[] = {
      packed,
      LLVMStructTypeInContext(context, TYPES(packed, ptr), 0),
      LLVMArrayType2(open, 2),
      LLVMArrayType2(i8, (1ULL << 32) + 5),
      LLVMPointerTypeInContext(context, 270),
      LLVMVectorType(ptr, 3),
      LLVMScalableVectorType(f32, 4),
      LLVMTargetExtTypeInContext(context, "plain", NULL, 0, NULL, 0),
      LLVMTargetExtTypeInContext(context, "aarch64.svcount", NULL, 0, NULL, 0),
      LLVMTargetExtTypeInContext(context, "spirv.Image", TYPES(void_type, f32),
                                 LIST(unsigned, 1, 0, 7)),
  };
  SHOW(LLVMGetStructName(nameless));
  SHOW(LLVMConstNull(types[8]));
  SHOW(types[7] == LLVMTargetExtTypeInContext(context, "plain", NULL, 0, NULL, 0));
  LLVMAddFunction(module, "f", LLVMFunctionType(i1, types, COUNT(types), 1));
  as_built_and_as_read(inspect_parameter_types);
}

static void dumped_type(void) {
  int saved = dup(STDERR_FILENO);
  dup2(STDOUT_FILENO, STDERR_FILENO);
  LLVMDumpType(LLVMArrayType2(ptr, 3));
  dup2(saved, STDERR_FILENO);
  close(saved);
  putchar('\n');
}

const struct section type_sections[] = {
    SECTION(simple_types),
    SECTION(derived_type_getters),
    SECTION(dumped_type),
    END_OF_SECTIONS,
};
