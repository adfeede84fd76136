//! Paints a [`Queue`], from the farthest band to the sky.

use rdp::geometry::Encoder;
use rdp::{DepthFill, DrawList, Material, Rectangle};

use super::bands::Band;
use super::chain::{CHAINS, CROWD, POSTS};
use super::frame::{Culled, FrameViews};
use super::queue::{Kind, Layer, Queue, Run};
use super::{
    crowd, guns, hero, materials, mirrors, party, pieces, prizes, props, signs, silhouettes, walls,
};

/// Whether the theme's light falls on a surface. A card has its shading drawn on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lighting {
    Lit,
    Unlit,
}

/// A list, and the view and material that it was last given.
pub struct Painter<'a, 'memory> {
    pub frame: &'a FrameViews<'a>,
    pub list: &'a mut DrawList<'memory>,
    view: Option<u8>,
    material: Option<&'static Material>,
}

impl<'a, 'memory> Painter<'a, 'memory> {
    /// Takes up a material. Each is only ever used with one lighting.
    #[inline(always)]
    pub fn dip(&mut self, material: &'static Material, lighting: Lighting) {
        if !self.material.is_some_and(|held| core::ptr::eq(held, material)) {
            self.change_material(material, lighting);
        }
    }

    #[inline(never)]
    fn change_material(&mut self, material: &'static Material, lighting: Lighting) {
        self.material = Some(material);
        self.list.set_material(material);
        let light = (lighting == Lighting::Lit).then_some(self.frame.theme.light);
        self.list.geometry().set_light_colors(light);
    }

    /// The list, for drawing that sets its own materials and scissor.
    pub fn lend(&mut self) -> &mut DrawList<'memory> {
        (self.view, self.material) = (None, None);
        self.list
    }

    #[inline(always)]
    fn enter(&mut self, view: u8) -> Culled<'a> {
        let culled = self.frame.culled(view.into());
        if self.view.replace(view) != Some(view) {
            culled.view.enter(self.list);
        }
        culled
    }

    /// Draws each of a run in the material that is held.
    #[inline(always)]
    pub fn each(&mut self, mut run: Run, draw: impl Fn(Culled<'a>, usize, &mut Encoder)) {
        while let Some(view) = run.view() {
            let (culled, geometry) = (self.enter(view), self.list.geometry());
            while run.view() == Some(view)
                && let Some(entry) = run.next()
            {
                draw(culled, entry.index.into(), geometry);
            }
        }
    }

    /// Gives `draw` each view that has some of a chain in a band, and the first of those. It begins with the view that
    /// the list is in.
    #[inline(always)]
    pub fn each_chain(
        &mut self,
        chain: usize,
        band: usize,
        draw: impl Fn(Culled<'a>, u16, &mut Encoder),
    ) {
        let (count, mut view) = (self.frame.views.len() as u8, self.view.unwrap_or(0));
        for _ in 0..count {
            let chain = &self.frame.visible[usize::from(view)].chains[chain];
            if chain.bands >> band & 1 != 0 {
                draw(self.enter(view), chain.first(band), self.list.geometry());
            }
            view = if view + 1 < count { view + 1 } else { 0 };
        }
    }

    /// Draws something see-through inside `area`. It needs depth, or its far side would show.
    #[inline(never)]
    pub fn see_through(&mut self, area: Rectangle, draw: &dyn Fn(&mut Encoder)) {
        let (theme, list) = (self.frame.theme, self.lend());
        if prepare_see_through(area, list) {
            theme.light_up(list);
            draw(list.geometry());
        }
    }

    #[inline(never)]
    fn figures(&mut self, run: Run) {
        for entry in run {
            let (culled, index) = (self.enter(entry.view), usize::from(entry.index));
            match entry.kind {
                Kind::Hero => hero::paint(self, culled, index),
                Kind::Ghost => hero::paint_ghost(self, culled),
                Kind::Gun => guns::paint(self, culled, index),
                Kind::Trooper => crowd::paint(self, culled, index),
                Kind::Prop => props::paint(self, culled, index),
                Kind::Toy => pieces::paint(self, culled, index),
            }
        }
    }
}

/// Clears the depth in `area`, and keeps drawing inside it. False if there is nothing of it.
pub fn prepare_see_through(area: Rectangle, list: &mut DrawList) -> bool {
    if !area.is_empty() {
        list.set_scissor(area);
        list.fill_depth(area, DepthFill::Farthest);
        list.set_material(&materials::SEE_THROUGH);
    }
    !area.is_empty()
}

#[inline(never)]
pub fn paint(frame: &FrameViews, queue: &Queue, list: &mut DrawList) {
    let painter = &mut Painter { frame, list, view: None, material: None };
    let [first, second] = &frame.theme.walls;
    let mut bands = [0; CHAINS];
    for Culled { visible, .. } in frame.culled_views() {
        bands.iter_mut().zip(&visible.chains).for_each(|(all, chain)| *all |= chain.bands);
    }
    for band in (0..Band::COUNT).rev() {
        if band == Band::SKY.index() {
            silhouettes::draw(frame, painter.lend());
            prizes::draw_plates(frame, painter.lend());
        }
        for (chain, material) in [first, second, &materials::MIRROR].into_iter().enumerate() {
            if bands[chain] >> band & 1 != 0 {
                walls::paint(painter, material, chain, band);
            }
        }
        let mut has_crowd = bands[CROWD] >> band & 1 != 0;
        for (layer, run) in queue.runs(band) {
            if layer >= Layer::Figures && core::mem::take(&mut has_crowd) {
                crowd::paint_cards(painter, band);
            }
            match layer {
                Layer::Reflections => mirrors::paint(frame, run, painter.lend()),
                Layer::Barriers | Layer::Figures => painter.figures(run),
                Layer::Flakes => prizes::paint_flakes(painter, run),
                Layer::ShotsGoing | Layer::ShotsComing => signs::paint_shots(painter, run),
            }
        }
        if has_crowd {
            crowd::paint_cards(painter, band);
        }
        if bands[POSTS] >> band & 1 != 0 {
            walls::paint_posts(painter, band);
        }
    }
    if party::is_wanted(frame.world) {
        party::draw_prizes(painter);
    }
}
