//! Every screen, as ares draws it, against its reference frame.

use crate::tour;
use emulator::Run;

/// Compares each named frame with `tests/frames/NAME.png`, and fails once for all that differ.
pub fn assert_frames<'a>(run: &Run, names: impl IntoIterator<Item = &'a str>) {
    let compare = |name| run.frame(name)?.assert_matches(format!("tests/frames/{name}.png"));
    let faults: Vec<_> = names
        .into_iter()
        .filter_map(|name| compare(name).err())
        .map(|error| format!("{error:#}"))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs an emulator: make test"]
fn every_screen_equals_its_reference() {
    let run = tour::trial().ares().unwrap().run().unwrap();
    assert_eq!(
        run.values("screen: ").collect::<Vec<_>>(),
        tour::trial().on_host().values("screen: ")
    );
    assert_frames(&run, tour::STOPS.map(|(_, name)| name));
}
