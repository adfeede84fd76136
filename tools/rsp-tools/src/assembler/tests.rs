use super::{Microcode, assemble};
use crate::Simulator;
use std::fmt::Write;

fn assembled(source: &str) -> Result<Microcode, String> {
    assemble(&[("test.s", source)], &[("SHARED", 40)]).map_err(|error| error.to_string())
}

/// DMEM after the run, and the cycles that it took.
fn run(source: &str) -> (Vec<u8>, u64) {
    let Microcode { code, data, .. } = assembled(source).unwrap();
    let mut rsp = Simulator::new(code.clone(), 0..code.len(), &data);
    let cycles = rsp.run(10_000);
    (rsp.data, cycles)
}

#[test]
fn instructions_have_the_hardwares_encodings() {
    let cases = [
        ("addiu a, zero, SHARED + 2", 0x241E_002A),
        ("sw a, -4(ra)", 0xAFFE_FFFC),
        ("vmudh v, v, w[2]", 0x4B5E_FFC7),
        ("lqv w, 32(a)", 0xCBDE_2002),
        ("mtc0 a, 9", 0x409E_4800),
    ];
    for (line, word) in cases {
        let source = format!(".global_scalar a\n.global_vector v, w\n.routine main\n{line}");
        assert_eq!(assembled(&source).unwrap().code, u32::to_be_bytes(word), "{line}");
    }
}

#[test]
fn a_program_that_outgrows_its_memory_is_refused() {
    let code = |words: usize| format!(".routine main\n{}", "break\n".repeat(words));
    assert!(assembled(&format!(".space 4096\n{}", code(1024))).is_ok());
    assert_eq!(assembled(&code(1025)).unwrap_err(), "IMEM: 4100 bytes do not fit in 4096");
    assert_eq!(assembled(".space 4097").unwrap_err(), "DMEM: 4097 bytes do not fit in 4096");

    let overlay = |bytes| {
        format!("{}rest:\nbreak\n.overlay 0, {bytes}, rest\n.routine other\nbreak\nbreak", code(2))
    };
    assert_eq!(assembled(&overlay(8)).unwrap().code.len(), 4096 + 8);
    assert_eq!(assembled(&overlay(4)).unwrap_err(), "the overlay: 8 bytes do not fit in 4");
    assert_eq!(assembled(&overlay(12)).unwrap_err(), "rest: 12 bytes do not fit in 8");

    let after = |address| format!("{}.overlay {address}, 8\n.routine other\nbreak", code(4));
    assert!(assembled(&after(16)).is_ok());
    let below = "IMEM below the overlay: 16 bytes do not fit in 8";
    assert_eq!(assembled(&after(8)).unwrap_err(), below);
    assert_eq!(assembled(&after(4092)).unwrap_err(), "IMEM: 4100 bytes do not fit in 4096");
}

#[test]
fn each_overlay_of_one_place_runs_there_with_its_own_lines() {
    let source = |stored: usize| {
        format!(
            ".macro counter, name, doubles
            .overlay 256, 32
            .routine name
            name.again:
            addiu sum, sum, 1
            .if doubles
            addiu sum, sum, 1
            .end
            addiu left, left, -1
            bnez left, name.again
            la left, done
            jr left
            .end
            .global_scalar sum, left
            .routine main
            li sum, 0x1000 + 256
            mtc0 sum, 0
            li sum, {stored}
            mtc0 sum, 1
            li sum, 31
            mtc0 sum, 2
            wait:
            mfc0 sum, 6
            bnez sum, wait
            li left, 5
            j once
            done:
            sb sum, 0
            break
            counter once, 0
            counter twice, 1"
        )
    };
    assert_eq!([4096, 4096 + 32].map(|stored| run(&source(stored)).0[0]), [5, 10]);
    let code = assembled(&source(0)).unwrap().code;
    assert_eq!(code[256..][..32], code[4096..][..32]);
}

#[test]
fn a_carried_local_keeps_its_value_from_one_turn_of_a_loop_to_the_next() {
    let source = format!(
        ".half 7
        .routine main
        .scalar left
        .carried kept
        li left, 2
        again:
        {}
        sqv kept, 16
        lqv kept, 0
        addiu left, left, -1
        bnez left, again
        break",
        ".vector other\nlqv other, 32\n".repeat(40)
    );
    assert_eq!(run(&source).0[16..18], [0, 7]);
}

#[test]
fn a_borrowed_global_is_a_register_for_one_routines_locals() {
    let globals: Vec<_> = (0..30).map(|number| format!("global{number}")).collect();
    let routine = ".scalar a\nli a, 1";
    let source =
        format!(".global_scalar {}\n.routine main\n.borrow global3\n{routine}", globals.join(","));
    assert_eq!(assembled(&source).unwrap().code, u32::to_be_bytes(0x241B_0001));
    let error = assembled(&format!("{source}\n.routine other\n{routine}")).unwrap_err();
    assert!(error.ends_with("no register is left for `a`"));
}

