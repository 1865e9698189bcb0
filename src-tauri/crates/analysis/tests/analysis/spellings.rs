//! Each kind of fault, as many runners, clients and databases spell it. The cases are in `spellings.txt`.

use faultline_model::DefectType;

use crate::support::*;

#[test]
fn each_spelling_gets_its_type_and_category() {
    let mut wrong = Vec::new();
    for case in include_str!("spellings.txt").replace('\r', "").split("\n=== ").skip(1) {
        let (heading, body) = case.split_once('\n').unwrap();
        let [defect_type, category, name] = heading.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{heading}") };
        let (body, page) = body.split_once("\n--- page\n").unwrap_or((body, ""));
        let (report, log) = body.split_once("\n--- log\n").unwrap_or((body, ""));
        let finding = alone(failed("checksOut", report.trim_end()).logging(log).showing(page)).finding;
        let said = (finding.defect_type, finding.category.category.code());
        if said.0 != defect_type.parse::<DefectType>().unwrap() || (category != "-" && !said.1.contains(category)) {
            wrong.push(format!("{name}: {said:?}: {}", finding.description));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
