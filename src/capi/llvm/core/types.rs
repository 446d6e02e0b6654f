//! Types

use super::contexts::LLVMGetGlobalContext;
use super::enums::LLVMTypeKind;
use crate::capi::llvm::glue::*;
use crate::module::{FloatKind, TypeId, TypeKind, Types};

fn kind_of(types: &Types, ty: TypeId) -> Result<LLVMTypeKind> {
    use LLVMTypeKind::*;
    Ok(match types[ty] {
        TypeKind::Void => LLVMVoidTypeKind,
        TypeKind::Label => LLVMLabelTypeKind,
        TypeKind::Metadata => LLVMMetadataTypeKind,
        TypeKind::Token => LLVMTokenTypeKind,
        TypeKind::Integer(_) => LLVMIntegerTypeKind,
        TypeKind::Float(FloatKind::Half) => LLVMHalfTypeKind,
        TypeKind::Float(FloatKind::BFloat) => LLVMBFloatTypeKind,
        TypeKind::Float(FloatKind::Float) => LLVMFloatTypeKind,
        TypeKind::Float(FloatKind::Double) => LLVMDoubleTypeKind,
        TypeKind::Float(FloatKind::X86Fp80) => LLVMX86_FP80TypeKind,
        TypeKind::Float(FloatKind::Fp128) => LLVMFP128TypeKind,
        TypeKind::Float(FloatKind::PpcFp128) => LLVMPPC_FP128TypeKind,
        TypeKind::Pointer { .. } => LLVMPointerTypeKind,
        TypeKind::Array { .. } => LLVMArrayTypeKind,
        TypeKind::Vector { scalable: false, .. } => LLVMVectorTypeKind,
        TypeKind::Vector { scalable: true, .. } => LLVMScalableVectorTypeKind,
        TypeKind::Struct { .. } | TypeKind::Named { .. } => LLVMStructTypeKind,
        TypeKind::Function { .. } => LLVMFunctionTypeKind,
        TypeKind::Other if types.spelling(ty) == b"x86_amx" => LLVMX86_AMXTypeKind,
        TypeKind::Other if types.spelling(ty).starts_with(b"target") => LLVMTargetExtTypeKind,
        TypeKind::Other => return Err(misuse!("LLVM 22 has no kind for {}", types.shown(ty))),
    })
}

/// The class of a type.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetTypeKind(ty: LLVMTypeRef) -> Unchecked<LLVMTypeKind> {
    checked!((ty), |cx| kind_of(&cx.ir.types, ty)? as c_uint)
}

/// The context that a type is in.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetTypeContext(ty: LLVMTypeRef) -> LLVMContextRef {
    checked!((ty), |cx| cx.own_handle::<LLVMContextRef>())
}

/// The type `void`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMVoidTypeInContext(context: LLVMContextRef) -> LLVMTypeRef {
    checked!((context), |cx| TypeId::VOID)
}

/// The type `void` of the global context.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMVoidType() -> LLVMTypeRef {
    LLVMVoidTypeInContext(LLVMGetGlobalContext())
}

/// The type `metadata`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMMetadataTypeInContext(context: LLVMContextRef) -> LLVMTypeRef {
    checked!((context), |cx| TypeId::METADATA)
}

/// The type `i1`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMInt1TypeInContext(context: LLVMContextRef) -> LLVMTypeRef {
    checked!((context), |cx| TypeId::I1)
}

/// The type `i1` of the global context.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMInt1Type() -> LLVMTypeRef {
    LLVMInt1TypeInContext(LLVMGetGlobalContext())
}

/// The type `i8`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMInt8TypeInContext(context: LLVMContextRef) -> LLVMTypeRef {
    checked!((context), |cx| TypeId::I8)
}

/// The type `i8` of the global context.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMInt8Type() -> LLVMTypeRef {
    LLVMInt8TypeInContext(LLVMGetGlobalContext())
}

/// The type `i16`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMInt16TypeInContext(context: LLVMContextRef) -> LLVMTypeRef {
    checked!((context), |cx| cx.ir.types.integer(16)?)
}

/// The type `i16` of the global context.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMInt16Type() -> LLVMTypeRef {
    LLVMInt16TypeInContext(LLVMGetGlobalContext())
}

/// The type `i32`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMInt32TypeInContext(context: LLVMContextRef) -> LLVMTypeRef {
    checked!((context), |cx| TypeId::I32)
}

/// The type `i32` of the global context.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMInt32Type() -> LLVMTypeRef {
    LLVMInt32TypeInContext(LLVMGetGlobalContext())
}

/// The type `i64`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMInt64TypeInContext(context: LLVMContextRef) -> LLVMTypeRef {
    checked!((context), |cx| TypeId::I64)
}

/// The type `i64` of the global context.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMInt64Type() -> LLVMTypeRef {
    LLVMInt64TypeInContext(LLVMGetGlobalContext())
}

/// The type `i128`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMInt128TypeInContext(context: LLVMContextRef) -> LLVMTypeRef {
    checked!((context), |cx| cx.ir.types.integer(128)?)
}

/// The type `half`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMHalfTypeInContext(context: LLVMContextRef) -> LLVMTypeRef {
    checked!((context), |cx| FloatKind::Half.ty())
}

/// The type `float`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMFloatTypeInContext(context: LLVMContextRef) -> LLVMTypeRef {
    checked!((context), |cx| FloatKind::Float.ty())
}

/// The type `float` of the global context.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMFloatType() -> LLVMTypeRef {
    LLVMFloatTypeInContext(LLVMGetGlobalContext())
}

