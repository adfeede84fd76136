//! What is left of the world for one view, after area, zone and view culling.

use heapless::Vec;
use maze::{Edge, MAX_GUNS, MAX_TROOPERS, Maze, Position};

use super::crowd::Marcher;
use super::culling::{ZoneBlock, overlap};
use super::looks::Surface;
use super::view::{PlayerView, short};
use super::walls;

use crate::game::corn_flake::FLAKE_CAPACITY;
use crate::game::shots::{MAX_SHOTS, ShotKind};
use crate::game::{Angle, GRID, MAX_PLAYERS, Point, Rect, World, ZONE};

/// The help view reaches six grids each way, and parts of the next.
const MOST_CORNERS: usize = 15 * 15;
const MOST_PROPS: usize = 8;
/// How far outside the ground in the picture a tall or wide thing can stand, and still show.
const OVERHANG: i32 = 330;

#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
pub struct Wall {
    /// Its middle.
    pub x: i16,
    pub z: i16,
    /// It runs north to south, not west to east.
    pub along_z: bool,
    pub surface: Surface,
    /// What the fade leaves of it, by its distance sideways.
    pub opacity: u8,
    /// Where the fade cuts it short: see [`walls::cut`]. 0 if it is whole.
    pub cut: u8,
}

/// A thing on the floor, and what the fade leaves of it.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub struct Spot {
    pub position: [i16; 3],
    pub opacity: u8,
}

/// A gun that is near enough for its lanes, aim or shadow to show.
#[derive(Clone, Copy, Debug)]
pub struct NearGun {
    /// Its place in [`World::guns`].
    pub index: u8,
    pub opacity: u8,
    pub in_picture: bool,
    /// It gets the fine model.
    pub fine: bool,
    /// It is between the camera and the player.
    pub hides_player: bool,
}

pub struct Visible {
    /// The ground that area, zone and view culling leave.
    pub kept: Rect,
    /// The surfaces that the walls have.
    pub surfaces: u8,
    /// By player; 0 for one who is out of view.
    pub heroes: [u8; MAX_PLAYERS],
    pub walls: Vec<Wall, { 2 * MOST_CORNERS }>,
    pub posts: Vec<Spot, MOST_CORNERS>,
    /// Each with a number that is always the same for its place.
    pub props: Vec<(Spot, u16), MOST_PROPS>,
    pub goals: Vec<Spot, MOST_CORNERS>,
    /// Each with where it is in its rocking.
    pub flakes: Vec<(Spot, Angle), FLAKE_CAPACITY>,
    pub guns: Vec<NearGun, MAX_GUNS>,
    /// Those that get the fine model come first.
    pub troopers: Vec<Marcher, MAX_TROOPERS>,
    /// Places in [`World::shots`], each with its opacity.
    pub shots: Vec<(u8, u8), MAX_SHOTS>,
    /// The shells among them, and those that are out of the picture but may land in it.
    pub shells: Vec<u8, MAX_SHOTS>,
}

/// Whether a post stands at the north-west corner of a grid.
#[inline]
pub fn has_post(maze: &Maze, corner: Position) -> bool {
    holds_a_post(maze.edges().arms(corner))
}

#[inline]
fn holds_a_post(arms: [Edge; 4]) -> bool {
    arms.iter().any(|arm| !matches!(arm, Edge::Open))
}

/// Finds what each view shows: one kind of thing at a time, for the sake of the code cache. Each kind's
/// loop is a single function, since a caller and a callee may share that cache's lines and evict each other.
pub fn gather(world: &World, views: &[PlayerView], visible: &mut [Visible]) {
    for kind in [
        Visible::keep_ground,
        Visible::gather_walls,
        Visible::gather_props,
        Visible::gather_prizes,
        Visible::gather_troopers,
        Visible::gather_fighters,
    ] {
        views.iter().zip(&mut *visible).for_each(|(view, visible)| kind(visible, world, view));
    }
}

impl Visible {
    pub const fn new() -> Self {
        Self {
            kept: Rect { west: 0, north: 0, east: 0, south: 0 },
            surfaces: 0,
            heroes: [0; MAX_PLAYERS],
            walls: Vec::new(),
            posts: Vec::new(),
            props: Vec::new(),
            goals: Vec::new(),
            flakes: Vec::new(),
            guns: Vec::new(),
            troopers: Vec::new(),
            shots: Vec::new(),
            shells: Vec::new(),
        }
    }

