//! What is left of the world for one view, after area, zone and view culling.

use heapless::Vec;
use maze::{MAX_GUNS, MAX_TROOPERS};

use super::bands::Band;
use super::chain::{CHAINS, CROWD, Chain};
use super::culling::{ZoneBlock, overlap};
use super::detail::Detail;
use super::looks::Surface;
use super::mirrors::{self, MOST_MIRRORS, Showing};
use super::pieces::Pieces;
use super::props::{self, MOST_PROPS, Prop};
use super::silhouettes::{self, Cover};
use super::view::{PlayerView, short};
use super::{chart, crowd, guns, wall_search};
use crate::game::blasts::BLAST_RADIUS;
use crate::game::corn_flake::FLAKE_CAPACITY;
use crate::game::holes::Grids;
use crate::game::shots::{MAX_SHOTS, Shot, ShotKind};
use crate::game::{Angle, GRID, MAX_PLAYERS, Point, Rect, World};

/// The help view reaches six grids each way, and parts of the next.
pub const MOST_ACROSS: usize = 15;
pub const MOST_CORNERS: usize = MOST_ACROSS * MOST_ACROSS;
/// How far outside the ground in the picture a tall or wide thing can stand, and still show.
pub const OVERHANG: i32 = 330;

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
    /// Where the fade cuts it short: see [`walls::cut`]. 0 if it is whole. In a plan, how many more it stands for.
    pub cut: u8,
}

#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
pub struct Post {
    pub x: i16,
    pub z: i16,
    /// The next in its [`Chain`].
    pub next: u16,
    pub opacity: u8,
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
    is_boss: bool,
    /// How many have a better claim to a fine model. A boss counts only bosses.
    rank: u8,
    /// It is between the camera and the player.
    pub hides_player: bool,
}

impl NearGun {
    pub fn is_fine(&self, detail: &Detail) -> bool {
        self.rank < if self.is_boss { detail.fine_bosses } else { detail.fine_guns }
    }
}

#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub struct SeenShot {
    pub position: [i16; 3],
    pub opacity: u8,
    pub kind: ShotKind,
    pub owner: Option<u8>,
    /// It flies towards the eye.
    pub is_coming: bool,
    /// It has bounced or been swatted.
    pub is_live: bool,
}

/// Where a shell will come down.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub struct Landing {
    pub position: [i16; 3],
    pub opacity: u8,
    pub progress: u8,
    pub owner: Option<u8>,
    /// It would harm the view's player.
    pub can_hurt: bool,
}

/// How many grids have a floor that is drawn as ground.
#[derive(Clone, Copy)]
pub struct Paved {
    pub belts: u8,
    /// Wafers and pits.
    pub hollows: u8,
    pub holes: u8,
}

impl Paved {
    const NONE: Self = Self { belts: 0, hollows: 0, holes: 0 };
}

pub struct Visible {
    /// The ground that area, zone and view culling leave.
    pub kept: Rect,
    /// The tick in which its toys and its plan were last looked for, and whether it was a plan.
    pub surveyed: Option<(u32, bool)>,
    /// They are an earlier tick's.
    is_resting: bool,
    /// The surfaces that the walls have.
    pub surfaces: u8,
    /// Its walls were found with [`Detail::two_walls`]. The frame may have been given another detail since.
    pub has_all_posts: bool,
    /// The walls of a plan that are part of an earlier one's run.
    pub joined: u16,
    /// By player; 0 for one who is out of view.
    pub heroes: [u8; MAX_PLAYERS],
    pub covers: [Option<Cover>; MAX_PLAYERS],
    pub walls: Vec<Wall, { 2 * MOST_CORNERS }>,
    /// For each of those, unless it is a plan, the next in its [`Chain`].
    pub wall_links: [u16; 2 * MOST_CORNERS],
    pub posts: Vec<Post, MOST_CORNERS>,
    /// One for each [`Surface`], the posts', and a small view's troopers'.
    pub chains: [Chain; CHAINS],
    pub props: Vec<Prop, MOST_PROPS>,
    pub pieces: Pieces,
    pub paved: Paved,
    pub goals: Vec<Spot, MOST_CORNERS>,
    /// Each with where it is in its rocking.
    pub flakes: Vec<(Spot, Angle), FLAKE_CAPACITY>,
    pub guns: Vec<NearGun, MAX_GUNS>,
    /// Their numbers. Those that get the fine model come first.
    pub troopers: Vec<u8, MAX_TROOPERS>,
    /// For each of those in a small view, the next in its [`Chain`].
    pub trooper_links: [u16; MAX_TROOPERS],
    pub shots: Vec<SeenShot, MAX_SHOTS>,
    pub landings: Vec<Landing, MAX_SHOTS>,
    pub mirrors: Vec<Showing, MOST_MIRRORS>,
}

