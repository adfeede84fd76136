//! The views of one frame, and the way that drawing goes through them.
//!
//! The code that draws a view is several times the size of the CPU's cache, and a texture takes time
//! to load. So a frame is not drawn view by view but in passes: one kind of thing, in every view.

use rdp::{DrawList, Material};

use super::hero::Actor;
use super::theme::Look;
use super::view::PlayerView;
use super::visible::Visible;
use crate::game::World;

pub struct Frame<'a> {
    pub world: &'a World,
    pub theme: &'static Look,
    /// By player.
    pub actors: &'a [Actor],
    pub views: &'a [PlayerView],
    pub visible: &'a [Visible],
    /// How long after the last tick it is, in 256ths of one.
    pub fraction: u8,
}

/// A view, with what it shows.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub view: &'a PlayerView,
    pub visible: &'a Visible,
}

impl<'a> Frame<'a> {
    pub fn sights(&self) -> impl Iterator<Item = Sight<'a>> + use<'a> {
        self.views.iter().zip(self.visible).map(|(view, visible)| Sight { view, visible })
    }

    /// Whether the screen is split in four, which leaves time for only what play needs.
    pub fn is_quartered(&self) -> bool {
        self.views.len() > 2
    }

    /// Draws in each view that is `wanted`. The material is set only if one is.
    #[inline(never)]
    pub fn pass(
        &self,
        material: &Material,
        list: &mut DrawList,
        wanted: &dyn Fn(Sight) -> bool,
        draw: &dyn Fn(Sight, &mut DrawList),
    ) {
        let mut material = Some(material);
        for sight in self.sights().filter(|&sight| wanted(sight)) {
            if let Some(material) = material.take() {
                list.set_material(material);
            }
            sight.view.enter(list);
            draw(sight, list);
        }
    }

    /// The heroes in a view, each with its player's number and what the fade leaves of it.
    pub fn heroes(
        &self,
        sight: Sight<'a>,
    ) -> impl Iterator<Item = (usize, &'a Actor, u8)> + use<'a> {
        let heroes = self.actors.iter().zip(&sight.visible.heroes).enumerate();
        heroes
            .map(|(player, (actor, &presence))| (player, actor, presence))
            .filter(|hero| hero.2 > 0)
    }
}

/// For a pass that every view needs.
pub fn always(_: Sight) -> bool {
    true
}
