//! Runs the microcode on the host, for its exact output and a profile.

use rdp::Address;
use rdp::geometry::ListReport;
use rdp::geometry::microcode::{CODE, DATA, Places, ROUTINES, Task};
use rsp_tools::Simulator;

/// Six frames of the RSP's time.
const DEADLINE: u64 = 6_250_000;

/// What the microcode made of a list.
#[derive(Clone, Debug)]
pub struct Simulated {
    /// The commands, as the RDP has read them.
    pub commands: Vec<u64>,
    /// The RAM before the output, as the run left it: the list, the microcode and the assets.
    pub inputs: Vec<u8>,
    /// Whether the output filled up, and was begun again.
    pub wrapped: bool,
    /// RSP cycles, by the assembler's model of the pipeline.
    pub cycles: u64,
    /// Those cycles by routine.
    pub profile: Vec<(&'static str, u64)>,
    /// Those cycles by word of the code.
    pub cycles_by_word: Vec<u64>,
}

/// Runs `list` with room for `output_words` of RDP commands, and an RDP that takes no time.
///
/// # Panics
/// If the microcode refuses a mesh, hangs, strays, races a transfer, or hands the final sync to
/// the RDP.
pub fn simulate(list: &[u64], assets: &[u8], output_words: usize) -> Simulated {
    simulate_with_slow_rdp(list, assets, output_words, 0)
}

/// As [`simulate`], with an RDP that takes so many of the RSP's cycles over each word.
pub fn simulate_with_slow_rdp(
    list: &[u64],
    assets: &[u8],
    output_words: usize,
    cycles_per_word: u64,
) -> Simulated {
    let mut ram = Vec::new();
    let mut place = |bytes: &[u8]| {
        let address = ram.len().next_multiple_of(8);
        ram.resize(address, 0);
        ram.extend(bytes);
        Address(address as u32)
    };
    let list_bytes: Vec<u8> = list.iter().flat_map(|word| word.to_be_bytes()).collect();
    let places = Places {
        list: place(&list_bytes),
        code: place(CODE),
        assets: place(assets),
        // Last, so that writing past its end is caught.
        output: place(&vec![0; output_words * 8]),
        output_words,
    };
    let (code, output) = (places.code.0 as usize, places.output.0 as usize);
    let mut rsp = Simulator::new(ram, code..code + CODE.len(), DATA);
    rsp.rdp.cycles_per_word = cycles_per_word;

    let task = Task::new(list, &places);
    let in_data = Task::OFFSET..Task::OFFSET + 4 * Task::WORDS;
    rsp.data[in_data.clone()].copy_from_slice(task.words().map(u32::to_be_bytes).as_flattened());
    let cycles = rsp.run(DEADLINE);
    let left = rsp.data[in_data].as_chunks().0;
    let outcome = task.outcome(std::array::from_fn(|index| u32::from_be_bytes(left[index])));
    let ListReport { words, wrapped } = outcome.expect("a mesh is damaged");
    let end = output + words * 8;
    assert!(rsp.rdp.end() < end, "the RDP was handed the final sync");
    rsp.rdp.finish(&rsp.ram, end);

    let ends = ROUTINES.iter().skip(1).map(|routine| routine.1).chain([CODE.len()]);
    let spent = |(&(name, start), end): (&(&'static str, usize), usize)| {
        (name, rsp.profile[start / 4..end / 4].iter().sum())
    };
    Simulated {
        commands: rsp.rdp.words,
        inputs: rsp.ram[..output].to_vec(),
        wrapped,
        cycles,
        profile: ROUTINES.iter().zip(ends).map(spent).collect(),
        cycles_by_word: rsp.profile,
    }
}
