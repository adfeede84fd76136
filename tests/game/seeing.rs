//! That what matters can be seen, and by people who tell colours apart less well.

use emulator::Picture;
use flakehouse::game::{Point, Point3};
use flakehouse::stages::{CAMPAIGN, HOUSE};
use maze::{Maze, Theme};
use playtest::{Host, Trial};

/// What is left of linear red, green and blue with full colour vision, and with protanopia, deuteranopia
/// and tritanopia. The figures are those of Machado, Oliveira and Fernandes (2009).
const EYES: [[[f64; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];
/// A difference in lightness, out of 100, that is plain at a glance.
const PLAIN: f64 = 18.0;

fn lightness(picture: &Picture, [x, y]: [i16; 2], eye: &[[f64; 3]; 3]) -> f64 {
    let pixel = picture.pixels[y as usize * picture.width as usize + x as usize];
    let linear = pixel.map(|it| (f64::from(it) / 255.0).powf(2.2));
    let [red, green, blue] =
        eye.map(|row| (0..3).map(|it| row[it] * linear[it]).sum::<f64>().clamp(0.0, 1.0));
    116.0 * (0.2126 * red + 0.7152 * green + 0.0722 * blue).max(0.009).cbrt() - 16.0
}

/// How many pixels within `reach` of a place differ plainly in lightness, to the eye that sees fewest.
fn differing(pictures: [&Picture; 2], places: [[i16; 2]; 2], reach: i16) -> usize {
    let count = |eye| {
        let offsets = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| [x, y]));
        let at = |it: usize, [x, y]: [i16; 2]| {
            lightness(pictures[it], [places[it][0] + x, places[it][1] + y], eye)
        };
        offsets.filter(|&offset| (at(0, offset) - at(1, offset)).abs() > PLAIN).count()
    };
    EYES.iter().map(count).min().unwrap()
}

fn room(theme: Theme, gun: char) -> Maze {
    let text = format!(
        "theme: {}\ncamera: fixed\no---o---o---o\n|         G |\no   o   o   o\n| S   {gun}     |\no   o   o   o\n|           |\no---o---o---o",
        theme.word()
    );
    maze::text::parse(text.as_bytes(), "").unwrap()
}

fn pixel_of(host: &mut Host, point: Point3) -> [i16; 2] {
    host.draw();
    host.app.session.round.scene.project(0, point)
}

#[test]
#[ignore = "needs an emulator: make test"]
fn signals_differ_in_lightness_to_every_eye() {
    // A turret locks on, its pellet flies, and the hero has been hit.
    const MOMENTS: [(&str, u32); 3] = [("line", 100), ("shot", 30), ("heart", 130)];
    let mazes: Vec<_> =
        Theme::ALL.into_iter().flat_map(|theme| [room(theme, 'T'), room(theme, ' ')]).collect();
    let mut trial = mazes.iter().fold(Trial::default(), |trial, maze| trial.maze(maze));
    for number in 1..=mazes.len() {
        trial = trial.then(format!("custom {number}"));
        for (name, ticks) in MOMENTS {
            trial = trial.then(format!("ahead {ticks}; frame {name}{number}"));
        }
    }
    let run = trial.ares().unwrap().run().unwrap();
    for (theme, number) in Theme::ALL.into_iter().zip((1..).step_by(2)) {
        let [line, shot, heart] = MOMENTS.map(|(name, _)| {
            [number, number + 1].map(|it| run.frame(&format!("{name}{it}")).unwrap())
        });
        let mut host = Trial::new("custom 1; ahead 130").maze(&room(theme, 'T')).on_host();
        let pellet = host.app.session.round.world.shots()[0].centre();
        let [on_line, on_shot] =
            [Point::from_units(-240, 0).at_height(0), pellet].map(|it| pixel_of(&mut host, it));
        let (whole, lost) = ([32, 26], [60, 26]);
        let counts = [
            differing(line.each_ref(), [on_line; 2], 5),
            differing(shot.each_ref(), [on_shot; 2], 5),
            differing([&heart[0]; 2], [whole, lost], 5),
        ];
        assert!(counts.iter().all(|&count| count >= 20), "{theme:?}: {counts:?}");
        // With no turret there is nothing to see.
        assert!(differing([&line[1], &shot[1]], [on_line; 2], 5) < 5, "{theme:?}");
    }
}

