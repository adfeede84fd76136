//! The views of one frame, and the way that drawing goes through them.
//!
//! The code that draws a view is several times the size of the CPU's cache, and a texture takes time
//! to load. So what lies under or over everything is not drawn view by view but in passes: one kind of
//! thing, in every view.

use rdp::{DrawList, Material};

use super::hero::Actor;
use super::lanes::Lanes;
use super::theme::{self, Look};
use super::view::PlayerView;
use super::visible::Visible;
use crate::game::World;

pub struct FrameViews<'a> {
    pub world: &'a World,
    pub theme: &'static Look,
    /// By player.
    pub actors: &'a [Actor],
    pub views: &'a [PlayerView],
    pub visible: &'a [Visible],
    pub ghost: Option<&'a Actor>,
    pub lanes: &'a Lanes,
}

/// A view, with what it shows.
#[derive(Clone, Copy)]
pub struct Culled<'a> {
    pub view: &'a PlayerView,
    pub visible: &'a Visible,
}

impl<'a> FrameViews<'a> {
    pub fn new(
        world: &'a World,
        actors: &'a [Actor],
        ghost: Option<&'a Actor>,
        views: &'a [PlayerView],
        visible: &'a [Visible],
        lanes: &'a Lanes,
    ) -> Self {
        Self {
            world,
            theme: theme::look(world.maze().settings.theme),
            actors,
            ghost,
            views,
            visible,
            lanes,
        }
    }

    pub fn culled_views(&self) -> impl Iterator<Item = Culled<'a>> + use<'a> {
        self.views.iter().zip(self.visible).map(|(view, visible)| Culled { view, visible })
    }

    #[inline(always)]
    pub fn culled(&self, view: usize) -> Culled<'a> {
        Culled { view: &self.views[view], visible: &self.visible[view] }
    }

    /// Whether the screen is split in four, which leaves time for only what play needs.
    pub fn is_quartered(&self) -> bool {
        super::view::are_quarters(self.views.len())
    }

    /// Draws in each view that is `wanted`. The material is set only if one is.
    #[inline(never)]
    pub fn pass(
        &self,
        material: &Material,
        list: &mut DrawList,
        wanted: &dyn Fn(Culled) -> bool,
        draw: &dyn Fn(Culled, &mut DrawList),
    ) {
        let mut material = Some(material);
        for culled in self.culled_views().filter(|&culled| wanted(culled)) {
            if let Some(material) = material.take() {
                list.set_material(material);
            }
            culled.view.enter(list);
            draw(culled, list);
        }
    }

    /// The heroes in a view, each with its player's number and what the fade leaves of it.
    pub fn heroes(
        &self,
        culled: Culled<'a>,
    ) -> impl Iterator<Item = (usize, &'a Actor, u8)> + use<'a> {
        let heroes = self.actors.iter().zip(&culled.visible.heroes).enumerate();
        heroes.map(|(player, (actor, &opacity))| (player, actor, opacity)).filter(|hero| hero.2 > 0)
    }
}

/// For a pass that every view needs.
pub fn always(_: Culled) -> bool {
    true
}
