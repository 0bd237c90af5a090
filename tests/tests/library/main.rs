//! The three libraries, through their public interfaces, on seeded maps.

mod answers;
mod building;
mod deadlines;
mod drawings;
mod integer_program;
mod maps;
mod notes;
mod pastes;
mod product;
mod reading;
mod routes;
mod tours;
mod trips;
