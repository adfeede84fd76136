//! How much a view spends. What is past a count is drawn in a cheaper form, or is mere decoration.

use super::hero::Build;

pub struct Detail {
    /// The view's own hero, the others, and their reflections.
    pub own_hero: Build,
    pub other_heroes: Build,
    pub reflections: Build,
    /// Guns and troopers in their fine models.
    pub fine_guns: usize,
    pub fine_troopers: usize,
    /// Shadows of walls and small things, round posts, bent flakes, motes in the air.
    pub trimmings: bool,
    pub props: usize,
    /// Mirrors that reflect, and the troopers that each shows.
    pub mirrors: usize,
    pub reflected_troopers: usize,
    /// Sparks, flames and puffs of smoke.
    pub sprites: usize,
    /// The sum of their squared radii. Blending is slow, and sixteen blasts at once would cover the
    /// picture several times.
    pub sprite_area: i32,
    /// The maze is a plan of plain walls, seen from the help view's height.
    pub plan: bool,
    /// How far the camera rises, of 256, before it is.
    plan_from: i32,
}

const WHOLE: Detail = Detail {
    own_hero: Build::Fine,
    other_heroes: Build::Fine,
    reflections: Build::Fine,
    fine_guns: 3,
    fine_troopers: 16,
    trimmings: true,
    props: 8,
    mirrors: 3,
    reflected_troopers: 4,
    sprites: 56,
    sprite_area: 330_000,
    plan: false,
    plan_from: 70,
};
/// One view of several heroes.
const SHARED: Detail =
    Detail { reflections: Build::Jointed, fine_guns: 1, fine_troopers: 0, ..WHOLE };
const HALF: Detail = Detail {
    other_heroes: Build::Jointed,
    reflections: Build::Armless,
    props: 4,
    mirrors: 2,
    sprites: 24,
    plan_from: 30,
    ..SHARED
};
const QUARTER: Detail = Detail {
    own_hero: Build::Jointed,
    other_heroes: Build::Armless,
    reflections: Build::Body,
    fine_guns: 0,
    trimmings: false,
    props: 2,
    mirrors: 1,
    reflected_troopers: 2,
    sprites: 8,
    sprite_area: 150_000,
    plan_from: 12,
    ..HALF
};
const PLAN: Detail = Detail { props: 0, mirrors: 0, sprites: 4, plan: true, ..QUARTER };

impl Detail {
    /// For one of `views` views of a game of `players`, whose camera has risen that far.
    pub fn choose(views: usize, players: usize, risen: i32) -> &'static Self {
        let detail = match (views, players) {
            (1, 1) => &WHOLE,
            (1, _) => &SHARED,
            (2, _) => &HALF,
            _ => &QUARTER,
        };
        if risen > detail.plan_from { &PLAN } else { detail }
    }
}
