//! Work spread over the cores.

use std::sync::Mutex;
use std::thread;

/// `work` of each job, in the jobs' order, a job at a time on each core.
pub fn map<Job: Sync, Done: Send>(jobs: &[Job], work: impl Fn(&Job) -> Done + Sync) -> Vec<Done> {
    let mut done: Vec<_> = jobs.iter().map(|_| None).collect();
    let waiting = Mutex::new(jobs.iter().zip(&mut done));
    let next = || waiting.lock().expect("no work is done under the lock").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((job, done)) = next() {
                    *done = Some(work(job));
                }
            });
        }
    });
    done.into_iter().flatten().collect()
}
