//! Smooth shapes and lettering on a picture. Places are in pixels from the top left.

use anyhow::{Context, Result};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash,
    Transform,
};
use ttf_parser::{Face, OutlineBuilder};

pub type Place = (f32, f32);

/// Red, green, blue and opacity, from the top byte down.
#[derive(Clone, Copy)]
pub struct Colour(pub u32);

impl Colour {
    pub const fn faded(self, opacity: u8) -> Self {
        Self(self.0 & !0xff | opacity as u32)
    }

    fn paint(self) -> Paint<'static> {
        let [red, green, blue, opacity] = self.0.to_be_bytes();
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, opacity);
        paint
    }
}

/// An outline of one or more figures. Where they overlap, it is still painted once.
#[derive(Default)]
pub struct Shape(PathBuilder);

impl Shape {
    pub fn circle((x, y): Place, radius: f32) -> Self {
        let mut shape = Self::default();
        shape.0.push_circle(x, y, radius);
        shape
    }

    pub fn rectangle((left, top): Place, (width, height): Place) -> Self {
        Self::polygon([
            (left, top),
            (left + width, top),
            (left + width, top + height),
            (left, top + height),
        ])
    }

    pub fn line(places: impl IntoIterator<Item = Place>) -> Self {
        let mut shape = Self::default();
        for (x, y) in places {
            if shape.0.is_empty() { shape.0.move_to(x, y) } else { shape.0.line_to(x, y) }
        }
        shape
    }

    pub fn polygon(corners: impl IntoIterator<Item = Place>) -> Self {
        let mut shape = Self::line(corners);
        shape.0.close();
        shape
    }

    /// Corners evenly spaced about a centre, the first straight up, at each of the distances in turn.
    pub fn star(centre: Place, corners: usize, distances: &[f32]) -> Self {
        let corner = |index| {
            towards(
                centre,
                index as f32 / corners as f32 - 0.25,
                distances[index % distances.len()],
            )
        };
        Self::polygon((0..corners).map(corner))
    }

    fn path(&self) -> Option<Path> {
        self.0.clone().finish()
    }
}

impl FromIterator<Self> for Shape {
    fn from_iter<Shapes: IntoIterator<Item = Self>>(shapes: Shapes) -> Self {
        let mut all = Self::default();
        shapes
            .into_iter()
            .filter_map(|shape| shape.0.finish())
            .for_each(|path| all.0.push_path(&path));
        all
    }
}

/// The place that far away, at an angle in turns clockwise from east.
pub fn towards((x, y): Place, turns: f32, distance: f32) -> Place {
    let (sine, cosine) = (turns * std::f32::consts::TAU).sin_cos();
    (x + cosine * distance, y + sine * distance)
}

/// How a piece of text looks.
#[derive(Clone, Copy)]
pub struct Lettering {
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
}

pub struct Canvas {
    pixels: Pixmap,
    clip: Option<Mask>,
    /// Regular and bold.
    faces: [Face<'static>; 2],
}

impl Canvas {
    pub fn new((width, height): Place, background: Colour) -> Result<Self> {
        let pixels = Pixmap::new(width as u32, height as u32).context("the picture has no size")?;
        let faces =
            [Face::parse(dejavu::sans::regular(), 0)?, Face::parse(dejavu::sans::bold(), 0)?];
        let mut canvas = Self { pixels, clip: None, faces };
        canvas.fill(&Shape::rectangle((0.0, 0.0), (width, height)), background);
        Ok(canvas)
    }

    pub fn into_png(self) -> Result<Vec<u8>> {
        Ok(self.pixels.encode_png()?)
    }

    /// Runs `draw` with everything outside a rectangle protected.
    pub fn within(
        &mut self,
        (left, top): Place,
        (width, height): Place,
        draw: impl FnOnce(&mut Self),
    ) {
        self.clip = Mask::new(self.pixels.width(), self.pixels.height());
        if let (Some(mask), Some(rectangle)) =
            (&mut self.clip, Rect::from_xywh(left, top, width, height))
        {
            mask.fill_path(
                &PathBuilder::from_rect(rectangle),
                FillRule::Winding,
                false,
                Transform::identity(),
            );
        }
        draw(self);
        self.clip = None;
    }

    pub fn fill(&mut self, shape: &Shape, colour: Colour) {
        self.fill_moved(shape, colour, Transform::identity());
    }

    fn fill_moved(&mut self, shape: &Shape, colour: Colour, transform: Transform) {
        if let Some(path) = shape.path() {
            self.pixels.fill_path(
                &path,
                &colour.paint(),
                FillRule::Winding,
                transform,
                self.clip.as_ref(),
            );
        }
    }

    pub fn stroke(&mut self, shape: &Shape, colour: Colour, width: f32) {
        self.trace(shape, colour, width, None);
    }

    pub fn dash(&mut self, shape: &Shape, colour: Colour, width: f32) {
        self.trace(shape, colour, width, StrokeDash::new(vec![width * 3.0, width * 3.5], 0.0));
    }

    fn trace(&mut self, shape: &Shape, colour: Colour, width: f32, dash: Option<StrokeDash>) {
        let stroke = Stroke {
            width,
            dash,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = shape.path() {
            self.pixels.stroke_path(
                &path,
                &colour.paint(),
                &stroke,
                Transform::identity(),
                self.clip.as_ref(),
            );
        }
    }

    /// Writes from `x` rightwards with capitals centred on `y`, smaller if it would be wider than `room`.
    pub fn write(&mut self, text: &str, (x, y): Place, room: f32, lettering: Lettering) {
        let (outline, width) = self.outline(text, lettering);
        self.letter(
            &outline,
            (x, y),
            Lettering { size: lettering.size.min(room / width), ..lettering },
        );
    }

    pub fn write_centred(&mut self, text: &str, (x, y): Place, lettering: Lettering) {
        let (outline, width) = self.outline(text, lettering);
        self.letter(&outline, (x - width * lettering.size / 2.0, y), lettering);
    }

    fn letter(
        &mut self,
        outline: &Shape,
        (x, y): Place,
        Lettering { size, colour, .. }: Lettering,
    ) {
        const CAPITAL_HEIGHT: f32 = 0.73;
        self.fill_moved(
            outline,
            colour,
            Transform::from_row(size, 0.0, 0.0, -size, x, y + size * CAPITAL_HEIGHT / 2.0),
        );
    }

    /// The text's outline and its width, at a size of one and with Y upwards.
    fn outline(&self, text: &str, lettering: Lettering) -> (Shape, f32) {
        let face = &self.faces[usize::from(lettering.bold)];
        let mut pen = Pen {
            path: PathBuilder::new(),
            advance: 0.0,
            scale: 1.0 / f32::from(face.units_per_em()),
        };
        for glyph in text.chars().filter_map(|character| face.glyph_index(character)) {
            face.outline_glyph(glyph, &mut pen);
            pen.advance += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
        }
        (Shape(pen.path), pen.advance * pen.scale)
    }
}

/// Collects glyph outlines along a line.
struct Pen {
    path: PathBuilder,
    advance: f32,
    scale: f32,
}

impl Pen {
    fn place(&self, x: f32, y: f32) -> Place {
        ((self.advance + x) * self.scale, y * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) =
            (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
