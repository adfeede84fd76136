//! How much a view spends. What is past a count is drawn in a cheaper form, or is mere decoration:
//! no step takes away a wall, a hero, a danger or a flake.

use super::hero::Build;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Posts {
    /// The theme's own.
    Fine,
    Square,
    /// A top and one face.
    Front,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Props {
    All,
    EveryThird,
    None,
}

#[derive(Clone, Copy)]
pub struct Detail {
    /// The view's own hero, the others, and their reflections.
    pub own_hero: Build,
    pub other_heroes: Build,
    pub reflections: Build,
    /// Those that have their fine models.
    pub fine_bosses: u8,
    pub fine_guns: u8,
    pub fine_troopers: u8,
    /// Bent flakes and thick plates.
    pub fine_prizes: bool,
    /// Toys have their trimmings.
    pub fine_toys: bool,
    /// Not only the view's own hero shows through walls.
    pub all_silhouettes: bool,
    /// Heroes are posed afresh only in every second frame, toys are looked for in every fourth, and no wall hides a shot.
    pub takes_turns: bool,
    /// Walls have a theme's two textures by turns, with a post of another between them.
    pub two_walls: bool,
    pub posts: Posts,
    pub props: Props,
    /// Of turrets, troopers, flakes, props and shots.
    pub small_shadows: bool,
    /// Or their reflections, in a polished floor.
    pub wall_shadows: bool,
    /// Heroes and turrets show in a polished floor.
    pub polished_figures: bool,
    /// Lanes and lines of fire are see-through, and heroes and fortresses have shadows.
    pub soft_marks: bool,
    /// Rings on the floor have soft edges, and a blast has a shock wave.
    pub soft_rings: bool,
    /// A fortress's lanes are strips and not darts, and are shown for more than the nearest.
    pub broad_lanes: bool,
    pub all_lanes: bool,
    /// The discs that fill the rings of falling shells.
    pub discs: u8,
    /// Mirrors that reflect, and the troopers that each shows.
    pub mirrors: u8,
    pub reflected_troopers: u8,
    /// The most sparks, flames and puffs of smoke, if there is time for them.
    pub sprites: u8,
    /// The sprites are not only blasts and what guns give off.
    pub sparks: bool,
    /// Dashes lead from switches to their doors, and hurt guns show their health.
    pub hints: bool,
    /// The view has the pixels to show small things.
    pub is_large: bool,
    /// The maze is a plan of plain walls, seen from the help view's height.
    pub plan: bool,
    /// Its toys are flat marks too.
    pub chart: bool,
}

pub const STEPS: usize = 12;
/// The last step that spares the RDP and the RSP much. The one after it is for a CPU that is swamped.
pub const LAST_FOR_GRAPHICS: usize = 10;
/// A quarter starts with little of what the steps before this give up.
pub const FIRST_TO_SPARE_QUARTERS: usize = 8;

/// A view's detail, from the richest to the barest.
pub type Ladder = [Detail; STEPS];

const WHOLE: Detail = Detail {
    own_hero: Build::Fine,
    other_heroes: Build::Fine,
    reflections: Build::Fine,
    fine_bosses: 3,
    fine_guns: 3,
    fine_troopers: 16,
    fine_prizes: true,
    fine_toys: true,
    all_silhouettes: true,
    takes_turns: false,
    two_walls: true,
    posts: Posts::Fine,
    props: Props::All,
    small_shadows: true,
    wall_shadows: true,
    polished_figures: true,
    soft_marks: true,
    soft_rings: true,
    broad_lanes: true,
    all_lanes: true,
    discs: 6,
    mirrors: 3,
    reflected_troopers: 4,
    sprites: 56,
    sparks: true,
    hints: true,
    is_large: true,
    plan: false,
    chart: false,
};
/// One view of several heroes.
const SHARED: Detail =
    Detail { reflections: Build::Jointed, fine_guns: 1, fine_troopers: 0, ..WHOLE };
const HALF: Detail = Detail {
    other_heroes: Build::Jointed,
    reflections: Build::Armless,
    mirrors: 2,
    sprites: 24,
    ..SHARED
};
const QUARTER: Detail = Detail {
    own_hero: Build::Jointed,
    other_heroes: Build::Armless,
    reflections: Build::Body,
    fine_bosses: 0,
    fine_guns: 0,
    fine_prizes: false,
    posts: Posts::Front,
    props: Props::EveryThird,
    small_shadows: false,
    wall_shadows: false,
    // A hero covers nearly all of its own reflection.
    polished_figures: false,
    soft_rings: false,
    // The long lanes of several fortresses would be one pink blur.
    broad_lanes: false,
    all_lanes: false,
    discs: 1,
    mirrors: 1,
    reflected_troopers: 2,
    sprites: 8,
    is_large: false,
    ..HALF
};
const PLAN: Detail = Detail { props: Props::None, mirrors: 0, sprites: 4, plan: true, ..QUARTER };
const CHART: Detail = Detail { chart: true, fine_toys: false, ..PLAN };

impl Detail {
    /// For one of `views` views of a game of `players`, whose camera has risen that far, of 256.
    pub fn ladder(views: usize, players: usize, risen: i32, has_toys: bool) -> &'static Ladder {
        static LADDERS: [Ladder; 6] = [
            WHOLE.steps(),
            SHARED.steps(),
            HALF.steps(),
            QUARTER.steps(),
            PLAN.steps(),
            CHART.steps(),
        ];
        let [whole, shared, half, quarter, plan, chart] = &LADDERS;
        let plan = if has_toys && views > 1 { chart } else { plan };
        let (ladder, plan_from) = match (views, players) {
            (1, 1) => (whole, 70),
            (1, _) => (shared, 70),
            (2, _) => (half, 30),
            _ => (quarter, 12),
        };
        if risen > plan_from { plan } else { ladder }
    }

    const fn steps(self) -> Ladder {
        let (mut ladder, mut step) = ([self; STEPS], 1);
        while step < STEPS {
            ladder[step] = ladder[step - 1];
            ladder[step].give_up(step);
            step += 1;
        }
        ladder
    }

    /// What is least missed goes first.
    const fn give_up(&mut self, step: usize) {
        const fn limit(count: &mut u8, most: u8) {
            if *count > most {
                *count = most;
            }
        }
        match step {
            1 => {
                self.fine_troopers = 0;
                self.reflections.limit(Build::Jointed);
            }
            2 => {
                self.other_heroes.limit(Build::Jointed);
                self.reflections.limit(Build::Armless);
                limit(&mut self.fine_guns, 1);
                limit(&mut self.fine_bosses, 1);
                limit(&mut self.discs, 3);
            }
            3 => {
                (self.soft_rings, self.broad_lanes, self.fine_prizes) = (false, false, false);
                limit(&mut self.mirrors, 2);
                limit(&mut self.sprites, 36);
            }
            4 => {
                (self.fine_guns, self.small_shadows) = (0, false);
                if matches!(self.posts, Posts::Fine) {
                    self.posts = Posts::Square;
                }
            }
            5 => {
                if matches!(self.props, Props::All) {
                    self.props = Props::EveryThird;
                }
                limit(&mut self.mirrors, 1);
                limit(&mut self.discs, 1);
            }
            6 => {
                (self.polished_figures, self.all_lanes) = (false, false);
                limit(&mut self.sprites, 24);
            }
            7 => (self.wall_shadows, self.props) = (false, Props::None),
            8 => {
                (self.fine_bosses, self.posts, self.all_silhouettes) = (0, Posts::Front, false);
                self.own_hero.limit(Build::Jointed);
                self.takes_turns = !self.is_large;
            }
            9 => {
                (self.mirrors, self.fine_toys) = (0, false);
                self.other_heroes.limit(Build::Armless);
            }
            LAST_FOR_GRAPHICS => {
                (self.soft_marks, self.discs, self.sprites) = (false, 0, self.sprites / 2);
                if !self.is_large {
                    self.other_heroes = Build::Body;
                }
            }
            _ if self.is_large => {}
            _ => (self.two_walls, self.sparks, self.hints) = (false, false, false),
        }
    }
}
