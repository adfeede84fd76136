//! `pads pilot`: the pilot runs only on the host, so it plays ahead there and the script gets its pads.

use crate::Trial;
use anyhow::{Context, Result, ensure};
use flakehouse::game::{Outcome, World};
use flakehouse::replay::PlayerPads;
use pilot::{Brief, Crew, Senses};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

/// By the state that they begin in, and who played. The search comes back to each game many times.
type Played = BTreeMap<(u32, String), Arc<[PlayerPads]>>;
static PLAYED: Mutex<Played> = Mutex::new(BTreeMap::new());

/// The pads that finish the game which `trial` leaves under way. `who` is one of the senses, or `collector`.
pub fn pads_after(trial: &Trial, who: &str) -> Result<Arc<[PlayerPads]>> {
    let host = trial.on_host();
    let world =
        (host.app.screen() == "play").then(|| Box::new(host.app.session.round.world.clone()));
    host.retire();
    let world = world.context("`pads pilot` must come after the command that begins a maze")?;
    ensure!(world.outcome().is_none(), "`pads pilot` comes after the end of the game");
    let key = (
        world.hash() ^ flakehouse::script::checksum(world.maze().to_bytes().iter().map(|&it| [it])),
        who.into(),
    );
    if let Some(pads) = PLAYED.lock().unwrap().get(&key) {
        return Ok(pads.clone());
    }
    let pads: Arc<[_]> = play(&world, who)?.into();
    PLAYED.lock().unwrap().insert(key, pads.clone());
    Ok(pads)
}

fn play(start: &World, who: &str) -> Result<Vec<PlayerPads>> {
    let mut world = Box::new(start.clone());
    if who == "collector" {
        let pads = Crew::new(Brief { collects: true, ..Brief::PERFECT }).play(&mut world);
        // A clock may be too tight for every flake, and then the last rooms would never be seen.
        return if world.outcome() == Some(Outcome::Cleared) {
            Ok(pads)
        } else {
            play(start, "perfect")
        };
    }
    let senses = Senses::ALL.into_iter().find(|senses| senses.name == who);
    let senses = senses.context("the pilot is perfect, collector, competent or sloppy")?;
    Ok(Crew::new(Brief::new(senses, 0)).play(&mut world))
}
