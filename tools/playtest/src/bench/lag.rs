//! Retraces from a press to the first picture whose pixels differ for it.

use super::{Figures, WARM_UP_TICKS, in_ares, last, reading, warm_up};
use crate::Trial;
use anyhow::{Context, Result, ensure};

/// As `hold` takes them.
const PRESSES: [&str; 9] =
    ["- 80 0", "- 0 -80", "A", "B", "C_LEFT", "C_UP", "C_DOWN", "R", "START"];
/// The pictures that are compared after a press.
const FRAMES: u32 = 3;

pub fn measure(figures: &mut Figures) -> Result<()> {
    const AT_REST: &str = "hold 1 -; stage 1; ahead 400";
    let mut trial = Trial::new(AT_REST).then(warm_up(WARM_UP_TICKS)).then("live 8; gauges");
    let takes = ["-"].into_iter().chain(PRESSES).chain(["-"]);
    for (take, press) in takes.enumerate() {
        trial = trial.then(format!("{AT_REST}; hold 1 {press}"));
        for frame in 0..FRAMES {
            trial = trial.then(format!("ahead 1; frame {take}-{frame}"));
        }
    }
    let run = in_ares(&[trial])?.remove(0);
    let pictures = |take| (0..FRAMES).map(move |frame| format!("{take}-{frame}"));
    let first_difference = |take| -> Result<_> {
        let differs = |(own, idle): (String, String)| Ok(run.frame(&own)? != run.frame(&idle)?);
        let frames = pictures(take).zip(pictures(0)).map(differs).collect::<Result<Vec<_>>>()?;
        Ok(frames.into_iter().position(|differs| differs))
    };
    let changes_by_itself = first_difference(PRESSES.len() + 1)?.is_some();
    ensure!(!changes_by_itself, "two takes with no press differ, so a difference shows nothing");

    // From the pads' poll until the frame that was built from it is on show.
    let in_the_queue = reading(last(&run, "gauges: ")?, "lag")?;
    for (take, press) in (1..).zip(PRESSES) {
        let frames = first_difference(take)?.with_context(|| format!("'{press}' never showed"))?;
        println!("  {} retraces for '{press}'", in_the_queue + frames as f64);
        figures.peak("input_lag_frames", in_the_queue + frames as f64);
    }
    Ok(())
}
