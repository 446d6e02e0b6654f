//! Reading nodes
//!
//! A string that is returned lives as long as the context, and has a NUL after its `*length` bytes.

use super::arguments::*;
use crate::capi::boundary::{glance, write_optional};

#[inline]
fn operand(context: &Context, node: Md, field: Field) -> Result<LLVMMetadataRef> {
    Ok(context.out(context.ir.graph.link(node, field)))
}

/// Lends the string in a field of the node that `find` checks. A refusal leaves 0 in `length`.
///
/// # Safety
/// `length` is null or can be written through.
unsafe fn lend<N: TryFrom<usize> + Default>(
    context: &Context,
    field: Field,
    length: *mut N,
    find: impl FnOnce() -> Result<Md>,
) -> Result<*const c_char> {
    let graph = &context.ir.graph;
    let text = find().map(|node| graph.text(node, field));
    let count = text.as_ref().ok().and_then(|text| N::try_from(text.len()).ok());
    // SAFETY: the caller vouches for the pointer.
    unsafe { write_optional(length, count.unwrap_or_default()) };
    let text = text?;
    ensure!(!length.is_null(), "argument 'length': expected a place for the length, got NULL");
    Ok(if text.is_empty() { c"".as_ptr() } else { text.as_ptr().cast() })
}

/// What a piece of metadata is.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetMetadataKind(metadata: LLVMMetadataRef) -> LLVMMetadataKind {
    let look = |cx: &Context, it| Some(cx.ir.graph.kind_if_there(it)? as LLVMMetadataKind);
    glance(metadata, look, move || {
        call(metadata, |cx| Ok(cx.ir.graph.kind(arg!(cx.md(metadata))) as LLVMMetadataKind))
    })
}

/// A node's `DW_TAG_*` number, or 0 if it has none.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetDINodeTag(node: LLVMMetadataRef) -> u16 {
    call(node, |context| {
        let node = arg!(context.md_of(node, Class::NODE));
        Ok(context.ir.graph.tag(node).0 as u16)
    })
}

/// Gives C what `convert` makes of a location's field in its stored form. A macro, so that a message
/// names the exported function.
macro_rules! of_location {
    ($location:ident, $field:ident, $convert:expr) => {{
        let look = |cx: &Context, it| Some($convert(cx, cx.ir.graph.of_location(it, $field)?));
        glance($location, look, move || {
            call($location, |cx| {
                let it = arg!(cx.md_of($location, Kind::Location));
                Ok($convert(cx, cx.ir.graph.of_location(it, $field).unwrap_or(0)))
            })
        })
    }};
}

exports! {
    fn(location: LLVMMetadataRef) -> c_uint {
        let field = row;
        of_location!(location, field, |_: &Context, number| number)
    }
    /// A location's line.
    LLVMDILocationGetLine = Field::Line;
    /// A location's column.
    LLVMDILocationGetColumn = Field::Column;
}

exports! {
    fn(location: LLVMMetadataRef) -> LLVMMetadataRef {
        let field = row;
        of_location!(location, field, |cx: &Context, bits| cx.out(Md::from_bits(bits)))
    }
    /// The subprogram or block that a location is in.
    LLVMDILocationGetScope = Field::Scope;
    /// The location of the call that a location was inlined at, or NULL.
    LLVMDILocationGetInlinedAt = Field::InlinedAt;
}

/// A scope's file, or NULL. That of a file is itself.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIScopeGetFile(scope: LLVMMetadataRef) -> LLVMMetadataRef {
    call(scope, |context| {
        let scope = arg!(context.md_of(scope, Class::SCOPE));
        match context.ir.graph.kind(scope) {
            Kind::File => Ok(context.out(scope)),
            _ => operand(context, scope, Field::File),
        }
    })
}

/// A file's directory.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIFileGetDirectory(
    file: LLVMMetadataRef,
    length: *mut c_uint,
) -> *const c_char {
    call(file, |context| {
        let find = || Ok(arg!(context.md_of(file, Kind::File)));
        // SAFETY: the caller passes a place for the length.
        unsafe { lend(context, Field::Directory, length, find) }
    })
}

