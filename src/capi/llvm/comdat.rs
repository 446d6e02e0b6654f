//! Comdats, with the names and signatures of LLVM 22's `llvm-c/Comdat.h`.
//!
//! A comdat lives as long as its module, and is printed if a global is in it.

use super::glue::*;
use crate::code::{Properties, Selection, ValueId};
use crate::module::{GlobalClass, Ir};

/// Which of several comdats of one name the linker keeps.
#[repr(C)]
#[allow(dead_code, clippy::enum_variant_names, reason = "the names and the values are LLVM's")]
pub enum LLVMComdatSelectionKind {
    /// Any.
    LLVMAnyComdatSelectionKind,
    /// Any, and all have to have the same content.
    LLVMExactMatchComdatSelectionKind,
    /// The largest.
    LLVMLargestComdatSelectionKind,
    /// All.
    LLVMNoDeduplicateComdatSelectionKind,
    /// Any, and all have to have the same size.
    LLVMSameSizeComdatSelectionKind,
}

/// What is said about a global that the text can put in a comdat or a section.
pub(super) fn object_properties(global: ValueId, ir: &Ir) -> Result<&Properties> {
    match ir.global(global)?.class {
        GlobalClass::Variable | GlobalClass::Function => ir.properties(global),
        _ => Err(ir.unexpected(global, "a function or a global variable")),
    }
}

/// The module's comdat with this name, which is added if it is new.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetOrInsertComdat(
    module: LLVMModuleRef,
    name: *const c_char,
) -> LLVMComdatRef {
    checked!((module), |cx| cx.ir.get_or_insert_comdat(module, c_str!(name))?)
}

/// The comdat that a global is in, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetComdat(global: LLVMValueRef) -> LLVMComdatRef {
    checked!((global), |cx| arg!(cx.ir.properties(global)).comdat)
}

/// Puts a function or a variable in a comdat of its module, or with NULL in none.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetComdat(global: LLVMValueRef, comdat: LLVMComdatRef) {
    checked!((global), |cx| {
        arg!(object_properties(global, &cx.ir));
        let comdat = if comdat.is_null() { None } else { Some(arg!(cx.comdat_id(comdat))) };
        cx.ir.edit_properties(global, |it| it.comdat = comdat)?
    })
}

/// How the linker chooses among comdats of this one's name.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetComdatSelectionKind(
    comdat: LLVMComdatRef,
) -> Unchecked<LLVMComdatSelectionKind> {
    checked!((comdat), |cx| cx.ir.selection(comdat) as c_uint)
}

/// Says how the linker chooses among comdats of this one's name.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetComdatSelectionKind(
    comdat: LLVMComdatRef,
    kind: Unchecked<LLVMComdatSelectionKind>,
) {
    checked!((comdat), |cx| cx.ir.set_selection(comdat, variant(kind, Selection::from_number)?))
}
