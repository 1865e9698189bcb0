//! Everything that the page can ask for, one line each.
//!
//! After a change here or to a type that crosses, `cargo test --workspace --bin faultline-desktop` rewrites
//! `ui/src/api/generated`, where `open_link(link)` becomes `api.openLink(link)`.

use std::path::PathBuf;

use faultline_app::ai::{
    AiProgress, AiSettings, AiUsage, AskAnswer, ConnectionTest, KeyOwner, Location, McpServer, McpTool, Transcript,
    TranscriptRow,
};
use faultline_app::compare::{CompareRequest, Comparison, TestChange};
use faultline_app::decisions::{Act, AuditEntry, Target, VerdictRequest, WaiverEntry, WaiverRequest};
use faultline_app::export::{ExportRequest, Exported};
use faultline_app::gate::{Cover, GatePolicy, GateReport};
use faultline_app::import::{ImportProgress, ImportRequest, ImportSummary};
use faultline_app::owners::{OwnerSettings, OwnerShare};
use faultline_app::project_file::ProjectFileStatus;
use faultline_app::results::ResultDetail;
use faultline_app::retention::Retention;
use faultline_app::runs::{RunDetail, RunEdit};
use faultline_app::settings::RulePreview;
use faultline_app::share::{Bundled, Merged, Unbundled};
use faultline_app::summary::{Brief, FlakyBoard, Forecast, TrendFilter, TrendStep, Trends};
use faultline_app::tests::{FlakyList, TestFilter, TestStory, TestSummary};
use faultline_app::trends::TrendFacets;
use faultline_app::triage::{FailureAnalysis, FailureView, Graph, GroupDetail, GroupFilter, GroupList, TriageFacets};
use faultline_app::watch::WatchedFolder;
use faultline_app::workspace::Workspace;
use faultline_app::{Page, Range};
use faultline_model::{AnalysisSettings, ContentId, GroupId, Project, ProjectId, Run, RunId, TestId};

use crate::bridge::commands;
use crate::host::{PathKind, Theme};

