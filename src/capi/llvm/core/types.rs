//! Types

use super::contexts::LLVMGetGlobalContext;
use super::enums::LLVMTypeKind;
use crate::capi::llvm::glue::*;
use crate::code::{FloatKind, Terminated, TypeId, TypeKind, Types};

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
        TypeKind::X86Amx => LLVMX86_AMXTypeKind,
        TypeKind::Target { .. } => LLVMTargetExtTypeKind,
        TypeKind::Byte(_) | TypeKind::Unknown(_) => {
            return Err(misuse!("LLVM 22 has no kind for {}", types.shown(ty)));
        }
    })
}

#[cold]
fn unexpected(ty: TypeId, types: &Types, expected: &str) -> crate::Error {
    misuse!("argument 'ty': expected {expected}, got {}", types.shown(ty))
}

/// What a struct is made of: a `Struct`, or a `Named` that has no body.
fn body(ty: TypeId, types: &Types) -> Result<&TypeKind> {
    arg!(types.struct_elements(ty));
    Ok(types.structure(ty))
}

/// The types directly inside a type.
fn subtypes(ty: TypeId, types: &Types) -> impl Iterator<Item = TypeId> {
    types.structure(types.untyped(ty)).parts()
}

fn array_length(ty: TypeId, types: &Types) -> Result<u64> {
    match types[ty] {
        TypeKind::Array { length, .. } => Ok(length),
        _ => Err(unexpected(ty, types, "an array type")),
    }
}

/// The name and the parameters of a target's type.
fn target(ty: TypeId, types: &Types) -> Result<(&Terminated, &[TypeId], &[u32])> {
    match &types[ty] {
        TypeKind::Target { name, types, integers } => Ok((name, types, integers)),
        _ => Err(unexpected(ty, types, "a target extension type")),
    }
}

/// The class of a type.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetTypeKind(ty: LLVMTypeRef) -> Unchecked<LLVMTypeKind> {
    checked!((ty), |cx| kind_of(&cx.ir.types, ty)? as c_uint)
}

/// The context that a type is in.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetTypeContext(ty: LLVMTypeRef) -> LLVMContextRef {
    checked!((ty), |cx| cx.own_handle::<LLVMContextRef>())
}

exports! {
    fn(context: LLVMContextRef) -> LLVMTypeRef {
        checked!((context), |cx| row)
    }
    /// The type `void`.
    LLVMVoidTypeInContext = TypeId::VOID;
    /// The type `label`.
    LLVMLabelTypeInContext = TypeId::LABEL;
    /// The type `token`.
    LLVMTokenTypeInContext = TypeId::TOKEN;
    /// The type `metadata`.
    LLVMMetadataTypeInContext = TypeId::METADATA;
    /// The type `x86_amx`.
    LLVMX86AMXTypeInContext = TypeId::X86_AMX;
    /// The type `i1`.
    LLVMInt1TypeInContext = TypeId::I1;
    /// The type `i8`.
    LLVMInt8TypeInContext = TypeId::I8;
    /// The type `i16`.
    LLVMInt16TypeInContext = TypeId::I16;
    /// The type `i32`.
    LLVMInt32TypeInContext = TypeId::I32;
    /// The type `i64`.
    LLVMInt64TypeInContext = TypeId::I64;
    /// The type `i128`.
    LLVMInt128TypeInContext = cx.ir.types.integer(128)?;
    /// The type `half`.
    LLVMHalfTypeInContext = FloatKind::Half.ty();
    /// The type `bfloat`.
    LLVMBFloatTypeInContext = FloatKind::BFloat.ty();
    /// The type `float`.
    LLVMFloatTypeInContext = FloatKind::Float.ty();
    /// The type `double`.
    LLVMDoubleTypeInContext = FloatKind::Double.ty();
    /// The type `x86_fp80`.
    LLVMX86FP80TypeInContext = FloatKind::X86Fp80.ty();
    /// The type `fp128`.
    LLVMFP128TypeInContext = FloatKind::Fp128.ty();
    /// The type `ppc_fp128`.
    LLVMPPCFP128TypeInContext = FloatKind::PpcFp128.ty();
}

