//! What the players do in one game, as steps that can be cut short and added to.

use crate::Trial;
use anyhow::{Context, Result};
use flakehouse::game::random::Random;
use maze::Position;
use std::fmt;

/// Some commands that say what the pads do, and the ticks for which they then do it.
#[derive(Clone, Debug, PartialEq)]
struct Step {
    orders: String,
    ticks: u32,
}

/// It is shown, and read, as a script.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// The command that begins the game.
    pub opening: String,
    steps: Vec<Step>,
}

impl Plan {
    pub fn new(opening: String) -> Self {
        Self { opening, steps: Vec::new() }
    }

    /// Reads a script whose first command begins the game, and whose last is an `ahead`.
    pub fn parse(text: &str) -> Result<Self> {
        let (opening, rest) =
            text.split_once(';').with_context(|| format!("no steps in {text}"))?;
        let (mut plan, mut orders) = (Self::new(opening.into()), Vec::new());
        for command in rest.split(';').map(str::trim) {
            match command.strip_prefix("ahead ") {
                Some(ticks) => {
                    plan = plan.then(std::mem::take(&mut orders).join("; "), ticks.parse()?)
                }
                None => orders.push(command),
            }
        }
        Ok(plan)
    }

    pub fn then(mut self, orders: String, ticks: u32) -> Self {
        self.steps.push(Step { orders, ticks });
        self
    }

    /// Ticks from the end of the opening.
    pub fn ticks(&self) -> u32 {
        self.steps.iter().map(|step| step.ticks).sum()
    }

    /// The plan that ends after that many ticks. Its last step lasts longer if need be.
    pub fn ending_at(&self, ticks: u32) -> Self {
        let (mut plan, mut left) = (Self::new(self.opening.clone()), ticks);
        for (index, step) in self.steps.iter().enumerate() {
            let ticks = if index + 1 == self.steps.len() { left } else { left.min(step.ticks) };
            if ticks > 0 {
                plan = plan.then(step.orders.clone(), ticks);
            }
            left -= ticks;
        }
        plan
    }

    pub fn opening_trial(&self) -> Trial {
        Trial::parse(&self.opening, &[]).expect("a plan opens with a maze that we have")
    }

    /// The trial that plays it with a frame after every tick.
    pub fn live_trial(&self) -> Trial {
        let live = |trial: Trial, step: &Step| {
            let script = format!("{}; live {}", step.orders, step.ticks);
            trial.then_parsed(&script).expect("a plan calls on the pilot only as it opens")
        };
        self.steps.iter().fold(self.opening_trial(), live)
    }

    /// With a step of what people do: go somewhere or stand, and zoom, turn, fire or ask for help.
    /// `near` is a cell that they may gather about.
    pub fn then_anything(self, people: usize, near: Position, random: &mut Random) -> Self {
        let walk = match random.below(8) {
            0 => "pads collector".into(),
            1 => "pads racer".into(),
            2 => holds(&vec![[0, 0]; people]),
            3 => holds(&vec![any_tilt(random); people]),
            4 => holds(&(0..people).map(|_| any_tilt(random)).collect::<Vec<_>>()),
            far => {
                let reach = if far == 7 { 4 } else { 1 };
                let mut about = |place: u8| (i32::from(place) + 1 + random.spread(reach)).max(1);
                format!("pads gather {} {}", about(near.column), about(near.row))
            }
        };
        let kinds = if random.below(3) == 0 { people } else { 1 };
        let buttons: Vec<_> = (0..kinds).map(|_| any_buttons(random)).collect();
        self.then(format!("{walk}; also {}", buttons.join(" ")), 20 + random.below(100))
    }
}

pub fn any<'a, Choice>(choices: &'a [Choice], random: &mut Random) -> &'a Choice {
    &choices[random.below(choices.len() as u32) as usize]
}

fn any_tilt(random: &mut Random) -> [i32; 2] {
    [(); 2].map(|()| 80 * random.spread(1))
}

fn holds(tilts: &[[i32; 2]]) -> String {
    let holds = (1..).zip(tilts).map(|(port, [x, y])| format!("hold {port} - {x} {y}"));
    holds.collect::<Vec<_>>().join("; ")
}

fn any_buttons(random: &mut Random) -> String {
    let groups: [&[&str]; 4] = [
        &["A+B", "A+B", "A+B", "A+B+Z", "A", "B", ""],
        &["C_UP", "C_DOWN", ""],
        &["C_LEFT", "C_RIGHT", "", ""],
        &["R", "", "", "", "", "", "", ""],
    ];
    let held = groups.map(|group| *any(group, random));
    let held: Vec<_> = held.into_iter().filter(|name| !name.is_empty()).collect();
    if held.is_empty() { "-".into() } else { held.join("+") }
}

impl fmt::Display for Plan {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.opening)?;
        for Step { orders, ticks } in &self.steps {
            let separator = if orders.is_empty() { "" } else { "; " };
            write!(formatter, "; {orders}{separator}ahead {ticks}")?;
        }
        Ok(())
    }
}
