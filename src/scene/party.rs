//! What versus adds to a view: a ring under each hero and a cursor under each ghost, the load that a hero carries,
//! and the golden flake. Those last two go over everything, so no wall hides who is worth a chase.

use rdp::geometry::{Encoder, Instance};
use rdp::{Color, DrawList};

use super::bill::{Bill, Price};
use super::decals::{MODELLED_RADIUS, stamp};
use super::frame::{Culled, FrameViews, always};
use super::hero::Hero;
use super::looks::golden_flake;
use super::materials::{self, faded};
use super::painter::{Lighting, Painter};
use super::pose::wave;
use super::view::{PlayerView, short, vector};
use crate::assets::Effort;
use crate::assets::models::mark;
use crate::assets::solids::{self, flake};
use crate::game::modes::bowl::{SHOWER_BEGINS, SHOWER_NOTICE};
use crate::game::{Contest, Player, Point3, Rule, World};

/// How much larger than life a hero is on a shared screen.
const SHARED_SIZE: f32 = 1.5;
const HERO_HEIGHT: f32 = 260.0;
/// The height of a ghost's feet, which clears a mirror.
const GHOST_LIFT: i32 = 340;
/// What each flake adds to the height of a load, and what the golden one does.
const STACKED: i32 = 80;
const GOLD_HEIGHT: i32 = 420;
const RING: i32 = 250;
const CURSOR: i32 = 380;
const GOLD: Color = Color::hex(0xFF_F0_90);

/// The colours of the teams 0 and 1.
pub const TEAM_COLORS: [Color; 2] = [Color::hex(0xFF_90_C8), Color::hex(0xFF_B0_30)];

/// The colour of a player's team, or of its hero if it has no team mate.
pub fn side_color(world: &World, player: &Player, hero: Hero) -> Color {
    let teams = &world.field().teams[..world.players().len()];
    let own = teams[usize::from(player.index)];
    let has_mate = teams.iter().filter(|&&team| team == own).count() > 1;
    if has_mate { TEAM_COLORS[usize::from(own) % TEAM_COLORS.len()] } else { hero.color() }
}

pub fn hero_size(world: &World) -> f32 {
    if world.is_shared_arena() { SHARED_SIZE } else { 1.0 }
}

/// Where a player's feet are drawn. Ghosts bob, and those at one mirror hover side by side.
pub fn feet_of(world: &World, player: &Player) -> Point3 {
    let feet = player.position.at_height(player.lift());
    if world.contest().haunt_of(player.index).is_none() {
        return feet;
    }
    let (aside, bob) = (i32::from(player.index) * 80 - 120, wave(world.ticks(), 64) * 30.0);
    Point3 { x: feet.x + aside, y: GHOST_LIFT + bob as i32, ..feet }
}

fn load_of(world: &World, player: &Player) -> i32 {
    if world.rule() == Rule::Bowl { player.flakes.into() } else { 0 }
}

fn head_of(world: &World, player: &Player) -> Point3 {
    let feet = feet_of(world, player);
    Point3 { y: feet.y + (HERO_HEIGHT * hero_size(world)) as i32, ..feet }
}

/// The top of a player and of all that it carries.
pub fn top_of(world: &World, player: &Player) -> Point3 {
    let head = head_of(world, player);
    let carried = if player.has_gold { GOLD_HEIGHT } else { STACKED * load_of(world, player) };
    Point3 { y: head.y + carried, ..head }
}

pub fn is_wanted(world: &World) -> bool {
    world.is_shared_arena() || world.rule() != Rule::Classic
}

pub fn charge(frame: &FrameViews, Culled { view, .. }: Culled, bill: &mut Bill) {
    let world = frame.world;
    if is_wanted(world) {
        let rings = view.scale * (CURSOR / MODELLED_RADIUS) as f32;
        bill.add(world.players().len() + 1, &solids::mark::DISC.effort, rings, &Price::TEXTURED);
        let carried: i32 = world.players().iter().map(|player| load_of(world, player)).sum();
        bill.add(carried as usize, &Effort::card(110.0), view.scale, &Price::TEXTURED);
        let gold = usize::from(world.rule() == Rule::GoldenFlake);
        bill.add(gold, &solids::golden_flake::NEAR.effort, 2.0 * view.scale, &Price::PLAIN);
        bill.add_changes(2);
    }
}

