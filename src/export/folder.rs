//! Fills a folder with all of its files or with none.
//!
//! The files go to a temporary folder on the same disk first. A new folder then appears by one rename.
//! One that is there already may be the working directory, a link or a mount, so it stays, and the
//! files move into it.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::File;
use crate::run::interrupt;

/// Whether `folder` holds nothing, or is not there at all.
pub fn is_vacant(folder: &Path) -> io::Result<bool> {
    match fs::read_dir(folder) {
        Ok(mut entries) => Ok(entries.next().is_none()),
        Err(error) if error.kind() == ErrorKind::NotFound && !folder.is_symlink() => Ok(true),
        Err(error) => Err(error),
    }
}

pub fn fill(folder: &Path, files: &[File]) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let base = folder.ancestors().find(|path| path.exists()).ok_or(ErrorKind::NotFound)?;
    let missing = folder.strip_prefix(base).map_err(io::Error::other)?;
    // Until the folders exist, `..` among them would lead out of the temporary one.
    if missing.iter().any(|part| part == "..") {
        return Err(ErrorKind::NotFound.into());
    }
    let staging = tempfile::Builder::new().prefix(".talchul-").tempdir_in(base)?;
    for (path, bytes) in files {
        if interrupt::is_raised() {
            return Err(ErrorKind::Interrupted.into());
        }
        let path = staging.path().join(missing).join(path);
        fs::create_dir_all(path.parent().ok_or(ErrorKind::NotFound)?)?;
        fs::write(path, bytes)?;
    }

    let mut moved: Vec<(PathBuf, PathBuf)> = Vec::new();
    let entries = fs::read_dir(staging.path())?.collect::<io::Result<Vec<_>>>()?;
    let outcome = entries.into_iter().try_for_each(|entry| {
        let target = base.join(entry.file_name());
        // A rename would replace what someone else has put there meanwhile.
        if target.symlink_metadata().is_ok() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        fs::rename(entry.path(), &target)?;
        moved.push((target, entry.path()));
        Ok(())
    });
    if outcome.is_err() {
        moved.into_iter().for_each(|(target, staged)| drop(fs::rename(target, staged)));
    }
    outcome
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::file;

    fn names(folder: &Path) -> Vec<std::ffi::OsString> {
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name()).collect()
    }

    #[test]
    fn a_file_that_cannot_be_written_takes_the_others_and_the_new_folders_with_it() {
        let root = tempfile::tempdir().unwrap();
        let files = [file("1.in", "x".into()), file("1.in/under-a-file", "y".into())];
        assert!(fill(&root.path().join("new/deep"), &files).is_err());
        assert!(fill(root.path(), &files).is_err());
        assert!(names(root.path()).is_empty());
    }

    #[test]
    fn a_file_that_appears_meanwhile_is_kept_and_nothing_joins_it() {
        let root = tempfile::tempdir().unwrap();
        fs::write(root.path().join("7.in"), "theirs").unwrap();
        let files = Vec::from_iter((1..=20).map(|number| file(format!("{number}.in"), "ours".into())));
        assert_eq!(fill(root.path(), &files).unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(names(root.path()), ["7.in"]);
        assert_eq!(fs::read_to_string(root.path().join("7.in")).unwrap(), "theirs");
    }
}
