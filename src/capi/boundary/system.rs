//! What the boundary asks of the operating system, and what differs between systems.

use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::mem::ManuallyDrop;
use std::path::Path;

#[cfg(target_os = "linux")]
use crate::once::Lazy;
use crate::pages::Advisor;

/// A number that no other living thread has, and that is not 0. It fits 56 bits.
#[inline]
pub(super) fn this_thread() -> u64 {
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    {
        let block;
        // SAFETY: the ABI keeps the address of the thread's control block in its first word. The
        // load is what `thread_local!` would do, after a call that a shared library cannot avoid.
        unsafe {
            std::arch::asm!("mov {}, fs:0", out(reg) block, options(nostack, readonly, pure))
        };
        block
    }
    #[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
    {
        thread_local!(static MARK: u8 = const { 0 });
        MARK.with(|mark| std::ptr::from_ref(mark).addr() as u64)
    }
}

#[cfg(target_os = "linux")]
fn membarrier(command: c_int) -> bool {
    // SAFETY: the call takes three integers, and touches no memory.
    unsafe { libc::syscall(libc::SYS_membarrier, command, 0, 0) == 0 }
}

/// Whether [`barrier_in_all_threads`] works here.
pub(super) fn has_barriers() -> bool {
    #[cfg(target_os = "linux")]
    static WORKS: Lazy<bool> =
        Lazy::new(|| membarrier(libc::MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED));
    #[cfg(not(target_os = "linux"))]
    static WORKS: &bool = &false;
    *WORKS
}

/// Has every thread of the process pass a full memory barrier, and returns whether they have.
pub(super) fn barrier_in_all_threads() -> bool {
    #[cfg(target_os = "linux")]
    return membarrier(libc::MEMBARRIER_CMD_PRIVATE_EXPEDITED);
    #[cfg(not(target_os = "linux"))]
    false
}

/// Asks for huge pages wherever whole ones fit, unless `IRMETA_HUGE_PAGES` is 0. That saves page
/// faults and misses of the TLB, which are a tenth of the time of reading a file or finding a string.
#[cfg(target_os = "linux")]
pub(crate) const HUGE_PAGES: Advisor = Advisor(|start, length| {
    const PAGE: usize = 2 << 20;
    static WANTED: Lazy<bool> =
        Lazy::new(|| std::env::var_os("IRMETA_HUGE_PAGES").is_none_or(|it| it != "0"));
    let skipped = start.addr().wrapping_neg() % PAGE;
    let length = length.saturating_sub(skipped) / PAGE * PAGE;
    if length > 0 && *WANTED {
        let first = start.wrapping_add(skipped).cast_mut().cast();
        // SAFETY: this advice changes no byte, whatever the range. It may be refused.
        unsafe { libc::madvise(first, length, libc::MADV_HUGEPAGE) };
    }
});
#[cfg(not(target_os = "linux"))]
pub(crate) const HUGE_PAGES: Advisor = Advisor(|_, _| {});

/// Has the kernel map a long stretch that is about to be written. That is a quarter cheaper than a
/// fault for each page.
#[cfg(target_os = "linux")]
pub(super) fn map_ahead(start: *mut u8, length: usize) {
    const PAGE: usize = 4 << 10;
    if length >= 8 * PAGE {
        let skipped = start.addr().wrapping_neg() % PAGE;
        let first = start.wrapping_add(skipped).cast();
        // SAFETY: this advice changes no byte, whatever the range. It may be refused.
        unsafe { libc::madvise(first, length - skipped, libc::MADV_POPULATE_WRITE) };
    }
}
#[cfg(not(target_os = "linux"))]
pub(super) fn map_ahead(_: *mut u8, _: usize) {}

/// A C string as a path: any bytes on Unix, and UTF-8 on Windows, as in LLVM.
pub(crate) fn path_of(bytes: &[u8]) -> crate::Result<&Path> {
    #[cfg(unix)]
    let path = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes);
    #[cfg(not(unix))]
    let path = str::from_utf8(bytes).map_err(|_| misuse!("a path has to be UTF-8"))?;
    Ok(Path::new(path))
}

/// The file behind a descriptor of the C library, which stays the caller's.
///
/// # Safety
/// The descriptor is not negative, and if it is open it stays so while the file is used.
pub(crate) unsafe fn file_of(descriptor: c_int) -> ManuallyDrop<File> {
    // SAFETY: the caller vouches for the descriptor, and this file never closes it.
    ManuallyDrop::new(unsafe {
        #[cfg(unix)]
        let file = std::os::fd::FromRawFd::from_raw_fd(descriptor);
        #[cfg(windows)]
        let file = std::os::windows::io::FromRawHandle::from_raw_handle(
            std::ptr::with_exposed_provenance_mut(libc::get_osfhandle(descriptor) as usize),
        );
        file
    })
}

/// Writes to standard error without Rust's lock on it, which a child of `fork` may find taken.
pub(super) fn write_to_stderr(text: &str) -> io::Result<()> {
    // SAFETY: writing to a standard descriptor that has been closed only fails.
    io::Write::write_all(&mut *unsafe { file_of(2) }, text.as_bytes())
}

/// Like [`path_of`], for one that we are about to write to. If C's streams may lead there too, what
/// the caller has put in them comes out first.
pub(crate) fn output_path(bytes: &[u8]) -> crate::Result<&Path> {
    let path = path_of(bytes)?;
    if crate::text::is_open_already(path) {
        // SAFETY: null is a valid argument, which flushes every stream.
        unsafe { libc::fflush(std::ptr::null_mut()) };
    }
    Ok(path)
}