/// A file's name.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIFileGetFilename(
    file: LLVMMetadataRef,
    length: *mut c_uint,
) -> *const c_char {
    call(file, |context| {
        let find = || Ok(arg!(context.md_of(file, Kind::File)));
        // SAFETY: the caller passes a place for the length.
        unsafe { lend(context, Field::Filename, length, find) }
    })
}

/// A file's text, which is empty unless it was embedded.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIFileGetSource(
    file: LLVMMetadataRef,
    length: *mut c_uint,
) -> *const c_char {
    call(file, |context| {
        let find = || Ok(arg!(context.md_of(file, Kind::File)));
        // SAFETY: the caller passes a place for the length.
        unsafe { lend(context, Field::Source, length, find) }
    })
}

/// A type's name.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDITypeGetName(
    type_node: LLVMMetadataRef,
    length: *mut usize,
) -> *const c_char {
    call(type_node, |context| {
        let find = || Ok(arg!(context.md_of(type_node, Class::TYPE)));
        // SAFETY: the caller passes a place for the length.
        unsafe { lend(context, Field::Name, length, find) }
    })
}

/// 0 if the type lacks the field, or has a variable or an expression in it.
fn type_number(context: &Context, type_node: LLVMMetadataRef, field: Field) -> Result<u64> {
    Ok(context.ir.graph.number(arg!(context.md_of(type_node, Class::TYPE)), field))
}

/// A type's size, or 0 if it is not a constant.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDITypeGetSizeInBits(type_node: LLVMMetadataRef) -> u64 {
    call(type_node, |context| type_number(context, type_node, Field::Size))
}

/// A member's offset, or 0 if it is not a constant.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDITypeGetOffsetInBits(type_node: LLVMMetadataRef) -> u64 {
    call(type_node, |context| type_number(context, type_node, Field::Offset))
}

/// A type's alignment, or 0 if it has the natural one.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDITypeGetAlignInBits(type_node: LLVMMetadataRef) -> u32 {
    call(type_node, |context| Ok(type_number(context, type_node, Field::Align)? as u32))
}

/// The line that a type is declared on.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDITypeGetLine(type_node: LLVMMetadataRef) -> c_uint {
    call(type_node, |context| Ok(type_number(context, type_node, Field::Line)? as c_uint))
}

/// A type's flags.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDITypeGetFlags(type_node: LLVMMetadataRef) -> Unchecked<LLVMDIFlags> {
    call(type_node, |context| {
        Ok(Unchecked::new(type_number(context, type_node, Field::Flags)? as c_uint))
    })
}

/// The line that a subprogram is declared on.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDISubprogramGetLine(subprogram: LLVMMetadataRef) -> c_uint {
    call(subprogram, |context| {
        let subprogram = arg!(context.md_of(subprogram, Kind::Subprogram));
        Ok(context.ir.graph.number(subprogram, Field::Line) as c_uint)
    })
}

/// The variable of a `DIGlobalVariableExpression`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIGlobalVariableExpressionGetVariable(
    pair: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call(pair, |context| {
        operand(context, arg!(context.md_of(pair, Kind::GlobalVariableExpression)), Field::Var)
    })
}

/// The expression of a `DIGlobalVariableExpression`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIGlobalVariableExpressionGetExpression(
    pair: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call(pair, |context| {
        operand(context, arg!(context.md_of(pair, Kind::GlobalVariableExpression)), Field::Expr)
    })
}

/// The file of a local or global variable, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIVariableGetFile(variable: LLVMMetadataRef) -> LLVMMetadataRef {
    call(variable, |context| {
        operand(context, arg!(context.md_of(variable, Class::VARIABLE)), Field::File)
    })
}

/// The scope of a local or global variable, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIVariableGetScope(variable: LLVMMetadataRef) -> LLVMMetadataRef {
    call(variable, |context| {
        operand(context, arg!(context.md_of(variable, Class::VARIABLE)), Field::Scope)
    })
}

/// The line that a local or global variable is declared on.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIVariableGetLine(variable: LLVMMetadataRef) -> c_uint {
    call(variable, |context| {
        let variable = arg!(context.md_of(variable, Class::VARIABLE));
        Ok(context.ir.graph.number(variable, Field::Line) as c_uint)
    })
}
