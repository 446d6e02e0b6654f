//! A module inside libLLVM, in a context of its own there.

use std::ffi::{CStr, c_char, c_uint};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::failure;
use super::library::{Library, Raw};
use super::machine::Setting;
use super::parcel::{Manifest, Parcel};
use crate::bitcode::{KEPT_LIST, label};
use crate::capi::boundary::{Level, bytes};
use crate::error::{Result, Shown};
use crate::graph::Md;
use crate::module::GlobalClass;

/// By the numbers of `LLVMDiagnosticSeverity`.
const LEVELS: [Level; 4] = [Level::Error, Level::Warning, Level::Remark, Level::Note];
const RETURN_STATUS_ACTION: c_uint = 2;

/// A message of LLVM's, which can quote a user's text, made safe to show.
pub(super) fn shown(message: &[u8]) -> String {
    let is_plain = |text: &&str| text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if let Some(plain) = str::from_utf8(message).ok().filter(is_plain) {
        return plain.to_owned();
    }
    let line = |line: &[u8]| Shown(line).to_string().replace("\\09", "\t");
    Vec::from_iter(message.trim_ascii_end().split(|&byte| byte == b'\n').map(line)).join("\n")
}

/// What LLVM has said about a module, and the caller has not been told yet.
pub(super) struct Diagnostics {
    library: &'static Library,
    said: Mutex<Vec<(Level, String)>>,
}

impl Diagnostics {
    pub(super) fn new(library: &'static Library) -> Arc<Diagnostics> {
        Arc::new(Diagnostics { library, said: Mutex::default() })
    }

    pub(super) fn said(&self) -> MutexGuard<'_, Vec<(Level, String)>> {
        self.said.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// LLVM goes on after an error, and may even say that it has succeeded.
    fn check(&self) -> Result<()> {
        let said = self.said();
        let errors =
            Vec::from_iter(said.iter().filter(|it| it.0 == Level::Error).map(|it| &it.1[..]));
        if errors.is_empty() { Ok(()) } else { Err(failure(errors.join("\n"))) }
    }
}

unsafe extern "C" fn on_diagnostic(info: Raw, diagnostics: Raw) {
    // SAFETY: the module keeps its diagnostics alive, and `info` lasts for the call.
    unsafe {
        let diagnostics = &*diagnostics.0.cast::<Diagnostics>();
        let library = diagnostics.library;
        let level = LEVELS.get((library.LLVMGetDiagInfoSeverity)(info) as usize);
        let message = shown(&library.take((library.LLVMGetDiagInfoDescription)(info)));
        diagnostics.said().push((level.copied().unwrap_or(Level::Note), message));
    }
}

/// A function or a variable.
pub(super) struct Listed {
    pub(super) name: Vec<u8>,
    pub(super) is_declaration: bool,
}

/// Owning one is the right to use the module, so one thread at a time does.
pub(super) struct Remote {
    library: &'static Library,
    context: Raw,
    module: Raw,
    pub(super) diagnostics: Arc<Diagnostics>,
    /// The carrier's tuple as a value. LLVM keeps it up to date as globals are replaced or deleted.
    tuple: Option<Raw>,
    pub(super) manifest: Manifest,
}

impl Drop for Remote {
    fn drop(&mut self) {
        // SAFETY: the context is ours, and takes its module along.
        unsafe { (self.library.LLVMContextDispose)(self.context) };
    }
}

