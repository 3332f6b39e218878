//! Windows.

use std::fs::File;
use std::io::{self, IsTerminal, Read};

use windows_sys::Win32::System::SystemInformation::{GlobalMemoryStatusEx, MEMORYSTATUSEX};

/// Standard input stays the library's, which turns a console's UTF-16 into UTF-8.
pub enum Stream {
    File(File),
    Standard(io::Stdin),
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::File(file) => file.read(buffer),
            Self::Standard(input) => input.read(buffer),
        }
    }
}

pub fn stream_of(file: File) -> Stream {
    Stream::File(file)
}

pub fn standard_input() -> io::Result<Stream> {
    Ok(Stream::Standard(io::stdin()))
}

/// Whether a read would have to wait, which is taken to be so at a console and nowhere else.
pub fn is_idle(stream: &Stream) -> bool {
    matches!(stream, Stream::Standard(input) if input.is_terminal())
}

/// The machine's memory.
pub fn memory() -> Option<u64> {
    let mut status = MEMORYSTATUSEX { dwLength: size_of::<MEMORYSTATUSEX>() as u32, ..Default::default() };
    // SAFETY: the pointer is to a live structure that states its own length.
    (unsafe { GlobalMemoryStatusEx(&raw mut status) } != 0).then_some(status.ullTotalPhys)
}
