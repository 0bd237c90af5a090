//! Judging other people's work.
//!
//! An input is judged by the [`strict`] reading. A [`program`], perhaps a [`build`] of a [`source`]
//! in a [`work_folder`], has a [`run`] under [`watch`], and is judged by the [`verdict`] on that, all
//! as a judge's [`profile`] says. The [`tester`] puts those together, [`shrink`] makes a failing
//! input small, and [`diagnosis`] names the cause.

pub(crate) mod build;
pub(crate) mod child;
pub(crate) mod diagnosis;
mod java;
pub(crate) mod language;
mod plain_maps;
mod process_tree;
pub(crate) mod profile;
pub(crate) mod program;
mod resize;
pub(crate) mod run;
mod shrink;
pub(crate) mod source;
mod streams;
pub(crate) mod strict;
pub(crate) mod tester;
mod tool;
pub(crate) mod verdict;
pub(crate) mod watch;
pub(crate) mod work_folder;
