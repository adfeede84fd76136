//! Turns models into meshes for the geometry microcode, at build time.
//!
//! [`obj::read`] gives the parts of a Wavefront OBJ file as triangles; [`compile`] takes those, or
//! triangles made by code, and gives the bytes that an [`rdp::geometry::Mesh`] names.
//! [`compile_skin`] does the same for triangles that follow joints.
#![deny(missing_docs)]

mod batches;
pub mod obj;
pub mod painting;
mod polygon;
mod skin;

use rdp::geometry::Batch;
pub use rdp::geometry::{Vertex, Weights};
pub use skin::{CompiledSkin, compile_skin};

/// Three corners, counter-clockwise seen from the front.
pub type Triangle = [Vertex; 3];
/// The same, with the joints that move each corner.
pub type SkinTriangle = [(Vertex, Weights); 3];

/// Whether triangles may be drawn in another order than they are given in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// They may: the depth buffer sorts them out, or they do not overlap.
    Any,
    /// They may not: later ones are painted over earlier ones.
    Given,
}

/// Why a model gives no mesh.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Nothing would be drawn.
    #[error("it has no triangles")]
    Empty,
    /// The RDP could not step across the texture.
    #[error("the triangle at {0:?} spans 1,024 texels or more")]
    TextureSpan([i16; 3]),
    /// A number does not fit in a vertex.
    #[error("in the part `{part}`, {what} of {value} is out of range")]
    OutOfRange {
        /// The object's name.
        part: String,
        /// What the number is.
        what: &'static str,
        /// The number, in mesh units or texels.
        value: f32,
    },
    /// Whole coordinates would change its shape.
    #[error(
        "it is only {0} units across, and coordinates are rounded to whole units: make it larger"
    )]
    TooSmall(f32),
    /// Triangles that lie together follow too many joints.
    #[error("the triangles near {0:?} follow more joints than can be mixed at once")]
    TooManyJoints([i16; 3]),
    /// The file cannot be opened.
    #[error(transparent)]
    File(#[from] std::io::Error),
    /// It is not text, or not this kind of text.
    #[error("it is not an OBJ file")]
    NotObj,
    /// A line of the file is at fault.
    #[error("line {line}: {cause}")]
    Line {
        /// Counted from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
}

/// A mesh, ready to be stored among the assets at a multiple of 8 bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Compiled {
    /// The mesh.
    pub bytes: Vec<u8>,
    /// The least and the greatest coordinate along each axis.
    pub bounds: [[i16; 3]; 2],
    /// How many triangles it has.
    pub triangles: usize,
    /// How many vertices the RSP transforms for it.
    pub vertices: usize,
}

/// Merges equal vertices, leaves out triangles with two corners in one place, and gathers the
/// rest into compact batches that share as many vertices as they can.
pub fn compile(triangles: &[Triangle], order: Order) -> Result<Compiled, Error> {
    let unweighted = |triangle: &Triangle| triangle.map(|vertex| (vertex, Weights::default()));
    let triangles = drawable(triangles.iter().map(unweighted))?;
    let batches = batches::gather(&triangles, order);
    let mut bytes = Vec::new();
    for (index, gathered) in batches.iter().enumerate() {
        let batch = Batch::new(&gathered.vertices, &gathered.triangles);
        let batch = batch.expect("gathering keeps to a batch's limits");
        let mut words = vec![0; batch.words()];
        batch.write(index + 1 == batches.len(), &mut words);
        bytes.extend(words.into_iter().flat_map(u64::to_be_bytes));
    }
    let positions = || triangles.as_flattened().iter().map(|(vertex, _)| vertex.position);
    let bound = |pick: fn(i16, i16) -> i16| {
        let merge = |a: [i16; 3], b: [i16; 3]| [0, 1, 2].map(|axis| pick(a[axis], b[axis]));
        positions().fold(triangles[0][0].0.position, merge)
    };
    Ok(Compiled {
        bytes,
        bounds: [bound(i16::min), bound(i16::max)],
        triangles: triangles.len(),
        vertices: batches.iter().map(|batch| batch.vertices.len()).sum(),
    })
}

/// Leaves out triangles that have two corners together in every pose.
fn drawable(triangles: impl Iterator<Item = SkinTriangle>) -> Result<Vec<SkinTriangle>, Error> {
    let has_area = |triangle: &SkinTriangle| {
        let [a, b, c] = triangle.map(|(vertex, weights)| (vertex.position, weights));
        a != b && b != c && c != a
    };
    let triangles: Vec<_> = triangles.filter(has_area).collect();
    match triangles.iter().find(|triangle| spans_too_much(triangle)) {
        Some([(vertex, _), ..]) => Err(Error::TextureSpan(vertex.position)),
        None if triangles.is_empty() => Err(Error::Empty),
        None => Ok(triangles),
    }
}

fn spans_too_much([(a, _), (b, _), (c, _)]: &SkinTriangle) -> bool {
    [(a, b), (b, c), (c, a)]
        .iter()
        .any(|(from, to)| (0..2).any(|axis| from.texel[axis].checked_sub(to.texel[axis]).is_none()))
}
