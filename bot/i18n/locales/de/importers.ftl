import-unsolved = ⚠️ Nicht berechenbar, bitte selbst prüfen ({ $count }): { $texts }
