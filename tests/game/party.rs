//! The lobby, single rounds of versus, and what opens the arenas.

use flakehouse::bot::Level;
use flakehouse::game::{Mode, Rule, TICKS_PER_SECOND};
use flakehouse::save::Category;
use flakehouse::scene::Hero;
use flakehouse::session::MazeId;
use flakehouse::stages::{ARENAS, CAMPAIGN, HOUSE, Medals, Opens};
use playtest::{Host, Trial};

/// From the title.
pub const TO_LOBBY: &str = "press A; press DOWN; press A";

/// Presses each of `buttons` in turn on one pad.
pub fn taps(port: usize, buttons: &str) -> String {
    let tap = |button| format!("hold {port} {button}; ahead 1; hold {port} -; ahead 1;");
    buttons.split(' ').map(tap).collect()
}

/// From the title to a lobby in which that many people are ready.
pub fn gathered(people: usize) -> String {
    let friends: String = (2..=people).map(|port| taps(port, "A A")).collect();
    format!("{TO_LOBBY}; {friends} press A;")
}

/// Each person's port, from 1, and hero.
pub fn seats(host: &Host) -> Vec<(usize, Hero)> {
    host.app.session.party.seats.iter().map(|seat| (seat.port + 1, seat.hero)).collect()
}

fn after(script: &str) -> Host {
    Trial::new(script).on_host()
}

#[test]
fn four_friends_are_playing_a_cup_within_20_seconds_of_power_on() {
    // Everyone waits for the one before, each press takes 0.75 s, and the console has two seconds to start.
    let presses = [(1, "A"), (1, "DOWN"), (1, "A"), (2, "A"), (3, "A"), (4, "A")]
        .into_iter()
        .chain([1, 2, 3, 4, 1, 1].map(|port| (port, "A")));
    let script: String = presses.map(|(port, it)| taps(port, it) + "ahead 43;").collect();
    let mut host = after(&format!("ahead 120; {script}"));
    assert_eq!(host.app.screen(), "card");
    host.play("until play");
    while !host.app.session.round.world.is_running() {
        host.play("ahead 1");
    }
    let session = &host.app.session;
    assert!(session.ticks <= 20 * TICKS_PER_SECOND, "{} ticks", session.ticks);
    assert_eq!((session.round.views, session.cup.as_ref().unwrap().plan.wins), (4, 3));
    assert!(session.round.world.has_one_camera());
}

#[test]
fn a_released_arena_under_classic_is_six_presses_from_the_title() {
    let host = after(&format!("{TO_LOBBY}; press A; press Z; press A"));
    assert_eq!(host.values("screen: "), ["title", "menu", "join", "arenas", "play"]);
    let round = &host.app.session.round;
    assert_eq!(round.id, MazeId::Arena(ARENAS[0].id));
    assert_eq!((round.world.setup().terms, round.world.players().len()), (Default::default(), 4));
}

#[test]
fn rivals_fill_the_seats_that_people_leave() {
    let host = after(&format!("{TO_LOBBY}; {} {} ahead 600", taps(3, "A A"), taps(1, "A Z A")));
    let round = &host.app.session.round;
    assert_eq!((round.world.setup().mode, round.views), (Mode::Versus, 2));
    assert_eq!(round.heroes, Hero::ALL);
    assert!(round.world.players()[2..].iter().any(|rival| rival.score() > 0));
}

#[test]
fn down_takes_rivals_away_but_leaves_somebody_to_play() {
    for (presses, players) in [("DOWN", 3), ("DOWN DOWN DOWN DOWN", 2), ("DOWN UP UP", 4)] {
        let host = after(&format!("{TO_LOBBY}; {} {}", taps(1, presses), taps(1, "A Z A")));
        assert_eq!(host.app.session.round.world.players().len(), players, "{presses}");
    }
}

#[test]
fn handicaps_and_levels_reach_the_round_and_stay_with_a_player_who_changes_hero() {
    let terms = "R A A RIGHT A A A UP A RIGHT A A B";
    let host = after(&format!("{TO_LOBBY}; {}", taps(1, &format!("{terms} LEFT A Z A"))));
    let (party, round) = (&host.app.session.party, &host.app.session.round);
    assert_eq!(round.heroes, [Hero::Brewster, Hero::Milky, Hero::Sunny, Hero::Toasty]);
    assert_eq!(round.world.setup().terms.handicaps.map(|it| it.steps()), [2, -2, 0, 0]);
    let hearts: Vec<_> = round.world.players().iter().map(|player| player.hearts).collect();
    assert_eq!(hearts, [5, 1, 3, 3]);
    let levels: Vec<_> = party.rivals.iter().map(|&hero| party.entrant(hero).level).collect();
    assert_eq!(levels, [Level::Hard, Level::Easy, Level::Normal]);
}

#[test]
fn a_rival_plays_at_its_seat_s_level() {
    let hash = |turns: &str| {
        let presses = format!("R UP RIGHT {turns} B A Z A");
        after(&format!("{TO_LOBBY}; {} ahead 900", taps(1, &presses))).app.hash()
    };
    let [normal, hard, easy, again] = ["L L L", "A L L", "A A L", "A A A"].map(hash);
    assert!(normal == again && normal != hard && normal != easy && hard != easy);
}

