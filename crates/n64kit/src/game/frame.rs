//! One picture, as it is drawn.

use super::hardware::{Graphics, OpenFrame};
use super::place::in_units;
use super::sprite::Streams;
use super::{Camera, Light};
use glam::Vec3;
use rdp::command::Combiner;
use rdp::geometry::{Cull, Instance, Vertex, View, round};
use rdp::{Blend, Color, Depth, DepthFill, DrawList, Material, Rectangle};

const WASH: Material = Material::flat(Combiner::PRIMITIVE);
const SOLID: Material = Material::new(Combiner::SHADE);
const GLASS: Material = SOLID.blend(Blend::Translucent).depth(Depth::Test);

/// The television's picture: 320 pixels by 240, from the top left.
///
/// ```
/// # use n64kit::prelude::*;
/// # let mut console = Console::on_host();
/// let mut frame = console.screen.frame(Color::hex(0x3060A0));
/// frame.rectangle(Rectangle::new(0, 200, 320, 40), Color::hex(0x40A040));
/// ```
pub struct Screen {
    pub(super) graphics: Graphics,
    /// Whether a frame has been begun since the last tick.
    pub(super) is_drawn: bool,
    pub(super) streams: Streams,
}

impl Screen {
    /// Starts the next picture, filled with one colour. It is shown when the frame is dropped.
    pub fn frame(&mut self, background: Color) -> Frame<'_> {
        self.is_drawn = true;
        let mut open = self.graphics.begin();
        open.fill(Rectangle::SCREEN, background);
        self.streams.begin_frame();
        Frame {
            open: Some(open),
            streams: &mut self.streams,
            view: None,
            eye: Camera::DEFAULT.eye,
            light: Light::DAY,
            is_viewing: false,
            is_lit: false,
        }
    }
}

/// One picture, as it is drawn. What is flat covers all that was drawn before it, so draw the world first.
///
/// ```
/// # use n64kit::prelude::*;
/// # let mut console = Console::on_host();
/// let mut frame = console.screen.frame(Color::BLACK);
/// frame.camera(Camera::new(vec3(0.0, 3.0, 8.0), Vec3::ZERO));
/// frame.light(Light::DAY);
/// frame.triangle([Vec3::NEG_X, Vec3::X, Vec3::Y], [0xFF0000, 0x00FF00, 0x0000FF].map(Color::hex));
/// frame.quad([Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z], Color::hex(0x40A040));
/// frame.rectangle(Rectangle::new(0, 0, 320, 32), Color::BLACK.with_alpha(128));
/// ```
pub struct Frame<'screen> {
    /// `None` only while it is dropped.
    open: Option<OpenFrame<'screen>>,
    streams: &'screen mut Streams,
    /// `None` until something is drawn in the world, so that a flat game never clears the depth buffer.
    view: Option<View>,
    pub(super) eye: Vec3,
    light: Light,
    /// Whether the list has the view's scissor, and the light.
    is_viewing: bool,
    is_lit: bool,
}

impl<'screen> Frame<'screen> {
    /// Sets where the world is seen from. What is drawn next covers whatever is in the camera's area,
    /// however near that was. A frame starts with [`Camera::DEFAULT`].
    ///
    /// # Panics
    /// If the camera is outside the limits that its fields give.
    #[track_caller]
    pub fn camera(&mut self, camera: Camera) {
        let view = camera.view();
        let list = self.list();
        list.fill_depth(view.viewport.area, DepthFill::Farthest);
        list.geometry().set_view(&view);
        (self.view, self.eye, self.is_lit) = (Some(view), camera.eye, false);
    }

    /// Sets the light on the models that follow. A frame starts with [`Light::DAY`].
    pub fn light(&mut self, light: Light) {
        (self.light, self.is_lit) = (light, false);
    }

    /// Draws a triangle in the world, with a colour for each corner. It is unlit, and seen from both sides.
    #[track_caller]
    pub fn triangle(&mut self, corners: [Vec3; 3], colors: [Color; 3]) {
        self.polygon(corners, colors, &[[0, 1, 2]]);
    }

