#![allow(clippy::enum_variant_names, non_camel_case_types, reason = "the names are LLVM's")]
#![allow(dead_code, reason = "the values are passed on as numbers")]

use crate::capi::llvm::glue::*;

/// How hard the code generator tries.
#[repr(C)]
pub enum LLVMCodeGenOptLevel {
    LLVMCodeGenLevelNone,
    LLVMCodeGenLevelLess,
    LLVMCodeGenLevelDefault,
    LLVMCodeGenLevelAggressive,
}

/// Whether code and data can be loaded at any address.
#[repr(C)]
pub enum LLVMRelocMode {
    LLVMRelocDefault,
    LLVMRelocStatic,
    LLVMRelocPIC,
    LLVMRelocDynamicNoPic,
    LLVMRelocROPI,
    LLVMRelocRWPI,
    LLVMRelocROPI_RWPI,
}

/// How far apart code and data can be.
#[repr(C)]
pub enum LLVMCodeModel {
    LLVMCodeModelDefault,
    LLVMCodeModelJITDefault,
    LLVMCodeModelTiny,
    LLVMCodeModelSmall,
    LLVMCodeModelKernel,
    LLVMCodeModelMedium,
    LLVMCodeModelLarge,
}

/// What is emitted.
#[repr(C)]
pub enum LLVMCodeGenFileType {
    LLVMAssemblyFile,
    LLVMObjectFile,
}

/// What happens when GlobalISel cannot select an instruction.
#[repr(C)]
pub enum LLVMGlobalISelAbortMode {
    LLVMGlobalISelAbortEnable,
    LLVMGlobalISelAbortDisable,
    LLVMGlobalISelAbortDisableWithDiag,
}

/// An enumeration whose values, from 0 to its last, are passed on to LLVM.
pub(super) trait Passed {
    const LAST: c_uint;
}

macro_rules! passed {
    ($($ty:ident::$last:ident),*) => {$(
        impl Passed for $ty {
            const LAST: c_uint = $ty::$last as c_uint;
        }
    )*};
}

passed!(
    LLVMCodeGenOptLevel::LLVMCodeGenLevelAggressive,
    LLVMRelocMode::LLVMRelocROPI_RWPI,
    LLVMCodeModel::LLVMCodeModelLarge,
    LLVMCodeGenFileType::LLVMObjectFile,
    LLVMGlobalISelAbortMode::LLVMGlobalISelAbortDisableWithDiag
);

pub(super) fn in_range<E: Passed>(value: Unchecked<E>) -> Result<c_uint> {
    Some(value.number()).filter(|&number| number <= E::LAST).ok_or_else(|| value.out_of_range())
}
