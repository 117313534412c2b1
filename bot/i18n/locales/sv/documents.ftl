match-document = Tabeller, kortlekar, klockor och möten
documents-too-many = Det finns plats för { $limit } sådana. Ta bort något först.
documents-too-large = Det är för stort för att sparas. Gränsen är { $limit } kB.
documents-gone = Det finns inte här längre.
undo-document-changed = Det har ändrats igen sedan dess och kan inte ångras. Ångra den senare ändringen först.
undo-draw-gm-only = Något drogs eller visades, så bara en SL kan ångra det.
documents-name-taken = Namnet **{ $name }** används redan här. Välj ett annat, eller ta bort det gamla först.