exports! {
    fn() -> LLVMTypeRef {
        let in_context = row;
        in_context(LLVMGetGlobalContext())
    }
    /// The type `void` of the global context.
    LLVMVoidType = LLVMVoidTypeInContext;
    /// The type `label` of the global context.
    LLVMLabelType = LLVMLabelTypeInContext;
    /// The type `x86_amx` of the global context.
    LLVMX86AMXType = LLVMX86AMXTypeInContext;
    /// The type `i1` of the global context.
    LLVMInt1Type = LLVMInt1TypeInContext;
    /// The type `i8` of the global context.
    LLVMInt8Type = LLVMInt8TypeInContext;
    /// The type `i16` of the global context.
    LLVMInt16Type = LLVMInt16TypeInContext;
    /// The type `i32` of the global context.
    LLVMInt32Type = LLVMInt32TypeInContext;
    /// The type `i64` of the global context.
    LLVMInt64Type = LLVMInt64TypeInContext;
    /// The type `i128` of the global context.
    LLVMInt128Type = LLVMInt128TypeInContext;
    /// The type `half` of the global context.
    LLVMHalfType = LLVMHalfTypeInContext;
    /// The type `bfloat` of the global context.
    LLVMBFloatType = LLVMBFloatTypeInContext;
    /// The type `float` of the global context.
    LLVMFloatType = LLVMFloatTypeInContext;
    /// The type `double` of the global context.
    LLVMDoubleType = LLVMDoubleTypeInContext;
    /// The type `x86_fp80` of the global context.
    LLVMX86FP80Type = LLVMX86FP80TypeInContext;
    /// The type `fp128` of the global context.
    LLVMFP128Type = LLVMFP128TypeInContext;
    /// The type `ppc_fp128` of the global context.
    LLVMPPCFP128Type = LLVMPPCFP128TypeInContext;
}

/// Like `LLVMIntTypeInContext`, in the global context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMIntType(width: c_uint) -> LLVMTypeRef {
    let context = LLVMGetGlobalContext();
    checked!((context), |cx| arg!(cx.ir.types.integer(width)))
}

/// The integer type of 1 to 2^23 bits.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMIntTypeInContext(context: LLVMContextRef, width: c_uint) -> LLVMTypeRef {
    checked!((context), |cx| arg!(cx.ir.types.integer(width)))
}

/// The type `ptr` of an address space.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPointerTypeInContext(
    context: LLVMContextRef,
    address_space: c_uint,
) -> LLVMTypeRef {
    checked!((context), |cx| arg!(cx.ir.types.pointer(address_space)))
}

/// The type `ptr` of an address space. `pointee` only says which context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPointerType(pointee: LLVMTypeRef, address_space: c_uint) -> LLVMTypeRef {
    checked!((pointee), |cx| arg!(cx.ir.types.pointer(address_space)))
}

/// The type `[length x element]`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMArrayType2(element: LLVMTypeRef, length: u64) -> LLVMTypeRef {
    checked!((element), |cx| cx.ir.types.get(TypeKind::Array { element, length })?)
}

/// Like `LLVMArrayType2`, with a narrower length.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMArrayType(element: LLVMTypeRef, length: c_uint) -> LLVMTypeRef {
    checked!((element), |cx| cx.ir.types.get(TypeKind::Array { element, length: length.into() })?)
}

exports! {
    fn(element: LLVMTypeRef, length: c_uint) -> LLVMTypeRef {
        let scalable = row;
        checked!((element), |cx| cx.ir.types.get(TypeKind::Vector { element, length, scalable })?)
    }
    /// The type `<length x element>`.
    LLVMVectorType = false;
    /// The type `<vscale x length x element>`.
    LLVMScalableVectorType = true;
}

/// What an array or a vector holds.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetElementType(ty: LLVMTypeRef) -> LLVMTypeRef {
    checked!((ty), |cx| match cx.ir.types[ty] {
        TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => element,
        _ => return Err(misuse!("expected an array or a vector, got {}", cx.ir.types.shown(ty))),
    })
}

/// The type of a function.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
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
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetReturnType(ty: LLVMTypeRef) -> LLVMTypeRef {
    checked!((ty), |cx| arg!(cx.ir.types.signature(ty)).0)
}

/// The type of a struct without a name.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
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
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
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
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMStructCreateNamed(
    context: LLVMContextRef,
    name: *const c_char,
) -> LLVMTypeRef {
    checked!((context), |cx| cx.ir.types.named_struct(c_str_or_empty!(name))?)
}

/// Gives a named struct its elements, once.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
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

/// The type of one element of a struct.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMStructGetTypeAtIndex(ty: LLVMTypeRef, index: c_uint) -> LLVMTypeRef {
    checked!((ty), |cx| {
        arg!(cx.ir.types.struct_elements(ty));
        cx.ir.types.member(ty, index.into())?
    })
}

/// The name of a struct, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetStructName(ty: LLVMTypeRef) -> *const c_char {
    checked!((ty), |cx| match &cx.ir.types[ty] {
        TypeKind::Named { name, .. } if !name.is_empty() => name.as_ptr(),
        _ => body(ty, &cx.ir.types).map(|_| std::ptr::null())?,
    })
}

/// The struct that has this name in a context, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetTypeByName2(
    context: LLVMContextRef,
    name: *const c_char,
) -> LLVMTypeRef {
    checked!((context), |cx| cx.ir.types.find_struct(c_str!(name)))
}

/// Like `LLVMGetTypeByName2`, in the context of a module.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetTypeByName(
    module: LLVMModuleRef,
    name: *const c_char,
) -> LLVMTypeRef {
    checked!((module), |cx| cx.ir.types.find_struct(c_str!(name)))
}

