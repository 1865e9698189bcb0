use scraper::{ElementRef, Html, Node};

use crate::error::{Parsed, broken};
use crate::limits;

/// A page's text, with a line for each break, row and block.
pub fn text(element: ElementRef) -> String {
    let mut text = String::new();
    for node in element.descendants() {
        // An icon font draws its glyph from a word, which is no part of the text.
        let is_hidden = |parent: ElementRef| {
            ["script", "style"].contains(&parent.value().name()) || has_class(parent, "material-icons")
        };
        match node.value() {
            Node::Text(part) if !node.parent().and_then(ElementRef::wrap).is_some_and(is_hidden) => text.push_str(part),
            Node::Element(tag) if ["br", "hr", "p", "div", "tr", "li", "pre", "textarea"].contains(&tag.name()) => {
                text.push('\n');
            }
            Node::Element(tag) if tag.name() == "td" => text.push(' '),
            _ => {}
        }
    }
    super::text::join(text.replace('\u{a0}', " ").lines().map(str::trim_end), "\n").trim().to_owned()
}

pub fn has_class(element: ElementRef, class: &str) -> bool {
    element.value().classes().any(|own| own == class)
}

/// The text of a piece of HTML, and the source of each image in it.
pub fn fragment(markup: &str) -> (String, Vec<String>) {
    if !markup.contains(['<', '&']) || check_nesting(markup).is_err() {
        return (markup.to_owned(), Vec::new());
    }
    let fragment = Html::parse_fragment(markup);
    (text(fragment.root_element()), images(fragment.root_element()).map(str::to_owned).collect())
}

pub fn images(element: ElementRef<'_>) -> impl Iterator<Item = &str> {
    let source = |element: ElementRef<'_>| -> Option<&'static str> {
        let is_image = element.value().name() == "img";
        ["data-featherlight", "data-src", "src", "href"].into_iter().find(|name| match element.attr(name) {
            Some(value) => value.starts_with("data:image") || is_image && value.contains('.'),
            None => false,
        })
    };
    let mut last = "";
    // A thumbnail repeats the image of the link around it.
    let sources = element.descendent_elements().filter_map(move |element| element.attr(source(element)?));
    sources.filter(move |source| std::mem::replace(&mut last, source) != *source)
}

pub fn document(page: &str) -> Parsed<Html> {
    check_nesting(page)?;
    Ok(Html::parse_document(page))
}

/// The HTML parser's time grows with the square of the nesting.
fn check_nesting(markup: &str) -> Parsed {
    const BLOCKS: [&str; 8] = ["div", "ul", "ol", "dl", "span", "table", "section", "blockquote"];
    let mut depth = 0_usize;
    for tag in markup.split('<').skip(1) {
        let (name, step) = tag.strip_prefix('/').map_or((tag, 1), |name| (name, -1));
        let name = name.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        if BLOCKS.iter().any(|block| block.eq_ignore_ascii_case(name)) {
            depth = depth.saturating_add_signed(step);
        }
        if depth > limits::HTML_NESTING {
            return broken(format!("its elements nest deeper than the limit of {}", limits::HTML_NESTING));
        }
    }
    Ok(())
}