/// What lies on the floor.
#[inline(never)]
pub fn draw_marks(frame: &FrameViews, list: &mut DrawList) {
    frame.pass(&materials::HARD_MARKS, list, &always, &|culled, list| {
        draw_marks_in(frame, culled.view, list.geometry());
    });
}

fn draw_marks_in(frame: &FrameViews, view: &PlayerView, geometry: &mut Encoder) {
    let (world, ticks) = (frame.world, frame.world.ticks());
    let (spin, throb) = ((ticks as u16).wrapping_mul(600), (wave(ticks, 32) * 24.0) as i32);
    let mut mark = |mesh, place: Point3, radius, color: Color| {
        if view.opacity(place.x, place.z, radius) == u8::MAX {
            stamp(mesh, short(place), radius, spin, color, geometry);
        }
    };
    let field = world.field();
    match world.contest() {
        Contest::GoldenFlake(gold) => {
            mark(mark::SIGHT, gold.position.at_height(0), CURSOR + throb, GOLD)
        }
        Contest::Bowl(bowls) if field.clock.left <= SHOWER_BEGINS + SHOWER_NOTICE => {
            mark(mark::SIGHT, bowls.middle.at_height(0), 2 * (CURSOR + throb), GOLD);
        }
        _ => {}
    }
    for (player, actor) in world.players().iter().zip(frame.actors) {
        if let Some(haunt) = world.contest().haunt_of(player.index) {
            let mirror = field.mirrors.all[usize::from(haunt.mirror)].position.at_height(0);
            let radius = CURSOR + 30 * i32::from(player.index) + throb;
            mark(mark::SIGHT, mirror, radius, actor.hero.color());
        } else if player.is_playing() {
            let radius = if view.is_shared { RING } else { RING * 3 / 4 };
            mark(mark::RING, actor.place, radius, side_color(world, player, actor.hero));
        }
    }
}

/// What goes over all that stands.
#[inline(never)]
pub fn draw_prizes(painter: &mut Painter) {
    let frame = painter.frame;
    let (world, ticks) = (frame.world, frame.world.ticks());
    for Culled { view, .. } in frame.culled_views() {
        view.enter(painter.lend());
        if let Contest::GoldenFlake(gold) = world.contest() {
            let middle = match gold.holder {
                Some(holder) => head_of(world, &world.players()[usize::from(holder)]),
                None => gold.position.at_height(gold.hop()),
            };
            if let opacity @ 1.. = view.opacity(middle.x, middle.z, 300) {
                painter.dip(&materials::PAINTED, Lighting::Lit);
                let middle = vector(Point3 { y: middle.y + GOLD_HEIGHT / 2, ..middle });
                let (moment, size) = ((view.facing(), ticks), 1.15 * hero_size(world));
                golden_flake::draw(
                    middle,
                    moment,
                    size,
                    true,
                    faded(opacity),
                    painter.list.geometry(),
                );
            }
        }
        for player in world.players().iter().filter(|player| load_of(world, player) > 0) {
            if let opacity @ 1.. = view.opacity_at(player.position, 200) {
                painter.dip(&materials::FLAKE, Lighting::Unlit);
                draw_load(world, player, view, opacity, painter.list.geometry());
            }
        }
    }
    painter.lend();
}

/// A tower of flakes, which sways and trails behind a runner.
fn draw_load(
    world: &World,
    player: &Player,
    view: &PlayerView,
    opacity: u8,
    geometry: &mut Encoder,
) {
    let (head, (east, south)) = (head_of(world, player), player.velocity.units());
    let sway = (wave(world.ticks(), 64) * 8.0) as i32;
    for nth in 0..load_of(world, player) {
        let trail = |speed: i32| speed * nth * nth / 8;
        let place = Point3 {
            x: head.x - trail(east + sway) + nth % 2 * 50 - 25,
            y: head.y + STACKED / 2 + STACKED * nth,
            z: head.z - trail(south),
        };
        let (yaw, scale, tint) = (view.facing(), view.emphasis(), faded(opacity));
        geometry.draw_instance(
            flake::FAR.painted,
            Instance { position: short(place), yaw, scale, tint },
        );
    }
}
