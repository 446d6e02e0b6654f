//! What is said about globals
//!
//! As in LLVM, a private or internal linkage resets the visibility and the DLL storage.

use super::enums::*;
use crate::capi::llvm::comdat::object_properties;
use crate::capi::llvm::glue::*;
use crate::code::{Convention, DllStorage, Linkage, Properties, Terminated, ThreadLocal};
use crate::code::{UnnamedAddress, ValueId, Visibility};
use crate::limits;
use crate::module::GlobalClass::{self, Alias, Function, Variable};
use crate::module::Ir;

/// What is said about a global of one class.
#[inline]
fn of_class(global: ValueId, ir: &Ir, class: GlobalClass) -> Result<&Properties> {
    arg!(ir.global_of(global, class));
    ir.properties(global)
}

/// The class that a global has to have to be thread-local: an alias can be, as a variable can.
fn thread_class(global: ValueId, ir: &Ir) -> GlobalClass {
    if ir.as_global(global).is_some_and(|it| it.class == Alias) { Alias } else { Variable }
}

fn thread_local(global: ValueId, ir: &Ir) -> Result<ThreadLocal> {
    Ok(of_class(global, ir, thread_class(global, ir))?.thread_local)
}

fn set_thread_local(ir: &mut Ir, global: ValueId, mode: ThreadLocal) -> Result<()> {
    edit(ir, global, thread_class(global, ir), |it| it.thread_local = mode)
}

fn edit(
    ir: &mut Ir,
    global: ValueId,
    class: GlobalClass,
    change: impl FnOnce(&mut Properties),
) -> Result<()> {
    of_class(global, ir, class)?;
    ir.edit_properties(global, change)
}

/// The section of a global. An alias is in that of the global that it points into.
fn section(global: ValueId, ir: &Ir) -> Result<Option<&Terminated>> {
    ir.global(global)?;
    let step = |&value: &ValueId| match ir.as_global(value) {
        Some(it) => ir.content(value).filter(|_| it.class == Alias),
        None => ir.expression_in(value).and(ir.operands(value).first().copied()),
    };
    // Aliases can form a cycle, which only the verifier refuses.
    let end = std::iter::successors(Some(global), step).take(limits::NESTING).last();
    let properties = end.filter(|&it| ir.as_global(it).is_some()).map(|it| ir.properties(it));
    Ok(properties.transpose()?.and_then(|it| it.section.as_ref()))
}

/// As in LLVM, the text lasts as long as the context, whatever becomes of the global.
fn lend_for_good(text: Option<Terminated>, ir: &mut Ir) -> Result<*const u8> {
    let string = text.map(|text| ir.graph.string(&text)).transpose()?;
    Ok(string.and_then(|it| ir.graph.bytes(it)).map_or(std::ptr::null(), <[u8]>::as_ptr))
}

fn unless_empty(text: &[u8]) -> Option<Terminated> {
    (!text.is_empty()).then(|| Terminated::new(text))
}

exports! {
    fn(global: LLVMValueRef) -> LLVMBool {
        checked!((global), |cx| { let ir = &cx.ir; row })
    }
    /// Whether a variable has no initial value, or a function no body.
    LLVMIsDeclaration = arg!(ir.global(global)).is_declaration();
    /// Whether a variable is never written.
    LLVMIsGlobalConstant = of_class(global, ir, Variable)?.constant;
    /// Whether a variable may be written before the program's own initialisers run.
    LLVMIsExternallyInitialized = of_class(global, ir, Variable)?.externally_initialized;
    /// Whether each thread has its own copy of a variable.
    LLVMIsThreadLocal = thread_local(global, ir)? != ThreadLocal::No;
    /// Whether a global has `unnamed_addr`.
    LLVMHasUnnamedAddr = arg!(ir.properties(global)).unnamed_address == UnnamedAddress::Global;
}

exports! {
    fn(global: LLVMValueRef, is_set: LLVMBool) -> () {
        checked!((global), |cx| { let (ir, on) = (&mut cx.ir, is_set != 0); row })
    }
    /// Says whether a variable is never written.
    LLVMSetGlobalConstant = edit(ir, global, Variable, |it| it.constant = on)?;
    /// Says whether a variable may be written before the program's own initialisers run.
    LLVMSetExternallyInitialized = edit(ir, global, Variable, |it| it.externally_initialized = on)?;
    /// Makes a variable thread-local in the general dynamic model, or not at all.
    LLVMSetThreadLocal = {
        let mode = if on { ThreadLocal::GeneralDynamic } else { ThreadLocal::No };
        set_thread_local(ir, global, mode)?
    };
    /// Says whether a global has `unnamed_addr`, or an address that matters everywhere.
    LLVMSetUnnamedAddr = {
        let kind = if on { UnnamedAddress::Global } else { UnnamedAddress::No };
        ir.edit_properties(global, |it| it.unnamed_address = kind)?
    };
}

