//! A glTF file's animations.

use super::buffers::Buffers;
use crate::model::animation::{Animation, Between, Track};
use crate::model::scene::*;
use anyhow::{Context, Result, ensure};
use glam::Vec4;
use gltf::Document;
use gltf::animation::{Channel, Interpolation, Property};

/// `places` has each of the file's nodes' place in the scene.
pub fn add(
    document: &Document,
    places: &[Option<usize>],
    buffers: &Buffers,
    scene: &mut Scene,
) -> Result<()> {
    for given in document.animations() {
        let mut name = given.name().map_or(given.index().to_string(), str::to_owned);
        if scene.animations.iter().any(|other| other.name == name) {
            let other = format!("{name}.{}", given.index());
            scene.warn(format!("a second animation called {name:?} is {other:?}"));
            name = other;
        }
        let mut tracks = Vec::new();
        for channel in given.channels() {
            let property = match channel.target().property() {
                Property::Translation => TRANSLATION,
                Property::Rotation => ROTATION,
                Property::Scale => SCALE,
                Property::MorphTargetWeights => {
                    scene.warn(format!(
                        "the animation {name:?} moves shape keys, which is not shown"
                    ));
                    continue;
                }
            };
            if let Some(node) = places[channel.target().node().index()] {
                let track = track(&channel, node, property, buffers);
                tracks.push(track.with_context(|| format!("the animation {name:?}"))?);
            }
        }

        // Blender's first frame is 1, and a loop would stand still until then.
        let times = || tracks.iter().flat_map(|track| &track.times).copied();
        let start = times().reduce(f32::min).unwrap_or(0.0);
        let seconds = times().fold(start, f32::max) - start;
        tracks.iter_mut().flat_map(|track| &mut track.times).for_each(|time| *time -= start);
        tracks.retain(|track| !track.stays_at_rest(&scene.nodes[track.node]));
        tracks.sort_by_key(|track| track.node);
        scene.animations.push(Animation { name, seconds, tracks });
    }
    Ok(())
}

fn track(channel: &Channel, node: usize, property: usize, buffers: &Buffers) -> Result<Track> {
    let sampler = channel.sampler();
    let times = buffers.numbers::<1>(&sampler.input(), &[1]).context("its times")?.concat();
    ensure!(!times.is_empty() && times.is_sorted(), "its keys are not in the order of their times");
    let values: Vec<Vec4> = if property == ROTATION {
        let values = buffers.numbers::<4>(&sampler.output(), &[4]).context("its rotations")?;
        values.into_iter().map(Vec4::from).collect()
    } else {
        let values = buffers.numbers::<3>(&sampler.output(), &[3]).context("its values")?;
        values.into_iter().map(|[x, y, z]| Vec4::new(x, y, z, 0.0)).collect()
    };
    let (between, each) = match sampler.interpolation() {
        Interpolation::Step => (Between::Steps, 1),
        Interpolation::Linear => (Between::Lines, 1),
        Interpolation::CubicSpline => (Between::Splines, 3),
    };
    ensure!(values.len() == each * times.len(), "it has not as many values as keys");
    Ok(Track { node, property, times, values, between })
}
