//! From the world to a draw list: steps 9 to 12 of game main, and the backdrops of the menus.
//!
//! The RDP is slowest where it uses the depth buffer, so a view is painted from the back without it: the
//! ground and all that lies flat on it, then what stands there, band by band, then sparks and signs.

pub mod backdrop;
mod bands;
mod bill;
mod budget;
mod chain;
mod chart;
mod crowd;
pub mod culling;
mod decals;
mod detail;
mod effects;
mod footprint;
mod frame;
mod ground;
mod guns;
mod hero;
mod lanes;
mod looks;
mod materials;
mod mirrors;
mod painter;
mod particles;
mod party;
mod patch;
mod pieces;
mod polish;
mod pose;
mod prizes;
mod props;
mod queue;
mod reckoning;
mod sights;
mod signs;
mod silhouettes;
mod spoon;
mod theme;
mod thrift;
mod tracking;
mod view;
mod visible;
mod wall_search;
mod walls;

#[cfg(test)]
mod tests;

use heapless::Vec;
use rdp::{DrawList, Rectangle};

pub use self::bill::Bill;
use self::budget::Budget;
use self::effects::Sprites;
use self::frame::{Culled, FrameViews};
use self::hero::Actor;
pub use self::hero::{Figure, Hero};
use self::lanes::Lanes;
pub use self::looks::link_color;
use self::particles::Particles;
pub use self::party::{TEAM_COLORS, side_color, top_of};
use self::queue::Queue;
use self::reckoning::Reckoning;
use self::sights::Sights;
pub use self::theme::wall_color;
pub use self::thrift::Thrift;
use self::tracking::Track;
use self::view::PlayerView;
pub use self::view::layout;
use self::visible::Visible;
use crate::game::trace::Tracer;
use crate::game::{MAX_PLAYERS, Point3, World};

/// What only looks need to know. It reads the world and never changes it.
#[repr(C)] // The small, busy fields lie together, so that `data-order.ld` can keep them clear of the stack.
pub struct Scene {
    ghost_actor: Vec<Actor, 1>,
    particles: Particles,
    sprites: Sprites,
    tracks: [Track; MAX_PLAYERS],
    heroes: [Hero; MAX_PLAYERS],
    view_count: usize,
    ghost: Option<Figure>,
    /// None until the stage's first tick.
    has_boss: Option<bool>,
    fraction: u8,
    thrift: Thrift,
    is_under_menu: bool,
    budget: Budget,
    reckoning: Reckoning,
    /// The tick for which the actors were last posed.
    posed_at: Option<u32>,
    /// The step of detail, and what the frame costs at it.
    plan: (usize, Bill),
    actors: Vec<Actor, MAX_PLAYERS>,
    views: Vec<PlayerView, MAX_PLAYERS>,
    queue: Queue,
    /// Filled by the first reset, so that [`Scene::new`] needs no room on the stack to make them.
    visible: Vec<Visible, MAX_PLAYERS>,
    lanes: Lanes,
    sights: Sights,
}

/// The time that sprites have however dear the rest is, and the time that is kept for them while detail
/// can still be given up, as shares of all that may be spent.
const LEAST_FOR_SPRITES: f32 = 0.04;
const KEPT_FOR_SPRITES: f32 = 0.1;

impl Scene {
    pub const fn new() -> Self {
        Self {
            heroes: Hero::ALL,
            view_count: 1,
            ghost: None,
            particles: Particles::new(),
            lanes: Lanes::NONE,
            sights: Sights::NONE,
            tracks: [Track::NEW; MAX_PLAYERS],
            has_boss: None,
            fraction: 0,
            thrift: Thrift::NONE,
            is_under_menu: false,
            budget: Budget::NEW,
            reckoning: Reckoning::NEW,
            posed_at: None,
            views: Vec::new(),
            visible: Vec::new(),
            actors: Vec::new(),
            ghost_actor: Vec::new(),
            sprites: Vec::new(),
            plan: (0, Bill::NOTHING),
            queue: Queue::new(),
        }
    }

    /// Starts a stage. `heroes` is indexed by player, and the first `views` players get a view.
    pub fn reset(&mut self, heroes: [Hero; MAX_PLAYERS], views: usize) {
        (self.heroes, self.view_count) = (heroes, views);
        while self.visible.push(Visible::new()).is_ok() {}
        (self.ghost, self.has_boss) = (None, None);
        self.tracks = [Track::NEW; MAX_PLAYERS];
        self.particles = Particles::new();
        self.lanes.clear();
        self.forget_frames();
    }