/// A global's linkage.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetLinkage(global: LLVMValueRef) -> Unchecked<LLVMLinkage> {
    checked!((global), |cx| arg!(cx.ir.properties(global)).linkage as c_uint)
}

/// Sets a global's linkage. As in LLVM, the obsolete AutoHide, DLL and Ghost kinds change nothing.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetLinkage(global: LLVMValueRef, linkage: Unchecked<LLVMLinkage>) {
    const LINKER_PRIVATE: c_uint = LLVMLinkage::LLVMLinkerPrivateLinkage as c_uint;
    const LAST: c_uint = LLVMLinkage::LLVMLinkerPrivateWeakLinkage as c_uint;
    checked!((global), |cx| {
        let new = match linkage.number() {
            number @ ..LINKER_PRIVATE => Linkage::from_number(number),
            LINKER_PRIVATE | LAST => Some(Linkage::Private),
            _ => return Err(linkage.out_of_range()),
        };
        cx.ir.edit_properties(global, |it| it.linkage = new.unwrap_or(it.linkage))?
    })
}

/// A global's visibility.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetVisibility(global: LLVMValueRef) -> Unchecked<LLVMVisibility> {
    checked!((global), |cx| arg!(cx.ir.properties(global)).visibility as c_uint)
}

/// Sets a global's visibility.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetVisibility(global: LLVMValueRef, visibility: Unchecked<LLVMVisibility>) {
    checked!((global), |cx| {
        let new = variant(visibility, Visibility::from_number)?;
        cx.ir.edit_properties(global, |it| it.visibility = new)?
    })
}

/// A global's DLL storage.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetDLLStorageClass(global: LLVMValueRef) -> Unchecked<LLVMDLLStorageClass> {
    checked!((global), |cx| arg!(cx.ir.properties(global)).dll_storage as c_uint)
}

/// Sets a global's DLL storage.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetDLLStorageClass(
    global: LLVMValueRef,
    class: Unchecked<LLVMDLLStorageClass>,
) {
    checked!((global), |cx| {
        let new = variant(class, DllStorage::from_number)?;
        cx.ir.edit_properties(global, |it| it.dll_storage = new)?
    })
}

/// Whether a global's address matters.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetUnnamedAddress(global: LLVMValueRef) -> Unchecked<LLVMUnnamedAddr> {
    checked!((global), |cx| arg!(cx.ir.properties(global)).unnamed_address as c_uint)
}

/// Says whether a global's address matters.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetUnnamedAddress(global: LLVMValueRef, kind: Unchecked<LLVMUnnamedAddr>) {
    checked!((global), |cx| {
        let new = variant(kind, UnnamedAddress::from_number)?;
        cx.ir.edit_properties(global, |it| it.unnamed_address = new)?
    })
}

/// The thread-local model of a variable or an alias.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetThreadLocalMode(global: LLVMValueRef) -> Unchecked<LLVMThreadLocalMode> {
    checked!((global), |cx| thread_local(global, &cx.ir)? as c_uint)
}

/// Sets the thread-local model of a variable or an alias.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetThreadLocalMode(
    global: LLVMValueRef,
    mode: Unchecked<LLVMThreadLocalMode>,
) {
    checked!((global), |cx| {
        set_thread_local(&mut cx.ir, global, variant(mode, ThreadLocal::from_number)?)?
    })
}

/// A function's calling convention.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetFunctionCallConv(global: LLVMValueRef) -> c_uint {
    checked!((global), |cx| of_class(global, &cx.ir, Function)?.convention.number())
}

/// Sets a function's calling convention. Its calls each have their own.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetFunctionCallConv(global: LLVMValueRef, convention: c_uint) {
    checked!((global), |cx| {
        let new = Convention::new(convention.into())?;
        edit(&mut cx.ir, global, Function, |it| it.convention = new)?
    })
}

exports! {
    fn(global: LLVMValueRef) -> *const c_char {
        checked!((global), |cx| row)
    }
    /// A global's section, or NULL.
    LLVMGetSection = lend_for_good(arg!(section(global, &cx.ir)).cloned(), &mut cx.ir)?;
    /// The name of a function's garbage collector, or NULL.
    LLVMGetGC = lend_for_good(of_class(global, &cx.ir, Function)?.collector.clone(), &mut cx.ir)?;
}

exports! {
    unsafe fn(global: LLVMValueRef, name: *const c_char) -> () {
        checked!((global), |cx| { let new = unless_empty(c_str_or_empty!(name)); row })
    }
    /// Puts a function or a variable in a section, or with NULL or "" in none.
    LLVMSetSection = {
        arg!(object_properties(global, &cx.ir));
        cx.ir.edit_properties(global, |it| it.section = new)?
    };
    /// Names a function's garbage collector, or with NULL or "" removes it.
    LLVMSetGC = edit(&mut cx.ir, global, Function, |it| it.collector = new)?;
}