commands! { |host|
    // The desktop
    open_link(link: String) -> () = host.open_link(&link);
    pick_paths(title: String, kind: PathKind) -> Vec<PathBuf> = host.pick_paths(&title, kind);
    pick_save_path(title: String, name: String) -> Option<PathBuf> = host.pick_save_path(&title, &name);
    set_theme(theme: Theme) -> () = host.set_theme(theme);

    // Importing
    import_reports(request: ImportRequest) -> ImportSummary = host.import_and_investigate(&request);
    import_sample() -> ImportSummary = host.imports.sample(&host.app);
    import_progress() -> ImportProgress = host.imports.progress();
    cancel_import() -> () = host.imports.cancel();

    // Projects and runs
    workspace(project: ProjectId, run: Option<RunId>) -> Workspace = host.app.workspace(project, run);
    project_named(name: String) -> Project = host.app.project_named(&name);
    rename_project(project: ProjectId, name: String) -> () = host.app.rename_project(project, &name);
    delete_project(project: ProjectId) -> () = host.app.delete_project(project);
    runs(project: ProjectId) -> Vec<Run> = host.app.runs(project);
    run_page(project: ProjectId, range: Range) -> Page<Run> = host.app.run_page(project, range);
    run(run: RunId) -> RunDetail = host.app.run(run);
    edit_run(run: RunId, edit: RunEdit) -> Run = host.app.edit_run(run, edit);
    move_run(run: RunId, project: ProjectId) -> Run = host.app.move_run(run, project);
    delete_runs(runs: Vec<RunId>) -> () = host.app.delete_runs(&runs);

    // Triage
    groups(run: RunId, filter: GroupFilter, range: Range) -> GroupList = host.app.groups(run, &filter, range);
    triage_facets(run: RunId) -> TriageFacets = host.app.triage_facets(run);
    group(run: RunId, group: GroupId) -> GroupDetail = host.app.group(run, group);
    members(run: RunId, group: GroupId, text: String, range: Range) -> Page<FailureView> = host.app.members(run, group, &text, range);
    failure_analysis(run: RunId, test: TestId) -> FailureAnalysis = host.app.failure_analysis(run, test);
    result(run: RunId, test: TestId) -> ResultDetail = host.app.result(run, test);
    save_attachment(content: ContentId, name: String) -> Option<PathBuf> = host.save_attachment(content, &name);
    graph(run: RunId, span: u32) -> Graph = host.app.graph(run, span);

    // Decisions
    set_verdict(request: VerdictRequest) -> Act = host.app.set_verdict(&request);
    confirm(run: RunId, targets: Vec<Target>) -> Act = host.app.confirm(run, &targets);
    merge_groups(project: ProjectId, groups: Vec<GroupId>, reason: String) -> Act = host.app.merge_groups(project, &groups, &reason);
    split_group(run: RunId, group: GroupId, tests: Vec<TestId>, reason: String) -> Act = host.app.split_group(run, group, &tests, &reason);
    undo(project: ProjectId, act: String) -> Act = host.app.undo(project, Some(&act));
    audit_trail(project: ProjectId, group: Option<GroupId>, range: Range) -> Page<AuditEntry> = host.app.audit_trail(project, group, range);

    // The gate
    gate(run: RunId, policy: GatePolicy) -> GateReport = host.app.gate(run, &policy);
    gate_policy(project: ProjectId) -> GatePolicy = host.app.gate_policy(project);
    save_gate_policy(project: ProjectId, policy: GatePolicy) -> () = host.app.save_gate_policy(project, &policy);
    waive(request: WaiverRequest) -> Act = host.app.waive(&request);
    cover(run: RunId, test: TestId) -> Cover = host.app.cover(run, test);
    waivers(project: ProjectId) -> Vec<WaiverEntry> = host.app.waivers(project);
    lift_waivers(project: ProjectId, ids: Vec<String>) -> Act = host.app.lift_waivers(project, &ids);
    project_file_status(project: ProjectId) -> Option<ProjectFileStatus> = host.app.project_file_status(project);
    link_project_file(project: ProjectId, path: Option<PathBuf>) -> () = host.app.link_project_file(project, path.as_deref());

    // Sharing and keeping
    export_verdicts(project: ProjectId, path: PathBuf) -> Merged = host.app.export_verdicts(project, &path);
    import_verdicts(project: ProjectId, path: PathBuf) -> Merged = host.app.import_verdicts(project, &path);
    export_bundle(project: ProjectId, path: PathBuf) -> Bundled = host.app.export_bundle(project, &path, |_, _| ());
    import_bundle(path: PathBuf) -> Unbundled = host.app.import_bundle(&path, None, |_, _| ());
    back_up(path: PathBuf) -> () = host.app.back_up(&path);
    restore(path: PathBuf) -> PathBuf = host.app.restore(&path);
    retention(project: ProjectId) -> Retention = host.app.retention(project);
    preview_retention(project: ProjectId, retention: Retention) -> u32 = host.app.preview_retention(project, retention);
    save_retention(project: ProjectId, retention: Retention) -> u32 = host.app.save_retention(project, retention);
    watched_folders(project: ProjectId) -> Vec<WatchedFolder> = host.app.watched_folders(project);
    watch_folder(project: ProjectId, folder: WatchedFolder) -> () = host.app.watch_folder(project, &folder);
    unwatch_folder(project: ProjectId, path: PathBuf) -> () = host.app.unwatch_folder(project, &path);

    // AI-assisted mode
    ai_settings(project: ProjectId) -> AiSettings = host.app.ai_settings(project);
    save_ai_settings(project: ProjectId, settings: AiSettings) -> () = host.app.save_ai_settings(project, &settings);
    store_key(owner: KeyOwner, key: Option<String>) -> () = host.app.store_key(&owner, key.as_deref());
    test_models(project: ProjectId, settings: AiSettings) -> Vec<ConnectionTest> = host.app.test_models(project, &settings);
    mcp_tools(allowed: Vec<Location>, server: McpServer) -> Vec<McpTool> = host.app.mcp_tools(allowed, &server);
    investigate(run: RunId, group: Option<GroupId>) -> () = host.investigate_now(run, group);
    ai_progress() -> Vec<AiProgress> = host.investigations.progress();
    cancel_investigations() -> () = host.investigations.cancel();
    ask(project: ProjectId, question: String) -> AskAnswer = host.investigations.ask(&host.app, project, &question);
    question_steps() -> Vec<String> = host.investigations.question_steps();
    cancel_question() -> () = host.investigations.cancel_question();
    ai_usage(project: ProjectId) -> AiUsage = host.app.ai_usage(project);
    transcripts(project: ProjectId, group: Option<GroupId>) -> Vec<TranscriptRow> = host.app.transcripts(project, group);
    transcript(project: ProjectId, id: i64) -> Transcript = host.app.transcript(project, id);

    // Tests
    tests(project: ProjectId, filter: TestFilter, range: Range) -> Page<TestSummary> = host.app.tests(project, &filter, range);
    test_story(test: TestId) -> TestStory = host.app.test_story(test);
    link_tests(project: ProjectId, earlier: TestId, current: TestId) -> () = host.app.link_tests(project, earlier, current);
    unlink_test(earlier: TestId) -> () = host.app.unlink_test(earlier);

    // Summaries and exports
    brief(run: RunId) -> Brief = host.app.brief(run);
    trends(project: ProjectId, filter: TrendFilter, step: TrendStep, limit: u32) -> Trends = host.app.trends(project, &filter, step, limit);
    trend_facets(project: ProjectId) -> TrendFacets = host.app.trend_facets(project);
    flaky_board(project: ProjectId, filter: TrendFilter, list: FlakyList, limit: u32) -> FlakyBoard = host.app.flaky_board(project, &filter, list, limit);
    risk(project: ProjectId, filter: TrendFilter, limit: u32) -> Forecast = host.app.risk(project, &filter, false, limit);
    compare(project: ProjectId, request: CompareRequest, only: Option<TestChange>, range: Range) -> Option<Comparison> = host.app.compare(project, &request, only, range);
    owners(project: ProjectId) -> Vec<OwnerShare> = host.app.owners(project);
    owner_settings(project: ProjectId) -> OwnerSettings = host.app.owner_settings(project);
    save_owner_settings(project: ProjectId, settings: OwnerSettings) -> () = host.app.save_owner_settings(project, &settings);
    export_report(request: ExportRequest, path: PathBuf) -> Exported = host.app.export(&request, &path);
    export_text(request: ExportRequest) -> String = host.app.export_text(&request);
    bug_report(run: RunId, group: GroupId) -> String = host.app.bug_report(run, group);

    // Analysis settings
    analysis_settings(project: ProjectId) -> AnalysisSettings = host.app.analysis_settings(project);
    save_analysis_settings(project: ProjectId, settings: AnalysisSettings) -> () = host.app.save_analysis_settings(project, &settings);
    preview_rule(project: ProjectId, pattern: String) -> RulePreview = host.app.preview_rule(project, &pattern);
    suggest_pattern(run: RunId, test: TestId) -> String = host.app.suggest_pattern(run, test);
    reanalyse(runs: Vec<RunId>) -> () = host.reanalyse_and_investigate(runs);
}
