//! Reading and writing, as text and as bitcode

use std::ffi::{c_char, c_uint, c_void};
use std::sync::Arc;

use super::convert::{optional, required, to_c};
use crate::api::{Context, Module, PrintOptions, arg, load};
use crate::capi::boundary::{
    CBuffer, HUGE_PAGES, bytes, c_text, call_shared, call_unlocked, enter,
};
use crate::capi::boundary::{output_path, path_of, write_optional};
use crate::capi::handles::{MDContextRef, MDModuleRef, MDRecordRef, MDRef, MDValueRef};
use crate::error::Result;

/// Takes the next piece of a text, which does not end in NUL. Returns false to stop the printing.
/// It may call back in.
pub type MDWriteCallback = Option<
    unsafe extern "C" fn(text: *const c_char, length: usize, user_data: *mut c_void) -> bool,
>;

/// A module with the options that have been set on it.
pub(super) fn with_options(cx: &Context, module: MDModuleRef) -> Result<(Module, PrintOptions)> {
    let options = crate::text::print_options(&cx.ir, arg!(cx.module_id(module)));
    Ok((required(module, "module")?, options))
}

/// Reads text or bitcode, whichever it is, into a new module. `name` is the module's name, and what
/// messages call the file.
///
/// Text keeps its comments and its layout. It may have CRLF line ends, a byte-order mark, or be in
/// UTF-16. A syntax error is reported with `name:line:column`, the cause and the line, and an error
/// in bitcode with its offset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleRead(
    context: MDContextRef,
    name: *const c_char,
    text: *const c_char,
    length: usize,
) -> MDModuleRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        let (name, text) = (pointed!(c_text(name)), pointed!(bytes(text, length)));
        let module = cx.read_either(name, Arc::new(text.to_vec()), true)?;
        Ok(cx.out(module))
    })
}

/// Like `MDModuleRead`, from a file, or from standard input if `path` is `-`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleReadFile(
    context: MDContextRef,
    path: *const c_char,
) -> MDModuleRef {
    // The context is free for other threads while a pipe makes this one wait.
    call_unlocked(std::ptr::null_mut(), context, || {
        enter(context, |cx| Ok(arg!(cx.itself(context))))?;
        let (name, text) = load(path_of(pointed!(c_text(path)))?, HUGE_PAGES)?;
        enter(context, |cx| cx.read_module(&name, text).map(to_c))
    })
}

/// Chooses whether a module that was read is printed with its file's own `!N` in their order, so
/// that an edit gives a small diff. Otherwise, the nodes are numbered as LLVM numbers them.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleSetKeepNumbers(module: MDModuleRef, keep: bool) -> bool {
    call_shared(module, |cx| {
        let module = arg!(cx.module_id(module));
        cx.ir.set_keep_numbers(module, keep);
        Ok(true)
    })
}

/// Chooses the LLVM release, 14 to 23, that has to read the module's text or bitcode.
///
/// What the release lacks is printed in a form that it has, or left out with a warning where the
/// program means the same without it. Anything else makes printing fail, and is an error of
/// `MDModuleCheck`. The module itself does not change. 0, the default, means LLVM 22, except that
/// a file is printed in the form that it came in.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleSetTargetVersion(module: MDModuleRef, version: c_uint) -> bool {
    call_shared(module, |cx| {
        let module = arg!(cx.module_id(module));
        let check = crate::version::known_release;
        let version = if version == 0 { None } else { Some(arg!(check(version))) };
        cx.ir.set_llvm_version(module, version);
        Ok(true)
    })
}

/// The module as LLVM prints it. A module that could not be read back, such as one that reaches a
/// temporary node, is refused.
#[unsafe(no_mangle)]
pub extern "C" fn MDModulePrintToString(module: MDModuleRef) -> *mut c_char {
    call_shared(module, |cx| {
        let (module, options) = with_options(cx, module)?;
        let mut text =
            CBuffer::expecting(crate::text::source_length(&cx.ir, cx.module_id(module)?))?;
        cx.print_module(module, &options, &mut text)?;
        text.finish()
    })
}

/// Prints the module to a file, or to standard output if `path` is `-`. A regular file is replaced
/// in one step, so a failure leaves it as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModulePrintToFile(module: MDModuleRef, path: *const c_char) -> bool {
    call_shared(module, |cx| {
        let ((module, options), path) = (with_options(cx, module)?, pointed!(c_text(path)));
        cx.print_module_to_file(module, &options, output_path(path)?).map(|()| true)
    })
}

/// The module as bitcode, whose size goes to `length`. Free it with `MDDisposeString`. The same
/// module gives the same bytes.
///
/// It is for LLVM 22, or for the release from 16 on that `MDModuleSetTargetVersion` has chosen.
/// Besides what printing refuses, a module is refused if it lacks what a refused call asked for, or
/// has text that irmeta does not understand, a block without a terminator, or an ill-typed operand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleWriteBitcodeToMemory(
    module: MDModuleRef,
    length: *mut usize,
) -> *mut c_char {
    call_shared(module, |cx| {
        let bytes = module_bitcode(cx, module)?;
        ensure!(!length.is_null(), "argument 'length': expected a place for the size, got NULL");
        // SAFETY: the caller vouches for the pointer.
        unsafe { write_optional(length, bytes.len()) };
        CBuffer::copy(&bytes)
    })
}

