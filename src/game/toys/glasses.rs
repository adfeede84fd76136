//! Looking glasses: a hero who steps into one comes out of its pair. `shots` and `trace` take pellets and beams through.

use maze::{Maze, Position};
use serde::Serialize;

use super::toy::Toy;
use crate::game::bodies::Who;
use crate::game::events::{Cue, EventKind};
use crate::game::field::Field;
use crate::game::hits::Targets;
pub use crate::game::mirrors::GLASS;
use crate::game::setup::MAX_PLAYERS;
use crate::game::shots::{CHEST_HEIGHT, Shots};
use crate::game::units::Rect;

/// Whoever is this near a glass's middle, along both axes, is drawn in. That leaves no way past in a corridor.
pub const GLASS_REACH: i32 = 180;

#[derive(Clone, Serialize)]
pub struct Glasses {
    /// The cell of the glass that each hero has come out of, which is no way back until they have left it.
    #[serde(serialize_with = "each_cell")]
    pub arrivals: [Option<Position>; MAX_PLAYERS],
}

fn each_cell<S: serde::Serializer>(
    cells: &[Option<Position>; MAX_PLAYERS],
    out: S,
) -> Result<S::Ok, S::Error> {
    cells.map(|cell| cell.map(|it| [it.column, it.row])).serialize(out)
}

impl Glasses {
    pub const NONE: Self = Self { arrivals: [None; MAX_PLAYERS] };
}

impl Toy for Glasses {
    fn reset(&mut self, _: &Maze, _: &Field) {}

    fn act(&mut self, _: &Maze, targets: &mut dyn Targets, _: &mut Shots, field: &mut Field) {
        if !field.mirrors.has_glasses() || !field.is_running() {
            return;
        }
        for (player, arrival) in (0..field.setup.players).zip(&mut self.arrivals) {
            let who = Who::Player(player);
            let place = field.bodies.get(who).position;
            let (grid, beyond) =
                (field.map.grid_at(place), |grid| field.mirrors.slants.glasses.beyond(grid));
            // A hero who is in flight or has fallen has left only the memory of a body.
            if *arrival == Some(grid)
                || arrival.is_none() && beyond(grid).is_none()
                || !field.bodies.standing_in(Rect::around(place, 1)).any(|it| it.0 == who)
            {
                continue;
            }
            let middle = field.map.centre_of(grid);
            *arrival = beyond(grid).filter(|_| Rect::around(middle, GLASS_REACH).contains(place));
            if let Some(exit) = *arrival {
                field.events.report(
                    EventKind::Toy(GLASS, Cue::Start),
                    middle.at_height(CHEST_HEIGHT),
                    Some(player),
                );
                targets.spirit(who, field.map.centre_of(exit), field);
            }
        }
    }
}
