//! From the world to a draw list: steps 9 to 12 of game main, and the backdrops of the menus.
//!
//! The RDP is slowest where it uses the depth buffer, so each view is painted in three layers: the
//! ground and all that lies flat on it, without depth; then solid things; then see-through ones.

pub mod backdrop;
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
mod looks;
mod materials;
mod mirrors;
mod particles;
mod polish;
mod pose;
mod prizes;
mod signs;
mod theme;
mod thrift;
mod tracking;
mod view;
mod visible;
mod walls;

#[cfg(test)]
mod tests;

use heapless::Vec;
use rdp::{DepthFill, DrawList, Rectangle};

use self::effects::Sprites;
use self::frame::FrameViews;
use self::hero::Actor;
pub use self::hero::{Figure, Hero};
use self::particles::Particles;
pub use self::thrift::Thrift;
use self::tracking::Track;
use self::view::PlayerView;
pub use self::view::layout;
use self::visible::Visible;
use crate::game::{MAX_PLAYERS, Point3, World};

/// What only looks need to know. It reads the world and never changes it.
pub struct Scene {
    heroes: [Hero; MAX_PLAYERS],
    view_count: usize,
    ghost: Option<Figure>,
    particles: Particles,
    tracks: [Track; MAX_PLAYERS],
    /// None until the stage's first tick.
    has_boss: Option<bool>,
    fraction: u8,
    thrift: Thrift,
    // The rest is made afresh for each frame.
    views: Vec<PlayerView, MAX_PLAYERS>,
    visible: [Visible; MAX_PLAYERS],
    actors: Vec<Actor, MAX_PLAYERS>,
    sprites: Sprites,
}

impl Scene {
    pub const fn new() -> Self {
        Self {
            heroes: Hero::ALL,
            view_count: 1,
            ghost: None,
            particles: Particles::new(),
            tracks: [Track::NEW; MAX_PLAYERS],
            has_boss: None,
            fraction: 0,
            thrift: Thrift::NONE,
            views: Vec::new(),
            visible: [const { Visible::new() }; MAX_PLAYERS],
            actors: Vec::new(),
            sprites: Vec::new(),
        }
    }

    /// Starts a stage. `heroes` is indexed by player, and the first `views` players get a view.
    pub fn reset(&mut self, heroes: [Hero; MAX_PLAYERS], views: usize) {
        (self.heroes, self.view_count) = (heroes, views);
        (self.ghost, self.has_boss) = (None, None);
        self.tracks = [Track::NEW; MAX_PLAYERS];
        self.particles = Particles::new();
    }

    /// Follows the players, and turns events into sparks. Call it after every tick.
    pub fn advance(&mut self, world: &World) {
        self.particles.advance(world, &self.heroes);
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

    /// Shows an earlier run, as a ghost of the first player's hero.
    pub fn set_ghost(&mut self, ghost: Option<Figure>) {
        self.ghost = ghost;
    }

    /// Step 9: finds what each view shows of the map and of what stands on it.
    pub fn cull(&mut self, world: &World) {
        self.views.clear();
        let count = self.view_count.min(world.players().len());
        for (player, track) in self.tracks.iter().enumerate().take(count) {
            self.views.push(PlayerView::new(world, player, count, track, self.fraction)).ok();
        }
        visible::gather(world, &self.views, &mut self.visible);
    }

    /// Step 10: poses the heroes, places the sparks, and lays the ground that all else stands on.
    pub(crate) fn build(&mut self, world: &World, list: &mut DrawList) {
        self.actors.clear();
        for ((player, &hero), track) in world.players().iter().zip(&self.heroes).zip(&self.tracks) {
            let place = track.hero.ahead(player.position.at_height(0), self.fraction);
            self.actors.push(Actor::of_player(hero, player, place)).ok();
        }
        self.sprites.clear();
        self.particles.place(&mut self.sprites);
        for view in &mut self.views {
            view.store(list);
        }

        let frame = &self.frame(world);
        list.set_fog_color(frame.theme.fog);
        list.geometry().set_light_colors(None);
        ground::draw(frame, list);
        looks::TOYS.iter().for_each(|toy| (toy.flat)(frame, list));
        walls::draw_on_floor(frame, list);
        prizes::draw_mats(frame, list);
        decals::draw(frame, list);
        let showings = mirrors::draw_reflections(frame, list);
        list.set_scissor(Rectangle::SCREEN);
        list.fill_depth(Rectangle::SCREEN, DepthFill::Farthest);
        mirrors::draw_glass(&showings, list);
        polish::draw(frame, list);
    }

    /// Step 11. Characters go before the map, so that a full list loses scenery first.
    pub(crate) fn draw_characters(&self, world: &World, list: &mut DrawList) {
        let frame = &self.frame(world);
        frame.theme.light_up(list);
        hero::draw_all(frame, list);
        guns::draw_all(frame, list);
        crowd::draw_models(frame, list);
        list.geometry().set_light_colors(None);
        crowd::draw_cards(frame, list);
        prizes::draw(frame, list);
        signs::draw_shots(frame, list);
    }

    /// Step 12: the map, and then the see-through things, which must follow all that is solid.
    pub(crate) fn draw_map(&self, world: &World, list: &mut DrawList) {
        let frame = &self.frame(world);
        walls::draw(frame, list);
        if let Some(ghost) = &self.ghost {
            hero::draw_ghost(frame, &Actor::of_figure(self.heroes[0], ghost), list);
        }
        guns::draw_see_through(frame, list);
        effects::draw(frame, &self.sprites, list);
        signs::draw(frame, list);
        list.set_scissor(Rectangle::SCREEN);
    }

    /// The pixel at which a view shows `point`, as of the last [`Scene::cull`]. It may lie outside
    /// the view, and is then on the side that the point is on.
    pub fn project(&self, view: usize, point: Point3) -> [i16; 2] {
        self.views[view].project(view::vector(point))
    }

    /// Whether `point` is in a view's picture, and not faded.
    pub fn shows(&self, view: usize, point: Point3) -> bool {
        let (view, [x, y]) = (&self.views[view], self.project(view, point));
        let in_picture = !view.area().intersection(Rectangle::new(x, y, 1, 1)).is_empty();
        in_picture && view.fade.at(point.x, point.z) == u8::MAX
    }

    fn frame<'a>(&'a self, world: &'a World) -> FrameViews<'a> {
        let (theme, fraction) = (theme::look(world.maze().settings.theme), self.fraction);
        FrameViews {
            world,
            theme,
            actors: &self.actors,
            views: &self.views,
            visible: &self.visible,
            fraction,
        }
    }
}

impl Default for Scene {
    fn default() -> Self {
        Self::new()
    }
}
