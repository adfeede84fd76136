//! Orders a model's triangles so that it can be painted with no depth buffer.
//!
//! Once back faces are dropped, of two triangles nearly always only one can ever hide the other. So
//! most models have one order that is right, or nearly, from every side. We find it by looking: each picture says which triangles lie under which.

use crate::Triangle;
use rdp::geometry::Vector;
use std::cmp::min_by;
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

/// Each picture is this many samples wide and high.
const SAMPLES: usize = 64;
/// Surfaces nearer each other than this many units are one, and the later in the model is on top.
const SAME_DEPTH: f32 = 0.05;
/// A triangle that shares corners with this many before it needs no vertices of its own.
const RECENT: usize = 24;

/// The sum of the differences in red, green and blue that is plain to see.
const CLEAR_CLASH: f32 = 100.0;
/// A fault in less than this share of the picture is not worth a vertex.
const TRIFLE: f32 = 4e-5;

/// A model in the order to paint it in.
#[derive(Clone, Debug, PartialEq)]
pub struct Painting {
    /// The hindmost first. They are as given, if that order is as good as any that was found.
    pub triangles: Vec<Triangle>,
    /// The share of its pixels that get a clearly wrong colour, where triangles cut or circle each other.
    pub wrong_share: f32,
}

/// The work in one picture of a model, at a unit to the pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort {
    /// The triangles that face the eye.
    pub triangles: f32,
    /// The sum of their heights.
    pub rows: f32,
    /// The sum of their areas.
    pub area: f32,
}

/// That many directions, spread evenly all round and over a range of degrees above the level.
pub fn directions(count: usize, degrees: Range<f32>) -> Vec<Vector> {
    /// Turning by this, no two come close.
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let direction = |index: usize| {
        let part = (index as f32 + 0.5) / count as f32;
        let (up, level) =
            (degrees.start + (degrees.end - degrees.start) * part).to_radians().sin_cos();
        let (south, east) = (index as f32 * GOLDEN_ANGLE).sin_cos();
        Vector::new(east * level, up, south * level)
    };
    (0..count).map(direction).collect()
}

/// Orders a model for an eye in any of the `directions` from it.
pub fn paint(triangles: &[Triangle], directions: &[Vector]) -> Painting {
    let stacks = stacks(triangles, directions);
    let samples = stacks.values().sum::<u32>().max(1) as f32;
    let colors: Vec<Vector> = triangles.iter().map(seen_color).collect();
    let clash = |one: usize, other: usize| {
        let apart = colors[one] - colors[other];
        apart.x.abs() + apart.y.abs() + apart.z.abs()
    };
    let mut covers = Covers::new(triangles.len());
    for (stack, &count) in &stacks {
        for &under in &stack[1..] {
            covers.add(stack[0], under, count as f32 * clash(stack[0], under));
        }
    }
    covers.forget_less_than(TRIFLE * samples * CLEAR_CLASH);

    // The sum of all clashes, and the share of the picture in which they are clear.
    let faults = |order: &[usize]| {
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &triangle)| places[triangle] = place);
        stacks.iter().fold((0.0, 0.0), |(sum, share), (stack, &count)| {
            let painted = stack.iter().max_by_key(|&&it| places[it]).unwrap_or(&stack[0]);
            let (clash, part) = (clash(stack[0], *painted), count as f32 / samples);
            (sum + clash * part, share + if clash > CLEAR_CLASH { part } else { 0.0 })
        })
    };
    let (given, found) = ((0..triangles.len()).collect(), covers.refine(covers.order(triangles)));
    let order: Vec<usize> =
        min_by(given, found, |one, other| faults(one).0.total_cmp(&faults(other).0));
    Painting {
        triangles: order.iter().map(|&it| triangles[it]).collect(),
        wrong_share: faults(&order).1,
    }
}

/// About the colour that a triangle has under a light from above.
fn seen_color(triangle: &Triangle) -> Vector {
    let lit = triangle.iter().map(|vertex| {
        let [x, y, z] = vertex.normal.map(|part| f32::from(part) / 127.0);
        let color = vertex.color;
        Vector::new(color.red.into(), color.green.into(), color.blue.into())
            * ((0.75 + 0.2 * y + 0.1 * (x + z)) / 3.0)
    });
    lit.fold(Vector::ZERO, |sum, color| sum + color)
}

/// A triangle's corners as an eye in that direction sees them: right, up and nearer. None for a back face.
fn seen(triangle: &Triangle, direction: Vector) -> Option<[Vector; 3]> {
    let nearer = direction.normalized();
    let right = Vector::new(nearer.z, 0.0, 1e-4 - nearer.x).normalized();
    let up = nearer.cross(right);
    let corners = triangle.map(|vertex| {
        let point = Vector::from(vertex.position);
        Vector::new(point.dot(right), point.dot(up), point.dot(nearer))
    });
    (doubled_area(corners) > 0.0).then_some(corners)
}

