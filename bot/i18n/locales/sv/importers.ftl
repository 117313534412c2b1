import-unsolved = ⚠️ Gick inte att räkna ut, så kontrollera själv ({ $count }): { $texts }
