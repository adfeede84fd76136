//! A model as both readers give it: in metres and floats, with nothing of the console in it yet.

use super::animation::Animation;
use crate::picture::Image;
use anyhow::{Result, bail, ensure};
use glam::{Mat3, Mat4, Quat, Vec2, Vec3, Vec4};
use rdp::Wrap;

/// Far more than the console draws in a second, and a megabyte or more of its RAM.
const MOST_TRIANGLES: usize = 65_536;

#[derive(Default)]
pub struct Scene {
    /// Each comes after its parent. The first is the parent of all that have no other.
    pub nodes: Vec<Node>,
    pub objects: Vec<Object>,
    pub materials: Vec<Material>,
    /// Each with the name to call it by in messages.
    pub images: Vec<(String, Image)>,
    pub animations: Vec<Animation>,
    pub warnings: Vec<String>,
}

#[derive(Clone)]
pub struct Node {
    pub name: String,
    pub parent: Option<usize>,
    /// Its translation, rotation and scale within its parent, where no animation says otherwise.
    pub rest: [Vec4; 3],
}

pub const TRANSLATION: usize = 0;
pub const ROTATION: usize = 1;
pub const SCALE: usize = 2;

/// Triangles, and what moves them. A rigid object has one joint: its own node.
pub struct Object {
    pub node: usize,
    pub joints: Vec<Joint>,
    pub faces: Vec<Face>,
}

#[derive(Clone, Copy)]
pub struct Joint {
    pub node: usize,
    /// From the vertices' space to the node's.
    pub bind: Mat4,
}

#[derive(Clone, Copy)]
pub struct Face {
    pub material: usize,
    pub corners: [Corner; 3],
}

#[derive(Clone, Copy)]
pub struct Corner {
    pub position: Vec3,
    pub normal: Vec3,
    /// As a screen shows it, with its material's colour in it.
    pub color: Vec4,
    /// From 0 to 1 across and down the texture.
    pub texture: Vec2,
    pub shares: Shares,
}

/// Places among the object's joints, each with its share: the largest first, and adding up to 1.
#[derive(Clone, Copy)]
pub struct Shares(pub [(u16, f32); rdp::geometry::Weights::MOST_JOINTS]);

/// All of a material but its colour.
#[derive(Clone, Copy, PartialEq)]
pub struct Material {
    pub texture: Option<TextureUse>,
    pub alpha: AlphaUse,
    pub is_two_sided: bool,
    pub is_lit: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct TextureUse {
    pub image: usize,
    pub wrap: [Wrap; 2],
    pub is_filtered: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AlphaUse {
    Ignored,
    /// What has less than this is not drawn.
    Cutoff(f32),
    Blended,
}

impl Material {
    pub const PLAIN: Self =
        Self { texture: None, alpha: AlphaUse::Ignored, is_two_sided: false, is_lit: true };
}

impl Node {
    pub fn new(name: &str, parent: Option<usize>) -> Self {
        Self { name: name.into(), parent, rest: [Vec4::ZERO, Vec4::W, Vec3::ONE.extend(0.0)] }
    }
}

impl Object {
    pub fn rigid(node: usize, faces: Vec<Face>) -> Self {
        Self { node, joints: vec![Joint { node, bind: Mat4::IDENTITY }], faces }
    }

    pub fn corners(&self) -> impl Iterator<Item = &Corner> {
        self.faces.iter().flat_map(|face| &face.corners)
    }

    /// What each joint does to a vertex, given where every node is.
    pub fn joint_matrices(&self, nodes: &[Mat4]) -> Vec<Mat4> {
        self.joints.iter().map(|joint| nodes[joint.node] * joint.bind).collect()
    }

    /// Its faces, as the joints' matrices leave them.
    pub fn posed(&self, joints: &[Mat4]) -> impl Iterator<Item = Face> {
        let movers: Vec<_> = joints.iter().map(|&matrix| Mover::new(matrix)).collect();
        self.faces.iter().map(move |face| face.moved(|joint| &movers[joint]))
    }
}

/// A matrix, and what it does to normals and to the sides of a face.
pub struct Mover {
    matrix: Mat4,
    for_normals: Mat3,
    is_mirrored: bool,
}

impl Mover {
    pub fn new(matrix: Mat4) -> Self {
        // Unlike the inverse, these exist even for an object that has been flattened.
        let Mat3 { x_axis: x, y_axis: y, z_axis: z } = Mat3::from_mat4(matrix);
        let is_mirrored = x.cross(y).dot(z) < 0.0;
        let cofactors = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
        Self { matrix, for_normals: if is_mirrored { -cofactors } else { cofactors }, is_mirrored }
    }
}

impl Face {
    pub fn moved<'a>(&self, mover: impl Fn(usize) -> &'a Mover) -> Self {
        let mut corners = self.corners.map(|corner| {
            let (mut position, mut normal) = (Vec3::ZERO, Vec3::ZERO);
            for (joint, share) in corner.shares.iter() {
                position += mover(joint).matrix.transform_point3(corner.position) * share;
                normal += mover(joint).for_normals * corner.normal * share;
            }
            Corner { position, normal: normal.normalize_or_zero(), ..corner }
        });
        if mover(corners[0].shares.0[0].0.into()).is_mirrored {
            corners.swap(1, 2);
        }
        Self { corners, ..*self }
    }

    /// Along its normal, and as long as its area is large.
    pub fn area(&self) -> Vec3 {
        let [a, b, c] = self.corners.map(|corner| corner.position);
        (b - a).cross(c - a) / 2.0
    }
}

impl Shares {
    pub const RIGID: Self = {
        let mut shares = [(0, 0.0); _];
        shares[0].1 = 1.0;
        Self(shares)
    };

