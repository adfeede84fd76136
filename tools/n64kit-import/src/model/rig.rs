//! Parts what stays still from what moves, and brings both into the model's own space.

use super::scene::*;
use anyhow::{Result, ensure};
use glam::{Mat4, Vec3};

/// The most nodes, and the most joints, that the kit's `model/animation.rs` has room for.
pub const MOST_JOINTS: usize = 128;
/// Each animation is tried at so many moments, to see how far it takes things.
const MOMENTS: u16 = 48;
/// A joint must stretch less than 4 times, and may do more between those moments than at them.
const MOST_STRETCH: f32 = 2.5;

/// All in metres.
#[derive(Default)]
pub struct Rig {
    pub still: Vec<Face>,
    /// Their shares are of `joints`.
    pub moving: Vec<Face>,
    pub joints: Vec<Joint>,
    /// The scene's nodes that the console needs, parents first.
    pub nodes: Vec<usize>,
    /// How far from the origin a pose takes a vertex, or a joint its origin.
    pub reach: f32,
}

impl Rig {
    pub fn new(scene: &Scene) -> Result<Self> {
        let mut is_moved = vec![false; scene.nodes.len()];
        for track in scene.animations.iter().flat_map(|animation| &animation.tracks) {
            is_moved[track.node] = true;
        }
        let moves = |joint: &Joint| scene.ancestry(joint.node).any(|node| is_moved[node]);
        let moments = scene.animations.iter().flat_map(|animation| {
            let part = animation.seconds / f32::from(MOMENTS);
            (0..=MOMENTS).map(move |moment| Some((animation, f32::from(moment) * part)))
        });
        let poses: Vec<_> = [None].into_iter().chain(moments).map(|at| scene.pose(at)).collect();

        let mut rig = Self::default();
        for object in &scene.objects {
            if object.joints.iter().any(moves) {
                rig.add_moving(object, &poses);
            } else {
                rig.still.extend(object.posed(&object.joint_matrices(&poses[0])));
            }
        }
        if !scene.animations.is_empty() {
            rig.choose_nodes(scene)?;
        }
        let positions = rig.still.iter().chain(&rig.moving).flat_map(|face| &face.corners);
        let is_sound =
            positions.into_iter().all(|corner| corner.position.abs().cmplt(Vec3::splat(1e9)).all());
        ensure!(is_sound && rig.reach < 1e9, "its nodes take it out of all range");
        Ok(rig)
    }

    /// Its vertices are stored as its first joint leaves them at rest. That takes in whatever
    /// scale the file was made at, so what is left for the joints to do is little but turning.
    fn add_moving(&mut self, object: &Object, poses: &[Vec<Mat4>]) {
        let mut boxes: Vec<Option<[Vec3; 2]>> = vec![None; object.joints.len()];
        for corner in object.corners() {
            for (joint, _) in corner.shares.iter() {
                let [least, most] = boxes[joint].unwrap_or([corner.position; 2]);
                boxes[joint] = Some([least.min(corner.position), most.max(corner.position)]);
            }
        }
        let used =
            || object.joints.iter().zip(&boxes).filter_map(|(joint, held)| Some((joint, (*held)?)));
        let matrices = || {
            let posed = |(joint, held): (&Joint, _)| {
                let Joint { node, bind } = *joint;
                poses.iter().map(move |pose| (pose[node] * bind, held))
            };
            used().flat_map(posed)
        };
        let at_rest = poses[0][object.joints[0].node] * object.joints[0].bind;
        let mut stored = if at_rest.determinant().abs() > 1e-20 { at_rest } else { Mat4::IDENTITY };
        let undone = stored.inverse();
        let stretch = |matrix: Mat4| {
            let axes = [matrix.x_axis, matrix.y_axis, matrix.z_axis];
            axes.map(|axis| axis.truncate().length()).into_iter().fold(0.0, f32::max)
        };
        let most = matrices().map(|(matrix, _)| stretch(matrix * undone)).fold(0.0, f32::max);
        if most > MOST_STRETCH || (1e-9..0.5).contains(&most) {
            stored = Mat4::from_scale(Vec3::splat(most)) * stored;
        }
        let undone = stored.inverse();

        for (matrix, [least, most]) in matrices() {
            let centre = matrix.transform_point3((least + most) / 2.0).length();
            let axes = [matrix.x_axis, matrix.y_axis, matrix.z_axis];
            let sides = axes.iter().zip((most - least).to_array());
            let across: f32 = sides.map(|(axis, side)| (*axis * side).length_squared()).sum();
            let origin = (matrix * undone).w_axis.truncate().length();
            self.reach = self.reach.max(centre + across.sqrt() / 2.0).max(origin);
        }
        // Meshes that share a skeleton share its joints.
        let mut number = |(joint, held): (&Joint, &Option<_>)| {
            let joint = Joint { bind: joint.bind * undone, ..*joint };
            let is_same = |other: &Joint| other.node == joint.node && other.bind == joint.bind;
            let known = if held.is_some() { self.joints.iter().position(is_same) } else { Some(0) };
            known.unwrap_or_else(|| {
                self.joints.push(joint);
                self.joints.len() - 1
            })
        };
        let numbers: Vec<_> = object.joints.iter().zip(&boxes).map(&mut number).collect();
        let mover = Mover::new(stored);
        for face in &object.faces {
            let mut face = face.moved(|_| &mover);
            for (joint, _) in face.corners.iter_mut().flat_map(|corner| &mut corner.shares.0) {
                *joint = numbers[usize::from(*joint)] as u16;
            }
            self.moving.push(face);
        }
    }

    /// All of them if there is room, as a game may fasten things to any.
    fn choose_nodes(&mut self, scene: &Scene) -> Result<()> {
        let mut is_needed = vec![scene.nodes.len() <= MOST_JOINTS; scene.nodes.len()];
        for node in self.joints.iter().flat_map(|joint| scene.ancestry(joint.node)) {
            is_needed[node] = true;
        }
        self.nodes = (0..scene.nodes.len()).filter(|&node| is_needed[node]).collect();
        // The first node is not the file's.
        let count = self.joints.len().max(self.nodes.len().saturating_sub(1));
        ensure!(
            count < MOST_JOINTS,
            "{count} bones and objects move it, and the most is {}. Blender can export the \
             deformation bones only",
            MOST_JOINTS - 1
        );
        Ok(())
    }
}
