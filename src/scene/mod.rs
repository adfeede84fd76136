//! From the world to a draw list: steps 9 to 12 of game main, and the backdrops of the menus.
//!
//! The RDP is slowest where it uses the depth buffer, so each view is painted in three layers: the
//! ground and all that lies flat on it, without depth; then solid things; then see-through ones.

pub mod backdrop;
mod crowd;
pub mod culling;
mod effects;
mod ground;
mod guns;
mod hero;
mod marks;
mod materials;
mod mirrors;
mod particles;
mod pose;
mod prizes;
mod signs;
mod strip;
mod theme;
mod view;
mod visible;
mod walls;

#[cfg(test)]
mod tests;

use heapless::Vec;
use rdp::{DepthFill, DrawList, Rectangle};

pub use self::hero::{Figure, Hero};
pub use self::view::layout;
use self::{
    effects::Sprites, hero::Actor, particles::Particles, view::PlayerView, visible::Visible,
};
use crate::game::{MAX_PLAYERS, Point3, World};

/// What only looks need to know. It reads the world and never changes it.
pub struct Scene {
    heroes: [Hero; MAX_PLAYERS],
    view_count: usize,
    ghost: Option<Figure>,
    particles: Particles,
    // The rest is made afresh for each frame.
    views: Vec<PlayerView, MAX_PLAYERS>,
    visible: [Visible; MAX_PLAYERS],
    actors: Vec<Actor, MAX_PLAYERS>,
    sprites: Sprites,
}

/// All that the drawing of one view reads.
#[derive(Clone, Copy)]
struct Sight<'a> {
    world: &'a World,
    theme: &'static theme::Look,
    view: &'a PlayerView,
    visible: &'a Visible,
    actors: &'a [Actor],
}

impl<'a> Sight<'a> {
    /// The heroes in view, each with how much of it the fade leaves.
    fn heroes(self) -> impl Iterator<Item = (&'a Actor, u8)> {
        self.actors.iter().zip(self.visible.heroes).filter(|&(_, presence)| presence > 0)
    }
}

impl Scene {
    pub const fn new() -> Self {
        Self {
            heroes: Hero::ALL,
            view_count: 1,
            ghost: None,
            particles: Particles::new(),
            views: Vec::new(),
            visible: [const { Visible::new() }; MAX_PLAYERS],
            actors: Vec::new(),
            sprites: Vec::new(),
        }
    }

    /// Starts a stage. `heroes` is indexed by player, and the first `views` players get a view.
    pub fn reset(&mut self, heroes: [Hero; MAX_PLAYERS], views: usize) {
        (self.heroes, self.view_count) = (heroes, views);
        self.ghost = None;
        self.particles = Particles::new();
    }

    /// Turns the events of a tick into sparks. Call it after every tick.
    pub fn advance(&mut self, world: &World) {
        self.particles.advance(world, &self.heroes);
    }

    /// Shows an earlier run, as a ghost of the first player's hero.
    pub fn set_ghost(&mut self, ghost: Option<Figure>) {
        self.ghost = ghost;
    }

    /// Step 9: finds what each view shows of the map and of what stands on it.
    pub fn cull(&mut self, world: &World) {
        self.views.clear();
        let count = self.view_count.min(world.players().len());
        self.views.extend((0..count).map(|player| PlayerView::new(world, player, count)));
        for (view, visible) in self.views.iter().zip(&mut self.visible) {
            visible.gather(world, view);
        }
    }

    /// Step 10: poses the heroes, places the sparks, and lays the ground that all else stands on.
    pub fn build(&mut self, world: &World, list: &mut DrawList) {
        self.actors.clear();
        let heroes = (0..world.players().len()).zip(self.heroes);
        self.actors.extend(heroes.map(|(player, hero)| Actor::of_player(world, player, hero)));
        self.sprites.clear();
        self.particles.place(&mut self.sprites);

        self.each_view(world, list, |sight, list| {
            ground::draw(sight, list);
            walls::draw_on_floor(sight, list);
            prizes::draw_mats(sight, list);
            marks::draw(sight, list);
            let panes = mirrors::draw_reflections(sight, list);
            list.fill_depth(sight.view.area(), DepthFill::Farthest);
            mirrors::draw_glass(sight, &panes, list);
            mirrors::draw_in_floor(sight, list);
        });
    }

    /// Step 11. Characters go before the map, so that a full list loses scenery first.
    pub fn draw_characters(&self, world: &World, list: &mut DrawList) {
        self.each_view(world, list, |sight, list| {
            list.geometry().set_light(Some(&sight.theme.light_from_behind(sight.view.yaw)));
            hero::draw_all(sight, list);
            guns::draw_all(sight, list);
            crowd::draw(sight, list);
            prizes::draw(sight, list);
            signs::draw_shots(sight, list);
        });
    }

    /// Step 12: the map, and then the see-through things, which must follow all that is solid.
    pub fn draw_map(&self, world: &World, list: &mut DrawList) {
        let ghost = self.ghost.map(|figure| Actor::of_figure(self.heroes[0], &figure));
        self.each_view(world, list, |sight, list| {
            walls::draw(sight, list);
            list.geometry().set_light(Some(&sight.theme.light_from_behind(sight.view.yaw)));
            if let Some(ghost) = &ghost {
                hero::draw_ghost(ghost, sight.view, list);
            }
            guns::draw_see_through(sight, list);
            list.geometry().set_light(None);
            effects::draw(sight, &self.sprites, list);
            signs::draw(sight, list);
        });
        list.set_scissor(Rectangle::SCREEN);
    }

    /// The pixel at which a view shows `point`, as of the last [`Scene::cull`]. It may lie outside
    /// the view, and is then on the side that the point is on.
    pub fn project(&self, view: usize, point: Point3) -> [i16; 2] {
        self.views[view].project(view::vector(point))
    }

    /// Whether `point` is in a view's picture, and not faded.
    pub fn shows(&self, view: usize, point: Point3) -> bool {
        self.views[view].presence(point, 0) == u8::MAX
    }

    fn each_view(&self, world: &World, list: &mut DrawList, draw: impl Fn(Sight, &mut DrawList)) {
        let theme = theme::look(world.maze().settings.theme);
        list.set_fog_color(theme.fog);
        for (view, visible) in self.views.iter().zip(&self.visible) {
            list.set_scissor(view.area());
            list.geometry().set_view(&view.lens);
            draw(Sight { world, theme, view, visible, actors: &self.actors }, list);
        }
    }
}

impl Default for Scene {
    fn default() -> Self {
        Self::new()
    }
}
