//! How much each frame counts for in the search for an order.

/// A frame counts for half as much for each of these that it is cheaper by.
const HALVING_CYCLES: f64 = 30_000.0;
const FULL: u32 = 64;

/// What a miss counts for in frames of those costs, from 1 to [`FULL`]. It is the peak that has a budget, so a frame
/// counts for more the nearer that it comes to the dearest.
pub(crate) fn weights(costs: &[u64]) -> Vec<u32> {
    let dearest = costs.iter().copied().max().unwrap_or_default();
    let share = |cost: u64| (-((dearest - cost) as f64) / HALVING_CYCLES).exp2();
    costs.iter().map(|&cost| (f64::from(FULL) * share(cost)).ceil() as u32).collect()
}
