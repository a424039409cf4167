//! Random programs judge the compiler, and llc and damaged code judge the judges.

mod mutations;
mod programs;
