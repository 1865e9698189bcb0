use proptest::prelude::*;
use serde_json::json;

use super::*;

/// In each, `§` stands for the secret.
const SPELLINGS: &[&str] = &[
    r#"{"user":"ann","password":"§"}"#,
    r#"body: "{\"client_secret\": \"§\", \"a\": 1}""#,
    "{'api_key': '§', 'page': 2}",
    "{:password=>\"§\"}",
    "headers={'Authorization': b'§'}",
    "os.environ['DB_PASS'] = '§'",
    "User(name=ann, password=§)",
    "username=ann&password=§&remember=1",
    "user%5Bpassword%5D=§&commit=Go",
    "GET /cb?next=%2Fa%3Faccess_token%3D§%26b%3D1",
    "GET https://api.test/v1?access_token=§&page=2 returned 401",
    "Server=db;User Id=sa;Password=§;Encrypt=true",
    "spring.datasource.password: §",
    "export AWS_SECRET_ACCESS_KEY=§",
    "java -Ddb.password=§ -jar shop.jar",
    "deploy --token § --verbose",
    "deploy --api-key=§ --verbose",
    "curl -u ann:§ https://shop.test",
    "curl -H 'Cookie: §' https://shop.test",
    "mysql -uroot -p§ shop",
    "docker login -u ann -p § registry.test",
    "Authorization: Bearer §\nAccept: */*",
    "[Authorization:\"§\", Accept:\"*/*\"]",
    "X-Api-Key: §",
    "Set-Cookie: §\r\nVary: Origin",
    "postgres://shop:§@db:5432/shop",
    "cannot reach postgres://shop:§…",
    "redis://:§@cache:6379",
    "jdbc:oracle:thin:scott/§@db:1521",
    "<wsse:Password>§</wsse:Password>",
    r#"<input type="password" value="§">"#,
    r#"{"name": "Authorization", "value": "§"}"#,
    "Content-Disposition: form-data; name=\"password\"\r\n\r\n§\r\n--x",
    "request.setHeader(\"X-Auth-Token\", \"§\")",
    "page.fill('#password', '§')",
    "await page.getByLabel('Password').fill('§');",
    "getByRole('textbox', { name: 'Password' }).fill(\"§\")",
    "Fill \"§\" getByLabel('Password')",
    "  - waiting for locator('#pwd')\n    - locator resolved to <input id=\"pwd\"/>\n    - fill(\"§\")",
    "cy.get('[data-cy=password]').type('§')",
    "passwordField.sendKeys(\"§\")",
    "driver.find_element(By.ID, \"password\").send_keys(\"§\")",
    "$(\"#password\") set value(§)",
    "fill_in 'Password', with: '§'",
    "When I enter \"§\" into the password field",
    "When I enter username \"ann\" and password \"§\"",
    "Typing text '§' into text field 'id=password'.",
    "Logging in as ann with password '§'",
];

#[test]
fn masks_every_spelling_and_nothing_around_it() {
    let mut wrong = Vec::new();
    for spelling in SPELLINGS {
        for secret in ["hunter2", "Tr0ub4dor!3", "correcthorsebattery", "pässw0rt"] {
            let text = spelling.replace('§', secret);
            let masked = mask_secrets(&text);
            if masked != spelling.replace('§', MASK) || mask_secrets(&masked) != masked {
                wrong.push(masked.into_owned());
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn knows_issued_tokens_by_their_form() {
    let body = "a1B2c3D4e5F6g7H8i9J0k1L2";
    for prefix in ["ghp_", "glpat-", "sk-proj-", "xoxb-12-", "AKIA", "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0."] {
        assert_eq!(mask_secrets(&format!("rejected {prefix}{body}.")), "rejected [masked].");
    }
    assert_eq!(mask_secrets(&format!("https://{body}@git.test/a")), "https://[masked]@git.test/a");
    assert_eq!(mask_secrets("sent Basic YW5uOnNlY3JldA=="), "sent Basic [masked]");
    assert_eq!(mask_secrets("amqp://ann:p/a@ss@mq:5672/a"), "amqp://ann:[masked]@mq:5672/a");
}

#[test]
fn a_private_key_goes_and_its_lines_stay() {
    let key = "-----BEGIN RSA PRIVATE KEY-----\nMIIEow\nIBAAK\n-----END RSA PRIVATE KEY-----";
    assert_eq!(mask_secrets(key), "-----BEGIN RSA PRIVATE KEY-----[masked]\n\n\n-----END RSA PRIVATE KEY-----");
}

#[test]
fn leaves_the_evidence_alone() {
    for text in [
        "SyntaxError: Unexpected token '<', \"<!DOCTYPE\" is not valid JSON",
        "Invalid token: expired",
        "password: must be at least 8 characters",
        "Password is required",
        "{\"password\": null, \"max_tokens\": 100}",
        "--- PASS: TestLogin (0.01s)",
        "pass=12 fail=3 bypass=on",
        "PWD=/home/ci/build",
        "tests/test_login.py::test_reset_password: AssertionError",
        "at com.shop.PasswordService.resetPassword(PasswordService.java:42)",
        "at shop::token::parse (src/token.rs:12:5)",
        "http://localhost:8080/users/ann@shop.test",
        "git@git.test:shop/web.git",
        "Basic authentication is required; Bearer token missing",
        "Authorization: failed for user ann",
        "duplicate key: 550e8400-e29b-41d4-a716-446655440000",
        "waiting for getByLabel('Password') to be visible",
        "page.fill('#email', 'ann@shop.test')",
        "missing fields ['password', 'email']",
        "docker run --name mysql -p 3306:3306 -u 1000:1000 mysql",
        "npm_config_user_agent=npm/10",
    ] {
        assert_eq!(mask_secrets(text), text);
    }
}

#[test]
fn a_known_secret_is_masked_where_it_stands_alone() {
    assert_eq!(mask_secrets("password=hunter2\nexpected 'hunter2'"), "password=[masked]\nexpected '[masked]'");

    let mut document = json!({"attributes": {"DB_PASSWORD": "s3cret!", "branch": "main"}, "lines": ["got s3cret!", 3]});
    mask_json(&mut document);
    let masked = json!({"attributes": {"DB_PASSWORD": MASK, "branch": "main"}, "lines": ["got [masked]", 3]});
    assert_eq!(document, masked);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

    #[test]
    fn any_text_keeps_its_lines(
        text in "(password|token|value|Cookie|fill|mysql|-p|-u|://|Bearer|eyJ|%3D|é|a1|[ \n=:\"'\\\\@(<>&,\\[]){0,24}"
    ) {
        prop_assert_eq!(mask_secrets(&text).matches('\n').count(), text.matches('\n').count());
    }
}