/// Finds what each view shows: one kind of thing at a time, for the sake of the code cache. Each kind's
/// loop is a single function, since a caller and a callee may share that cache's lines and evict each other.
///
/// If time `is_short`, the views of a split screen take turns to look for toys and for a plan's walls. Those stand
/// still and are drawn as they now are, so all that shows is that one may come into the picture a frame late,
/// or three at the rim of a plan.
pub fn gather(world: &World, views: &[PlayerView], visible: &mut [Visible], is_short: bool) {
    let ticks = world.ticks();
    for (view, visible) in views.iter().zip(&mut *visible) {
        let turns = if view.detail.plan || view.detail.takes_turns {
            views.len()
        } else {
            views.len().min(2)
        } as u32;
        let is_its_turn = (ticks.wrapping_add(view.player as u32)).is_multiple_of(turns);
        let is_fresh = visible.surveyed.is_some_and(|(at, was_plan)| {
            (1..turns).contains(&ticks.wrapping_sub(at)) && was_plan == view.detail.plan
        });
        visible.is_resting = is_short && is_fresh && !is_its_turn;
        if !visible.is_resting {
            visible.surveyed = Some((ticks, view.detail.plan));
        }
    }
    for kind in [
        Visible::keep_ground,
        Visible::gather_walls,
        |visible: &mut Visible, world: &World, view: &PlayerView| {
            props::find(world, view, &mut visible.props)
        },
        Visible::gather_toys,
        Visible::gather_prizes,
        Visible::gather_troopers,
        Visible::gather_fighters,
        Visible::gather_shots,
        Visible::gather_mirrors,
    ] {
        views.iter().zip(&mut *visible).for_each(|(view, visible)| kind(visible, world, view));
    }
}

impl Visible {
    pub const fn new() -> Self {
        Self {
            kept: Rect { west: 0, north: 0, east: 0, south: 0 },
            surveyed: None,
            is_resting: false,
            surfaces: 0,
            has_all_posts: false,
            joined: 0,
            heroes: [0; MAX_PLAYERS],
            covers: [None; MAX_PLAYERS],
            walls: Vec::new(),
            wall_links: [0; _],
            posts: Vec::new(),
            chains: [Chain::EMPTY; _],
            props: Vec::new(),
            goals: Vec::new(),
            flakes: Vec::new(),
            guns: Vec::new(),
            troopers: Vec::new(),
            trooper_links: [0; _],
            shots: Vec::new(),
            landings: Vec::new(),
            mirrors: Vec::new(),
            pieces: Pieces::NONE,
            paved: Paved::NONE,
        }
    }

    fn keep_ground(&mut self, world: &World, view: &PlayerView) {
        let middle = Point::from_units(view.fade.x, view.fade.z);
        let block = ZoneBlock::around(world.map(), middle, view.fade.reach).bounds(world.map());
        self.kept = overlap(overlap(block, view.fade.square(0)), view.ground.grown(OVERHANG));
    }

    fn gather_walls(&mut self, world: &World, view: &PlayerView) {
        if self.is_resting && view.detail.plan {
            return;
        }
        self.walls.clear();
        self.posts.clear();
        (self.surfaces, self.joined, self.has_all_posts) = (0, 0, view.detail.two_walls);
        self.chains[..CROWD].iter_mut().for_each(|chain| chain.bands = 0);
        let find = if view.detail.plan { wall_search::find_plan } else { wall_search::find };
        find(world, view, self);
    }

    #[inline(never)]
    fn gather_toys(&mut self, world: &World, view: &PlayerView) {
        if self.is_resting {
            return self.pieces.follow(view);
        }
        let kept =
            if view.is_surveyed_all_round() { view.fade.square(GRID / 4) } else { self.kept };
        self.pieces.find(world, view, kept);
        self.paved = Paved::NONE;
        if !world.field().has_toys || view.detail.chart {
            return;
        }
        let map = world.map();
        let first = map.grid_at(Point::from_units(kept.west, kept.north));
        let last = map.grid_at(Point::from_units(kept.east, kept.south));
        let count = |grids: &Grids| grids.count_between(first, last).min(u8::MAX.into()) as u8;
        let (belts, field) = (&world.toy_places().belts, world.field());
        self.paved = Paved {
            belts: count(belts),
            hollows: count(&field.hollow),
            holes: count(&field.holes),
        };
    }

