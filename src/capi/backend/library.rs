//! Finding and loading libLLVM, and the functions of it that are called.

use std::ffi::{CStr, OsStr, OsString, c_char, c_int, c_uint, c_void};
use std::sync::{Mutex, PoisonError};

use once_cell::sync::OnceCell;

use super::{failure, guard};
use crate::error::{Result, Shown};
use crate::version::{DEFAULT_LLVM, NEWEST_LLVM, OLDEST_BITCODE, Release};

const VARIABLE: &str = "IRMETA_LIBLLVM";

/// Where systems keep the library of release `#`. The loader's own path finds a bare name.
#[cfg(not(any(target_vendor = "apple", windows)))]
const PLACES: [&str; 8] = [
    "libLLVM.so.#.1",
    "libLLVM-#.so",
    "libLLVM-#.so.1",
    "/usr/lib/llvm-#/lib/libLLVM.so",
    "/usr/lib64/llvm#/lib64/libLLVM.so",
    "/usr/lib/llvm#/lib/libLLVM.so",
    "/usr/lib/llvm/#/lib64/libLLVM.so",
    "/usr/local/llvm#/lib/libLLVM.so",
];
#[cfg(target_vendor = "apple")]
const PLACES: [&str; 4] = [
    "libLLVM-#.dylib",
    "/opt/homebrew/opt/llvm@#/lib/libLLVM.dylib",
    "/usr/local/opt/llvm@#/lib/libLLVM.dylib",
    "/opt/local/libexec/llvm-#/lib/libLLVM.dylib",
];
#[cfg(windows)]
const PLACES: [&str; 1] = ["libLLVM-#.dll"];

/// Tried last, whatever its release.
const PLAIN_NAME: &str = match (cfg!(windows), cfg!(target_vendor = "apple")) {
    (true, _) => "LLVM-C.dll",
    (_, true) => "libLLVM.dylib",
    _ => "libLLVM.so",
};

/// A pointer to something of libLLVM's, or a function's address.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Raw(pub(super) *mut c_void);

// SAFETY: it is only an address. Whoever follows it says why that is sound.
unsafe impl Send for Raw {}
// SAFETY: likewise.
unsafe impl Sync for Raw {}

impl Raw {
    pub(super) const NULL: Raw = Raw(std::ptr::null_mut());

    pub(super) fn non_null(self) -> Option<Raw> {
        (self != Raw::NULL).then_some(self)
    }
}

type Text = *const c_char;
/// Text to free with `LLVMDisposeMessage`.
type Message = *mut c_char;
type Lookup = Box<dyn Fn(&str) -> Option<Raw> + Send + Sync>;

/// Declares [`Library`], with a field for each function that all releases from 16 on have.
macro_rules! functions {
    ($($name:ident($($parameter:ty),*) $(-> $result:ty)?;)*) => {
        /// A libLLVM. It stays loaded until the process ends.
        pub(crate) struct Library {
            /// Its major version, which may be past those that are known.
            pub(super) version: c_uint,
            lookup: Lookup,
            $(pub(crate) $name: unsafe extern "C" fn($($parameter),*) $(-> $result)?,)*
        }

        impl Library {
            fn new(version: c_uint, lookup: Lookup) -> Result<Library, String> {
                // SAFETY: each row of the table has the signature of LLVM's header.
                $(let $name = unsafe { function(&lookup, stringify!($name)) }
                    .ok_or(concat!("it lacks ", stringify!($name)))?;)*
                Ok(Library { version, lookup, $($name),* })
            }
        }
    };
}