/// Like `MDModuleWriteBitcodeToMemory`, to a file as for `MDModulePrintToFile`. A terminal is
/// refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleWriteBitcodeToFile(
    module: MDModuleRef,
    path: *const c_char,
) -> bool {
    call_shared(module, |cx| {
        let (bytes, path) = (module_bitcode(cx, module)?, pointed!(c_text(path)));
        crate::write_file(output_path(path)?, |out| Ok(out.write_all(&bytes)?)).map(|()| true)
    })
}

fn module_bitcode(cx: &mut Context, module: MDModuleRef) -> Result<Vec<u8>> {
    let (module, options) = with_options(cx, module)?;
    cx.bitcode_of(cx.module_id(module)?, &options)
}

/// Prints the module through a callback, which is not called if the module is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModulePrintToCallback(
    module: MDModuleRef,
    write: MDWriteCallback,
    user_data: *mut c_void,
) -> bool {
    call_unlocked(false, module, || {
        deliver(enter(module, |cx| module_text(cx, module))?, write, user_data)
    })
}

/// Prints the module to a stream that is open for writing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModulePrintToStream(
    module: MDModuleRef,
    stream: *mut libc::FILE,
) -> bool {
    call_unlocked(false, module, || {
        let text = enter(module, |cx| module_text(cx, module))?;
        ensure!(!stream.is_null(), "argument 'stream': expected a FILE, got NULL");
        // SAFETY: the stream is not null, and the caller vouches that it is open.
        let written = unsafe { libc::fwrite(text.as_ptr().cast(), 1, text.len(), stream) };
        if written == text.len() { Ok(true) } else { Err(std::io::Error::last_os_error().into()) }
    })
}

fn module_text(cx: &mut Context, module: MDModuleRef) -> Result<Vec<u8>> {
    let (module, options) = with_options(cx, module)?;
    cx.print_module_to_vec(module, &options)
}

/// The text is complete and the context unlocked by now, so the callback can do anything.
fn deliver(text: Vec<u8>, write: MDWriteCallback, user_data: *mut c_void) -> Result<bool> {
    const PIECE: usize = 1 << 16;
    let write = write.ok_or_else(|| misuse!("argument 'write': expected a function, got NULL"))?;
    // SAFETY: the caller vouches for its function, and each piece is valid for its length.
    let complete = text
        .chunks(PIECE)
        .all(|piece| unsafe { write(piece.as_ptr().cast(), piece.len(), user_data) });
    if complete {
        Ok(true)
    } else {
        Err(std::io::Error::other("the callback stopped the printing").into())
    }
}

/// One piece of metadata: `!N = ...` for a node, and anything else as it is written in place. The
/// numbers are those that `module` prints with. If that is NULL, the node is `!0`.
#[unsafe(no_mangle)]
pub extern "C" fn MDPrintToString(metadata: MDRef, module: MDModuleRef) -> *mut c_char {
    call_shared((metadata, module), |cx| {
        CBuffer::copy(cx.print_metadata(held!(metadata), optional(module))?.as_bytes())
    })
}

/// Like `MDPrintToString`, with a further line for each node that the metadata reaches.
#[unsafe(no_mangle)]
pub extern "C" fn MDPrintTreeToString(metadata: MDRef, module: MDModuleRef) -> *mut c_char {
    call_shared((metadata, module), |cx| {
        CBuffer::copy(cx.print_metadata_tree(held!(metadata), optional(module))?.as_bytes())
    })
}

/// Like `MDPrintToString`, to a file as for `MDModulePrintToFile`, with a line end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDPrintToFile(
    metadata: MDRef,
    module: MDModuleRef,
    path: *const c_char,
) -> bool {
    call_shared((metadata, module), |cx| {
        let (text, path) =
            (cx.print_metadata(held!(metadata), optional(module))?, pointed!(c_text(path)));
        crate::write_file(output_path(path)?, |out| Ok(writeln!(out, "{text}")?)).map(|()| true)
    })
}

/// Like `MDPrintToString`, through a callback.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDPrintToCallback(
    metadata: MDRef,
    module: MDModuleRef,
    write: MDWriteCallback,
    user_data: *mut c_void,
) -> bool {
    call_unlocked(false, (metadata, module), || {
        let text =
            enter((metadata, module), |cx| cx.print_metadata(held!(metadata), optional(module)))?;
        deliver(text.into(), write, user_data)
    })
}

/// A value as LLVM prints one alone: a global, a block or an instruction in full.
#[unsafe(no_mangle)]
pub extern "C" fn MDValuePrintToString(value: MDValueRef) -> *mut c_char {
    call_shared(value, |cx| CBuffer::copy(cx.print_value(held!(value))?.as_bytes()))
}

/// A debug record, with the numbers of its module.
#[unsafe(no_mangle)]
pub extern "C" fn MDRecordPrintToString(record: MDRecordRef) -> *mut c_char {
    call_shared(record, |cx| CBuffer::copy(cx.print_record(held!(record))?.as_bytes()))
}
