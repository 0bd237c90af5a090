//! Fitting a C++ source to a puzzle's options. Each source is a whole program as it stands.

use itertools::Itertools;

/// Gives new values to those of the `constexpr` constants that the source has.
pub fn with_constants(source: &str, constants: &[(&str, String)]) -> String {
    let rewrite = |line: &str| {
        let (declaration, _) = line.split_once(" = ").filter(|_| line.starts_with("constexpr "))?;
        let (_, value) =
            constants.iter().find(|(name, _)| declaration.rsplit(' ').next() == Some(name))?;
        Some(format!("{declaration} = {value};"))
    };
    source.lines().map(|line| rewrite(line).unwrap_or_else(|| line.to_owned()) + "\n").collect()
}

/// A string literal for any text.
pub fn string(text: &str) -> String {
    let bytes = text.bytes().map(|byte| match byte {
        b' '..=b'~' if !br#""\?"#.contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    });
    format!("\"{}\"", bytes.format(""))
}