    /// Follows the players, and turns events into sparks. Call it after every tick.
    pub fn advance(&mut self, world: &World) {
        self.particles.advance(world, &self.heroes);
        if world.field().has_toys {
            self.lanes.advance(world);
        }
        let great = || world.guns().iter().any(|gun| gun.kind.is_boss);
        let great = *self.has_boss.get_or_insert_with(great);
        for (player, track) in self.tracks.iter_mut().enumerate().take(world.players().len()) {
            track.follow(world, player, great);
        }
    }

    /// Says how long after the last tick the next frame falls, in 256ths of a tick. Cameras, heroes
    /// and shots are drawn that much further on, which evens out motion at 50 frames a second.
    pub fn set_tick_fraction(&mut self, fraction: u8) {
        self.fraction = fraction;
    }

    /// Holds later frames to less than the usual time. It lasts from stage to stage.
    pub fn set_thrift(&mut self, thrift: Thrift) {
        self.thrift = thrift;
    }

    pub const fn thrift(&self) -> Thrift {
        self.thrift
    }

    /// Leaves time for a menu that is drawn over the scene.
    pub fn set_under_menu(&mut self, is_under_menu: bool) {
        if core::mem::replace(&mut self.is_under_menu, is_under_menu) != is_under_menu {
            self.forget_frames();
        }
    }

    /// Gives the next frame all the detail that it can afford, whatever those before it had.
    pub fn forget_frames(&mut self) {
        (self.budget, self.posed_at) = (Budget::NEW, None);
        self.reckoning.forget();
        self.visible.iter_mut().for_each(|visible| visible.surveyed = None);
    }

    /// How many steps of detail the last frame gave up, and what it was reckoned to cost.
    pub const fn last_plan(&self) -> (usize, Bill) {
        self.plan
    }

    /// The RDP's cycles for the last frame by that reckoning, with an allowance for the HUD.
    pub fn planned_cycles(&self) -> u32 {
        bill::cycles_with_hud(self.plan.1.rdp_milliseconds)
    }

    /// Shows an earlier run, as a ghost of the first player's hero.
    pub fn set_ghost(&mut self, ghost: Option<Figure>) {
        self.ghost = ghost;
    }

    /// Step 9: finds what each view shows of the map and of what stands on it.
    pub fn cull(&mut self, world: &World) {
        self.views.clear();
        let count =
            if world.has_one_camera() { 1 } else { self.view_count.min(world.players().len()) };
        for (player, track) in self.tracks.iter().enumerate().take(count) {
            PlayerView::add_to(&mut self.views, world, player, count, track, self.fraction);
        }
        let richest = self.budget.richest(world.ticks());
        self.views.iter_mut().for_each(|view| view.take_step(richest));
        let is_short = self.plan.1.cpu_cycles > budget::BUSY_CPU;
        visible::gather(world, &self.views, &mut self.visible, is_short);
    }

    /// Step 10: poses the heroes, chooses the detail, and lays the ground that all else stands on.
    pub(crate) fn build(&mut self, world: &World, list: &mut DrawList) {
        let ticks = world.ticks();
        // At 50 Hz, some frames are two ticks apart.
        let follows_on = self.posed_at.replace(ticks).is_some_and(|at| ticks.wrapping_sub(at) <= 2);
        self.pose(world, follows_on);
        self.trace_sights(world, follows_on);
        self.choose_detail(world);
        self.sprites.clear();
        // Twice what the views can draw, since some will be out of sight.
        let sparkling = self.views.iter().filter(|view| view.detail.sparks);
        let most = sparkling.map(|view| 2 * usize::from(view.detail.sprites)).sum();
        self.particles.place(&mut self.sprites, most);
        for view in &mut self.views {
            view.store(list);
        }

        let frame = &self.frame(world);
        list.set_fog_color(frame.theme.fog);
        list.geometry().set_light_colors(None);
        ground::draw(frame, list);
        looks::toys_of(world).iter().for_each(|toy| (toy.flat)(frame, list));
        walls::draw_on_floor(frame, list);
        prizes::draw_mats(frame, list);
        decals::draw(frame, list);
        if party::is_wanted(world) {
            party::draw_marks(frame, list);
        }
        polish::draw(frame, list);
        walls::draw_plans(frame, list);
    }

    #[inline(never)]
    fn pose(&mut self, world: &World, follows_on: bool) {
        self.actors.truncate(world.players().len());
        let takes_turns =
            follows_on && view::are_quarters(self.views.len()) && self.views[0].detail.takes_turns;
        for ((player, &hero), track) in world.players().iter().zip(&self.heroes).zip(&self.tracks) {
            let place = track.hero.ahead(party::feet_of(world, player), self.fraction);
            let index = usize::from(player.index);
            if takes_turns
                && (world.ticks() as usize + index).is_multiple_of(2)
                && player.spoon.spin().is_none()
                && let Some(actor) = self.actors.get_mut(index)
            {
                actor.move_to(place);
                continue;
            }
            let (size, has_spoon) = (party::hero_size(world), world.field().has_spoon);
            Actor::pose_player(&mut self.actors, hero, player, (place, size), has_spoon);
            if world.contest().haunt_of(player.index).is_some() {
                self.actors[index] = Actor::ghost(hero, place, size, world.camera(0).yaw);
            }
        }
        for (actor, &heat) in
            self.actors.iter_mut().zip(&world.toys().beams.heat).filter(|it| *it.1 > 0)
        {
            actor.glow(heat);
        }
        self.ghost_actor.clear();
        if let Some(ghost) = &self.ghost {
            self.ghost_actor.push(Actor::of_figure(self.heroes[0], ghost)).ok();
        }
    }

