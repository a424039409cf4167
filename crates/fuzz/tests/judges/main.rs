//! Random programs judge the compiler, and llc and damaged code judge the judges.

mod damaged;
mod expansions;
mod mutations;
mod programs;
