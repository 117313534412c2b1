import-unsolved = ⚠️ Não foi possível calcular, confira à mão ({ $count }): { $texts }