#[test]
fn teams_go_through_every_pairing_and_need_four_players() {
    let teams = |presses: &str| {
        let host = after(&format!("{TO_LOBBY}; {}", taps(1, &format!("{presses} A Z A"))));
        let world = &host.app.session.round.world;
        world.setup().terms.teams[..world.players().len()].to_vec()
    };
    assert_eq!(teams("R DOWN A B"), [0, 0, 1, 1]);
    assert_eq!(teams("R DOWN A A B"), [0, 1, 0, 1]);
    assert_eq!(teams("DOWN DOWN R DOWN A A A B"), [0, 1, 1, 0]);
    assert_eq!(teams("R DOWN A A A A B"), [0, 1, 2, 3]);
    assert_eq!(teams("R DOWN A B DOWN"), [0, 1, 2]);
}

#[test]
fn a_pad_pulled_in_the_lobby_keeps_its_seat_for_any_port_and_holds_nobody_up() {
    let pulled = format!("{TO_LOBBY}; {} pull 2; ahead 60;", taps(2, "A RIGHT"));
    let back = after(&format!("{pulled} {} {}", taps(4, "A A"), taps(1, "A Z")));
    assert_eq!(seats(&back), [(1, Hero::Toasty), (4, Hero::Sunny)]);
    let without = after(&format!("{pulled} {}", taps(1, "A Z A")));
    assert_eq!((without.app.screen(), seats(&without).len()), ("play", 1));
    assert_eq!(without.app.session.round.heroes[1], Hero::Sunny);
}

#[test]
fn any_other_rule_is_told_on_a_card_and_one_without_its_marks_is_refused() {
    let to_arenas = format!("{} press Z", gathered(1));
    let mut host = after(&format!("{to_arenas}; press RIGHT; press A; ahead 900"));
    assert_eq!(host.app.screen(), "card");
    assert_eq!(host.play("press A").app.session.round.world.rule(), Rule::Bowl);
    assert!(!Rule::Ricochet.fits(&ARENAS[0].maze()));
    assert_eq!(after(&format!("{to_arenas}; {}", taps(1, "RIGHT RIGHT A"))).app.screen(), "arenas");
}

#[test]
fn a_custom_maze_offers_the_rules_that_it_has_the_marks_for_from_either_list() {
    let trial = Trial::default().maze(&ARENAS[0].maze());
    let by_arenas = format!("{} {}", gathered(1), taps(1, "Z UP RIGHT A"));
    let by_custom = taps(1, "A UP UP UP UP A DOWN A A A A RIGHT");
    for (way, list) in [(by_arenas, "arenas"), (by_custom, "custom")] {
        let mut host = trial.host();
        assert_eq!(host.play(&way).app.session.rule, Rule::Bowl);
        let round = &host.play("press RIGHT; press A").app.session.round;
        let id = MazeId::Custom { index: 0, versus: true };
        assert_eq!((round.id, round.world.rule()), (id, Rule::GoldenFlake));
        assert_eq!(host.play(&taps(1, "START UP A")).app.screen(), list);
    }
}

#[test]
fn a_rematch_moves_the_starts_on_and_takes_in_a_friend() {
    let mut host = after("arena 1 1 1");
    let start =
        |host: &Host, player: usize| host.app.session.round.world.players()[player].position;
    let (first, second) = (start(&host, 0), start(&host, 1));
    host.play(&format!("pads racer; until results; ahead 100; {} press A", taps(3, "A")));
    assert_eq!(seats(&host), [(1, Hero::Toasty), (3, Hero::Milky)]);
    assert_eq!(
        (host.app.session.round.views, start(&host, 0), start(&host, 1)),
        (2, second, first)
    );
}

#[test]
fn eight_arenas_are_open_at_once_and_either_kind_of_prize_opens_the_rest() {
    assert!(ARENAS[..8].iter().all(|arena| arena.opens == Opens::AtOnce) && ARENAS.len() > 8);
    for (row, arena) in ARENAS.iter().enumerate().skip(8) {
        let Opens::WithPrizes { flakes, medals } = arena.opens else { panic!("{}", arena.name) };
        let is_played = |flakes: usize, medals: usize| {
            let mut host = Trial::default().host();
            let records = &mut host.app.session.save.records;
            HOUSE[..flakes].iter().for_each(|stage| records.enter_golden_flake(stage.id));
            for stage in CAMPAIGN.iter().chain(&HOUSE).take(medals) {
                records.enter(stage.id, Category::Solo, 6000, Medals::PAR);
            }
            let way = format!("{} press Z; {} press A", gathered(1), "press DOWN;".repeat(row));
            host.play(&way).app.screen() == "play"
        };
        assert!(!is_played(flakes - 1, medals - 1) && is_played(flakes, 0) && is_played(0, medals));
    }
}

#[test]
fn every_rule_s_lines_fit_its_card() {
    use flakehouse::interface::{SAFE_AREA, SMALL};
    for rule in Rule::ALL {
        for line in [rule.line(), rule.tie_line()] {
            assert!(SMALL.width(line) <= SAFE_AREA.width() - 12, "{line}");
        }
        assert!(SMALL.lines(rule.line(), 110).count() <= 3, "{}", rule.line());
    }
}