functions! {
    LLVMAddNamedMetadataOperand(Raw, Text, Raw);
    LLVMAddSymbol(Text, *mut c_void);
    LLVMContextCreate() -> Raw;
    LLVMContextDispose(Raw);
    LLVMContextSetDiagnosticHandler(Raw, unsafe extern "C" fn(Raw, Raw), Raw);
    LLVMContextSetDiscardValueNames(Raw, c_int);
    LLVMCopyStringRepOfTargetData(Raw) -> Message;
    LLVMCreateMemoryBufferWithMemoryRange(*const u8, usize, Text, c_int) -> Raw;
    LLVMCreatePassBuilderOptions() -> Raw;
    LLVMCreateTargetDataLayout(Raw) -> Raw;
    LLVMCreateTargetMachine(Raw, Text, Text, Text, c_uint, c_uint, c_uint) -> Raw;
    LLVMDeleteGlobal(Raw);
    LLVMDisposeErrorMessage(Message);
    LLVMDisposeMemoryBuffer(Raw);
    LLVMDisposeMessage(Message);
    LLVMDisposePassBuilderOptions(Raw);
    LLVMDisposeTargetData(Raw);
    LLVMDisposeTargetMachine(Raw);
    LLVMDisposeValueMetadataEntries(Raw);
    LLVMEnablePrettyStackTrace();
    LLVMGetBufferSize(Raw) -> usize;
    LLVMGetBufferStart(Raw) -> *const u8;
    LLVMGetDefaultTargetTriple() -> Message;
    LLVMGetDiagInfoDescription(Raw) -> Message;
    LLVMGetDiagInfoSeverity(Raw) -> c_uint;
    LLVMGetErrorMessage(Raw) -> Message;
    LLVMGetFirstFunction(Raw) -> Raw;
    LLVMGetFirstGlobal(Raw) -> Raw;
    LLVMGetFirstTarget() -> Raw;
    LLVMGetHostCPUFeatures() -> Message;
    LLVMGetHostCPUName() -> Message;
    LLVMGetLastGlobal(Raw) -> Raw;
    LLVMGetMDNodeNumOperands(Raw) -> c_uint;
    LLVMGetMDNodeOperands(Raw, *mut Raw);
    LLVMGetNextFunction(Raw) -> Raw;
    LLVMGetNextGlobal(Raw) -> Raw;
    LLVMGetNextTarget(Raw) -> Raw;
    LLVMGetTargetDescription(Raw) -> Text;
    LLVMGetTargetFromTriple(Text, *mut Raw, *mut Message) -> c_int;
    LLVMGetTargetMachineCPU(Raw) -> Message;
    LLVMGetTargetMachineFeatureString(Raw) -> Message;
    LLVMGetTargetMachineTriple(Raw) -> Message;
    LLVMGetTargetName(Raw) -> Text;
    LLVMGetValueName2(Raw, *mut usize) -> Text;
    LLVMGlobalCopyAllMetadata(Raw, *mut usize) -> Raw;
    LLVMInstallFatalErrorHandler(unsafe extern "C" fn(Text));
    LLVMIsAGlobalValue(Raw) -> Raw;
    LLVMIsDeclaration(Raw) -> c_int;
    LLVMLoadLibraryPermanently(Text) -> c_int;
    LLVMMetadataAsValue(Raw, Raw) -> Raw;
    LLVMNormalizeTargetTriple(Text) -> Message;
    LLVMParseBitcodeInContext2(Raw, Raw, *mut Raw) -> c_int;
    LLVMParseCommandLineOptions(c_int, *const Text, Text);
    LLVMRunPasses(Raw, Text, Raw, Raw) -> Raw;
    LLVMSearchForAddressOfSymbol(Text) -> *mut c_void;
    LLVMSetDataLayout(Raw, Text);
    LLVMSetValueName2(Raw, *const u8, usize);
    LLVMTargetHasAsmBackend(Raw) -> c_int;
    LLVMTargetHasJIT(Raw) -> c_int;
    LLVMTargetHasTargetMachine(Raw) -> c_int;
    LLVMTargetMachineEmitToMemoryBuffer(Raw, Raw, c_uint, *mut Message, *mut Raw) -> c_int;
    LLVMValueMetadataEntriesGetMetadata(Raw, c_uint) -> Raw;
    LLVMVerifyModule(Raw, c_uint, *mut Message) -> c_int;
    LLVMWriteBitcodeToMemoryBuffer(Raw) -> Raw;
}

/// # Safety
/// `F` is the type of a pointer to the function of that name.
unsafe fn function<F: Copy>(lookup: &Lookup, name: &str) -> Option<F> {
    const { assert!(size_of::<F>() == size_of::<Raw>()) };
    // SAFETY: the caller vouches for the type.
    lookup(name).map(|address| unsafe { std::mem::transmute_copy(&address) })
}

impl Library {
    /// The release that bitcode is written for.
    pub(super) fn release(&self) -> Release {
        self.version.min(NEWEST_LLVM.into()) as Release
    }

    /// A function that only some releases, or some builds, have.
    ///
    /// # Safety
    /// `F` is the type of a pointer to the function of that name.
    pub(super) unsafe fn later<F: Copy>(&self, name: &str) -> Result<F> {
        // SAFETY: the caller vouches for the type.
        unsafe { function(&self.lookup, name) }.ok_or_else(|| {
            misuse!("the loaded library is LLVM {}, which lacks {name}; {VARIABLE} can name a later one", self.version)
        })
    }

    /// Copies a message and frees it.
    ///
    /// # Safety
    /// It is null, or the library has returned it to be freed with `LLVMDisposeMessage`.
    pub(crate) unsafe fn take(&self, message: Message) -> Vec<u8> {
        // SAFETY: the caller vouches for the pointer, and nothing reads it once it is freed.
        unsafe {
            let text = (!message.is_null()).then(|| CStr::from_ptr(message).to_bytes().to_vec());
            (self.LLVMDisposeMessage)(message);
            text.unwrap_or_default()
        }
    }

    /// Sets options as LLVM's tools take them. It ignores those that it does not know.
    pub(crate) fn parse_options(&self, arguments: &[impl AsRef<CStr>], overview: &CStr) {
        let pointers = Vec::from_iter(arguments.iter().map(|it| it.as_ref().as_ptr()));
        // SAFETY: the strings and their array last for the call.
        unsafe {
            (self.LLVMParseCommandLineOptions)(
                pointers.len() as c_int,
                pointers.as_ptr(),
                overview.as_ptr(),
            )
        };
    }
}

