//! The page's local server.
