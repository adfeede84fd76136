//! `flakehouse import`. The notations themselves are tested in `tools/maker`.

use crate::Folder;

const BLOCKS: &str = "# #####\n# #   #\n# # # #\n#   # #\n##### #\n";

#[test]
fn check_points_to_import_which_writes_a_good_maze_and_says_what_it_chose() {
    let folder = Folder::new();
    folder.write("cellar.txt", BLOCKS);
    folder
        .run("check cellar.txt")
        .fails_saying("blocks, which is another notation: `flakehouse import`");
    let run = folder.run("import cellar.txt -o mine.txt");
    assert!(
        run.errors.contains("no goal is marked, so it is the entrance in column 3, row 2"),
        "{run:?}"
    );
    assert!(
        run.status == 0
            && run.output.starts_with("mine.txt: 3x2, 5 moves")
            && run.output.ends_with("\"cellar\"\n")
    );
    assert_eq!(folder.run("check mine.txt").succeeds(), run.output);
    assert_eq!(folder.run("import cellar.txt").output.as_bytes(), folder.read("mine.txt"));
}

#[test]
fn it_writes_over_no_work_and_shows_the_faults_that_are_left() {
    let folder = Folder::new();
    folder.write("cellar.txt", BLOCKS.replace("#   # #", "# # # #"));
    folder.run("import cellar.txt -o ring.txt").fails_saying("ring.txt exists");
    folder.run("import cellar.txt -o cellar.txt --force").fails_saying("will not be written over");
    folder.run("import game.z64 -o mine.txt").fails_saying("game.z64: it is a Flakehouse ROM");
    assert_eq!(folder.file_count(), 3);
    folder
        .run("import cellar.txt -o mine.txt")
        .fails_saying("mine.txt was written, but has 1 fault");
    folder.run("check mine.txt").fails_saying("goal unreachable");
}
