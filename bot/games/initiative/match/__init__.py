"""A fight as a `MatchKind`, with the sheets that it reads and the rolls that it leaves."""
