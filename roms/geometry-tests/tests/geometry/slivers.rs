//! Triangles so thin that rounding a slope can leave them no area.

use crate::triangles::all;
use crate::{by_microcode, by_reference, list_of};
use geometry_tests::TEXTURED;
use geometry_tests::random::Random;
use rdp::geometry::{Cull, Instance, Matrix, Vertex, View, Viewport};

/// At this distance and 90 degrees, a unit is a quarter of a pixel: the grid that corners are put on.
const DISTANCE: i16 = 480;

/// Corners in quarter pixels, right and down from the middle of the screen.
type Corners = [[i16; 2]; 3];

const PLAIN: Corners = [[0, 0], [40, 0], [0, 40]];
/// Half a square of the grid. The long edge's slope is rounded to -69/128, which is the upper edge's.
const LINE: Corners = [[0, 0], [-69, 128], [-76, 141]];

/// The commands of the microcode and of the reference, for these triangles as one mesh.
fn drawn(triangles: &[Corners]) -> [Vec<u64>; 2] {
    let vertex = |&[x, y]: &[i16; 2]| Vertex { position: [x, -y, -DISTANCE], ..Vertex::default() };
    let vertices: Vec<_> = triangles.as_flattened().iter().map(vertex).collect();
    let corners: Vec<_> = (0..vertices.len() as u8).collect();
    let (list, ()) = list_of(|list| {
        list.set_material(&TEXTURED);
        let encoder = list.geometry();
        let (camera, viewport) = (Matrix::IDENTITY, Viewport::SCREEN);
        encoder.set_view(&View { camera, viewport, field_of_view: 0x4000, near: 100, far: 1000 });
        encoder.set_cull(Cull::None);
        let mesh = encoder.store_mesh(&vertices, corners.as_chunks().0).unwrap();
        encoder.draw_instance(mesh, Instance::at([0; 3]));
    });
    [by_microcode(&list), by_reference(&list)]
}

#[test]
fn a_sliver_that_rounds_to_a_line_is_left_out_and_its_neighbours_are_kept() {
    // Alone, in a small batch, and at each place in a whole group and in the part of one that follows.
    for (count, place) in
        [1, 2, 8, 11].into_iter().flat_map(|count| (0..count).map(move |place| (count, place)))
    {
        let mut triangles: Vec<_> =
            (0..count).map(|index| PLAIN.map(|[x, y]| [x, y + 4 * index])).collect();
        triangles[place as usize] = LINE;
        for commands in drawn(&triangles) {
            validate::check(&commands).unwrap();
            let tops: Vec<_> = all(&commands).iter().map(|triangle| triangle.heights[0]).collect();
            let others = (0..count).filter(|&index| index != place);
            assert_eq!(
                tops,
                others.map(|index| i64::from(DISTANCE + 4 * index)).collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn no_sliver_makes_a_list_invalid_and_most_are_drawn() {
    let random = &mut Random::new(1);
    let mut counts = [0; 2];
    for _ in 0..300 {
        // The middle corner is as near to the long edge as the grid allows, without being on it.
        let mut slivers = std::iter::repeat_with(|| {
            let down = random.pick(&[64, 128, 256, 512, 96, 333]);
            let (height, width) = (down + random.within(1..=300), random.within(-500..=500));
            let across = (f32::from(width) * f32::from(down) / f32::from(height)).round() as i16;
            let area = i32::from(across) * i32::from(height) - i32::from(width) * i32::from(down);
            (1..20).contains(&area.abs()).then_some([
                [0, -400],
                [across, down - 400],
                [width, height - 400],
            ])
        });
        let slivers: Vec<_> = slivers.by_ref().flatten().take(16).collect();
        for (count, commands) in counts.iter_mut().zip(drawn(&slivers)) {
            validate::check(&commands).unwrap_or_else(|fault| panic!("{slivers:?}: {fault}"));
            *count += all(&commands).len();
        }
    }
    assert!(counts.iter().all(|count| (300 * 12..300 * 16).contains(count)), "{counts:?}");
}