    /// Among several heroes, a long line of fire is spread over frames that follow on.
    fn trace_sights(&mut self, world: &World, follows_on: bool) {
        if !follows_on {
            self.sights = Sights::NONE;
        }
        let frames = if follows_on && world.players().len() > 1 { 4 } else { 1 };
        self.sights.trace(world, Tracer::MOST_TICKS / frames, &mut self.actors);
    }

    #[inline(never)]
    fn choose_detail(&mut self, world: &World) {
        let mut allowed = budget::allowance(self.thrift, self.is_under_menu);
        allowed.rdp_milliseconds *= 1.0 - KEPT_FOR_SPRITES;
        let Self { actors, ghost_actor, views, visible, lanes, budget, reckoning, .. } = self;
        let rivals = world.players().len().saturating_sub(self.view_count);
        self.plan =
            budget.choose(world.ticks(), allowed, view::are_quarters(views.len()), &mut |step| {
                views.iter_mut().for_each(|view| view.take_step(step));
                let frame =
                    FrameViews::new(world, actors, ghost_actor.first(), views, visible, lanes);
                reckoning.bill(&frame, step, rivals, allowed)
            });
        self.views.iter_mut().for_each(|view| view.take_step(self.plan.0));
    }

    /// Step 11: gives each character its turn to be painted.
    pub(crate) fn draw_characters(&mut self, world: &World) {
        self.queue.clear();
        self.submit(
            world,
            &[hero::submit, guns::submit, crowd::submit, props::submit, pieces::submit],
        );
    }

    /// Step 12: does the same for the map, paints them together, and adds what goes over everything.
    pub(crate) fn draw_map(&mut self, world: &World, list: &mut DrawList) {
        self.submit(world, &[mirrors::submit, prizes::submit, signs::submit]);
        let frame = &self.frame(world);
        painter::paint(frame, &self.queue, list);
        list.geometry().set_light_colors(None);
        let allowed = budget::allowance(self.thrift, self.is_under_menu).rdp_milliseconds;
        let spare = (allowed - self.plan.1.rdp_milliseconds).max(allowed * LEAST_FOR_SPRITES);
        let sprites = effects::draw(frame, &self.sprites, spare, list);
        signs::draw(frame, list);
        self.plan.1.rdp_milliseconds += sprites;
        list.set_scissor(Rectangle::SCREEN);
    }

    /// Figures are sorted within their own view, so all of one view's must be submitted together.
    #[inline(never)]
    fn submit(&mut self, world: &World, kinds: &[fn(&FrameViews, Culled, &mut Queue)]) {
        let Self { actors, ghost_actor, views, visible, lanes, queue, .. } = self;
        let frame = &FrameViews::new(world, actors, ghost_actor.first(), views, visible, lanes);
        for culled in frame.culled_views() {
            kinds.iter().for_each(|submit| submit(frame, culled, queue));
        }
    }

    /// The pixel at which a view shows `point`, as of the last [`Scene::cull`]. It may lie outside
    /// the view, and is then on the side that the point is on.
    pub fn project(&self, view: usize, point: Point3) -> [i16; 2] {
        self.view_of(view).project(view::vector(point))
    }

    /// Whether `point` is in a view's picture, and not faded.
    pub fn shows(&self, view: usize, point: Point3) -> bool {
        let (view, [x, y]) = (self.view_of(view), self.project(view, point));
        let in_picture = !view.area().intersection(Rectangle::new(x, y, 1, 1)).is_empty();
        in_picture && view.fade.at(point.x, point.z) == u8::MAX
    }

    /// A player's view, which may be the one that all share.
    fn view_of(&self, player: usize) -> &PlayerView {
        self.views.get(player).unwrap_or(&self.views[0])
    }

    fn frame<'a>(&'a self, world: &'a World) -> FrameViews<'a> {
        FrameViews::new(
            world,
            &self.actors,
            self.ghost_actor.first(),
            &self.views,
            &self.visible,
            &self.lanes,
        )
    }
}

impl Default for Scene {
    fn default() -> Self {
        Self::new()
    }
}
