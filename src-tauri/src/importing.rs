//! Imports that the page can follow and cancel, the sample project among them.

use std::fs;
use std::sync::{Arc, Mutex};

use faultline_app::App;
use faultline_app::import::{ImportChange, ImportControl, ImportProgress, ImportRequest, ImportSummary, ImportedRun};
use faultline_app::runs::RunEdit;
use faultline_model::AnalysisSettings;

use crate::host::{Result, lock};

const SAMPLE_PROJECT: &str = "Library (sample)";
const SAMPLE_OPENAPI: &str = include_str!("../../tests/samples/tour/openapi.yaml");

macro_rules! sample_runs {
    ($($name:literal)*) => { &[$(($name, include_bytes!(concat!("../../tests/samples/tour/runs/", $name, ".zip")))),*] };
}

const SAMPLE_RUNS: &[(&str, &[u8])] = sample_runs!("01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12");

/// The page runs one import at a time.
#[derive(Clone, Default)]
pub struct Imports(Arc<Mutex<Arc<ImportControl>>>);

impl Imports {
    pub fn run(&self, app: &App, request: &ImportRequest) -> Result<ImportSummary> {
        let control = Arc::<ImportControl>::default();
        *lock(&self.0) = Arc::clone(&control);
        Ok(app.import(request, &control)?)
    }

    pub fn progress(&self) -> Result<ImportProgress> {
        Ok(lock(&self.0).progress())
    }

    pub fn cancel(&self) -> Result<()> {
        lock(&self.0).cancel();
        Ok(())
    }

    /// The files are put beside the database, because the analysis reads the OpenAPI file whenever it runs.
    pub fn sample(&self, app: &App) -> Result<ImportSummary> {
        let folder = app.path().with_file_name("faultline-sample");
        let write = |name: &str, content: &[u8]| -> Result<_> {
            let path = folder.join(name);
            let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, content));
            written.map_err(|cause| format!("{}: {cause}", path.display()))?;
            Ok(path)
        };
        let openapi_file = Some(write("openapi.yaml", SAMPLE_OPENAPI.as_bytes())?);
        let paths = SAMPLE_RUNS.iter().map(|(name, zip)| write(&format!("{name}.zip"), zip)).collect::<Result<_>>()?;
        let project = app.project_named(SAMPLE_PROJECT)?;
        let settings = AnalysisSettings { openapi_file, ..app.analysis_settings(project.id)? };
        app.save_analysis_settings(project.id, &settings)?;
        let summary =
            self.run(app, &ImportRequest { paths, project: Some(project.name), ..ImportRequest::default() })?;
        for ImportedRun { run, .. } in summary.runs.iter().filter(|imported| imported.change == ImportChange::Added) {
            let name = format!("Nightly {}", run.name);
            app.edit_run(run.id, RunEdit { name, attributes: run.attributes.clone() })?;
        }
        Ok(summary)
    }
}
