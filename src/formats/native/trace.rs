//! Another program's trace in Sudoscope's own document.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use crate::formats::reading::{Problem, one_line};
use crate::sheet::KeptTrace;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredTrace {
    name: String,
    /// In Base64.
    deflated: String,
}

impl StoredTrace {
    pub fn new(trace: &KeptTrace) -> Self {
        Self { name: trace.name.clone(), deflated: BASE64_STANDARD.encode(&trace.packed) }
    }

    pub fn read(self) -> Result<KeptTrace, Problem> {
        Ok(KeptTrace { name: one_line(&self.name), packed: from_base64(&self.deflated)? })
    }
}

pub fn from_base64(text: &str) -> Result<Arc<[u8]>, Problem> {
    BASE64_STANDARD.decode(text).map(Arc::from).map_err(|_| Problem::unexpected("Base64", text))
}
