//! Lists and temporaries

use super::arguments::*;

/// The uniqued tuple of these elements.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderGetOrCreateArray(
    builder: LLVMDIBuilderRef,
    elements: *mut LLVMMetadataRef,
    count: usize,
) -> LLVMMetadataRef {
    call(builder, |context| {
        context.check_debug_builder(builder)?;
        let tuple = tuple!(context, elements, count);
        Ok(context.out(tuple))
    })
}

/// The uniqued tuple of these types. NULL among them stands for `void`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderGetOrCreateTypeArray(
    builder: LLVMDIBuilderRef,
    types: *mut LLVMMetadataRef,
    count: usize,
) -> LLVMMetadataRef {
    call(builder, |context| {
        context.check_debug_builder(builder)?;
        let tuple = context.type_list_argument(items!(types, count))?;
        Ok(context.out(tuple))
    })
}

/// A tuple that stands in for a node that does not exist yet. Replace it or dispose of it.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMTemporaryMDNode(
    context: LLVMContextRef,
    operands: *mut LLVMMetadataRef,
    count: usize,
) -> LLVMMetadataRef {
    call(context, |this| {
        arg!(this.itself(context));
        let tuple = this.tuple_argument("operands", items!(operands, count), Storage::Temporary)?;
        Ok(this.out(tuple))
    })
}

fn live_temporary(handle: LLVMMetadataRef, context: &Context) -> Result<Md> {
    let (md, graph) = (context.unreplaced_md(handle)?, &context.ir.graph);
    ensure!(graph.is_temporary(md), "expected a temporary node, got {}", graph.describe(md));
    Ok(md)
}

/// Deletes a temporary. Operands that held it become null.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDisposeTemporaryMDNode(temporary: LLVMMetadataRef) {
    call(temporary, |context| {
        let temporary = arg!(live_temporary(temporary, context));
        context.ir.graph.delete_temporary(temporary)
    })
}

/// Puts `replacement`, which may be NULL, wherever the temporary is used, and deletes the
/// temporary. Its handle leads to the replacement from then on.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMMetadataReplaceAllUsesWith(
    temporary: LLVMMetadataRef,
    replacement: LLVMMetadataRef,
) {
    call((temporary, replacement), |context| {
        let temporary = arg!(live_temporary(temporary, context));
        let replacement = arg!(context.optional_md(replacement));
        context.ir.graph.replace_all_uses(temporary, replacement)
    })
}
