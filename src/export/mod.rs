//! Test sets on disk.
