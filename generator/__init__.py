"""Reads call exports, masks what the auditors find, and publishes it."""
