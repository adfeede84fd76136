//! Area and zone culling, and the fade that hides their edge.
//!
//! Culling keeps a block of whole zones, which jumps as the player crosses a zone's edge. What is
//! drawn must not jump with it, so everything has faded out by the least distance that the block is
//! sure to reach. That distance is the larger of `|dx|` and `|dz|`: the fade is a square, and a wall
//! that crosses it can be cut straight across.

use core::ops::Range;

use crate::game::{Map, Point, Rect, ZONE, Zone};

/// How deep the band is in which things fade.
pub const FADE_DEPTH: i32 = 100;

/// The zones that survive culling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ZoneBlock {
    pub areas: Range<u8>,
    pub columns: Range<u8>,
}

impl ZoneBlock {
    /// The block around a player. In play `reach` is one zone; the help view widens it.
    pub fn around(map: Map, player: Point, reach: i32) -> Self {
        let (zone, each_side) = (map.zone_at(player), (reach as u32).div_ceil(ZONE as u32) as u8);
        let keep =
            |own: u8, count: u8| own.saturating_sub(each_side)..count.min(own + each_side + 1);
        // Area culling, and then zone culling of the areas that are left.
        let areas = keep(zone.area, map.areas());
        let columns = keep(zone.column, map.zone_columns());
        Self { areas, columns }
    }

    /// The ground that it covers.
    pub fn bounds(&self, map: Map) -> Rect {
        let first = map.zone_bounds(Zone { column: self.columns.start, area: self.areas.start });
        let last = map.zone_bounds(Zone { column: self.columns.end - 1, area: self.areas.end - 1 });
        Rect { east: last.east, south: last.south, ..first }
    }
}

/// The square around a player outside which nothing is seen.
#[derive(Clone, Copy, Debug)]
pub struct Fade {
    pub x: i32,
    pub z: i32,
    /// Everything is gone by this distance.
    pub reach: i32,
}

impl Fade {
    /// How much is left of a thing there: from 255, all of it, to 0.
    #[inline]
    pub fn at(&self, x: i32, z: i32) -> u8 {
        self.at_distance((x - self.x).abs().max((z - self.z).abs()))
    }

    /// The same, that far off along one axis.
    #[inline(always)]
    pub fn at_distance(&self, distance: i32) -> u8 {
        match self.reach - distance.abs() {
            FADE_DEPTH.. => u8::MAX,
            ..=0 => 0,
            left => ((left * (0xFF_FF / FADE_DEPTH)) >> 8) as u8,
        }
    }

    /// The square that lies `margin` beyond the reach.
    pub const fn square(&self, margin: i32) -> Rect {
        Rect { west: self.x, north: self.z, east: self.x, south: self.z }.grown(self.reach + margin)
    }
}

/// The ground that two rectangles share; its edges cross if there is none.
pub fn overlap(one: Rect, other: Rect) -> Rect {
    Rect {
        west: one.west.max(other.west),
        north: one.north.max(other.north),
        east: one.east.min(other.east),
        south: one.south.min(other.south),
    }
}

#[cfg(test)]
mod tests {
    use std::{format, string::String, vec::Vec};

    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    const STANDARD: Map = Map { columns: 10, rows: 10 };

    fn zones(areas: Range<u8>, columns: Range<u8>) -> Vec<Zone> {
        areas.flat_map(|area| columns.clone().map(move |column| Zone { column, area })).collect()
    }

    fn drawn_from(x: i32, z: i32) -> String {
        let block = ZoneBlock::around(STANDARD, Point::from_units(x, z), ZONE);
        zones(block.areas, block.columns).iter().map(|zone| format!("{zone} ")).collect()
    }

    #[test]
    fn from_b3_nine_zones_are_drawn() {
        assert_eq!(drawn_from(0, -1200), "A2 A3 A4 B2 B3 B4 C2 C3 C4 ");
    }

    #[test]
    fn from_a1_four_zones_are_drawn() {
        assert_eq!(drawn_from(-2700, -2700), "A1 A2 B1 B2 ");
    }

    #[test]
    fn nothing_within_1100_is_faded_and_nothing_is_left_at_1200() {
        let fade = Fade { x: 50, z: -70, reach: ZONE };
        assert_eq!(fade.at(50 + 1100, -70 - 1100), 255);
        assert_eq!(fade.at(50, -70 + 1150), 127);
        assert_eq!(fade.at(50 - 1200, -70), 0);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9), ..ProptestConfig::default() })]

        #[test]
        fn culling_keeps_what_brute_force_keeps_and_all_that_the_fade_shows(
            columns in 2..=32u8,
            rows in 2..=32u8,
            (across, down) in (0..19_200, 0..19_200),
            reach in prop_oneof![Just(ZONE), ZONE..4 * ZONE],
        ) {
            let map = Map { columns, rows };
            let ground = map.bounds();
            let (x, z) = (ground.west + across % (2 * ground.east), ground.north + down % (2 * ground.south));
            let player = Point::from_units(x, z);
            let block = ZoneBlock::around(map, player, reach);

            let own = map.zone_at(player);
            let mut near = zones(0..map.areas(), 0..map.zone_columns());
            near.retain(|zone| {
                let apart = zone.area.abs_diff(own.area).max(zone.column.abs_diff(own.column));
                (i32::from(apart) - 1) * ZONE < reach
            });
            prop_assert_eq!(zones(block.areas.clone(), block.columns.clone()), near);

            let shown = overlap(Fade { x, z, reach }.square(0), ground);
            prop_assert_eq!(overlap(shown, block.bounds(map)), shown);
        }
    }
}
