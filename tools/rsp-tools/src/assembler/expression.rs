//! Integer expressions, with Rust's operators and precedence.

use std::collections::HashMap;

pub type Symbols = HashMap<String, i64>;

type Operator = (&'static str, fn(i64, i64) -> Option<i64>);

/// From the loosest binding to the tightest.
const LEVELS: [&[Operator]; 5] = [
    &[("==", |a, b| Some((a == b).into())), ("<=", |a, b| Some((a <= b).into()))],
    &[("|", |a, b| Some(a | b))],
    &[("<<", |a, b| a.checked_shl(b as u32)), (">>", |a, b| a.checked_shr(b as u32))],
    &[("+", i64::checked_add), ("-", i64::checked_sub)],
    &[("*", i64::checked_mul), ("/", i64::checked_div)],
];

pub fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

pub fn evaluate(text: &str, symbols: &Symbols) -> Result<i64, String> {
    let mut reader = ExpressionReader { rest: text, symbols };
    let value = reader.level(0)?;
    if reader.rest.trim().is_empty() { Ok(value) } else { Err(format!("cannot read `{text}`")) }
}

struct ExpressionReader<'a> {
    rest: &'a str,
    symbols: &'a Symbols,
}

impl ExpressionReader<'_> {
    fn take(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn level(&mut self, level: usize) -> Result<i64, String> {
        let Some(operators) = LEVELS.get(level) else { return self.term() };
        let mut value = self.level(level + 1)?;
        while let Some((token, apply)) = operators.iter().find(|(token, _)| self.take(token)) {
            value = apply(value, self.level(level + 1)?).ok_or(format!("`{token}` overflows"))?;
        }
        Ok(value)
    }

    fn term(&mut self) -> Result<i64, String> {
        if self.take("-") {
            return Ok(-self.term()?);
        }
        if self.take("(") {
            let value = self.level(0)?;
            return if self.take(")") { Ok(value) } else { Err("a `)` is missing".into()) };
        }
        let text = self.rest.trim_start();
        let word;
        (word, self.rest) =
            text.split_at(text.find(|c| !is_name_character(c)).unwrap_or(text.len()));
        let number = match word.strip_prefix("0x") {
            Some(digits) => i64::from_str_radix(digits, 16),
            None => word.parse(),
        };
        let value = number.ok().or_else(|| self.symbols.get(word).copied());
        value.ok_or_else(|| format!("`{word}` is not defined"))
    }
}
