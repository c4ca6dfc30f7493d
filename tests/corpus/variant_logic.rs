//! Beyond the classic grid.