fn doubled_area([a, b, c]: [Vector; 3]) -> f32 {
    (b - a).cross(c - a).z
}

fn span(values: [f32; 3]) -> (f32, f32) {
    (values[0].min(values[1]).min(values[2]), values[0].max(values[1]).max(values[2]))
}

impl Effort {
    /// The mean over an eye in each of the `directions`.
    pub fn of(triangles: &[Triangle], directions: &[Vector]) -> Self {
        let (mut effort, share) = (Self::default(), 1.0 / directions.len() as f32);
        for &direction in directions {
            for corners in triangles.iter().filter_map(|triangle| seen(triangle, direction)) {
                let (bottom, top) = span(corners.map(|corner| corner.y));
                effort.triangles += share;
                effort.rows += share * (top - bottom);
                effort.area += share * doubled_area(corners) / 2.0;
            }
        }
        effort
    }
}

/// The triangles that share a sample in any picture, the one on top first; and how many samples have just those.
fn stacks(triangles: &[Triangle], directions: &[Vector]) -> BTreeMap<Vec<usize>, u32> {
    let mut counts = BTreeMap::<Vec<usize>, u32>::new();
    let (mut samples, mut depths) =
        (vec![Vec::new(); SAMPLES * SAMPLES], vec![0.0; SAMPLES * SAMPLES]);
    for &direction in directions {
        let picture: Vec<_> = triangles.iter().map(|it| seen(it, direction)).collect();
        let grid = Grid::over(picture.iter().flatten().flatten());
        for (triangle, corners) in picture.iter().enumerate() {
            let Some(corners) = corners else { continue };
            grid.cover(*corners, |sample, depth| {
                let stack = &mut samples[sample];
                stack.push(triangle);
                if stack.len() == 1 || depth > depths[sample] - SAME_DEPTH {
                    depths[sample] = depth;
                    stack.rotate_right(1);
                }
            });
        }
        for run in samples.chunk_by(|one, next| one == next).filter(|run| !run[0].is_empty()) {
            *counts.entry(run[0].clone()).or_default() += run.len() as u32;
        }
        samples.iter_mut().for_each(Vec::clear);
    }
    counts
}

/// The samples of one picture.
struct Grid {
    first: [f32; 2],
    step: f32,
}

impl Grid {
    fn over<'a>(corners: impl Iterator<Item = &'a Vector>) -> Self {
        let (mut least, mut most) = ([f32::MAX; 2], [f32::MIN; 2]);
        for corner in corners {
            least = [least[0].min(corner.x), least[1].min(corner.y)];
            most = [most[0].max(corner.x), most[1].max(corner.y)];
        }
        let step = (most[0] - least[0]).max(most[1] - least[1]) / SAMPLES as f32;
        // Off the middle, so that no sample falls on the edges of a regular shape.
        Self { first: [least[0] + 0.43 * step, least[1] + 0.59 * step], step }
    }

    /// Visits each sample inside a triangle, with how near the triangle is there.
    fn cover(&self, corners: [Vector; 3], mut visit: impl FnMut(usize, f32)) {
        let [a, b, c] = corners.map(|corner| {
            let [x, y] = [corner.x - self.first[0], corner.y - self.first[1]];
            Vector::new(x / self.step, y / self.step, corner.z)
        });
        let within =
            |(least, most): (f32, f32)| least.ceil() as usize..((most + 1.0) as usize).min(SAMPLES);
        let whole = doubled_area([a, b, c]);
        for row in within(span([a.y, b.y, c.y])) {
            for column in within(span([a.x, b.x, c.x])) {
                let at = Vector::new(column as f32, row as f32, 0.0);
                let parts = [[at, b, c], [a, at, c], [a, b, at]].map(doubled_area);
                if parts.iter().all(|&part| part > 0.0) {
                    let depth = (parts[0] * a.z + parts[1] * b.z + parts[2] * c.z) / whole;
                    visit(row * SAMPLES + column, depth);
                }
            }
        }
    }
}

/// For each triangle, how much it matters that it is painted after each other one. A negative amount
/// says that it should be painted before.
struct Covers(Vec<BTreeMap<usize, f32>>);

impl Covers {
    fn new(triangles: usize) -> Self {
        Self(vec![BTreeMap::new(); triangles])
    }

    fn add(&mut self, over: usize, under: usize, weight: f32) {
        *self.0[over].entry(under).or_default() += weight;
        *self.0[under].entry(over).or_default() -= weight;
    }

    fn forget_less_than(&mut self, least: f32) {
        self.0.iter_mut().for_each(|others| others.retain(|_, weight| weight.abs() >= least));
    }

