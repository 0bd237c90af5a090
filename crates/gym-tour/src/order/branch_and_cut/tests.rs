//! The search against slower ones, and its proofs and cuts against every tour of small tables.

use super::constraint::{Constraint, Edge};
use super::cuts::{subtour, zero_half};
use super::proof::Proof;
use super::relaxation::Relaxation;
use crate::order::fixtures::*;
use crate::order::{Table, Tour, held_karp};
use grid_core::internal::search::to_the_end;
use itertools::Itertools;
use std::ops::ControlFlow::Continue;
use std::rc::Rc;

/// Starts from the stops as numbered, so that the search must find the best tour by itself.
fn branch_and_cut(table: &Table, granularity: u64) -> u64 {
    let mut bounds = Vec::new();
    let as_numbered = table.tour((0..table.stops()).collect());
    let tour = to_the_end(|_| {
        super::shortest(table, granularity, as_numbered, &mut |news| {
            bounds.push(news.bound);
            Continue(())
        })
    });
    assert_is_tour(table, &tour);
    assert!(bounds.iter().all(|&bound| bound <= tour.length), "{bounds:?} for {}", tour.length);
    tour.length
}

#[test]
fn branch_and_cut_agrees_with_held_karp() {
    for (seed, stops) in itertools::iproduct!(0..25, 4..=held_karp::MOST_STOPS) {
        let arbitrary =
            [2, 5, 1000, 1 << 30].map(|longest| (random_table(seed, stops, longest), 1));
        let cities = [4, 30].map(|side| (city_table(seed, stops, side), 2));
        let networks = [2, stops / 2].map(|chords| (network_table(seed, stops, chords), 1));
        for (table, granularity) in arbitrary.into_iter().chain(cities).chain(networks) {
            assert_eq!(
                branch_and_cut(&table, granularity),
                held_karp::shortest(&table).length,
                "{table:?}"
            );
        }
    }
}

#[test]
fn larger_optima_do_not_depend_on_how_the_stops_are_numbered() {
    for seed in 0..12 {
        for table in
            [network_table(seed, 60, 30), city_table(seed, 50, 40), random_table(seed, 50, 1000)]
        {
            let last = table.stops() - 1;
            let reversed = Table::from_fn(last + 1, |a, b| table.get(last - a, last - b) as u32);
            let length = branch_and_cut(&table, 1);
            assert_eq!(length, branch_and_cut(&reversed, 1), "seed {seed}");
        }
    }
}

fn all_edges(table: &Table) -> Vec<Edge> {
    Edge::of(table, (0..table.stops()).array_combinations().collect())
}

/// How often a tour, closed to a ring, uses each edge.
fn uses(edges: &[Edge], tour: &Tour) -> Vec<f64> {
    let legs = tour.stops.iter().circular_tuple_windows().map(|(&a, &b)| [a.min(b), a.max(b)]);
    let legs = legs.collect_vec();
    edges.iter().map(|edge| f64::from(legs.contains(&edge.ends))).collect()
}

fn degree_proof(edges: &[Edge], duals: &[f64]) -> Proof {
    let degrees = Constraint::degrees(edges, duals.len());
    let weighted = degrees.iter().zip(duals.iter().copied());
    Proof::new(edges, edges.iter().map(|edge| edge.uses.clone()), weighted)
}

#[test]
fn a_proof_and_the_edges_that_it_fixes_hold_whatever_the_duals() {
    let mut close_bounds = 0;
    let mut fixed_edges = 0;
    for seed in 0..200 {
        let table = random_table(seed, 6, 50);
        let best = brute_force(&table);
        let edges = all_edges(&table);
        let mut below = numbers(seed);
        // Around half of each stop's second shortest edge, where the bound is strong.
        let duals = (0..6).map(|stop| {
            let second = table.nearest(stop, 2).last().unwrap();
            table.get(stop, second) as f64 / 2.0 + f64::from(below(400)) / 99.0 - 2.0
        });
        let proof = degree_proof(&edges, &duals.collect_vec());
        assert!((1..=best).contains(&proof.bound()), "seed {seed}");
        close_bounds += usize::from(10 * proof.bound() >= 9 * best);
        for tour in all_tours(&table).filter(|tour| tour.length <= best + 5) {
            let uses = uses(&edges, &tour);
            for edge in edges.iter().positions(|edge| edge.uses == (0..=1)) {
                let Some(forced) = proof.forced_use(edge, tour.length) else { continue };
                assert_eq!(uses[edge], f64::from(forced), "seed {seed}");
                fixed_edges += 1;
            }
        }
    }
    assert!(close_bounds > 20 && fixed_edges > 200, "{close_bounds}, {fixed_edges}");
}

