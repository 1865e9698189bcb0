//! The words of names and messages, reduced so that `savesAddress` and "saved addresses" share them.

/// Words that say nothing of what a test or a failure is about.
const EMPTY: &str = "test tests spec case should must can cannot could does did not has have had was were are been \
    with without when then given and but for from into that this the its their there them out all any one two some \
    new expected expect expects actual received found got want wanted assert asserts assertion asserted error errors \
    exception fail fails failed failure true false null none nil undefined equal equals equality object deep deeply \
    where value values result results returns return works correct correctly check checks verify get gets api \
    uuid time token tmp port bug issue via after before only again still self status code response";

fn stem(word: &str) -> &str {
    let cut = |ending: &str| word.strip_suffix(ending).filter(|stem| stem.len() >= 3);
    let stem =
        ["ies", "ing", "ed", "es"].into_iter().find_map(cut).or_else(|| cut("s").filter(|it| !it.ends_with('s')));
    let stem = stem.unwrap_or(word);
    stem.strip_suffix(['e', 'y']).filter(|shorter| shorter.len() >= 3).unwrap_or(stem)
}

/// The runs of letters, split where a capital starts a new word.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphabetic());
        let mut after_lower = false;
        let ends =
            |c: char| !c.is_alphabetic() || (std::mem::replace(&mut after_lower, c.is_lowercase()) && c.is_uppercase());
        let (word, later) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        rest = later;
        (!word.is_empty()).then_some(word)
    })
}

/// The stems of the words that mean something, each once, in order.
pub fn telling(text: &str) -> Vec<String> {
    static EMPTY_WORDS: std::sync::LazyLock<rustc_hash::FxHashSet<&str>> =
        std::sync::LazyLock::new(|| EMPTY.split_whitespace().collect());
    let mut stems: Vec<String> = Vec::new();
    for mut word in split(super::head(text, 400)).filter(|word| word.len() >= 3).map(str::to_lowercase) {
        if !EMPTY_WORDS.contains(word.as_str()) {
            word.truncate(stem(&word).len());
            if !stems.contains(&word) {
                stems.push(word);
            }
        }
    }
    stems
}

pub fn shared<'a>(one: &'a [String], other: &'a [String]) -> impl Iterator<Item = &'a String> {
    // "renew" and "renewal"
    let related =
        |short: &str, long: &str| short.len() >= 5 && long.starts_with(short) && long.len() - short.len() <= 3;
    one.iter().filter(move |word| {
        other.iter().any(|theirs| theirs == *word || related(word, theirs) || related(theirs, word))
    })
}
