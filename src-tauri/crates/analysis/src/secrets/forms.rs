//! Secrets that their own form gives away: issued tokens, private keys and credentials in a URL.

use super::{Span, after, before, is_word_byte, looks_made_up, skip};

/// How well-known services begin their tokens.
const PREFIXES: &[&str] = &[
    "ghp_",
    "gho_",
    "ghu_",
    "ghs_",
    "ghr_",
    "github_pat_",
    "glpat-",
    "glrt-",
    "xoxb-",
    "xoxp-",
    "xoxa-",
    "xoxs-",
    "xapp-",
    "sk-",
    "sk_live_",
    "sk_test_",
    "rk_live_",
    "whsec_",
    "AKIA",
    "ASIA",
    "AIza",
    "GOCSPX-",
    "npm_",
    "pypi-",
    "hf_",
    "dckr_pat_",
    "shpat_",
    "ATATT",
    "sqp_",
    "squ_",
    "dop_v1_",
];
/// Beginnings of tokens that have dots in them. `eyJ` begins a JSON Web Token.
const DOTTED_PREFIXES: &[&str] = &["eyJ", "ya29.", "SG.", "hvs."];
/// Anyone who has the rest of these addresses can post to them.
const WEBHOOKS: &[&str] = &["hooks.slack.com/services/", "discord.com/api/webhooks/"];
const SHORTEST_TOKEN: usize = 20;

pub(super) fn secret_at(text: &str, word: &Span) -> Option<Span> {
    let rest = &text[word.end..];
    match &text[word.clone()] {
        "-----BEGIN" => private_key(text, word.end),
        "Bearer" | "bearer" | "BEARER" | "Basic" => scheme_credentials(text, word),
        "thin" if rest.starts_with(':') => password_before_host(text, word.end + 1, '/'),
        _ if rest.starts_with("://") => url_credentials(text, word.end + 3),
        _ => issued_token(text, word),
    }
}

fn issued_token(text: &str, word: &Span) -> Option<Span> {
    let begins = |prefix: &&str| text[word.start..].starts_with(prefix);
    let is_token_byte = |byte| is_word_byte(byte) || byte == b'.';
    let end = if DOTTED_PREFIXES.iter().any(begins) && !before(text, word.start, 1).ends_with('.') {
        word.start + text[word.start..skip(text, word.start, is_token_byte)].trim_end_matches('.').len()
    } else if word.len() >= SHORTEST_TOKEN && PREFIXES.iter().any(begins) {
        word.end
    } else {
        return None;
    };
    let token = &text[word.start..end];
    // `npm_config_user_agent` is a name, and a token always has a long stretch without separators or some digits.
    let random = looks_made_up(token) || token.split(['_', '-', '.']).any(|part| part.len() >= SHORTEST_TOKEN);
    (token.len() >= SHORTEST_TOKEN && random).then_some(word.start..end)
}

fn private_key(text: &str, at: usize) -> Option<Span> {
    let label = after(text, at, 48);
    let label = &label[..label.find("-----")?];
    let start = at + label.len() + "-----".len();
    label.contains("PRIVATE KEY").then(|| start..text[start..].find("-----END").map_or(text.len(), |end| start + end))
}

fn scheme_credentials(text: &str, scheme: &Span) -> Option<Span> {
    let start = skip(text, scheme.end, |byte| byte == b' ');
    let end = skip(text, start, |byte| is_word_byte(byte) || b".+/=~".contains(&byte));
    let value = text[start..end].trim_end_matches('.');
    let mixed_case = value.bytes().skip(1).filter(u8::is_ascii_uppercase).count() >= 3;
    let encoded = looks_made_up(value) || mixed_case || value.len() >= SHORTEST_TOKEN;
    (start > scheme.end && value.len() >= 6 && encoded).then_some(start..start + value.len())
}

fn url_credentials(text: &str, start: usize) -> Option<Span> {
    if let Some(hook) = WEBHOOKS.iter().find(|hook| text[start..].starts_with(**hook)) {
        let path = start + hook.len();
        return Some(path..skip(text, path, |byte| is_word_byte(byte) || byte == b'/'));
    }
    let user_end = skip(text, start, is_word_byte);
    let token_as_user = text[user_end..].starts_with('@') && user_end - start >= SHORTEST_TOKEN;
    if token_as_user { Some(start..user_end) } else { password_before_host(text, start, ':') }
}

/// In `user:password@host`. People leave `@`, `/` and `#` in a password unescaped, so the last `@` ends it.
fn password_before_host(text: &str, start: usize, separator: char) -> Option<Span> {
    let address =
        after(text, start, 400).split(|letter: char| letter.is_whitespace() || "\"'<>".contains(letter)).next()?;
    let (user, rest) = address.split_once(separator)?;
    let after_port = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_port = after_port.len() < rest.len() && after_port.starts_with(['/', '?', ',']);
    if is_port || user.contains(['/', '?', '[']) {
        return None;
    }
    let password = start + user.len() + 1;
    let Some(first) = rest.find('@') else {
        // A headline may have been cut before the host.
        return rest.strip_suffix('…').map(|cut| password..password + cut.len());
    };
    let host_end = rest[first..].find(['/', '?', ',']).map_or(rest.len(), |end| first + end);
    Some(password..password + rest[..host_end].rfind('@')?)
}
