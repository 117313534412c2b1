import-unsolved = ⚠️ Не удалось вычислить, проверьте сами ({ $count }): { $texts }
