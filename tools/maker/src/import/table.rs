//! CSV, and other tables: a field for each block, or a sum of walls for each cell.

use std::collections::BTreeMap;

use super::{Found, blocks, longest_run, wall_bits};

const NOTATION: &str = "a maze in a table (CSV)";
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// No field of a maze is longer: `finish`.
const LONGEST_FIELD: usize = 6;

fn fields(line: &str, delimiter: u8) -> Vec<String> {
    // An array from a program's source has brackets round each row.
    let line = match line.trim_start().starts_with(['[', '{', '(']) {
        true => line.trim_matches(['[', ']', '{', '}', '(', ')', ',', ';', ' ', '\t']),
        false => line,
    };
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).delimiter(delimiter).buffer_capacity(line.len() + 1);
    let record = builder.from_reader(line.as_bytes()).into_records().next();
    let plain = |field: &str| {
        let field = field.trim_matches([' ', '\u{a0}', '\'', '"']);
        // A spreadsheet may write 1 as 1.0 or 1.00E+00.
        let number = field.replace(',', ".").parse::<f64>().ok().filter(|it| it.is_finite());
        number.map_or(field.to_owned(), |number| number.to_string())
    };
    record.and_then(Result::ok).map(|it| it.iter().map(plain).collect()).unwrap_or_default()
}

/// Whether a field could be no block, sum or mark.
fn is_odd(field: &str) -> bool {
    let is_plain = field.chars().all(char::is_alphanumeric) || field.chars().count() == 1;
    !is_plain || field.chars().count() > LONGEST_FIELD
}

pub(super) fn read(lines: &[&str]) -> Option<Found> {
    /// More lines than any table that is worth measuring.
    const MOST_LINES: usize = 2000;
    let lines = &lines[..lines.len().min(MOST_LINES)];
    let run_with = |delimiter: u8| {
        let is_row = |line: &str| {
            line.contains(char::from(delimiter)) && {
                let fields = fields(line, delimiter);
                fields.iter().filter(|field| is_odd(field)).count() * 3 <= fields.len()
            }
        };
        (longest_run(lines, is_row), delimiter)
    };
    let (mut run, delimiter) = DELIMITERS.map(run_with).into_iter().max_by_key(|it| it.0.len())?;
    let mut rows: Vec<_> =
        run.clone().map(|index| (index, fields(lines[index], delimiter))).collect();
    rows.retain(|(_, row)| row.iter().any(|field| !field.is_empty()));
    // A title, or the columns' names, has nothing in common with the row below it.
    let filled = |row: &[String]| row.iter().filter(|field| !field.is_empty()).count();
    while let [(_, first), (_, second), ..] = &rows[..]
        && (is_ruler(first.iter())
            || filled(first) == 1
            || first
                .iter()
                .all(|it| it.is_empty() || it.parse::<u8>().is_err() && !second.contains(it)))
    {
        rows.remove(0);
    }
    while rows.pop_if(|(_, last)| filled(last) == 1).is_some() {}
    let odd = rows.iter().find_map(|(index, row)| {
        let field: String = row.iter().find(|it| is_odd(it))?.chars().take(20).collect();
        Some(format!(
            "line {} has the field \"{field}\", which is no wall, floor or mark",
            index + 1
        ))
    });
    run = rows.first()?.0..rows.last()?.0 + 1;
    let mut rows: Vec<_> = rows.into_iter().map(|(_, row)| row).collect();
    let width = rows.iter().map(Vec::len).max().filter(|&width| width >= 2 && rows.len() >= 2)?;
    rows.iter_mut().for_each(|row| row.resize(width, String::new()));
    if is_ruler(rows.iter().map(|row| &row[0])) {
        rows.iter_mut().for_each(|row| drop(row.remove(0)));
    }
    let sketch = sums(&rows).and_then(|sums| wall_bits::read_sums(&sums)).or_else(|| {
        let mut on_rim = BTreeMap::<&str, usize>::new();
        let top_and_bottom = rows[0].iter().chain(&rows[rows.len() - 1]);
        top_and_bottom
            .filter(|it| !it.is_empty())
            .for_each(|it| *on_rim.entry(it).or_default() += 1);
        blocks::sketch(&rows, on_rim.into_iter().max_by_key(|it| it.1)?.0)
    })?;
    Some(Found { notation: NOTATION, lines: run, sketch: odd.map_or(sketch, Err) })
}

/// Whether the fields count up in ones, as the numbers of a table's rows or columns do.
fn is_ruler<'a>(fields: impl Iterator<Item = &'a String>) -> bool {
    let numbers: Option<Vec<u32>> =
        fields.filter(|it| !it.is_empty()).map(|it| it.parse().ok()).collect();
    numbers.is_some_and(|it| {
        it.len() >= 5 && it[0] <= 1 && it.windows(2).all(|pair| pair[0] + 1 == pair[1])
    })
}

fn sums(rows: &[Vec<String>]) -> Option<Vec<Vec<u8>>> {
    let sum = |field: &String| field.parse().ok().filter(|&sum| sum < 16);
    let row = |row: &Vec<String>| row.iter().filter(|it| !it.is_empty()).map(sum).collect();
    let sums: Vec<Vec<u8>> = rows.iter().map(row).collect::<Option<_>>()?;
    let is_even = sums.iter().all(|row| row.len() == sums[0].len());
    (is_even && sums.iter().flatten().any(|&sum| sum > 3)).then_some(sums)
}
