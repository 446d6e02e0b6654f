//! What is said about a global besides its name, its type and its content.

use super::{Align, AttributeList, Terminated};
use crate::arena::id;
use crate::error::Result;

id! {
    /// A module's comdat.
    ComdatId
}

keywords! {
    /// How a global combines with others of its name.
    Linkage, "linkage" {
        External = 0, "external";
        AvailableExternally = 1, "available_externally", 12;
        LinkOnce = 2, "linkonce", 18;
        LinkOnceOdr = 3, "linkonce_odr", 19;
        Weak = 5, "weak", 16;
        WeakOdr = 6, "weak_odr", 17;
        Appending = 7, "appending", 2;
        Internal = 8, "internal", 3;
        Private = 9, "private";
        ExternalWeak = 12, "extern_weak", 7;
        Common = 14, "common", 8;
    }
}

keywords! {
    /// Whether other shared objects see a global.
    Visibility, "visibility" {
        Default = 0, "default";
        Hidden = 1, "hidden";
        Protected = 2, "protected";
    }
}

keywords! {
    /// Whether a global crosses the boundary of a DLL.
    DllStorage, "DLL storage" {
        Default = 0, "";
        Import = 1, "dllimport";
        Export = 2, "dllexport";
    }
}

keywords! {
    /// The model of a thread-local global. The word stands in `thread_local(...)`.
    ThreadLocal, "model of thread-local storage" {
        No = 0, "";
        GeneralDynamic = 1, "";
        LocalDynamic = 2, "localdynamic";
        InitialExec = 3, "initialexec";
        LocalExec = 4, "localexec";
    }
}

keywords! {
    /// Where a global's address does not matter.
    UnnamedAddress, "kind of unnamed_addr" {
        No = 0, "";
        Local = 1, "local_unnamed_addr", 2;
        Global = 2, "unnamed_addr", 1;
    }
}

keywords! {
    /// Which of several comdats of one name the linker keeps.
    Selection, "kind of comdat" {
        Any = 0, "any", 1;
        ExactMatch = 1, "exactmatch", 2;
        Largest = 2, "largest", 3;
        NoDeduplicate = 3, "nodeduplicate", 4;
        SameSize = 4, "samesize", 5;
    }
}

/// The words for the bits of [`Properties::sanitizers`].
pub(crate) const SANITIZERS: [&str; 4] =
    ["no_sanitize_address", "no_sanitize_hwaddress", "sanitize_memtag", "sanitize_address_dyninit"];

/// A calling convention, by LLVM's number. The default is C's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Convention(u16);

/// The conventions that have a word. Any other is `cc` and its number.
#[rustfmt::skip]
const CONVENTIONS: &[(u16, &str)] = &[
    (0, "ccc"), (8, "fastcc"), (9, "coldcc"), (10, "ghccc"), (13, "anyregcc"),
    (14, "preserve_mostcc"), (15, "preserve_allcc"), (16, "swiftcc"), (17, "cxx_fast_tlscc"),
    (18, "tailcc"), (19, "cfguard_checkcc"), (20, "swifttailcc"), (21, "preserve_nonecc"),
    (64, "x86_stdcallcc"), (65, "x86_fastcallcc"), (66, "arm_apcscc"), (67, "arm_aapcscc"),
    (68, "arm_aapcs_vfpcc"), (69, "msp430_intrcc"), (70, "x86_thiscallcc"), (71, "ptx_kernel"),
    (72, "ptx_device"), (75, "spir_func"), (76, "spir_kernel"), (77, "intel_ocl_bicc"),
    (78, "x86_64_sysvcc"), (79, "win64cc"), (80, "x86_vectorcallcc"), (81, "hhvmcc"),
    (82, "hhvm_ccc"), (83, "x86_intrcc"), (84, "avr_intrcc"), (85, "avr_signalcc"),
    (87, "amdgpu_vs"), (88, "amdgpu_gs"), (89, "amdgpu_ps"), (90, "amdgpu_cs"),
    (91, "amdgpu_kernel"), (92, "x86_regcallcc"), (93, "amdgpu_hs"), (95, "amdgpu_ls"),
    (96, "amdgpu_es"), (97, "aarch64_vector_pcs"), (98, "aarch64_sve_vector_pcs"),
    (100, "amdgpu_gfx"), (102, "aarch64_sme_preservemost_from_x0"),
    (103, "aarch64_sme_preservemost_from_x2"), (104, "amdgpu_cs_chain"),
    (105, "amdgpu_cs_chain_preserve"), (106, "m68k_rtdcc"), (107, "graalcc"),
    (110, "riscv_vector_cc"), (111, "aarch64_sme_preservemost_from_x1"),
    (112, "riscv_vls_cc(32)"), (113, "riscv_vls_cc(64)"), (114, "riscv_vls_cc(128)"),
    (115, "riscv_vls_cc(256)"), (116, "riscv_vls_cc(512)"), (117, "riscv_vls_cc(1024)"),
    (118, "riscv_vls_cc(2048)"), (119, "riscv_vls_cc(4096)"), (120, "riscv_vls_cc(8192)"),
    (121, "riscv_vls_cc(16384)"), (122, "riscv_vls_cc(32768)"), (123, "riscv_vls_cc(65536)"),
    (124, "amdgpu_gfx_whole_wave"), (125, "cheriot_compartmentcallcc"),
    (126, "cheriot_compartmentcalleecc"), (127, "cheriot_librarycallcc"),
];