/// The left, top, right and bottom of each rectangle that is drawn by the command with this code.
fn rectangles(commands: &[u64], code: u64) -> Vec<[i16; 4]> {
    let drawn = validate::commands(commands).filter(|words| words[0] >> 56 & 0x3F == code);
    drawn.map(|words| [12, 0, 44, 32].map(|at| (words[0] >> at & 0xFFF) as i16 / 4)).collect()
}

/// The rectangles of the HUD's panels, from their corner pieces.
pub fn panel_spans(commands: &[u64]) -> Vec<[i16; 4]> {
    let edges = rectangles(commands, 0x24).into_iter();
    let corners: Vec<_> =
        edges.filter(|[left, top, right, bottom]| (right - left, bottom - top) == (8, 8)).collect();
    corners.chunks(4).map(|it| [it[0][0], it[0][1], it[3][2], it[3][3]]).collect()
}

fn covers_a_hero(panels: &[[i16; 4]], host: &Host) -> bool {
    let round = &host.app.session.round;
    round.world.players().iter().enumerate().any(|(view, player)| {
        let [x, y] = round.scene.project(view, player.chest());
        let covers = |&[left, top, right, bottom]: &[i16; 4]| {
            (left..right).contains(&x) && (top..bottom).contains(&y)
        };
        panels.iter().any(covers)
    })
}

#[test]
fn no_panel_covers_a_hero_and_the_hint_is_still_shown() {
    let openings = (1..=16).map(|stage| format!("stage {stage} {}", 1 + stage % 4));
    for opening in openings.chain(["stage 8".into(), "arena 1 4".into()]) {
        let mut host = Trial::new(format!("pads collector; {opening}")).on_host();
        let mut with_hint = 0;
        for _ in 0..20 {
            let panels = panel_spans(&host.play("pads collector; ahead 15").draw().commands);
            with_hint += usize::from(panels.iter().any(|[left, _, right, _]| right - left > 60));
            let tick = host.app.session.round.world.ticks();
            assert!(!covers_a_hero(&panels, &host), "{opening}, tick {tick}");
        }
        assert!(with_hint >= 5, "{opening}: {with_hint}");
    }
}

#[test]
fn the_hint_and_the_ready_count_cover_neither_each_other_nor_a_hero() {
    let stages = CAMPAIGN.iter().chain(&HOUSE);
    for (stage, people) in stages.flat_map(|stage| (1..=4).map(move |people| (stage, people))) {
        let opening = format!("stage {} {people}; ahead 60", stage.id.0);
        let mut host = Trial::new(&opening).on_host();
        let [count, hint] = panel_spans(&host.draw().commands)[..] else { panic!("{opening}") };
        assert!(count[1] >= hint[3] || hint[1] >= count[3], "{opening}: {count:?}, {hint:?}");
        assert!(!covers_a_hero(&[count, hint], &host), "{opening}");
    }
}

#[test]
fn a_hero_behind_a_wall_shows_through_it() {
    let uses_depth = |script| {
        let time = validate::fill_time(&Trial::new(script).on_host().draw().commands);
        time.surfaces
            .iter()
            .any(|(surface, _)| surface.modes.contains(rdp::command::Modes::DEPTH_TEST))
    };
    assert!(uses_depth("stage 1; ahead 500; hold 1 - 0 -80; ahead 40"));
    assert!(!uses_depth("stage 1; ahead 500"));
}

#[test]
fn no_hit_s_plate_covers_the_scores() {
    const SCORES_BOTTOM: i16 = 47;
    let mut tops = Vec::new();
    for arena in 5..=10 {
        let mut host = Trial::new(format!("arena {arena} 1 3 bowl hard")).on_host();
        for _ in 0..50 {
            let fills = rectangles(&host.play("ahead 40").draw().commands, 0x36);
            // A fill names its last row, not the one after it.
            let is_plate =
                |[left, top, right, bottom]: &[i16; 4]| right - left > 40 && bottom + 1 - top == 16;
            tops.extend(fills.into_iter().filter(is_plate).map(|plate| plate[1]));
        }
    }
    assert!(tops.len() > 50, "{tops:?}");
    assert!(tops.iter().all(|&top| top >= SCORES_BOTTOM), "{tops:?}");
}
