//! Holds the microcode to the reference geometry, and both to the truth.

mod compare;
mod emulated;
mod misuse;
mod order;
mod overflow;
mod simulated;
mod skins;
mod slivers;
mod triangles;
mod walls;

use geometry_tests::ASSETS;
use rdp::geometry::reference;
use rdp::{DrawList, Target};

const OUTPUT_WORDS: usize = 48 * 1024;

/// The list that `draw` makes, and what it returns.
fn list_of<T>(draw: impl FnOnce(&mut DrawList) -> T) -> (Vec<u64>, T) {
    let mut memory = vec![0; 8 * 1024];
    let mut list = DrawList::new(&mut memory, Target::HOST);
    let result = draw(&mut list);
    let list = list.finish();
    assert_eq!(list.dropped(), 0);
    (list.words().to_vec(), result)
}

fn by_reference(list: &[u64]) -> Vec<u64> {
    let mut output = Vec::new();
    reference::run(list, ASSETS, &mut output);
    output
}

fn by_microcode(list: &[u64]) -> Vec<u64> {
    validate::simulate(list, ASSETS, OUTPUT_WORDS).commands
}