#[test]
fn locals_are_ordered_to_fit_in_the_registers_and_refused_if_they_cannot() {
    let numbers: Vec<_> = (0..40).map(|number| number.to_string()).collect();
    let each = |line: &str| format!(".each n, {}\n{line}\n.end\n", numbers.join(", "));
    let (loads, stores) = (each(".vector v.n\nlqv v.n, 16 * n"), each("sqv v.n, 16 * n"));
    let source = |between: &str| format!(".routine main\n{loads}{between}\n{stores}end:\nbreak");
    assert!(assembled(&source("fence:")).unwrap_err().contains("no register is left"));
    assert!(assembled(&source("")).is_ok());
}

#[test]
fn a_fault_names_its_line_and_cause() {
    let cases = [
        ("mul a, a, a", "`mul` is no instruction"),
        ("li a, 40000", "`40000` is 40000, outside -32768 to 32767"),
        ("li b, 1", "`b` is no Scalar register"),
        ("j nowhere", "there is no label `nowhere`"),
        (".assert SHARED == 41", "`SHARED == 41` does not hold"),
        (
            "jal other\nsw a, 0\n.routine other\n.scalar c\nli c, 2",
            "`a` does not outlive this call",
        ),
    ];
    for (lines, cause) in cases {
        let source = format!(".routine main\n.scalar a\nli a, 1\n{lines}");
        assert_eq!(assembled(&source).unwrap_err(), format!("test.s:4: {cause}"));
    }
}

#[test]
fn a_loop_keeps_its_locals_and_needs_no_delay_slot() {
    let source = "
        .routine main
        .scalar sum, left, step
        li sum, 0
        li left, 5
        li step, 3
        again:
        addu sum, sum, step
        .scalar next
        addiu next, left, -1
        move left, next
        bnez left, again
        sb sum, 0
        break";
    assert_eq!(run(source).0[0], 15);
}

/// A label stops the scheduler, so one before each line gives the order as written.
#[test]
fn scheduling_saves_cycles_and_changes_no_result() {
    let mut seed = 7u32;
    let mut random = |below: usize| {
        seed = seed.wrapping_mul(22_695_477).wrapping_add(1);
        (seed >> 16) as usize % below
    };
    for _ in 0..30 {
        let mut start = String::from(".global_vector a, b, c, d\n.global_scalar x, y\n");
        (0..32).for_each(|_| writeln!(start, ".half {}", random(0x10000)).unwrap());
        start += ".routine main\nctc2 zero, 0\nli x, 1\nli y, 2\nlqv a, 0\nlqv b, 16\nlqv c, 32\nlqv d, 48\n";
        let mut lines = String::new();
        for _ in 0..25 {
            let [p, q, r] = [0; 3].map(|_| ["a", "b", "c", "d"][random(4)]);
            let (scalar, row, lane) = (["x", "y"][random(2)], 16 * random(4), random(8));
            lines += &match random(9) {
                0 => format!("vmudn {p}, {q}, {r}\nvmadh {q}, {r}, {p}[{lane}]\n"),
                1 => format!("vlt {p}, {q}, {r}\nvmrg {r}, {p}, {q}\n"),
                2 => format!("vaddc {p}, {q}, {r}\nvadd {r}, {p}, {q}\n"),
                3 => format!("vxor {p}, {q}, {r}\n"),
                4 => format!("lqv {p}, {row}\n"),
                5 => format!("sqv {p}, {row}\n"),
                6 => format!("lh {scalar}, {row} + 2 * {lane}\naddu x, x, y\n"),
                7 => format!("sh {scalar}, {row} + 2 * {lane}\n"),
                _ => format!("mtc2 {scalar}, {p}[{lane}]\n"),
            };
        }
        lines += "sqv a, 64\nsqv b, 80\nsqv c, 96\nsqv d, 112\n";
        let fenced: String =
            lines.lines().enumerate().map(|(at, line)| format!("at{at}:\n{line}\n")).collect();
        let [written, scheduled] =
            [fenced, lines.clone()].map(|body| run(&format!("{start}{body}end:\nbreak")));
        assert!(written.0 == scheduled.0, "the results differ for:\n{lines}");
        assert!(scheduled.1 < written.1, "no quicker for:\n{lines}");
    }
}

#[test]
#[should_panic(expected = "halted during a transfer")]
fn the_simulator_notices_a_halt_during_a_transfer() {
    run(&format!(
        ".routine main\n.scalar a\nli a, 63\nmtc0 zero, 0\nmtc0 zero, 1\nmtc0 a, 2\n{}",
        "break\n".repeat(16)
    ));
}
