//! The tile index against brute force.

use flakehouse::game::tiles::TileIndex;
use flakehouse::game::{Map, Point, Rect};
use proptest::prelude::*;

#[test]
fn a_search_measures_only_what_its_rings_hold() {
    let mut index = TileIndex::<50>::new();
    index.reset(Rect { west: 0, north: 0, east: 1000, south: 1000 }, 100);
    let near = [(400, 360), (290, 310), (210, 490)];
    let just_outside = [(199, 350), (500, 350), (350, 199), (350, 500)];
    let far = (0..43).map(|nth| (20 * nth, 800));
    for (id, (x, z)) in near.into_iter().chain(just_outside).chain(far).enumerate() {
        index.place(id, Point::from_units(x, z));
    }
    let searcher = Point::from_units(350, 350);
    assert_eq!(index.around(searcher, 80).count(), 3);
    assert_eq!(sorted(index.within(searcher, 80).map(|near| near.id)), [0, 1]);
    assert_eq!(index.around(searcher, 100).count(), 3);
    // A second ring is searched as soon as the range reaches into it.
    assert_eq!(index.around(searcher, 149).count(), 3);
    assert_eq!(index.around(searcher, 151).count(), 7);
}

fn sorted(ids: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut ids: Vec<usize> = ids.collect();
    ids.sort_unstable();
    ids
}

/// Anywhere on the largest map or a little off it, and often near its edge.
fn place() -> impl Strategy<Value = Point> {
    let along = || prop_oneof![-10_000..10_000, -9700..-9200, 9200..9700];
    (along(), along()).prop_map(|(x, z)| Point::from_units(x, z))
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn the_index_finds_what_brute_force_finds(
        tile_size in prop_oneof![Just(300), 2..2000],
        changes in prop::collection::vec((0..100usize, prop::option::weighted(0.85, place())), 0..300),
        searches in prop::collection::vec((place(), prop_oneof![0..700, 0..25_000]), 12),
    ) {
        let (mut index, mut truth) = (TileIndex::<100>::new(), [None; 100]);
        index.reset(Map { columns: 32, rows: 32 }.bounds(), tile_size);
        for (id, place) in changes {
            truth[id] = place;
            match place {
                Some(place) => index.place(id, place),
                None => index.remove(id),
            }
        }
        for (centre, range) in searches {
            let brute = |test: &dyn Fn(Point) -> bool| sorted((0..100).filter(|&id| truth[id].is_some_and(test)));
            let found = sorted(index.within(centre, range).map(|near| near.id));
            prop_assert_eq!(found, brute(&|place| (place - centre).length_squared() < range * range));
            let rings = (range + tile_size - 1) / tile_size;
            let tile = |length: i32| ((length + 9600) / tile_size).clamp(0, 63);
            let (x, z) = centre.units();
            for near in index.around(centre, range) {
                let apart = |from: i32, offset: i32| (tile(from + offset) - tile(from)).abs();
                prop_assert!(apart(x, near.dx).max(apart(z, near.dz)) <= rings);
            }
            let rect = Rect::around(centre, range);
            prop_assert_eq!(sorted(index.in_rect(rect)), brute(&|place| rect.contains(place)));
        }
    }
}
