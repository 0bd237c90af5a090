//! All that only the three programs need. The libraries use none of it.
//!
//! [`cli`] has the commands, [`problem`] what they do besides solving, and [`console`] how they
//! tell the user.

pub(crate) mod cli;
mod console;
pub(crate) mod problem;
