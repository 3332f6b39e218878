//! Linux and macOS.

use std::fs::{self, File};
use std::io;
use std::os::fd::{AsFd, AsRawFd};
use std::path::Path;

/// How long a sender may pause between two lines of one board.
const PATIENCE_MS: i32 = 50;

pub type Stream = File;

pub fn stream_of(file: File) -> Stream {
    file
}

/// Standard input without the library's buffer, which would hide waiting bytes from [`is_idle`].
pub fn standard_input() -> io::Result<Stream> {
    Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
}

/// Whether a read would have to wait.
pub fn is_idle(stream: &Stream) -> bool {
    let mut request = libc::pollfd { fd: stream.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    // SAFETY: the pointer is to one live `pollfd`, as the count says.
    unsafe { libc::poll(&raw mut request, 1, PATIENCE_MS) == 0 }
}

/// Makes a write past `ulimit -f` an error like any other, after which half-written files are removed.
/// A handler, unlike ignoring the signal, does not carry over to the programs that `check` starts.
pub fn survive_file_size_limit() {
    extern "C" fn carry_on(_: libc::c_int) {}
    // SAFETY: a handler that does nothing is safe at any moment.
    unsafe { libc::signal(libc::SIGXFSZ, carry_on as extern "C" fn(libc::c_int) as libc::sighandler_t) };
}

/// Lets the process outlive its terminal, and says whether that was so already, as under `nohup`.
pub fn ignore_hangups() -> bool {
    // SAFETY: no handler is involved.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

/// The memory that this process can have: the machine's, or less under a container's or a shell's limit.
pub fn memory() -> Option<u64> {
    // SAFETY: `sysconf` only reads its argument.
    let [pages, size] = [libc::_SC_PHYS_PAGES, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) });
    let machine = u64::try_from(pages).ok().zip(u64::try_from(size).ok()).map(|(pages, size)| pages * size);
    let shell = [libc::RLIMIT_AS, libc::RLIMIT_DATA].into_iter().filter_map(|resource| {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: the pointer is to a live `rlimit`.
        (unsafe { libc::getrlimit(resource, &raw mut limit) } == 0).then_some(limit.rlim_cur)
    });
    machine.into_iter().chain(shell).chain(container_memory()).min()
}

/// The least limit among this process's control groups and their ancestors.
fn container_memory() -> Option<u64> {
    let groups = fs::read_to_string("/proc/self/cgroup").ok()?;
    let limits = groups.lines().filter_map(|line| {
        let (root, file, group) = match line.split_once(':')?.1.split_once(":/")? {
            ("", group) => ("/sys/fs/cgroup", "memory.max", group),
            ("memory", group) => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes", group),
            _ => return None,
        };
        let limit = |group: &Path| {
            fs::read_to_string(Path::new(root).join(group).join(file)).ok()?.trim().parse().ok()
        };
        Path::new(group).ancestors().filter_map(limit).min()
    });
    limits.min()
}
