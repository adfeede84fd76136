//! The parts of toys that stand up from the floor. A toy's look lists them, and they are painted in
//! their turn among the walls and figures.

use heapless::Vec;

use super::bands::Band;
use super::bill::{Bill, Price, SCATTERED};
use super::chart;
use super::frame::{Culled, FrameViews};
use super::looks::{self, TOYS};
use super::materials;
use super::painter::{Lighting, Painter};
use super::queue::{Kind, Layer, Queue};
use super::view::{PlayerView, short};
use super::visible::Spot;
use crate::assets::Effort;
use crate::game::{GRID, Point, Rect, World};

/// One on each grid and each edge that the help view can show.
const MOST_PIECES: usize = 3 * super::visible::MOST_CORNERS;

const RADIUS: i32 = GRID / 2 + 30;

pub const POST_HEIGHT: i16 = 250;

/// How a piece stands, which decides what it can hide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footing {
    /// It is walked over.
    Low,
    /// It fills an edge, as a wall does.
    Edge,
    /// It stands in a grid, as a figure does.
    Free,
    /// It stands on top of a post, above every wall.
    Perched,
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub spot: Spot,
    /// The toy's own number for it.
    pub index: u16,
    pub footing: Footing,
    toy: u8,
}

/// Those in a view.
pub struct Pieces {
    all: Vec<Piece, MOST_PIECES>,
    /// How many of those, from the first, are the marks of a chart.
    marks: usize,
    /// How many of those in the picture stand on an edge.
    on_edges: u16,
    /// Without their trimmings, and with them.
    bills: [Bill; 2],
}

/// Keeps the pieces that a view shows, of those that a toy offers.
pub struct Finder<'a> {
    pub view: &'a PlayerView,
    /// What culling has left.
    pub ground: Rect,
    pieces: &'a mut Pieces,
    toy: u8,
}

impl Finder<'_> {
    /// Charges for flat parts that are no pieces: so many without trimmings, and so many with them.
    pub fn charge(&mut self, counts: [usize; 2], effort: &Effort) {
        for (bill, count) in self.pieces.bills.iter_mut().zip(counts) {
            bill.add(count, effort, self.view.scale * SCATTERED, &Price::PLAIN);
        }
    }

    /// Offers a piece that is no wider than a grid. Its `efforts` are without its trimmings, and with them.
    #[inline(always)]
    pub fn offer(&mut self, index: usize, place: Point, footing: Footing, efforts: &[Effort; 2]) {
        if self.ground.contains(place) {
            self.consider(index, place, footing, efforts);
        }
    }

    #[inline(never)]
    fn consider(&mut self, index: usize, place: Point, footing: Footing, efforts: &[Effort; 2]) {
        let (x, z) = place.units();
        let opacity = self.view.opacity_inline(x, z, RADIUS);
        if opacity > 0 || self.view.is_surveyed_all_round() {
            let spot = Spot { position: short(place.at_height(0)), opacity };
            self.pieces.all.push(Piece { spot, index: index as u16, footing, toy: self.toy }).ok();
        }
        if opacity > 0 {
            self.pieces.on_edges += u16::from(footing == Footing::Edge);
            let wanted = 1 + usize::from(self.view.detail.fine_toys);
            for (bill, effort) in self.pieces.bills.iter_mut().zip(efforts).take(wanted) {
                bill.add(1, effort, self.view.scale * SCATTERED, &Price::PLAIN);
            }
        }
    }
}

impl Pieces {
    pub const NONE: Self =
        Self { all: Vec::new(), marks: 0, on_edges: 0, bills: [Bill::NOTHING; 2] };

    /// `ground` is what culling has left.
    pub fn find(&mut self, world: &World, view: &PlayerView, ground: Rect) {
        self.all.clear();
        (self.bills, self.on_edges) = ([Bill::NOTHING; 2], 0);
        if view.detail.chart {
            // A mark takes a piece's room.
            chart::find(world, view, ground, |spot, toy, index| {
                self.all.push(Piece { spot, index, footing: Footing::Low, toy }).ok();
            });
        }
        self.marks = self.all.len();
        let first = if view.detail.chart { looks::CHARTED } else { 0 };
        // What stands on the far rim is in it too.
        let finder = &mut Finder { view, ground: ground.grown(1), pieces: self, toy: 0 };
        for (toy, look) in (0..).zip(looks::toys_of(world)).skip(first) {
            finder.toy = toy;
            (look.find)(world, finder);
        }
    }

    /// For a frame in which they are not looked for: shows those that the view has come to, and hides those it has left.
    pub fn follow(&mut self, view: &PlayerView) {
        if view.is_surveyed_all_round() {
            for Piece { spot, .. } in &mut self.all {
                let [x, _, z] = spot.position;
                spot.opacity = view.opacity_inline(x.into(), z.into(), RADIUS);
            }
        }
    }

    /// Each as the chart gave it.
    pub fn marks(&self) -> impl Iterator<Item = (Spot, u8, u16)> {
        self.all[..self.marks].iter().map(|it| (it.spot, it.toy, it.index))
    }
}

pub fn charge(_: &FrameViews, culled: Culled, bill: &mut Bill) {
    let own = &culled.visible.pieces.bills[usize::from(culled.view.detail.fine_toys)];
    // Only a toy on an edge is one mesh, placed as it is. The others cost the CPU more.
    let cpu_cycles = own.cpu_cycles * 2.5 - 1400.0 * f32::from(culled.visible.pieces.on_edges);
    bill.include(&Bill { cpu_cycles, ..*own });
    chart::charge(culled.visible.pieces.marks, culled.view, bill);
}

pub fn submit(frame: &FrameViews, Culled { view, visible }: Culled, queue: &mut Queue) {
    let pieces = visible.pieces.all.iter().enumerate().skip(visible.pieces.marks);
    for (index, piece) in pieces.filter(|(_, piece)| piece.spot.opacity > 0) {
        let [x, _, z] = piece.spot.position;
        let band = match piece.footing {
            Footing::Low => Band::FLOOR,
            Footing::Edge => view.bands.of_edge(x.into(), z.into()),
            Footing::Free | Footing::Perched => {
                let y = if piece.footing == Footing::Perched { POST_HEIGHT } else { 0 };
                queue.add_figure(frame, view, [x, y, z], Kind::Toy, index);
                continue;
            }
        };
        queue.add(view, band, Layer::Barriers, index);
    }
}

#[inline(never)]
pub fn paint(painter: &mut Painter, Culled { view, visible }: Culled, index: usize) {
    let piece = &visible.pieces.all[index];
    painter.dip(&materials::PAINTED, Lighting::Lit);
    (TOYS[usize::from(piece.toy)].paint)(painter, view, piece);
}