    /// Takes next a triangle that covers nothing still to come, and of those one that shares most
    /// corners with the last few. If there is none, it takes the one that does least harm.
    fn order(&self, triangles: &[Triangle]) -> Vec<usize> {
        let mut waiting: Vec<usize> = (0..triangles.len()).collect();
        let mut is_waiting = vec![true; triangles.len()];
        let harm = |triangle: usize, is_waiting: &[bool]| {
            let others = self.0[triangle].iter().filter(|(other, _)| is_waiting[**other]);
            let (over, under) = others.fold((0.0, 1.0), |(over, under), (_, &weight)| {
                (over + weight.max(0.0), under - weight.min(0.0))
            });
            over / under
        };
        let mut harms: Vec<f32> = (0..triangles.len()).map(|it| harm(it, &is_waiting)).collect();
        let (mut order, mut recent) = (Vec::new(), VecDeque::new());
        while let Some(least) = waiting.iter().map(|&it| harms[it]).min_by(f32::total_cmp) {
            let new_corners = |triangle: usize| {
                triangles[triangle].iter().filter(|corner| !recent.contains(corner)).count()
            };
            let free = (0..waiting.len()).filter(|&place| harms[waiting[place]] <= least);
            let place = free.min_by_key(|&place| new_corners(waiting[place])).unwrap_or_default();
            let next = waiting.remove(place);
            is_waiting[next] = false;
            self.0[next].keys().for_each(|&other| harms[other] = harm(other, &is_waiting));
            for corner in &triangles[next] {
                recent.retain(|held| *held != corner);
                recent.push_front(corner);
            }
            recent.truncate(RECENT);
            order.push(next);
        }
        order
    }

    /// Moves each triangle in turn to a better place, if it has one.
    fn refine(&self, mut order: Vec<usize>) -> Vec<usize> {
        const ROUNDS: usize = 3;
        for triangle in order.repeat(ROUNDS) {
            let now = order.iter().position(|&it| it == triangle).unwrap_or_default();
            order.remove(now);
            // What is gained at each place, by being after all that comes before it.
            let mut gains = vec![0.0];
            for other in &order {
                gains.push(gains[gains.len() - 1] + self.0[triangle].get(other).unwrap_or(&0.0));
            }
            let by_gain = |&one: &usize, &other: &usize| {
                gains[one]
                    .total_cmp(&gains[other])
                    .then(other.abs_diff(now).cmp(&one.abs_diff(now)))
            };
            order.insert((0..gains.len()).max_by(by_gain).unwrap_or(now), triangle);
        }
        order
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Vertex;
    use rdp::Color;

    /// A square that faces up, and slopes along X from one height to another.
    fn plate(half: i16, [west, east]: [i16; 2], color: u32) -> [Triangle; 2] {
        let corner = |x: i16, z: i16| Vertex {
            position: [x * half, if x < 0 { west } else { east }, z * half],
            color: Color::hex(color),
            ..Vertex::default()
        };
        let [a, b, c, d] = [corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)];
        [[a, b, c], [a, c, d]]
    }

    fn from_above(plates: &[[Triangle; 2]]) -> Painting {
        paint(plates.as_flattened(), &directions(24, 40.0..85.0))
    }

    #[test]
    fn a_stack_is_painted_from_the_bottom() {
        let [low, middle, high] = [(0, 0xFF_00_00), (9, 0x00_FF_00), (20, 0x00_00_FF)]
            .map(|(y, it)| plate(90, [y; 2], it));
        let painting = from_above(&[middle, high, low]);
        let heights: Vec<_> = painting.triangles.iter().map(|it| it[0].position[1]).collect();
        assert!(heights[0] == 0 && heights[5] == 20, "{heights:?}");
        assert_eq!((heights.len(), painting.wrong_share), (6, 0.0));
    }

    #[test]
    fn an_order_that_is_right_is_kept_and_so_is_what_lies_on_a_surface() {
        let plates = [plate(90, [0; 2], 0xFF_00_00), plate(30, [0; 2], 0x00_FF_00)];
        assert_eq!(from_above(&plates).triangles, plates.as_flattened());
    }

    #[test]
    fn surfaces_that_cut_each_other_are_owned_up_to() {
        let plates = [plate(90, [-20, 20], 0xFF_00_00), plate(90, [20, -20], 0x00_FF_00)];
        assert!((0.1..0.5).contains(&from_above(&plates).wrong_share));
    }

    #[test]
    fn effort_counts_only_what_faces_the_eye() {
        let square = plate(10, [0; 2], 0);
        let Effort { triangles, rows, area } = Effort::of(&square, &[Vector::Y, -Vector::Y]);
        assert_eq!([triangles, rows, area].map(f32::round), [1.0, 20.0, 200.0]);
    }
}
