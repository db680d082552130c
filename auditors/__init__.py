"""Four auditors of phone transcripts. A pure library: no files, no clock, no network."""
