import-unsolved = ⚠️ Could not work out, so check by hand ({ $count }): { $texts }
