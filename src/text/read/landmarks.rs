//! Finds the parts of text that the reader has accepted, so that a caret can be put on one.

use super::lexer::{Lexer, Token};

/// A piece of text, and its offset.
pub(crate) type Landmark<'a> = (usize, &'a [u8]);

/// Each token, with the number of brackets around it. A bracket is outside itself, and a `!` keeps
/// the name that follows it.
fn nested_tokens(text: &[u8]) -> impl Iterator<Item = (Token, usize, Landmark<'_>)> {
    let (mut lexer, mut open) = (Lexer::new(text), 0usize);
    std::iter::from_fn(move || {
        let token = lexer.token().ok().filter(|&token| token != Token::End)?;
        let start = lexer.start;
        if token == Token::Bang {
            lexer.metadata_name();
        }
        let depth = open.saturating_sub((token == Token::Close).into());
        open = depth + usize::from(token == Token::Open);
        Some((token, depth, (start, &text[start..lexer.at])))
    })
}

/// The first token of each item in the first pair of brackets. A field's name lacks its colon.
pub(crate) fn item_landmarks(text: &[u8]) -> impl Iterator<Item = Landmark<'_>> {
    let from_bracket = nested_tokens(text).skip_while(|&(token, ..)| token != Token::Open);
    let mut starts_item = true;
    from_bracket
        .skip(1)
        .take_while(|&(_, depth, _)| depth > 0)
        .filter(move |&(token, depth, _)| {
            std::mem::replace(&mut starts_item, (token, depth) == (Token::Comma, 1))
        })
        .map(|(.., (start, word))| (start, word.strip_suffix(b":").unwrap_or(word)))
}

/// Each `!` outside brackets, with the name after it, still escaped.
pub(crate) fn attachment_landmarks(text: &[u8]) -> impl Iterator<Item = Landmark<'_>> {
    let marks = nested_tokens(text).filter(|&(token, depth, _)| (token, depth) == (Token::Bang, 0));
    marks.map(|(.., (start, word))| (start, &word[1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_skip_strings_comments_and_inner_brackets() {
        let text = b"!1 = !DIX(a: \"x, )\", /* , */ b: !{1, 2}, ; c,\n d: 3) (e)";
        assert_eq!(Vec::from_iter(item_landmarks(text).map(|item| item.1)), [b"a", b"b", b"d"]);
        assert_eq!(item_landmarks(b"@f() { ret void }").count(), 0);
    }

    #[test]
    fn attachments_leave_out_what_is_inside_a_node() {
        let found = Vec::from_iter(attachment_landmarks(br", !a\20b !DIX(c: !d)"));
        assert_eq!(found, [(2, &br"a\20b"[..]), (9, b"DIX")]);
    }
}