exports! {
    fn(ty: LLVMTypeRef) -> LLVMBool {
        checked!((ty), |cx| row)
    }
    /// Whether a type has a size, so that it can be loaded and stored.
    LLVMTypeIsSized = cx.ir.is_sized(ty);
    /// Whether a function type takes more arguments after its parameters.
    LLVMIsFunctionVarArg = arg!(cx.ir.types.signature(ty)).2;
    /// Whether a struct has no padding.
    LLVMIsPackedStruct = matches!(body(ty, &cx.ir.types)?, TypeKind::Struct { packed: true, .. });
    /// Whether a struct has no body yet.
    LLVMIsOpaqueStruct = matches!(body(ty, &cx.ir.types)?, TypeKind::Named { .. });
    /// Whether a struct is the same as any other with its elements, unlike a named one.
    LLVMIsLiteralStruct =
        body(ty, &cx.ir.types).map(|_| matches!(cx.ir.types[ty], TypeKind::Struct { .. }))?;
    /// Always 1: no pointer type says what it points to.
    LLVMPointerTypeIsOpaque = true;
}

exports! {
    fn(ty: LLVMTypeRef) -> c_uint {
        checked!((ty), |cx| { let types = &cx.ir.types; row })
    }
    /// The bits in an integer type.
    LLVMGetIntTypeWidth = arg!(types.width(ty));
    /// The address space of a pointer type.
    LLVMGetPointerAddressSpace =
        types.address_space(ty).ok_or_else(|| unexpected(ty, types, "a pointer type"))?;
    /// The low 32 bits of the length of an array.
    LLVMGetArrayLength = array_length(ty, types)? as c_uint;
    /// The length of a vector, or the least length of a scalable one.
    LLVMGetVectorSize = types.lanes(ty).ok_or_else(|| unexpected(ty, types, "a vector type"))?.0;
    /// The number of parameters of a function type.
    LLVMCountParamTypes = arg!(types.signature(ty)).1.len();
    /// The number of elements of a struct.
    LLVMCountStructElementTypes = arg!(types.struct_elements(ty)).len();
    /// The number of types directly inside any type. A function's result is the first.
    LLVMGetNumContainedTypes = subtypes(ty, types).count();
    /// The number of types among the parameters of a target's type.
    LLVMGetTargetExtTypeNumTypeParams = target(ty, types)?.1.len();
    /// The number of integers among the parameters of a target's type.
    LLVMGetTargetExtTypeNumIntParams = target(ty, types)?.2.len();
}

/// The length of an array.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetArrayLength2(ty: LLVMTypeRef) -> u64 {
    checked!((ty), |cx| array_length(ty, &cx.ir.types)?)
}

exports! {
    unsafe fn(ty: LLVMTypeRef, parts: *mut LLVMTypeRef) -> () {
        checked!((ty), |cx| { let types = &cx.ir.types; row })
    }
    /// Writes the parameters of a function type to an array of `LLVMCountParamTypes` items.
    LLVMGetParamTypes = c_fill!(cx, parts, arg!(types.signature(ty)).1);
    /// Writes the elements of a struct to an array of `LLVMCountStructElementTypes` items.
    LLVMGetStructElementTypes = c_fill!(cx, parts, arg!(types.struct_elements(ty)));
    /// Writes the types directly inside a type to an array of `LLVMGetNumContainedTypes` items.
    LLVMGetSubtypes = {
        let all = Vec::from_iter(subtypes(ty, types));
        c_fill!(cx, parts, all)
    };
}

/// The type `target("name", types..., integers...)`, whose meaning a target defines.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMTargetExtTypeInContext(
    context: LLVMContextRef,
    name: *const c_char,
    types: *mut LLVMTypeRef,
    type_count: c_uint,
    integers: *mut c_uint,
    integer_count: c_uint,
) -> LLVMTypeRef {
    checked!((context), |cx| {
        let (name, types) = (Terminated::new(c_str!(name)), c_handles!(cx, types, type_count));
        let integers = c_array!(integers, integer_count).into();
        cx.ir.types.get(TypeKind::Target { name, types: types[..].into(), integers })?
    })
}

/// The name of a target's type.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetTargetExtTypeName(ty: LLVMTypeRef) -> *const c_char {
    checked!((ty), |cx| target(ty, &cx.ir.types)?.0.as_ptr())
}

/// One of the types among the parameters of a target's type.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetTargetExtTypeTypeParam(ty: LLVMTypeRef, index: c_uint) -> LLVMTypeRef {
    checked!((ty), |cx| item(target(ty, &cx.ir.types)?.1, index, "type parameter")?)
}

/// One of the integers among the parameters of a target's type.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetTargetExtTypeIntParam(ty: LLVMTypeRef, index: c_uint) -> c_uint {
    checked!((ty), |cx| item(target(ty, &cx.ir.types)?.2, index, "integer parameter")?)
}
