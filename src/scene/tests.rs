//! Whole frames, run through the reference geometry and held to the RDP's rules.

use std::{boxed::Box, vec, vec::Vec};

use joybus::Buttons;
use maze::{Maze, Theme};
use rdp::geometry::reference;
use rdp::{DrawList, Target};

use super::backdrop::{self, Stand};
use super::bands::Band;
use super::queue::{Kind, Layer};
use super::{Figure, Hero, Scene, Thrift};
use crate::assets::worlds;
use crate::bot::{Style, Team};
use crate::game::{Handicap, Mode, Rule, Setup, World};
use crate::replay::Replay;
use crate::stages::{ARENAS, CAMPAIGN};

/// The RDP commands of a frame, which must be whole and within the rules.
fn checked(name: &str, theme: Theme, draw: impl FnOnce(&mut DrawList)) -> Vec<u64> {
    let mut assets = playtest::HostAssets::default();
    assets.load(&worlds::ALL[theme as usize]);
    let (mut memory, mut commands) = (vec![0; 16_384], Vec::new());
    let mut list = DrawList::new(&mut memory, Target::HOST);
    draw(&mut list);
    let list = list.finish();
    reference::run(list.words(), &assets.memory, &mut commands);
    assets.check(&commands);
    assert_eq!(list.dropped(), 0, "{name}");
    validate::check(&commands).unwrap_or_else(|violation| panic!("{name}: {violation}"));
    commands
}

fn frame(name: &str, scene: &mut Scene, world: &World) {
    let commands = checked(name, world.maze().settings.theme, |list| scene.draw(world, list));
    for view in &scene.views {
        let gap = validate::first_unpainted(&commands, view.area());
        assert_eq!(gap, None, "{name}, {} views, tick {}", scene.views.len(), world.ticks());
    }
}

fn scene_for(views: usize) -> Box<Scene> {
    let mut scene = Box::new(Scene::new());
    scene.reset(Hero::ALL, views);
    scene
}

fn play_and_draw(name: &str, maze: &Maze, players: u8) {
    let mut world = Box::new(World::new(maze, Setup::new(Mode::Coop, players)));
    let (mut scene, mut team) = (scene_for(players.into()), Team::new(Style::Collector, 1));
    for tick in 0..600 {
        let mut pads = team.pads(&world);
        // One frame finds the first player on the way up to the help view, and the next finds it there.
        pads[0].buttons.set(Buttons::R, tick == 440);
        world.tick(&pads);
        scene.advance(&world);
        if tick % 149 == 0 {
            scene.set_ghost(Some(Figure::of(&world.players()[0])));
            frame(name, &mut scene, &world);
        }
    }
}

#[test]
fn every_stage_keeps_to_the_rules_for_one_to_four_players() {
    for stage in CAMPAIGN.iter().chain(&ARENAS) {
        for players in 1..=4 {
            play_and_draw(stage.name, &stage.maze(), players);
        }
    }
}

/// Nobody moves, so Ricochet comes to its ghosts by way of its floor.
#[test]
fn every_rule_of_versus_keeps_to_the_rules_from_start_to_end() {
    for (arena, rule) in [3, 5, 7].into_iter().flat_map(|arena| Rule::ALL.map(|rule| (arena, rule)))
    {
        let mut setup = Setup::versus(rule, 4);
        setup.terms.handicaps = [-2, -2, 0, 2].map(Handicap::new);
        let mut world = Box::new(World::new(&ARENAS[arena].maze(), setup));
        let mut scene = scene_for(3);
        while world.clock().over_for < 60 {
            world.tick(&Default::default());
            scene.advance(&world);
            if world.ticks() % 499 == 0 {
                frame(rule.name(), &mut scene, &world);
            }
        }
    }
}

#[test]
fn mazes_full_of_toys_keep_to_the_rules() {
    for (seed, players) in (0..12).zip((1..=4).cycle()) {
        play_and_draw("toys", &scenarios::toy_box(seed), players);
    }
}

#[test]
fn every_scenario_keeps_to_the_rules() {
    for scenario in scenarios::ALL {
        // The scenarios' `World` is that of another build of this crate, so they come as replays.
        let recording = playtest::Recording::of_scenario(scenario);
        let replay = Replay::open(&recording.replay).unwrap();
        let mut world = Box::new(World::new(&replay.maze().unwrap(), replay.setup));
        let mut scene = scene_for(replay.setup.players.into());
        for pads in replay.pads().take(599) {
            world.tick(&pads);
            scene.advance(&world);
            if world.ticks() % 47 == 0 {
                frame(scenario.name, &mut scene, &world);
            }
        }
    }
}

