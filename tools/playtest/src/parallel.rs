//! Sharing work among the machine's cores.

use std::sync::Mutex;
use std::thread;

/// The result of `work` for each item, in the items' order whatever the number of cores.
pub fn map<Item: Sync, Out: Send>(items: &[Item], work: impl Fn(&Item) -> Out + Sync) -> Vec<Out> {
    let mut results: Vec<_> = items.iter().map(|_| None).collect();
    let waiting = Mutex::new(items.iter().zip(&mut results));
    let next = || waiting.lock().expect("no work is done under the lock").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((item, result)) = next() {
                    *result = Some(work(item));
                }
            });
        }
    });
    results.into_iter().flatten().collect()
}
