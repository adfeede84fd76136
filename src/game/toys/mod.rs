//! The toys: edges and floors that do something. Each is a file here, and a row in the list below.

pub mod beams;
pub mod checkpoints;
pub mod conveyors;
pub mod doors;
pub mod glasses;
pub mod golden_flakes;
pub mod hedges;
pub mod landmarks;
pub mod springs;
mod toy;
pub mod wafers;

use maze::{Edge, Floor, Maze, Side, Thing};
use serde::Serialize;

pub use self::toy::Toy;

/// Whether a maze has the spoon, or any mark but the classic ones.
pub(super) fn are_in(maze: &Maze) -> bool {
    use Thing::{Flake, Fortress, Goal, GreatFortress, Start, Troopers, Turret};
    let is_classic = |grid| {
        let cell = maze.cell(grid);
        let is_plain =
            |side| matches!(maze.edge(grid, side), Edge::Open | Edge::Wall | Edge::Mirror);
        cell.floor == Floor::Plain
            && Side::ALL.into_iter().all(is_plain)
            && cell.things().all(|it| {
                matches!(it, Start | Goal | Flake | Turret | Fortress | GreatFortress | Troopers(_))
            })
    };
    maze.settings.spoon || !maze.positions().all(is_classic)
}

macro_rules! toys {
    ($($module:ident::$toy:ident,)*) => {
        #[derive(Clone, Serialize)]
        pub struct Toys {
            $(pub $module: $module::$toy,)*
        }

        impl Toys {
            pub(super) const NONE: Self = Self { $($module: $module::$toy::NONE,)* };

            /// Each in the order in which they act.
            pub(crate) fn each(&mut self) -> impl Iterator<Item = &mut dyn Toy> {
                [$(&mut self.$module as &mut dyn Toy),*].into_iter()
            }
        }
    };
}

toys! {
    checkpoints::Checkpoints,
    golden_flakes::GoldenFlakes,
    landmarks::Landmarks,
    conveyors::Conveyors,
    doors::Doors,
    hedges::Hedges,
    springs::Springs,
    wafers::Wafers,
    glasses::Glasses,
    beams::Beams,
}
