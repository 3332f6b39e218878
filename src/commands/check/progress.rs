//! The line of progress on standard error. It shows only on a terminal, and leaves nothing behind.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// The bar's length, in which a share of the work is counted.
const WHOLE: u64 = 1000;

pub struct Progress(ProgressBar);

impl Progress {
    pub fn spinner(message: String) -> Self {
        Self::with("{spinner:.cyan} {wide_msg}", message)
    }

    pub fn bar() -> Self {
        Self::with("{spinner:.cyan} {bar:24.cyan/dim} {wide_msg}", String::new())
    }

    fn with(template: &str, message: String) -> Self {
        let style =
            ProgressStyle::with_template(template).expect("the template is valid").progress_chars("━╸─");
        let bar = ProgressBar::new(WHOLE).with_style(style).with_message(message);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self(bar)
    }

    /// `share` is from 0 to 1. The message is only worded if somebody sees it.
    pub fn show(&self, share: f64, message: impl FnOnce() -> String) {
        if !self.0.is_hidden() {
            self.0.set_position((share * WHOLE as f64) as u64);
            self.0.set_message(message());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
