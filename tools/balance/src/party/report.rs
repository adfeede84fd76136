//! The figures of versus, in words.

use flakehouse::bot::Trial;
use flakehouse::game::Rule;

use super::figures::{ArenaFigures, RuleFigures};
use super::in_new_arenas;
use crate::figures::Share;
use crate::report::{line, whole};

/// The mean of some arenas under one rule, or just one.
fn cells(all: &[&RuleFigures]) -> Vec<String> {
    let mean = |nth: usize| all.iter().map(|it| it.seconds[nth]).sum::<f64>() / all.len() as f64;
    let pooled = |share: &dyn Fn(&RuleFigures) -> Share| {
        all.iter().map(|it| share(it)).sum::<Share>().percent()
    };
    let firsts =
        [Some(mean(0)), Some(mean(1)), pooled(&|it| it.contact), pooled(&|it| it.leader_holds)];
    firsts.into_iter().chain((0..3).map(|level| pooled(&|it| it.wins[level]))).map(whole).collect()
}

fn shares(trial: &Trial) -> String {
    let list = |shares: Vec<f64>| shares.iter().map(|it| format!("{it:5.1}")).collect::<String>();
    let (seats, starts) =
        (trial.seat_shares().collect(), trial.start_shares().map(|it| it.1).collect());
    format!(
        "  percent of {} rounds won, by seat{:20} by start{}\n",
        trial.rounds(),
        list(seats),
        list(starts)
    )
}

/// Some lines for each arena, and one for each rule.
pub fn arenas(arenas: &[ArenaFigures]) -> String {
    let heads = [
        ["two", "four", "con-", "leader", "beats", "beats", "beats"],
        ["s", "s", "tact %", "holds", "easy", "normal", "hard"],
    ];
    let mut text: String = heads.iter().map(|head| line("", &head.map(String::from), "")).collect();
    for arena in arenas {
        text += &format!("{}\n", arena.title);
        text.extend(
            arena.rules.iter().map(|it| line(&format!("  {}", it.rule.name()), &cells(&[it]), "")),
        );
        text.extend(arena.trials.iter().map(shares));
    }
    for rule in Rule::ALL {
        let all: Vec<_> = in_new_arenas(arenas).filter(|it| it.rule == rule).collect();
        if all.len() > 1 {
            text += &line(&format!("{}, new arenas", rule.name()), &cells(&all), "");
        }
    }
    text
}
