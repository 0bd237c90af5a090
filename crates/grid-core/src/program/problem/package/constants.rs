//! Fitting a source to a puzzle's options. Each source is a whole program as it stands.

use itertools::Itertools;

#[derive(Clone)]
pub enum Value {
    Switch(bool),
    Text(String),
    /// The same in both languages, such as a number.
    Code(String),
}

/// Gives new values to those of the `constexpr` constants that the source has.
pub fn in_cpp(source: &str, constants: &[(&str, Value)]) -> String {
    rewrite(source, constants, "constexpr ", |value| match value {
        Value::Switch(is_on) => format!("{is_on};"),
        Value::Text(text) => {
            quoted(text.bytes().map(u32::from), |byte| format!("\\{byte:03o}")) + ";"
        }
        Value::Code(code) => format!("{code};"),
    })
}

pub fn in_python(source: &str, constants: &[(&str, Value)]) -> String {
    rewrite(source, constants, "", |value| match value {
        Value::Switch(is_on) => if *is_on { "True" } else { "False" }.to_owned(),
        Value::Text(text) => quoted(text.chars().map(u32::from), |code| format!("\\U{code:08x}")),
        Value::Code(code) => code.clone(),
    })
}

/// A constant's line begins with `keyword`.
fn rewrite(
    source: &str,
    constants: &[(&str, Value)],
    keyword: &str,
    spell: fn(&Value) -> String,
) -> String {
    let rewritten = |line: &str| {
        let (declaration, _) = line.split_once(" = ").filter(|_| line.starts_with(keyword))?;
        let (_, value) =
            constants.iter().find(|(name, _)| declaration.rsplit(' ').next() == Some(name))?;
        Some(format!("{declaration} = {}", spell(value)))
    };
    source.lines().map(|line| rewritten(line).unwrap_or_else(|| line.to_owned()) + "\n").collect()
}

/// A string literal for any text.
fn quoted(codes: impl Iterator<Item = u32>, escape: fn(u32) -> String) -> String {
    let pieces = codes.map(|code| match char::from_u32(code) {
        Some(plain @ ' '..='~') if !r#""\?"#.contains(plain) => plain.to_string(),
        _ => escape(code),
    });
    format!("\"{}\"", pieces.format(""))
}
