//! The lines of an OBJ or MTL file.

use crate::Error;

/// A line, joined to those that it is continued on.
pub struct Statement {
    line: usize,
    pub keyword: String,
    /// What follows the keyword, with any comment: a name may hold a `#`.
    rest: String,
}

/// The statements of a file, without blank lines and comments.
pub fn read(bytes: &[u8]) -> Result<Vec<Statement>, Error> {
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
    let text = text.trim_end_matches(['\0', '\x1A']);
    if text.contains('\0') {
        return Err(Error::NotObj);
    }
    let mut lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
    let mut statements = Vec::new();
    while let Some((line, first)) = lines.next() {
        if first.is_empty() || first.starts_with('#') {
            continue;
        }
        let mut whole = first.to_owned();
        while whole.ends_with('\\') {
            whole.pop();
            whole.push(' ');
            whole += lines.next().map_or("", |(_, next)| next);
        }
        let (keyword, rest) = whole.split_once(char::is_whitespace).unwrap_or((&whole, ""));
        statements.push(Statement {
            line,
            keyword: keyword.to_lowercase(),
            rest: rest.trim().into(),
        });
    }
    Ok(statements)
}

impl Statement {
    pub fn error(&self, cause: impl Into<String>) -> Error {
        Error::Line { line: self.line, cause: cause.into() }
    }

    /// Something to tell of it that is no fault.
    pub fn note(&self, remark: &str) -> String {
        self.error(remark).to_string()
    }

    /// All that follows the keyword, up to a comment that stands apart.
    pub fn name(&self) -> &str {
        let comment = [" #", "\t#"].iter().filter_map(|start| self.rest.find(start)).find(|&at| {
            // 3ds Max names its materials `Material #25`.
            !self.rest[at + 2..].starts_with(|next: char| next.is_ascii_digit())
        });
        self.rest[..comment.unwrap_or(self.rest.len())].trim().trim_matches('"')
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.rest.split('#').next().unwrap_or_default().split_whitespace()
    }

    /// Its numbers, of which there must be one of `counts`.
    pub fn numbers(&self, counts: &[usize], expected: &str) -> Result<Vec<f32>, Error> {
        let number = |word: &str| match word.parse::<f32>() {
            Ok(number) if number.abs() < 1e9 => Ok(number),
            Ok(_) => Err(self.error(format!("`{word}` is out of range"))),
            Err(_) if word.replace(',', ".").parse::<f32>().is_ok() => {
                Err(self.error(format!("`{word}` has a comma in place of a decimal point")))
            }
            Err(_) => Err(self.error(format!("`{}` is not a number", shortened(word)))),
        };
        let numbers = self.words().map(number).collect::<Result<Vec<_>, _>>()?;
        if counts.contains(&numbers.len()) {
            return Ok(numbers);
        }
        let (keyword, count) = (&self.keyword, numbers.len());
        Err(self.error(format!("`{keyword}` takes {expected}, and this has {count}")))
    }
}

/// The start of a word, fit to be shown in a message.
pub fn shortened(word: &str) -> String {
    word.chars().take(24).flat_map(char::escape_debug).collect()
}
