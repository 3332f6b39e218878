use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::Read;
use std::path::Path;

use talchul_core::Problem;
use talchul_core::judge::{Case, Mistake};

use crate::{command, run, talchul_in};

fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}

#[test]
fn every_problem_has_a_valid_set_that_catches_every_known_mistake_as_its_table_says() {
    for problem in Problem::all() {
        let (id, root) = (problem.id(), tempfile::tempdir().unwrap());
        assert_eq!(talchul_in(root.path(), &format!("export {id} set --format package")).status, 0, "{id}");
        let mut files = contents(&root.path().join("set/data/sample"));
        assert_eq!(files["001.in"], problem.example().as_bytes());
        files.extend(contents(&root.path().join("set/data/secret")));
        let table = fs::read_to_string(root.path().join("set/tests.md")).unwrap();

        let inputs =
            Vec::from_iter(files.iter().filter_map(|(name, bytes)| Some((name.strip_suffix(".in")?, bytes))));
        assert!((100..=200).contains(&inputs.len()), "{id}");
        assert_eq!(inputs.iter().map(|(_, input)| input).collect::<HashSet<_>>().len(), inputs.len(), "{id}");
        let mut caught = HashSet::new();
        for (name, input) in inputs {
            assert!(talchul_core::validate(&input[..], problem).is_ok(), "{id} {name}");
            let case = Case::new(problem, talchul_core::read(input, Some(problem)).unwrap().puzzles).unwrap();
            assert_eq!(files[&format!("{name}.ans")], case.expected().as_bytes(), "{id} {name}");
            let ids = Vec::from_iter(case.exposes().into_iter().map(Mistake::id));
            let row = table.lines().find(|line| line.starts_with(&format!("| {name} |"))).unwrap();
            assert!(row.ends_with(&format!("| {} |", ids.join(", "))), "{id} {row}");
            caught.extend(ids);
        }
        assert_eq!(caught, Mistake::of(problem).map(Mistake::id).collect(), "{id}");
        assert_eq!(root.path().join("set/output_validators").exists(), problem.prints_route());
    }
}

#[test]
fn the_zip_holds_the_plain_files_and_a_seed_gives_the_same_bytes() {
    let root = tempfile::tempdir().unwrap();
    let export = |folder: &str, options: &str, threads: &str| {
        let line = format!("export 3055 {folder} {options}");
        assert_eq!(run(command(&line).current_dir(root.path()).env("RAYON_NUM_THREADS", threads)).status, 0);
        contents(&root.path().join(folder))
    };
    let zipped = export("a", "--format zip --seed 5", "1");
    assert_eq!(zipped, export("b", "--format zip --seed 5", "6"));

    let mut files = export("c", "--seed 5", "2");
    let reseeded = export("d", "--seed 6", "2");
    assert!(files["20.in"] == reseeded["20.in"] && files["200.in"] != reseeded["200.in"]);
    assert_eq!(files.remove("tests.md").as_ref(), zipped.get("tests.md"));
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(&zipped["boj-3055.zip"])).unwrap();
    assert_eq!(archive.len(), files.len());
    for (name, bytes) in files {
        let mut unzipped = Vec::new();
        archive.by_name(&name).unwrap().read_to_end(&mut unzipped).unwrap();
        assert_eq!(unzipped, bytes);
    }
}

#[test]
fn nothing_that_is_there_is_touched() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join(".notes"), "mine").unwrap();
    for (target, cause) in
        [(".", "not empty"), (".notes", "cannot write"), (".notes/set", "cannot write"), ("new/..", "")]
    {
        let refused = talchul_in(root.path(), &format!("export 3055 {target}"));
        assert!(refused.status == 2 && refused.err.contains(cause), "{target}: {}", refused.err);
        assert_eq!(contents(root.path()), BTreeMap::from([(".notes".to_owned(), b"mine".to_vec())]));
    }
}

#[test]
fn the_working_directory_can_be_filled_and_several_right_routes_bring_a_checker() {
    let root = tempfile::tempdir().unwrap();
    let done = talchul_in(root.path(), "export 15644 .");
    assert!(done.status == 0 && done.err.contains("several right routes"));
    assert_eq!(
        contents(root.path())
            .into_keys()
            .filter(|name| !name.starts_with(char::is_numeric))
            .collect::<Vec<_>>(),
        ["checker.cpp", "tests.md"]
    );
}