/// Its names are not added to the process's, where ours are.
#[cfg(feature = "llvm-c")]
fn open(path: &OsStr) -> Result<Lookup, String> {
    let described = |error: libloading::Error| {
        std::error::Error::source(&error).map_or_else(|| error.to_string(), ToString::to_string)
    };
    // SAFETY: loading runs the library's initialisers, and the user has chosen to trust it.
    let library = unsafe { libloading::Library::new(path) }.map_err(described)?;
    Ok(Box::new(move |name| {
        // SAFETY: the symbol is taken as a bare address, and the closure keeps its library loaded.
        unsafe { library.get::<*mut c_void>(name) }.ok().and_then(|it| Raw(*it).non_null())
    }))
}

#[cfg(not(feature = "llvm-c"))]
fn open(_: &OsStr) -> Result<Lookup, String> {
    Err("only the drop-in loads libLLVM".into())
}

fn examine(lookup: Lookup) -> Result<Library, String> {
    if lookup("MDContextCreate").is_some() {
        return Err("it is irmeta, not libLLVM".into());
    }
    type GetVersion = unsafe extern "C" fn(*mut c_uint, *mut c_uint, *mut c_uint);
    let mut version = [0; 3];
    let [major, minor, patch] = &mut version;
    // SAFETY: that is the signature of LLVM's header, and the three places can be written.
    unsafe {
        function::<GetVersion>(&lookup, "LLVMGetVersion").map(|get| get(major, minor, patch))
    };
    match version[0] {
        major if major < OLDEST_BITCODE.into() => {
            Err(format!("it is no libLLVM from {OLDEST_BITCODE} on"))
        }
        major => Library::new(major, lookup),
    }
}

/// The usual files, those of the default release first and then from the newest down.
fn candidates() -> impl Iterator<Item = OsString> {
    let others = (OLDEST_BITCODE..=NEWEST_LLVM).rev().filter(|&it| it != DEFAULT_LLVM);
    let of_release =
        |release: Release| PLACES.map(|place| place.replace('#', &release.to_string()).into());
    std::iter::once(DEFAULT_LLVM).chain(others).flat_map(of_release).chain([PLAIN_NAME.into()])
}

fn find() -> Result<Library> {
    let advice = format!(
        "Install LLVM {OLDEST_BITCODE} or later as a shared library (libllvm{DEFAULT_LLVM} on Debian and \
         Ubuntu, llvm-libs on Fedora and Arch), or set {VARIABLE} to the path of one"
    );
    if let Some(path) = std::env::var_os(VARIABLE).filter(|it| !it.is_empty()) {
        return open(&path).and_then(examine).map_err(|cause| {
            let (path, cause) = (Shown(path.as_encoded_bytes()), Shown(cause.as_bytes()));
            failure(format_args!("cannot load '{path}', which {VARIABLE} names: {cause}. {advice}"))
        });
    }
    let mut unfit = String::new();
    for path in candidates() {
        match open(&path).map(examine) {
            Ok(Ok(library)) => return Ok(library),
            Ok(Err(cause)) => unfit += &format!(" {} is there, but {cause}.", path.display()),
            Err(_) => {}
        }
    }
    Err(failure(format_args!(
        "found no libLLVM to compile with. Tried {} for each N from {OLDEST_BITCODE} to {NEWEST_LLVM}, and \
         {PLAIN_NAME}.{unfit} {advice}",
        PLACES.join(", ").replace('#', "N")
    )))
}

type Task = Box<dyn FnOnce(&'static Library) + Send>;

static LIBRARY: OnceCell<Library> = OnceCell::new();
static WAITING: Mutex<Vec<Task>> = Mutex::new(Vec::new());

/// The library, which the first call loads. After a failure the next call tries again.
pub(crate) fn library() -> Result<&'static Library> {
    let library = LIBRARY.get_or_try_init(|| {
        find().inspect(|library| {
            // SAFETY: the handler is ours, and takes what LLVM gives one.
            unsafe { (library.LLVMInstallFatalErrorHandler)(guard::on_fatal_error) };
            // From LLVM 17 on, this keeps its reader from verifying, and so from dropping debug info
            // or giving up. We ask its verifier instead.
            library.parse_options(&[c"irmeta", c"-disable-auto-upgrade-debug-info"], c"");
        })
    })?;
    WAITING.lock().unwrap_or_else(PoisonError::into_inner).drain(..).for_each(|task| task(library));
    Ok(library)
}

/// Does something to the library now if it is loaded, or else once it is.
pub(crate) fn when_loaded(task: impl FnOnce(&'static Library) + Send + 'static) {
    WAITING.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(task));
    if LIBRARY.get().is_some() {
        drop(library());
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    #[test]
    fn the_default_release_is_tried_first_and_then_the_newest() {
        let names = Vec::from_iter(super::candidates().step_by(super::PLACES.len()));
        assert_eq!(names[..3], ["libLLVM.so.22.1", "libLLVM.so.23.1", "libLLVM.so.21.1"]);
        assert_eq!(names[names.len() - 2..], ["libLLVM.so.16.1", "libLLVM.so"]);
    }
}
