//! Argument values that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use faultline_model::DefectType;

pub fn defect_type() -> impl TypedValueParser<Value = DefectType> {
    PossibleValuesParser::new(DefectType::ALL.iter().map(|kind| kind.code())).try_map(|code| code.parse::<DefectType>())
}

pub fn attribute(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').filter(|(key, _)| !key.trim().is_empty()).ok_or("write it as KEY=VALUE")?;
    Ok((key.trim().to_lowercase(), value.trim().to_owned()))
}
