//! Cuts a face of any shape into triangles.

use rdp::geometry::Vector;

/// The triangles of the polygon with these corners, of which there are at least three. They run
/// the same way round as it does.
pub fn triangulate(corners: &[Vector]) -> Vec<[usize; 3]> {
    let area = |[a, b, c]: [usize; 3]| (corners[b] - corners[a]).cross(corners[c] - corners[a]);
    let fan: Vec<_> = (2..corners.len()).map(|last| [0, last - 1, last]).collect();
    let normal = fan.iter().fold(Vector::ZERO, |sum, &triangle| sum + area(triangle));
    if fan.iter().all(|&triangle| area(triangle).dot(normal) >= 0.0) {
        return fan;
    }

    // Seen along the axis that it faces most.
    let sizes = <[f32; 3]>::from(normal).map(f32::abs);
    let axis = (0..3).max_by(|&a, &b| sizes[a].total_cmp(&sizes[b])).unwrap_or(0);
    let flat = corners.iter().map(|&corner| {
        let parts = <[f32; 3]>::from(corner);
        [1, 2].map(|step| f64::from(parts[(axis + step) % 3]))
    });
    let mut numbers: Vec<usize> = Vec::new();
    earcut::Earcut::new().earcut(flat, &[], &mut numbers);
    let facing_out = |&[a, b, c]: &[usize; 3]| {
        if area([a, b, c]).dot(normal) < 0.0 { [a, c, b] } else { [a, b, c] }
    };
    numbers.as_chunks().0.iter().map(facing_out).collect()
}
