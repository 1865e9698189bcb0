//! Keys come from the environment or the system's keychain, and are written nowhere else.

use crate::KeyPlace;

const SERVICE: &str = "Faultline";

/// A vendor's usual variable is read for that vendor's own service alone.
pub const USUAL_VARIABLES: [(&str, &str); 2] =
    [("https://api.openai.com", "OPENAI_API_KEY"), ("https://api.anthropic.com", "ANTHROPIC_API_KEY")];

/// `None` where the user has named no key, as for most local servers.
pub fn find(place: &KeyPlace, account: &str) -> Result<Option<String>, String> {
    let usual = USUAL_VARIABLES.iter().find(|(origin, _)| *origin == account).map(|(_, variable)| *variable);
    let from =
        |variable: &str| std::env::var(variable).ok().map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
    if let Some(key) = place.variable.as_deref().and_then(from) {
        return Ok(Some(key));
    }
    if place.keychain {
        return keyring::Entry::new(SERVICE, account).and_then(|entry| entry.get_password()).map(Some).map_err(explain);
    }
    match &place.variable {
        Some(variable) => Err(format!("the environment variable {variable}, which should hold the key, is not set")),
        None => Ok(usual.and_then(from)),
    }
}

/// Puts a key in the keychain, or with `None` takes it out.
pub fn store_key(account: &str, key: Option<&str>) -> Result<(), String> {
    let entry = keyring::Entry::new(SERVICE, account).map_err(explain)?;
    match key.map_or_else(|| entry.delete_credential(), |key| entry.set_password(key.trim())) {
        Err(keyring::Error::NoEntry) => Ok(()),
        outcome => outcome.map_err(explain),
    }
}

fn explain(error: keyring::Error) -> String {
    match error {
        keyring::Error::NoDefaultStore => "this system has no keychain. Keep the key in an environment variable".into(),
        keyring::Error::NoEntry => "the keychain has no key for this address. Enter the key again".into(),
        other => format!("the keychain cannot be used: {other}"),
    }
}

/// A key too short to be a secret, such as the placeholder that a local server gets, would mangle ordinary words.
pub fn without(key: Option<&str>, text: &str) -> String {
    key.filter(|key| key.len() >= 8).map_or_else(|| text.to_owned(), |key| text.replace(key, "[key]"))
}
