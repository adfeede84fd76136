//! Springs: floors that throw a hero to the next cell but one, over whatever lies between. A shell that lands on
//! one bounces on as far.

use maze::{Floor, Kind, Maze, Position, Side};
use serde::Serialize;

use super::toy::Toy;
use crate::game::bodies::Who;
use crate::game::events::{Cue, EventKind};
use crate::game::field::Field;
use crate::game::hits::Targets;
use crate::game::setup::MAX_PLAYERS;
use crate::game::shots::{MAX_SHOTS, Shot, ShotKind, Shots};
use crate::game::units::{Point, Rect};

/// Whoever is this near a spring's middle, along both axes, is thrown. That leaves no way past in a corridor.
pub const SPRING_REACH: i32 = 190;
/// Its cues are `Start` as it throws, and `Stop` where a hero lands.
pub const SPRING: Kind = Kind::Floor(Floor::Spring(Side::East));

#[derive(Clone, Serialize)]
pub struct Springs {
    pub are_present: bool,
    /// The middles of the last few that have thrown, the latest first, and the ticks at which they did.
    pub sprung: [Option<(Point, u32)>; MAX_PLAYERS],
}

impl Springs {
    pub const NONE: Self = Self { are_present: false, sprung: [None; MAX_PLAYERS] };

    /// Sets off the spring of `grid` if it has one, and gives the place that it throws to.
    fn spring(
        &mut self,
        grid: Position,
        player: Option<u8>,
        maze: &Maze,
        field: &mut Field,
    ) -> Option<Point> {
        let ((_, landing), middle) = (maze.landing(grid)?, field.map.centre_of(grid));
        self.sprung.rotate_right(1);
        self.sprung[0] = Some((middle, field.ticks));
        field.events.report(EventKind::Toy(SPRING, Cue::Start), middle.at_height(0), player);
        Some(field.map.centre_of(landing))
    }
}

impl Toy for Springs {
    fn reset(&mut self, maze: &Maze, _: &Field) {
        self.are_present = maze.positions().any(|grid| maze.landing(grid).is_some());
    }

    fn act(
        &mut self,
        maze: &Maze,
        targets: &mut dyn Targets,
        shots: &mut Shots,
        field: &mut Field,
    ) {
        if !self.are_present || !field.is_running() {
            return;
        }
        for player in 0..field.setup.players {
            let who = Who::Player(player);
            let grid = field.map.grid_at(field.bodies.get(who).position);
            let pad = Rect::around(field.map.centre_of(grid), SPRING_REACH);
            if maze.landing(grid).is_some()
                && field.bodies.standing_in(pad).any(|(other, _)| other == who)
                && let Some(landing) = self.spring(grid, Some(player), maze, field)
            {
                targets.throw(who, landing, field);
            }
        }
        // Bouncing shells live long, and must leave room in the pool for what is fired meanwhile.
        if shots.all.len() < MAX_SHOTS / 2 {
            for shell in shots
                .all
                .iter_mut()
                .filter(|it| it.kind == ShotKind::Shell && it.age + 1 == it.life)
            {
                if let Some(landing) =
                    self.spring(field.map.grid_at(shell.landing()), None, maze, field)
                {
                    *shell = Shot::lobbed(shell.source, shell.position.at_height(0), landing);
                }
            }
        }
    }
}