#[test]
fn absurd_duals_prove_nothing_and_do_not_overflow() {
    let edges = all_edges(&random_table(1, 6, 50));
    for dual in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, -1e300] {
        assert_eq!(degree_proof(&edges, &[dual; 6]).bound(), 0, "{dual}");
    }
}

/// The values of two odd rings of half edges, whose stops whole edges join in pairs.
fn two_rings(edges: &[Edge], stops: &[usize]) -> Vec<f64> {
    let (left, right) = stops.split_at(stops.len() / 2);
    let joins = |ends: [usize; 2], a: usize, b: usize| ends == [a.min(b), a.max(b)];
    let value = |&Edge { ends, .. }: &Edge| {
        let on =
            |ring: &[usize]| ring.iter().circular_tuple_windows().any(|(&a, &b)| joins(ends, a, b));
        let is_rung = left.iter().zip(right).any(|(&a, &b)| joins(ends, a, b));
        f64::from(is_rung) + f64::from(on(left) || on(right)) / 2.0
    };
    edges.iter().map(value).collect()
}

#[test]
fn the_blossom_of_two_triangles_is_found() {
    let edges = all_edges(&random_table(1, 6, 9));
    let values = two_rings(&edges, &[0, 1, 2, 5, 3, 4]);
    let degrees = Constraint::degrees(&edges, 6);
    let cuts = to_the_end(|never| {
        zero_half::find(6, &edges, &values, &degrees.iter().collect_vec(), 1, never)
    });
    assert_eq!(cuts.iter().map(|cut| cut.slack(&values)).collect_vec(), [-0.5]);
}

/// Runs the cutting-plane method, and holds each cut that either source offers to every tour.
#[test]
fn every_cut_is_violated_by_the_solution_and_by_no_tour() {
    const STOPS: usize = 8;
    let every_tour = all_tours(&random_table(0, STOPS, 1)).collect_vec();
    let mut subtour_cuts = 0;
    let mut zero_half_cuts = 0;
    for seed in 0..1500 {
        let edges = all_edges(&random_table(seed, STOPS, 1000));
        let mut relaxation = to_the_end(|never| Relaxation::new(STOPS, edges.clone(), never));
        let tours = every_tour.iter().map(|tour| uses(&edges, tour)).collect_vec();
        relaxation.decide(&[]);
        while to_the_end(|never| relaxation.solve(f64::MAX, never)).1 {
            let values = relaxation.values();
            let sets = to_the_end(|never| subtour::candidate_sets(STOPS, &edges, &values, never));
            let violated = sets.iter().filter(|set| set.crossing < 1.99);
            let subtours =
                violated.map(|set| Constraint::subtour(&edges, &set.stops)).collect_vec();
            let rows = relaxation.constraints().collect_vec();
            let zero_halves =
                to_the_end(|never| zero_half::find(STOPS, &edges, &values, &rows, 5, never));
            subtour_cuts += subtours.len();
            zero_half_cuts += zero_halves.len();
            if subtours.is_empty() && zero_halves.is_empty() {
                break;
            }
            for cut in subtours.into_iter().chain(zero_halves) {
                assert!(cut.slack(&values) < 0.0, "seed {seed}: {cut:?}");
                assert!(tours.iter().all(|uses| cut.slack(uses) >= 0.0), "seed {seed}: {cut:?}");
                relaxation.add(Rc::new(cut));
            }
        }
    }
    assert!(subtour_cuts > 500 && zero_half_cuts > 100, "{subtour_cuts}, {zero_half_cuts}");
}
