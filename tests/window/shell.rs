use crate::harness::Desktop;

#[test]
fn the_palette_and_the_keys_run_commands() {
    let desktop = Desktop::start();
    let window = desktop.open(&[]);
    window.command("Use the dark theme");
    window.see("[data-theme=dark]", "");
    window.press("?");
    window.see("dialog", "Command palette");
    window.audit("help");
    window.press("escape");
    window.see_no("dialog");
}

#[test]
fn the_page_can_reach_neither_the_network_nor_tauri() {
    let desktop = Desktop::start();
    let window = desktop.open(&[]);
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let blocked = window.script(
        "return new Promise((resolve) => {
            addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
            fetch(arguments[0]).catch(() => {});
        })",
        &[format!("http://{}", server.local_addr().unwrap()).into()],
    );
    assert_eq!(blocked, "connect-src");
    let refusal = window.script("return __TAURI_INTERNALS__.invoke('plugin:app|version').catch(String)", &[]);
    assert!(refusal.as_str().unwrap().contains("not allowed"), "{refusal}");
}
