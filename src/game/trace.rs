//! Lines through the maze as it is now: a beam's down the lanes, and the line that a player's shot would take.

use heapless::Vec;
use maze::{LANE_BOUNCES, Ray};

use super::bodies::Who;
use super::collision::WALL_THICKNESS;
use super::field::Field;
use super::shots::{self, Flight, Shot};
use super::units::Point;
use super::zones::{GRID, heading_of};

/// A straight part of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub from: Point,
    pub to: Point,
}

/// Gives `leg` each straight part of the line that leaves the middle of a cell. The line ends at a wall's face,
/// where it has come round in a loop, or in the middle of the first cell after its own that `stops` it.
/// Returns the last cell that it reaches, and the way that it was heading as it came there.
pub fn legs(
    field: &Field,
    start: Ray,
    stops: &mut dyn FnMut(Ray) -> bool,
    leg: &mut dyn FnMut(Leg),
) -> Ray {
    let face = |ray: Ray| {
        field.map.centre_of(ray.cell) + heading_of(ray.heading).offset((GRID - WALL_THICKNESS) / 2)
    };
    let (mut from, mut last) = (field.map.centre_of(start.cell), start);
    let mut jump = |to, next| leg(Leg { from: core::mem::replace(&mut from, next), to });
    for ray in start.path(&field.edges, &field.mirrors.slants) {
        let mut heading = last.heading;
        let (middle, glass) =
            (field.map.centre_of(ray.cell), field.mirrors.slants.glasses.beyond(ray.cell));
        if glass.unwrap_or(ray.cell) == last.cell {
            jump(face(last), face(last));
            heading = heading.opposite();
        }
        if let Some(glass) = glass {
            jump(field.map.centre_of(glass), middle);
        }
        let is_stopped = stops(ray);
        if is_stopped || ray.heading != heading {
            jump(middle, middle);
        }
        if is_stopped {
            return Ray { heading, ..ray };
        }
        last = ray;
    }
    jump(face(last), face(last));
    last
}

/// Where a pellet would go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineOfFire {
    /// Where it starts, each place at which it bounces, and where it ends. A looking glass gives two.
    pub corners: Vec<Point, { 2 * LANE_BOUNCES as usize + 2 }>,
    /// The corners at which it goes into a looking glass, a bit for each.
    gaps: u32,
    /// The player or the gun that it ends on.
    pub victim: Option<Who>,
}

/// Flies a copy of a pellet by the rules of the real one, among things as they now stand.
pub struct Tracer {
    pellet: Shot,
    line: LineOfFire,
    ticks_left: u32,
}

impl Tracer {
    /// Some fourteen cells, which is more than a view has room for.
    pub const MOST_TICKS: u32 = 160;

    pub fn new(pellet: Shot) -> Self {
        let mut line = LineOfFire { corners: Vec::new(), gaps: 0, victim: None };
        line.corners.push(pellet.position).ok();
        Self { pellet, line, ticks_left: Self::MOST_TICKS }
    }

    /// Flies it for at most that many ticks, and gives the line if that ends it.
    #[inline(never)]
    pub fn fly(&mut self, ticks: u32, field: &Field) -> Option<&LineOfFire> {
        let Self { pellet, line, ticks_left } = self;
        for _ in 0..ticks {
            (pellet.age, *ticks_left) = (pellet.age + 1, *ticks_left - 1);
            let ahead = pellet.position + pellet.velocity;
            let flight = shots::fly_on(pellet, field);
            match flight {
                Flight::Bounced => drop(line.corners.push(pellet.position)),
                Flight::Passed => {
                    line.gaps |= 1 << line.corners.len();
                    line.corners.extend_from_slice(&[ahead, pellet.position]).ok();
                }
                Flight::Clear | Flight::Stopped => {}
            }
            let is_stopped = matches!(flight, Flight::Stopped);
            line.victim = if is_stopped { None } else { shots::large_body_met(pellet, field) };
            if is_stopped || line.victim.is_some() || pellet.age >= pellet.life || *ticks_left == 0
            {
                line.corners.push(pellet.position).ok();
                return Some(line);
            }
        }
        None
    }
}

impl LineOfFire {
    /// Traces the whole of it at once.
    pub fn of(pellet: Shot, field: &Field) -> Self {
        Tracer::new(pellet).fly(Tracer::MOST_TICKS, field).expect("no line takes longer").clone()
    }

    pub fn legs(&self) -> impl Iterator<Item = Leg> {
        let parts =
            self.corners.windows(2).enumerate().filter(|(nth, _)| self.gaps >> nth & 1 == 0);
        parts.map(|(_, ends)| Leg { from: ends[0], to: ends[1] })
    }
}
