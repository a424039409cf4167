//! Flags as llc spells them: one dash or two, and a value after `=` or in the next word.
//!
//! No argument parser accepts long names after one dash, so this is our own. A command takes out the flags that it
//! knows, and then asks for the operands, at which point any flag that remains is an error.

use std::str::FromStr;

use crate::cli::{Outcome, fail};

pub struct Flags {
    words: Vec<String>,
    /// What follows `--`.
    trailing: Vec<String>,
}

/// The name of a flag, and the value that is attached to it.
fn split(word: &str) -> Option<(&str, Option<&str>)> {
    let flag = word.strip_prefix("--").or(word.strip_prefix('-')).filter(|flag| !flag.is_empty())?;
    Some(flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value))))
}

impl Flags {
    pub fn new(mut words: Vec<String>) -> Flags {
        let trailing = words.iter().position(|word| word == "--").map(|end| words.drain(end..).skip(1).collect());
        Flags { words, trailing: trailing.unwrap_or_default() }
    }

    pub fn add(&mut self, word: String) {
        self.words.push(word);
    }

    /// Takes out the flags for which `meaning` has one, and returns the last meaning.
    pub fn take<T>(&mut self, meaning: impl Fn(&str, Option<&str>) -> Option<T>) -> Option<T> {
        let mut last = None;
        self.words.retain(|word| {
            split(word).and_then(|(name, value)| meaning(name, value)).map(|it| last = Some(it)).is_none()
        });
        last
    }

    /// Whether a flag with no value is on. As in llc, it may be given `=true`, `=false`, `=1` or `=0`.
    pub fn switch(&mut self, name: &str) -> bool {
        let state = |value: Option<&str>| match value {
            None | Some("1" | "true") => Some(true),
            Some("0" | "false") => Some(false),
            Some(_) => None,
        };
        self.take(|flag, value| state(value).filter(|_| flag == name)).unwrap_or(false)
    }

    /// Every value given to a flag, in order.
    pub fn values(&mut self, name: &str) -> Outcome<Vec<String>> {
        let mut values = Vec::new();
        while let Some(index) = self.words.iter().position(|word| split(word).is_some_and(|flag| flag.0 == name)) {
            values.push(match self.words.remove(index).split_once('=') {
                Some((_, value)) => value.to_owned(),
                None if index < self.words.len() => self.words.remove(index),
                None => return fail(format!("-{name} needs a value")),
            });
        }
        Ok(values)
    }

    /// Flags such as `-DNAME` and `-D NAME`, whose value needs no `=`. Each is given as one word.
    pub fn prefixed(&mut self, prefix: &str) -> Outcome<Vec<String>> {
        let mut found = Vec::new();
        while let Some(index) = self.words.iter().position(|word| word.starts_with(prefix)) {
            found.push(match self.words.remove(index) {
                word if word != prefix => word,
                _ if index < self.words.len() => prefix.to_owned() + &self.words.remove(index),
                _ => return fail(format!("{prefix} needs a value")),
            });
        }
        Ok(found)
    }

    /// The last value given to a flag.
    pub fn value(&mut self, name: &str) -> Outcome<Option<String>> {
        Ok(self.values(name)?.pop())
    }

    pub fn number<T: FromStr>(&mut self, name: &str) -> Outcome<Option<T>> {
        let parse =
            |text: String| text.parse().or_else(|_| fail(format!("-{name} takes a number in range, not '{text}'")));
        self.value(name)?.map(parse).transpose()
    }

    /// The meaning of a flag whose value is one of a few words.
    pub fn choice<T: Copy>(&mut self, name: &str, choices: &[(&str, T)]) -> Outcome<Option<T>> {
        let Some(value) = self.value(name)? else { return Ok(None) };
        match choices.iter().find(|choice| choice.0 == value) {
            Some(choice) => Ok(Some(choice.1)),
            None => {
                let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
                fail(format!("-{name}={value} is not supported: use {}", names.join(", ")))
            }
        }
    }

    pub fn operands(mut self) -> Outcome<Vec<String>> {
        if let Some(flag) = self.words.iter().find(|word| split(word).is_some()) {
            return fail(format!("unknown or unsupported flag '{flag}'"));
        }
        self.words.append(&mut self.trailing);
        Ok(self.words)
    }

    /// The only operand, which `what` describes.
    pub fn operand(self, what: &str) -> Outcome<String> {
        match <[String; 1]>::try_from(self.operands()?) {
            Ok([operand]) => Ok(operand),
            Err(operands) => fail(format!("expected one {what}, but {} were given", operands.len())),
        }
    }
}
