//! Puts a routine in its final order, block by block, and gives its vector locals their registers.

use super::dependencies::Dependencies;
use super::encode::RspInstruction;
use super::pressure::Pressure;
use super::registers::{self, Bank};
use super::schedule::{Scheduled, schedule};
use super::{Error, Routine};
use crate::effects::Effects;
use std::collections::HashMap;
use std::ops::Range;

const BREAK: u32 = 0x0D;

/// Adds the routine to `placed`, and its labels, as indices there, to `labels`.
pub fn place(
    routine: &mut Routine,
    same_address: &[[u32; 2]],
    placed: &mut Vec<RspInstruction>,
    labels: &mut HashMap<String, usize>,
) -> Result<(), Error> {
    // The instruction for each word, by its index once ordered. `None` is an empty delay slot.
    let mut words: Vec<Option<usize>> = Vec::new();
    let mut start = 0;
    for end in 0..=routine.instructions.len() {
        let last = routine.instructions[start..end].last();
        let branches = last.is_some_and(|last| Effects::of(last.word).branch);
        let labelled = routine.labels.iter().any(|label| label.1 == end);
        if last.is_some_and(|last| last.word == BREAK) {
            // It has no delay slot.
            words.extend((start..end).map(Some));
            start = end;
        } else if branches || labelled || end == routine.instructions.len() {
            let here = placed.len() + words.len();
            let target = last.and_then(|last| labels.get(last.target.as_deref()?));
            let loops_to = (branches && target == Some(&here)).then_some(here * 4);
            words.extend(order_block(routine, start..end, same_address, loops_to)?);
            start = end;
        }
        for (label, _) in routine.labels.iter().filter(|label| label.1 == end) {
            if labels.insert(label.clone(), placed.len() + words.len()).is_some() {
                let cause = "two labels have this name".into();
                return Err(Error { place: label.clone(), cause });
            }
        }
    }
    registers::allocate(routine, Bank::Vector)?;
    let instruction = |index: usize| routine.instructions[index].clone();
    placed.extend(words.into_iter().map(|index| index.map(instruction).unwrap_or_default()));
    Ok(())
}

/// Reorders the block where it is, with any branch still last, and gives its words.
fn order_block(
    routine: &mut Routine,
    block: Range<usize>,
    same_address: &[[u32; 2]],
    loops_to: Option<usize>,
) -> Result<Vec<Option<usize>>, Error> {
    let (effects, pressure) = Pressure::of(routine, block.clone())?;
    let written = routine.instructions[block.clone()].to_vec();
    let words: Vec<u32> = written.iter().map(|instruction| instruction.word).collect();
    let dependencies = Dependencies::of(&words, effects, same_address);
    let Scheduled { order, words } = schedule(&dependencies, &pressure, loops_to);
    let mut places = vec![0; order.len()];
    for (place, index) in block.zip(order) {
        routine.instructions[place] = written[index].clone();
        places[index] = place;
    }
    Ok(words.into_iter().map(|index| Some(places[index?])).collect())
}