/// A class of global has only some of these. The default is what the text leaves unsaid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Properties {
    pub(crate) linkage: Linkage,
    /// Also set where it is implied, and then left behind, as in LLVM.
    pub(crate) dso_local: bool,
    pub(crate) visibility: Visibility,
    pub(crate) dll_storage: DllStorage,
    pub(crate) thread_local: ThreadLocal,
    pub(crate) unnamed_address: UnnamedAddress,
    pub(crate) externally_initialized: bool,
    pub(crate) constant: bool,
    pub(crate) align: Option<Align>,
    /// A function's `prefalign`.
    pub(crate) preferred_align: Option<Align>,
    /// A bit for each of [`SANITIZERS`].
    pub(crate) sanitizers: u8,
    pub(crate) convention: Convention,
    /// A variable's are at `AttributeIndex::Function`.
    pub(crate) attributes: AttributeList,
    pub(crate) comdat: Option<ComdatId>,
    pub(crate) section: Option<Terminated>,
    pub(crate) partition: Option<Terminated>,
    pub(crate) code_model: Option<Terminated>,
    /// A function's `gc`.
    pub(crate) collector: Option<Terminated>,
    /// Whether a function is printed as a caller of the native APIs wrote it: with its attributes
    /// in place, and without LLVM's comments.
    pub(crate) as_written: bool,
    /// A caller's text that is not understood: after the linkage, and before the alignment.
    pub(crate) verbatim: Option<Box<[Terminated; 2]>>,
}

impl Linkage {
    pub(crate) fn is_local(self) -> bool {
        matches!(self, Linkage::Internal | Linkage::Private)
    }

    /// Whether the linker may put another definition in the global's place.
    pub(crate) fn is_interposable(self) -> bool {
        matches!(self, Linkage::Weak | Linkage::LinkOnce | Linkage::Common | Linkage::ExternalWeak)
    }
}

impl Convention {
    pub(crate) const C: Convention = Convention(0);

    pub(crate) fn new(number: u64) -> Result<Convention> {
        ensure!(number < 1024, "a calling convention is 0 to 1023, not {number}");
        Ok(Convention(number as u16))
    }

    pub(crate) fn number(self) -> u32 {
        self.0.into()
    }

    pub(crate) fn of_word(word: &[u8]) -> Option<Convention> {
        CONVENTIONS.iter().find(|it| it.1.as_bytes() == word).map(|it| Convention(it.0))
    }

    pub(crate) fn word(self) -> Option<&'static str> {
        CONVENTIONS.iter().find(|it| it.0 == self.0).map(|it| it.1)
    }
}

impl Properties {
    /// Whether `dso_local` goes without saying.
    pub(crate) fn implies_dso_local(&self) -> bool {
        self.linkage.is_local()
            || self.visibility != Visibility::Default && self.linkage != Linkage::ExternalWeak
    }
}
