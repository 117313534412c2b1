"""Random tables: reading them as people have them, checking them and rolling on them."""
