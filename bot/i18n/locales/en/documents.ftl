match-document = Tables, decks, clocks and encounters
documents-too-many = There is room for { $limit } of these. Delete one first.
documents-too-large = That is too large to keep. The limit is { $limit } kB.
documents-gone = That is no longer here.
undo-document-changed = It has changed again since, so that cannot be taken back. Undo the later change first.
undo-draw-gm-only = Something was drawn or shown, so only a GM can take it back.
documents-name-taken = There is one called **{ $name }** here already. Choose another name, or delete it first.
