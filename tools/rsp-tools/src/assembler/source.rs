//! Splits source into statements, and expands `.macro`, `.each` and `.if`.

use super::Error;
use super::expression::{evaluate, is_name_character};
use std::collections::HashMap;

/// One line without its comment.
#[derive(Clone)]
pub struct Statement {
    /// File and line.
    pub place: String,
    pub text: String,
}

impl Statement {
    pub fn keyword(&self) -> &str {
        self.text.split(' ').next().unwrap_or_default()
    }

    pub fn operands(&self) -> Vec<&str> {
        let operands = self.text[self.keyword().len()..].split(',').map(str::trim);
        operands.filter(|operand| !operand.is_empty()).collect()
    }

    pub fn error(&self, cause: impl Into<String>) -> Error {
        Error { place: self.place.clone(), cause: cause.into() }
    }

    /// The statement with each whole word in `names` replaced by its value.
    fn substitute(&self, names: &[impl AsRef<str>], values: &[&str]) -> Self {
        let mut text = String::new();
        for piece in self.text.split_inclusive(|character| !is_name_character(character)) {
            let word = piece.trim_end_matches(|character| !is_name_character(character));
            let index = names.iter().position(|name| name.as_ref() == word);
            text += index.map_or(word, |index| values[index]);
            text += &piece[word.len()..];
        }
        Self { place: self.place.clone(), text }
    }
}

pub fn read(files: &[(&str, &str)]) -> Result<Vec<Statement>, Error> {
    let mut statements = Vec::new();
    for (name, source) in files {
        for (number, line) in (1..).zip(source.lines()) {
            let text = line.split(';').next().unwrap_or_default().trim().to_owned();
            if !text.is_empty() {
                statements.push(Statement { place: format!("{name}:{number}"), text });
            }
        }
    }
    let mut expander = Expander::default();
    expander.expand(&statements)?;
    Ok(expander.output)
}

#[derive(Default)]
struct Expander {
    /// Each macro's parameters and body.
    macros: HashMap<String, (Vec<String>, Vec<Statement>)>,
    output: Vec<Statement>,
}

impl Expander {
    fn expand(&mut self, mut statements: &[Statement]) -> Result<(), Error> {
        while let [statement, rest @ ..] = statements {
            statements = rest;
            let operands = statement.operands();
            if let (".if", [condition]) = (statement.keyword(), &operands[..]) {
                let body = take_body(&mut statements).ok_or(statement.error("it has no `.end`"))?;
                let value = evaluate(condition, &HashMap::new());
                if value.map_err(|cause| statement.error(cause))? != 0 {
                    self.expand(body)?;
                }
            } else if let keyword @ (".macro" | ".each") = statement.keyword() {
                let body = take_body(&mut statements).ok_or(statement.error("it has no `.end`"))?;
                let (name, rest) = operands.split_first().ok_or(statement.error("name it"))?;
                if keyword == ".macro" {
                    let parameters = rest.iter().map(|&parameter| parameter.into()).collect();
                    self.macros.insert((*name).into(), (parameters, body.to_vec()));
                } else {
                    rest.iter().try_for_each(|value| self.apply(body, &[name], &[value]))?;
                }
            } else if let Some((parameters, body)) = self.macros.get(statement.keyword()).cloned() {
                if parameters.len() != operands.len() {
                    return Err(statement.error(format!("it takes {}", parameters.join(", "))));
                }
                self.apply(&body, &parameters, &operands)?;
            } else {
                self.output.push(statement.clone());
            }
        }
        Ok(())
    }

    fn apply(
        &mut self,
        body: &[Statement],
        names: &[impl AsRef<str>],
        values: &[&str],
    ) -> Result<(), Error> {
        let body: Vec<_> = body.iter().map(|line| line.substitute(names, values)).collect();
        self.expand(&body)
    }
}

/// Takes everything up to the matching `.end`.
fn take_body<'a>(statements: &mut &'a [Statement]) -> Option<&'a [Statement]> {
    let mut depth = 1;
    let length = statements.iter().position(|statement| {
        match statement.keyword() {
            ".macro" | ".each" | ".if" => depth += 1,
            ".end" => depth -= 1,
            _ => {}
        }
        depth == 0
    })?;
    let body = &statements[..length];
    *statements = &statements[length + 1..];
    Some(body)
}
