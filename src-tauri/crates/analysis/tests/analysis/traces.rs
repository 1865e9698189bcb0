use faultline_analysis::trace::annotate;
use faultline_model::AnalysisSettings;
use faultline_model::LineKind::{self, *};

use crate::support::*;

/// For each language: a library's, the product's and a test's frame, where `#` stands for the line number.
pub const FRAMES: &[[&str; 3]] = &[
    [
        "\tat java.base/java.util.List.get(List.java:#)",
        "\tat com.acme.shop.Cart.total(Cart.java:#)",
        "\tat com.acme.qa.ShopTest.totals(ShopTest.java:#)",
    ],
    [
        "  File \"/v/site-packages/a/b.py\", line #, in get",
        "  File \"/ci/shop/cart.py\", line #, in total",
        "  File \"/ci/tests/test_cart.py\", line #, in test_total",
    ],
    [
        ".venv/lib/python3.12/site-packages/a/b.py:#: in get",
        "shop/cart.py:#: in total",
        "tests/test_cart.py:#: in test_total",
    ],
    [
        "    at run (/ci/node_modules/a/b.js:#:2)",
        "    at total (C:\\ci\\src\\cart.ts:#:2)",
        "    at async file:///ci/src/cart.test.ts:#:2",
    ],
    ["\t/usr/local/go/src/testing/testing.go:# +0x1", "\t/ci/cart/cart.go:# +0x1d", "\t/ci/cart/cart_test.go:# +0x65"],
    [
        "/usr/lib/ruby/gems/a.rb:#:in `get'",
        "./app/cart.rb:#:in 'Cart#total'",
        "./spec/cart_spec.rb:#:in `block in <main>'",
    ],
    ["#0 /app/vendor/a/B.php(#): B->get()", "#1 /app/src/Cart.php(#): Cart->total()", "/app/tests/CartTest.php:#"],
    [
        "      at /rustc/90b35a/library/core/src/option.rs:#:5",
        "      at ./src/cart.rs:#:9",
        "      at ./tests/cart.rs:#:5",
    ],
];

pub fn numbered(frame: &str, line: u32) -> String {
    frame.replace(":#", &format!(":{line}")).replace(" #,", &format!(" {line},")).replace("(#)", &format!("({line})"))
}

fn kinds(frames: &[&str], suite: &str, settings: &AnalysisSettings) -> Vec<LineKind> {
    let trace = frames.iter().fold("Error: odd".to_owned(), |trace, frame| format!("{trace}\n{}", numbered(frame, 7)));
    annotate(&trace, &passed("totals").in_suite(suite), settings)
}

#[test]
fn frames_are_told_apart_in_each_language() {
    let settings = AnalysisSettings::default();
    for frames in FRAMES {
        assert_eq!(kinds(frames, SUITE, &settings), [Text, Library, Product, Test], "{frames:?}");
    }
    let dotnet = [
        "   at System.Linq.Enumerable.First[T](IEnumerable`1 s)",
        "   at Shop.Cart.Total() in C:\\s\\Cart.cs:line 7",
        "   at Shop.Tests.CartTests.Totals()",
    ];
    assert_eq!(kinds(&dotnet, "Shop.Tests.CartTests", &settings), [Text, Library, Product, Test]);
}

#[test]
fn a_project_s_packages_outrank_the_guess() {
    let settings = AnalysisSettings {
        product_packages: vec!["org.other".into(), "engine/core".into()],
        test_packages: vec!["com.acme.shop".into()],
        ..AnalysisSettings::default()
    };
    let frames = [
        "\tat org.other.Core.run(Core.java:#)",
        FRAMES[0][1],
        "engine/core/run.py:#: in run",
        "tools/run.py:#: in run",
    ];
    assert_eq!(kinds(&frames, SUITE, &settings), [Text, Product, Test, Product, Test]);
}