impl Remote {
    /// Has LLVM read a module, and verify what irmeta leaves to it.
    pub(super) fn unpack(parcel: Parcel, diagnostics: Arc<Diagnostics>) -> Result<Remote> {
        let (llvm, Parcel { bitcode, identifier, layout, .. }) = (diagnostics.library, &parcel);
        // SAFETY: it takes nothing.
        let context = unsafe { (llvm.LLVMContextCreate)() };
        let (module, tuple, manifest) = (Raw::NULL, None, Manifest::default());
        let mut it = Remote { library: llvm, context, module, diagnostics, tuple, manifest };
        // SAFETY: the diagnostics outlive the context, and the bytes the buffer, which LLVM has
        // done with once it has parsed it.
        let is_read = unsafe {
            let diagnostics = Raw(Arc::as_ptr(&it.diagnostics).cast_mut().cast());
            (llvm.LLVMContextSetDiagnosticHandler)(context, on_diagnostic, diagnostics);
            (llvm.LLVMContextSetDiscardValueNames)(context, parcel.discards_names.into());
            let buffer = (llvm.LLVMCreateMemoryBufferWithMemoryRange)(
                bitcode.as_ptr(),
                bitcode.len(),
                identifier.as_ptr(),
                0,
            );
            let status = (llvm.LLVMParseBitcodeInContext2)(context, buffer, &raw mut it.module);
            (llvm.LLVMDisposeMemoryBuffer)(buffer);
            status == 0
        };
        let about = format!("LLVM {} does not take the module", llvm.version);
        it.diagnostics.check().map_err(|error| error.about(&about))?;
        if !is_read {
            return Err(failure(about));
        }
        // SAFETY: the module has been read. Its reader amends a layout, which memory would not.
        unsafe { (llvm.LLVMSetDataLayout)(it.module, layout.as_ptr()) };
        if let Some(manifest) = parcel.manifest {
            (it.manifest, it.tuple) = (manifest, it.unload_carrier());
        }
        it.faults().map_or(Ok(it), |faults| Err(failure(format_args!("{about}:\n{faults}"))))
    }

    /// Deletes the carrier, so that no pass sees it, and returns its tuple.
    fn unload_carrier(&self) -> Option<Raw> {
        let (llvm, mut count) = (self.library, 0);
        // SAFETY: the carrier is the module's last variable, and nothing uses it.
        unsafe {
            let carrier = (llvm.LLVMGetLastGlobal)(self.module).non_null()?;
            let entries = (llvm.LLVMGlobalCopyAllMetadata)(carrier, &raw mut count);
            let tuple =
                (count == 1).then(|| (llvm.LLVMValueMetadataEntriesGetMetadata)(entries, 0));
            (llvm.LLVMDisposeValueMetadataEntries)(entries);
            (llvm.LLVMDeleteGlobal)(carrier);
            tuple.map(|tuple| (llvm.LLVMMetadataAsValue)(self.context, tuple))
        }
    }

    /// What stands for each entry of the manifest now: a constant, a node as a value, or null.
    fn listed(&self) -> Vec<Raw> {
        let Some(tuple) = self.tuple else { return Vec::new() };
        // SAFETY: the tuple lives as long as its context, and there is room for its operands.
        unsafe {
            let mut operands =
                vec![Raw::NULL; (self.library.LLVMGetMDNodeNumOperands)(tuple) as usize];
            (self.library.LLVMGetMDNodeOperands)(tuple, operands.as_mut_ptr());
            operands
        }
    }

    /// The module's functions, or else its variables.
    pub(super) fn globals(&self, class: GlobalClass) -> Vec<Listed> {
        let llvm = self.library;
        let (first, next) = match class {
            GlobalClass::Function => (llvm.LLVMGetFirstFunction, llvm.LLVMGetNextFunction),
            _ => (llvm.LLVMGetFirstGlobal, llvm.LLVMGetNextGlobal),
        };
        // SAFETY: the module is live, and so is each global in its list.
        unsafe {
            let all =
                std::iter::successors(first(self.module).non_null(), |&it| next(it).non_null());
            all.map(|it| Listed {
                name: self.name(it),
                is_declaration: (llvm.LLVMIsDeclaration)(it) != 0,
            })
            .collect()
        }
    }

    /// # Safety
    /// It is a live value.
    unsafe fn name(&self, value: Raw) -> Vec<u8> {
        let mut length = 0;
        // SAFETY: the caller vouches for the value, and LLVM for the length.
        unsafe { bytes((self.library.LLVMGetValueName2)(value, &raw mut length), length) }
            .unwrap_or_default()
            .to_vec()
    }

    /// What LLVM's verifier finds, if anything.
    pub(super) fn faults(&self) -> Option<String> {
        let mut message = std::ptr::null_mut();
        // SAFETY: the module is live, and the message is ours to free.
        unsafe {
            let status = (self.library.LLVMVerifyModule)(
                self.module,
                RETURN_STATUS_ACTION,
                &raw mut message,
            );
            Some(shown(&self.library.take(message))).filter(|_| status != 0)
        }
    }

