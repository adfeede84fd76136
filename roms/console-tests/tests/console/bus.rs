//! The model of the CPU's time rests on ares's counters, and on its price for a quiet bus.

use crate::ares;
use anyhow::Result;

const LOADS: f64 = 4096.0;
/// nemu64-test's medians on a console with video on and the RDP idle: a load that misses, less one that hits.
const PUBLISHED_MISS_CYCLES: f64 = 42.0 - 1.0;

#[test]
#[ignore = "needs an emulator: make test"]
fn ares_counts_each_use_of_ram_and_prices_a_miss_as_published() -> Result<()> {
    let run = ares("bus")?.run()?;
    let cost = |name: &str| -> Result<[f64; 2]> {
        let numbers = run.value(&format!("{name}: "))?.split(' ').map(str::parse);
        Ok(numbers.collect::<Result<Vec<_>, _>>()?[..].try_into()?)
    };
    for (name, each) in [("hits", 0.0), ("misses", 1.0), ("write-backs", 2.0), ("stores", 0.25)] {
        let counted = cost(name)?[1] / LOADS;
        assert!(
            (counted - each).abs() < 0.01 + each / 40.0,
            "{counted} accesses for each of the {name}"
        );
    }
    let miss_cycles = (cost("misses")?[0] - cost("hits")?[0]) / LOADS;
    assert!((miss_cycles / PUBLISHED_MISS_CYCLES - 1.0).abs() < 0.05, "{miss_cycles}");
    Ok(())
}
