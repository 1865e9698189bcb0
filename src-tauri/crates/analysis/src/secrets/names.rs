//! The names under which secrets are kept.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Any value may be one, even a dictionary word.
    Password,
    /// A token or a key, which is never a short plain word.
    Token,
    /// A header whose whole value is secret, spaces and all.
    Header,
    /// Usually something else, so its value has to look like a secret too.
    Doubtful,
}

/// Endings of a name, without case and separators.
const ENDINGS: &[(Kind, &[&str])] = &[
    (Kind::Header, &["authorization", "cookie", "cookies"]),
    (Kind::Password, &["password", "passwd", "passphrase", "passcode", "passwort", "secret", "credential"]),
    (Kind::Token, &["token", "apikey", "accesskey", "secretkey", "privatekey", "authkey", "accountkey", "appkey"]),
    (Kind::Token, &["signingkey", "encryptionkey", "licensekey", "subscriptionkey", "masterkey", "clientkey"]),
    (Kind::Token, &["credentials", "sessionid", "sessid", "sessionkey", "amzsignature", "googsignature", "jwt"]),
];
/// Too short to be known by their ending: `bypass` is no password.
const LAST_WORDS: &[(Kind, &[&str])] = &[
    (Kind::Password, &["pass", "pwd", "pw", "otp", "totp", "cvv", "cvc"]),
    (Kind::Token, &["csrf", "xsrf"]),
    (Kind::Doubtful, &["key", "sig", "auth", "session", "sid", "pat"]),
];
/// Words that may follow a secret's name, as in `password_confirmation`.
const QUALIFIERS: &[&str] = &["confirmation", "confirm", "repeat", "again", "hash", "value", "base", "header"];
const LONGEST_NAME: usize = 80;

pub(super) fn kind_of(name: &str) -> Option<Kind> {
    if name.len() > LONGEST_NAME {
        return None;
    }
    let name = name.trim_end_matches(|letter: char| !letter.is_ascii_alphabetic());
    let name = QUALIFIERS.iter().find_map(|qualifier| without_ending(name, qualifier)).unwrap_or(name);
    let name = name.trim_end_matches(['_', '-', ' ', '.']);
    // Test runners print these for a pass, and shells for the working folder.
    if matches!(name, "PASS" | "Pass" | "PWD") {
        return Some(Kind::Doubtful);
    }
    let is_last_word = |word: &&str| without_ending(name, word).is_some_and(|head| starts_word(name, head.len()));
    let by_ending = ENDINGS.iter().find(|(_, endings)| endings.iter().any(|end| without_ending(name, end).is_some()));
    by_ending.or_else(|| LAST_WORDS.iter().find(|(_, words)| words.iter().any(is_last_word))).map(|(kind, _)| *kind)
}

/// Whether a word of a locator or a label names a field for a secret, as `passwordInput` and `login-pwd` do.
pub(super) fn names_secret_field(word: &str) -> bool {
    const WIDGETS: &[&str] = &["input", "field", "box", "textbox", "text", "txt", "element", "locator"];
    let name = WIDGETS.iter().filter_map(|widget| without_ending(word, widget)).min_by_key(|name| name.len());
    let name = name.unwrap_or(word);
    name.eq_ignore_ascii_case("pin") || matches!(kind_of(name), Some(Kind::Password | Kind::Token))
}

fn without_ending<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let mut letters = name.bytes().enumerate().rev().filter(|(_, byte)| !matches!(byte, b'_' | b'-' | b' '));
    let mut start = name.len();
    for wanted in ending.bytes().rev() {
        start = letters.next().filter(|(_, byte)| byte.to_ascii_lowercase() == wanted)?.0;
    }
    Some(&name[..start])
}

fn starts_word(name: &str, at: usize) -> bool {
    let bytes = name.as_bytes();
    at == 0
        || !bytes[at - 1].is_ascii_alphabetic()
        || bytes[at - 1].is_ascii_lowercase() && bytes[at].is_ascii_uppercase()
}