    /// The largest of these, made to add up to 1. `None` if there is nothing to share out.
    pub fn new(given: impl Iterator<Item = (usize, f32)>) -> Option<Self> {
        let mut all: Vec<(u16, f32)> = Vec::new();
        for (joint, share) in given.filter(|(_, share)| *share > 1e-6) {
            match all.iter_mut().find(|each| usize::from(each.0) == joint) {
                Some(each) => each.1 += share,
                None => all.push((joint as u16, share)),
            }
        }
        all.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        all.resize(Self::RIGID.0.len(), (0, 0.0));
        let sum: f32 = all.iter().map(|each| each.1).sum();
        (sum > 0.0).then(|| Self(std::array::from_fn(|index| (all[index].0, all[index].1 / sum))))
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, f32)> {
        self.0.iter().take_while(|each| each.1 > 0.0).map(|&(joint, share)| (joint.into(), share))
    }
}

impl Scene {
    pub fn new() -> Self {
        Self { nodes: vec![Node::new("", None)], ..Self::default() }
    }

    pub fn warn(&mut self, warning: impl Into<String>) {
        let warning = warning.into();
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Where every node is: at rest, or so many seconds into an animation.
    pub fn pose(&self, playing: Option<(&Animation, f32)>) -> Vec<Mat4> {
        let mut locals: Vec<_> = self.nodes.iter().map(|node| node.rest).collect();
        if let Some((animation, seconds)) = playing {
            for track in &animation.tracks {
                locals[track.node][track.property] = track.at(seconds);
            }
        }
        let mut placed: Vec<Mat4> = Vec::new();
        for (node, [translation, rotation, scale]) in self.nodes.iter().zip(locals) {
            let (scale, rotation) = (scale.truncate(), Quat::from_vec4(rotation));
            let local =
                Mat4::from_scale_rotation_translation(scale, rotation, translation.truncate());
            placed.push(node.parent.map_or(local, |parent| placed[parent] * local));
        }
        placed
    }

    pub fn faces_at_rest(&self) -> Vec<Face> {
        let nodes = self.pose(None);
        let posed =
            |object: &Object| object.posed(&object.joint_matrices(&nodes)).collect::<Vec<_>>();
        self.objects.iter().flat_map(posed).collect()
    }

    /// The node, its parent, and so on.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }

    /// The names of the nodes that have triangles.
    pub fn object_names(&self) -> Vec<&str> {
        self.objects.iter().map(|object| &*self.nodes[object.node].name).collect()
    }

    /// Keeps only the named object and its children, and moves its origin to the model's.
    pub fn keep_only(&mut self, name: &str) -> Result<()> {
        let Some(chosen) = self.nodes.iter().position(|node| node.name == name) else {
            bail!("it has no object `{name}`; it has {}", listed(&self.object_names()));
        };
        let mut objects = std::mem::take(&mut self.objects);
        objects.retain(|object| self.ancestry(object.node).any(|node| node == chosen));
        self.objects = objects;
        self.nodes[0].rest[TRANSLATION] = -self.pose(None)[chosen].w_axis.truncate().extend(0.0);
        Ok(())
    }

    pub fn scale(&mut self, factor: f32) {
        self.nodes[0].rest[TRANSLATION] *= factor;
        self.nodes[0].rest[SCALE] *= factor;
    }
}

pub fn check_triangles(count: usize) -> Result<()> {
    ensure!(
        count <= MOST_TRIANGLES,
        "it has over {MOST_TRIANGLES} triangles, and the console draws a few thousand in a frame: \
         simplify it, as Blender's Decimate modifier does"
    );
    Ok(())
}

/// The least and the greatest corner of the box round these faces.
pub fn bounds(faces: &[Face]) -> [Vec3; 2] {
    let positions = || faces.iter().flat_map(|face| &face.corners).map(|corner| corner.position);
    [positions().fold(Vec3::INFINITY, Vec3::min), positions().fold(Vec3::NEG_INFINITY, Vec3::max)]
}

/// Names for a message: the first few, and how many more there are.
pub fn listed(names: &[&str]) -> String {
    const MOST: usize = 12;
    let shown: Vec<_> = names.iter().take(MOST).map(|name| format!("{name:?}")).collect();
    match names.len().saturating_sub(MOST) {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// An amount of light as a screen shows it: sRGB.
pub fn for_the_screen(light: Vec4) -> Vec4 {
    let shown = |part: f32| match part.clamp(0.0, 1.0) {
        part @ ..=0.003_130_8 => 12.92 * part,
        part => 1.055 * part.powf(1.0 / 2.4) - 0.055,
    };
    Vec4::new(shown(light.x), shown(light.y), shown(light.z), light.w)
}
