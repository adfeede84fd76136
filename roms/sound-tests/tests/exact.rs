//! What the console mixes in ares is the reference's, sample for sample.

use anyhow::Result;
use emulator::Ares;
use mixer::ReferenceMixer;
use sound_tests::{add_random_voices, checksum};

fn reference(number: u32) -> ReferenceMixer {
    let mut block = ReferenceMixer::new();
    add_random_voices(number, &mut block);
    block
}

#[test]
#[ignore = "needs an emulator: make test"]
fn random_voices_give_the_reference_s_samples_on_the_rsp_and_on_the_cpu() -> Result<()> {
    let run = Ares::new(emulator::built("roms/random-voices.z64")).run()?;
    let (mut mixed, mut by_cpu, mut clipped) = (0, 0, 0);
    for line in run.values("blocks: ").filter(|line| !line.starts_with("0 0 ")) {
        let numbers = line.split(' ').map(str::parse).collect::<Result<Vec<u32>, _>>()?;
        let [first, end, found, on_cpu] = numbers[..].try_into()?;
        let blocks: Vec<_> = (first..end).map(reference).collect();
        let mut words: Vec<u64> = blocks.iter().flat_map(ReferenceMixer::words).collect();
        assert_eq!(found, checksum(words.iter().copied()), "{line}");
        if let Some(word) = words.last_mut() {
            *word ^= 1;
            assert_ne!(found, checksum(words.into_iter()), "one step in one sample would show");
        }
        let samples = blocks.iter().flat_map(|block| block.samples().as_flattened());
        clipped += samples.filter(|&&sample| sample == i16::MAX).count();
        (mixed, by_cpu) = (mixed + end - first, by_cpu + on_cpu);
    }
    assert!(mixed - by_cpu > 150 && by_cpu > 8 && clipped > 50, "{mixed} {by_cpu} {clipped}");
    Ok(())
}
