//! A statement's Markdown as the LaTeX that the package format wants.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

/// The judge adds the sample itself, from the test data.
const SAMPLE_HEADING: &str = "\n## Sample\n";

/// Wherever the statement has the first of `no_route_lines` as code, the second takes its place.
pub fn statement(markdown: &str, [usual_line, chosen_line]: [&str; 2]) -> String {
    let body = markdown.split(SAMPLE_HEADING).next().unwrap_or_default();
    let pieces = Parser::new(body).map(|event| match event {
        Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => r"\problemname{".to_owned(),
        Event::Start(Tag::Heading { .. }) => "\n\\section*{".to_owned(),
        Event::End(TagEnd::Heading(_)) => "}\n".to_owned(),
        Event::Start(Tag::List(_)) => "\\begin{itemize}\n".to_owned(),
        Event::End(TagEnd::List(_)) => "\\end{itemize}\n".to_owned(),
        Event::Start(Tag::Item) => r"  \item ".to_owned(),
        Event::Start(Tag::Paragraph)
        | Event::End(TagEnd::Paragraph | TagEnd::Item)
        | Event::SoftBreak => "\n".to_owned(),
        Event::Code(code) => format!(
            r"\texttt{{{}}}",
            escape(if *code == *usual_line { chosen_line } else { &code })
        ),
        Event::Text(text) => escape(&text),
        _ => String::new(),
    });
    pieces.collect()
}

fn escape(text: &str) -> String {
    let characters = text.chars().map(|character| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' => r"\textbackslash{}".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        '~' => r"\textasciitilde{}".to_owned(),
        // TeX would join these with their neighbours, as it makes a dash of `--`.
        '-' | '<' | '>' | '\'' | '`' => format!("{{{character}}}"),
        _ => character.to_string(),
    });
    characters.collect()
}
