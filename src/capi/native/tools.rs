//! Walking, exporting, linking and stripping whole modules
//!
//! These first finish debug info that is still being built.

use std::ffi::c_char;

use super::convert::{fill, tell, to_c};
use super::metadata::{MDKind, class};
use crate::api::arg;
use crate::capi::boundary::{CBuffer, Unchecked, array, c_text, call_shared};
use crate::capi::handles::{MDModuleRef, MDRef};

/// Every node of a kind or a class that the module reaches, through records or through calls to
/// `llvm.dbg.*`: for instance `DICompileUnitKind`, `DISubprogramKind`, `DIVariableKind` or
/// `DITypeKind`. Each comes once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleFindNodes(
    module: MDModuleRef,
    kind: Unchecked<MDKind>,
    out: *mut MDRef,
    capacity: usize,
) -> usize {
    call_shared(module, |cx| {
        let nodes = cx.find_nodes(held!(module), arg!(class(kind)))?;
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, nodes.into_iter().map(to_c)) }
    })
}

/// The nodes that a module reaches and the places that hold them, as `irmeta export` prints them.
#[unsafe(no_mangle)]
pub extern "C" fn MDModulePrintJSONToString(module: MDModuleRef) -> *mut c_char {
    call_shared(module, |cx| {
        let mut text = CBuffer::new();
        cx.write_json(held!(module), &mut text)?;
        text.finish()
    })
}

/// Moves what `destination` needs of `source` into it, as LLVM's linker does, and disposes of
/// `source`. The two are of one context. A conflict is an error that changes neither. To get one
/// node for each C++ type, call `MDContextUseTypeMap` before reading them.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleLink(destination: MDModuleRef, source: MDModuleRef) -> bool {
    call_shared((destination, source), |cx| {
        cx.link_modules(held!(destination), held!(source)).map(|()| true)
    })
}

/// Merges equal cycles and equal distinct types. No other distinct node merges. A handle from
/// before still leads to the old node. `count`, which may be NULL, is set to how many nodes the
/// module lost.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleRemoveDuplicates(module: MDModuleRef, count: *mut usize) -> bool {
    // SAFETY: the C caller passes null, or a pointer that can be written through.
    call_shared(module, |cx| unsafe { tell(count, cx.remove_duplicates(held!(module))) })
}

/// Removes the debug info that a backtrace does not need. Units, subprograms, files and locations
/// stay. `changed`, which may be NULL, is set to whether there was any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleStripToLineTables(
    module: MDModuleRef,
    changed: *mut bool,
) -> bool {
    // SAFETY: the C caller passes null, or a pointer that can be written through.
    call_shared(module, |cx| unsafe { tell(changed, cx.strip_to_line_tables(held!(module))) })
}

/// Removes all debug info, as `opt -strip-debug` does. Loop hints and module flags stay.
/// `changed`, which may be NULL, is set to whether there was any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleStripDebugInfo(module: MDModuleRef, changed: *mut bool) -> bool {
    call_shared(module, |cx| {
        let outcome = cx.strip_debug_info(held!(module));
        // SAFETY: the C caller passes null, or a pointer that can be written through.
        unsafe { tell(changed, outcome) }
    })
}

/// Gives line 0 to every call that lacks a location in a function that has a subprogram. LLVM needs
/// one on any call that it may come to inline. `count`, which may be NULL, is set to how many there
/// were.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleAddCallLocations(module: MDModuleRef, count: *mut usize) -> bool {
    call_shared(module, |cx| {
        let outcome = cx.add_call_locations(held!(module));
        // SAFETY: the C caller passes null, or a pointer that can be written through.
        unsafe { tell(count, outcome) }
    })
}

/// Removes the attachments of one kind, such as "tbaa", from every global and instruction.
/// `changed`, which may be NULL, is set to whether there were any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleStripAttachments(
    module: MDModuleRef,
    kind: *const c_char,
    changed: *mut bool,
) -> bool {
    call_shared(module, |cx| {
        let outcome = cx.strip_attachments(held!(module), pointed!(c_text(kind)));
        // SAFETY: the C caller passes null, or a pointer that can be written through.
        unsafe { tell(changed, outcome) }
    })
}

/// The leading components of a path, and what is to take their place.
#[repr(C)]
pub struct MDPathPrefix {
    /// Not empty.
    pub from: *const c_char,
    /// If it is empty, the path becomes relative.
    pub to: *const c_char,
}

/// Rewrites a module's source paths. Of the prefixes that match a path, the last counts.
/// `changed`, which may be NULL, is set to whether any path changed.
///
/// The module's uniqued nodes above a changed path are replaced by new ones, and merge where they
/// become equal; a handle from before still leads to the old node. Distinct nodes, and the members
/// of a distinct type that has an identifier, change in place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleRemapPaths(
    module: MDModuleRef,
    prefixes: *const MDPathPrefix,
    count: usize,
    changed: *mut bool,
) -> bool {
    call_shared(module, |cx| {
        let mut pairs = Vec::new();
        for &MDPathPrefix { from, to } in pointed!(array(prefixes, count)) {
            pairs.push((pointed!(c_text(from)), pointed!(c_text(to))));
        }
        let outcome = cx.remap_paths(held!(module), &pairs);
        // SAFETY: the C caller passes null, or a pointer that can be written through.
        unsafe { tell(changed, outcome) }
    })
}
