//! Explanations as text and pictures.
