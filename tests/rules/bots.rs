//! What the bot proves about the stages.

use flakehouse::bot::{Style, Team};
use flakehouse::game::{Mode, Outcome, Setup, TICKS_PER_SECOND, World};
use flakehouse::stages::{BadCode, CAMPAIGN, EndlessCode, Medals};
use maze::{Maze, Theme, Thing};

fn played(maze: &Maze, setup: Setup, style: Style) -> World {
    let mut world = World::new(maze, setup);
    Team::new(style, setup.seed).play(&mut world);
    world
}

#[test]
fn the_campaign_has_four_stages_in_each_theme_from_the_plain_maze_to_the_great_fortress() {
    assert_eq!(CAMPAIGN.len(), 16);
    for (index, stage) in CAMPAIGN.iter().enumerate() {
        let settings = stage.maze().settings;
        assert_eq!(settings.theme, Theme::ALL[index / 4]);
        assert!((1..=60).contains(&settings.hint.len()), "{}", stage.name);
    }
    let first = CAMPAIGN[0].maze();
    assert_eq!((first.width(), first.height(), first.seconds()), (10, 10, 61));
    assert_eq!((first.census().guns, first.census().troopers), (0, 0));
    assert_eq!(CAMPAIGN[15].maze().places_of(Thing::GreatFortress).count(), 1);
}

#[test]
fn the_bot_clears_every_stage_alone_and_in_co_op() {
    for stage in &CAMPAIGN {
        for setup in [
            Setup::SOLO,
            Setup::new(Mode::Coop, 2),
            Setup::new(Mode::Coop, 3),
            Setup::new(Mode::Coop, 4),
        ] {
            let outcome = played(&stage.maze(), setup, Style::Racer).outcome();
            assert_eq!(outcome, Some(Outcome::Cleared), "{} with {}", stage.name, setup.players);
        }
    }
}

#[test]
fn every_medal_can_be_won() {
    for stage in &CAMPAIGN {
        let medals = |style, seed| {
            Medals::earned_in(&played(&stage.maze(), Setup { seed, ..Setup::SOLO }, style))
        };
        assert!(medals(Style::Racer, 0).contains(Medals::PAR), "{}", stage.name);
        assert!(medals(Style::Collector, 0).contains(Medals::ALL_FLAKES), "{}", stage.name);
        assert!(
            (0..3).any(|seed| medals(Style::Racer, seed).contains(Medals::NO_HITS)),
            "{}",
            stage.name
        );
    }
    let hasty = Medals::earned_in(&played(&CAMPAIGN[0].maze(), Setup::SOLO, Style::Racer));
    let thorough = Medals::earned_in(&played(&CAMPAIGN[0].maze(), Setup::SOLO, Style::Collector));
    assert!(!hasty.contains(Medals::ALL_FLAKES) && !thorough.contains(Medals::PAR));
}

/// The bot knows the way and never fumbles, so a person gets 40% and 3 s more, rounded up to 5 s.
/// A fight goes differently with each seed, so any of three may give the par.
#[test]
fn par_is_the_bot_s_time_with_a_margin_for_a_person() {
    let mut wrong = Vec::new();
    for stage in &CAMPAIGN {
        let (maze, par) = (stage.maze(), stage.maze().settings.par.unwrap_or(0));
        let pars = [0, 1, 2].map(|seed| {
            let ticks = played(&maze, Setup { seed, ..Setup::SOLO }, Style::Racer).clock().played;
            ((ticks * 14 / 10).div_ceil(TICKS_PER_SECOND) + 3).next_multiple_of(5) as u16
        });
        if !pars.contains(&par) || par >= maze.seconds() {
            wrong.push(format!("{} should have a par among {pars:?}", stage.name));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn the_bot_clears_a_thousand_generated_mazes_alone_and_in_co_op() {
    let mut failed = Vec::new();
    for index in 0..1000 {
        let (code, level) = (EndlessCode::from_bits(index * 7919), 1 + index as u16 % 40);
        for setup in [Setup::SOLO, Setup::new(Mode::Coop, 2 + index as u8 % 3)] {
            let world = played(&code.maze(level), setup, Style::Racer);
            if world.outcome() != Some(Outcome::Cleared) {
                failed.push(format!(
                    "{code}, level {level}, {} players: {:?}",
                    setup.players,
                    world.outcome()
                ));
            }
        }
    }
    assert!(failed.is_empty(), "\n{}", failed.join("\n"));
}

#[test]
fn a_code_is_read_as_it_is_written_and_typed_on_a_pad() {
    let code = EndlessCode::from_bits(0x1998F);
    assert_eq!(code.to_string(), "DNNMX");
    assert_eq!(" dnnmX\n".parse(), Ok(code));
    assert_eq!(
        ["DNNM", "DNNMXX", "DNNMA", "DNNé"].map(str::parse::<EndlessCode>),
        [Err(BadCode); 4]
    );
    assert_eq!(code.with_letter_turned(4, 1).with_letter_turned(0, -2).to_string(), "XNNMC");
}

#[test]
fn a_code_always_gives_the_same_mazes_and_they_grow_harder() {
    let code: EndlessCode = "DNNMX".parse().unwrap();
    let mazes = [1, 2, 10, 35, 100, u16::MAX].map(|level| code.maze(level));
    let checksum = |maze: &Maze| {
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC)
            .checksum(&maze.to_bytes()[1..maze.to_bytes().len() - 4])
    };
    assert_eq!(
        mazes.each_ref().map(checksum),
        [474_801_838, 620_689_066, 2_381_312_471, 4_229_977_863, 697_156_531, 3_051_780_956]
    );
    assert_eq!(mazes.each_ref().map(Maze::width), [7, 8, 12, 24, 24, 24]);
    let enemies = mazes.each_ref().map(|maze| maze.census().guns + maze.census().troopers);
    assert!(enemies[0] < enemies[2] && enemies[2] < enemies[3], "{enemies:?}");
    assert_eq!(played(&mazes[5], Setup::SOLO, Style::Racer).outcome(), Some(Outcome::Cleared));
}
