//! Initialising targets
//!
//! Each of these notes that a back end is wanted, for when libLLVM is loaded. Any one of a back
//! end's six functions initialises all of it. One that the library lacks then has no targets.

use crate::capi::backend::initialise;
use crate::capi::boundary::call_unlocked;
use crate::capi::llvm::glue::*;

/// Exports six functions for each name. `build.rs` reads the list too, and declares them.
macro_rules! back_ends {
    ($($name:ident)*) => {
        const BACK_ENDS: &[&str] = &[$(stringify!($name)),*];
        $(back_ends!(@ $name: TargetInfo Target TargetMC AsmPrinter AsmParser Disassembler);)*
    };
    (@ $name:ident: $($part:ident)*) => {$(
        const _: () = {
            #[cfg_attr(
                feature = "llvm-c",
                unsafe(export_name = concat!("LLVMInitialize", stringify!($name), stringify!($part)))
            )]
            extern "C" fn initialiser() {
                want(&[stringify!($name)]);
            }
        };
    )*};
}

back_ends! {
    AArch64 AMDGPU ARC ARM AVR BPF CSKY DirectX Hexagon Lanai LoongArch M68k Mips MSP430 NVPTX
    PowerPC RISCV Sparc SPIRV SystemZ VE WebAssembly X86 XCore Xtensa
}

/// The back end of each architecture that irmeta can be built for, by Rust's name for that.
const HOSTS: [(&str, &str); 8] = [
    ("aarch64", "AArch64"),
    ("loongarch64", "LoongArch"),
    ("mips64", "Mips"),
    ("powerpc64", "PowerPC"),
    ("riscv64", "RISCV"),
    ("s390x", "SystemZ"),
    ("sparc64", "Sparc"),
    ("x86_64", "X86"),
];

#[inline(never)]
fn want(back_ends: &[&'static str]) {
    call_unlocked((), 0, || {
        back_ends.iter().copied().for_each(initialise);
        Ok(())
    });
}

exports! {
    fn() -> () {
        let back_ends = row;
        want(back_ends)
    }
    /// Initialises every back end.
    LLVMInitializeAllTargetInfos = BACK_ENDS;
    /// Likewise.
    LLVMInitializeAllTargets = BACK_ENDS;
    /// Likewise.
    LLVMInitializeAllTargetMCs = BACK_ENDS;
    /// Likewise.
    LLVMInitializeAllAsmPrinters = BACK_ENDS;
    /// Likewise.
    LLVMInitializeAllAsmParsers = BACK_ENDS;
    /// Likewise.
    LLVMInitializeAllDisassemblers = BACK_ENDS;
}

exports! {
    fn() -> LLVMBool {
        let hosts = row;
        let host = hosts.iter().find(|it| it.0 == std::env::consts::ARCH);
        host.map(|it| want(&[it.1])).is_none().into()
    }
    /// Initialises the back end of this machine, and returns 0. Returns 1 if LLVM has none.
    LLVMInitializeNativeTarget = HOSTS;
    /// Likewise.
    LLVMInitializeNativeAsmPrinter = HOSTS;
    /// Likewise.
    LLVMInitializeNativeAsmParser = HOSTS;
    /// Likewise.
    LLVMInitializeNativeDisassembler = HOSTS;
}
