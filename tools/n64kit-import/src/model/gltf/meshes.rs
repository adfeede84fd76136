//! A glTF file's triangles.

use super::buffers::Buffers;
use super::materials::{Materials, Paint};
use crate::model::scene::*;
use anyhow::{Context, Result, ensure};
use glam::{Vec2, Vec3, Vec4};
use gltf::mesh::Mode;
use gltf::{Accessor, Primitive, Semantic};

/// The faces of a node's mesh. `joints` is how many its skin has, if it has one.
pub fn faces(
    node: &gltf::Node,
    mesh: &gltf::Mesh,
    joints: Option<usize>,
    buffers: &Buffers,
    materials: &mut Materials,
    scene: &mut Scene,
) -> Result<Vec<Face>> {
    let mut faces = Vec::new();
    for primitive in mesh.primitives() {
        let positions = primitive.get(&Semantic::Positions).context("it has no positions")?;
        let vertices = Vertices { primitive: &primitive, buffers, count: positions.count() };
        let Some(triangles) = vertices.triangles()? else {
            scene.warn("loose lines and points are not drawn");
            continue;
        };
        check_triangles(faces.len() + triangles.len())?;
        let paint = materials.paint(&primitive, scene)?;
        let mut corners = vertices.corners(&paint)?;
        if primitive.morph_targets().len() > 0 {
            scene.warn("shape keys stay as they were set when it was exported");
            vertices.morph(node.weights().or(mesh.weights()).unwrap_or_default(), &mut corners)?;
        }
        if let Some(joints) = joints {
            vertices.share_out(joints, &mut corners, scene)?;
        }
        for triangle in triangles {
            let mut face =
                Face { material: paint.material, corners: triangle.map(|at| corners[at]) };
            let flat = face.area().normalize_or_zero();
            for corner in &mut face.corners {
                corner.normal = corner.normal.normalize_or(flat);
            }
            faces.push(face);
        }
    }
    Ok(faces)
}

struct Vertices<'a> {
    primitive: &'a Primitive<'a>,
    buffers: &'a Buffers,
    count: usize,
}

impl Vertices<'_> {
    /// A value for each vertex, if there is an accessor.
    fn read<const PARTS: usize>(
        &self,
        what: &str,
        accessor: Option<Accessor>,
        allowed: &[usize],
    ) -> Result<Option<Vec<[f32; PARTS]>>> {
        let Some(accessor) = accessor else { return Ok(None) };
        ensure!(accessor.count() == self.count, "it has not as many {what} as vertices");
        self.buffers.numbers(&accessor, allowed).map(Some).with_context(|| format!("its {what}"))
    }

    /// `None` for lines and points.
    fn triangles(&self) -> Result<Option<Vec<[usize; 3]>>> {
        let order: Vec<usize> = match self.primitive.indices() {
            Some(indices) => {
                let indices = self.buffers.numbers::<1>(&indices, &[1]).context("its indices")?;
                indices.into_iter().map(|[index]| index as usize).collect()
            }
            None => check_triangles(self.count / 3).map(|()| (0..self.count).collect())?,
        };
        ensure!(
            order.iter().all(|&index| index < self.count),
            "a face names a vertex that is not there"
        );
        let later = 2..order.len();
        Ok(Some(match self.primitive.mode() {
            Mode::Triangles => {
                ensure!(order.len().is_multiple_of(3), "its last triangle lacks a corner");
                order.as_chunks().0.to_vec()
            }
            Mode::TriangleStrip => later
                .map(|at| [order[at - 2 + at % 2], order[at - 1 - at % 2], order[at]])
                .collect(),
            Mode::TriangleFan => later.map(|at| [order[0], order[at - 1], order[at]]).collect(),
            Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => return Ok(None),
        }))
    }

    /// Normals are zero where the file has none.
    fn corners(&self, paint: &Paint) -> Result<Vec<Corner>> {
        let get = |meaning| self.primitive.get(&meaning);
        let positions = self.read::<3>("positions", get(Semantic::Positions), &[3])?;
        let normals = self.read::<3>("normals", get(Semantic::Normals), &[3])?;
        let colors = self.read::<4>("colours", get(Semantic::Colors(0)), &[3, 4])?;
        let mapped = paint.mapping.and_then(|(set, _)| get(Semantic::TexCoords(set)));
        let places = self.read::<2>("texture coordinates", mapped, &[2])?;
        let corner = |(at, position): (usize, [f32; 3])| Corner {
            position: position.into(),
            normal: normals.as_ref().map_or(Vec3::ZERO, |normals| normals[at].into()),
            color: for_the_screen(
                paint.color * colors.as_ref().map_or(Vec4::ONE, |all| all[at].into()),
            ),
            texture: (places.as_ref().zip(paint.mapping))
                .map_or(Vec2::ZERO, |(places, (_, moved))| {
                    moved.transform_point2(places[at].into())
                }),
            shares: Shares::RIGID,
        };
        Ok(positions.into_iter().flatten().enumerate().map(corner).collect())
    }

    fn morph(&self, amounts: &[f32], corners: &mut [Corner]) -> Result<()> {
        for (target, &amount) in self.primitive.morph_targets().zip(amounts) {
            let moves = self.read::<3>("shape keys", target.positions(), &[3])?.unwrap_or_default();
            let turns = self.read::<3>("shape keys", target.normals(), &[3])?.unwrap_or_default();
            for (corner, moved) in corners.iter_mut().zip(moves) {
                corner.position += Vec3::from(moved) * amount;
            }
            for (corner, turned) in corners.iter_mut().zip(turns) {
                corner.normal += Vec3::from(turned) * amount;
            }
        }
        Ok(())
    }

    fn share_out(&self, joints: usize, corners: &mut [Corner], scene: &mut Scene) -> Result<()> {
        let mut sets = Vec::new();
        for set in 0.. {
            let numbers =
                self.read::<4>("joints", self.primitive.get(&Semantic::Joints(set)), &[4])?;
            let weights =
                self.read::<4>("weights", self.primitive.get(&Semantic::Weights(set)), &[4])?;
            let Some(both) = numbers.zip(weights) else { break };
            sets.push(both);
        }
        for (at, corner) in corners.iter_mut().enumerate() {
            let given =
                sets.iter().flat_map(|(numbers, weights)| numbers[at].into_iter().zip(weights[at]));
            let given =
                given.filter(|each| each.1 > 0.0).map(|(joint, share)| (joint as usize, share));
            ensure!(
                given.clone().all(|each| each.0 < joints),
                "a vertex names a joint that is not there"
            );
            if given.clone().count() > Shares::RIGID.0.len() {
                scene.warn("a vertex follows only the eight joints that weigh most on it");
            }
            match Shares::new(given) {
                Some(shares) => corner.shares = shares,
                None => scene.warn("vertices that have no weights follow their skin's first joint"),
            }
        }
        Ok(())
    }
}
