//! A program as its files and their syntax trees.