    fn gather_mirrors(&mut self, world: &World, view: &PlayerView) {
        self.mirrors.clear();
        if self.surfaces & Surface::Mirror as u8 != 0 && view.detail.mirrors > 0 {
            self.mirrors = mirrors::find(world, view, self);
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

    /// The ground on which troopers and shots can be in the picture.
    fn busy_ground(&self, view: &PlayerView) -> Rect {
        overlap(self.kept, view.ground.grown(80))
    }

    #[inline(never)]
    fn gather_troopers(&mut self, world: &World, view: &PlayerView) {
        self.troopers.clear();
        // A copy stays in registers, which the stores below cannot disturb.
        let (footprint, ground) = (view.footprint, self.busy_ground(view));
        let (chain, mut lasts) = (&mut self.chains[CROWD], [0; Band::COUNT]);
        chain.bands = 0;
        // They are found row by row from the north, and the nearest must be painted last.
        let (is_chained, is_seen_from_the_south) =
            (!view.detail.is_large, view.eye.z > view.hero[1]);
        for near in world.crowd().offsets_in(ground) {
            let (x, z, index) =
                (ground.west + near.dx, ground.north + near.dz, self.troopers.len());
            if footprint.holds(x, z, 80) && self.troopers.push(near.id as u8).is_ok() && is_chained
            {
                let band = view.bands.of_speck([x as i16, 0, z as i16]);
                if is_seen_from_the_south {
                    chain.append(band, index, &mut lasts, &mut self.trooper_links);
                } else {
                    self.trooper_links[index] = chain.link(band, index);
                }
            }
        }
        if (1..self.troopers.len()).contains(&view.detail.fine_troopers.into()) {
            self.put_nearest_troopers_first(world, view);
        }
    }

    #[inline(never)]
    fn put_nearest_troopers_first(&mut self, world: &World, view: &PlayerView) {
        self.troopers.select_nth_unstable_by_key(view.detail.fine_troopers.into(), |&trooper| {
            let [x, _, z] = crowd::feet_of(world, trooper);
            (i32::from(x) - view.hero[0]).abs() + (i32::from(z) - view.hero[1]).abs()
        });
    }

    #[inline(never)]
    fn gather_fighters(&mut self, world: &World, view: &PlayerView) {
        for ((opacity, cover), player) in
            self.heroes.iter_mut().zip(&mut self.covers).zip(world.players())
        {
            *opacity = view.opacity_at(player.position, 200);
            let can_be_hidden =
                *opacity == u8::MAX && view.risen == 0 && silhouettes::is_wanted(view, player);
            *cover = can_be_hidden
                .then(|| silhouettes::cover_of(world, view, player.position))
                .flatten();
        }

        self.guns.clear();
        let (mut claims, mut bosses) = (0_u8, 0);
        for gun in world.guns_in(self.kept) {
            if view.detail.chart && chart::shows(gun) {
                continue;
            }
            let ((x, z), size) = (gun.position.units(), gun.kind.half_size);
            let in_picture = view.opacity(x, z, size + 60) > 0;
            // Where the line from the player's chest to the eye passes the gun's height.
            let way = (i32::from(gun.height) - 100) * 256 / view.eye.y;
            let apart =
                |gun: i32, player: i32, eye: i32| gun - player - (((eye - player) * way) >> 8);
            let (east, south) =
                (apart(x, view.hero[0], view.eye.x), apart(z, view.hero[1], view.eye.z));
            let hides_player = gun.height > 200 && east * east + south * south < size * size;
            let (is_boss, mut rank) = (gun.kind.is_boss, u8::MAX);
            if in_picture && !guns::is_wreck(gun) {
                rank = if is_boss { bosses } else { claims };
                bosses += u8::from(is_boss);
                claims = claims.saturating_add(if is_boss { 3 } else { 1 });
            }
            let (index, opacity) = (gun.index, view.fade.at(x, z));
            self.guns
                .push(NearGun { index, opacity, in_picture, is_boss, rank, hides_player })
                .ok();
        }
    }

    #[inline(never)]
    fn gather_shots(&mut self, world: &World, view: &PlayerView) {
        self.shots.clear();
        self.landings.clear();
        for shot in world.shots_in(self.busy_ground(view).grown(OVERHANG)) {
            let (x, z) = shot.position.units();
            if let opacity @ 1.. = view.opacity_inline(x, z, 80) {
                let (east, south) = shot.velocity.units();
                let on =
                    |from: i32, step: i32| (from + ((step * i32::from(view.fraction)) >> 8)) as i16;
                let position = [on(x, east), shot.centre().y as i16, on(z, south)];
                let is_coming = east * (x - view.eye.x) + south * (z - view.eye.z) < 0;
                self.shots
                    .push(SeenShot {
                        is_live: shot.bounces > 0 || shot.damage > 1,
                        position,
                        opacity,
                        kind: shot.kind,
                        owner: shot.owner(),
                        is_coming,
                    })
                    .ok();
            }
            if shot.kind == ShotKind::Shell && !view.detail.plan {
                self.add_landing(world, view, shot);
            }
        }
    }

    /// A small view leaves out a friend's shells, which are harmless.
    #[inline(never)]
    fn add_landing(&mut self, world: &World, view: &PlayerView, shot: &Shot) {
        let (owner, can_hurt) = (shot.owner(), world.field().is_hostile(shot.source, view.player));
        if (can_hurt || view.detail.is_large || owner == Some(view.player as u8))
            && let landing = shot.landing()
            && let opacity @ 1.. = view.opacity_at(landing, BLAST_RADIUS)
        {
            let (position, progress) = (short(landing.at_height(0)), shot.progress());
            // Guns that aim at one player mark one place, and the first shell to come is what matters.
            let is_near =
                |axis: usize, other: &Landing| other.position[axis].abs_diff(position[axis]) < 40;
            match self
                .landings
                .iter_mut()
                .find(|it| it.owner == owner && is_near(0, it) && is_near(2, it))
            {
                Some(same) => same.progress = same.progress.max(progress),
                None => {
                    _ = self.landings.push(Landing { position, opacity, progress, owner, can_hurt })
                }
            }
        }
    }
}
