//! A rough cut of text that the reader has accepted, to place a caret or find a keyword.

/// A word, a quoted string or one byte of punctuation.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) text: &'a [u8],
    pub(super) start: usize,
    /// How many brackets are open around it. A bracket is outside itself.
    pub(super) depth: usize,
}

fn in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"%@!#$._-\\".contains(&byte)
}

/// The tokens of `text`, without comments. A sigil stays with its name.
pub(super) fn tokens(text: &[u8]) -> impl Iterator<Item = Token<'_>> {
    let (mut next, mut open) = (0, 0usize);
    std::iter::from_fn(move || {
        loop {
            let (start, rest) = (next, &text[next..]);
            let through = |end: &[u8], skip: usize| {
                let found = rest[skip..].windows(end.len()).position(|window| window == end);
                found.map_or(rest.len(), |at| skip + at + end.len())
            };
            let (length, counts) = match rest {
                [] => return None,
                [b';', ..] => (through(b"\n", 1), false),
                [b'/', b'*', ..] => (through(b"*/", 2), false),
                [b'"', ..] => (through(b"\"", 1), true),
                [byte, ..] if byte.is_ascii_whitespace() => (1, false),
                _ => (rest.iter().take_while(|&&byte| in_word(byte)).count().max(1), true),
            };
            next += length;
            if counts {
                let depth = open.saturating_sub(b")]}>".contains(&rest[0]).into());
                open = depth + usize::from(b"([{<".contains(&rest[0]));
                return Some(Token { text: &rest[..length], start, depth });
            }
        }
    })
}

/// The tokens in the first pair of brackets.
pub(super) fn inside(text: &[u8]) -> impl Iterator<Item = Token<'_>> {
    let from_bracket = tokens(text).skip_while(|token| !b"([{<".contains(&token.text[0]));
    from_bracket.skip(1).take_while(|token| token.depth > 0)
}

/// The first token of each item in the first pair of brackets.
pub(super) fn items(text: &[u8]) -> impl Iterator<Item = Token<'_>> {
    let mut starts_item = true;
    inside(text).filter(move |token| {
        std::mem::replace(&mut starts_item, token.depth == 1 && token.text == b",")
    })
}

/// Whether `word` is among the tokens.
pub(super) fn has_word(text: &[u8], word: &str) -> bool {
    tokens(text).any(|token| token.text == word.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_skip_strings_comments_and_inner_brackets() {
        let text = b"!1 = !DIX(a: \"x, )\", /* , */ b: !{1, 2}, ; c,\n d: 3) (e)";
        assert_eq!(Vec::from_iter(items(text).map(|item| item.text)), [b"a", b"b", b"d"]);
        assert_eq!(items(b"@f() { ret void }").count(), 0);
    }
}