    /// Runs passes on the module, or with `on_function` on the first global of the manifest.
    pub(super) fn run_passes(
        &self,
        pipeline: &CStr,
        machine: Raw,
        settings: &[Setting],
        on_function: bool,
    ) -> Result<()> {
        let llvm = self.library;
        // SAFETY: both functions have one signature, the machine is null or lent to us, the
        // settings are for the options and outlive them, and the error is ours to free.
        unsafe {
            let (run, subject): (unsafe extern "C" fn(Raw, *const c_char, Raw, Raw) -> Raw, _) =
                match on_function.then(|| self.listed().first().and_then(|it| it.non_null())) {
                    None => (llvm.LLVMRunPasses, self.module),
                    Some(None) => {
                        return Err(failure("LLVM has replaced the function on reading it"));
                    }
                    Some(Some(function)) => (llvm.later("LLVMRunPassesOnFunction")?, function),
                };
            let options = (llvm.LLVMCreatePassBuilderOptions)();
            settings.iter().for_each(|setting| setting.apply(options));
            let error = run(subject, pipeline.as_ptr(), machine, options);
            (llvm.LLVMDisposePassBuilderOptions)(options);
            let Some(error) = error.non_null() else { return self.diagnostics.check() };
            let message = (llvm.LLVMGetErrorMessage)(error);
            let error = failure(shown(CStr::from_ptr(message).to_bytes()));
            (llvm.LLVMDisposeErrorMessage)(message);
            Err(error)
        }
    }

    /// `file_type` is a value of `LLVMCodeGenFileType`.
    pub(super) fn emit(&self, machine: Raw, file_type: c_uint) -> Result<Vec<u8>> {
        let (llvm, mut message, mut buffer) = (self.library, std::ptr::null_mut(), Raw::NULL);
        // SAFETY: the machine is lent to us, and the message and the buffer are ours to free.
        let (status, message, bytes) = unsafe {
            let status = (llvm.LLVMTargetMachineEmitToMemoryBuffer)(
                machine,
                self.module,
                file_type,
                &raw mut message,
                &raw mut buffer,
            );
            (status, llvm.take(message), self.take_buffer(buffer))
        };
        self.diagnostics.check()?;
        if status == 0 { Ok(bytes) } else { Err(failure(shown(&message))) }
    }

    /// # Safety
    /// It is null, or a buffer that is ours to free.
    unsafe fn take_buffer(&self, buffer: Raw) -> Vec<u8> {
        let Some(buffer) = buffer.non_null() else { return Vec::new() };
        // SAFETY: the caller vouches for the buffer, which has that many bytes.
        unsafe {
            let (start, length) = (
                (self.library.LLVMGetBufferStart)(buffer),
                (self.library.LLVMGetBufferSize)(buffer),
            );
            let bytes = std::slice::from_raw_parts(start, length).to_vec();
            (self.library.LLVMDisposeMemoryBuffer)(buffer);
            bytes
        }
    }

    /// The module as [`crate::bitcode::read_back`] takes it. This leaves a list in the module that
    /// emission ignores, but passes might not.
    pub(super) fn repack(&mut self) -> (Vec<u8>, Vec<Option<Md>>) {
        let (llvm, Manifest { globals, nodes, .. }) = (self.library, &self.manifest);
        let (listed, mut labelled) =
            (if globals.is_empty() { Vec::new() } else { self.listed() }, Vec::new());
        // SAFETY: each value is asked what it is before it is used as a global, the tuple is a
        // node, and the buffer is ours to free.
        let bitcode = unsafe {
            for (&id, value) in globals.iter().zip(listed) {
                let name = label(id);
                let global =
                    value.non_null().and_then(|it| (llvm.LLVMIsAGlobalValue)(it).non_null());
                if let Some(global) = global.filter(|&it| self.name(it).is_empty()) {
                    (llvm.LLVMSetValueName2)(global, name.as_ptr(), name.len());
                    labelled.push(global);
                }
            }
            if let Some(tuple) = self.tuple {
                (llvm.LLVMAddNamedMetadataOperand)(self.module, KEPT_LIST.as_ptr(), tuple);
            }
            let bitcode = self.take_buffer((llvm.LLVMWriteBitcodeToMemoryBuffer)(self.module));
            labelled
                .into_iter()
                .for_each(|it| (llvm.LLVMSetValueName2)(it, c"".as_ptr().cast(), 0));
            bitcode
        };
        (bitcode, globals.iter().map(|_| None).chain(nodes.iter().copied().map(Some)).collect())
    }
}