/// The type `double`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMDoubleTypeInContext(context: LLVMContextRef) -> LLVMTypeRef {
    checked!((context), |cx| FloatKind::Double.ty())
}

/// The type `double` of the global context.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMDoubleType() -> LLVMTypeRef {
    LLVMDoubleTypeInContext(LLVMGetGlobalContext())
}

/// The integer type of 1 to 2^23 bits.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIntTypeInContext(context: LLVMContextRef, width: c_uint) -> LLVMTypeRef {
    checked!((context), |cx| arg!(cx.ir.types.integer(width)))
}

/// The bits in an integer type.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetIntTypeWidth(ty: LLVMTypeRef) -> c_uint {
    checked!((ty), |cx| arg!(cx.ir.types.width(ty)))
}

/// The type `ptr` of an address space.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMPointerTypeInContext(
    context: LLVMContextRef,
    address_space: c_uint,
) -> LLVMTypeRef {
    checked!((context), |cx| arg!(cx.ir.types.pointer(address_space)))
}

/// The type `ptr` of an address space. `pointee` only says which context.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMPointerType(pointee: LLVMTypeRef, address_space: c_uint) -> LLVMTypeRef {
    checked!((pointee), |cx| arg!(cx.ir.types.pointer(address_space)))
}

/// The type `[length x element]`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMArrayType2(element: LLVMTypeRef, length: u64) -> LLVMTypeRef {
    checked!((element), |cx| cx.ir.types.get(TypeKind::Array { element, length })?)
}

/// Like `LLVMArrayType2`, with a narrower length.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMArrayType(element: LLVMTypeRef, length: c_uint) -> LLVMTypeRef {
    checked!((element), |cx| cx.ir.types.get(TypeKind::Array { element, length: length.into() })?)
}

/// The type `<length x element>`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMVectorType(element: LLVMTypeRef, length: c_uint) -> LLVMTypeRef {
    checked!((element), |cx| cx.ir.types.get(TypeKind::Vector {
        element,
        length,
        scalable: false
    })?)
}

/// What an array or a vector holds.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetElementType(ty: LLVMTypeRef) -> LLVMTypeRef {
    checked!((ty), |cx| match cx.ir.types[ty] {
        TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => element,
        _ => return Err(misuse!("expected an array or a vector, got {}", cx.ir.types.shown(ty))),
    })
}

/// The type of a function.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMFunctionType(
    result: LLVMTypeRef,
    parameters: *mut LLVMTypeRef,
    count: c_uint,
    is_variadic: LLVMBool,
) -> LLVMTypeRef {
    checked!((result), |cx| {
        let parameters = c_handles!(cx, parameters, count)[..].into();
        cx.ir.types.get(TypeKind::Function { result, parameters, variadic: is_variadic != 0 })?
    })
}

/// The result of a function type.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetReturnType(ty: LLVMTypeRef) -> LLVMTypeRef {
    checked!((ty), |cx| arg!(cx.ir.types.signature(ty)).0)
}

/// The number of parameters of a function type.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMCountParamTypes(ty: LLVMTypeRef) -> c_uint {
    checked!((ty), |cx| arg!(cx.ir.types.signature(ty)).1.len())
}

/// Writes the parameters of a function type to an array of `LLVMCountParamTypes` items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMGetParamTypes(ty: LLVMTypeRef, parameters: *mut LLVMTypeRef) {
    checked!((ty), |cx| c_fill!(cx, parameters, arg!(cx.ir.types.signature(ty)).1))
}

/// The type of a struct without a name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMStructTypeInContext(
    context: LLVMContextRef,
    elements: *mut LLVMTypeRef,
    count: c_uint,
    is_packed: LLVMBool,
) -> LLVMTypeRef {
    checked!((context), |cx| {
        let elements = c_handles!(cx, elements, count)[..].into();
        cx.ir.types.get(TypeKind::Struct { elements, packed: is_packed != 0 })?
    })
}

/// Like `LLVMStructTypeInContext`, in the global context.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMStructType(
    elements: *mut LLVMTypeRef,
    count: c_uint,
    is_packed: LLVMBool,
) -> LLVMTypeRef {
    let context = LLVMGetGlobalContext();
    checked!((context), |cx| {
        let elements = c_handles!(cx, elements, count)[..].into();
        cx.ir.types.get(TypeKind::Struct { elements, packed: is_packed != 0 })?
    })
}

/// A new struct without a body. A name that is taken gets a number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMStructCreateNamed(
    context: LLVMContextRef,
    name: *const c_char,
) -> LLVMTypeRef {
    checked!((context), |cx| cx.ir.types.named_struct(if name.is_null() {
        b""
    } else {
        c_str!(name)
    })?)
}

/// Gives a named struct its elements, once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMStructSetBody(
    ty: LLVMTypeRef,
    elements: *mut LLVMTypeRef,
    count: c_uint,
    is_packed: LLVMBool,
) {
    checked!((ty), |cx| {
        let elements = c_handles!(cx, elements, count);
        cx.ir.types.set_body(ty, &elements, is_packed != 0)?
    })
}

/// The number of elements of a struct.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMCountStructElementTypes(ty: LLVMTypeRef) -> c_uint {
    checked!((ty), |cx| arg!(cx.ir.types.struct_elements(ty)).len())
}

/// The type of one element of a struct.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMStructGetTypeAtIndex(ty: LLVMTypeRef, index: c_uint) -> LLVMTypeRef {
    checked!((ty), |cx| {
        arg!(cx.ir.types.struct_elements(ty));
        cx.ir.types.member(ty, index.into())?
    })
}
