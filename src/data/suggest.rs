//! "Did you mean …?" for a name that is not known.

/// Names past this many are not compared, so that a huge level is refused as quickly as any.
const MAX_COMPARED: usize = 1000;
const MAX_LISTED: usize = 20;
/// Characters of a name that are compared.
const MAX_LENGTH: usize = 40;

/// "did you mean …?" if one of `known` is close to `name`, and otherwise a list of them.
pub fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.into_iter().take(MAX_COMPARED).collect();
    let listed = known[..known.len().min(MAX_LISTED)].join("`, `");
    match closest(name, &known) {
        Some(one) => format!("did you mean `{one}`?"),
        None if known.is_empty() => "there are none".to_owned(),
        None if known.len() > MAX_LISTED => format!("the choices are `{listed}` …"),
        None => format!("the choices are `{listed}`"),
    }
}

/// The one that `name` could be a typo for: about one letter in three may differ, and any case.
pub fn closest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let fold = |name: &str| name.chars().take(MAX_LENGTH).collect::<String>().to_lowercase();
    let name = fold(name);
    let (edits, one) =
        known.iter().map(|&one| (strsim::osa_distance(&name, &fold(one)), one)).min()?;
    (edits <= (name.chars().count() + 1) / 3).then_some(one)
}
