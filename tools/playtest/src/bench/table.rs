//! The budgets, and the two ways that the figures are written out.

use super::Part::{self, *};
use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// What a figure is held to.
#[derive(Clone, Copy)]
enum Budget {
    AtMost(f64),
    /// The same, and then tiny3d 7f5773f's cycles for the same picture, in ares 148.
    BesideTiny3d(f64, f64),
    /// At most this many times another figure.
    Times(f64, &'static str),
}

use Budget::*;

const BUDGETS: &[(Part, &str, Budget)] = &[
    (Geometry, "sheet_drawn_rsp", BesideTiny3d(245_000.0, 377_489.0)),
    (Geometry, "sheet_back_rsp", BesideTiny3d(82_000.0, 188_406.0)),
    (Geometry, "sheet_near_rsp", BesideTiny3d(99_000.0, 170_990.0)),
    (Geometry, "sheet_clipped_rsp", BesideTiny3d(180_000.0, 277_424.0)),
    (Geometry, "torus_rsp", BesideTiny3d(195_000.0, 309_650.0)),
    (Geometry, "skinned_torus_rsp", Times(1.25, "torus_rsp")),
    (Geometry, "skinned_characters_rsp", Times(1.25, "characters_rsp")),
    (Play, "missed_frames_1p", AtMost(0.0)),
    (Play, "missed_frames_2p", AtMost(0.0)),
    (Play, "missed_frames_3p", AtMost(0.0)),
    (Play, "missed_frames_4p", AtMost(0.0)),
    (Menus, "missed_frames_menus", AtMost(0.0)),
    (Play, "dropped_draws", AtMost(0.0)),
    (Play, "rdp_ms_peak_console", AtMost(15.0)),
    (Play, "cpu_peak_console", AtMost(1_400_000.0)),
    (Play, "rsp_peak_1p", AtMost(830_000.0)),
    (Play, "rsp_peak_2p", AtMost(830_000.0)),
    (Play, "rsp_peak_3p", AtMost(830_000.0)),
    (Play, "rsp_peak_4p", AtMost(830_000.0)),
    (SlowRdp, "missed_percent_slow_rdp", AtMost(2.0)),
    (Mixer, "mixer_cpu_percent", AtMost(2.5)),
    (Lag, "input_lag_frames", AtMost(3.0)),
    (Sizes, "frame_cpu_32x32", Times(1.1, "frame_cpu_10x10")),
    (Crowd, "crowd_tick_250", Times(11.0, "crowd_tick_25")),
    (Crowd, "crowd_tick_250", AtMost(400_000.0)),
    (Loading, "boot_ms", AtMost(500.0)),
    (Loading, "stage_load_ms", AtMost(300.0)),
    (Kit, "kit_new_seconds", AtMost(180.0)),
    (Kit, "kit_edit_seconds", AtMost(10.0)),
    (Play, "ram_bytes", AtMost(3_932_160.0)),
    (Menus, "dropped_draws_menus", AtMost(0.0)),
    (Editor, "editor_usable_ms", AtMost(1000.0)),
    (Editor, "editor_faults_ms", AtMost(30.0)),
    (Editor, "editor_checked_ms", AtMost(30.0)),
];

const TINY3D_NOTE: &str = "tiny3d does more for each vertex: a loop over seven lights, normals in \
                           view space, and 16.16 matrices.";

/// Figures by name.
#[derive(Default)]
pub struct Figures(BTreeMap<String, f64>);

/// Whole numbers stay whole, and others keep two decimals.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 {
        (value as u64).into()
    } else {
        ((value * 100.0).round() / 100.0).into()
    }
}

impl Figures {
    pub fn peak(&mut self, name: &str, value: f64) {
        let figure = self.0.entry(name.into()).or_default();
        *figure = figure.max(value);
    }

    pub fn add(&mut self, name: &str, value: f64) {
        *self.0.entry(name.into()).or_default() += value;
    }

    pub fn json(&self) -> String {
        let object: Map<_, _> =
            self.0.iter().map(|(name, value)| (name.clone(), number(*value))).collect();
        format!("{:#}\n", Value::Object(object))
    }

    /// Prints every figure, and fails if any that `parts` should give is over its budget, or missing.
    pub fn judge(&self, parts: &[Part]) -> Result<()> {
        let row = |name: &str, value: Option<&f64>, remark: String| {
            let value = value.map_or("-".into(), |value| number(*value).to_string());
            println!("{name:<26}{value:>10}  {remark}")
        };
        println!(
            "\nEmulated in ares. The RDP's time and the CPU's waits for the bus are modelled. \
             The editor's figures are this machine's real time."
        );
        for (name, value) in self.0.iter().filter(|it| BUDGETS.iter().all(|row| row.1 != it.0)) {
            row(name, Some(value), String::new());
        }
        let mut failed = Vec::new();
        for (_, name, budget) in BUDGETS.iter().copied().filter(|row| parts.contains(&row.0)) {
            let (holds, against) =
                self.hold(name, budget).unwrap_or_else(|error| (false, error.to_string()));
            row(
                name,
                self.0.get(name),
                format!("{:<6}{against}", if holds { "ok" } else { "OVER" }),
            );
            failed.extend((!holds).then_some(name));
        }
        if parts.contains(&Geometry) {
            println!("{TINY3D_NOTE}");
        }
        failed.dedup();
        ensure!(failed.is_empty(), "over budget: {}", failed.join(", "));
        Ok(())
    }

    /// Whether a figure is within a budget, and that budget in words.
    fn hold(&self, name: &str, budget: Budget) -> Result<(bool, String)> {
        let figure = |name| self.0.get(name).with_context(|| format!("{name} was not measured"));
        let value = *figure(name)?;
        Ok(match budget {
            AtMost(most) => (value <= most, format!("at most {most}")),
            BesideTiny3d(most, theirs) => (
                value <= most,
                format!("at most {most}; {:.2} of tiny3d's {theirs}", value / theirs),
            ),
            Times(most, other) => {
                let times = value / figure(other)?;
                (times <= most, format!("at most {most} x {other}; it is {times:.2}"))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::ValueEnum;

    /// Each is exactly at its tightest budget.
    fn at_the_limits() -> Figures {
        let mut figures = Figures::default();
        for &(_, name, budget) in BUDGETS {
            let most = match budget {
                AtMost(most) | BesideTiny3d(most, _) => most,
                Times(times, other) => {
                    (times * *figures.0.entry(other.into()).or_insert(40_000.0)).round()
                }
            };
            figures.0.insert(name.into(), most);
        }
        figures
    }

    #[test]
    fn any_figure_that_is_over_or_missing_fails_its_part() {
        let all = Part::value_variants();
        at_the_limits().judge(all).unwrap();
        for &(part, name, _) in BUDGETS {
            let mut figures = at_the_limits();
            figures.add(name, 0.01);
            assert_eq!(
                figures.judge(&[part]).unwrap_err().to_string(),
                format!("over budget: {name}")
            );
            figures.0.remove(name);
            assert!(figures.judge(all).is_err(), "without {name}");
        }
    }
}