    fn keep_ground(&mut self, world: &World, view: &PlayerView) {
        let player = world.players()[view.player].position;
        let block = ZoneBlock::around(world.map(), player, view.fade.reach).bounds(world.map());
        self.kept = overlap(overlap(block, view.fade.square(0)), view.ground.grown(OVERHANG));
    }

    /// Visits each grid's north-west corner, with the walls that run east and south from it.
    #[inline(never)]
    fn gather_walls(&mut self, world: &World, view: &PlayerView) {
        self.walls.clear();
        self.posts.clear();
        self.surfaces = 0;
        let (maze, bounds, kept) = (world.maze(), world.map().bounds(), self.kept);
        let grids = |length: i32| (length.max(0) as u32 / GRID as u32) as u8;
        for row in grids(kept.north - bounds.north)..grids(kept.south - bounds.north) + 1 {
            let z = bounds.north + i32::from(row) * GRID;
            for column in grids(kept.west - bounds.west)..grids(kept.east - bounds.west) + 1 {
                let x = bounds.west + i32::from(column) * GRID;
                let corner = Position::new(column, row);
                let arms @ [_, eastwards, southwards, _] = world.edges().arms(corner);
                let is_even = (column + row) % 2 == 0;
                if let Some(surface) = Surface::of(eastwards, is_even) {
                    self.add_wall(view, x + GRID / 2, z, false, surface);
                }
                if let Some(surface) = Surface::of(southwards, is_even) {
                    self.add_wall(view, x, z + GRID / 2, true, surface);
                }
                // The maze as drawn is asked last, since that costs a second table in the data cache.
                if !view.detail.plan && (holds_a_post(arms) || has_post(maze, corner)) {
                    let opacity = view.opacity_inline(x, z, 75);
                    if opacity > 0 {
                        self.posts.push(Spot { position: [x as i16, 0, z as i16], opacity }).ok();
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn add_wall(&mut self, view: &PlayerView, x: i32, z: i32, along_z: bool, surface: Surface) {
        let fade = &view.fade;
        let (along, aside) =
            if along_z { (z - fade.z, x - fade.x) } else { (x - fade.x, z - fade.z) };
        let opacity = fade.at(fade.x + aside, fade.z);
        if let Some(cut) = walls::cut(along, fade.reach)
            && opacity > 0
            && view.footprint.holds(x, z, GRID / 2 + 30)
        {
            self.surfaces |= surface as u8;
            self.walls.push(Wall { x: x as i16, z: z as i16, along_z, surface, opacity, cut }).ok();
        }
    }

    /// Props stand outside the rim, where they are in nobody's way. A small view has fewer, further apart.
    #[inline(never)]
    fn gather_props(&mut self, world: &World, view: &PlayerView) {
        const OUTSIDE: i32 = 350;
        self.props.clear();
        let bounds = world.map().bounds();
        let spacing = if view.detail.trimmings { GRID } else { 3 * GRID };
        let (ring, near) =
            (bounds.grown(OUTSIDE), overlap(view.fade.square(0), view.ground.grown(OVERHANG)));
        let sides =
            [(ring.west, true), (ring.east, true), (ring.north, false), (ring.south, false)];
        for (line, along_z) in sides {
            let (across, along, rim) = match along_z {
                true => (near.west..near.east, near.north..near.south, bounds.north..bounds.south),
                false => (near.north..near.south, near.west..near.east, bounds.west..bounds.east),
            };
            if !across.contains(&line) {
                continue;
            }
            let first = rim.start + (along.start - rim.start).max(0) / spacing * spacing + GRID / 2;
            for place in (first..along.end.min(rim.end)).step_by(spacing as usize) {
                let (x, z) = if along_z { (line, place) } else { (place, line) };
                let opacity = view.opacity(x, z, 230);
                if opacity > 0 && self.props.len() < view.detail.props {
                    let spot = Spot { position: [x as i16, 0, z as i16], opacity };
                    self.props
                        .push((spot, (((place - rim.start) / spacing) + line.abs() / 100) as u16))
                        .ok();
                }
            }
        }
    }

    #[inline(never)]
    fn gather_prizes(&mut self, world: &World, view: &PlayerView) {
        let spot = |position: Point, height: i32, radius: i32| {
            let opacity = view.opacity_at(position, radius);
            (opacity > 0).then(|| Spot { position: short(position.at_height(height)), opacity })
        };
        self.goals.clear();
        for goal in world.goals_in(self.kept) {
            if let Some(spot) = spot(goal, 0, 300) {
                self.goals.push(spot).ok();
            }
        }
        self.flakes.clear();
        for flake in world.flakes_in(self.kept) {
            if let Some(spot) = spot(flake.position, flake.hop(), 130) {
                self.flakes.push((spot, world.flakes().rocking_of(flake))).ok();
            }
        }
    }

    /// The ground on which troopers and shots are drawn. From the help view's height, a small view
    /// would show them as specks, and so keeps to those that are near.
    fn busy_ground(&self, view: &PlayerView) -> Rect {
        let small = view.detail.plan && view.area() != rdp::Rectangle::SCREEN;
        let near = view.fade.square(if small { ZONE - view.fade.reach } else { 0 });
        overlap(overlap(self.kept, near), view.ground.grown(80))
    }

    #[inline(never)]
    fn gather_troopers(&mut self, world: &World, view: &PlayerView) {
        self.troopers.clear();
        // Copies stay in registers, which the stores below cannot disturb.
        let (ticks, footprint, fade) = (world.ticks(), view.footprint, view.fade);
        for trooper in world.troopers_in(self.busy_ground(view)) {
            let (x, z) = trooper.position.units();
            if footprint.holds(x, z, 80) {
                self.troopers.push(Marcher::of(trooper, ticks, fade.at(x, z))).ok();
            }
        }
        if (1..self.troopers.len()).contains(&view.detail.fine_troopers) {
            self.put_nearest_troopers_first(view);
        }
    }

    #[inline(never)]
    fn put_nearest_troopers_first(&mut self, view: &PlayerView) {
        self.troopers.select_nth_unstable_by_key(view.detail.fine_troopers, |marcher| {
            let [x, _, z] = marcher.position;
            (i32::from(x) - view.fade.x).abs() + (i32::from(z) - view.fade.z).abs()
        });
    }

    #[inline(never)]
    fn gather_fighters(&mut self, world: &World, view: &PlayerView) {
        for (opacity, player) in self.heroes.iter_mut().zip(world.players()) {
            *opacity = view.opacity_at(player.position, 200);
        }

        self.guns.clear();
        let mut fine_left = view.detail.fine_guns;
        for gun in world.guns_in(self.kept) {
            let ((x, z), size) = (gun.position.units(), gun.kind.half_size);
            let in_picture = view.opacity(x, z, size + 60) > 0;
            // Where the line from the player's chest to the eye passes the gun's height.
            let way = (i32::from(gun.height) - 100) * 256 / view.eye.y;
            let apart =
                |gun: i32, player: i32, eye: i32| gun - player - (((eye - player) * way) >> 8);
            let (east, south) =
                (apart(x, view.fade.x, view.eye.x), apart(z, view.fade.z, view.eye.z));
            let hides_player = gun.height > 200 && east * east + south * south < size * size;
            let great = gun.kind.is_boss;
            let fine = in_picture && (fine_left > 0 || (great && view.detail.trimmings));
            fine_left = fine_left.saturating_sub(usize::from(fine) * if great { 3 } else { 1 });
            self.guns
                .push(NearGun {
                    index: gun.index,
                    opacity: view.fade.at(x, z),
                    in_picture,
                    fine,
                    hides_player,
                })
                .ok();
        }

        self.shots.clear();
        self.shells.clear();
        for shot in world.shots_in(self.busy_ground(view).grown(OVERHANG)) {
            let index = world.shots().element_offset(shot).unwrap_or_default() as u8;
            let (x, z) = shot.position.units();
            let opacity = view.opacity_inline(x, z, 80);
            if opacity > 0 {
                self.shots.push((index, opacity)).ok();
            }
            if shot.kind == ShotKind::Shell {
                self.shells.push(index).ok();
            }
        }
    }
}