    /// Draws four corners, given in order round the edge, as [`Self::triangle`] does.
    #[track_caller]
    pub fn quad(&mut self, corners: [Vec3; 4], color: Color) {
        self.polygon(corners, [color; 4], &[[0, 1, 2], [0, 2, 3]]);
    }

    /// Fills a part of the screen with a colour, which may be translucent.
    pub fn rectangle(&mut self, area: Rectangle, color: Color) {
        let list = self.list();
        if color.alpha == u8::MAX {
            list.fill(area, color);
        } else {
            list.set_material(&WASH);
            list.set_primitive_color(color);
            list.rectangle(area);
        }
    }

    /// The list beneath, ready for flat drawing anywhere on the screen.
    ///
    /// ```
    /// # use n64kit::prelude::*;
    /// # let mut console = Console::on_host();
    /// # let mut frame = console.screen.frame(Color::BLACK);
    /// frame.list().fill(Rectangle::new(8, 8, 16, 16), Color::WHITE);
    /// ```
    pub fn list(&mut self) -> &mut DrawList<'screen> {
        if core::mem::take(&mut self.is_viewing) {
            self.open().set_scissor(Rectangle::SCREEN);
        }
        self.open()
    }

    /// The list beneath, with the camera and the light set, in [units](crate::UNITS_PER_METRE).
    ///
    /// ```
    /// # use n64kit::prelude::*;
    /// use n64kit::rdp::{Material, command::Combiner};
    /// # let mut console = Console::on_host();
    /// # let mut frame = console.screen.frame(Color::BLACK);
    ///
    /// frame.scene().set_material(&Material::new(Combiner::SHADE));
    /// ```
    pub fn scene(&mut self) -> &mut DrawList<'screen> {
        self.view_world();
        if !core::mem::replace(&mut self.is_lit, true) {
            let light = self.light.for_rsp();
            self.open().geometry().set_light(Some(&light));
        }
        self.open()
    }

    /// As [`Self::scene`], but vertices keep their own colours.
    pub(super) fn unlit_scene(&mut self) -> &mut DrawList<'screen> {
        self.view_world();
        self.is_lit = false;
        self.open().geometry().set_light(None);
        self.open()
    }

    pub(super) fn list_and_streams(&mut self) -> (&mut DrawList<'screen>, &mut Streams) {
        self.list();
        (self.open.as_mut().expect("a frame is open until it is dropped"), self.streams)
    }

    fn view_world(&mut self) {
        if self.view.is_none() {
            self.camera(Camera::DEFAULT);
        }
        if let (false, Some(view)) = (core::mem::replace(&mut self.is_viewing, true), self.view) {
            self.open().set_scissor(view.viewport.area);
        }
    }

    #[track_caller]
    pub(super) fn polygon<const CORNERS: usize>(
        &mut self,
        corners: [Vec3; CORNERS],
        colors: [Color; CORNERS],
        triangles: &[[u8; 3]],
    ) {
        let mut vertices = colors.map(|color| Vertex { color, ..Vertex::default() });
        for (vertex, corner) in vertices.iter_mut().zip(corners) {
            vertex.position = <[f32; 3]>::from(in_units(corner)).map(|part| round(part) as i16);
        }
        let is_solid = colors.iter().all(|color| color.alpha == u8::MAX);
        self.unlit_scene().set_material(if is_solid { &SOLID } else { &GLASS });
        let geometry = self.open().geometry();
        geometry.set_cull(Cull::None);
        if let Some(mesh) = geometry.store_mesh(&vertices, triangles) {
            geometry.draw_instance(mesh, Instance::at([0; 3]));
        }
        geometry.set_cull(Cull::Back);
    }

    fn open(&mut self) -> &mut DrawList<'screen> {
        self.open.as_mut().expect("a frame is open until it is dropped")
    }
}

impl Drop for Frame<'_> {
    fn drop(&mut self) {
        if let Some(open) = self.open.take() {
            open.submit();
        }
    }
}
