//! The baselines and budgets, and the two ways that the figures are written out.

use super::Figures;
use anyhow::{Context, Result};
use flakehouse::interface::gauges::{CPU_CYCLES_PER_FRAME, RCP_CYCLES_PER_FRAME};
use serde_json::{Map, Value};

/// What a figure is held against.
#[derive(Clone, Copy)]
enum Limit {
    /// tiny3d 7f5773f's RSP cycles for the same picture, in ares 148.
    Tiny3d(f64),
    AtMost(f64),
    /// At most this many times another figure.
    Times(f64, &'static str),
}

use Limit::*;

const LIMITS: [(&str, Limit); 17] = [
    ("sheet_drawn_rsp", Tiny3d(377_489.0)),
    ("sheet_back_rsp", Tiny3d(188_406.0)),
    ("sheet_near_rsp", Tiny3d(170_990.0)),
    ("sheet_clipped_rsp", Tiny3d(277_424.0)),
    ("missed_frames_1p", AtMost(0.0)),
    ("missed_frames_4p", AtMost(0.0)),
    ("dropped_draws", AtMost(0.0)),
    ("cpu_peak_4p", AtMost((CPU_CYCLES_PER_FRAME * 3 / 4) as f64)),
    ("rsp_peak_4p", AtMost((RCP_CYCLES_PER_FRAME * 3 / 4) as f64)),
    ("rdp_ms_peak_modelled", AtMost(14.0)),
    ("frame_cpu_32x32", Times(1.1, "frame_cpu_10x10")),
    ("crowd_tick_250", Times(11.0, "crowd_tick_25")),
    ("crowd_tick_250", AtMost(400_000.0)),
    ("input_lag_frames", AtMost(3.0)),
    ("mixer_percent", AtMost(6.0)),
    ("boot_ms", AtMost(500.0)),
    ("ram_bytes", AtMost(3_670_016.0)),
];

/// Whole numbers stay whole, and others keep two decimals.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 {
        (value as u64).into()
    } else {
        ((value * 100.0).round() / 100.0).into()
    }
}

pub fn print(figures: &Figures) -> Result<()> {
    let figure = |name: &str| {
        figures.0.get(name).copied().with_context(|| format!("{name} was not measured"))
    };
    let row = |name: &str, value: f64, remark: String| {
        println!("{name:<24}{:>10}  {remark}", number(value).to_string())
    };
    println!("\nEmulated in ares, except the RDP's time, which is modelled.");
    for (name, limit) in LIMITS {
        let value = figure(name)?;
        let (most, against) = match limit {
            Tiny3d(cycles) => (cycles, format!("{:.2} of tiny3d's {cycles}", value / cycles)),
            AtMost(most) => (most, format!("at most {most}")),
            Times(times, other) => (
                times * figure(other)?,
                format!("{:.2} x {other}, at most {times}", value / figure(other)?),
            ),
        };
        row(name, value, format!("{:<6}{against}", if value <= most { "ok" } else { "OVER" }));
    }
    for (name, value) in
        figures.0.iter().filter(|(name, _)| LIMITS.iter().all(|(limited, _)| limited != name))
    {
        row(name, *value, String::new());
    }
    Ok(())
}

pub fn json(figures: &Figures) -> String {
    let object: Map<_, _> =
        figures.0.iter().map(|(name, value)| (name.clone(), number(*value))).collect();
    format!("{:#}\n", Value::Object(object))
}
