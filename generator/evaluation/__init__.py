"""Compares the auditors with labelled calls."""
