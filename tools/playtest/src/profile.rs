//! Where the RSP and the RDP would spend one frame.

use crate::Host;
use rdp::command::{Cycle, Modes};
use validate::{BUS_FACTOR, CYCLES_PER_MILLISECOND, Surface, Work};

/// Prints the costs of the frame that `host` would draw now.
pub fn print(host: &mut Host) {
    let simulated = host.simulate();
    println!("RSP cycles, simulated");
    for (routine, cycles) in simulated.profile.iter().chain([&("in all", simulated.cycles)]) {
        println!("  {routine:<14}{cycles:>9}");
    }

    let mut time = validate::fill_time(&simulated.commands);
    time.surfaces.sort_by(|left, right| right.1.cycles().total_cmp(&left.1.cycles()));
    println!(
        "{:<54}{:>11}{:>7}{:>8}{:>8}{:>7}",
        "RDP, modelled", "primitives", "spans", "pixels", "set-up", "ms"
    );
    for (surface, work) in &time.surfaces {
        let texture = surface.texture.map(|at| host.assets.texture_name(at).unwrap_or("?"));
        print_row(&format!("{:<18}{}", texture.unwrap_or("-"), describe(surface)), work);
    }
    print_row("in all", &time.total());
    let drawn = host.draw();
    println!("The list has {} words. Dropped draws: {}", drawn.list.len(), drawn.dropped);
    let (step, bill) = host.app.session.round.scene.last_plan();
    println!("The scene gave up {step} steps of detail, and reckoned on {bill:.1?}");
}

fn print_row(name: &str, work: &Work) {
    let Work { primitives, spans, pixels, set_up_cycles, .. } = *work;
    let set_up = f64::from(set_up_cycles) * BUS_FACTOR / CYCLES_PER_MILLISECOND;
    let all = work.milliseconds();
    println!("  {name:<52}{primitives:>11}{spans:>7}{pixels:>8}{set_up:>8.2}{all:>7.2}");
}

/// The modes that bear on the time, in a few words.
fn describe(surface: &Surface) -> String {
    let Surface { modes, is_mesh, .. } = *surface;
    let words = [
        ("mesh", is_mesh),
        ("rectangle", !is_mesh),
        ("fill", modes.cycle() == Cycle::Fill),
        ("copy", modes.cycle() == Cycle::Copy),
        ("2-cycle", modes.cycle() == Cycle::Two),
        ("z-test", modes.contains(Modes::DEPTH_TEST)),
        ("z-write", modes.contains(Modes::DEPTH_WRITE)),
        ("blend", modes.contains(Modes::READ_IMAGE)),
        ("cutout", modes.contains(Modes::ALPHA_COMPARE)),
        ("fog", modes.blends_by_shade()),
    ];
    words.iter().filter(|word| word.1).map(|word| word.0).collect::<Vec<_>>().join(" ")
}
