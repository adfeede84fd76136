//! What every system shares: the ground and who is on it, the time, chance, and the tick's news.

use joybus::Buttons;
use maze::{Aim, Edge, Edges, Framing, Position, Side};
use serde::ser::SerializeTuple;
use serde::{Serialize, Serializer};

use super::blow::Hit;
use super::bodies::{Bodies, Who};
use super::clock::{Clock, Outcome};
use super::collision::Walls;
use super::events::Events;
use super::holes::Grids;
use super::mirrors::Mirrors;
use super::random::Random;
use super::setup::{MAX_PLAYERS, Mode, Setup};
use super::units::{Point, Rect};
use super::zones::Map;

#[derive(Clone, Serialize)]
#[repr(C)]
pub struct Field {
    /// The edges, listed by zone.
    #[serde(skip)]
    pub walls: Walls,
    pub setup: Setup,
    /// Each player's side. Fire from one's own only pushes.
    pub teams: [u8; MAX_PLAYERS],
    #[serde(skip)]
    pub aim: Aim,
    /// Whether the heroes have spoons. If so, guns see further and their pellets are slow enough to swat.
    #[serde(skip)]
    pub has_spoon: bool,
    /// Whether guns answer whoever hits them from out of their range.
    #[serde(skip)]
    pub has_alert_guns: bool,
    #[serde(skip)]
    /// False if the game is of the classic marks and rules alone, which then pays nothing for the rest.
    pub has_toys: bool,
    /// Ticks between a player's pellets, if that is longer than a reload.
    #[serde(skip)]
    pub pellet_pace: u8,
    /// Ticks for which the whole game stands still.
    pub pause: u8,
    /// As the maze has it, unless that is too large for a fixed camera.
    #[serde(skip)]
    pub framing: Framing,
    /// The buttons whose weapons the maze has taken away.
    #[serde(skip)]
    pub disarmed: Buttons,
    #[serde(skip)]
    pub map: Map,
    /// Since the reset, the ready count included.
    pub ticks: u32,
    pub clock: Clock,
    pub outcome: Option<Outcome>,
    pub random: Random,
    /// Where the fallen return if no friend is up.
    pub checkpoint: Option<Point>,
    /// How often an edge has changed, so that whoever has planned a route can tell that it is stale.
    pub edge_changes: u32,
    #[serde(skip)]
    pub bodies: Bodies,
    #[serde(skip)]
    pub events: Events,
    /// The maze's edges as they are now. Change them with [`Self::set_edge`].
    #[serde(serialize_with = "each_edge")]
    pub edges: Edges,
    pub mirrors: Mirrors,
    /// Pits, and wafer that has crumbled.
    pub holes: Grids,
    /// Pits, and all wafer.
    #[serde(skip)]
    pub hollow: Grids,
    /// Places besides guns and mirrors that aim is drawn to, such as bells yet to be rung.
    #[serde(skip)]
    pub marks: heapless::Vec<Point, { maze::MAX_LINKED }>,
    /// The lenses that a beam passes, a bit for each place among the switches.
    pub lit_lenses: u32,
    /// What the toys have yet to hear of in this tick.
    #[serde(skip)]
    pub(crate) strikes: heapless::Vec<Hit, 16>,
}

fn each_edge<S: Serializer>(edges: &Edges, serializer: S) -> Result<S::Ok, S::Error> {
    let mut each = serializer.serialize_tuple(0)?;
    edges
        .places()
        .try_for_each(|(grid, side)| each.serialize_element(&edges.at(grid, side).to_bytes()))?;
    each.end()
}

impl Field {
    #[inline(always)]
    pub(super) const fn empty() -> Self {
        Self {
            setup: Setup::SOLO,
            teams: [0; MAX_PLAYERS],
            aim: Aim::Aimed,
            has_spoon: false,
            has_alert_guns: false,
            has_toys: false,
            pellet_pace: 0,
            pause: 0,
            lit_lenses: 0,
            mirrors: Mirrors::NONE,
            holes: Grids::NONE,
            hollow: Grids::NONE,
            marks: heapless::Vec::new(),
            strikes: heapless::Vec::new(),
            framing: Framing::Follow,
            disarmed: Buttons::empty(),
            map: Map { columns: 0, rows: 0 },
            ticks: 0,
            clock: Clock::new(0),
            outcome: None,
            random: Random::new(0),
            checkpoint: None,
            edge_changes: 0,
            events: Events::NONE,
            bodies: Bodies::none(),
            edges: Edges::NONE,
            walls: Walls::EMPTY,
        }
    }

    /// Whether the ready count is over and the game is not.
    pub const fn is_running(&self) -> bool {
        self.clock.ready == 0 && self.outcome.is_none()
    }

    /// The order in which the players act in this tick. To act last is an advantage with the spoon, so
    /// in versus the order keeps turning about, out of step with anything that comes every fourth tick.
    pub(crate) fn order_of_play(&self) -> impl Iterator<Item = usize> + use<> {
        let players = usize::from(self.setup.players);
        let is_fought = self.has_spoon && self.setup.mode == Mode::Versus;
        let is_reversed = is_fought && (self.ticks ^ self.ticks >> 2) & 1 != 0;
        (0..players).map(move |nth| if is_reversed { players - 1 - nth } else { nth })
    }

    /// Whether it is a versus round on one screen.
    pub fn is_shared_arena(&self) -> bool {
        self.framing == Framing::Fixed && self.setup.mode == Mode::Versus
    }

    /// Whether fire from `source` costs `player` a heart.
    pub fn is_hostile(&self, source: Who, player: usize) -> bool {
        source.player().is_none_or(|other| self.teams[usize::from(other)] != self.teams[player])
    }

    /// Whether it is that player's turn. Work that is not urgent is done for one of them in each tick.
    pub const fn is_turn_of(&self, player: usize) -> bool {
        self.ticks as usize % MAX_PLAYERS == player
    }

    /// Tells the toys of a blow, at the end of the tick. Past sixteen in one tick, they miss it.
    pub(super) fn strike(&mut self, hit: Hit) {
        self.strikes.push(hit).ok();
    }

    /// The grid of a player who is on foot, and within `reach` of its middle.
    pub fn grid_by_middle(&self, player: u8, reach: i32) -> Option<Position> {
        let who = Who::Player(player);
        let grid = self.map.grid_at(self.bodies.get(who).position);
        let mut there = self.bodies.standing_in(Rect::around(self.map.centre_of(grid), reach));
        there.any(|(other, _)| other == who).then_some(grid)
    }

    /// Changes an edge in play. Movers, shots, sight, the camera, the bot and the scene all follow.
    pub fn set_edge(&mut self, grid: Position, side: Side, edge: Edge) {
        self.edges.set(grid, side, edge);
        self.walls.renew_about(grid, &self.edges);
        self.edge_changes = self.edge_changes.wrapping_add(1);
    }
}
