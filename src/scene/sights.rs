//! Traces the lines of fire of those who aim. A long line takes a twelfth of a frame, so they take turns, and among
//! several heroes a line may take several frames.

use super::hero::Actor;
use crate::game::World;
use crate::game::trace::Tracer;

pub struct Sights {
    tracer: Option<Tracer>,
    /// Whose line that is, or was.
    player: u8,
}

impl Sights {
    pub const NONE: Self = Self { tracer: None, player: 0 };

    /// Goes on with a line for that many of its pellet's ticks, and gives it to its actor if that ends it.
    #[inline(never)]
    pub fn trace(&mut self, world: &World, ticks: u32, actors: &mut [Actor]) {
        let players = world.players();
        for (actor, _) in actors.iter_mut().zip(players).filter(|it| !it.1.spoon.is_aiming()) {
            actor.line_of_fire = None;
        }
        if !players.get(usize::from(self.player)).is_some_and(|it| it.spoon.is_aiming()) {
            self.tracer = None;
        }
        if self.tracer.is_none() {
            let aiming = players.iter().filter(|it| it.spoon.is_aiming());
            let next = aiming.min_by_key(|it| it.index.wrapping_sub(self.player + 1));
            let Some(next) = next else { return };
            (self.player, self.tracer) = (next.index, Some(world.tracer(next.index.into())));
        }
        if let Some(line) = self.tracer.as_mut().and_then(|it| it.fly(ticks, world.field())) {
            actors[usize::from(self.player)].line_of_fire = Some(line.clone());
            self.tracer = None;
        }
    }
}