#[test]
fn every_backdrop_keeps_to_the_rules_however_long_it_is_left() {
    let stands = [None, Some(0), Some(u32::MAX), None]
        .map(|cheers_for| Some(Stand { hero: Hero::Brewster, cheers_for, is_crowned: true }));
    let places = [(Hero::Toasty, 3), (Hero::Milky, 0), (Hero::Sunny, 0), (Hero::Brewster, 2)];
    for ticks in [0, 777, 70_000, u32::MAX] {
        checked("title", backdrop::TITLE_THEME, |list| backdrop::title(list, ticks));
        checked("stands", Theme::Palace, |list| {
            backdrop::stands(list, ticks, backdrop::MORNING, &stands)
        });
        checked("podium", backdrop::PODIUM_THEME, |list| backdrop::podium(list, ticks, &places));
        checked("ending", backdrop::ENDING_THEME, |list| backdrop::ending(list, ticks));
        for theme in [Theme::Pantry, Theme::Garden, Theme::Foundry, Theme::Palace] {
            checked("menu", theme, |list| backdrop::menu(list, ticks, theme));
        }
    }
}

#[test]
fn drawing_a_theme_while_another_is_loaded_is_caught() {
    for drawn in Theme::ALL {
        let commands = checked("menu", drawn, |list| backdrop::menu(list, 0, drawn));
        for loaded in Theme::ALL {
            let mut assets = playtest::HostAssets::default();
            assets.load(&worlds::ALL[loaded as usize]);
            let passes = std::panic::catch_unwind(|| assets.check(&commands)).is_ok();
            assert_eq!(passes, loaded == drawn, "{drawn:?} in {loaded:?}");
        }
    }
}

/// The bill decides the detail, so it must follow the console model for every kind of scene.
#[test]
fn a_frame_costs_about_what_it_was_reckoned_to() {
    let stages = CAMPAIGN.iter().chain(&ARENAS).map(|stage| stage.maze());
    let mut errors = Vec::new();
    for (maze, players) in
        stages.chain((0..4).map(scenarios::toy_box)).zip([1, 2, 4].into_iter().cycle())
    {
        let mut world = Box::new(World::new(&maze, Setup::new(Mode::Coop, players)));
        let (mut scene, mut team) = (scene_for(players.into()), Team::new(Style::Collector, 1));
        for tick in 1..=800 {
            world.tick(&team.pads(&world));
            scene.advance(&world);
            if tick % 200 == 0 {
                // A frame that leaps to the last step has no time to reckon that one.
                checked("leap", maze.settings.theme, |list| scene.draw(&world, list));
                let commands =
                    checked("bill", maze.settings.theme, |list| scene.draw(&world, list));
                let reckoned = f64::from(scene.last_plan().1.rdp_milliseconds);
                errors.push(validate::fill_time(&commands).milliseconds() - reckoned);
            }
        }
    }
    errors.sort_by(f64::total_cmp);
    let [least, median, most] = [0, errors.len() / 2, errors.len() - 1].map(|it| errors[it]);
    assert!(least > -2.5 && median.abs() < 0.5 && most < 1.8, "{least} {median} {most}");
}

#[test]
fn thrift_takes_decoration_and_leaves_every_wall_hero_danger_and_flake() {
    let maze = CAMPAIGN[13].maze();
    let mut world = Box::new(World::new(&maze, Setup::new(Mode::Coop, 2)));
    let (mut scene, mut team) = (scene_for(2), Team::new(Style::Collector, 1));
    for _ in 0..400 {
        world.tick(&team.pads(&world));
        scene.advance(&world);
    }
    let [(rich, rich_time), (bare, bare_time)] = [Thrift::NONE, Thrift::MOST].map(|thrift| {
        scene.set_thrift(thrift);
        let commands = checked("thrift", maze.settings.theme, |list| scene.draw(&world, list));
        let runs = (0..Band::COUNT).flat_map(|band| scene.queue.runs(band));
        let entries = runs.filter(|run| run.0 != Layer::Reflections).flat_map(|run| run.1);
        let things: Vec<_> = entries
            .filter(|it| it.kind != Kind::Prop)
            .map(|it| (it.view, it.kind, it.index))
            .collect();
        let walls = scene.visible.iter().flat_map(|it| &it.walls).map(|it| (it.x, it.z));
        let posts = scene.visible.iter().flat_map(|it| &it.posts).map(|it| (it.x, it.z));
        let chained: Vec<_> = walls.chain(posts).collect();
        ((things, chained), validate::fill_time(&commands).milliseconds())
    });
    assert!(rich.0.len() > 5 && rich.0.len() + rich.1.len() > 30 && rich == bare);
    assert!(bare_time < 0.7 * rich_time, "{bare_time} of {rich_time}");
}
