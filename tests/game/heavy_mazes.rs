//! All that matters to play is drawn, even in mazes at the limits of what `check` accepts.

use playtest::search::{self, Plan};
use scenarios::HEAVY_MAZES;

/// The camera glides in from afar during the ready count. Then the players rise through every height of
/// the help view, come down, and turn and fire while zoomed out.
const DOINGS: &str =
    "also C_DOWN; ahead 91; also R; ahead 34; also -; ahead 1; also A+B+C_RIGHT+R; ahead 90";
const STRIDE: u32 = 6;

#[test]
fn nothing_that_matters_is_dropped() {
    let mut losses = Vec::new();
    for (maze, views) in HEAVY_MAZES.iter().flat_map(|maze| (1..=4).map(move |views| (maze, views)))
    {
        let plan = Plan::parse(&format!("heavy {} {views}; {DOINGS}", maze.name)).unwrap();
        let (mut worst, mut has_risen) = ((0, 0), false);
        search::play(&plan, |host, tick, _| {
            has_risen |= host.app.session.round.world.camera(0).rise > 0;
            if tick.is_multiple_of(STRIDE) {
                worst = worst.max((host.draw().dropped, tick));
            }
        });
        assert!(has_risen, "'{plan}' never came to the help view");
        if let (dropped @ 1.., tick) = worst {
            losses.push(format!("{dropped} dropped in '{}'", plan.ending_at(tick)));
        }
    }
    assert!(losses.is_empty(), "\n{}", losses.join("\n"));
}
