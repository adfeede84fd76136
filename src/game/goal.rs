//! The goal plates: they turn, stay shut until the maze's rule is met, and finish a player's run.

use maze::{GoalRule, Position};

use super::angle::Angle;
use super::events::EventKind;
use super::modes::Mode;
use super::player::{CHEST_HEIGHT, PLAYER_RADIUS, Status};
use super::units::{Point, Rect};
use super::world::World;
use super::zones::{MAX_GRIDS, Map};

pub const GOAL_RADIUS: i32 = 200;

/// How far the plates turn each tick, open and shut.
const OPEN_SPIN: Angle = Angle::from_degrees(3);
const SHUT_SPIN: Angle = Angle(96);

/// Why the goal is shut, with how many are left to deal with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shut {
    Flakes(u8),
    Guns(u8),
}

/// The state that all of a maze's plates share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    pub spin: Angle,
    pub shut: Option<Shut>,
    /// Ticks since it opened, stopping at 255, where a goal that was never shut starts.
    pub open_for: u8,
    /// A bit for each grid, since a maze may have any number of goals.
    rows: [u32; MAX_GRIDS],
}

impl Goal {
    pub(super) const NONE: Self =
        Self { spin: Angle::EAST, shut: None, open_for: u8::MAX, rows: [0; MAX_GRIDS] };

    pub(super) fn add(&mut self, grid: Position) {
        self.rows[usize::from(grid.row)] |= 1 << grid.column;
    }

    pub fn is_at(&self, grid: Position) -> bool {
        self.rows[usize::from(grid.row)] >> grid.column & 1 != 0
    }

    /// The centres of the plates in `rect`.
    pub(super) fn in_rect(&self, map: Map, rect: Rect) -> impl Iterator<Item = Point> {
        let first = map.grid_at(Point::from_units(rect.west, rect.north));
        let last = map.grid_at(Point::from_units(rect.east, rect.south));
        (first.row..last.row + 1)
            .filter(|&row| self.rows[usize::from(row)] != 0)
            .flat_map(move |row| {
                (first.column..last.column + 1).map(move |column| Position::new(column, row))
            })
            .filter(|&grid| self.is_at(grid))
            .map(move |grid| map.centre_of(grid))
            .filter(move |&centre| rect.contains(centre))
    }

    /// The plate nearest as the crow flies.
    pub(super) fn nearest(&self, map: Map, from: Point) -> Point {
        let plates = self.in_rect(map, map.bounds());
        plates.min_by_key(|&plate| (plate - from).length_squared()).unwrap_or(from)
    }
}

impl World {
    pub(super) fn why_shut(&self) -> Option<Shut> {
        match self.maze.settings.goal {
            GoalRule::Flakes if self.flakes_left > 0 => Some(Shut::Flakes(self.flakes_left)),
            GoalRule::Guns if self.guns_left > 0 => Some(Shut::Guns(self.guns_left)),
            _ => None,
        }
    }

    /// Step 5.
    pub(crate) fn turn_goal(&mut self) {
        let shut = self.why_shut();
        if shut.is_none() && self.goal.shut.is_some() {
            let plate = self.goal.nearest(self.map, self.players[0].position);
            self.events.report(EventKind::GoalOpened, plate.at_height(CHEST_HEIGHT), None);
        }
        let goal = &mut self.goal;
        goal.shut = shut;
        goal.open_for = if shut.is_some() { 0 } else { goal.open_for.saturating_add(1) };
        goal.spin = goal.spin + if shut.is_some() { SHUT_SPIN } else { OPEN_SPIN };
    }

    /// Finishes the run of each player who touches an open plate.
    pub(super) fn players_against_goal(&mut self) {
        const REACH: i32 = GOAL_RADIUS + PLAYER_RADIUS;
        /// The speed that carries a finisher on toward the middle of the plate.
        const GLIDE: i32 = 22;
        for (index, player) in (0..).zip(&mut self.players) {
            let grid = self.map.grid_at(player.position);
            let to_plate = self.map.centre_of(grid) - player.position;
            let touches = player.is_playing()
                && self.goal.is_at(grid)
                && to_plate.length_squared() < REACH * REACH;
            let refused = touches && self.goal.shut.is_some();
            if refused && !player.on_shut_goal {
                self.events.report(EventKind::GoalRefused, player.chest(), Some(index));
            } else if touches && !refused {
                player.status = Status::Finished { ticks: self.clock.played };
                // Friends stay nearer the rim, to leave each other room.
                let glide = if self.setup.mode == Mode::Coop { GLIDE / 2 } else { GLIDE };
                player.push = Angle::along(to_plate).offset(glide);
                self.events.report(EventKind::GoalReached, player.chest(), Some(index));
            }
            player.on_shut_goal = refused;
        }
    }
}
