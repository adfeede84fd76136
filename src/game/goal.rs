//! The goal plates: they turn, stay shut until the maze's rule is met, and finish a player's run.

use maze::{GoalRule, Position};
use serde::Serialize;

use super::angle::Angle;
use super::events::EventKind;
use super::field::Field;
use super::player::{PLAYER_RADIUS, Player, PlayerStatus};
use super::shots::CHEST_HEIGHT;
use super::units::{Point, Rect};
use super::zones::{MAX_GRIDS, Map};

pub const GOAL_RADIUS: i32 = 200;

/// How far the plates turn each tick, open and shut.
const OPEN_SPIN: Angle = Angle::from_degrees(3);
const SHUT_SPIN: Angle = Angle(96);

/// Why the goal is shut, with how many are left to deal with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Shut {
    Flakes(u8),
    Guns(u8),
}

/// The state that all of a maze's plates share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Goal {
    pub spin: Angle,
    pub shut: Option<Shut>,
    /// Ticks since it opened, stopping at 255, where a goal that was never shut starts.
    pub open_for: u8,
    #[serde(skip)]
    rule: GoalRule,
    /// A bit for each grid, since a maze may have any number of goals.
    rows: [u32; MAX_GRIDS],
}

impl Goal {
    pub(super) const NONE: Self = Self {
        spin: Angle::EAST,
        shut: None,
        open_for: u8::MAX,
        rule: GoalRule::Open,
        rows: [0; MAX_GRIDS],
    };

    /// Shuts it, if `rule` does with that many flakes and guns left.
    pub(super) fn set_rule(&mut self, rule: GoalRule, flakes: u8, guns: u8) {
        self.rule = rule;
        self.shut = match rule {
            GoalRule::Flakes if flakes > 0 => Some(Shut::Flakes(flakes)),
            GoalRule::Guns if guns > 0 => Some(Shut::Guns(guns)),
            _ => None,
        };
    }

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

    /// Step 5, with that many flakes and guns left.
    pub(crate) fn turn(&mut self, flakes: u8, guns: u8, players: &[Player], field: &mut Field) {
        let was_shut = self.shut.is_some();
        self.set_rule(self.rule, flakes, guns);
        let is_shut = self.shut.is_some();
        if was_shut && !is_shut {
            let plate = self.nearest(field.map, players[0].position);
            field.events.report(EventKind::GoalOpened, plate.at_height(CHEST_HEIGHT), None);
        }
        self.open_for = if is_shut { 0 } else { self.open_for.saturating_add(1) };
        self.spin = self.spin + if is_shut { SHUT_SPIN } else { OPEN_SPIN };
    }

    /// Finishes the run of a player who touches an open plate, and who then glides on at that speed.
    pub(super) fn against_player(&self, player: &mut Player, glide: i32, field: &mut Field) {
        const REACH: i32 = GOAL_RADIUS + PLAYER_RADIUS;
        let grid = field.map.grid_at(player.position);
        let to_plate = field.map.centre_of(grid) - player.position;
        let touches =
            player.is_on_foot() && self.is_at(grid) && to_plate.length_squared() < REACH * REACH;
        let refused = touches && self.shut.is_some();
        if refused && !player.on_shut_goal {
            player.report(EventKind::GoalRefused, field);
        } else if touches && !refused {
            player.status = PlayerStatus::Finished { ticks: field.clock.played };
            player.push = Angle::along(to_plate).offset(glide);
            player.report(EventKind::GoalReached, field);
        }
        player.on_shut_goal = refused;
    }
}
